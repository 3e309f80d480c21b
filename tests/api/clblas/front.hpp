// What the tests of the clBLAS front share.
#pragma once

#include "support/array.hpp"

#include <clBLAS.h>

// Runs of arguments: the buffer and offset of an Array, those and its increment or leading dimension, and the last
// five of a call with no events.
#define AT(array) (array).buffer(), (array).offset()
#define VECTOR(array) AT(array), static_cast<int>((array).shape().row_stride)
#define MATRIX(array) AT(array), (array).shape().ld()
#define ON(device) 1, &(device).queue.get(), 0, nullptr, nullptr

// The function of a family for `type`, where complex types may have another name.
#define ALL_FORMS(name) form_for(type, clblasS##name, clblasD##name, clblasC##name, clblasZ##name)
#define FORMS(real, complex) form_for(type, clblasS##real, clblasD##real, clblasC##complex, clblasZ##complex)

namespace kiln::test {

// Leaves the front as the next case expects it: torn down.
struct TeardownAtEnd {
  TeardownAtEnd() = default;
  TeardownAtEnd(const TeardownAtEnd&) = delete;
  TeardownAtEnd& operator=(const TeardownAtEnd&) = delete;
  ~TeardownAtEnd() { clblasTeardown(); }
};

// A device, with the front set up.
struct Clblas : Device, TeardownAtEnd {
  explicit Clblas(Type type = Type::float32, cl_command_queue_properties properties = 0)
      : Device(Configuration::device_default, properties) {
    require(type);
    REQUIRE(clblasSetup() == clblasSuccess);
  }
};

// Passes for a scalar of any precision.
struct AnyScalar {
  Number value;

  operator float() const { return static_cast<float>(value.real()); }
  operator double() const { return static_cast<double>(value.real()); }
  operator FloatComplex() const { return floatComplex(*this, AnyScalar{value.imag()}); }
  operator DoubleComplex() const { return doubleComplex(*this, AnyScalar{value.imag()}); }
};

// Of the functions for S, D, C and Z, the one for this type.
template <class... Functions>
auto form_for(Type type, Functions... functions) {
  return [=](auto... arguments) {
    clblasStatus status = clblasNotImplemented;
    std::size_t ordinal = 0;
    ((ordinal++ == generator::ordinal(type) ? status = functions(arguments...) : status), ...);
    return status;
  };
}

}  // namespace kiln::test
