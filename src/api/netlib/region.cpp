#include "api/netlib/region.hpp"

namespace kiln::netlib {

bool Region::may_overlap(const Region& other) const {
  if (is_empty() || other.is_empty()) return false;
  const auto start = reinterpret_cast<std::uintptr_t>(data), other_start = reinterpret_cast<std::uintptr_t>(other.data);
  if (other_start < start) return other.may_overlap(*this);
  const auto distance = static_cast<int64_t>(other_start - start);
  if (distance >= host_bytes()) return false;

  const int64_t period = pitch * element_bytes();
  if (lines == 1 || (other.lines > 1 && other.pitch * other.element_bytes() != period)) return true;
  // Each line of the other must lie in the gap after one of ours.
  const int64_t place = distance % period;
  return place < length * element_bytes() || place + other.length * other.element_bytes() > period;
}

}  // namespace kiln::netlib
