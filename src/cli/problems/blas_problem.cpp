// Makes a problem of any BLAS routine, from its signature and its definition. The inputs are such that values stay
// normal however often a call is repeated: what multiplies an operand in place has modulus 1.
#include "cli/libraries/peers.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

using reference::Arguments;
using reference::Equation;
using reference::OperandParameter;
using reference::Options;
using reference::Signature;
using Holds = OperandParameter::Holds;
using Kind = OperandParameter::Kind;
using Which = reference::Routine;

Options options_of(Problem& problem, const Signature& signature) {
  const Case& written = problem.written();
  const std::vector<int64_t>& sizes = written.sizes;
  Options options;
  if (!sizes.empty()) options.m = options.n = sizes[0];
  if (sizes.size() > 1) options.n = sizes[1];
  if (sizes.size() > 2) options.k = sizes[2];
  if (signature.takes("transa")) options.transa = written.transposes.at(0);
  if (signature.takes("transb")) options.transb = written.transposes.at(1);
  if (signature.takes("side")) options.side = problem.take("side").side.value_or(Side::left);
  if (signature.takes("uplo")) options.uplo = problem.take("uplo").uplo.value_or(Uplo::lower);
  if (signature.takes("diag")) options.diag = problem.take("diag").diag.value_or(Diag::non_unit);

  const bool is_left = options.side == Side::left;
  if (signature.takes("side") && sizes.size() > 2 && options.k != (is_left ? options.m : options.n)) {
    throw UsageError("{} is written with the sizes {} for side={}", problem.routine(), is_left ? "mxnxm" : "mxnxn",
                     is_left ? "left" : "right");
  }
  const bool has_two_widths = signature.takes("kl");
  if (has_two_widths || signature.takes("band")) {
    const std::vector<int64_t>& widths = problem.take("band").band;
    if (widths.empty() || widths.size() > (has_two_widths ? 2 : 1)) {
      throw UsageError("{} needs band=WIDTH{}", problem.routine(), has_two_widths ? " or band=BELOW,ABOVE" : "");
    }
    options.band = options.kl = widths.front();
    options.ku = widths.back();
  }
  return options;
}

Type type_of(const Problem& problem, const OperandParameter& parameter) {
  const Routine& routine = *problem.written().routine;
  switch (parameter.holds) {
    case Holds::sum: return problem.type();
    case Holds::real: return generator::real_type(problem.type());
    case Holds::float64: return Type::float64;
    case Holds::index: return Type::int32;
    case Holds::element: break;
  }
  return parameter.is_written ? routine.output : routine.element;
}

std::vector<Operand*> add_operands(Problem& problem, const Signature& signature, const Options& options) {
  const std::vector<Form> forms = signature.forms(options);
  const bool has_overlay = std::ranges::any_of(signature.operands, &OperandParameter::overlays_previous);
  std::vector<Operand*> operands;
  for (const OperandParameter& parameter : signature.operands) {
    const std::string_view name = parameter.name;
    const Form& form = forms.at(operands.size());
    const Type type = type_of(problem, parameter);
    const bool takes_pad = form.packing != Packing::packed && !has_overlay;
    Operand& operand = parameter.overlays_previous      ? problem.add_overlay(name, *operands.back(), form)
                       : parameter.kind == Kind::vector ? problem.add_vector(name, type, form.rows)
                       : parameter.kind != Kind::matrix ? problem.add(name, type, form)
                       : takes_pad                      ? problem.add_matrix(name, type, form)
                                                        : problem.add_with_offset(name, type, form);
    operand.is_result = parameter.kind == Kind::result;
    operand.is_only_read = !parameter.is_written && parameter.kind != Kind::numbers;
    operand.is_factor = !parameter.is_written && form.structure == Structure::triangular;
    operands.push_back(&operand);
  }
  return operands;
}

// The transposed factor of a symmetric or Hermitian result must be mirrored as that is.
void require_fitting_transpose(const Problem& problem, const Options& options, const Form& output) {
  const Op fitting = reference::mirroring(output.structure);
  if (!output.is_mirrored() || !generator::is_complex(problem.type())) return;
  if (options.transa == Op::none || options.transa == fitting) return;
  throw UsageError("{} takes N or {}", problem.routine(), fitting == Op::transpose ? 'T' : 'C');
}

Number choose_beta(Problem& problem, const Signature& signature) {
  const bool only_adds = signature.routine == Which::axpby || signature.routine == Which::omatadd;
  const double beta = problem.take("beta").beta.value_or(only_adds ? 0.5 : 0);
  if (generator::is_integer(problem.type()) && beta != std::trunc(beta)) {
    throw UsageError("{} takes a beta of -1, 0 or 1", problem.routine());
  }
  return beta;
}

Number choose_scalar(Problem& problem, const Signature& signature, std::string_view name, Type type) {
  const bool is_complex = generator::is_complex(type);
  if (name == "beta") return choose_beta(problem, signature);
  if (name == "c") return 0.6;
  if (name == "s") return is_complex ? Number(0.48, 0.64) : 0.8;
  if (generator::is_integer(type)) return 1;  // for which cuBLAS keeps its fastest kernels
  const bool scales_in_place = problem.operands().size() == 1 || problem.operands().front().is_factor;
  if (scales_in_place) return is_complex ? Number(0.6, 0.8) : -1;
  return {0.75, -0.5};
}

// The winner of a search is planted, or it would always lie in the first period of the data.
void plant_special_inputs(Which routine, const std::vector<Operand*>& operands) {
  Operand& first = *operands.front();
  const auto plant_winner = [&](Real value) {
    first.plant((first.form.rows * 6 / 7 + first.member) % first.form.rows, value);
  };
  const auto plant_each = [&](std::initializer_list<std::initializer_list<Number>> lists) {
    for (auto operand = operands.end() - std::ssize(lists); const auto& values : lists) (*operand++)->plant_all(values);
  };
  const double sine = first.member % 2 == 0 ? 0.8 : -0.8;
  switch (routine) {
    case Which::iamax:
    case Which::imin: return plant_winner(-3);
    case Which::imax: return plant_winner(3);
    case Which::iamin: return plant_winner(0);
    case Which::rotg: return plant_each({{3}, {4}, {9}, {9}});
    case Which::rotm: return plant_each({{-1, 0.6, -sine, sine, 0.6}});
    case Which::rotmg: return plant_each({{2}, {1}, {2}, {2}, {9, 1, 9, 9, 1}});
    default: return;
  }
}

// Gives the factors of op(A) * op(B) the kind of data that the case asks for.
void choose_data(Problem& problem, const Options& options, Operand& a, Operand& b) {
  const Data data = problem.take("data").data.value_or(Data::uniform);
  // The host takes a longer sum to repeat with the usual period.
  if (data == Data::cancelling && (options.k % 2 != 0 || options.k > data_period)) {
    throw UsageError("{}: data=cancelling needs an even k below {}", problem.label(), data_period);
  }
  a.is_summed_down = options.transa != Op::none;
  b.is_summed_down = options.transb == Op::none;
  b.sign_of_second_half = -1;
  a.use(data);
  b.use(data);
}

// What the equations read and write. Beside a short vector, the result of a batch's member counts.
double bytes_moved(const Problem& problem, const OperandParameter& parameter, const Operand& operand,
                   const std::vector<Equation>& equations) {
  if (parameter.kind == Kind::numbers || (parameter.kind == Kind::result && !problem.is_batch())) return 0;
  const auto reads = [&](const Equation& equation) {
    return equation.right_side.reads(operand) && !(equation.solves_for_identity && parameter.is_written);
  };
  const int passes = (parameter.is_written ? 1 : 0) + (std::ranges::any_of(equations, reads) ? 1 : 0);
  const int64_t elements = operand.form.stored_elements() - (operand.form.diag == Diag::unit ? operand.form.rows : 0);
  return passes * static_cast<double>(elements) * generator::size_of(operand.type);
}

// Only of the factors' elements that can differ from 0, and for the part of the output that is stored.
double multiply_adds(const Equation& equation) {
  const Form& output = equation.output->form;
  const double stored_part =
      static_cast<double>(output.stored_elements()) / static_cast<double>(output.rows * output.columns);
  double count = 0;
  for (const auto& [scale, left, right] : equation.right_side.terms) {
    if (!right) continue;
    count += static_cast<double>(left.nonzeros()) * static_cast<double>(right->nonzeros()) /
             static_cast<double>(left.columns());
  }
  return std::round(stored_part * count);
}

}  // namespace

Call call_kilnblas(const Binding& binding, const reference::Interface& routine, reference::DeviceArguments arguments,
                   const std::vector<Operand*>& operands) {
  for (const Operand* operand : operands) {
    const int64_t stride = binding.table(*operand) != nullptr ? 1 : operand->stride();
    arguments.operands.push_back({binding.address(*operand), operand->form.ld, stride});
  }
  arguments.batch_size = binding.batch.value_or(1);
  return [call = binding.batch ? routine.call_batch : routine.call, queue = binding.queue(),
          arguments = std::move(arguments)] { call(queue, arguments); };
}

Work define_blas(Problem& problem) {
  const Routine& routine = *problem.written().routine;
  const Signature& signature = *routine.signature;
  const Options options = options_of(problem, signature);
  const std::vector<Operand*> operands = add_operands(problem, signature, options);
  require_fitting_transpose(problem, options, operands.back()->form);
  plant_special_inputs(signature.routine, operands);

  if (signature.call_batch != nullptr) {
    problem.take("batch");
    problem.take("operands");
  }
  if (routine.multiplies_matrices() && !problem.has_narrow_factors()) {  // those lack the range and the digits
    if (!generator::is_double(problem.type())) problem.take("mode");
    if (signature.routine == Which::gemm) choose_data(problem, options, *operands[0], *operands[1]);
  }

  Arguments on_host{options, {}, {operands.begin(), operands.end()}};
  reference::DeviceArguments on_device{options};
  for (const auto& [name, is_real] : signature.scalars) {
    const Type type = is_real || routine.has_real_scalars ? generator::real_type(problem.type()) : problem.type();
    on_host.scalars.push_back(reference::rounded(type, choose_scalar(problem, signature, name, type)));
    on_device.scalars.push_back(reference::host_scalar(type, on_host.scalars.back()));
  }

  const auto bind = [=, &signature](Binding& binding) {
    if (binding.dialect == Dialect::kiln) return call_kilnblas(binding, signature, on_device, operands);
    const PeerArguments arguments{options, on_host.scalars, operands};
    return binding.own_call != nullptr ? binding.own_call(binding, arguments)
                                       : call_peer(binding, signature.routine, arguments);
  };
  // The peers find rotations on the host, which is another task.
  Work work{definition(signature.routine, on_host), bind, routine.sizes.empty() ? "" : routine.name,
            !signature.scalars.empty()};
  for (std::size_t i = 0; i < operands.size(); ++i) {
    work.bytes += bytes_moved(problem, signature.operands[i], *operands[i], work.equations);
  }
  if (signature.takes("layout")) {
    work.flops = multiply_adds(work.equations.front()) * (generator::is_complex(problem.type()) ? 8 : 2);
  }
  return work;
}

}  // namespace kiln::cli
