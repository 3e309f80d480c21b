#include "api/cpp/formula_call.hpp"

#include <algorithm>
#include <limits>

namespace kiln::api {
namespace {

using generator::is_complex;
using routines::level1;

template <class Operand>
std::vector<Operand> sliced(std::vector<Operand> operands, const Slice& slice) {
  std::ranges::transform(operands, operands.begin(), slice);
  return operands;
}

// As one line where it can be, which is quicker to compare.
MatrixView elements_of(const VectorView& vector, std::int64_t n) {
  if (vector.increment != 1) return as_row(vector, n);
  return {vector.memory, vector.type, n, 1, 1, n, vector.batch_stride, vector.batch};
}

}  // namespace

FormulaCall::FormulaCall(Level1 which, Type precision, std::int64_t n, const Queue& queue,
                         const Dependencies& dependencies, Batch batch)
    : CheckedCall(batch ? level1(which).batch_names() : level1(which).names(), precision, queue, dependencies, batch),
      formula_(level1(which).formula(precision)),
      n_(n) {
  if (generator::is_double(formula_.arithmetic)) require_double();
}

ScalarOperand FormulaCall::index_base(IndexBase base, const Out& result) const {
  require_enum("base", base, IndexBase::one);
  if (!generator::is_index(result.type))
    refuse(CL_INVALID_VALUE, "result holds {}, but must hold int32, uint32 or int64", name_of(result.type));
  if ((result.type == Type::int32 && n_ > std::numeric_limits<std::int32_t>::max()) ||
      (result.type == Type::uint32 && n_ > std::numeric_limits<std::uint32_t>::max())) {
    refuse(CL_INVALID_VALUE, "n is {}, but result holds {}", n_, name_of(result.type));
  }
  return {base == IndexBase::one ? 1 : 0};
}

VectorView FormulaCall::result(const Out& address) const {
  const generator::Reduction& reduction = formula_.reductions.front();
  const bool may_choose = generator::is_index(reduction.result) || address.type == formula_.narrowest_result(reduction);
  const Type wanted = may_choose ? address.type : reduction.result;
  return {memory("result", address, Access::write, wanted, batch()), wanted, 1, 1, batch()};
}

// An element is read and written by one work-item, so a vector may be an output itself, but may not be shifted against
// it.
void FormulaCall::require_no_races(const routines::StreamOperands& operands) const {
  constexpr std::array names{"x", "y", "z"};
  const std::span vectors(operands.vectors);
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    const auto elements = [&](std::size_t index) { return elements_of(vectors[index], n_); };
    for (const VectorView& result : operands.results) {
      if (batch() > 1) require_apart(names.at(i), elements(i), "result", as_row(result, 1));
    }
    if (!formula_.vectors.at(i).is_written()) continue;
    if (batch() > 1) require_separate_entries(names.at(i), elements(i));
    for (std::size_t other = 0; other < vectors.size(); ++other) {
      if (other != i && may_overlap(vectors[other].memory, vectors[i].memory))
        require_apart(names.at(other), elements(other), names.at(i), elements(i), /*may_be_output=*/true);
    }
    for (std::size_t index = 0; const ScalarOperand& scalar : operands.scalars) {
      const Type held = formula_.scalars.at(index++);
      if (may_overlap(scalar.memory, vectors[i].memory) && (n_ > 1 || batch() > 1))
        require_apart("a scalar in device memory", view_of(scalar, held), names.at(i), elements(i));
    }
  }
}

Event FormulaCall::run(const routines::StreamOperands& operands) {
  if (n_ > 0) require_no_races(operands);
  if (!reads_tables())
    return run_batch([&](Call& call, const Slice& /*all*/) { routines::stream(call, formula_, n_, operands); });
  return run_batch([formula = &formula_, n = n_, vectors = std::vector(operands.vectors),
                    scalars = std::vector(operands.scalars),
                    results = std::vector(operands.results)](Call& call, const Slice& slice) {
    routines::stream_arguments(call, *formula,
                               {n, sliced(vectors, slice), sliced(scalars, slice), sliced(results, slice)});
  });
}

Level1 scal_for(const Address& x, const Scalar& alpha) {
  return is_complex(x.type) && !alpha.is_complex() ? Level1::scal_by_real : Level1::scal;
}

Level1 dot_for(const Address& x, const Address& result) {
  if (is_complex(x.type))
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "dot: x holds {}, so choose dotu or dotc", name_of(x.type));
  return x.type == Type::float32 && result.type == Type::float64 ? Level1::dsdot : Level1::dot;
}

Level1 dotc_for(const Address& x) { return is_complex(x.type) ? Level1::dotc : Level1::dot; }

Level1 rot_for(const Address& x, const Scalar& s) {
  return is_complex(x.type) && s.is_complex() ? Level1::rot_by_complex : Level1::rot;
}

}  // namespace kiln::api
