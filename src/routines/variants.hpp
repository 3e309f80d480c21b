// The variants of its kernels that a routine can launch on a device, whatever its sizes and options are.
//
// Beside each routine stands a function `list_<routine>`, which adds its own kernels and calls the lists of the
// routines that it calls. `prepare`, bundles, `kiln check` and the tests all read those lists. Each variant comes with
// its proof, which is a small call that reaches it.
#pragma once

#include <optional>
#include <vector>

#include "plan/profile.hpp"
#include "proof/proof.hpp"
#include "runtime/programs/precompile.hpp"

namespace kiln::routines {

using Sources = std::vector<runtime::KeyedSource>;

bool has_key(const Sources& sources, std::uint64_t key);

struct Variants {
  // These add what is not there yet.
  void add(const proof::AnyKernel& kernel) const;
  template <class Kernel>
  void add(const std::optional<Kernel>& kernel) const {
    if (kernel) add(*kernel);
  }

  // For the blocks beside a diagonal.
  [[nodiscard]] Variants unmasked() const { return {profile, sources, type, is_batched, has_tables}; }

  const plan::Profile& profile;
  Sources& sources;
  Type type = Type::float32;
  bool is_batched = false;
  bool has_tables = is_batched;  // then each kernel comes with and without them
  generator::Masks masks{};      // which of the routine's matrices are triangles or bands
  const generator::Formula* epilogue = nullptr;
};

}  // namespace kiln::routines
