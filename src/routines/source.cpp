#include "routines/source.hpp"

#include "generator/tables.hpp"

namespace kiln::routines {

generator::GeneratedKernel in_form(generator::GeneratedKernel generated, bool has_tables,
                                   std::int64_t parameter_bytes) {
  return fitted(has_tables ? with_tables(std::move(generated)) : std::move(generated), parameter_bytes);
}

runtime::Source source_of(const proof::AnyKernel& kernel, generator::GeneratedKernel generated) {
  std::vector<std::size_t> sizes;
  for (const generator::Parameter& parameter : generated.parameters) sizes.push_back(parameter.size);
  return {std::move(generated.label), std::move(generated.text),         generated.group_size,
          std::move(sizes),           generated.form.spills.has_value(), proof::proof_of(kernel, generated.form)};
}

}  // namespace kiln::routines
