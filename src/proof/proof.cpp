#include "proof/proof.hpp"

#include <cfenv>
#include <memory>

#include "proof/families/families.hpp"

namespace kiln::proof {
namespace {

using generator::Formula;

// The calling thread may round otherwise or trap exceptions, and should not find our flags raised.
class DefaultFloatingPoint {
 public:
  DefaultFloatingPoint() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
    std::fesetround(FE_TONEAREST);  // MinGW's fesetenv leaves SSE's rounding and flags as they are
  }
  DefaultFloatingPoint(const DefaultFloatingPoint&) = delete;
  DefaultFloatingPoint& operator=(const DefaultFloatingPoint&) = delete;
  ~DefaultFloatingPoint() {
    std::feclearexcept(FE_ALL_EXCEPT);
    std::fesetenv(&callers_);
  }

 private:
  std::fenv_t callers_{};
};

std::shared_ptr<const Formula> point_to_copy(const Formula*& formula) {
  auto copy = formula != nullptr ? std::make_shared<const Formula>(*formula) : nullptr;
  formula = copy.get();
  return copy;
}

template <class Kernel>
std::shared_ptr<const Formula> take_formula(Kernel& kernel) {
  if constexpr (requires { kernel.formula; }) return point_to_copy(kernel.formula);
  if constexpr (requires { kernel.column; }) return point_to_copy(kernel.column.formula);
  if constexpr (requires { kernel.stream; }) return point_to_copy(kernel.stream.formula);
  if constexpr (requires { kernel.epilogue; }) return point_to_copy(kernel.epilogue);
  return nullptr;
}

}  // namespace

std::function<runtime::Proof()> proof_of(AnyKernel kernel, const generator::Form& form) {
  const auto formula = std::visit([](auto& one) { return take_formula(one); }, kernel);
  return [kernel, form, formula] {
    const DefaultFloatingPoint environment;
    Problems problems(form);
    std::visit([&](const auto& one) { pose(problems, one); }, kernel);
    return std::move(problems).finish();
  };
}

}  // namespace kiln::proof
