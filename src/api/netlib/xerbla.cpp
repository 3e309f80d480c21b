// The error handlers of the reference BLAS, and its other auxiliary functions. A program's own take their place.
#include "api/netlib/xerbla.hpp"

#include <kiln/export.h>

#include <array>
#include <cmath>
#include <cstdarg>
#include <string>

#include "api/netlib/complaints.hpp"

using kiln::netlib::Symbol;

namespace {

char upper_case(char letter) { return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter; }

[[noreturn]] void stop(std::string_view routine, int position) {
  kiln::netlib::complain("argument {} of {} is illegal", position, routine);
  std::exit(EXIT_FAILURE);
}

}  // namespace

extern "C" {

// The reference CBLAS sets this while it numbers arguments as for the transposed problem.
[[gnu::weak]] KILN_API extern int RowMajorStrg;

KILN_API void xerbla_(const char* routine, const int* position, std::size_t length) {
  static constinit const Symbol symbol("xerbla_");
  if (symbol.namesake() != nullptr) return symbol.hand_off(routine, position, length);
  const std::string_view name(routine, length);
  stop(name.substr(0, name.find(' ')), *position);
}

KILN_API void xerbla_array_(const char* routine, const int* length, const int* position) {
  xerbla_(routine, position, static_cast<std::size_t>(*length));
}

KILN_API void cblas_xerbla(int position, const char* routine, const char* format, ...) {
  static constinit const Symbol symbol("cblas_xerbla");
  if (symbol.namesake() == nullptr) stop(routine, position);
  std::array<char, 256> text{};
  std::va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(text.data(), text.size(), format, arguments);
  va_end(arguments);
  reinterpret_cast<decltype(&cblas_xerbla)>(symbol.namesake())(position, routine, "%s", text.data());
}

KILN_API int lsame_(const char* left, const char* right) { return upper_case(*left) == upper_case(*right) ? 1 : 0; }
KILN_API float scabs1_(const float* parts) { return std::abs(parts[0]) + std::abs(parts[1]); }
KILN_API double dcabs1_(const double* parts) { return std::abs(parts[0]) + std::abs(parts[1]); }
KILN_API float cblas_scabs1(const float* parts) { return scabs1_(parts); }
KILN_API double cblas_dcabs1(const double* parts) { return dcabs1_(parts); }
}

void kiln::netlib::report_illegal(const Symbol& symbol, int position) {
  if (symbol.is_cblas()) {
    if (&RowMajorStrg != nullptr) RowMajorStrg = 0;
    return cblas_xerbla(position, symbol.name(), "");
  }
  std::string name = symbol.name();
  name.pop_back();
  name.resize(6, ' ');
  for (char& letter : name) letter = upper_case(letter);
  xerbla_(name.c_str(), &position, name.size());
}
