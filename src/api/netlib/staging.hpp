// Copies between the program's memory and the device.
#pragma once

#include <kiln/event.hpp>

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "api/netlib/magnitudes.hpp"
#include "api/netlib/region.hpp"
#include "runtime/handles.hpp"

namespace kiln::netlib {

// Moves regions to and from the device through pinned memory, which a driver copies several times faster than any
// other. One core cannot fill it at that rate, so a large region is dealt to several threads, chunk by chunk.
class Staging {
 public:
  Staging(cl_context context, cl_device_id device);

  // Both return when the copy is complete.
  void upload(const Region& from, cl_mem to, Admit admit);
  void download(cl_mem from, const Region& to, Admit admit);

  // Saves the regions, and restores them if `overwrite` throws, because the host needs them to do the job again.
  // The saving is best done while the device computes.
  void with_backup(std::span<const Region> regions, const std::function<void()>& overwrite);

  // After an exception, waits for the transfers that it left behind. False if that fails.
  [[nodiscard]] bool drain() const noexcept;

 private:
  // Bytes of the copy on the device.
  struct Chunk {
    int64_t first = 0;
    int64_t bytes = 0;
  };
  struct Slot {
    runtime::Owned<cl_mem> buffer;
    std::byte* memory = nullptr;
    Event transfer;
  };
  // Of one thread, which fills or empties one slot while the driver has the other.
  using Lane = std::array<Slot, 2>;

  enum class Direction { save, restore };

  void copy_backup(Direction direction, std::span<const Region> regions) noexcept;
  void reserve_backup(int64_t bytes);

  [[nodiscard]] int64_t chunk_bytes(const Region& region) const;
  [[nodiscard]] int64_t lane_count(const Region& region) const;
  void open_lanes(const Region& region);
  template <class Work>
  void deal(const Region& region, const Work& work);
  Slot new_slot();

  cl_context context_;
  runtime::Owned<cl_command_queue> queue_;  // apart from that of the kernels, so that both can run at once
  int64_t most_lanes_;
  std::vector<Lane> lanes_;
  std::unique_ptr<std::byte[]> backup_;
  int64_t backup_bytes_ = 0;
};

}  // namespace kiln::netlib
