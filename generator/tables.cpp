#include "generator/tables.hpp"

#include <fmt/format.h>

namespace kiln::generator {

GeneratedKernel with_tables(GeneratedKernel kernel) {
  std::string parameters, arguments, buffers;
  const auto add = [&](std::string_view type, const std::string& name, std::size_t size) {
    parameters += fmt::format(", \\\n  {} {}", type, name);
    arguments += ", " + name;
    kernel.argument_sizes.push_back(size);
  };
  for (const std::string& operand : kernel.operands_with_entries) add("long", operand + "_table", sizeof(std::int64_t));
  for (std::size_t i = 0; i < most_buffers_behind_tables; ++i) {
    const std::string name = fmt::format("buffer{}", i);
    add("global char*", name, 0);
    add("long", name + "_address", sizeof(std::int64_t));
    add("long", name + "_bytes", sizeof(std::int64_t));
    buffers += fmt::format(" action({})", name);
  }
  kernel.text = fmt::format(
      "#define TABLE_PARAMETERS {}\n#define TABLE_ARGUMENTS {}\n#define FOR_EACH_BUFFER(action){}\n"
      "typedef {} host_pointer;\n{}",
      parameters, arguments, buffers, sizeof(void*) == sizeof(std::uint64_t) ? "ulong" : "uint", kernel.text);
  kernel.label += " tables";
  return kernel;
}

}  // namespace kiln::generator
