#include "routines/variants.hpp"

#include "routines/call.hpp"

namespace kiln::routines {

bool has_key(const Sources& sources, std::uint64_t key) {
  return std::ranges::find(sources, key, &runtime::KeyedSource::key) != sources.end();
}

void Variants::add(std::uint64_t key, generator::GeneratedKernel generated) const {
  generated = fitted(std::move(generated), profile.parameter_bytes);
  if (generated.spills) Variants{profile, sources}.add(generator::SpillKernel{*generated.spills});
  sources.push_back({key, to_source(std::move(generated))});
}

}  // namespace kiln::routines
