// block_dot and block_axpy, on sets of vectors.
#include <kiln/fused/kernels.hpp>

#include <deque>

#include "fused_kernel.hpp"
#include "fused_vector.hpp"

namespace kiln::python {
namespace {

// The rows of a matrix, or a list or tuple of vectors.
class Set {
 public:
  Set(ArrayCall& call, const char* name, Given given, bool is_written) {
    if (is_array(given)) {
      rows_ =
          is_written ? &call.output(name, given, floats, Form::matrix) : &call.input(name, given, floats, Form::matrix);
      return;
    }
    if (!nb::isinstance<nb::list>(given) && !nb::isinstance<nb::tuple>(given))
      call.refuse_class(name, given, "a matrix, or a list or tuple of vectors");
    for (const Given each : nb::tuple(given)) {
      names_.push_back(fmt::format("{}[{}]", name, names_.size()));
      vectors_.emplace_back(call, names_.back().c_str(), each, is_written);
    }
  }

  [[nodiscard]] int64_t size() const { return rows_ != nullptr ? rows_->rows().size : std::ssize(vectors_); }

  // An empty list has neither of these.
  [[nodiscard]] std::optional<int64_t> length() const {
    if (rows_ != nullptr) return rows_->columns().size;
    return vectors_.empty() ? std::nullopt : std::optional(vectors_.front().length());
  }
  [[nodiscard]] bool holds(bool (*is_such)(Type)) const {
    return rows_ != nullptr ? is_such(rows_->type) : !vectors_.empty() && is_such(vectors_.front().storage().type);
  }

  void require_length(const ArrayCall& call, int64_t length) const {
    if (rows_ != nullptr) call.require_shape(*rows_, {size(), length});
    for (const FusedVector& vector : vectors_) vector.require_length(call, length);
  }

  template <class Vector>
  std::vector<Vector> place(ArrayCall& call) const {
    std::vector<Vector> placed;
    for (const FusedVector& vector : vectors_) placed.push_back(vector.place(call));
    if (rows_ == nullptr) return placed;
    const View& view = call.place(*rows_, rows_->elements() == 0 || rows_->step(rows_->columns()) == 1);
    for (int64_t i = 0; i < size(); ++i) placed.push_back(Vector(view.address(i * view.rows().stride), view.type, 0));
    return placed;
  }

 private:
  Operand* rows_ = nullptr;
  std::vector<FusedVector> vectors_;
  std::deque<std::string> names_;
};

int64_t common_length(const ArrayCall& call, const Set& x, const Set& y) {
  const int64_t length = x.length().value_or(y.length().value_or(0));
  x.require_length(call, length);
  y.require_length(call, length);
  return length;
}

// What the matrix of two sets may hold.
Types entry_types(const Set& x, const Set& y) {
  const bool is_complex = x.holds(generator::is_complex) || y.holds(generator::is_complex);
  return is_complex ? Types(Type::complex_float32) | Type::complex_float64 : reals;
}

// The library's is column-major, with no padding.
Address entries_of(ArrayCall& call, Operand& matrix) { return dense(call, matrix, Layout::column_major).address(); }

nb::object block_dot(ArrayCall& call, Given given_results, Given given_x, Given given_y, Given arithmetic, Given sums) {
  const Set x(call, "x", given_x, false), y(call, "y", given_y, false);
  const int64_t n = common_length(call, x, y);
  const Types types = entry_types(x, y);
  const Type real = x.holds(generator::is_double) || y.holds(generator::is_double) ? Type::float64 : Type::float32;
  const Type type = types.contain(real) ? real : generator::complex_type(real);
  Operand& results =
      call.result("results", given_results, {type, {x.size(), y.size()}, Access::write, Layout::column_major, types});

  const auto xs = x.place<fused::Input>(call), ys = y.place<fused::Input>(call);
  const Address entries = entries_of(call, results);
  const fused::Precision precision{nb::cast<fused::Arithmetic>(arithmetic), nb::cast<fused::Sums>(sums)};
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return fused::kernels::block_dot(queue, n, xs, ys, entries, dependencies, precision);
  });
  return call.finish(results);
}

nb::object block_axpy(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given given_alpha,
                      Given arithmetic) {
  const Set x(call, "x", given_x, false), y(call, "y", given_y, true);
  const int64_t n = common_length(call, x, y);
  const Types types = entry_types(x, y);
  Operand& a = call.input("a", given_a, types, Form::matrix);
  call.require_shape(a, {x.size(), y.size()});

  const Scalar alpha = call.scalar("alpha", given_alpha, types | reals);
  const auto xs = x.place<fused::Input>(call);
  const auto ys = y.place<fused::Output>(call);
  const Address entries = entries_of(call, a);
  const fused::Precision precision{nb::cast<fused::Arithmetic>(arithmetic)};
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return fused::kernels::block_axpy(queue, n, alpha, entries, xs, ys, dependencies, precision);
  });
  call.finish();
  return nb::borrow(given_y);
}

}  // namespace

void define_fused_sets(nb::module_& module) {
  define(module, "block_dot", block_dot);
  define(module, "block_axpy", block_axpy);
}

}  // namespace kiln::python
