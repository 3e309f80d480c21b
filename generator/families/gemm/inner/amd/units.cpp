// AMD's matrix instructions, which are built-ins of its clang: WMMA on RDNA, and MFMA on CDNA. Each makes a square D
// of side 16. The fragments are those of AMD's matrix instruction calculator.
#include "generator/families/gemm/inner/on_matrix_unit.hpp"

namespace kiln::generator::inner {
namespace {

constexpr Index low_lanes = index(lane(0, 4));
constexpr std::string_view with_half = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable";

// Both factors of an instruction lie alike.
constexpr MatrixInstruction instruction(Type factors, Index steps, Index rows_of_d, std::string_view statement) {
  return {factors, {low_lanes, steps}, {low_lanes, steps}, {rows_of_d, low_lanes}, statement};
}

// Both halves of a wave hold the same factors.
constexpr Index rdna3_steps = index(element(0, 4)), rdna3_rows = index(lane(4, 1), element(0, 3));
constexpr std::array rdna3_instructions{
    instruction(Type::float16, rdna3_steps, rdna3_rows,
                "d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(as_half16(a), as_half16(b), d)"),
    instruction(Type::bfloat16, rdna3_steps, rdna3_rows,
                "d = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(as_short16(a), as_short16(b), d)"),
    instruction(Type::int8, rdna3_steps, rdna3_rows,
                "d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, as_int4(a), true, as_int4(b), d, false)"),
};

constexpr Index rdna4_steps = index(element(0, 2), lane(4, 1), element(2, 1));
constexpr Index eight_in_each_half = index(element(0, 3), lane(4, 1));
constexpr std::array rdna4_instructions{
    instruction(Type::float16, rdna4_steps, eight_in_each_half,
                "d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(as_half8(a), as_half8(b), d)"),
    instruction(Type::bfloat16, rdna4_steps, eight_in_each_half,
                "d = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(as_short8(a), as_short8(b), d)"),
    instruction(Type::int8, eight_in_each_half, eight_in_each_half,
                "d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, as_int2(a), true, as_int2(b), d, false)"),
};

constexpr Index four_in_each_quarter = index(element(0, 2), lane(4, 2));
constexpr MatrixInstruction mfma(Type factors, std::string_view statement, Index steps = four_in_each_quarter) {
  return instruction(factors, steps, four_in_each_quarter, statement);
}
constexpr auto mfma_half =
    mfma(Type::float16, "d = __builtin_amdgcn_mfma_f32_16x16x16f16(as_half4(a), as_half4(b), d, 0, 0, 0)");
constexpr auto mfma_bfloat =
    mfma(Type::bfloat16, "d = __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(as_short4(a), as_short4(b), d, 0, 0, 0)");
constexpr auto mfma_int8 =
    mfma(Type::int8, "d = __builtin_amdgcn_mfma_i32_16x16x16i8(as_int(a), as_int(b), d, 0, 0, 0)");
constexpr auto deep_mfma_int8 =
    mfma(Type::int8, "d = __builtin_amdgcn_mfma_i32_16x16x32_i8(as_long(a), as_long(b), d, 0, 0, 0)",
         index(element(0, 3), lane(4, 2)));

constexpr std::array cdna1_instructions{mfma_half, mfma_int8};
// Its instruction for half takes subnormal numbers for zeros, and those are all that lie below 6e-5.
constexpr std::array cdna2_instructions{mfma_bfloat, mfma_int8};
constexpr std::array cdna3_instructions{mfma_half, mfma_bfloat, deep_mfma_int8};

constexpr Index one_in_each_quarter = index(lane(4, 2));
constexpr std::array wide_instructions{
    mfma(Type::float32, "d = __builtin_amdgcn_mfma_f32_16x16x4f32(as_float(a), as_float(b), d, 0, 0, 0)",
         one_in_each_quarter),
    instruction(Type::float64, one_in_each_quarter, index(lane(4, 2), element(0, 2)),
                "d = __builtin_amdgcn_mfma_f64_16x16x4f64(as_double(a), as_double(b), d, 0, 0, 0)"),
};

constexpr MatrixUnit rdna3_unit{"rdna3", 32, 256, rdna3_instructions, with_half};
constexpr MatrixUnit rdna4_unit{"rdna4", 32, 256, rdna4_instructions, with_half};
constexpr MatrixUnit cdna1_unit{"cdna1", 64, 256, cdna1_instructions, with_half};
constexpr MatrixUnit cdna2_unit{"cdna2", 64, 256, cdna2_instructions};
constexpr MatrixUnit cdna3_unit{"cdna3", 64, 256, cdna3_instructions, with_half};
constexpr MatrixUnit cdna1_wide_unit{"cdna1", 64, 256, std::span(wide_instructions).first(1)};
constexpr MatrixUnit cdna2_wide_unit{"cdna2", 64, 256, wide_instructions};
constexpr MatrixUnit cdna3_wide_unit{"cdna3", 64, 256, wide_instructions};

}  // namespace

constinit const InnerKernel rdna3 = on_matrix_unit(rdna3_unit);
constinit const InnerKernel rdna4 = on_matrix_unit(rdna4_unit);
constinit const InnerKernel cdna1 = on_matrix_unit(cdna1_unit);
constinit const InnerKernel cdna2 = on_matrix_unit(cdna2_unit);
constinit const InnerKernel cdna3 = on_matrix_unit(cdna3_unit);
constinit const InnerKernel cdna1_wide = on_matrix_unit(cdna1_wide_unit, "cdna1_wide");
constinit const InnerKernel cdna2_wide = on_matrix_unit(cdna2_wide_unit, "cdna2_wide");
constinit const InnerKernel cdna3_wide = on_matrix_unit(cdna3_wide_unit, "cdna3_wide");

}  // namespace kiln::generator::inner
