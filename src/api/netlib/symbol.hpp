// The functions that we export, and their namesakes: those of the system's BLAS that the program would otherwise call.
#pragma once

#include <atomic>
#include <cstddef>
#include <string_view>

#include "api/netlib/system/loader.hpp"

namespace kiln::netlib {

class HostCall;

// How a namesake takes its integers, if it returns its result as we do.
enum class Convention { unprobed, int32, int64, foreign };

struct Namesake : Binding {
  Origin origin;
  mutable std::atomic<unsigned> closings = 0;  // that had ended when its callers were last seen to have that origin
  const Namesake* next = nullptr;              // for other callers
  mutable std::atomic<Convention> convention = Convention::unprobed;
  unsigned long long loads = count_of_loads();

  // Any new plugin may make tail calls that return to the same callers.
  [[nodiscard]] bool is_outdated() const { return !rivals.empty() && loads != count_of_loads(); }
};

extern "C" void kiln_gate();

// It has no lock, because a child of fork could inherit that held.
struct Symbol {
  // Fortran compilers differ in how a function returns a float or a complex number.
  enum class Kind { plain, float_function, complex_function, lapack, scalapack, auxiliary };

  // Where the entry code jumps: to the gate, or straight to the namesake once no call can need us.
  std::atomic<void (*)()> target = kiln_gate;

  const char* name = nullptr;
  // Reads the arguments. True if the call is over, and false if the host must do it.
  bool (*serve)(HostCall&) = nullptr;
  // The fallback, which takes the place of a missing namesake. It gets only calls that `serve` has left to the host.
  void (*compute)(HostCall&) = nullptr;
  Kind kind = Kind::plain;
  // Of level 3 and LAPACK: the place of the first size among the arguments, and how many of them bound the work.
  std::size_t first_size = 0;
  std::size_t size_count = 0;
  // The last size counts right-hand sides, and the factorisation's work does not shrink with it.
  bool factors_and_solves = false;

  std::atomic<const Namesake*> namesakes = nullptr;

  [[nodiscard]] bool is_cblas() const { return std::string_view(name).starts_with("cblas_"); }

  [[nodiscard]] const Namesake& namesake_for(const void* caller) {
    for (const Namesake* each = namesakes.load(std::memory_order_acquire); each != nullptr; each = each->next) {
      if (each->callers.contain(caller) && !each->is_outdated() &&
          (each->closings == closings_begun || each->serves_all()))
        return *each;
    }
    return seek_namesake(caller);
  }

 private:
  const Namesake& seek_namesake(const void* caller);
};

}  // namespace kiln::netlib
