// Vectors of shorts that share a scale for each block, in the layout of kernels_cl/common/codecs.cl.
#pragma once

#include "generator/formula/formula.hpp"
#include "proof/problem.hpp"

namespace kiln::proof {

// One entry of a batch.
class BlockScaled {
 public:
  // Gives the problem such a vector, of n elements.
  static VectorView add_to(Problem& problem, const generator::FormulaVector& vector, int64_t n);

  BlockScaled(const generator::FormulaVector& vector, int64_t n, const VectorView& view, int64_t entry);

  [[nodiscard]] Number element(int64_t index) const;
  void expect(std::span<const Number> elements) const;

 private:
  [[nodiscard]] Cell fraction(int64_t real) const;
  [[nodiscard]] Cell scale_of(int64_t real) const;

  int parts_;
  int block_;
  int64_t reals_;
  Cell first_;
};

}  // namespace kiln::proof
