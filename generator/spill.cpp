#include "generator/spill.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formula/members.hpp"

namespace kiln::generator {
namespace {

using Role = Parameter::Role;

// Each parameter is aligned to its size.
std::int64_t bytes_of(std::span<const Parameter> parameters) {
  std::size_t bytes = 0;
  for (const Parameter& parameter : parameters) {
    const std::size_t size = parameter.size != 0 ? parameter.size : pointer_bytes;
    bytes = (bytes + size - 1) / size * size + size;
  }
  return static_cast<std::int64_t>(bytes);
}

// Statements that define what were parameters. A scalar is now always a value, so its memory is null.
std::string definitions_of(std::span<const Parameter> spilled) {
  std::string text;
  std::int64_t next_integer = first_spilled_integer, next_scalar = 0;
  for (const Parameter& parameter : spilled) {
    std::string value = "0";
    if (parameter.role == Role::integer) value = fmt::format("spilled[{}]", next_integer++);
    if (parameter.role == Role::scalar_value) {
      value = fmt::format("*(constant {}*)(spilled + {})", parameter.type, longs_of_spilled_scalar * next_scalar++);
    }
    text += fmt::format("\n  {} const {} = {};", parameter.type, parameter.name, value);
  }
  return text;
}

}  // namespace

GeneratedKernel fitted(GeneratedKernel kernel, std::int64_t parameter_bytes) {
  if (bytes_of(kernel.parameters) <= parameter_bytes) return kernel;
  const auto is_kept = [](const Parameter& parameter) { return parameter.role == Role::other; };
  std::vector<Parameter> kept, spilled;
  std::ranges::partition_copy(kernel.parameters, std::back_inserter(kept), std::back_inserter(spilled), is_kept);
  kept.push_back({"constant long*", "spill_block", 0});

  // With every argument zero there is no block, and zeros stand in for it.
  const std::string head =
      fmt::format("({}) {{\n  constant long* const spilled = spill_block ? spill_block : no_spill_block;{}",
                  declarations_of(kept), definitions_of(spilled));
  constexpr std::string_view plain_head = "(PARAMETERS) {";
  const std::size_t start = kernel.text.find("\nKERNEL ");
  kernel.text.replace(kernel.text.find(plain_head, start), plain_head.size(), head);
  kernel.text.insert(start, fmt::format("\nconstant long no_spill_block[{}] __attribute__((aligned(16))) = {{0}};\n",
                                        spill_block_bytes / sizeof(std::int64_t)));
  kernel.label += " spilled";
  kernel.parameters = std::move(kept);
  const auto scalar = std::ranges::find(spilled, Role::scalar_value, &Parameter::role);
  kernel.form.spills = scalar != spilled.end() && scalar->type.starts_with("double") ? Type::float64 : Type::float32;
  return kernel;
}

GeneratedKernel generate(const SpillKernel& kernel) {
  Writer out(kernel.wide, 1, signature_of(kernel));
  std::string integers, scalars;
  for (int i = 0; i < SpillKernel::integers; ++i) integers += fmt::format("i{}, ", i);
  for (int i = 0; i < SpillKernel::scalars; ++i) scalars += fmt::format("WIDE_COMPLEX_SCALAR(s{}), ", i);
  out.define("INTEGERS", SpillKernel::integers);
  out.define("SCALARS", SpillKernel::scalars);
  out.define("FIRST_INTEGER", first_spilled_integer);
  out.define("SCALAR_LONGS", longs_of_spilled_scalar);
  out.line("#define INTEGER_VALUES {}", integers);
  out.line("#define SCALAR_VALUES {}", scalars);
  out.define("WIDE_DOUBLE", is_double(kernel.wide));
  out.line("typedef real wide;");
  out.line("typedef complex_number wide_complex;");
  out.include("stream/fused_numbers.cl");
  out.include("common/spill.cl");
  return std::move(out).finish("spill");
}

}  // namespace kiln::generator
