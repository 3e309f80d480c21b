// The error handlers of the reference BLAS, and its other auxiliary functions, for a process that has none of its own.
#include "api/netlib/xerbla.hpp"

#include <kiln/export.h>

#include <cmath>
#include <cstdlib>
#include <string>

#include "api/netlib/call.hpp"
#include "api/netlib/complaints.hpp"
#include "api/netlib/entry.hpp"

extern "C" {
// The reference CBLAS sets this while it numbers arguments as for the transposed problem.
[[gnu::weak]] KILN_API extern int RowMajorStrg;

KILN_API void xerbla_(const char* routine, const int* position, std::size_t length);
KILN_API void cblas_xerbla(int position, const char* routine, const char* format, ...);
}

namespace kiln::netlib {
namespace {

[[noreturn]] void stop(std::string_view routine, int position) {
  complain("argument {} of {} is illegal", position, routine);
  std::exit(EXIT_FAILURE);
}

bool xerbla(HostCall& call) {
  const auto* const routine = static_cast<const char*>(call.pointer());
  const int position = call.integer();
  const std::string_view name(routine, reinterpret_cast<std::size_t>(call.pointer()));
  stop(name.substr(0, name.find(' ')), position);
}

bool xerbla_array(HostCall& call) {
  const auto* const routine = static_cast<const char*>(call.pointer());
  const int length = call.integer();
  const int position = call.integer();
  xerbla_(routine, &position, static_cast<std::size_t>(length));
  return true;
}

bool xerbla_for_cblas(HostCall& call) {
  const int position = call.integer();
  stop(static_cast<const char*>(call.pointer()), position);
}

bool lsame(HostCall& call) {
  const char left = call.code().letter, right = call.code().letter;
  *static_cast<int*>(call.result(Type::int32)) = upper_case(left) == upper_case(right) ? 1 : 0;
  return true;
}

template <class Real, Type type>
bool cabs1(HostCall& call) {
  const auto* const parts = static_cast<const Real*>(call.pointer());
  *static_cast<Real*>(call.result(type)) = std::abs(parts[0]) + std::abs(parts[1]);
  return true;
}

constexpr auto scabs1 = cabs1<float, Type::float32>;
constexpr auto dcabs1 = cabs1<double, Type::float64>;
constexpr Symbol::Kind auxiliary = Symbol::Kind::auxiliary;

}  // namespace

KILN_ENTRY(xerbla_, .serve = xerbla, .kind = auxiliary);
KILN_ENTRY(xerbla_array_, .serve = xerbla_array, .kind = auxiliary);
KILN_ENTRY(cblas_xerbla, .serve = xerbla_for_cblas, .kind = auxiliary);
KILN_ENTRY(lsame_, .serve = lsame, .kind = auxiliary);
KILN_ENTRY(scabs1_, .serve = scabs1, .kind = auxiliary);
KILN_ENTRY(dcabs1_, .serve = dcabs1, .kind = auxiliary);
KILN_ENTRY(cblas_scabs1, .serve = scabs1, .kind = auxiliary);
KILN_ENTRY(cblas_dcabs1, .serve = dcabs1, .kind = auxiliary);

void report_illegal(const Symbol& symbol, int position) {
  if (symbol.is_cblas()) {
    if (&RowMajorStrg != nullptr) RowMajorStrg = 0;
    return cblas_xerbla(position, symbol.name, "");
  }
  std::string name = symbol.name;
  name.pop_back();
  name.resize(6, ' ');
  for (char& letter : name) letter = upper_case(letter);
  xerbla_(name.c_str(), &position, name.size());
}

}  // namespace kiln::netlib
