// The libraries of this process, and the functions that its calls would have reached without ours.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <string>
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

struct Library {
  std::string path;  // empty for the program
  Addresses addresses;
  std::vector<std::string> needed;

  [[nodiscard]] bool needs(const Library& other) const;
  bool operator==(const Library&) const = default;
};

// Where a call comes from.
struct Origin {
  Library library;
  Library plugin;  // whose opening brought that one in

  bool operator==(const Origin&) const = default;
};

Origin origin_of(const void* caller);

// The calls of dlclose so far. Only after one can an address have another origin.
extern constinit std::atomic<unsigned> closings_begun;
extern constinit std::atomic<unsigned> closings_ended;

// How many libraries the process has loaded so far, closed ones included.
unsigned long long count_of_loads();

struct Binding {
  void* function = nullptr;     // null if the system has none
  Addresses callers{};          // all of them, unless plugins may each have a BLAS of their own
  std::vector<void*> rivals{};  // after a tail call: those of all the plugins that may have made it

  [[nodiscard]] bool serves_all() const { return callers == Addresses(); }
};

// KILN_HOST_BLAS overrides the process's own routines, but not its auxiliaries, such as xerbla_. For a solver of
// LAPACK, KILN_HOST_LAPACK overrides both.
Binding bind_routine(const char* name, const Origin& origin);
Binding bind_solver(const char* name, const Origin& origin);
Binding bind_auxiliary(const char* name, const Origin& origin);

// Another function of the BLAS that has this one, or null.
void* companion_of(void* function, const char* name);

// The C library's function of a name that we export too.
void* wrapped_function(const char* name);

}  // namespace kiln::netlib
