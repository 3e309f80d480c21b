// Copies of strided vectors and matrices between the host and the device.
#pragma once

#include <kiln/opencl.h>
#include <kilnblas/types.h>

#include "api/c/section.hpp"
#include "runtime/memory/address_space.hpp"

namespace kiln::c {

enum Direction { to_device, to_host };

// One end of a transfer, as the caller gave it.
struct End {
  const char* name;
  Section memory;
  const char* spacing_name;
  std::int64_t spacing;
};

Section starting_at(const void* pointer, int element_bytes);

// Refuses memory of another context than the queue's. Only with a queue may it be SVM that is not known.
std::optional<runtime::Allocation> find_device_memory(const char* name, const void* pointer, cl_command_queue queue);

// Without a queue it waits, as kilnblasSetMatrix does.
void transfer(Direction direction, std::int64_t rows, std::int64_t columns, const End& from, const End& to,
              cl_command_queue queue);

kilnblasStatus_t transfer_vector(const char* function, Direction direction, int n, const Section& x, int incx,
                                 const Section& y, int incy, cl_command_queue queue = nullptr);
kilnblasStatus_t transfer_matrix(const char* function, Direction direction, int rows, int columns, const Section& a,
                                 int lda, const Section& b, int ldb, cl_command_queue queue = nullptr);

}  // namespace kiln::c
