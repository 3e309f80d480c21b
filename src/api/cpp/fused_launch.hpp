// Runs a fused kernel, and brings its results to where the caller wants them.
#pragma once

#include "api/cpp/fused_call.hpp"

namespace kiln::api {

// One launch of a fused kernel, with all its checks.
struct FusedLaunch {
  const fused::Definition& definition;
  fused::Precision precision;
  std::int64_t n = 0;
  std::span<const fused::Argument> arguments;
  std::optional<Address> coefficients{};  // as reals

  Event to_device(const Queue& queue, const std::optional<Address>& results, const Dependencies& dependencies) const;
  [[nodiscard]] std::vector<std::complex<double>> to_host(const Queue& queue, const Dependencies& dependencies) const;
};

// The typed formula for the queue's device. Throws Unsupported if that lacks a precision that the types need.
const fused::Specialised& specialised_for(const Queue& queue, const fused::Definition& definition, fused::Types types);

}  // namespace kiln::api
