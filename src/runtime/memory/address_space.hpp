// The device pointers that the library knows: SVM allocations, and buffers that were given an address.
#pragma once

#include <kiln/opencl.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "runtime/handles.hpp"

namespace kiln::runtime {

struct Allocation {
  std::uintptr_t base = 0;
  std::size_t bytes = 0;
  cl_context context = nullptr;
  cl_mem buffer = nullptr;  // null for SVM
};

// All that a table of pointers can lead to in one context. Freeing any of it waits until this is gone, so hold it only
// until the work is enqueued.
struct Reachable {
  // In the lists of a whole context, these two have descending addresses.
  std::vector<const void*> svm;
  std::vector<Allocation> buffers;
  std::vector<std::shared_ptr<const void>> pins;
};

// Whether the memory came from `kiln::allocate` or from the caller.
enum class Origin { allocated, registered };

// Retains the buffer and reserves addresses for it.
void* add_buffer(cl_mem buffer, Origin origin);
// Refuses memory that overlaps a known allocation. `padding` follows the bytes and belongs to no one else.
void add_svm(cl_context context, void* pointer, std::size_t bytes, Origin origin, std::size_t padding = 0);

// Forgets the allocation that starts here, waits for every queue that has used memory of the same context, and frees
// what is ours. False if there is none of this origin.
bool remove_allocation(void* pointer, Origin origin);

bool has_allocations(cl_context context);

// For a copy that has no queue: waits as `remove_allocation` does, and gives an in-order one. The context must have a
// known allocation. Throws if a batch among that work has failed.
Owned<cl_command_queue> queue_after_users(cl_context context);

// For commands that only buffers have: the allocation's own, or one whose storage is its SVM. Null if the driver offers
// none. It lasts as long as the allocation.
cl_mem buffer_of(const Allocation& allocation);

// These note that `user` may have work on the memory, so that freeing can wait for it. Once the queue has been noted
// they take only a shared lock.

// The allocation that holds this address. One with padding, as every buffer has, also answers for the address just past
// its end. A null user only asks.
std::optional<Allocation> find_allocation(const void* pointer, cl_command_queue user);
// For an operand that is given as a buffer, which may be a registered one too.
void note_use(cl_context context, cl_mem buffer, cl_command_queue user);
// Never null.
std::shared_ptr<const Reachable> reachable_in(cl_context context, cl_command_queue user);

}  // namespace kiln::runtime
