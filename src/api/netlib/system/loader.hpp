// The libraries of this process, and the functions that its calls would have reached without ours.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace kiln::netlib {

struct Addresses {
  std::uintptr_t begin = 0;
  std::uintptr_t end = std::numeric_limits<std::uintptr_t>::max();

  [[nodiscard]] bool contain(const void* pointer) const {
    const auto address = reinterpret_cast<std::uintptr_t>(pointer);
    return begin <= address && address < end;
  }
  bool operator==(const Addresses&) const = default;
};

std::vector<Addresses> addresses_of_libraries();

struct Binding {
  void* function = nullptr;  // null if the system has none
  Addresses callers{};       // all of them, unless plugins may each have a BLAS of their own
};

// KILN_HOST_BLAS overrides the process's own routines, but not its auxiliaries, such as xerbla_.
Binding bind_routine(const char* name, const void* caller);
Binding bind_auxiliary(const char* name, const void* caller);

// Another function of the BLAS that has this one, or null.
void* companion_of(void* function, const char* name);

}  // namespace kiln::netlib
