#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "generator/operands.hpp"

namespace kiln::generator {

struct GeneratedKernel {
  std::string label;
  std::string text;
  std::size_t group_size = 1;
  std::vector<std::size_t> argument_sizes;  // 0 for a pointer
  std::vector<std::string> operands_with_entries;
};

// The parameters of a kernel, as `list_operands` names them.
class Signature {
 public:
  void integer(Name name, std::int64_t value);
  void number(Name name, Type type, std::complex<double> value);
  void pointer(Name name, std::string_view pointee, Access access, const Memory& memory);
  void may_be_table(Name name, const Memory& memory);

 private:
  friend class Writer;
  void add(std::string_view type, Name name, std::size_t size);

  std::vector<std::string> names_;
  std::vector<std::string> declarations_;
  std::vector<std::size_t> sizes_;
  std::vector<std::string> operands_with_entries_;
};

template <class Kernel>
Signature signature_of(const Kernel& kernel) {
  Signature signature;
  list_operands(signature, kernel, {});
  return signature;
}

// Builds the text of one program from generated lines and files of kernels_cl/.
class Writer {
 public:
  // Starts with the types `real` and `element`, GROUP_SIZE, PARAMETERS, ARGUMENTS, prelude.cl and entries.cl.
  Writer(Type element, int group_size, Signature signature);

  template <class... Values>
  void line(fmt::format_string<Values...> format, Values&&... values) {
    text_.append(2 * depth_, ' ').append(fmt::format(format, std::forward<Values>(values)...)).push_back('\n');
  }
  void define(std::string_view name, std::int64_t value) { line("#define {} {}", name, value); }
  void open(std::string_view head);
  void close(std::string_view tail = "");
  void otherwise();
  void include(std::string_view file);
  // register.cl, for vectors of so many reals.
  void include_registers(Type element, int reals);

  GeneratedKernel finish(std::string label) &&;

 private:
  std::string text_;
  std::size_t depth_ = 0;
  int group_size_;
  Signature signature_;
};

// float, float4, long2: the OpenCL type of so many scalars.
std::string vector_name(std::string_view scalar, int width);

}  // namespace kiln::generator
