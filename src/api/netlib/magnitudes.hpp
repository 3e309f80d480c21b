// A number is moderate if it is 0, or if its square neither overflows nor underflows. On such numbers every BLAS agrees
// but for rounding. On others they differ in how NaN spreads, in flushing to zero, and in the flags and traps they
// raise.
#pragma once

#include <kiln/enums.hpp>

#include <cstdint>
#include <stdexcept>

namespace kiln::netlib {

// Of a complex number, both parts must be. Integers always are.
bool are_moderate(Type type, const void* numbers, std::int64_t bytes);

enum class Admit { all_numbers, moderate_numbers };

// Ends a job whose data turn out to be for the host, and says why.
struct HostsCase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void inspect(Admit admit, Type type, const void* numbers, std::int64_t bytes) {
  if (admit == Admit::moderate_numbers && !are_moderate(type, numbers, bytes))
    throw HostsCase("it has an infinite, NaN, huge or tiny number");
}

}  // namespace kiln::netlib
