#include <kiln/blas.hpp>

#include "api/cpp/vector_calls.hpp"

namespace kiln::blas {

using api::VectorCalls;
using routines::Level1;
using std::int64_t;

Event swap_batch(const Queue& queue, int64_t n, Out x, int64_t incx, int64_t stridex, Out y, int64_t incy,
                 int64_t stridey, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.swap(n, {x, incx, stridex}, {y, incy, stridey});
}

Event scal_batch(const Queue& queue, int64_t n, const Scalar& alpha, Out x, int64_t incx, int64_t stridex,
                 int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.scal(n, alpha, {x, incx, stridex});
}

Event copy_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out y, int64_t incy,
                 int64_t stridey, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.copy(n, {x, incx, stridex}, {y, incy, stridey});
}

Event axpy_batch(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, int64_t stridex, Out y,
                 int64_t incy, int64_t stridey, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.axpy(n, alpha, {x, incx, stridex}, {y, incy, stridey});
}

Event axpby_batch(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, int64_t stridex,
                  const Scalar& beta, Out y, int64_t incy, int64_t stridey, int64_t batch_size,
                  const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.axpby(n, alpha, {x, incx, stridex}, beta, {y, incy, stridey});
}

Event dot_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, In y, int64_t incy, int64_t stridey,
                Out results, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.dot(n, {x, incx, stridex}, {y, incy, stridey}, results);
}

Event dotu_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, In y, int64_t incy,
                 int64_t stridey, Out results, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.product_sum(Level1::dot, n, {x, incx, stridex},
                                                                  {y, incy, stridey}, results);
}

Event dotc_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, In y, int64_t incy,
                 int64_t stridey, Out results, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.dotc(n, {x, incx, stridex}, {y, incy, stridey}, results);
}

Event nrm2_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, int64_t batch_size,
                 const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.nrm2(n, {x, incx, stridex}, results);
}

Event asum_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, int64_t batch_size,
                 const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.asum(n, {x, incx, stridex}, results);
}

Event iamax_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, int64_t batch_size,
                  IndexBase base, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.index_search(Level1::iamax, n, {x, incx, stridex}, results, base);
}

Event iamin_batch(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, int64_t batch_size,
                  IndexBase base, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.index_search(Level1::iamin, n, {x, incx, stridex}, results, base);
}

Event rot_batch(const Queue& queue, int64_t n, Out x, int64_t incx, int64_t stridex, Out y, int64_t incy,
                int64_t stridey, const Scalar& c, const Scalar& s, int64_t batch_size,
                const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.rot(n, {x, incx, stridex}, {y, incy, stridey}, c, s);
}

Event rotg_batch(const Queue& queue, Out a, int64_t stridea, Out b, int64_t strideb, Out c, int64_t stridec, Out s,
                 int64_t strides, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.rotg({a, 1, stridea}, {b, 1, strideb}, {c, 1, stridec},
                                                           {s, 1, strides});
}

Event rotm_batch(const Queue& queue, int64_t n, Out x, int64_t incx, int64_t stridex, Out y, int64_t incy,
                 int64_t stridey, In param, int64_t strideparam, int64_t batch_size, const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.rotm(n, {x, incx, stridex}, {y, incy, stridey},
                                                           {param, 1, strideparam});
}

Event rotmg_batch(const Queue& queue, Out d1, int64_t strided1, Out d2, int64_t strided2, Out x1, int64_t stridex1,
                  In y1, int64_t stridey1, Out param, int64_t strideparam, int64_t batch_size,
                  const Dependencies& dependencies) {
  return VectorCalls{queue, dependencies, batch_size}.rotmg({d1, 1, strided1}, {d2, 1, strided2}, {x1, 1, stridex1},
                                                            {Address(y1), 1, stridey1}, {param, 1, strideparam});
}

}  // namespace kiln::blas
