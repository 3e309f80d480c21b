// Intel's DPAS, from the extension cl_intel_subgroup_matrix_multiply_accumulate. A and D have 8 rows, and each lane of
// a sub-group holds one column of B and of D, and its share of each row of A.
#include "generator/families/gemm/inner/on_matrix_unit.hpp"

namespace kiln::generator::inner {
namespace {

// A row of A has 32 bytes.
constexpr MatrixInstruction dpas(int lanes, Type factors, std::string_view statement) {
  const int lane_bits = std::countr_zero(static_cast<unsigned>(lanes));
  const int step_bits = std::countr_zero(32U / size_of(factors)), bits_of_share = step_bits - lane_bits;
  const Index columns = index(lane(0, lane_bits));
  return {factors,
          {index(element(bits_of_share, 3)), index(element(0, bits_of_share), lane(0, lane_bits))},
          {columns, index(element(0, step_bits))},
          {index(element(0, 3)), columns},
          statement};
}

constexpr std::array dpas8_instructions{
    dpas(8, Type::float16, "d = intel_sub_group_f16_f16_matrix_mad_k16(as_int8(a), as_int8(b), d)"),
    dpas(8, Type::bfloat16, "d = intel_sub_group_bf16_bf16_matrix_mad_k16(as_int8(a), as_int8(b), d)"),
    dpas(8, Type::int8, "d = intel_sub_group_i8_i8_matrix_mad_k32(as_int8(a), as_int8(b), d)"),
};

constexpr std::array dpas16_instructions{
    dpas(16, Type::float16, "d = intel_sub_group_f16_f16_matrix_mad_k16(as_short8(a), as_int8(b), d)"),
    dpas(16, Type::bfloat16, "d = intel_sub_group_bf16_bf16_matrix_mad_k16(as_short8(a), as_int8(b), d)"),
    dpas(16, Type::int8, "d = intel_sub_group_i8_i8_matrix_mad_k32(as_short8(a), as_int8(b), d)"),
};

constexpr std::string_view with_sub_groups =
    "#undef KERNEL\n"
    "#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1), intel_reqd_sub_group_size(LANES)))";

constexpr MatrixUnit dpas8_unit{"dpas8", 8, 128, dpas8_instructions, with_sub_groups};
constexpr MatrixUnit dpas16_unit{"dpas16", 16, 128, dpas16_instructions, with_sub_groups};

}  // namespace

constinit const InnerKernel dpas8 = on_matrix_unit(dpas8_unit);
constinit const InnerKernel dpas16 = on_matrix_unit(dpas16_unit);

}  // namespace kiln::generator::inner
