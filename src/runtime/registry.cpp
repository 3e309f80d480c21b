// The process's table of targets and queues, and the eviction of idle ones.
#include "runtime/registry.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <set>

#include "platform/shared_mutex.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/fork.hpp"
#include "runtime/waiting.hpp"

namespace kiln::runtime {
namespace {

constexpr std::size_t max_queues = 32;  // for each target; nobody tells us when a queue is gone

struct Entry {
  std::shared_ptr<Target> target;
  cl_device_id root_device = nullptr;
  std::set<OwnerId> owners;
  std::map<cl_command_queue, std::shared_ptr<QueueState>> queues;
};

using Entries = std::list<Entry>;

struct Registry {
  platform::SharedMutex mutex;
  Entries entries;
  std::uint64_t clock = 0;  // ticks only under the exclusive lock, so that warm calls write to nothing shared
};

// Never destroyed: the driver may be gone by the time static destructors run.
Registry& registry() {
  static auto* const instance = new Registry;
  return *instance;
}

Entries::iterator find(cl_context context, cl_device_id device) {
  return std::find_if(registry().entries.begin(), registry().entries.end(), [&](const Entry& entry) {
    return entry.target->context() == context && entry.target->device() == device;
  });
}

// The caller lets the result go after unlocking, because a driver may wait for work in flight while it frees.
template <class Predicate>
Entries extract(Predicate goes) {
  Entries gone;
  Entries& entries = registry().entries;
  for (auto entry = entries.begin(); entry != entries.end();) {
    const auto current = entry++;
    if (goes(*current)) gone.splice(gone.end(), entries, current);
  }
  return gone;
}

template <class Map, class LastUse>
auto least_recently_used(Map& map, LastUse last_use) {
  return std::min_element(map.begin(), map.end(), [&](const auto& left, const auto& right) {
    return last_use(left.second) < last_use(right.second);
  });
}

Entries evict_idle_context(const Entry& newcomer, std::int64_t max_contexts) {
  std::map<cl_context, std::uint64_t> others;
  for (const Entry& entry : registry().entries) {
    if (entry.root_device != newcomer.root_device || entry.target->context() == newcomer.target->context()) continue;
    std::uint64_t& last_use = others[entry.target->context()];
    for (const auto& [queue, state] : entry.queues) last_use = std::max(last_use, state->last_use.load());
  }
  if (std::ssize(others) < max_contexts) return {};
  cl_context idlest = least_recently_used(others, std::identity())->first;
  log(fmt::format("evicted the idlest context of {} (KILN_MAX_CONTEXTS is {})", newcomer.target->capabilities().name,
                  max_contexts));
  return extract([&](const Entry& entry) { return entry.target->context() == idlest; });
}

std::shared_ptr<QueueState> enter(cl_context context, cl_device_id device, cl_command_queue queue, OwnerId owner) {
  Entries evicted_context;
  std::shared_ptr<QueueState> evicted_queue;
  const std::lock_guard lock(registry().mutex);

  auto entry = find(context, device);
  if (entry == registry().entries.end()) {
    const Settings settings = Settings::from_environment();
    entry = registry().entries.insert(entry,
                                      {std::make_shared<Target>(context, device, settings), root_of(device), {}, {}});
    evicted_context = evict_idle_context(*entry, settings.max_contexts);
  }
  entry->owners.insert(owner);
  if (!entry->queues.contains(queue)) {
    if (entry->queues.size() == max_queues) {
      const auto idlest = least_recently_used(entry->queues, [](const auto& state) { return state->last_use.load(); });
      evicted_queue = std::move(entry->queues.extract(idlest).mapped());
      log(fmt::format("evicted the workspace of the idlest queue, as a context keeps {}", max_queues));
    }
    entry->queues.emplace(queue, std::make_shared<QueueState>(entry->target));
  }
  const std::shared_ptr<QueueState>& state = entry->queues.at(queue);
  state->last_use = ++registry().clock;
  ++registry().clock;  // any later use counts as more recent than this one
  return state;
}

}  // namespace

void QueueState::report_deferred_failure() {
  if (deferred_failure.load(std::memory_order_relaxed) == CL_SUCCESS) return;
  const cl_int status = deferred_failure.exchange(CL_SUCCESS);
  fail(status, "an earlier batch on this queue failed with OpenCL error {} after its call had returned", status);
}

std::shared_ptr<QueueState> state_of(cl_command_queue queue, OwnerId owner) {
  begin_driver_use();
  auto* const context = context_of(queue);
  auto* const device = query<cl_device_id>(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
  {
    const std::shared_lock lock(registry().mutex);
    const auto entry = find(context, device);
    if (entry != registry().entries.end() && entry->owners.contains(owner)) {
      if (const auto found = entry->queues.find(queue); found != entry->queues.end()) {
        found->second->last_use.store(registry().clock, std::memory_order_relaxed);
        return found->second;
      }
    }
  }
  return enter(context, device, queue, owner);
}

void report_deferred_failure(cl_command_queue queue) {
  const std::shared_lock lock(registry().mutex);
  for (const Entry& entry : registry().entries) {
    if (const auto found = entry.queues.find(queue); found != entry.queues.end())
      found->second->report_deferred_failure();
  }
}

void report_deferred_failure(cl_context context) {
  const std::shared_lock lock(registry().mutex);
  for (const Entry& entry : registry().entries) {
    if (entry.target->context() != context) continue;
    for (const auto& [queue, state] : entry.queues) state->report_deferred_failure();
  }
}

void finish(cl_command_queue queue) {
  check(wait_for(queue), "clFinish");
  report_deferred_failure(queue);
}

void release_owner(OwnerId owner) {
  if (is_stranded_by_fork()) return;
  clear_memory_cache(owner);
  Entries gone;
  const std::lock_guard lock(registry().mutex);
  gone = extract([&](Entry& entry) { return entry.owners.erase(owner) != 0 && entry.owners.empty(); });
}

void release_context(cl_context context) {
  if (is_stranded_by_fork()) return;
  Entries gone;
  const std::lock_guard lock(registry().mutex);
  gone = extract([&](const Entry& entry) { return entry.target->context() == context; });
}

}  // namespace kiln::runtime
