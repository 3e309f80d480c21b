// Moving and filling rectangular parts of matrices, with OpenCL's own commands.
#pragma once

#include "api/clblas/call.hpp"

namespace kiln::clblas {

// What is moved or filled.
struct Submatrix {
  clblasOrder order;
  std::size_t element_bytes;
  std::size_t rows;
  std::size_t columns;
};

// A matrix, and the row and column of it in which the submatrix starts.
struct Frame {
  const char* name;
  std::size_t offset;
  std::size_t ld;
  std::size_t rows;
  std::size_t columns;
  std::size_t row = 0;
  std::size_t column = 0;
};

// Each checks its arguments, enqueues its work behind the wait list and returns the event of that work.
Event write_submatrix(const ClblasCall& call, const Submatrix& submatrix, const void* a, const Frame& in_a, cl_mem b,
                      const Frame& in_b);
Event read_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a, void* b,
                     const Frame& in_b);
Event copy_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a, cl_mem b,
                     const Frame& in_b);
Event fill_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a,
                     const void* pattern);
Event fill_vector(const ClblasCall& call, std::size_t count, std::size_t element_bytes, cl_mem a, std::size_t offset,
                  const void* pattern);

}  // namespace kiln::clblas
