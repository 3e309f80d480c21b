// The arguments of a fused kernel that runs along an axis. Include <kiln/fused.hpp>.
//
//   softmax(queue, Along{{rows, n}}, x, y);                         // each row is a vector
//   shift(queue, Along{{rows, n}, 0}, x, array(column, {rows, 1}));  // each column is, and all get the same one added
#pragma once

#include <kiln/fused/arguments.hpp>

#include <vector>

namespace kiln::fused {

using Sizes = std::vector<std::int64_t>;

/// The shape of a call's arrays, with up to 32 axes, and the axis along which its vectors lie. As in NumPy, a negative
/// axis counts from the end.
struct Along {
  explicit Along(Sizes sizes, int which = -1) : shape(std::move(sizes)), axis(which) {}

  Sizes shape;
  int axis;
};

/// Any argument of such a call. Without a shape, a vector has the call's, and a scalar is one number.
///
/// A vector's own shape must broadcast to the call's, and a scalar's to the same without the axis. Strides count
/// elements from the one that the memory names, and may be negative. Without them, the last axis is contiguous.
struct AnyArray : Argument {
  std::optional<Sizes> shape{};
  Sizes strides{};
};

/// The same for a parameter that takes an `Input`, an `Output` or a `Number`.
template <class Plain>
struct Array : AnyArray {
  template <class Given>
  requires std::convertible_to<Given, Plain> Array(Given&& whole) : AnyArray{Plain(std::forward<Given>(whole))} {}

  /// Memory may be passed where less is done with it.
  template <class Other>
  requires(std::derived_from<Other, Plain> || std::same_as<Plain, Number>) Array(const Array<Other>& other)
      : AnyArray(other) {}

  Array(const Plain& first, Sizes sizes, Sizes steps) : AnyArray{first, std::move(sizes), std::move(steps)} {}
};

/// Views memory as an array with a shape of its own.
template <class Memory>
requires Readable<std::remove_cvref_t<Memory>>
auto array(Memory&& memory, Sizes shape, Sizes strides = {}) {
  using Plain = std::conditional_t<Writable<std::remove_reference_t<Memory>>, Output, Input>;
  return Array<Plain>(memory, std::move(shape), std::move(strides));
}

/// The same for `as_complex`, whose strides then count complex numbers.
inline Array<Number> array(const Number& first, Sizes shape, Sizes strides = {}) {
  return {first, std::move(shape), std::move(strides)};
}

}  // namespace kiln::fused
