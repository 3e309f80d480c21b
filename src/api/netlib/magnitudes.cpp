#include "api/netlib/magnitudes.hpp"

#include <bit>
#include <cstring>
#include <limits>

#include "generator/types.hpp"

namespace kiln::netlib {
namespace {

// The bits of magnitudes are in their order, and a difference's top bit compares two. That vectorises on any processor,
// so this keeps up with the memory.
template <class Bits>
bool are_within(const std::byte* numbers, std::int64_t bytes, Bits least, Bits most) {
  constexpr Bits top = ~(std::numeric_limits<Bits>::max() >> 1);
  Bits faults = 0;
  for (std::int64_t place = 0; place < bytes; place += sizeof(Bits)) {
    Bits magnitude = 0;
    std::memcpy(&magnitude, numbers + place, sizeof(Bits));
    magnitude &= ~top;
    const Bits is_huge = most - magnitude, is_small = magnitude - least, is_nonzero = Bits{0} - magnitude;
    faults |= is_huge | (is_small & is_nonzero);
  }
  return (faults & top) == 0;
}

}  // namespace

bool are_moderate(Type type, const void* numbers, std::int64_t bytes) {
  using std::bit_cast, std::uint32_t, std::uint64_t;
  const auto* const first = static_cast<const std::byte*>(numbers);
  if (generator::is_index(type)) return true;
  if (generator::is_double(type))
    return are_within(first, bytes, bit_cast<uint64_t>(0x1p-511), bit_cast<uint64_t>(0x1p511));
  return are_within(first, bytes, bit_cast<uint32_t>(0x1p-63F), bit_cast<uint32_t>(0x1p63F));
}

}  // namespace kiln::netlib
