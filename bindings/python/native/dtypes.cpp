// Converts between NumPy's dtypes and the library's types.
#include "dtypes.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace kiln::python {
namespace {

// In the order of Type. NumPy has no complex types of 16 bits, and learns bfloat16 from ml_dtypes.
constexpr std::array<std::string_view, 12> dtype_names{
    "float32", "float64", "complex64", "complex128", "int32", "uint32", "int64", "float16", "bfloat16", "", "", "int8"};

// Never released. NumPy shares these objects among its arrays, so most arrays are recognised by a pointer.
std::array<nb::handle, dtype_names.size()> known_dtypes;

}  // namespace

std::string Types::names() const {
  std::string text;
  for (std::size_t i = 0; i < dtype_names.size(); ++i) {
    if (!contain(static_cast<Type>(i))) continue;
    if (!text.empty()) text += bits_ >> i == 1 ? " or " : ", ";
    text += dtype_names.at(i);
  }
  return text;
}

std::optional<Type> type_of_dtype(nb::handle dtype) {
  for (std::size_t i = 0; i < known_dtypes.size(); ++i) {
    if (known_dtypes.at(i).is(dtype)) return static_cast<Type>(i);
  }
  // Another byte order has another text, such as ">f4".
  const auto* const name = std::ranges::find(dtype_names, nb::str(dtype).c_str());
  if (name == dtype_names.end()) return std::nullopt;
  const auto type = static_cast<Type>(name - dtype_names.begin());
  dtype_of(type);
  return type;
}

nb::handle dtype_of(Type type) {
  const auto index = static_cast<std::size_t>(type);
  if (!known_dtypes.at(index).is_valid())
    known_dtypes.at(index) = nb::module_::import_("numpy").attr("dtype")(dtype_names.at(index).data()).release();
  return known_dtypes.at(index);
}

}  // namespace kiln::python
