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

void require_arguments(const fused::Definition& definition, std::size_t count);
void require_memory_for_results(const fused::Definition& definition, bool is_given);
// Of an argument that overlaps one that is written.
void require_same_and_read(const fused::Definition& definition, std::string_view written, std::string_view other,
                           bool is_same, bool is_written);

// A kernel loads all before it stores. That is the formula's meaning unless a step reads under one name what an earlier
// step wrote under another, and only then does sharing need a variant of its own. Both functions take the numbers of
// vectors.
template <class StorageOf, class IsSame>
fused::Types types_with(const fused::Definition& definition, fused::Precision precision, StorageOf storage_of,
                        IsSame is_same) {
  const auto& vectors = definition.vectors;
  fused::Types types{std::vector<fused::Types::Vector>(vectors.size()), precision};
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    types.vectors[i].storage = storage_of(i);
    for (std::size_t j = 0; j < vectors.size() && !vectors[i].is_written(); ++j) {
      if (vectors[i].last_read >= vectors[j].first_write && is_same(i, j))
        types.vectors[i].follows = static_cast<int>(j);
    }
  }
  return types;
}

// The typed formula for the queue's device. Throws Unsupported if that lacks a precision that the types need.
const fused::Specialised& specialised_for(const Queue& queue, const fused::Definition& definition, fused::Types types);

}  // namespace kiln::api
