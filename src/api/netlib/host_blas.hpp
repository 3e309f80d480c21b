// Calls of our own to the system's BLAS: to probe it, to time it, and to finish a product.
#pragma once

#include <string>
#include <type_traits>

#include "api/netlib/arguments.hpp"
#include "api/netlib/symbol.hpp"

namespace kiln::netlib {

// An integer for a BLAS of either width. One with 32 bits reads its low half, in a register or in memory.
using Word = std::intptr_t;

struct HostFunction {
  void* address = nullptr;
  bool is_cblas = false;

  explicit operator bool() const { return address != nullptr; }

  // Passes integers and real numbers by value to CBLAS, and by reference to Fortran.
  template <class Result = void, class... Arguments>
  Result operator()(const Arguments&... arguments) const {
    return is_cblas ? exactly<Result>(arguments...) : exactly<Result>(by_reference(arguments)...);
  }

  template <class Result = void, class... Arguments>
  Result exactly(Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(address)(arguments...);
  }

 private:
  template <class Argument>
  static const void* by_reference(const Argument& argument) {
    if constexpr (std::is_pointer_v<Argument>) {
      return argument;
    } else {
      return &argument;
    }
  }
};

// The library of a namesake, through the same interface.
class HostBlas {
 public:
  HostBlas(const Symbol& symbol, const Namesake& namesake) : namesake_{namesake.function, symbol.is_cblas()} {}

  [[nodiscard]] const HostFunction& namesake() const { return namesake_; }
  // By a name such as ddot.
  [[nodiscard]] HostFunction routine(const std::string& name) const;
  [[nodiscard]] HostFunction gemm(Type type) const;

 private:
  HostFunction namesake_;
};

// In column-major order.
struct HostProduct {
  Op transa = Op::none, transb = Op::none;
  Word m = 0, n = 0, k = 0;
  Number alpha;
  const void* a = nullptr;
  Word lda = 1;
  const void* b = nullptr;
  Word ldb = 1;
  Number beta;
  void* c = nullptr;
  Word ldc = 1;
};

void multiply_on_host(const HostFunction& gemm, const HostProduct& call);

}  // namespace kiln::netlib
