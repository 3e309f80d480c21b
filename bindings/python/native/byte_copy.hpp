// Copies int8 arrays whose strides GEMM cannot take.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

namespace kiln::python {

// `blas::copy_batch` for int8, which the C++ API does not have. The caller has checked the bounds.
Event copy_bytes(const Queue& queue, std::int64_t n, const Address& x, std::int64_t incx, std::int64_t stridex,
                 const Address& y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                 const Dependencies& dependencies);

}  // namespace kiln::python
