// From the description of a kernel to what the runtime builds.
#pragma once

#include "proof/proof.hpp"
#include "runtime/programs/source.hpp"

namespace kiln::routines {

// In the variant with tables if that is wanted, and in a form whose parameters take no more than `parameter_bytes`.
generator::GeneratedKernel in_form(generator::GeneratedKernel generated, bool has_tables, std::int64_t parameter_bytes);

runtime::Source source_of(const proof::AnyKernel& kernel, generator::GeneratedKernel generated);

}  // namespace kiln::routines
