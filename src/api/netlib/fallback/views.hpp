// The caller's arrays as views, on which the fallback is stated. A vector is a matrix with one column.
#pragma once

#include "api/netlib/arguments.hpp"
#include "generator/views.hpp"

namespace kiln::netlib::fallback {

using generator::MatrixView;

template <class T>
T* numbers(const Array& array) {
  return static_cast<T*>(const_cast<void*>(array.data));
}

inline MatrixView vector(const Array& x, int64_t n) {
  return {{.handle = x.data, .offset = x.spacing < 0 ? (1 - n) * x.spacing : 0}, x.type, n, 1, x.spacing};
}

inline MatrixView full(Layout layout, const Array& a, int64_t rows, int64_t columns) {
  if (layout == Layout::row_major) return full(Layout::column_major, a, columns, rows).transposed();
  return {{a.data}, a.type, rows, columns, 1, a.spacing};
}

inline MatrixView view_of(const Region& region) {
  return {{region.data}, region.type, region.length, region.lines, 1, region.pitch};
}

inline MatrixView band(Layout layout, const Array& a, int64_t rows, int64_t columns, int64_t below, int64_t above) {
  if (layout == Layout::row_major) return band(Layout::column_major, a, columns, rows, above, below).transposed();
  MatrixView view{{.handle = a.data, .offset = above}, a.type, rows, columns, 1, a.spacing - 1};
  view.below = below;
  view.above = above;
  return view;
}

inline MatrixView band(Layout layout, const Array& a, Uplo uplo, int64_t n, int64_t k) {
  return uplo == Uplo::lower ? band(layout, a, n, n, k, 0) : band(layout, a, n, n, 0, k);
}

inline MatrixView packed(Layout layout, const Array& a, Uplo uplo, int64_t n) {
  const MatrixView view = MatrixView{{a.data}, a.type, n, n}.packed(generator::as_columns(layout, uplo));
  return layout == Layout::column_major ? view : view.transposed();
}

// An element as it lies in memory.
template <class T>
T& stored(const MatrixView& a, int64_t i, int64_t j = 0) {
  return static_cast<T*>(const_cast<void*>(a.memory.handle))[a.block(i, j, 1, 1).memory.offset];
}

}  // namespace kiln::netlib::fallback
