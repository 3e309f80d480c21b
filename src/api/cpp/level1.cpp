#include <kiln/blas.hpp>

#include <limits>

#include "api/cpp/checked_call.hpp"
#include "routines/rotation.hpp"
#include "routines/stream.hpp"

namespace kiln::blas {
namespace {

using api::Access;
using generator::is_complex;
using generator::real_type;
using routines::Level1;
using std::int64_t;

// A call that applies one formula.
class VectorCall : public api::CheckedCall {
 public:
  VectorCall(Level1 which, Type precision, const Queue& queue, const Dependencies& dependencies)
      : CheckedCall(routines::level1(which).names(), precision, queue, dependencies),
        formula_(routines::level1(which).formula(precision)) {
    if (generator::is_double(formula_.arithmetic)) require_double();
  }

  [[nodiscard]] generator::VectorView result(const Out& address, std::optional<Type> type = {}) const {
    const Type wanted = type.value_or(formula_.reductions.front().result);
    return {memory("result", address, Access::write, wanted), wanted};
  }

  Event run(int64_t n, const routines::StreamOperands& operands) {
    routines::stream(*this, formula_, {n}, operands);
    return finish();
  }

 private:
  const generator::Formula& formula_;
};

// Netlib takes a lone vector with an increment that is not positive for an empty one.
int64_t length_if_ascending(int64_t n, int64_t inc) { return inc > 0 ? n : 0; }

Event product_sum(Level1 which, const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
                  const Dependencies& dependencies) {
  VectorCall call(which, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)}, {}, {call.result(result)}});
}

Event index_search(Level1 which, const Queue& queue, int64_t n, In x, int64_t incx, Out result, IndexBase base,
                   const Dependencies& dependencies) {
  VectorCall call(which, x.type, queue, dependencies);
  call.require_enum("base", base, IndexBase::one);
  if (!generator::is_index(result.type)) {
    call.refuse(CL_INVALID_VALUE, "result holds {}, but must hold int32, uint32 or int64", api::name_of(result.type));
  }
  n = length_if_ascending(n, incx);
  if ((result.type == Type::int32 && n > std::numeric_limits<std::int32_t>::max()) ||
      (result.type == Type::uint32 && n > std::numeric_limits<std::uint32_t>::max())) {
    call.refuse(CL_INVALID_VALUE, "n is {}, but result holds {}", n, api::name_of(result.type));
  }
  return call.run(
      n, {{call.vector("x", x, n, incx)}, {{base == IndexBase::one ? 1 : 0}}, {call.result(result, result.type)}});
}

}  // namespace

Event swap(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, const Dependencies& dependencies) {
  VectorCall call(Level1::swap, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)}});
}

Event scal(const Queue& queue, int64_t n, const Scalar& alpha, Out x, int64_t incx, const Dependencies& dependencies) {
  const bool by_real = is_complex(x.type) && !alpha.is_complex();
  VectorCall call(by_real ? Level1::scal_by_real : Level1::scal, x.type, queue, dependencies);
  n = length_if_ascending(n, incx);
  return call.run(
      n, {{call.vector("x", x, n, incx)}, {call.scalar("alpha", alpha, by_real ? real_type(x.type) : x.type)}});
}

Event copy(const Queue& queue, int64_t n, In x, int64_t incx, Out y, int64_t incy, const Dependencies& dependencies) {
  VectorCall call(Level1::copy, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)}});
}

Event axpy(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, Out y, int64_t incy,
           const Dependencies& dependencies) {
  VectorCall call(Level1::axpy, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)}, {call.scalar("alpha", alpha)}});
}

Event axpby(const Queue& queue, int64_t n, const Scalar& alpha, In x, int64_t incx, const Scalar& beta, Out y,
            int64_t incy, const Dependencies& dependencies) {
  VectorCall call(Level1::axpby, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)},
                      {call.scalar("alpha", alpha), call.scalar("beta", beta)}});
}

Event dot(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
          const Dependencies& dependencies) {
  if (is_complex(x.type)) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "dot: x holds {}, so choose dotu or dotc", api::name_of(x.type));
  }
  const bool widens = x.type == Type::float32 && result.type == Type::float64;
  return product_sum(widens ? Level1::dsdot : Level1::dot, queue, n, x, incx, y, incy, result, dependencies);
}

Event dotu(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
           const Dependencies& dependencies) {
  return product_sum(Level1::dot, queue, n, x, incx, y, incy, result, dependencies);
}

Event dotc(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
           const Dependencies& dependencies) {
  return product_sum(is_complex(x.type) ? Level1::dotc : Level1::dot, queue, n, x, incx, y, incy, result, dependencies);
}

Event dsdot(const Queue& queue, int64_t n, In x, int64_t incx, In y, int64_t incy, Out result,
            const Dependencies& dependencies) {
  return product_sum(Level1::dsdot, queue, n, x, incx, y, incy, result, dependencies);
}

Event sdsdot(const Queue& queue, int64_t n, const Scalar& sb, In x, int64_t incx, In y, int64_t incy, Out result,
             const Dependencies& dependencies) {
  VectorCall call(Level1::sdsdot, x.type, queue, dependencies);
  return call.run(
      n,
      {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)}, {call.scalar("sb", sb)}, {call.result(result)}});
}

Event nrm2(const Queue& queue, int64_t n, In x, int64_t incx, Out result, const Dependencies& dependencies) {
  VectorCall call(Level1::nrm2, x.type, queue, dependencies);
  return call.run(n, {{call.vector("x", x, n, incx)}, {}, {call.result(result)}});
}

Event asum(const Queue& queue, int64_t n, In x, int64_t incx, Out result, const Dependencies& dependencies) {
  VectorCall call(Level1::asum, x.type, queue, dependencies);
  n = length_if_ascending(n, incx);
  return call.run(n, {{call.vector("x", x, n, incx)}, {}, {call.result(result)}});
}

Event iamax(const Queue& queue, int64_t n, In x, int64_t incx, Out result, IndexBase base,
            const Dependencies& dependencies) {
  return index_search(Level1::iamax, queue, n, x, incx, result, base, dependencies);
}

Event iamin(const Queue& queue, int64_t n, In x, int64_t incx, Out result, IndexBase base,
            const Dependencies& dependencies) {
  return index_search(Level1::iamin, queue, n, x, incx, result, base, dependencies);
}

Event rot(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, const Scalar& c, const Scalar& s,
          const Dependencies& dependencies) {
  const bool by_complex = is_complex(x.type) && s.is_complex();
  VectorCall call(by_complex ? Level1::rot_by_complex : Level1::rot, x.type, queue, dependencies);
  const Type real = real_type(x.type);
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)},
                      {call.scalar("c", c, real), call.scalar("s", s, by_complex ? x.type : real)}});
}

Event rotg(const Queue& queue, Out a, Out b, Out c, Out s, const Dependencies& dependencies) {
  api::CheckedCall call(routines::rotg_names, a.type, queue, dependencies);
  routines::rotg(call, a.type,
                 {call.memory("a", a, Access::write, a.type),
                  call.memory("b", b, is_complex(a.type) ? Access::read : Access::write, a.type),
                  call.memory("c", c, Access::write, real_type(a.type)), call.memory("s", s, Access::write, a.type)});
  return call.finish();
}

Event rotm(const Queue& queue, int64_t n, Out x, int64_t incx, Out y, int64_t incy, In param,
           const Dependencies& dependencies) {
  VectorCall call(Level1::rotm, x.type, queue, dependencies);
  const generator::Memory first = call.memory("param", param, Access::read, x.type, n > 0 ? 5 : 0);
  const auto entry = [&](int index) {
    return generator::ScalarOperand{0, {first.handle, first.is_svm, first.offset + index}};
  };
  return call.run(n, {{call.vector("x", x, n, incx), call.vector("y", y, n, incy)},
                      {entry(0), entry(1), entry(2), entry(3), entry(4)}});
}

Event rotmg(const Queue& queue, Out d1, Out d2, Out x1, const Scalar& y1, Out param, const Dependencies& dependencies) {
  api::CheckedCall call(routines::rotmg_names, d1.type, queue, dependencies);
  routines::rotmg(call, d1.type,
                  {call.memory("d1", d1, Access::write, d1.type), call.memory("d2", d2, Access::write, d1.type),
                   call.memory("x1", x1, Access::write, d1.type), call.scalar("y1", y1),
                   call.memory("param", param, Access::write, d1.type, 5)});
  return call.finish();
}

}  // namespace kiln::blas
