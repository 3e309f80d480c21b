// Makes a problem of any routine of LAPACK, from its signature. Factors that a routine only uses are made up, and not
// computed: any triangles, pivots and reflectors stand for some matrix.
#include <random>

#include "cli/libraries/peers.hpp"
#include "cli/problems/solver_judge.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

using reference::OperandParameter;
using reference::Options;
using reference::Solver;
using reference::SolverSignature;
using Kind = OperandParameter::Kind;

Options options_of(Problem& problem, const SolverSignature& signature) {
  const Case& written = problem.written();
  auto size = written.sizes.begin();
  Options options;
  options.m = signature.takes("m") ? *size++ : *size;
  options.n = *size++;
  if (signature.takes("k")) options.k = *size;
  if (signature.takes("nrhs")) options.nrhs = *size;
  if (signature.takes("transa")) options.transa = written.transposes.at(0);
  if (signature.takes("side")) options.side = problem.take("side").side.value_or(Side::left);
  if (signature.takes("uplo")) options.uplo = problem.take("uplo").uplo.value_or(Uplo::lower);

  // Those that take both apply a Q, which has no plain transpose.
  if (signature.takes("m") && options.transa == Op::transpose && generator::is_complex(problem.type()))
    throw UsageError("{} takes N or C", problem.routine());
  if (signature.takes("side")) {
    const bool is_left = options.side == Side::left;
    if (options.k > (is_left ? options.m : options.n))
      throw UsageError("{} needs k <= {} for side={}", problem.routine(), is_left ? 'm' : 'n',
                       is_left ? "left" : "right");
  } else if (signature.takes("k") && (options.k > options.n || options.n > options.m)) {
    throw UsageError("{} needs m >= n >= k", problem.routine());
  }
  return options;
}

// Only pivoting and reflections cope with any matrix. Made-up factors need a heavy diagonal to be well conditioned.
void condition(Solver solver, Operand& a) {
  a.is_factor = solver != Solver::getrf && solver != Solver::gesv && solver != Solver::geqrf;
  a.is_definite = a.form.is_mirrored() || solver == Solver::getrfnp || solver == Solver::gels;
}

void plant_pivots(Operand& pivots) {
  std::mt19937_64 random(pivots.member);
  const int64_t n = pivots.form.rows;
  for (int64_t row = 0; row < n; ++row) pivots.plant(row, Real(row + 1 + random() % (n - row)));
}

// Pivots, tau and `info` take no offset and no pad, as cuBLAS's batches have none for them.
std::vector<Operand*> add_operands(Problem& problem, const SolverSignature& signature, const Options& options) {
  const std::vector<Form> forms = signature.forms(options);
  std::vector<Operand*> operands;
  for (const OperandParameter& parameter : signature.operands) {
    const Form& form = forms.at(operands.size());
    const bool holds_indices = parameter.holds == OperandParameter::Holds::index;
    const Type type = holds_indices ? Type::int32 : problem.type();
    Operand& operand = parameter.kind == Kind::matrix ? problem.add_matrix(parameter.name, type, form)
                                                      : problem.add(parameter.name, type, form);
    operand.is_result = parameter.kind == Kind::result;
    operand.is_only_read = !parameter.is_written;
    if (holds_indices && operand.is_only_read) plant_pivots(operand);
    operands.push_back(&operand);
  }
  condition(signature.solver, *operands.front());
  return operands;
}

// The leading terms, for real matrices.
double flops_of(Solver solver, const Options& options) {
  const auto m = static_cast<double>(options.m), n = static_cast<double>(options.n);
  const auto k = static_cast<double>(options.k), nrhs = static_cast<double>(options.nrhs);
  const double least = std::min(m, n), most = std::max(m, n);
  const double lu = least * least * (most - least / 3), substitution = 2 * n * n * nrhs;
  switch (solver) {
    case Solver::potrf:
    case Solver::posv: return lu / 2 + substitution;
    case Solver::getrf:
    case Solver::getrfnp:
    case Solver::gesv: return lu + substitution;
    case Solver::potrs:
    case Solver::getrs:
    case Solver::getrsnp: return substitution;
    case Solver::getri:
    case Solver::getrinp:
    case Solver::geqrf:
    case Solver::gels: return 2 * lu + least * (4 * most - least) * nrhs;
    case Solver::orgqr:
    case Solver::ungqr: return k * (4 * m * n - 2 * (m + n) * k + 4 * k * k / 3);
    case Solver::ormqr:
    case Solver::unmqr: break;
  }
  return k * (4 * m * n - 2 * k * (options.side == Side::left ? n : m));
}

}  // namespace

Work define_solver(Problem& problem) {
  const SolverSignature& signature = *problem.written().routine->solver;
  const Options options = options_of(problem, signature);
  const PeerArguments arguments{options, {}, add_operands(problem, signature, options)};
  problem.take("batch");
  problem.take("operands");

  Work work;
  work.bind = [arguments, &signature](Binding& binding) {
    if (binding.dialect == Dialect::kiln)
      return call_kilnblas(binding, signature, {arguments.options}, arguments.operands);
    return binding.own_call != nullptr ? binding.own_call(binding, arguments)
                                       : call_lapack(binding, signature.solver, arguments);
  };
  work.judge = std::bind_front(judge_solver, signature.solver, arguments);
  work.peer_routine = problem.routine();
  work.flops = std::round(flops_of(signature.solver, options)) * (generator::is_complex(problem.type()) ? 4 : 1);
  for (const Operand* operand : arguments.operands) {
    const int passes = !operand->is_only_read && operand->form.by_columns() ? 2 : 1;
    work.bytes += passes * static_cast<double>(operand->form.stored_elements()) * generator::size_of(operand->type);
  }
  return work;
}

}  // namespace kiln::cli
