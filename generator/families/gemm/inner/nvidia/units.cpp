// The shapes of mma.sync that compute capability 7.5 has, and the one that the A100 has for double. Four neighbouring
// lanes share a row.
#include "generator/families/gemm/inner/on_matrix_unit.hpp"

namespace kiln::generator::inner {
namespace {

constexpr Index eight_rows = index(lane(2, 3)), sixteen_rows = index(lane(2, 3), element(1, 1));
constexpr Index pairs = index(element(0, 1), lane(0, 2)), fours = index(element(0, 2), lane(0, 2));

constexpr auto turing_instructions = std::to_array<MatrixInstruction>({
    {Type::float16,
     {sixteen_rows, pairs},
     {eight_rows, pairs},
     {sixteen_rows, pairs},
     R"(float s[] = {d.x, d.y, d.z, d.w}; )"
     R"(__asm__ volatile("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};" )"
     R"(: "+f"(s[0]), "+f"(s[1]), "+f"(s[2]), "+f"(s[3]) : "r"(a.x), "r"(a.y), "r"(b)); )"
     R"(d = (float4)(s[0], s[1], s[2], s[3]))"},
    {Type::int8,
     {eight_rows, fours},
     {eight_rows, fours},
     {eight_rows, pairs},
     R"(int s[] = {d.x, d.y}; )"
     R"(__asm__ volatile("mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%0,%1}, {%2}, {%3}, {%0,%1};" )"
     R"(: "+r"(s[0]), "+r"(s[1]) : "r"(a), "r"(b)); )"
     R"(d = (int2)(s[0], s[1]))"},
});

constexpr Index ones = index(lane(0, 2));
constexpr auto a100_instructions = std::to_array<MatrixInstruction>({
    {Type::float64,
     {eight_rows, ones},
     {eight_rows, ones},
     {eight_rows, pairs},
     R"(double s[] = {d.x, d.y}; )"
     R"(__asm__ volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};" )"
     R"(: "+d"(s[0]), "+d"(s[1]) : "d"(as_double(a)), "d"(as_double(b))); )"
     R"(d = (double2)(s[0], s[1]))"},
});

constexpr MatrixUnit turing_unit{"turing", 32, 256, turing_instructions};
constexpr MatrixUnit a100_unit{"a100", 32, 256, a100_instructions};

}  // namespace

constinit const InnerKernel turing = on_matrix_unit(turing_unit);
constinit const InnerKernel a100 = on_matrix_unit(a100_unit);

}  // namespace kiln::generator::inner
