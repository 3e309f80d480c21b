#include "api/c/ex_types.hpp"

#include <algorithm>
#include <array>

#include "api/c/status.hpp"
#include "generator/types.hpp"

namespace kiln::c {
namespace {

using generator::is_16_bit;
using generator::is_complex;
using generator::is_precision;
using generator::real_type;
using generator::sum_type;

struct Enumerator {
  int value;
  const char* name;
  std::optional<Type> type{};  // none if no routine accepts it
  std::optional<ComputeMode> mode{};
};

constexpr auto data_types = std::to_array<Enumerator>({
    {KILNBLAS_R_32F, "R_32F", Type::float32},
    {KILNBLAS_R_64F, "R_64F", Type::float64},
    {KILNBLAS_R_16F, "R_16F", Type::float16},
    {KILNBLAS_R_16BF, "R_16BF", Type::bfloat16},
    {KILNBLAS_C_32F, "C_32F", Type::complex_float32},
    {KILNBLAS_C_64F, "C_64F", Type::complex_float64},
    {KILNBLAS_R_8I, "R_8I", Type::int8},
    {KILNBLAS_R_32I, "R_32I", Type::int32},
    {KILNBLAS_C_16F, "C_16F"},
    {KILNBLAS_C_16BF, "C_16BF"},
    {KILNBLAS_C_8I, "C_8I"},
    {KILNBLAS_R_8U, "R_8U"},
    {KILNBLAS_C_8U, "C_8U"},
    {KILNBLAS_C_32I, "C_32I"},
    {KILNBLAS_R_32U, "R_32U"},
    {KILNBLAS_C_32U, "C_32U"},
});

// By the values of hipDataType.
constexpr std::array hip_data_types{KILNBLAS_R_32F, KILNBLAS_R_64F, KILNBLAS_R_16F,  KILNBLAS_R_8I,
                                    KILNBLAS_C_32F, KILNBLAS_C_64F, KILNBLAS_C_16F,  KILNBLAS_C_8I,
                                    KILNBLAS_R_8U,  KILNBLAS_C_8U,  KILNBLAS_R_32I,  KILNBLAS_C_32I,
                                    KILNBLAS_R_32U, KILNBLAS_C_32U, KILNBLAS_R_16BF, KILNBLAS_C_16BF};

constexpr auto compute_types = std::to_array<Enumerator>({
    {KILNBLAS_COMPUTE_16F, "COMPUTE_16F", Type::float16},
    {KILNBLAS_COMPUTE_32F, "COMPUTE_32F", Type::float32},
    {KILNBLAS_COMPUTE_32F_PEDANTIC, "COMPUTE_32F_PEDANTIC", Type::float32, ComputeMode::standard},
    {KILNBLAS_COMPUTE_32F_FAST_TF32, "COMPUTE_32F_FAST_TF32", Type::float32, ComputeMode::tf32},
    {KILNBLAS_COMPUTE_32F_FAST_SPLIT, "COMPUTE_32F_FAST_SPLIT", Type::float32, ComputeMode::split},
    {KILNBLAS_COMPUTE_64F, "COMPUTE_64F", Type::float64},
    {KILNBLAS_COMPUTE_64F_PEDANTIC, "COMPUTE_64F_PEDANTIC", Type::float64},
    {KILNBLAS_COMPUTE_32I, "COMPUTE_32I", Type::int32},
    {KILNBLAS_COMPUTE_32I_PEDANTIC, "COMPUTE_32I_PEDANTIC", Type::int32},
    {KILNBLAS_COMPUTE_16F_PEDANTIC, "COMPUTE_16F_PEDANTIC"},
    {KILNBLAS_COMPUTE_32F_FAST_16F, "COMPUTE_32F_FAST_16F"},
    {KILNBLAS_COMPUTE_32F_FAST_16BF, "COMPUTE_32F_FAST_16BF"},
});

struct Argument : Enumerator {
  const char* parameter;
};

Argument find(const auto& enumerators, const char* enumeration, const char* parameter, int value) {
  const auto* const found = std::ranges::find(enumerators, value, &Enumerator::value);
  if (found == enumerators.end())
    refuse<KILNBLAS_STATUS_INVALID_ENUM>("{} is {}, but must be a {}", parameter, value, enumeration);
  return {*found, parameter};
}

Argument data_type(const char* parameter, int value) {
  const bool is_of_hip = value >= 0 && value < std::ssize(hip_data_types);
  return find(data_types, "kilnblasDataType_t", parameter, is_of_hip ? int{hip_data_types.at(value)} : value);
}

Argument compute_or_data_type(const char* parameter, int value) {
  if (std::ranges::count(data_types, value, &Enumerator::value) != 0) return data_type(parameter, value);
  return find(compute_types, "kilnblasComputeType_t or a kilnblasDataType_t", parameter, value);
}

// The type arguments of one call. A refusal lists them all.
template <std::size_t count>
class Combination {
 public:
  explicit Combination(const std::array<Argument, count>& arguments) : arguments_(arguments) {}

  [[nodiscard]] std::array<Type, count> types() const {
    std::array<Type, count> types{};
    std::ranges::transform(arguments_, types.begin(), [&](const Argument& each) {
      if (!each.type) refuse_because(fmt::format("no routine accepts {}", each.name));
      return *each.type;
    });
    return types;
  }

  void require(bool holds, std::string_view rule) const {
    if (!holds) refuse_because(rule);
  }

  // What the vector routines have in common.
  void require_execution(Type x, Type execution, Type wanted) const {
    require(is_precision(x) || is_16_bit(x), "x must hold floating-point numbers");
    if (execution == wanted || (x == Type::float16 && execution == x)) return;
    refuse_because(
        fmt::format("executionType must be {}", std::ranges::find(data_types, wanted, &Enumerator::type)->name));
  }

 private:
  [[noreturn]] void refuse_because(std::string_view rule) const {
    std::string list;
    for (const Argument& each : arguments_)
      list += fmt::format("{}{} {}", list.empty() ? "" : ", ", each.parameter, each.name);
    refuse<KILNBLAS_STATUS_NOT_SUPPORTED>("{} is not supported: {}", list, rule);
  }

  std::array<Argument, count> arguments_;
};

}  // namespace

Types gemm_types(int a_type, int b_type, int c_type, int compute_type, int algo, int flags) {
  constexpr int all_flags = KILNBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY | KILNBLAS_GEMM_FLAGS_FP16_ALT_IMPL |
                            KILNBLAS_GEMM_FLAGS_CHECK_SOLUTION_INDEX | KILNBLAS_GEMM_FLAGS_FP16_ALT_IMPL_RNZ;
  if ((flags & ~all_flags) != 0)
    refuse<KILNBLAS_STATUS_INVALID_ENUM>("flags is {}, but must be made of kilnblasGemmFlags_t", flags);
  if (algo != KILNBLAS_GEMM_DEFAULT)
    refuse<KILNBLAS_STATUS_INVALID_ENUM>("algo is {}, but must be KILNBLAS_GEMM_DEFAULT", algo);
  const Argument compute = compute_or_data_type("computeType", compute_type);
  const Combination given(
      std::array{data_type("aType", a_type), data_type("bType", b_type), data_type("cType", c_type), compute});
  const auto [a, b, c, arithmetic] = given.types();
  given.require(a == b, "A and B must have one type");
  if (a == Type::int8) {
    given.require(c == Type::int32 && arithmetic == c, "R_8I factors need cType R_32I and COMPUTE_32I");
  } else if (arithmetic == Type::float16) {
    given.require(a == arithmetic && c == arithmetic, "COMPUTE_16F needs A, B and C to be R_16F");
    return {a, arithmetic, c};
  } else if (is_16_bit(a)) {
    given.require(sum_type(c) == Type::float32, "16-bit factors need cType R_16F, R_16BF or R_32F");
    given.require(arithmetic == Type::float32 && compute.mode.value_or(ComputeMode::standard) == ComputeMode::standard,
                  "16-bit factors need COMPUTE_32F");
  } else {
    given.require(is_precision(a), "integer factors must be R_8I");
    given.require(c == a, "C must have the type of these factors");
    given.require(arithmetic == real_type(a) || arithmetic == a,
                  "computeType must have the precision of these factors");
  }
  return {a, sum_type(a), c, compute.mode};
}

Types trsm_types(int compute_type) {
  const Combination given(std::array{data_type("computeType", compute_type)});
  const auto [type] = given.types();
  given.require(is_precision(type), "it must be R_32F, R_64F, C_32F or C_64F");
  return {type, type, type};
}

Types axpy_types(int alpha_type, int x_type, int y_type, int execution_type) {
  const Combination given(std::array{data_type("alphaType", alpha_type), data_type("xType", x_type),
                                     data_type("yType", y_type), data_type("executionType", execution_type)});
  const auto [alpha, x, y, execution] = given.types();
  given.require(x == y, "x and y must have one type");
  given.require_execution(x, execution, sum_type(x));
  given.require(alpha == x || alpha == execution, "alphaType must be xType or executionType");
  return {x, alpha, y};
}

Types scal_types(int alpha_type, int x_type, int execution_type) {
  const Combination given(std::array{data_type("alphaType", alpha_type), data_type("xType", x_type),
                                     data_type("executionType", execution_type)});
  const auto [alpha, x, execution] = given.types();
  given.require_execution(x, execution, sum_type(x));
  given.require(alpha == x || alpha == (is_complex(x) ? real_type(x) : execution),
                "alphaType must be xType or executionType, or the real type of a complex x");
  return {x, alpha, x};
}

Types rot_types(int x_type, int y_type, int cs_type, int execution_type) {
  const Combination given(std::array{data_type("xType", x_type), data_type("yType", y_type),
                                     data_type("csType", cs_type), data_type("executionType", execution_type)});
  const auto [x, y, cs, execution] = given.types();
  given.require(x == y, "x and y must have one type");
  given.require_execution(x, execution, sum_type(x));
  given.require(cs == x || cs == (is_complex(x) ? real_type(x) : execution),
                "csType must be xType or executionType, or the real type of a complex x");
  return {x, cs, x};
}

Types dot_types(int x_type, int y_type, int result_type, int execution_type) {
  const Combination given(std::array{data_type("xType", x_type), data_type("yType", y_type),
                                     data_type("resultType", result_type), data_type("executionType", execution_type)});
  const auto [x, y, result, execution] = given.types();
  given.require(x == y, "x and y must have one type");
  given.require_execution(x, execution, sum_type(x));
  given.require(result == x || result == execution, "resultType must be xType or executionType");
  return {x, execution, result};
}

Types nrm2_types(int x_type, int result_type, int execution_type) {
  const Combination given(std::array{data_type("xType", x_type), data_type("resultType", result_type),
                                     data_type("executionType", execution_type)});
  const auto [x, result, execution] = given.types();
  given.require_execution(x, execution, real_type(x));
  given.require(result == execution || (result == x && !is_complex(x)),
                "resultType must be executionType or a real xType");
  return {x, execution, result};
}

}  // namespace kiln::c
