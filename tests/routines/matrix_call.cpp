#include "routines/matrix_call.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>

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
      forms_(which.forms()),
      alpha(device, scalar_type(has_alpha), which.alpha, which.device_scalars, which.svm),
      beta(device, scalar_type(has_beta), which.beta, which.device_scalars, which.svm),
      a(device, type, forms_[0], placement(0)),
      b(device, type, forms_[1], placement(1)),
      c(device, type, forms_[which.routine == Routine::imatcopy ? 0 : 2], placement(2), forms_[2].extent()) {
  fill();
}

Type MatrixCall::scalar_type(Option scalar) const {
  const bool keeps_hermitian = forms_[2].structure == Structure::hermitian;
  const bool is_real = scalar == has_beta || traits_of(which.routine).definition == Definition::rank_k;
  return keeps_hermitian && is_real ? real_type(type_) : type_;
}

Placement MatrixCall::placement(std::size_t operand) const { return {which.spacing.at(operand).offset, which.svm}; }

void MatrixCall::fill() {
  Random random(which.dimensions.m + 100 * which.dimensions.n + 10'000 * which.dimensions.k);
  const bool with_alpha = alpha.value() != Number(), with_beta = beta.value() != Number();
  const auto fill_if = [&](bool is_used, StoredMatrix& matrix) {
    if (is_used) matrix.fill(Supply(random, type_));
  };
  switch (traits_of(which.routine).definition) {
    case Definition::solve:
      if (with_alpha) fill_for_solve(random);
      break;
    case Definition::multiply: fill_if(with_alpha, a); [[fallthrough]];
    case Definition::rearrange: fill_if(with_alpha, c); break;
    case Definition::sum:
      fill_if(with_alpha, which.overwrites == Overwrites::a ? c : a);
      fill_if(with_beta, which.overwrites == Overwrites::b ? c : b);
      break;
    default:
      fill_if(with_alpha, a);
      fill_if(with_alpha, b);
      fill_if(with_beta, c);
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
  c.fill(supply);
  if (!which.ill_conditioned) return;

  const HostMatrix solution = c.initial();
  const std::vector product{sided(1, solution)};
  c.fill([&](int64_t row, int64_t column) { return evaluate(product, row, column).in(type_).value; });
}

MatrixCall& MatrixCall::run() {
  using namespace blas;
  const Queue q = device_.queue;
  const auto [m, n, k, ku] = which.dimensions;
  const Layout layout = which.layout;
  const Side side = which.side;
  const Uplo uplo = which.uplo;
  const Op op = which.transa, opb = which.transb;
  const Diag diag = which.diag;
  const StoredMatrix& first = which.overwrites == Overwrites::a ? c : a;
  const StoredMatrix& second = which.overwrites == Overwrites::b ? c : b;
  const Array &A = first.array(), &B = second.array(), &C = c.array();
  const int64_t lda = first.ld(), ldb = second.ld(), ldc = forms_[2].ld;  // or increments
  const bool real = !is_complex(type_);

  switch (which.routine) {
    using R = Routine;
    case R::gemv: gemv(q, layout, op, m, n, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::gbmv: gbmv(q, layout, op, m, n, k, ku, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::symv: (real ? symv : hemv)(q, layout, uplo, n, alpha, A, lda, B, ldb, beta, C, ldc, {}); break;
    case R::sbmv: (real ? sbmv : hbmv)(q, layout, uplo, n, k, alpha, A, lda, B, ldb, beta, C, ldc, {}); break;
    case R::spmv: (real ? spmv : hpmv)(q, layout, uplo, n, alpha, A, B, ldb, beta, C, ldc, {}); break;
    case R::trmv: trmv(q, layout, uplo, op, diag, n, A, lda, C, ldc); break;
    case R::tbmv: tbmv(q, layout, uplo, op, diag, n, k, A, lda, C, ldc); break;
    case R::tpmv: tpmv(q, layout, uplo, op, diag, n, A, C, ldc); break;
    case R::trsv: trsv(q, layout, uplo, op, diag, n, A, lda, C, ldc); break;
    case R::tbsv: tbsv(q, layout, uplo, op, diag, n, k, A, lda, C, ldc); break;
    case R::tpsv: tpsv(q, layout, uplo, op, diag, n, A, C, ldc); break;
    case R::ger: (real ? ger : geru)(q, layout, m, n, alpha, A, lda, B, ldb, C, ldc, {}); break;
    case R::gerc: gerc(q, layout, m, n, alpha, A, lda, B, ldb, C, ldc); break;
    case R::syr: (real ? syr : her)(q, layout, uplo, n, alpha, A, lda, C, ldc, {}); break;
    case R::spr: (real ? spr : hpr)(q, layout, uplo, n, alpha, A, lda, C, {}); break;
    case R::syr2: (real ? syr2 : her2)(q, layout, uplo, n, alpha, A, lda, B, ldb, C, ldc, {}); break;
    case R::spr2: (real ? spr2 : hpr2)(q, layout, uplo, n, alpha, A, lda, B, ldb, C, {}); break;
    case R::gemmt: gemmt(q, layout, uplo, op, opb, n, k, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::symm: symm(q, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::hemm: hemm(q, layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::syrk: syrk(q, layout, uplo, op, n, k, alpha, A, lda, beta, C, ldc); break;
    case R::herk: herk(q, layout, uplo, op, n, k, alpha, A, lda, beta, C, ldc); break;
    case R::syr2k: syr2k(q, layout, uplo, op, n, k, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::her2k: her2k(q, layout, uplo, op, n, k, alpha, A, lda, B, ldb, beta, C, ldc); break;
    case R::trmm: trmm(q, layout, side, uplo, op, diag, m, n, alpha, A, lda, C, ldc); break;
    case R::trsm: trsm(q, layout, side, uplo, op, diag, m, n, alpha, A, lda, C, ldc); break;
    case R::omatcopy: omatcopy(q, layout, op, m, n, alpha, A, lda, C, ldc); break;
    case R::imatcopy: imatcopy(q, layout, op, m, n, alpha, C, lda, ldc); break;
    case R::omatadd: omatadd(q, layout, op, opb, m, n, alpha, A, lda, beta, B, ldb, C, ldc); break;
  }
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

Term MatrixCall::sided(Number scale, const HostMatrix& other) const {
  const Factor op_a{&a.initial(), which.transa}, op_other{&other, which.transb};
  return which.side == Side::left ? Term{scale, op_a, op_other} : Term{scale, op_other, op_a};
}

std::vector<Term> MatrixCall::terms() const {
  const Factor old_c{&c.initial()};
  const Factor op_a = which.overwrites == Overwrites::a ? old_c : Factor{&a.initial(), which.transa};
  const Factor op_b = which.overwrites == Overwrites::b ? old_c : Factor{&b.initial(), which.transb};
  const Number scale = alpha.value();
  const Term kept{beta.value(), old_c};

  const bool hermitian = forms_[2].structure == Structure::hermitian;
  const auto mirrored = [&](Factor factor) {
    return Factor{factor.matrix, factor.op != Op::none ? Op::none
                                 : hermitian           ? Op::conjugate_transpose
                                                       : Op::transpose};
  };
  switch (traits_of(which.routine).definition) {
    case Definition::product: return {sided(scale, b.initial()), kept};
    case Definition::multiply: return {sided(scale, c.initial())};
    case Definition::rank_k: return {{scale, op_a, mirrored(op_a)}, kept};
    case Definition::rank_2k:
      return {{scale, op_a, mirrored(op_b)}, {hermitian ? std::conj(scale) : scale, op_b, mirrored(op_a)}, kept};
    case Definition::sum: return {{scale, op_a}, {beta.value(), op_b}};
    case Definition::rearrange: return {{scale, {&c.initial(), which.transa}}};
    case Definition::solve: break;  // with an alpha of 0, the solution is 0
  }
  return {};
}

bool MatrixCall::has_nothing_to_do() const {
  const bool without_product = alpha.value() == Number() || forms_[0].extent() == 0;
  if (which.routine == Routine::gemv || which.routine == Routine::gbmv) return forms_[0].extent() == 0;
  return forms_[2].structure == Structure::hermitian && without_product && beta.value() == Number(1);
}

Verdict MatrixCall::check_output() const {
  if (has_nothing_to_do()) {
    // The host cannot tell that scalars on the device leave nothing to do.
    Verdict untouched = c.array().is_unchanged();
    if (untouched || !which.device_scalars || forms_[2].structure != Structure::hermitian) return untouched;
  }
  HostMatrix output = result();
  const bool solves = traits_of(which.routine).definition == Definition::solve && alpha.value() != Number();
  Verdict verdict = solves ? equals(alpha.value(), c.initial(), {sided(1, output)}) : equals(1, output, terms());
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
