#include "routines/gemm_cases.hpp"

#include <fmt/format.h>

#include <cmath>

#include "routines/gemm.hpp"

namespace kiln::test {
namespace {

std::string describe(const GemmCase& which) {
  const auto letter = [](Op op) { return "NTC"[static_cast<int>(op)]; };
  return fmt::format("{} x {} x {} {}{} {}-major, storage {}, alpha {}, beta {}, batch {}, mode {}{}{}", which.sizes.m,
                     which.sizes.n, which.sizes.k, letter(which.transa), letter(which.transb),
                     which.layout == Layout::column_major ? "column" : "row", static_cast<int>(which.storage),
                     static_cast<double>(which.alpha.real()), static_cast<double>(which.beta.real()), which.batch,
                     static_cast<int>(which.mode), which.device_scalars ? ", device scalars" : "",
                     which.svm ? ", SVM" : "");
}

// factor * (one matrix of a batch) * x
Values times(Number factor, const Values& matrices, int64_t entry, int64_t rows, const Values& x) {
  Values y(rows);
  if (factor == Number()) return y;
  const int64_t columns = std::ssize(x);
  for (int64_t j = 0; j < columns; ++j) {
    const Number weight = factor * x[j];
    for (int64_t i = 0; i < rows; ++i) y[i] += matrices[(entry * columns + j) * rows + i] * weight;
  }
  return y;
}

Number to_multiple_of(Real step, Number number) {
  return step * Number(std::round(number.real() / step), std::round(number.imag() / step));
}

}  // namespace

Gemm::Gemm(Device& device, Type type, const GemmCase& which)
    : device_(device),
      type_(type),
      case_(which),
      random_(which.sizes.m + 100 * which.sizes.n + 10'000 * which.sizes.k),
      alpha_(scalar(which.alpha)),
      beta_(scalar(which.beta)),
      op_a_(draw(which.sizes.m * which.sizes.k, alpha_.value())),
      op_b_(draw(which.sizes.k * which.sizes.n, alpha_.value())),
      old_c_(draw(which.sizes.m * which.sizes.n, beta_.value())),
      a_(place('a', which.sizes.m, which.sizes.k, which.transa, op_a_)),
      b_(place('b', which.sizes.k, which.sizes.n, which.transb, op_b_)),
      c_(place('c', which.sizes.m, which.sizes.n, Op::none, old_c_)) {}

Gemm& Gemm::run() {
  const auto [m, n, k] = case_.sizes;
  const auto gemm = case_.layout == Layout::column_major ? blas::column_major::gemm : blas::row_major::gemm;
  gemm(Queue(device_.queue).with(case_.mode), case_.transa, case_.transb, m, n, k, alpha_, a_, a_.shape().ld(), b_,
       b_.shape().ld(), beta_, c_, c_.shape().ld(), {});
  return *this;
}

Gemm& Gemm::run_batch(const plan::Profile* profile) {
  const auto view = [this](const Array& array, Op op) {
    generator::MatrixView matrix = array.matrix_view();
    matrix.conjugate = op == Op::conjugate_transpose && is_complex(type_);
    return matrix;
  };
  const routines::UsingProfiles forced({profile, profile != nullptr ? 1U : 0U});
  routines::Call call(Queue(device_.queue).with(case_.mode), {});
  routines::gemm(call, alpha_.operand(), view(a_, case_.transa), view(b_, case_.transb), beta_.operand(),
                 c_.matrix_view());
  call.finish();
  return *this;
}

Verdict Gemm::verdict() const {
  const Verdict product =
      generator::is_16_bit(output()) ? compare_rounded()
      : is_exact()                   ? compare_through_vector()
                   : c_.holds(reference::gemm(type_, case_.sizes, alpha_.value(), op_a_, op_b_, beta_.value(), old_c_));
  for (const auto& [name, verdict] : {std::pair{'C', product}, {'A', a_.is_unchanged()}, {'B', b_.is_unchanged()}}) {
    if (!verdict) return {fmt::format("{}: in {}, {}", describe(case_), name, verdict.fault)};
  }
  return {};
}

bool Gemm::is_exact() const {
  const auto [m, n, k] = case_.sizes;
  return m * n * k * case_.batch > 400'000 || k > 5000 || sum_type(type_) != type_ ||
         case_.mode != ComputeMode::standard;
}

ScalarArgument Gemm::scalar(Number value) const {
  return {device_, sum_type(type_), is_exact() ? to_multiple_of(0.25, value) : value, case_.device_scalars, case_.svm};
}

Values Gemm::draw(int64_t count, Number factor) {
  count *= case_.batch;
  Values values = is_exact() ? random_.integers(type_, count) : random_.values(type_, count);
  if (factor == Number()) values.assign(count, type_ == Type::int8 ? 99 : Number(nan, nan));
  return values;
}

Array Gemm::place(char name, int64_t rows, int64_t columns, Op op, const Values& values) const {
  using enum Storage;
  constexpr int64_t alignment = 16;
  const Storage storage = case_.storage;
  const bool singled_out =
      storage == std::array{only_a_misaligned, only_b_misaligned, only_c_misaligned}.at(name - 'a');
  const int64_t length = Shape::matrix(rows, columns, case_.layout, op).ld();
  int64_t padding = storage == tight ? 0 : alignment - length % alignment;
  if (storage == odd_ld || singled_out) ++padding;
  const int64_t offset = storage == odd_offset || singled_out ? 1 + 2 * (name - 'a') : 0;

  Shape shape = Shape::matrix(rows, columns, case_.layout, op, padding);
  shape = shape.batched(case_.batch, storage == aligned ? alignment - shape.extent() % alignment : 1);
  return {device_,
          name == 'c' ? output() : type_,
          shape,
          op == Op::conjugate_transpose ? reference::conjugated(values) : values,
          {offset, case_.svm}};
}

Verdict Gemm::compare_through_vector() const {
  const auto [m, n, k] = case_.sizes;
  Values x = Random().values(Type::float32, n);
  for (Number& element : x) element = to_multiple_of(0x1p-12, element);  // keeps the sums below exact

  const Values c = c_.read();
  for (int64_t entry = 0; entry < case_.batch; ++entry) {
    Values expected = times(alpha_.value(), op_a_, entry, m, times(1, op_b_, entry, k, x));
    const Values kept = times(beta_.value(), old_c_, entry, m, x);
    for (int64_t i = 0; i < m; ++i) expected[i] += kept[i];
    if (const Verdict verdict = matches(times(1, c, entry, m, x), exactly(expected)); !verdict) {
      return {fmt::format("entry {} times a vector: {}", entry, verdict.fault)};
    }
  }
  return c_.holds_exactly(c);  // for the padding
}

// Rounding hides a wrong element from a vector, so this compares them all. Floats hold these sums, and are fast.
Verdict Gemm::compare_rounded() const {
  const auto [m, n, k] = case_.sizes;
  const auto narrow = [](Number number) { return static_cast<float>(number.real()); };
  std::vector<float> a(op_a_.size());
  std::ranges::transform(op_a_, a.begin(), narrow);
  Values expected;
  for (int64_t column = 0; column < n * case_.batch; ++column) {
    std::vector<float> sums(m);
    for (int64_t step = 0; step < k && alpha_.value() != Number(); ++step) {
      const float factor = narrow(op_b_[column * k + step]), *const from = &a[(column / n * k + step) * m];
      for (int64_t row = 0; row < m; ++row) sums[row] += from[row] * factor;
    }
    for (const Real sum : sums) {
      const Number kept = beta_.value() == Number() ? 0 : beta_.value() * old_c_[expected.size()];
      expected.push_back(rounded(output(), alpha_.value() * sum + kept));
    }
  }
  return c_.holds_exactly(expected);
}

}  // namespace kiln::test
