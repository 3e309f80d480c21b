#include "api/cpp/checked_epilogue.hpp"

#include "api/cpp/fused_launch.hpp"
#include "api/cpp/overlap.hpp"

namespace kiln::api {
namespace {

using fused::Operand;
using Role = fused::Definition::Role;

MatrixView view_of(const MatrixCall& call, const char* name, const Operand& operand, std::int64_t m, std::int64_t n) {
  const Address& address = operand.memory.value();
  if (operand.kind == Operand::Kind::per_element)
    return call.full(name, address, Access::read, m, n, operand.ld, operand.stride, address.type);
  const bool by_rows = operand.kind == Operand::Kind::per_row, by_columns = operand.kind == Operand::Kind::per_column;
  const std::int64_t count = m == 0 || n == 0 ? 0 : by_rows ? m : by_columns ? n : 1;
  const generator::VectorView vector = call.entries(name, address, Access::read, count, operand.stride, address.type);
  return {vector.memory, vector.type, m, n, by_rows ? 1 : 0, by_columns ? 1 : 0, vector.batch_stride, vector.batch};
}

// Refuses an input that C would overwrite while it is still needed.
void require_apart(const MatrixCall& call, const char* name, const MatrixView& input, const MatrixView& c) {
  const Overlap overlap = overlap_of(input, c, call.batch());
  if (overlap == Overlap::partial || overlap == Overlap::same_elements)
    call.refuse(CL_INVALID_VALUE, "{} overlaps C, which is written", name);
}

}  // namespace

CheckedEpilogue::CheckedEpilogue(const fused::Epilogue& given, std::string_view routine, Type factors,
                                 const Queue& queue)
    : kernel_(given.kernel()), definition_(definition_of(kernel_)), operands_(given.operands()) {
  const Type type = generator::epilogue_type(factors);
  const auto& parameters = definition_.parameters;
  if (parameters.empty() || parameters.front().role != Role::vector)
    definition_.refuse("the first parameter of an epilogue must be an InOut, which stands for C");
  if (operands_.size() != parameters.size() - 1) {
    definition_.refuse("there are {} operands, but the epilogue has {} parameters after C", operands_.size(),
                       parameters.size() - 1);
  }

  fused::Types types{.vectors = {{type}}, .epilogue_of = routine};
  types.precision.arithmetic = generator::is_double(type) ? fused::Arithmetic::float64 : fused::Arithmetic::float32;
  for (std::size_t i = 1; const Operand& operand : operands_) {
    const auto& [role, name] = parameters[i++];
    if ((role == Role::vector) == (operand.kind == Operand::Kind::number))
      definition_.refuse("{} must be {}", name,
                         role == Role::vector ? "per_row, per_column, per_element or per_entry" : "a number");
    if (role != Role::vector) continue;
    check_storage(definition_.name, name, operand.storage);
    types.vectors.push_back({operand.storage});
  }
  specialised_ = &specialised_for(queue, definition_, std::move(types));
}

Type CheckedEpilogue::output_type(const MatrixCall& call, const char* name, const Address& output) {
  if (call.type() != Type::int8) return call.output_type(name, output);
  if (generator::sum_type(output.type) != Type::float32) {
    call.refuse(CL_INVALID_VALUE, "{} holds {}, but after an epilogue must hold float, half or bfloat16", name,
                generator::name_of(output.type));
  }
  return output.type;
}

BoundEpilogue CheckedEpilogue::bind(const MatrixCall& call, const ScalarOperand& alpha, const MatrixView& a,
                                    const MatrixView& b, const ScalarOperand& beta, const MatrixView& c) const {
  const Type sums = generator::sum_type(call.type());
  if (sums == Type::int32 && !beta.is_known(0))
    call.refuse(CL_INVALID_VALUE,
                "beta must be 0 on the host, because the sums are integers. Make C an operand instead");
  require_apart(call, "A", a, c);
  require_apart(call, "B", b, c);
  require_apart(call, "alpha", {alpha.memory, sums, 1, 1}, c);
  require_apart(call, "beta", {beta.memory, sums, 1, 1}, c);

  const auto owned = std::make_shared<BoundEpilogue::Owned>(BoundEpilogue::Owned{kernel_});
  BoundEpilogue epilogue{{&specialised_->formula}, owned};
  epilogue.follows_integers = sums == Type::int32;
  for (std::size_t i = 1; const Operand& operand : operands_) {
    const char* const name = definition_.parameters[i++].name.c_str();
    if (operand.kind == Operand::Kind::number) {
      const bool is_complex = generator::is_complex(epilogue.formula->scalars[owned->scalars.size()]);
      const generator::ScalarOperand& number =
          owned->scalars.emplace_back(checked_number(call, name, operand, is_complex));
      const MatrixView parts{number.memory, generator::real_type(number.held), generator::components(number.held), 1};
      require_apart(call, name, parts, c);
      continue;
    }
    const MatrixView& matrix = epilogue.matrices.emplace_back(view_of(call, name, operand, c.rows, c.columns));
    const Overlap overlap = overlap_of(matrix, c, call.batch());
    if (overlap == Overlap::partial) call.refuse(CL_INVALID_VALUE, "{} overlaps C, but is not C itself", name);
    epilogue.reads_c |= overlap != Overlap::none;
  }
  epilogue.scalars = owned->scalars;
  return epilogue;
}

}  // namespace kiln::api
