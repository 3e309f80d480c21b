// Most devices compute alike in every mode, so these look at the queue that a wrapper hands to the C++ API.
#include <bit>

#include "api/c/call.hpp"
#include "api/c/front.hpp"
#include "routines/call.hpp"

namespace kiln::test::c {
namespace {

kilnblasMath_t math_of(kilnblasHandle_t handle) {
  kilnblasMath_t mode{};
  REQUIRE(succeeds(kilnblasGetMathMode(handle, &mode)));
  return mode;
}

ComputeMode mode_of_call(kilnblasHandle_t handle, std::optional<kilnblasComputeType_t> compute = {}) {
  kiln::c::HandleCall call({"call", handle, {}});
  if (compute)
    call.adopt(kiln::c::gemm_types(KILNBLAS_R_32F, KILNBLAS_R_32F, KILNBLAS_R_32F, *compute, KILNBLAS_GEMM_DEFAULT));
  return routines::Call(call.queue(), {}).compute_mode();
}

TEST_CASE("a handle follows KILN_COMPUTE_MODE until its math mode is set", "[c][modes]") {
  const ScopedEnvironment environment{{"KILN_COMPUTE_MODE", "split"}};
  const Front front;
  CHECK(math_of(front) == KILNBLAS_SPLIT_MATH);
  CHECK(mode_of_call(front) == ComputeMode::split);

  for (const auto& [math, meaning] : {std::pair{KILNBLAS_DEFAULT_MATH, ComputeMode::standard},
                                      {KILNBLAS_TF32_TENSOR_OP_MATH, ComputeMode::tf32},
                                      {KILNBLAS_PEDANTIC_MATH, ComputeMode::standard},
                                      {KILNBLAS_SPLIT_MATH, ComputeMode::split},
                                      {KILNBLAS_XF32_XDL_MATH, ComputeMode::tf32}}) {
    REQUIRE(succeeds(kilnblasSetMathMode(front, math)));
    CHECK(math_of(front) == math);
    CHECK(mode_of_call(front) == meaning);
  }
  CHECK(gives(kilnblasSetMathMode(front, std::bit_cast<kilnblasMath_t>(6)), KILNBLAS_STATUS_INVALID_ENUM, "mode is 6"));
  CHECK(math_of(front) == KILNBLAS_XF32_XDL_MATH);
  CHECK(is_refused(kilnblasGetMathMode(front, nullptr), "mode is null"));
}

TEST_CASE("a compute type overrides the math mode for one call", "[c][modes]") {
  const Front front;
  REQUIRE(succeeds(kilnblasSetMathMode(front, KILNBLAS_TF32_TENSOR_OP_MATH)));
  CHECK(mode_of_call(front, KILNBLAS_COMPUTE_32F_PEDANTIC) == ComputeMode::standard);
  CHECK(mode_of_call(front, KILNBLAS_COMPUTE_32F_FAST_SPLIT) == ComputeMode::split);
  CHECK(mode_of_call(front, KILNBLAS_COMPUTE_32F) == ComputeMode::tf32);
  REQUIRE(succeeds(kilnblasSetMathMode(front, KILNBLAS_DEFAULT_MATH)));
  CHECK(mode_of_call(front, KILNBLAS_COMPUTE_32F_FAST_TF32) == ComputeMode::tf32);
}

}  // namespace
}  // namespace kiln::test::c
