#include "cli/libraries/gemm_ex.hpp"

#include "cli/libraries/dialects.hpp"

namespace kiln::cli {
namespace {

using namespace dialects;

// From library_types.h and cublas_api.h.
enum class Data : int { r_32f = 0, r_16f = 2, r_8i = 3, c_32f = 4, r_32i = 10, r_16bf = 14 };
enum class Compute : int { float32 = 68, int32 = 72, fast_tf32 = 77 };
constexpr int default_algorithm = -1;

Data data_type(Type type) {
  switch (type) {
    case Type::float32: return Data::r_32f;
    case Type::complex_float32: return Data::c_32f;
    case Type::float16: return Data::r_16f;
    case Type::bfloat16: return Data::r_16bf;
    case Type::int8: return Data::r_8i;
    case Type::int32: return Data::r_32i;
    default: throw Unavailable("no such types");
  }
}

}  // namespace

Call GemmEx::bind(Binding& binding) const {
  const Cublas spell{binding};
  const Compute sums = is_integer(c.operand->type)         ? Compute::int32
                       : binding.mode == ComputeMode::tf32 ? Compute::fast_tf32
                                                           : Compute::float32;
  const auto typed = [&](const Matrix& matrix) {
    return pack(spell.address(matrix), data_type(matrix.operand->type), int(matrix.operand->leading_dimension()));
  };
  const auto strided = [&](const Matrix& matrix) { return join(typed(matrix), spell(Stride{matrix.operand})); };
  const auto call = [&](const auto& operand, auto... count) {
    return spell.call_with(spell(transa), spell(transb), spell(m), spell(n), spell(k), spell(alpha), operand(a),
                           operand(b), spell(beta), operand(c), pack(count..., sums, default_algorithm));
  };
  if (!is_batch) return call(typed);
  const int members = static_cast<int>(c.operand->members);
  return binding.takes_tables ? call(typed, members) : call(strided, members);
}

}  // namespace kiln::cli
