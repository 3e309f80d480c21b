// The geometry of strided arrays: leading dimensions, extents and overlap.
#include "view.hpp"

#include <algorithm>
#include <cstdlib>

namespace kiln::python {
namespace {

// The bytes that the axes reach in the parent buffer, leaving out those that move by whole periods.
Extent extent_within_period(const View& view, int64_t period) {
  Extent extent{view.origin + view.offset, view.origin + view.offset + view.item_size()};
  for (const auto& [size, stride] : view.axes) {
    if (period == 0 || stride % period != 0) (stride < 0 ? extent.begin : extent.end) += (size - 1) * stride;
  }
  return extent;
}

// As are two blocks of a matrix that lie side by side, if the period is the length of its rows.
bool are_apart_within_period(const View& first, const View& second, int64_t period) {
  if (period == 0) return false;
  const Extent a = extent_within_period(first, period), b = extent_within_period(second, period);
  const int64_t distance = ((b.begin - a.begin) % period + period) % period;
  return a.end - a.begin <= distance && distance + (b.end - b.begin) <= period;
}

}  // namespace

View View::dense(Type type, const Shape& shape, Layout layout) {
  View view{type, std::vector<Axis>(shape.size())};
  const int last = view.rank() - 1;
  const bool swaps = layout == Layout::column_major && last > 0;
  int64_t stride = view.item_size();
  for (int i = 0; i <= last; ++i) {
    const int axis = last - (swaps && i < 2 ? 1 - i : i);
    view.axes[axis] = {shape[axis], shape[axis] > 1 ? stride : 0};
    stride *= shape[axis];
  }
  return view;
}

Shape View::shape() const {
  Shape sizes(axes.size());
  std::ranges::transform(axes, sizes.begin(), &Axis::size);
  return sizes;
}

int64_t View::elements() const {
  int64_t count = 1;
  for (const Axis& axis : axes) count *= axis.size;
  return count;
}

Address View::address(int64_t bytes_further) const {
  const int64_t place = offset + bytes_further;
  if (buffer == nullptr) return {type, nullptr, reinterpret_cast<const void*>(place)};
  return {type, buffer, nullptr, static_cast<std::size_t>(place / item_size())};
}

Extent View::extent() const { return extent_within_period(*this, 0); }

bool View::is_aligned_to(int64_t bytes) const {
  int64_t bits = offset;
  for (const Axis& axis : axes) bits |= axis.stride;
  return (bits & (bytes - 1)) == 0;
}

std::optional<int64_t> View::leading_dimension(Layout layout) const {
  const bool by_rows = layout == Layout::row_major;
  const Axis &along = by_rows ? columns() : rows(), &across = by_rows ? rows() : columns();
  if (elements() == 0) return std::max<int64_t>(along.size, 1);
  if (step(along) != 1) return std::nullopt;
  const int64_t ld = across.size == 1 ? along.size : step(across);
  return ld >= along.size ? std::optional(ld) : std::nullopt;
}

Layout View::layout() const {
  const bool by_columns = !leading_dimension(Layout::row_major) && leading_dimension(Layout::column_major);
  return by_columns ? Layout::column_major : Layout::row_major;
}

void View::ascend() {
  if (axes.empty() || columns().stride >= 0) return;
  offset += (columns().size - 1) * columns().stride;
  axes.back().stride *= -1;
}

View View::as_reals() const {
  View reals = *this;
  reals.type = generator::real_type(type);
  reals.axes.push_back({2, reals.item_size()});
  return reals;
}

bool View::is_same_as(const View& other) const {
  return parent == other.parent && origin + offset == other.origin + other.offset && type == other.type &&
         axes == other.axes;
}

bool View::may_overlap(const View& other) const {
  if (parent != other.parent || elements() == 0 || other.elements() == 0) return false;
  const Extent mine = extent(), theirs = other.extent();
  if (mine.end <= theirs.begin || theirs.end <= mine.begin) return false;
  const auto separates = [&](const Axis& axis) { return are_apart_within_period(*this, other, std::abs(axis.stride)); };
  return std::ranges::none_of(axes, separates) && std::ranges::none_of(other.axes, separates);
}

// No element repeats if each axis steps over all that the finer ones reach.
bool View::may_repeat_elements() const {
  if (elements() == 0) return false;
  return std::ranges::any_of(axes, [&](const Axis& axis) {
    int64_t reach = item_size();
    for (const Axis& finer : axes) {
      if (&finer != &axis && std::abs(finer.stride) <= std::abs(axis.stride))
        reach += (finer.size - 1) * std::abs(finer.stride);
    }
    return axis.size > 1 && std::abs(axis.stride) < reach;
  });
}

}  // namespace kiln::python
