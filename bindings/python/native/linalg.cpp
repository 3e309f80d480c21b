// The steps of kilnblas.linalg, which has checked their shapes and made their working copies.
//
// Every array is a stack of matrices: pivots and tau are columns, and `info` is 1 x 1. An output that gets one number
// for each entry has no gaps.
#include <kiln/blas/batch.hpp>
#include <kiln/lapack.hpp>

#include "api/cpp/matrix_call.hpp"
#include "module.hpp"
#include "routines/tile_map.hpp"

namespace kiln::python {
namespace {

// Chooses among the overloads of a routine of <kiln/lapack.hpp>.
template <class... Parameters>
constexpr auto with_layout(Event (*routine)(const Queue&, Layout, Parameters...)) {
  return routine;
}

// Runs a `_batch` routine on the stack of `leader`. The size of the batch follows the arguments.
void run(ArrayCall& call, const Matrix& leader, const auto& routine, const auto&... arguments) {
  Stack(call, leader.entries()).run_batch_form(routine, arguments..., BatchSize());
}

// Matrices, for a routine that takes them as something else.
SpacedEntries as_vectors(const Matrix& a, int64_t increment) { return {{a.view, 2}, increment}; }
Entries as_columns(const Matrix& a) { return {a.view, 2}; }
AdjacentEntries as_numbers(const Matrix& a) { return {{a.view, 2}}; }

Matrix read(ArrayCall& call, const char* name, Given array, Types types = precisions) {
  return matrix(call, call.input(name, array, types, Form::matrices));
}
Matrix written(ArrayCall& call, const char* name, Given array, Types types = precisions) {
  return matrix(call, call.output(name, array, types, Form::matrices, Access::write));
}
Operand& updated(ArrayCall& call, const char* name, Given array) {
  return call.output(name, array, precisions, Form::matrices);
}
AdjacentEntries info_of(ArrayCall& call, Given info) { return as_numbers(written(call, "info", info, Type::int32)); }

int64_t rows_of(const Matrix& a) { return a.view.rows().size; }
int64_t columns_of(const Matrix& a) { return a.view.columns().size; }

// `spans` has the bytes of each PyOpenCL array, by its name.
nb::object choose_queue(ArrayCall& call, Given spans) {
  for (const auto& [name, span] : nb::cast<nb::dict>(spans))
    call.require_context(call.input(nb::cast<const char*>(name), span, Type::int8, Form::vector));
  return call.python_queue();
}

bool is_blas_matrix(const View& view) {
  return precisions.contain(view.type) && view.rank() >= 2 && view.rows().size > 1 && view.columns().size > 1 &&
         view.leading_dimension(view.layout()).has_value();
}

// A copy by lines would take a launch for each line or each entry of a stack that changes its layout.
void copy_matrices(ArrayCall& call, const Matrix& a, const Matrix& b) {
  const Op op = a.layout == b.layout ? Op::none : Op::transpose;
  const auto [m, n] = sizes_after(op, b.view);
  run(call, b, blas::omatcopy_batch, b.layout, op, m, n, 1, a.entries(), b.entries());
}

// Without a target, it makes one in C order, in the memory of `like`.
nb::object assign(ArrayCall& call, Given given_target, Given given_source, Given like) {
  constexpr Types types = precisions | Type::int32 | Type::int8;
  if (!like.is_none()) call.input("like", like, types, Form::vector);
  Operand& source = call.input("an input", given_source, types, Form::vector_or_matrices);
  Operand& target = call.result("the result", given_target, {source.type, source.shape()});
  if (is_blas_matrix(source) && is_blas_matrix(target)) {
    copy_matrices(call, matrix(call, source), matrix(call, target));
  } else if (target.elements() > 0) {
    call.copy(call.place(source), call.place(target));
  }
  return call.finish(target);
}

// This is omatcopy with an alpha of 0, but the C++ API has none for a triangle.
Event clear_above(const Queue& queue, Layout layout, int64_t m, int64_t n, const Address& a, int64_t lda,
                  int64_t stridea, int64_t batch_size, const Dependencies& dependencies) {
  constexpr api::Names names = api::names_of("omatcopy_batch");
  api::MatrixCall call(names, a.type, queue, layout, dependencies, batch_size);
  const api::MatrixView whole = call.full("A", a, api::Access::write, m, n, lda, stridea);
  const api::MatrixView above = whole.triangle(Uplo::upper).without_diagonal();
  routines::scaled_copy(call, {0}, above, above);
  return call.finish();
}

void keep_lower(ArrayCall& call, Given given_a) {
  const Matrix a = matrix(call, updated(call, "a", given_a));
  run(call, a, clear_above, a.layout, rows_of(a), columns_of(a), a.entries());
}

// The sum of a * factor for each matrix, whose elements have no gaps.
void weighted_sums(ArrayCall& call, Given sums, Given given_a, Given given_factor) {
  const Matrix a = read(call, "a", given_a), factor = read(call, "factor", given_factor);
  run(call, a, blas::dotu_batch, rows_of(a) * columns_of(a), as_vectors(a, 1), as_vectors(factor, 0),
      as_numbers(written(call, "sums", sums)));
}

// Each matrix is one column.
void norms(ArrayCall& call, Given given_norms, Given given_x) {
  const Matrix x = read(call, "x", given_x);
  run(call, x, blas::nrm2_batch, rows_of(x), as_vectors(x, x.view.step(x.view.rows())),
      as_numbers(written(call, "norms", given_norms)));
}

void solve_upper(ArrayCall& call, Given given_b, Given given_a, Given trans) {
  const Matrix a = read(call, "a", given_a), b = matrix(call, updated(call, "b", given_b), a.layout);
  const Op op = op_of(call, "trans", trans, a.view.type);
  run(call, b, blas::trsm_batch, a.layout, Side::left, Uplo::upper, op, Diag::non_unit, rows_of(b), columns_of(b), 1,
      a.entries(), b.entries());
}

void potrf(ArrayCall& call, Given given_a, Given info) {
  const Matrix a = matrix(call, updated(call, "a", given_a));
  run(call, a, with_layout(lapack::potrf_batch), a.layout, Uplo::lower, rows_of(a), a.entries(), info_of(call, info));
}

void potrs(ArrayCall& call, Given given_b, Given given_c, Given lower) {
  const Uplo uplo = uplo_of(call, lower);
  Operand& solution = updated(call, "b", given_b);
  const Matrix c = read(call, "c", given_c), b = matrix(call, solution, c.layout);
  run(call, b, with_layout(lapack::potrs_batch), c.layout, uplo, rows_of(b), columns_of(b), c.entries(), b.entries());
}

void getrf(ArrayCall& call, Given given_a, Given piv, Given info) {
  const Matrix a = matrix(call, updated(call, "a", given_a)), pivots = written(call, "piv", piv, Type::int32);
  run(call, a, with_layout(lapack::getrf_batch), a.layout, rows_of(a), columns_of(a), a.entries(), as_columns(pivots),
      info_of(call, info));
}

void getrs(ArrayCall& call, Given given_b, Given given_lu, Given piv, Given trans) {
  Operand& solution = updated(call, "b", given_b);
  const Op op = op_of(call, "trans", trans, solution.type);
  const Matrix lu = read(call, "lu", given_lu), b = matrix(call, solution, lu.layout);
  run(call, b, with_layout(lapack::getrs_batch), lu.layout, op, rows_of(b), columns_of(b), lu.entries(),
      as_columns(read(call, "piv", piv, Type::int32)), b.entries());
}

void getri(ArrayCall& call, Given given_a, Given piv, Given info) {
  const Matrix a = matrix(call, updated(call, "a", given_a)), pivots = read(call, "piv", piv, Type::int32);
  run(call, a, with_layout(lapack::getri_batch), a.layout, rows_of(a), a.entries(), as_columns(pivots),
      info_of(call, info));
}

void geqrf(ArrayCall& call, Given given_a, Given given_tau) {
  const Matrix a = matrix(call, updated(call, "a", given_a)), tau = written(call, "tau", given_tau);
  run(call, a, with_layout(lapack::geqrf_batch), a.layout, rows_of(a), columns_of(a), a.entries(), as_columns(tau));
}

void orgqr(ArrayCall& call, Given given_a, Given given_tau) {
  const Matrix a = matrix(call, updated(call, "a", given_a)), tau = read(call, "tau", given_tau);
  const auto routine = reals.contain(a.view.type) ? with_layout(lapack::orgqr_batch) : with_layout(lapack::ungqr_batch);
  run(call, a, routine, a.layout, rows_of(a), columns_of(a), rows_of(tau), a.entries(), as_columns(tau));
}

void gels(ArrayCall& call, Given given_a, Given given_b, Given info) {
  const Matrix a = matrix(call, updated(call, "a", given_a)), b = matrix(call, updated(call, "b", given_b), a.layout);
  run(call, a, with_layout(lapack::gels_batch), a.layout, Op::none, rows_of(a), columns_of(a), columns_of(b),
      a.entries(), b.entries(), info_of(call, info));
}

// As `define`, but the first argument names the function that takes the step, for the sake of its errors.
template <class Result, class... Arguments>
void define_step(nb::module_& module, const char* name, Result (*step)(ArrayCall&, Arguments...)) {
  module.def(name, [step](const char* function, const nb::args& given) {
    ArrayCall call(function, given[0], given[1]);
    if constexpr (std::is_void_v<Result>) {
      apply_to(step, call, given);
      call.finish();
    } else {
      return apply_to(step, call, given);
    }
  });
}

}  // namespace

void define_linalg(nb::module_& module) {
  define_step(module, "choose_queue", choose_queue);
  define_step(module, "assign", assign);
  define_step(module, "keep_lower", keep_lower);
  define_step(module, "weighted_sums", weighted_sums);
  define_step(module, "norms", norms);
  define_step(module, "solve_upper", solve_upper);
  define_step(module, "potrf", potrf);
  define_step(module, "potrs", potrs);
  define_step(module, "getrf", getrf);
  define_step(module, "getrs", getrs);
  define_step(module, "getri", getri);
  define_step(module, "geqrf", geqrf);
  define_step(module, "orgqr", orgqr);
  define_step(module, "gels", gels);
}

}  // namespace kiln::python
