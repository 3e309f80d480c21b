// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// Vector routines.
//
// A vector holds at least 1 + (n - 1) * |inc| elements. With a negative increment it is walked from its far end, and
// the argument still names its lowest address. An increment of 0 repeats one element of an input. With n <= 0 the
// vectors are not looked at, and reductions store 0. Results go to device memory.
//
// dot on float vectors with a double result is dsdot. The result of a search is an int32, uint32 or int64 that can hold
// n. The result of a sum over 16-bit vectors is a float, or has the type of the vectors.
//
// Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::blas {

/// Exchanges x and y.
KILN_API Event swap(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// x = alpha * x. A real alpha scales both parts of a complex x. Does nothing if incx <= 0.
KILN_API Event scal(const Queue& queue, std::int64_t n, const Scalar& alpha, Out x, std::int64_t incx,
                    const Dependencies& dependencies = {});

/// y = x.
KILN_API Event copy(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out y, std::int64_t incy,
                    const Dependencies& dependencies = {});

/// y = alpha * x + y. Does nothing if alpha is 0.
KILN_API Event axpy(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, Out y,
                    std::int64_t incy, const Dependencies& dependencies = {});

/// y = alpha * x + beta * y. A vector whose factor is 0 does not reach the result.
KILN_API Event axpby(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx,
                     const Scalar& beta, Out y, std::int64_t incy, const Dependencies& dependencies = {});

/// The Hadamard product: z = alpha * x * y + beta * z, element by element. What has a factor of 0 does not reach the
/// result.
KILN_API Event had(const Queue& queue, std::int64_t n, const Scalar& alpha, In x, std::int64_t incx, In y,
                   std::int64_t incy, const Scalar& beta, Out z, std::int64_t incz,
                   const Dependencies& dependencies = {});

/// The sum of x * y, for real vectors.
KILN_API Event dot(const Queue& queue, std::int64_t n, In x, std::int64_t incx, In y, std::int64_t incy, Out result,
                   const Dependencies& dependencies = {});

/// The sum of x * y, for complex vectors. On real ones it is dot.
KILN_API Event dotu(const Queue& queue, std::int64_t n, In x, std::int64_t incx, In y, std::int64_t incy, Out result,
                    const Dependencies& dependencies = {});

/// The sum of conj(x) * y, for complex vectors. On real ones it is dot.
KILN_API Event dotc(const Queue& queue, std::int64_t n, In x, std::int64_t incx, In y, std::int64_t incy, Out result,
                    const Dependencies& dependencies = {});

/// The sum of x * y for float vectors, computed and stored in double.
KILN_API Event dsdot(const Queue& queue, std::int64_t n, In x, std::int64_t incx, In y, std::int64_t incy, Out result,
                     const Dependencies& dependencies = {});

/// sb plus the sum of x * y for float vectors, computed in double and stored in float.
KILN_API Event sdsdot(const Queue& queue, std::int64_t n, const Scalar& sb, In x, std::int64_t incx, In y,
                      std::int64_t incy, Out result, const Dependencies& dependencies = {});

/// The Euclidean norm, as a real number. No intermediate value overflows or underflows.
KILN_API Event nrm2(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                    const Dependencies& dependencies = {});

/// The sum of |re| + |im|, as a real number. It is 0 if incx <= 0.
KILN_API Event asum(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                    const Dependencies& dependencies = {});

/// The sum of the elements.
KILN_API Event sum(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                   const Dependencies& dependencies = {});

/// The index of the first NaN, or else of the first element with the largest |re| + |im|. If n <= 0 or incx <= 0 it is
/// 0, whichever index the first element has.
KILN_API Event iamax(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                     IndexBase base = IndexBase::zero, const Dependencies& dependencies = {});

/// As iamax, for the smallest |re| + |im|. The first NaN wins here too.
KILN_API Event iamin(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                     IndexBase base = IndexBase::zero, const Dependencies& dependencies = {});

/// As iamax, for the largest element of a real vector, with its sign.
KILN_API Event imax(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                    IndexBase base = IndexBase::zero, const Dependencies& dependencies = {});

/// As iamax, for the smallest element of a real vector, with its sign.
KILN_API Event imin(const Queue& queue, std::int64_t n, In x, std::int64_t incx, Out result,
                    IndexBase base = IndexBase::zero, const Dependencies& dependencies = {});

/// (x, y) = (c * x + s * y, c * y - conj(s) * x). c is real, and s may be complex if the vectors are.
KILN_API Event rot(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, Out y, std::int64_t incy,
                   const Scalar& c, const Scalar& s, const Dependencies& dependencies = {});

/// Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. c is real. A real b receives Netlib's z,
/// from which c and s can be recovered, and a complex b is unchanged.
KILN_API Event rotg(const Queue& queue, Out a, Out b, Out c, Out s, const Dependencies& dependencies = {});

/// Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies h11 = h22 = 1,
/// and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity.
KILN_API Event rotm(const Queue& queue, std::int64_t n, Out x, std::int64_t incx, Out y, std::int64_t incy, In param,
                    const Dependencies& dependencies = {});

/// Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and updates d1, d2
/// and x1. param receives it as rotm takes it, but the parts that its flag implies keep their values.
KILN_API Event rotmg(const Queue& queue, Out d1, Out d2, Out x1, const Scalar& y1, Out param,
                     const Dependencies& dependencies = {});

}  // namespace kiln::blas
