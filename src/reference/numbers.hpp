// Numbers on the host. One wide type stands for every precision, and one codec converts it to and from the bytes of
// every type of storage. The codec is written from the documented layouts, and shares no code with the library's.
#pragma once

#include <kiln/fused/arguments.hpp>

#include <complex>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace kiln::reference {

using std::int64_t;

using Real = long double;
using Number = std::complex<Real>;

inline constexpr Real nan = std::numeric_limits<Real>::quiet_NaN();
inline constexpr Real infinity = std::numeric_limits<Real>::infinity();

// |re| + |im|, which BLAS uses in place of the modulus.
inline Real magnitude(Number number) { return std::abs(number.real()) + std::abs(number.imag()); }
inline Real squared_modulus(Number number) { return number.real() * number.real() + number.imag() * number.imag(); }

// Of a type's arithmetic, so those of float for a 16-bit type.
struct Limits {
  Real epsilon;
  Real subnormal;  // the smallest
  Real smallest;   // normal
  Real largest;
};
Limits limits_of(Type type);

// One element. A real type drops the imaginary part, and a block-scaled element is a fraction of its block's scale.
void store(fused::Storage storage, Number number, std::byte* to);
Number load(fused::Storage storage, const std::byte* from);
int bytes_per_element(fused::Storage storage);

// What a kernel would read back after storing this result of its arithmetic.
Number rounded(fused::Storage storage, Number number);

// How far storing in 16 bits may move a real number. `largest` is its magnitude, or else the largest in its block.
Real storage_error(fused::Storage storage, Real largest);

// A block-scaled vector has a float for each block, after its elements.
int64_t block_count(fused::Storage storage, int64_t elements);
int64_t byte_of_scale(fused::Storage storage, int64_t elements, int64_t block);

// A host scalar of the C++ interface, which is complex only if the type is.
Scalar host_scalar(Type type, Number number);

}  // namespace kiln::reference
