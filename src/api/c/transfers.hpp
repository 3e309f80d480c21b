// Copies of strided vectors and matrices between the host and the device.
#pragma once

#include <kiln/opencl.h>
#include <kilnblas/types.h>

#include "api/c/section.hpp"

namespace kiln::c {

enum Direction { to_device, to_host };

// One end of a transfer, as the caller gave it.
struct End {
  const char* name;
  Section memory;
  const char* spacing_name;
  std::int64_t spacing;
};

// Without a queue it waits, as kilnblasSetMatrix does.
void transfer(Direction direction, std::int64_t rows, std::int64_t columns, const End& from, const End& to,
              cl_command_queue queue);

kilnblasStatus_t transfer_vector(const char* function, Direction direction, int n, const Section& x, int incx,
                                 const Section& y, int incy, cl_command_queue queue = nullptr);
kilnblasStatus_t transfer_matrix(const char* function, Direction direction, int rows, int columns, const Section& a,
                                 int lda, const Section& b, int ldb, cl_command_queue queue = nullptr);

}  // namespace kiln::c
