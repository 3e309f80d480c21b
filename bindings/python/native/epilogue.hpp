// The formula that a product applies to its elements, and the operands that broadcast against them.
#pragma once

#include <kiln/fused/epilogue.hpp>

#include "arguments.hpp"
#include "fused_kernel.hpp"

namespace kiln::python {

// The rows and columns of one launch. Axes of the stack may count among its rows.
struct Plane {
  int64_t rows;
  int64_t columns;
  Layout layout;
  int row_place = 1;    // of the axis that leads from row to row, counted from the end
  int stack_place = 2;  // of the innermost axis that is left to the batch
};

class Epilogue {
 public:
  // Declares the arrays among the operands. With a formula of None, there is no epilogue.
  Epilogue(ArrayCall& call, nb::handle formula, nb::handle operands, Type factors);

  explicit operator bool() const { return kernel_ != nullptr; }

  // Gives each array the rank of the result, and refuses one that does not broadcast to it.
  void broadcast_to(const View& result);
  // For when the result gains an axis of size 1, before its last `place` axes.
  void insert_axis(int place);
  // After the product's own arrays, which unlike an operand must not be the result itself.
  void place(const Plane& plane);

  // The placed arrays.
  [[nodiscard]] std::span<const View* const> views() const { return views_; }
  [[nodiscard]] bool fits(const Plane& plane) const;
  // For one launch, with an offset and a stride in bytes for each of the views.
  [[nodiscard]] fused::Epilogue bound(const Plane& plane, const int64_t* offsets, const int64_t* strides) const;

 private:
  ArrayCall& call_;
  Type arithmetic_;
  const Kernel* kernel_ = nullptr;
  nb::object given_;  // a tuple
  std::vector<Operand*> arrays_;
  std::vector<const View*> views_;
  std::vector<fused::Operand> operands_;  // with the numbers in their places
};

}  // namespace kiln::python
