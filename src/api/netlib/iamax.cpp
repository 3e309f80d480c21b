#include "api/netlib/iamax.hpp"

#include <cmath>

namespace kiln::netlib {
namespace {

template <class Real>
int search(const Array& x, int n, int chosen) {
  const int64_t parts = generator::components(x.type);
  const auto magnitude = [&](int index) {
    const Real* const element = static_cast<const Real*>(x.data) + index * parts * x.spacing;
    return std::abs(element[0]) + (parts == 2 ? std::abs(element[1]) : 0);
  };
  if (!std::isnan(magnitude(chosen))) return chosen;
  int largest = 0;
  for (int index = 1; index < n; ++index) {
    if (magnitude(index) > magnitude(largest)) largest = index;
  }
  return largest;
}

}  // namespace

int pass_over_nan(const Array& x, int n, int chosen) {
  return generator::is_double(x.type) ? search<double>(x, n, chosen) : search<float>(x, n, chosen);
}

}  // namespace kiln::netlib
