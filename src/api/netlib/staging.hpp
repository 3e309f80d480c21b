#pragma once

#include <kiln/event.hpp>

#include <array>
#include <functional>
#include <vector>

#include "api/netlib/region.hpp"
#include "runtime/handles.hpp"

namespace kiln::netlib {

// Moves regions to and from the device through pinned memory, which a driver copies several times faster than any
// other. One core cannot fill it at that rate, so a large region is dealt to several threads, chunk by chunk.
class Staging {
 public:
  Staging(cl_context context, cl_device_id device);

  // Both return when the copy is complete.
  void upload(const Region& from, cl_mem to);
  void download(cl_mem from, const Region& to);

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
  using NextChunk = std::function<Chunk()>;  // an empty one at the end

  void deal(const Region& region, const std::function<void(Lane&, const NextChunk&)>& work);
  Slot new_slot();

  cl_context context_;
  runtime::Owned<cl_command_queue> queue_;  // apart from that of the kernels, so that both can run at once
  int64_t most_lanes_;
  std::vector<Lane> lanes_;
};

}  // namespace kiln::netlib
