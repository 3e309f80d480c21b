#include "api/netlib/staging.hpp"

#include <atomic>
#include <cstring>
#include <future>

#include "plan/arithmetic.hpp"
#include "platform/process.hpp"
#include "runtime/waiting.hpp"

namespace kiln::netlib {
namespace {

using runtime::check;

constexpr int64_t slot_bytes = 4 << 20;
constexpr int64_t least_chunk_bytes = 512 << 10;  // starting a thread takes as long as copying this
constexpr int most_threads = 8;

}  // namespace

Staging::Staging(cl_context context, cl_device_id device)
    : context_(context),
      queue_(runtime::create("clCreateCommandQueue", clCreateCommandQueue, context, device, 0)),
      most_lanes_(std::min(platform::usable_cores(), most_threads)) {}

// Calls work(index of a lane, next) on several threads. `next` gives out the chunks, and then empty ones.
// Threads last for one copy, so none is left over at a fork or at exit.
template <class Work>
void Staging::deal(const Region& region, const Work& work) {
  const int64_t bytes = region.device_bytes(), step = chunk_bytes(region);
  std::atomic<int64_t> dealt = 0;
  const auto next = [&] {
    const int64_t first = dealt.fetch_add(step);
    return Chunk{first, std::min(step, bytes - first)};
  };
  std::array<std::future<void>, most_threads> others;
  try {
    for (int64_t lane = 1; lane < lane_count(region); ++lane)
      others[lane] = std::async(std::launch::async, [&, lane] { work(lane, next); });
  } catch (const std::exception&) {
    // The threads that did start take all the chunks.
  }
  work(0, next);
  for (std::future<void>& other : others) {
    if (other.valid()) other.get();
  }
}

void Staging::upload(const Region& from, cl_mem to, Admit admit) {
  open_lanes(from);
  deal(from, [&](int64_t index, const auto& next) {
    Lane& lane = lanes_[index];
    for (Chunk chunk = next(); chunk.bytes > 0; chunk = next()) {
      Slot& slot = lane[0];
      slot.transfer.wait();
      from.for_each_stretch(chunk.first, chunk.bytes, [&](const std::byte* host, int64_t place, int64_t bytes) {
        inspect(admit, from.type, host, bytes);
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

bool Staging::drain() const noexcept { return runtime::wait_for(queue_.get()) == CL_SUCCESS; }

void Staging::download(cl_mem from, const Region& to, Admit admit) {
  open_lanes(to);
  deal(to, [&](int64_t index, const auto& next) {
    Lane& lane = lanes_[index];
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
      to.for_each_stretch(arrived.first, arrived.bytes, [&](std::byte* host, int64_t place, int64_t bytes) {
        inspect(admit, to.type, lane[0].memory + place, bytes);
        std::memcpy(host, lane[0].memory + place, bytes);
      });
    }
  });
}

void Staging::with_backup(std::span<const Region> regions, const std::function<void()>& overwrite) {
  int64_t bytes = 0;
  for (const Region& region : regions) bytes += region.device_bytes();
  reserve_backup(bytes);
  copy_backup(Direction::save, regions);
  try {
    overwrite();
  } catch (...) {
    copy_backup(Direction::restore, regions);
    throw;
  }
}

void Staging::copy_backup(Direction direction, std::span<const Region> regions) noexcept {
  for (std::byte* start = backup_.get(); const Region& region : regions) {
    deal(region, [&](int64_t /*lane*/, const auto& next) {
      for (Chunk chunk = next(); chunk.bytes > 0; chunk = next()) {
        region.for_each_stretch(chunk.first, chunk.bytes, [&](std::byte* host, int64_t place, int64_t bytes) {
          std::byte* const saved = start + chunk.first + place;
          direction == Direction::save ? std::memcpy(saved, host, bytes) : std::memcpy(host, saved, bytes);
        });
      }
    });
    start += region.device_bytes();
  }
}

void Staging::reserve_backup(int64_t bytes) {
  if (bytes <= backup_bytes_) return;
  backup_.reset();
  backup_bytes_ = 0;
  backup_ = std::make_unique_for_overwrite<std::byte[]>(static_cast<std::size_t>(bytes));
  backup_bytes_ = bytes;
}

int64_t Staging::chunk_bytes(const Region& region) const {
  return std::clamp(plan::round_up(region.device_bytes() / (4 * most_lanes_), 4096), least_chunk_bytes, slot_bytes);
}

int64_t Staging::lane_count(const Region& region) const {
  return std::clamp<int64_t>(region.device_bytes() / (2 * chunk_bytes(region)), 1, most_lanes_);
}

void Staging::open_lanes(const Region& region) {
  while (std::ssize(lanes_) < lane_count(region)) lanes_.push_back({new_slot(), new_slot()});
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
