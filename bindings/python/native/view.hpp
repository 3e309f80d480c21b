// Where the elements of an array lie. Nothing here knows Python.
#pragma once

#include <kiln/memory.hpp>

#include <vector>

#include "generator/types.hpp"

namespace kiln::python {

using std::int64_t;
using Shape = std::vector<int64_t>;

struct Axis {
  int64_t size;
  int64_t stride;  // in bytes, and 0 if the size is below 2

  bool operator==(const Axis&) const = default;
};

// Bytes from `begin` up to `end`.
struct Extent {
  int64_t begin;
  int64_t end;
};

struct View {
  Type type = Type::float32;
  std::vector<Axis> axes;
  cl_mem buffer = nullptr;
  int64_t offset = 0;       // of the first element, in bytes. Without a buffer it is an address, of the host or of SVM
  cl_mem parent = nullptr;  // the buffer that `buffer` is part of, or else itself
  int64_t origin = 0;       // of `buffer` in `parent`

  // With no gaps and no memory yet. The layout is that of the last two axes.
  static View dense(Type type, const Shape& shape, Layout layout);

  [[nodiscard]] int64_t item_size() const { return generator::size_of(type); }
  [[nodiscard]] int rank() const { return static_cast<int>(axes.size()); }
  [[nodiscard]] Shape shape() const;
  [[nodiscard]] int64_t elements() const;
  [[nodiscard]] const Axis& rows() const { return axes[axes.size() - 2]; }
  [[nodiscard]] const Axis& columns() const { return axes.back(); }
  // An axis that the view lacks is broadcast, as is one of size 1, whose stride is 0 too.
  [[nodiscard]] Axis axis_from_end(int place) const { return place < rank() ? axes[rank() - 1 - place] : Axis{1, 0}; }
  // In elements, as an increment of BLAS.
  [[nodiscard]] int64_t step(const Axis& axis) const { return axis.size > 1 ? axis.stride / item_size() : 1; }

  [[nodiscard]] Address address(int64_t bytes_further = 0) const;
  [[nodiscard]] Extent extent() const;
  [[nodiscard]] bool is_aligned_to(int64_t bytes) const;

  // Nothing if BLAS cannot describe the last two axes in that layout.
  [[nodiscard]] std::optional<int64_t> leading_dimension(Layout layout) const;
  // Column-major only if the rows are not contiguous but the columns are.
  [[nodiscard]] Layout layout() const;

  // The same elements, in the order of their addresses along the last axis.
  void ascend();
  // A complex view as a real one with another axis.
  [[nodiscard]] View as_reals() const;

  [[nodiscard]] bool is_same_as(const View& other) const;
  // These two may say yes for elements that only interleave in an unusual way.
  [[nodiscard]] bool may_overlap(const View& other) const;
  [[nodiscard]] bool may_repeat_elements() const;
};

}  // namespace kiln::python
