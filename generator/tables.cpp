#include "generator/tables.hpp"

#include <fmt/format.h>

namespace kiln::generator {

GeneratedKernel with_tables(GeneratedKernel kernel) {
  Signature signature;
  for (const std::string& operand : kernel.operands_with_entries) signature.integer({operand.c_str(), -1, "_table"}, 0);
  list_buffers(signature, {});
  const std::span<const Parameter> added = signature.parameters();
  kernel.parameters.insert(kernel.parameters.end(), added.begin(), added.end());

  std::string buffers;
  for (std::size_t i = 0; i < most_buffers_behind_tables; ++i) buffers += fmt::format(" action(buffer{})", i);
  kernel.text = fmt::format(
      "#define TABLE_PARAMETERS , \\\n  {}\n#define TABLE_ARGUMENTS , {}\n#define FOR_EACH_BUFFER(action){}\n"
      "typedef {} host_pointer;\n{}",
      declarations_of(added), arguments_of(added), buffers, sizeof(void*) == sizeof(std::uint64_t) ? "ulong" : "uint",
      kernel.text);
  kernel.label += " tables";
  kernel.form.has_tables = true;
  return kernel;
}

}  // namespace kiln::generator
