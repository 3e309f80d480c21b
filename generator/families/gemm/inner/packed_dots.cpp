// The dot product of four int8 in a word, for chips with nothing better. It serves as a matrix instruction in which the
// lanes share nothing: each holds 16 steps of one row of A and of one column of B, and so one element of D.
#include "generator/families/gemm/inner/on_matrix_unit.hpp"

namespace kiln::generator::inner {
namespace {

constexpr Index rows = index(lane(3, 2)), columns = index(lane(0, 3)), steps = index(element(0, 4));
constexpr auto instructions = std::to_array<MatrixInstruction>({
    {Type::int8,
     {rows, steps},
     {columns, steps},
     {rows, columns},
     "d = add_dot(a.w, b.w, add_dot(a.z, b.z, add_dot(a.y, b.y, add_dot(a.x, b.x, d))))"},
});

constexpr MatrixUnit with_dot(std::string_view name, int sum_bytes_of_lane, std::string_view add_dot) {
  return {name, 32, sum_bytes_of_lane, instructions, add_dot, 1.5};
}

constexpr MatrixUnit dp4a_unit = with_dot("dp4a", 256, R"(INLINE int add_dot(uint a, uint b, int sum) {
  __asm__("dp4a.s32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
  return sum;
})");

constexpr MatrixUnit sdot4_unit =
    with_dot("sdot4", 256, "#define add_dot(a, b, sum) __builtin_amdgcn_sdot4(as_int(a), as_int(b), sum, false)");

// Of cl_khr_integer_dot_product.
constexpr MatrixUnit dot4_unit = with_dot("dot4", 128, R"(#define NEEDS_LATER_OPENCL_C
#define add_dot(a, b, sum) (dot_4x8packed_ss_int(a, b) + (sum)))");

}  // namespace

constinit const InnerKernel dp4a = on_matrix_unit(dp4a_unit);
constinit const InnerKernel sdot4 = on_matrix_unit(sdot4_unit);
constinit const InnerKernel dot4 = on_matrix_unit(dot4_unit);

}  // namespace kiln::generator::inner
