#include <kiln/blas.hpp>

#include "api/cpp/vector_calls.hpp"

namespace kiln::blas {

using api::VectorCalls;
using routines::Level1;
using std::int64_t;

Event swap(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.swap(n, {x, incx}, {y, incy});
}

Event scal(const Queue& queue, int64_t n, const Scalar& alpha, Out x, int64_t incx, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.scal(n, alpha, {x, incx});
}

Event copy(const Queue& queue, int64_t n, In x, int64_t incx, Out y, int64_t incy, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.copy(n, {x, incx}, {y, incy});
}

Event axpy(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, Out y, int64_t incy,
           const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.axpy(n, alpha, {x, incx}, {y, incy});
}

Event axpby(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, const Scalar& beta, Out y,
            int64_t incy, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.axpby(n, alpha, {x, incx}, beta, {y, incy});
}

Event dot(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
          const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.dot(n, {x, incx}, {y, incy}, result);
}

Event dotu(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
           const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.product_sum(Level1::dot, n, {x, incx}, {y, incy}, result);
}

Event dotc(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
           const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.dotc(n, {x, incx}, {y, incy}, result);
}

Event dsdot(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
            const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.product_sum(Level1::dsdot, n, {x, incx}, {y, incy}, result);
}

Event sdsdot(const Queue& queue, int64_t n, const Scalar& sb, In x, int64_t incx, In y, int64_t incy, Out result,
             const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.sdsdot(n, sb, {x, incx}, {y, incy}, result);
}

Event nrm2(const Queue& queue, int64_t n, In x, int64_t incx, Out result, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.nrm2(n, {x, incx}, result);
}

Event asum(const Queue& queue, int64_t n, In x, int64_t incx, Out result, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.asum(n, {x, incx}, result);
}

Event iamax(const Queue& queue, int64_t n, In x, int64_t incx, Out result, IndexBase base,
            const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.index_search(Level1::iamax, n, {x, incx}, result, base);
}

Event iamin(const Queue& queue, int64_t n, In x, int64_t incx, Out result, IndexBase base,
            const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.index_search(Level1::iamin, n, {x, incx}, result, base);
}

Event rot(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, const Scalar& c, const Scalar& s,
          const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.rot(n, {x, incx}, {y, incy}, c, s);
}

Event rotg(const Queue& queue, Out a, Out b, Out c, Out s, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.rotg({a}, {b}, {c}, {s});
}

Event rotm(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, In param,
           const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.rotm(n, {x, incx}, {y, incy}, {param});
}

Event rotmg(const Queue& queue, Out d1, Out d2, Out x1, const Scalar& y1, Out param, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies}.rotmg({d1}, {d2}, {x1}, {y1}, {param});
}

}  // namespace kiln::blas
