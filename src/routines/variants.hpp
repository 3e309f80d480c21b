// The variants of its kernels that a routine can launch on a device, whatever its sizes and options are.
//
// Beside each routine stands a function `list_<routine>`, which adds its own kernels and calls the lists of the
// routines that it calls. `prepare`, bundles and `kiln check` all read those lists.
#pragma once

#include <optional>
#include <vector>

#include "generator/tables.hpp"
#include "plan/profile.hpp"
#include "runtime/programs/precompile.hpp"

namespace kiln::routines {

using Sources = std::vector<runtime::KeyedSource>;

bool has_key(const Sources& sources, std::uint64_t key);

struct Variants {
  // These add what is not there yet.
  template <class Kernel>
  void add(const Kernel& kernel) const {
    const std::uint64_t key = kernel.fingerprint(), key_with_tables = generator::fingerprint_with_tables(key);
    if (!has_key(sources, key)) add(key, generate(kernel));
    if (has_tables && !has_key(sources, key_with_tables)) add(key_with_tables, with_tables(generate(kernel)));
  }
  template <class Kernel>
  void add(const std::optional<Kernel>& kernel) const {
    if (kernel) add(*kernel);
  }
  void add(std::uint64_t key, generator::GeneratedKernel generated) const;

  const plan::Profile& profile;
  Sources& sources;
  Type type = Type::float32;
  bool is_batched = false;
  bool has_tables = is_batched;  // then each kernel comes with and without them
  generator::Masks masks{};      // which of the routine's matrices are triangles or bands
  const generator::Formula* epilogue = nullptr;
};

}  // namespace kiln::routines
