// The process's table of device allocations, and of the queues that must finish before one is freed.
#include "runtime/memory/address_space.hpp"

#include <kiln/event.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "platform/addresses.hpp"
#include "platform/shared_mutex.hpp"
#include "runtime/handles.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/registry.hpp"
#include "runtime/waiting.hpp"

namespace kiln::runtime {
namespace {

// These two never throw, so that memory can be freed whatever state the driver is in.

// Empty if the driver had no marker to give, and the queue was waited for instead.
Event marker_on(cl_command_queue queue) {
  cl_event event = nullptr;
  const cl_int status = clEnqueueMarkerWithWaitList(queue, 0, nullptr, &event);
  Event marker(event);
  if (status == CL_SUCCESS && clFlush(queue) == CL_SUCCESS) return marker;
  wait_for(queue);
  return {};
}

void wait_for_all(const std::vector<Event>& work) {
  for (const Event& marker : work) {
    if (marker.get() != nullptr) wait_for(marker.get());
  }
}

// The queues that may have work on the memory of one context.
class Users {
 public:
  [[nodiscard]] bool includes(cl_command_queue queue) const {
    return std::any_of(queues_.begin(), queues_.end(), [&](const auto& held) { return held.get() == queue; });
  }

  // Returns the queues that their owners have let go, whose last work a marker now stands for. The caller releases
  // them after unlocking, because a driver may wait for that work.
  [[nodiscard]] std::vector<Owned<cl_command_queue>> add(cl_command_queue queue) {
    if (includes(queue)) return {};
    std::erase_if(markers_, is_over);
    std::vector<Owned<cl_command_queue>> abandoned;
    for (auto held = queues_.begin(); held != queues_.end();) {
      if (query<cl_uint>(clGetCommandQueueInfo, held->get(), CL_QUEUE_REFERENCE_COUNT) > 1) {
        ++held;
        continue;
      }
      markers_.push_back(marker_on(held->get()));
      abandoned.push_back(std::move(*held));
      held = queues_.erase(held);
    }
    queues_.push_back(retain(queue));
    return abandoned;
  }

  // Null if there has been no user.
  [[nodiscard]] cl_device_id device() const {
    return queues_.empty() ? nullptr : query<cl_device_id>(clGetCommandQueueInfo, queues_[0].get(), CL_QUEUE_DEVICE);
  }

  [[nodiscard]] std::vector<Event> work_so_far() const {
    std::vector<Event> work = markers_;
    for (const auto& queue : queues_) work.push_back(marker_on(queue.get()));
    return work;
  }

 private:
  std::vector<Owned<cl_command_queue>> queues_;
  std::vector<Event> markers_;
};

// Lives as long as its context has a known allocation.
struct ContextState {
  Owned<cl_context> context;
  std::size_t allocations = 0;
  std::multiset<cl_mem> buffers;
  Users users;
  std::shared_ptr<const Reachable> reachable;  // null until it is asked for after a change
  Owned<cl_command_queue> own_queue;           // null until it is asked for
};

struct Entry {
  Allocation allocation;
  Origin origin;
  std::size_t padding;
  Owned<cl_mem> buffer{};  // for SVM, null until it is asked for
  // Shared with each Reachable that lists the allocation. The last to let go breaks the promise, which ends a wait.
  std::shared_ptr<std::promise<void>> pin = std::make_shared<std::promise<void>>();

  [[nodiscard]] std::size_t extent() const { return allocation.bytes + padding; }
};

struct AddressSpace {
  platform::SharedMutex mutex;
  std::map<std::uintptr_t, Entry, std::greater<>> entries;  // by descending base
  std::map<cl_context, ContextState> contexts;

  [[nodiscard]] const Allocation* overlapping(std::uintptr_t address, std::size_t bytes) const {
    const auto below = entries.lower_bound(address + bytes - 1);
    return below != entries.end() && address < below->first + below->second.extent() ? &below->second.allocation
                                                                                     : nullptr;
  }

  [[nodiscard]] std::shared_ptr<const Reachable> list(cl_context context) const {
    Reachable all;
    for (const auto& [base, entry] : entries) {
      if (entry.allocation.context != context) continue;
      all.pins.push_back(entry.pin);
      if (entry.allocation.buffer != nullptr) {
        all.buffers.push_back(entry.allocation);
      } else {
        all.svm.push_back(reinterpret_cast<const void*>(base));
      }
    }
    return std::make_shared<const Reachable>(std::move(all));
  }
};

// Spares the lock in a process that has no allocations.
constinit std::atomic<bool> in_use = false;

// Never destroyed: the driver may be gone by the time static destructors run.
AddressSpace& space() {
  static auto* const instance = new AddressSpace;
  return *instance;
}

void add(Entry entry) {
  const Allocation added = entry.allocation;
  Owned<cl_context> context = retain(added.context);
  const std::lock_guard lock(space().mutex);
  if (const Allocation* const known = space().overlapping(added.base, entry.extent())) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "the {} bytes at {:#x} overlap the {} bytes at {:#x}, which are known",
                          added.bytes, added.base, known->bytes, known->base);
  }
  ContextState& state = space().contexts[added.context];
  space().entries.emplace(added.base, std::move(entry));
  state.context = std::move(context);
  state.reachable = nullptr;
  ++state.allocations;
  if (added.buffer != nullptr) state.buffers.insert(added.buffer);
  in_use = true;
}

std::vector<Event> work_in(cl_context context) {
  const std::shared_lock lock(space().mutex);
  const auto found = space().contexts.find(context);
  if (found == space().contexts.end()) return {};
  std::vector<Event> work = found->second.users.work_so_far();
  if (found->second.own_queue) work.push_back(marker_on(found->second.own_queue.get()));
  return work;
}

// Other threads are held off only for a while at a time, because the work may wait for an event that one of them sets.
void free_when_idle(cl_context context, void* pointer) {
  for (std::chrono::microseconds patience(4096);; patience *= 2) {
    std::unique_lock alone(svm_mutex());
    const std::vector<Event> work = work_in(context);
    if (ends_within(work, patience)) return free_svm(context, pointer);
    alone.unlock();
    wait_for_all(work);
  }
}

}  // namespace

void* add_buffer(cl_mem buffer, Origin origin) {
  Entry entry{{.bytes = query<std::size_t>(clGetMemObjectInfo, buffer, CL_MEM_SIZE),
               .context = query<cl_context>(clGetMemObjectInfo, buffer, CL_MEM_CONTEXT),
               .buffer = buffer},
              origin,
              1};
  const std::size_t extent = entry.extent();
  entry.buffer = retain(buffer);
  void* const reserved = platform::reserve_addresses(extent);
  if (reserved == nullptr) {
    fail(CL_OUT_OF_HOST_MEMORY, "the process has no free addresses for a buffer of {} bytes", entry.allocation.bytes);
  }
  entry.allocation.base = reinterpret_cast<std::uintptr_t>(reserved);
  try {
    add(std::move(entry));
  } catch (...) {
    platform::release_addresses(reserved, extent);
    throw;
  }
  return reserved;
}

void add_svm(cl_context context, void* pointer, std::size_t bytes, Origin origin, std::size_t padding) {
  add({{reinterpret_cast<std::uintptr_t>(pointer), bytes, context}, origin, padding});
}

bool remove_allocation(void* pointer, Origin origin) {
  std::unique_lock lock(space().mutex);
  const auto found = space().entries.find(reinterpret_cast<std::uintptr_t>(pointer));
  if (found == space().entries.end() || found->second.origin != origin) return false;
  const Owned<cl_context> context = retain(found->second.allocation.context);
  ContextState& state = space().contexts.at(context.get());  // which counts the allocation until further down
  Entry entry = std::move(space().entries.extract(found).mapped());
  in_use = !space().entries.empty();
  state.buffers.extract(entry.allocation.buffer);
  state.reachable = nullptr;
  lock.unlock();

  // A call that listed the allocation may not have enqueued yet, and the markers must come after its kernels.
  const std::future<void> unpinned = entry.pin->get_future();
  entry.pin = nullptr;
  unpinned.wait();

  decltype(AddressSpace::contexts)::node_type emptied;
  lock.lock();
  if (--state.allocations == 0) emptied = space().contexts.extract(context.get());
  const std::vector<Event> work = state.users.work_so_far();
  lock.unlock();

  wait_for_all(work);
  entry.buffer.reset();
  if (entry.allocation.buffer != nullptr) {
    platform::release_addresses(pointer, entry.extent());
  } else if (origin == Origin::allocated) {
    free_when_idle(context.get(), pointer);
  }
  return true;
}

bool has_allocations(cl_context context) {
  const std::shared_lock lock(space().mutex);
  return space().contexts.contains(context);
}

Owned<cl_command_queue> queue_after_users(cl_context context) {
  std::unique_lock lock(space().mutex);
  ContextState& state = space().contexts.at(context);
  if (!state.own_queue) {
    cl_device_id device = state.users.device();
    if (device == nullptr) device = query_list<cl_device_id>(clGetContextInfo, context, CL_CONTEXT_DEVICES).front();
    state.own_queue = create("clCreateCommandQueue", clCreateCommandQueue, context, device, 0);
  }
  Owned<cl_command_queue> queue = retain(state.own_queue.get());
  const std::vector<Event> work = state.users.work_so_far();
  lock.unlock();
  wait_for_all(work);
  report_deferred_failure(context);
  return queue;
}

cl_mem buffer_of(const Allocation& allocation) {
  if (allocation.buffer != nullptr) return allocation.buffer;
  const std::lock_guard lock(space().mutex);
  // All share one, because OpenCL leaves several buffers over the same memory undefined.
  Owned<cl_mem>& buffer = space().entries.at(allocation.base).buffer;
  if (!buffer) buffer = buffer_over_svm(allocation.context, reinterpret_cast<void*>(allocation.base), allocation.bytes);
  return buffer.get();
}

std::optional<Allocation> find_allocation(const void* pointer, cl_command_queue user) {
  if (!in_use.load(std::memory_order_acquire)) return std::nullopt;
  const auto address = reinterpret_cast<std::uintptr_t>(pointer);
  {
    const std::shared_lock lock(space().mutex);
    const Allocation* const found = space().overlapping(address, 1);
    if (found == nullptr) return std::nullopt;
    if (user == nullptr || space().contexts.at(found->context).users.includes(user)) return *found;
  }
  std::vector<Owned<cl_command_queue>> abandoned;
  const std::lock_guard lock(space().mutex);
  const Allocation* const found = space().overlapping(address, 1);
  if (found == nullptr) return std::nullopt;
  abandoned = space().contexts.at(found->context).users.add(user);
  return *found;
}

void note_use(cl_context context, cl_mem buffer, cl_command_queue user) {
  if (!in_use.load(std::memory_order_acquire)) return;
  {
    const std::shared_lock lock(space().mutex);
    const auto found = space().contexts.find(context);
    if (found == space().contexts.end()) return;
    if (!found->second.buffers.contains(buffer) || found->second.users.includes(user)) return;
  }
  std::vector<Owned<cl_command_queue>> abandoned;
  const std::lock_guard lock(space().mutex);
  if (const auto found = space().contexts.find(context); found != space().contexts.end())
    abandoned = found->second.users.add(user);
}

std::shared_ptr<const Reachable> reachable_in(cl_context context, cl_command_queue user) {
  static const auto nothing = std::make_shared<const Reachable>();
  {
    const std::shared_lock lock(space().mutex);
    const auto found = space().contexts.find(context);
    if (found == space().contexts.end()) return nothing;
    if (found->second.reachable && found->second.users.includes(user)) return found->second.reachable;
  }
  std::vector<Owned<cl_command_queue>> abandoned;
  const std::lock_guard lock(space().mutex);
  const auto found = space().contexts.find(context);
  if (found == space().contexts.end()) return nothing;
  ContextState& state = found->second;
  abandoned = state.users.add(user);
  if (!state.reachable) state.reachable = space().list(context);
  return state.reachable;
}

}  // namespace kiln::runtime
