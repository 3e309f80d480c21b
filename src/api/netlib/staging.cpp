#include "api/netlib/staging.hpp"

#include <sched.h>

#include <atomic>
#include <cstring>
#include <future>

#include "plan/arithmetic.hpp"

namespace kiln::netlib {
namespace {

using runtime::check;

constexpr int64_t slot_bytes = 4 << 20;
constexpr int64_t least_chunk_bytes = 512 << 10;  // starting a thread takes as long as copying this

// An MPI launcher may have given this process only some of the cores.
int64_t usable_lanes() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? std::min(CPU_COUNT(&cores), 8) : 1;
}

// Calls copy(host memory, place in the chunk, bytes) for each stretch of the region that lies in the chunk.
void for_each_stretch(const Region& region, int64_t first, int64_t bytes, auto copy) {
  const int64_t element = region.element_bytes(), pitch = region.device_pitch() * element;
  for (int64_t line = first / pitch; line * pitch < first + bytes; ++line) {
    const int64_t skipped = first - line * pitch;
    const int64_t begin = std::max((region.part == Region::Part::tails ? line : 0) * element, skipped);
    const int64_t end =
        std::min((region.part == Region::Part::heads ? line + 1 : region.length) * element, skipped + bytes);
    if (begin < end) copy(region.data + line * region.pitch * element + begin, begin - skipped, end - begin);
  }
}

}  // namespace

Staging::Staging(cl_context context, cl_device_id device)
    : context_(context),
      queue_(runtime::create("clCreateCommandQueue", clCreateCommandQueue, context, device, 0)),
      most_lanes_(usable_lanes()) {}

void Staging::upload(const Region& from, cl_mem to) {
  deal(from, [&](Lane& lane, const NextChunk& next) {
    for (Chunk chunk = next(); chunk.bytes > 0; chunk = next()) {
      Slot& slot = lane[0];
      slot.transfer.wait();
      for_each_stretch(from, chunk.first, chunk.bytes, [&](const std::byte* host, int64_t place, int64_t bytes) {
        std::memcpy(slot.memory + place, host, bytes);
      });
      cl_event event = nullptr;
      check(clEnqueueWriteBuffer(queue_.get(), to, CL_FALSE, chunk.first, chunk.bytes, slot.memory, 0, nullptr, &event),
            "clEnqueueWriteBuffer");
      slot.transfer = Event(event);
      check(clFlush(queue_.get()), "clFlush");
      std::swap(lane[0], lane[1]);
    }
    for (Slot& slot : lane) std::exchange(slot.transfer, {}).wait();
  });
}

void Staging::download(cl_mem from, const Region& to) {
  deal(to, [&](Lane& lane, const NextChunk& next) {
    const auto request = [&](Slot& slot) {
      const Chunk chunk = next();
      if (chunk.bytes <= 0) return chunk;
      cl_event event = nullptr;
      check(
          clEnqueueReadBuffer(queue_.get(), from, CL_FALSE, chunk.first, chunk.bytes, slot.memory, 0, nullptr, &event),
          "clEnqueueReadBuffer");
      slot.transfer = Event(event);
      check(clFlush(queue_.get()), "clFlush");
      return chunk;
    };
    for (Chunk chunk = request(lane[0]); chunk.bytes > 0; std::swap(lane[0], lane[1])) {
      std::exchange(lane[0].transfer, {}).wait();
      const Chunk arrived = std::exchange(chunk, request(lane[1]));
      for_each_stretch(to, arrived.first, arrived.bytes, [&](std::byte* host, int64_t place, int64_t bytes) {
        std::memcpy(host, lane[0].memory + place, bytes);
      });
    }
  });
}

// Threads last for one copy, so none is left over at a fork or at exit.
void Staging::deal(const Region& region, const std::function<void(Lane&, const NextChunk&)>& work) {
  const int64_t bytes = region.device_bytes();
  const int64_t step = std::clamp(plan::round_up(bytes / (4 * most_lanes_), 4096), least_chunk_bytes, slot_bytes);
  const int64_t lanes = std::clamp<int64_t>(bytes / (2 * step), 1, most_lanes_);
  while (std::ssize(lanes_) < lanes) lanes_.push_back({new_slot(), new_slot()});

  std::atomic<int64_t> dealt = 0;
  const NextChunk next = [&] {
    const int64_t first = dealt.fetch_add(step);
    return Chunk{first, std::min(step, bytes - first)};
  };
  std::vector<std::future<void>> others;
  for (int64_t lane = 1; lane < lanes; ++lane)
    others.push_back(std::async(std::launch::async, work, std::ref(lanes_[lane]), std::cref(next)));
  work(lanes_[0], next);
  for (std::future<void>& other : others) other.get();
}

Staging::Slot Staging::new_slot() {
  Slot slot;
  slot.buffer = runtime::create("allocating pinned memory", clCreateBuffer, context_,
                                cl_mem_flags{CL_MEM_ALLOC_HOST_PTR}, std::size_t{slot_bytes}, nullptr);
  cl_int status = CL_SUCCESS;
  slot.memory =
      static_cast<std::byte*>(clEnqueueMapBuffer(queue_.get(), slot.buffer.get(), CL_TRUE, CL_MAP_READ | CL_MAP_WRITE,
                                                 0, slot_bytes, 0, nullptr, nullptr, &status));
  check(status, "mapping pinned memory");
  return slot;
}

}  // namespace kiln::netlib
