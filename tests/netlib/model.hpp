// For stories whose system BLAS is model_blas.c.
#pragma once

#include <dlfcn.h>

#include "driver_calls.hpp"
#include "story.hpp"

inline void use_model(const char* mode, const char* library = MODEL_BLAS) {
  set_variables({{"KILN_OFFLOAD", mode}, {"KILN_HOST_BLAS", library}});
}

template <class Value>
Value& variable_of(const char* library, const char* name) {
  void* const address = dlsym(dlopen(library, RTLD_NOW), name);
  REQUIRE(address != nullptr);
  return *static_cast<Value*>(address);
}

// Calls one of our symbols with the types of these arguments, as a program with other conventions would.
template <class Result = void, class... Arguments>
Result call(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name))(arguments...);
}

inline bool reaches_device(const std::function<void()>& work) {
  const int before = launches;
  work();
  return launches > before;
}

// The product of a row and a column, by dgemm_.
inline double product(const Doubles& row, const Doubles& column) {
  const int one = 1, k = static_cast<int>(row.size());
  const double alpha = 1, beta = 0;
  double c = 0;
  dgemm_("N", "N", &one, &one, &k, &alpha, row.data(), &one, column.data(), &k, &beta, &c, &one);
  return c;
}

inline void multiply_on_device() {
  REQUIRE(reaches_device([] { REQUIRE(product({1, 2}, {3, 4}) == 11); }));
}
