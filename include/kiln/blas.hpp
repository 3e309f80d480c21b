// The C++ interface, shaped after oneMKL:
//
//   namespace blas = kiln::blas::column_major;
//   kiln::Event done = blas::axpy(queue, n, 2.0f, kiln::Buffer<float>{x}, 1, kiln::Buffer<float>{y}, 1);
//
// The element type of the memory arguments picks the precision. A call checks its arguments, enqueues its work
// behind `dependencies` and returns without waiting. Any thread may call at any time.
#pragma once

#include <kiln/blas/batch.hpp>
#include <kiln/blas/batch_at.hpp>
#include <kiln/blas/copies.hpp>
#include <kiln/blas/groups.hpp>
#include <kiln/blas/images.hpp>
#include <kiln/blas/level1.hpp>
#include <kiln/blas/level2.hpp>
#include <kiln/blas/level3.hpp>
#include <kiln/error.hpp>
#include <kiln/pointers.hpp>

namespace kiln::blas {

namespace column_major {
inline constexpr Layout layout = Layout::column_major;
#include <kiln/blas/in_layout.inc>

#include <kiln/blas/in_groups.inc>
}  // namespace column_major

namespace row_major {
inline constexpr Layout layout = Layout::row_major;
#include <kiln/blas/in_layout.inc>

#include <kiln/blas/in_groups.inc>
}  // namespace row_major

}  // namespace kiln::blas
