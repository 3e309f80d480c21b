// Both sides of what a routine promises, such as A = Q * R, are multiplied by a random vector, factor by factor.
// Matrices can have gigabytes, so they come to the host a few columns at a time, and the sums are in double.
#include "cli/problems/solver_judge.hpp"

#include <numeric>
#include <random>

namespace kiln::cli {
namespace {

using reference::Range;
using reference::Solver;

constexpr int64_t bytes_at_a_time = 4 << 20;
constexpr int64_t sampled_columns = 64;  // for what is not worth a pass over the whole matrix

// One member of a matrix operand, or the part of it that `form` has.
template <class Element>
class Columns {
 public:
  Columns(const Instance& instance, const Operand& operand, Moment moment)
      : form(operand.form), instance_(instance), operand_(operand), moment_(moment) {}

  [[nodiscard]] Columns first_rows(int64_t rows) const {
    Columns part = *this;
    part.form.rows = rows;
    return part;
  }
  // The one that LAPACK's QR leaves in a tall matrix, or its LQ in a wide one.
  [[nodiscard]] Columns triangle() const {
    Columns part = *this;
    (form.rows >= form.columns ? part.form.below : part.form.above) = 0;
    part.form.rows = part.form.columns = std::min(form.rows, form.columns);
    return part;
  }
  [[nodiscard]] bool is_lower() const { return form.above == 0; }

  // It lasts until another is asked for.
  const Element* operator[](int64_t column) const {
    const int64_t width = std::max<int64_t>(bytes_at_a_time / (form.ld * int64_t{sizeof(Element)}), 1);
    if (const int64_t first = column - column % width; first != first_) {
      held_.resize((std::min(width, form.columns - first) - 1) * form.ld + form.rows);
      instance_.read(operand_, moment_, first * form.ld, std::as_writable_bytes(std::span(held_)));
      first_ = first;
    }
    return &held_[(column - first_) * form.ld];
  }

  Form form;

 private:
  const Instance& instance_;
  const Operand& operand_;
  Moment moment_;
  mutable std::vector<Element> held_;
  mutable int64_t first_ = -1;
};

double conjugate(double value) { return value; }
std::complex<double> conjugate(std::complex<double> value) { return std::conj(value); }

template <class Element, class Wide>
class Judge {
 public:
  Judge(const PeerArguments& arguments, const Instance& instance)
      : options_(arguments.options),
        operands_(arguments.operands),
        instance_(instance),
        given_(before("A")),
        result_(after("A")) {}

  std::optional<std::string> fault_of(Solver solver) {
    check_indices();
    if (!fault_) check(solver);
    return fault_;
  }

 private:
  using Matrix = Columns<Element>;
  using Vector = std::vector<Wide>;

  void check(Solver solver) {
    const auto by_cholesky = [&](const Vector& x) { return cholesky_times(given_, x); };
    const auto by_lu = [&](const Vector& x) { return lu_times(options_.transa, given_, x); };
    const auto by_a = [&](const Vector& x) {
      return given_.form.is_mirrored() ? mirrored_times(given_, x) : times(given_, x);
    };
    switch (solver) {
      case Solver::potrf: return check_cholesky();
      case Solver::potrs: return check_solution(by_cholesky);
      case Solver::posv: check_cholesky(); return check_solution(by_a);
      case Solver::getrf:
      case Solver::getrfnp: return check_lu();
      case Solver::getrs:
      case Solver::getrsnp: return check_solution(by_lu);
      case Solver::gesv: check_lu(); return check_solution(by_a, growth());
      case Solver::getri:
      case Solver::getrinp: return check_inverse();
      case Solver::geqrf: return check_qr();
      case Solver::orgqr:
      case Solver::ungqr: return check_q();
      case Solver::ormqr:
      case Solver::unmqr: return check_product_with_q();
      case Solver::gels: return check_least_squares();
    }
  }

  // The promises.

  void check_indices() {
    if (const Operand* info = find("info")) {
      const double value = std::real(values_of(*info).front());
      if (value != 0) report("info is {}, but should be 0", value);
    }
    const Operand* ipiv = find("ipiv");
    if (ipiv == nullptr) return;
    for (const Wide value : values_of(*ipiv)) {
      const int64_t step = std::ssize(pivots_), row = pivots_.emplace_back(std::llround(std::real(value)) - 1);
      if (row < step || row >= given_.form.rows)
        report("ipiv({}) is {}, but should be from {} to {}", step, row + 1, step + 1, given_.form.rows);
    }
  }

  void check_cholesky() {
    const Vector x = probe(options_.n);
    require_near("A and its Cholesky factors", cholesky_times(result_, x), mirrored_times(given_, x), size_of(given_));
    if (!instance_.is_ours()) return;  // cuSOLVER may use the other triangle as workspace
    for (int64_t j = 0; j < std::min(options_.n, sampled_columns); ++j) {
      const auto [begin, end] = given_.is_lower() ? Range{0, j} : Range{j + 1, options_.n};
      if (!std::equal(given_[j] + begin, given_[j] + end, result_[j] + begin))
        report("column {} of the other triangle has changed", j);
    }
  }

  void check_lu() {
    const Vector x = probe(options_.n);
    require_near("A and its LU factors", lu_times(Op::none, result_, x), times(given_, x), growth() * size_of(given_));
    // A pivot is the largest by |re| + |im|, so a complex multiplier may reach the root of 2.
    const double most = std::is_floating_point_v<Element> ? 1.001 : 2.001;
    const auto is_too_large = [&](Element multiplier) { return std::norm(multiplier) > most; };
    for (int64_t j = 0; j < std::min(std::ssize(pivots_), sampled_columns); ++j) {
      if (std::any_of(result_[j] + j + 1, result_[j] + options_.m, is_too_large))
        report("the pivot of column {} is not its largest element", j);
    }
  }

  void check_solution(const auto& by_matrix, double growth = 1) {
    const Matrix solution = after("B");
    const Vector x = probe(options_.nrhs);
    require_near("op(A) * X and B", by_matrix(times(solution, x)), times(before("B"), x),
                 growth * column_norm(given_) * size_of(solution));
  }

  void check_inverse() {
    const Vector x = probe(options_.n);
    require_near("the inverse times A, and I", times(result_, lu_times(Op::none, given_, x)), x,
                 column_norm(result_) * size_of(given_));
  }

  // Column j is the last to add to row j of R * x, so one pass from the right applies both factors.
  void check_qr() {
    const Vector x = probe(options_.n), tau = values_of(*find("tau")), expected = times(given_, x);
    Vector y(options_.m);
    double squares = 0;
    for (int64_t j = options_.n - 1; j >= 0; --j) {
      add(y, x[j], result_[j], {0, std::min(j + 1, options_.m)});
      if (j >= options_.m) continue;
      squares += std::norm(y[j]);
      reflect(y, result_, j, tau[j]);
    }
    require_near("A and Q * R", y, expected, size_of(given_));
    // Any tau and vectors make some Q, but only an orthogonal one keeps lengths.
    require_near("the lengths of A * x and R * x", {std::sqrt(squares)}, {length(expected)}, size_of(given_));
  }

  void check_q() {
    const Vector x = probe(options_.n);
    Vector padded = x;
    padded.resize(options_.m);
    require_near("the result and Q", times(result_, x), q_times(Op::none, padded), length(x));
  }

  void check_product_with_q() {
    const Matrix c = before("C");
    const Vector x = probe(options_.n);
    const Op op = options_.transa;
    require_near("the result and the product", times(after("C"), x),
                 options_.side == Side::left ? q_times(op, times(c, x)) : times(c, q_times(op, x)), size_of(c));
  }

  // tau is gone, but the triangle is a Cholesky factor of the normal equations. This A is conditioned well enough.
  void check_least_squares() {
    const bool is_tall = options_.m >= options_.n, is_adjoint = options_.transa != Op::none;
    const auto by_tall = [&](const Vector& x) { return is_tall ? times(given_, x) : adjoint_times(given_, x); };
    const auto by_wide = [&](const Vector& x) { return is_tall ? adjoint_times(given_, x) : times(given_, x); };
    const Matrix triangle = result_.triangle();
    const Vector z = probe(triangle.form.rows);
    require_near("the normal equations of A and of its triangle", cholesky_times(triangle, z), by_wide(by_tall(z)),
                 column_norm(triangle) * size_of(triangle));

    const Matrix b = before("B").first_rows(is_adjoint ? options_.n : options_.m);
    const Matrix solution = after("B").first_rows(is_adjoint ? options_.m : options_.n);
    const Vector x = probe(options_.nrhs), bx = times(b, x);
    require_near("X and the solution of the normal equations", times(solution, x),
                 is_tall != is_adjoint ? cholesky_solve(triangle, by_wide(bx)) : by_tall(cholesky_solve(triangle, bx)),
                 size_of(b));
  }

  // The verdict.

  // Rounding errors add up like a random walk. LAPACK's bound, which is linear in the order, would let a large
  // factorisation in float leave out whole updates.
  void require_near(std::string_view sides, Vector found, const Vector& expected, double size) {
    const auto order = static_cast<double>(std::max(options_.m, options_.n));
    const auto epsilon = static_cast<double>(reference::limits_of(operands_.front()->type).epsilon);
    const double tolerance = (16 + 4 * std::sqrt(order)) * epsilon * size;
    std::ranges::transform(found, expected, found.begin(), std::minus());
    const double error = length(found);
    if (!(error <= tolerance) || !std::isfinite(tolerance))
      report("{} differ by {:.2g}, but should be within {:.2g}", sides, error, tolerance);
  }

  // With partial pivoting, the elements of a random matrix grow by about so much, and their errors with them.
  [[nodiscard]] double growth() const { return 1 + std::sqrt(static_cast<double>(pivots_.size())) / 2; }

  // The first fault counts.
  template <class... Values>
  void report(fmt::format_string<Values...> format, Values&&... values) {
    if (!fault_) fault_ = fmt::format(format, std::forward<Values>(values)...);
  }

  // The operands.

  [[nodiscard]] const Operand* find(std::string_view name) const {
    const auto found = std::ranges::find(operands_, name, &Operand::name);
    return found != operands_.end() ? *found : nullptr;
  }
  [[nodiscard]] Matrix before(std::string_view name) const { return {instance_, *find(name), Moment::before_call}; }
  [[nodiscard]] Matrix after(std::string_view name) const { return {instance_, *find(name), Moment::after_call}; }

  [[nodiscard]] Vector values_of(const Operand& operand) const {
    const reference::Matrix stored = instance_.read(operand);
    Vector values(operand.form.rows);
    for (int64_t row = 0; Wide & value : values) {
      if constexpr (std::is_floating_point_v<Wide>) {
        value = static_cast<Wide>(stored.at(row++).real());
      } else {
        value = Wide(stored.at(row++));
      }
    }
    return values;
  }

  // Every element is near 1 or -1, so that every column counts.
  static Vector probe(int64_t size) {
    std::mt19937_64 random(size);
    std::uniform_real_distribution<double> near_one(0.5, 1.5);
    Vector x(size);
    for (Wide& element : x) element = random() % 2 == 0 ? near_one(random) : -near_one(random);
    return x;
  }

  // Lengths.

  static double length(const Vector& x) { return std::sqrt(std::real(dot(x.data(), x, {0, std::ssize(x)}))); }

  // Of a typical column.
  static double column_norm(const Matrix& a) {
    const int64_t count = std::min(a.form.columns, sampled_columns);
    double squares = 0;
    for (int64_t j = 0; j < count; ++j) {
      const auto [begin, end] = a.form.stored_in_column(j);
      for (const Element element : std::span(a[j] + begin, a[j] + end)) squares += std::norm(Wide(element));
    }
    return std::sqrt(squares / static_cast<double>(count));
  }
  // The length that its product with a probe has if nothing happens to cancel.
  static double size_of(const Matrix& a) { return column_norm(a) * std::sqrt(static_cast<double>(a.form.columns)); }

  // Products with a vector.

  static void add(Vector& y, Wide factor, const Element* column, Range rows) {
    for (int64_t i = rows.begin; i < rows.end; ++i) y[i] += factor * Wide(column[i]);
  }
  static Wide dot(const auto* column, const Vector& x, Range rows) {
    return std::transform_reduce(column + rows.begin, column + rows.end, x.begin() + rows.begin, Wide(), std::plus(),
                                 [](Wide left, Wide right) { return conjugate(left) * right; });
  }
  static Range off_diagonal(const Matrix& triangle, int64_t j) {
    return triangle.is_lower() ? Range{j + 1, triangle.form.rows} : Range{0, j};
  }

  static Vector times(const Matrix& a, const Vector& x) {
    Vector y(a.form.rows);
    for (int64_t j = 0; j < a.form.columns; ++j) add(y, x[j], a[j], a.form.stored_in_column(j));
    return y;
  }

  static Vector adjoint_times(const Matrix& a, const Vector& x) {
    Vector y(a.form.columns);
    for (int64_t j = 0; j < a.form.columns; ++j) y[j] = dot(a[j], x, a.form.stored_in_column(j));
    return y;
  }

  static Vector mirrored_times(const Matrix& triangle, const Vector& x) {
    Vector y(x.size());
    for (int64_t j = 0; j < triangle.form.columns; ++j) {
      add(y, x[j], triangle[j], triangle.form.stored_in_column(j));
      y[j] += dot(triangle[j], x, off_diagonal(triangle, j));
    }
    return y;
  }

  static Vector cholesky_times(const Matrix& factor, const Vector& x) {
    return factor.is_lower() ? times(factor, adjoint_times(factor, x)) : adjoint_times(factor, times(factor, x));
  }

  // Either triangle is passed from the left, and then from the right.
  static Vector cholesky_solve(const Matrix& factor, Vector x) {
    const auto substitute = [&](int64_t j, bool is_adjoint) {
      const Wide diagonal(factor[j][j]);
      x[j] = is_adjoint ? (x[j] - dot(factor[j], x, off_diagonal(factor, j))) / conjugate(diagonal) : x[j] / diagonal;
      if (!is_adjoint) add(x, -x[j], factor[j], off_diagonal(factor, j));
    };
    for (int64_t j = 0; j < factor.form.columns; ++j) substitute(j, !factor.is_lower());
    for (int64_t j = factor.form.columns - 1; j >= 0; --j) substitute(j, factor.is_lower());
    return x;
  }

  // op(P * L * U) * x, in one pass as in check_qr.
  [[nodiscard]] Vector lu_times(Op op, const Matrix& factors, Vector x) const {
    const int64_t m = factors.form.rows, n = factors.form.columns;
    Vector y(m);
    if (op == Op::none) {
      for (int64_t j = n - 1; j >= 0; --j) {
        add(y, x[j], factors[j], {0, std::min(j + 1, m)});
        if (j < m) add(y, y[j], factors[j], {j + 1, m});
      }
      for (int64_t j = std::ssize(pivots_) - 1; j >= 0; --j) std::swap(y[j], y[pivots_[j]]);
      return y;
    }
    const auto mirror = [&](Wide value) { return op == Op::transpose ? conjugate(value) : value; };
    std::ranges::transform(x, x.begin(), mirror);
    for (int64_t j = 0; j < std::ssize(pivots_); ++j) std::swap(x[j], x[pivots_[j]]);
    for (int64_t j = 0; j < n; ++j) {
      x[j] += dot(factors[j], x, {j + 1, m});
      y[j] = mirror(dot(factors[j], x, {0, j + 1}));
    }
    return y;
  }

  static void reflect(Vector& x, const Matrix& vectors, int64_t j, Wide tau) {
    const Range below{j + 1, vectors.form.rows};
    const Wide factor = -tau * (x[j] + dot(vectors[j], x, below));
    x[j] += factor;
    add(x, factor, vectors[j], below);
  }

  [[nodiscard]] Vector q_times(Op op, Vector x) const {
    const Vector tau = values_of(*find("tau"));
    for (int64_t turn = 0; turn < options_.k; ++turn) {
      const int64_t j = op == Op::none ? options_.k - 1 - turn : turn;
      reflect(x, given_, j, op == Op::none ? tau[j] : conjugate(tau[j]));
    }
    return x;
  }

  const reference::Options& options_;
  const std::vector<Operand*>& operands_;
  const Instance& instance_;
  Matrix given_;  // A, before the call and after it
  Matrix result_;
  std::vector<int64_t> pivots_;  // counted from 0
  std::optional<std::string> fault_;
};

}  // namespace

std::optional<std::string> judge_solver(Solver solver, const PeerArguments& arguments, const Instance& instance) {
  using Complex = std::complex<double>;
  switch (arguments.operands.front()->type) {
    case Type::float32: return Judge<float, double>(arguments, instance).fault_of(solver);
    case Type::float64: return Judge<double, double>(arguments, instance).fault_of(solver);
    case Type::complex_float32: return Judge<std::complex<float>, Complex>(arguments, instance).fault_of(solver);
    default: return Judge<Complex, Complex>(arguments, instance).fault_of(solver);
  }
}

}  // namespace kiln::cli
