// The arguments of a clBLAS function, grouped and named. The C++ API takes them as they are, once they are checked.
#pragma once

#include <kiln/memory.hpp>

#include <clBLAS.h>

#include <complex>
#include <cstddef>
#include <cstdint>

namespace kiln::clblas {

struct Size {
  const char* name;
  std::size_t value;

  // Exact for any size whose operand fits its buffer.
  operator std::int64_t() const { return static_cast<std::int64_t>(value); }
};

struct Operand : Address {
  const char* name;
  std::size_t element_bytes;
};

// A triangle whose columns or rows follow one another.
struct Packed : Operand {};

struct Vector : Operand {
  int inc;
};

struct Matrix : Operand {
  std::size_t ld;
};

template <Element T>
Vector vector(const char* name, cl_mem buffer, std::size_t offset, int inc = 1) {
  return {{{*type_of<T>(), buffer, nullptr, offset}, name, sizeof(T)}, inc};
}

template <Element T>
Matrix matrix(const char* name, cl_mem buffer, std::size_t offset, std::size_t ld) {
  return {{{*type_of<T>(), buffer, nullptr, offset}, name, sizeof(T)}, ld};
}

template <Element T>
Packed packed(const char* name, cl_mem buffer, std::size_t offset) {
  return {{{*type_of<T>(), buffer, nullptr, offset}, name, sizeof(T)}};
}

inline Scalar scalar(double value) { return value; }
inline Scalar scalar(FloatComplex value) { return std::complex(CREAL(value), CIMAG(value)); }
inline Scalar scalar(DoubleComplex value) { return std::complex(CREAL(value), CIMAG(value)); }

// The statuses with which an operand is refused. Results and the like have none of their own and borrow X's or Y's.
struct Role {
  const char* stride_name;
  clblasStatus bad_stride;
  clblasStatus not_a_buffer;
  clblasStatus too_small;
};

inline constexpr Role as_x{"incx", clblasInvalidIncX, clblasInvalidVecX, clblasInsufficientMemVecX};
inline constexpr Role as_y{"incy", clblasInvalidIncY, clblasInvalidVecY, clblasInsufficientMemVecY};
inline constexpr Role as_a{"lda", clblasInvalidLeadDimA, clblasInvalidMatA, clblasInsufficientMemMatA};
inline constexpr Role as_b{"ldb", clblasInvalidLeadDimB, clblasInvalidMatB, clblasInsufficientMemMatB};
inline constexpr Role as_c{"ldc", clblasInvalidLeadDimC, clblasInvalidMatC, clblasInsufficientMemMatC};

}  // namespace kiln::clblas

template <std::derived_from<kiln::clblas::Operand> Operand>
struct kiln::MemoryTraits<Operand> : kiln::MemoryTraits<kiln::Address> {};
