// Reads a number from the host's memory.
#pragma once

#include <kiln/memory.hpp>

#include <cstring>

namespace kiln::api {

// The pointer need not be aligned. The type is a precision, a real 16-bit type or int32.
inline Scalar host_scalar(Type type, const void* pointer) {
  const auto load = [pointer](auto value) -> Scalar {
    std::memcpy(static_cast<void*>(&value), pointer, sizeof(value));
    return value;
  };
  switch (type) {
    case Type::float16: return load(Half());
    case Type::bfloat16: return load(BFloat16());
    case Type::int32: return load(std::int32_t());
    case Type::float32: return load(float());
    case Type::float64: return load(double());
    case Type::complex_float32: return load(std::complex<float>());
    default: return load(std::complex<double>());
  }
}

}  // namespace kiln::api
