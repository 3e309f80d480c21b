#include "generator/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "generator/kernel_files.hpp"

namespace kiln::generator {
namespace {

std::string spelt(Name name) {
  return fmt::format("{}{}{}", name.stem, name.number < 0 ? "" : fmt::to_string(name.number), name.suffix);
}

std::string_view real_name(Type element) { return opencl_name(element == Type::int32 ? element : real_type(element)); }

}  // namespace

std::string declarations_of(std::span<const Parameter> parameters) {
  std::vector<std::string> declarations;
  for (const Parameter& parameter : parameters) declarations.push_back(parameter.type + ' ' + parameter.name);
  return fmt::format("{}", fmt::join(declarations, ", \\\n  "));
}

std::string arguments_of(std::span<const Parameter> parameters) {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : parameters) names.emplace_back(parameter.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

void Signature::integer(Name name, std::int64_t /*value*/) {
  parameters_.push_back({"long", spelt(name), sizeof(std::int64_t), Parameter::Role::integer});
}

void Signature::number(Name name, Type type, std::complex<double> /*value*/) {
  parameters_.push_back({std::string(opencl_name(type)), spelt(name), static_cast<std::size_t>(size_of(type))});
}

// Compilers take a parameter to be aligned like its pointee, which complex numbers in host memory are not. So it points
// to their parts, and kernels cast it.
void Signature::pointer(Name name, std::string_view pointee, Access access, const Memory& /*memory*/) {
  if (pointee.ends_with('2')) pointee.remove_suffix(1);
  parameters_.push_back({fmt::format("global {}{}*", access == Access::read ? "const " : "", pointee), spelt(name)});
}

void Signature::fused_scalar(Name name, Type type, const ScalarOperand& scalar) {
  const std::size_t first = parameters_.size();
  list_fused_scalar(*this, name, type, scalar);
  for (std::size_t i = first; i < parameters_.size(); ++i)
    parameters_[i].role = i == first ? Parameter::Role::scalar_value : Parameter::Role::scalar_memory;
}

void Signature::may_be_table(Name name, const Memory& /*memory*/) { operands_with_entries_.push_back(spelt(name)); }

Writer::Writer(Type element, int group_size, Signature signature)
    : group_size_(group_size), signature_(std::move(signature)) {
  if (is_double(element)) line("#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
  define("DOUBLE", is_double(element));
  define("COMPLEX", is_complex(element));
  define("GROUP_SIZE", group_size);
  include("common/quirks.cl");
  line("typedef {} real;", real_name(element));
  line("typedef {}2 complex_number;", real_name(element));
  line("typedef {} element;", opencl_name(element));
  line("#define OWN_PARAMETERS \\\n  {}", declarations_of(signature_.parameters_));
  line("#define OWN_ARGUMENTS {}", arguments_of(signature_.parameters_));
  include("common/prelude.cl");
  include("common/entries.cl");
}

void Writer::open(std::string_view head) {
  line("{} {{", head);
  ++depth_;
}

void Writer::close(std::string_view tail) {
  --depth_;
  line("}}{}", tail);
  if (depth_ == 0) line("");
}

void Writer::otherwise() {
  --depth_;
  open("} else");
}

void Writer::include(std::string_view file) { line("\n// ---- {}\n{}", file, kernel_file(file)); }

void Writer::include_shuffles(Shuffles shuffles, bool of_doubles) {
  define("SHUFFLES_DOUBLES", of_doubles);
  define("PTX_SHUFFLES", shuffles == Shuffles::ptx);
  define("KHRONOS_SHUFFLES", shuffles == Shuffles::khronos);
  define("INTEL_SHUFFLES", shuffles == Shuffles::intel);
  if (shuffles == Shuffles::khronos) line("#define NEEDS_LATER_OPENCL_C");
  include("common/shuffles.cl");
}

void Writer::include_codecs(bool uses_ptx) {
  define("KILN_PTX", uses_ptx);
  include("common/codecs.cl");
}

void Writer::include_storage(Type inputs) {
  const TypeTraits& traits = traits_of(inputs);
  define("NARROW_INPUT", is_narrow(inputs));
  define("INTEGER_INPUT", is_integer(inputs));
  line("#define STORED {}", is_narrow(inputs) ? traits.opencl : "element");
  if (!traits.codec.empty()) line("#define DECODE kiln_{}_to_float", traits.codec);
  include("common/storage.cl");
}

void Writer::include_registers(Type element, int reals) {
  define("REGISTER_REALS", reals);
  line("typedef {} real_register;", vector_name(real_name(element), reals));
  include("common/register.cl");
}

GeneratedKernel Writer::finish(std::string label) && {
  return {std::move(label), std::move(text_), static_cast<std::size_t>(group_size_), std::move(signature_.parameters_),
          std::move(signature_.operands_with_entries_)};
}

std::string vector_name(std::string_view scalar, int width) {
  return width == 1 ? std::string(scalar) : fmt::format("{}{}", scalar, width);
}

}  // namespace kiln::generator
