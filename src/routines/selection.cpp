#include "routines/selection.hpp"

#include <algorithm>

#include "plan/gemm.hpp"
#include "plan/stream.hpp"
#include "routines/gemm.hpp"
#include "routines/rotation.hpp"
#include "runtime/words.hpp"

namespace kiln::routines {
namespace {

using Sources = std::vector<runtime::KeyedSource>;

constexpr std::size_t max_selection_bytes = 64 << 10;

template <class Kernel>
void add(Sources& sources, const Kernel& kernel) {
  const std::uint64_t key = kernel.fingerprint();
  if (std::none_of(sources.begin(), sources.end(), [&](const auto& source) { return source.key == key; })) {
    sources.push_back({key, to_source(generate(kernel))});
  }
}

void add_gemm(const plan::Profile& profile, Type type, Sources& sources) {
  for (const generator::GemmKernel& kernel : plan::gemm_kernels(profile, type)) add(sources, kernel);
  add(sources, plan::gemm_finish_kernel(profile, type));
}

std::vector<Selection::Routine> catalogue() {
  std::vector<Selection::Routine> routines;
  for (const Type type : generator::precisions) {
    const auto offer = [&](std::string_view group, std::string_view family, const Names& names, Type arithmetic,
                           auto add_sources) {
      const std::string_view name = names.at(generator::ordinal(type));
      if (!name.empty()) routines.push_back({group, family, name, generator::is_double(arithmetic), add_sources});
    };
    offer("level3", "gemm", gemm_names, type, [type](auto& profile, Sources& to) { add_gemm(profile, type, to); });
    offer("level1", "rotg", rotg_names, type, [type](auto&, Sources& to) { add(to, generator::GivensKernel{type}); });
    offer("level1", "rotmg", rotmg_names, type,
          [type](auto&, Sources& to) { add(to, generator::ModifiedGivensKernel{type}); });
    for (const VectorRoutine& routine : level1_routines()) {
      const generator::Formula& formula = routine.formula(type);
      offer("level1", routine.family(), routine.names(), formula.arithmetic, [&formula](auto& profile, Sources& to) {
        for (const bool unit_increments : {true, false})
          add(to, plan::stream_kernel(profile, formula, unit_increments));
      });
    }
  }
  return routines;
}

}  // namespace

Selection::Selection(std::string_view text, const runtime::Capabilities& device) {
  if (text.size() > max_selection_bytes) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "the selection has {} bytes, but the limit is {}", text.size(),
                                   max_selection_bytes);
  }
  const std::vector<Routine> all = catalogue();
  std::vector<bool> chosen(all.size());
  for (std::string& word : runtime::words(text)) {
    if (word == "dotu" || word == "dotc") word = "dot";  // the C++ API's other names for the family
    bool known = false;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const Routine& routine = all[i];
      if (word != "all" && word != routine.group && word != routine.family && word != routine.name) continue;
      known = true;
      if (!routine.needs_double || device.double_precision) {
        chosen[i] = true;
      } else if (word == routine.name) {
        runtime::fail<Unsupported>(CL_INVALID_DEVICE, "the selection has {}, but {} has no double precision", word,
                                   device.name);
      }
    }
    if (!known) {
      runtime::fail<InvalidArgument>(
          CL_INVALID_VALUE,
          "the selection has \"{:.40}\", which is no routine (sgemm), family (gemm) or group (level1, level3, all)",
          word);
    }
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (chosen[i]) routines_.push_back(all[i]);
  }
}

Sources Selection::sources(const plan::Profile& profile) const {
  Sources sources;
  for (const Routine& routine : routines_) routine.add_sources(profile, sources);
  return sources;
}

}  // namespace kiln::routines
