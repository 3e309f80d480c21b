// The device memory that calls use for partial sums, panels and temporary copies.
#pragma once

#include <kiln/event.hpp>

#include <cstdint>
#include <list>

#include "runtime/handles.hpp"

namespace kiln::runtime {

// Scratch memory that one call at a time may use.
struct Slot {
  Owned<cl_mem> memory;
  Owned<cl_mem> counters;
  Owned<cl_mem> spill_block;  // null until it is asked for
  std::int64_t bytes = 0;
  Event last_use;  // empty once it is known to be free, and always on an in-order queue
};

// The scratch memory of one queue. Slots are kept, so their sum, which stays within the cap, bounds all that is alive.
class Workspace {
 public:
  Workspace(cl_context context, std::int64_t cap) : context_(context), cap_(cap) {}

  // A slot of at least `bytes`, which is at most half the cap. The caller's work must wait for its `last_use`.
  Slot& acquire(std::int64_t bytes);

  [[nodiscard]] std::int64_t allocated() const { return allocated_; }

 private:
  Slot& allocate(std::int64_t bytes);

  cl_context context_;
  std::int64_t cap_;
  std::int64_t allocated_ = 0;
  std::list<Slot> slots_;  // least recently acquired first
};

}  // namespace kiln::runtime
