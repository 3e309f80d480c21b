#include "api/cpp/vector_calls.hpp"

#include <limits>

#include "routines/rotation.hpp"
#include "routines/stream.hpp"

namespace kiln::api {
namespace {

using generator::is_complex;
using generator::real_type;
using generator::ScalarOperand;
using generator::VectorView;
using routines::level1;
using routines::Level1;
using std::int64_t;

template <class Operand>
std::vector<Operand> sliced(std::initializer_list<Operand> operands, const Slice& slice) {
  std::vector<Operand> parts;
  for (const Operand& operand : operands) parts.push_back(slice(operand));
  return parts;
}

// A call that applies one formula to n elements.
class FormulaCall : public CheckedCall {
 public:
  FormulaCall(const VectorCalls& calls, Level1 which, Type precision, int64_t n)
      : CheckedCall(calls.batch ? level1(which).batch_names() : level1(which).names(), precision, calls.queue,
                    calls.dependencies, calls.batch),
        formula_(level1(which).formula(precision)),
        n_(n) {
    if (generator::is_double(formula_.arithmetic)) require_double();
  }

  template <class InOrOut>
  [[nodiscard]] VectorView operator()(const char* name, const Strided<InOrOut>& given) const {
    return vector(name, given.address, n_, given.inc, given.stride);
  }

  [[nodiscard]] VectorView result(const Out& address, std::optional<Type> type = {}) const {
    const Type wanted = type.value_or(formula_.reductions.front().result);
    return {memory("result", address, Access::write, wanted, batch()), wanted, 1, 1, batch()};
  }

  Event run(const routines::StreamOperands& operands) {
    return run_batch([&](const Slice& slice) {
      if (slice.count == batch()) return routines::stream(*this, formula_, n_, operands);
      const auto vectors = sliced(operands.vectors, slice), results = sliced(operands.results, slice);
      routines::stream_arguments(*this, formula_, {n_, vectors, sliced(operands.scalars, slice), results});
    });
  }

 private:
  const generator::Formula& formula_;
  int64_t n_;
};

// Netlib takes a lone vector with an increment that is not positive for an empty one.
int64_t length_if_ascending(int64_t n, int64_t inc) { return inc > 0 ? n : 0; }

ScalarOperand scalar_at(const VectorView& numbers, int index) {
  return {.value = 0, .memory = numbers.memory + index, .batch_stride = numbers.batch_stride};
}

}  // namespace

Event VectorCalls::swap(int64_t n, const OutVector& x, const OutVector& y) const {
  FormulaCall call(*this, Level1::swap, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}});
}

Event VectorCalls::scal(int64_t n, const Scalar& alpha, const OutVector& x) const {
  const Type type = x.address.type;
  const bool by_real = is_complex(type) && !alpha.is_complex();
  FormulaCall call(*this, by_real ? Level1::scal_by_real : Level1::scal, type, length_if_ascending(n, x.inc));
  return call.run(
      {{call("x", x)}, {call.scalar("alpha", alpha, by_real ? real_type(type) : generator::sum_type(type))}});
}

Event VectorCalls::copy(int64_t n, const InVector& x, const OutVector& y) const {
  FormulaCall call(*this, Level1::copy, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}});
}

Event VectorCalls::axpy(int64_t n, const Scalar& alpha, const InVector& x, const OutVector& y) const {
  FormulaCall call(*this, Level1::axpy, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}, {call.scalar("alpha", alpha)}});
}

Event VectorCalls::axpby(int64_t n, const Scalar& alpha, const InVector& x, const Scalar& beta,
                         const OutVector& y) const {
  FormulaCall call(*this, Level1::axpby, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}, {call.scalar("alpha", alpha), call.scalar("beta", beta)}});
}

Event VectorCalls::product_sum(Level1 which, int64_t n, const InVector& x, const InVector& y, const Out& result) const {
  FormulaCall call(*this, which, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}, {}, {call.result(result)}});
}

Event VectorCalls::dot(int64_t n, const InVector& x, const InVector& y, const Out& result) const {
  const Type type = x.address.type;
  if (is_complex(type))
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "dot: x holds {}, so choose dotu or dotc", name_of(type));
  const bool widens = type == Type::float32 && result.type == Type::float64;
  return product_sum(widens ? Level1::dsdot : Level1::dot, n, x, y, result);
}

Event VectorCalls::dotc(int64_t n, const InVector& x, const InVector& y, const Out& result) const {
  return product_sum(is_complex(x.address.type) ? Level1::dotc : Level1::dot, n, x, y, result);
}

Event VectorCalls::sdsdot(int64_t n, const Scalar& sb, const InVector& x, const InVector& y, const Out& result) const {
  FormulaCall call(*this, Level1::sdsdot, x.address.type, n);
  return call.run({{call("x", x), call("y", y)}, {call.scalar("sb", sb)}, {call.result(result)}});
}

Event VectorCalls::nrm2(int64_t n, const InVector& x, const Out& result) const {
  FormulaCall call(*this, Level1::nrm2, x.address.type, n);
  return call.run({{call("x", x)}, {}, {call.result(result)}});
}

Event VectorCalls::asum(int64_t n, const InVector& x, const Out& result) const {
  FormulaCall call(*this, Level1::asum, x.address.type, length_if_ascending(n, x.inc));
  return call.run({{call("x", x)}, {}, {call.result(result)}});
}

Event VectorCalls::index_search(Level1 which, int64_t n, const InVector& x, const Out& result, IndexBase base) const {
  n = length_if_ascending(n, x.inc);
  FormulaCall call(*this, which, x.address.type, n);
  call.require_enum("base", base, IndexBase::one);
  if (!generator::is_index(result.type)) {
    call.refuse(CL_INVALID_VALUE, "result holds {}, but must hold int32, uint32 or int64", name_of(result.type));
  }
  if ((result.type == Type::int32 && n > std::numeric_limits<std::int32_t>::max()) ||
      (result.type == Type::uint32 && n > std::numeric_limits<std::uint32_t>::max())) {
    call.refuse(CL_INVALID_VALUE, "n is {}, but result holds {}", n, name_of(result.type));
  }
  return call.run({{call("x", x)}, {{base == IndexBase::one ? 1 : 0}}, {call.result(result, result.type)}});
}

Event VectorCalls::rot(int64_t n, const OutVector& x, const OutVector& y, const Scalar& c, const Scalar& s) const {
  const Type type = x.address.type, real = real_type(type);
  const bool by_complex = is_complex(type) && s.is_complex();
  FormulaCall call(*this, by_complex ? Level1::rot_by_complex : Level1::rot, type, n);
  return call.run(
      {{call("x", x), call("y", y)}, {call.scalar("c", c, real), call.scalar("s", s, by_complex ? type : real)}});
}

Event VectorCalls::rotm(int64_t n, const OutVector& x, const OutVector& y, const InVector& param) const {
  FormulaCall call(*this, Level1::rotm, x.address.type, n);
  const VectorView h = call.entries("param", param.address, Access::read, n > 0 ? 5 : 0, param.stride);
  return call.run({{call("x", x), call("y", y)},
                   {scalar_at(h, 0), scalar_at(h, 1), scalar_at(h, 2), scalar_at(h, 3), scalar_at(h, 4)}});
}

Event VectorCalls::rotg(const OutVector& a, const OutVector& b, const OutVector& c, const OutVector& s) const {
  const Type type = a.address.type;
  CheckedCall call(batch ? routines::rotg_batch_names : routines::rotg_names, type, queue, dependencies, batch);
  const generator::GivensArguments all{
      call.entries("a", a.address, Access::write, 1, a.stride),
      call.entries("b", b.address, is_complex(type) ? Access::read : Access::write, 1, b.stride),
      call.entries("c", c.address, Access::write, 1, c.stride, real_type(type)),
      call.entries("s", s.address, Access::write, 1, s.stride)};
  return call.run_batch([&](const Slice& slice) {
    const generator::GivensArguments part{slice(all.a), slice(all.b), slice(all.c), slice(all.s)};
    routines::find_rotations<generator::GivensKernel>(call, part.a, part);
  });
}

Event VectorCalls::rotmg(const OutVector& d1, const OutVector& d2, const OutVector& x1, const Strided<Scalar>& y1,
                         const OutVector& param) const {
  CheckedCall call(batch ? routines::rotmg_batch_names : routines::rotmg_names, d1.address.type, queue, dependencies,
                   batch);
  const auto written = [&](const char* name, const OutVector& numbers, int count) {
    return call.entries(name, numbers.address, Access::write, count, numbers.stride);
  };
  const std::optional<Address>& y1_memory = y1.address.address();
  const generator::ModifiedGivensArguments all{
      written("d1", d1, 1), written("d2", d2, 1), written("x1", x1, 1),
      y1_memory ? scalar_at(call.entries("y1", *y1_memory, Access::read, 1, y1.stride), 0)
                : call.scalar("y1", y1.address),
      written("param", param, 5)};
  return call.run_batch([&](const Slice& slice) {
    const generator::ModifiedGivensArguments part{slice(all.d1), slice(all.d2), slice(all.x1), slice(all.y1),
                                                  slice(all.param)};
    routines::find_rotations<generator::ModifiedGivensKernel>(call, part.d1, part);
  });
}

}  // namespace kiln::api
