#include "routines/matrix_call.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "routines/equation.hpp"

namespace kiln::test {
namespace {

// Random::value, without an allocation for each element.
class Supply {
 public:
  Supply(Random& random, Type type) : random_(random), type_(type) {}

  Number operator()(int64_t /*row*/, int64_t /*column*/) {
    if (stock_.empty()) stock_ = random_.values(type_, 64);
    const Number value = stock_.back();
    stock_.pop_back();
    return value;
  }

 private:
  Random& random_;
  Type type_;
  Values stock_;
};

bool cover_the_same_elements(const Form& first, const Form& second) {
  const auto is_dense = [](const Form& form) { return form.extent() == form.rows * form.columns; };
  return (is_dense(first) && is_dense(second)) || (first.ld == second.ld && first.lines() == second.lines());
}

Verdict has_real_diagonal(const HostMatrix& matrix) {
  for (int64_t i = 0; i < matrix.form.rows; ++i) {
    if (matrix.stored(i, i).imag() != 0) return {fmt::format("({0}, {0}) has an imaginary part", i)};
  }
  return {};
}

}  // namespace

MatrixCall::MatrixCall(Device& device, Type type, const MatrixCase& wanted)
    : which(wanted.normalised(type)),
      device_(device),
      type_(type),
      signature_(which.signature(type)),
      forms_(which.forms(type)),
      alpha(device, scalar_type("alpha"), which.alpha, which.device_scalars, which.svm),
      beta(device, scalar_type("beta"), which.beta, which.device_scalars, which.svm),
      a(device, type, forms_[0], placement(0)),
      b(device, type, forms_[1], placement(1)),
      c(device, type, forms_[which.routine == Routine::imatcopy ? 0 : 2], placement(2), forms_[2].extent()),
      operands_(find_operands()) {
  define();
  fill();
}

Type MatrixCall::scalar_type(std::string_view name) const {
  const auto scalar = std::ranges::find(signature_.scalars, name, &reference::ScalarParameter::name);
  return scalar != signature_.scalars.end() && scalar->is_real ? real_type(type_) : sum_type(type_);
}

Placement MatrixCall::placement(std::size_t operand) const { return {which.spacing.at(operand).offset, which.svm}; }

std::vector<StoredMatrix*> MatrixCall::find_operands() {
  const bool c_is_a = which.overwrites == Overwrites::a || which.routine == Routine::imatcopy;
  const std::array by_slot{c_is_a ? &c : &a, which.overwrites == Overwrites::b ? &c : &b, &c};
  std::vector<StoredMatrix*> operands;
  for (const std::size_t slot : which.slots()) operands.push_back(by_slot.at(slot));
  return operands;
}

std::vector<const ScalarArgument*> MatrixCall::scalars() const {
  std::vector<const ScalarArgument*> scalars;
  for (const auto& scalar : signature_.scalars) scalars.push_back(scalar.name == "alpha" ? &alpha : &beta);
  return scalars;
}

void MatrixCall::define() {
  for (const StoredMatrix* operand : operands_) before_.push_back(operand->initial().view());
  reference::Arguments arguments{which.options(), {}, {}};
  for (const ScalarArgument* scalar : scalars()) arguments.scalars.push_back(scalar->value());
  for (const reference::Matrix& matrix : before_) arguments.operands.push_back(&matrix);
  equation_ = definition(signature_.routine, arguments).at(0);
}

void MatrixCall::fill() {
  Random random(which.dimensions.m + 100 * which.dimensions.n + 10'000 * which.dimensions.k + 1'000'000 * which.seed);
  if (equation_.is_solve) return fill_for_solve(random);
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (equation_.right_side.reads(before_[i])) operands_[i]->fill(Supply(random, type_));
  }
}

// The elements beside the diagonal are small enough to keep the solution near 1, and large enough for each to show.
//
// An ill-conditioned triangle has a run of diagonal elements that are smaller still, so that the inverse of any block
// within the run is huge, and a right-hand side that comes from a modest solution. A product with that inverse
// cancels, and leaves a residual far above that of substitution.
void MatrixCall::fill_for_solve(Random& random) {
  constexpr int64_t run_length = 12;
  const Form& form = forms_[0];
  const auto width = static_cast<std::uint64_t>(std::min(form.below + form.above, form.rows));
  const Real beside = std::ldexp(0.5L, -static_cast<int>(std::bit_width(width)) / 2);
  const int64_t run_begin = (form.rows - run_length) / 2;

  Supply supply(random, type_);
  a.fill([&](int64_t row, int64_t column) {
    const bool in_run = which.ill_conditioned && row >= run_begin && row < run_begin + run_length;
    return supply(row, column) * (row != column ? beside : in_run ? beside / 16 : 1);
  });
  if (equation_.solves_for_identity) return;
  c.fill(supply);
  if (!which.ill_conditioned) return;

  const HostMatrix copy = c.initial();
  const reference::Matrix solution = copy.view();
  const reference::Expression product = equation_.right_side.replacing(*equation_.output, solution);
  c.fill([&](int64_t row, int64_t column) { return product.at(row, column).value(); });
}

reference::DeviceArguments MatrixCall::arguments() const {
  reference::DeviceArguments arguments{which.options()};
  for (const ScalarArgument* scalar : scalars()) arguments.scalars.push_back(*scalar);
  for (const StoredMatrix* operand : operands_)
    arguments.operands.push_back({operand->array().address(), operand->ld()});
  arguments.operands.back().ld = forms_[2].ld;  // imatcopy changes it
  return arguments;
}

MatrixCall& MatrixCall::run() {
  signature_.call(device_.queue, arguments());
  return *this;
}

Verdict MatrixCall::verdict() const {
  for (const auto& [name, verdict] : {std::pair{"the output", check_output()},
                                      {"the first input", a.array().is_unchanged()},
                                      {"the second input", b.array().is_unchanged()}}) {
    if (!verdict) return {fmt::format("{}: in {}, {}", which.description(), name, verdict.fault)};
  }
  return {};
}

bool MatrixCall::has_nothing_to_do() const {
  const bool without_product = alpha.value() == Number() || forms_[0].extent() == 0;
  if (which.routine == Routine::gemv || which.routine == Routine::gbmv) return forms_[0].extent() == 0;
  return forms_[2].is_mirrored() && without_product && beta.value() == Number(1);
}

Verdict MatrixCall::check_output() const {
  if (has_nothing_to_do()) {
    // The host cannot tell that scalars on the device leave nothing to do.
    Verdict untouched = c.array().is_unchanged();
    if (untouched || !which.device_scalars || !forms_[2].is_mirrored()) return untouched;
  }
  HostMatrix output = result();
  const reference::Matrix after = output.view(), &before = *equation_.output;
  const reference::Expression& right_side = equation_.right_side;
  const reference::Matrix given{type_, before.form, std::bind_front(&reference::Equation::given, &equation_)};
  Verdict verdict = equation_.is_solve ? equals(given, right_side.replacing(before, after)) : equals(after, right_side);
  if (verdict && output.form.structure == Structure::hermitian) verdict = has_real_diagonal(output);
  return verdict ? check_around(std::move(output)) : verdict;
}

Verdict MatrixCall::check_around(HostMatrix output) const {
  if (which.routine == Routine::imatcopy && !cover_the_same_elements(forms_[0], forms_[2])) {
    output.form = Form::vector(std::max(forms_[0].extent(), forms_[2].extent()), 1);
  }
  return c.is_unchanged_around(std::move(output));
}

}  // namespace kiln::test
