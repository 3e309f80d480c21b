// Batches in which each entry has its own offsets and scalars. They take a fixed number of launches.
//
// An operand is one buffer, and entry i starts offsets[i] elements into it. The offsets and the scalars are arrays of
// batch_size values on the host, which are read before the call returns. The entries of an output must not overlap each
// other or an input. All else is as in the `_batch` routines.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln {

/// An array on the host, of the routine's type or that of its sums.
struct HostScalars {
  template <Element T>
  HostScalars(const T* array) : type(*type_of<T>()), values(array) {}

  Type type;
  const void* values;
};

namespace blas {

KILN_API Event axpy_batch_at(const Queue& queue, std::int64_t n, HostScalars alphas, In x, const std::size_t* x_offsets,
                             std::int64_t incx, Out y, const std::size_t* y_offsets, std::int64_t incy,
                             std::int64_t batch_size, const Dependencies& dependencies = {});

KILN_API Event gemm_batch_at(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                             std::int64_t k, HostScalars alphas, In a, const std::size_t* a_offsets, std::int64_t lda,
                             In b, const std::size_t* b_offsets, std::int64_t ldb, HostScalars betas, Out c,
                             const std::size_t* c_offsets, std::int64_t ldc, std::int64_t batch_size,
                             const Dependencies& dependencies = {});

}  // namespace blas
}  // namespace kiln
