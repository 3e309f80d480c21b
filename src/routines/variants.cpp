#include "routines/variants.hpp"

#include "generator/tables.hpp"
#include "routines/source.hpp"

namespace kiln::routines {

bool has_key(const Sources& sources, std::uint64_t key) {
  return std::ranges::find(sources, key, &runtime::KeyedSource::key) != sources.end();
}

void Variants::add(const proof::AnyKernel& kernel) const {
  const auto add_form = [&](std::uint64_t key, bool with_tables) {
    if (has_key(sources, key)) return;
    auto generated = in_form(std::visit([](const auto& one) { return generate(one); }, kernel), with_tables,
                             profile.parameter_bytes);
    if (generated.form.spills) Variants{profile, sources}.add(generator::SpillKernel{*generated.form.spills});
    sources.push_back({key, source_of(kernel, std::move(generated))});
  };
  const std::uint64_t key = std::visit([](const auto& one) { return one.fingerprint(); }, kernel);
  add_form(key, /*with_tables=*/false);
  if (has_tables) add_form(generator::fingerprint_with_tables(key), /*with_tables=*/true);
}

}  // namespace kiln::routines
