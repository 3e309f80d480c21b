#include "proof/block_scaled.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::proof {
namespace {

constexpr Encoding shorts(2, 0);
constexpr double whole_scale = 32767;

int64_t first_scale(int64_t reals) { return plan::round_up(reals, 8) / 2; }  // counted in floats

}  // namespace

BlockScaled::BlockScaled(const generator::FormulaVector& vector, int64_t n, const VectorView& view, int64_t entry)
    : parts_(generator::components(vector.storage)), block_(vector.block), reals_(n * parts_), first_(view, entry, 0) {}

VectorView BlockScaled::add_to(Problem& problem, const generator::FormulaVector& vector, int64_t n) {
  const int64_t reals = n * generator::components(vector.storage);
  const int64_t floats = plan::round_up(first_scale(reals) + plan::ceil_div(reals, vector.block), 4);
  const int64_t bytes = floats * int{sizeof(float)};
  const VectorView view{problem.blank("a block-scaled vector", problem.batch * bytes), vector.carrier(), 1,
                        bytes / generator::size_of(vector.carrier()), problem.batch};
  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    const BlockScaled made(vector, n, view, entry);
    for (int64_t real = 0; real < reals; ++real) {
      made.fraction(real).set(problem.draw(Type::float32) * 1e4);
      made.scale_of(real).set(static_cast<double>(real / vector.block % 3 + 1));
    }
  }
  return view;
}

Cell BlockScaled::fraction(int64_t real) const { return first_.as(shorts, real); }
Cell BlockScaled::scale_of(int64_t real) const { return first_.as(Type::float32, first_scale(reals_) + real / block_); }

Number BlockScaled::element(int64_t index) const {
  const Arithmetic floats(Type::float32);
  const auto part = [&](int64_t real) {
    const Ball share = floats.multiply({fraction(real).value().real()}, floats.rounded({1 / whole_scale}));
    return floats.multiply(share, {scale_of(real).value().real()});
  };
  return {part(index * parts_), parts_ == 2 ? part(2 * index + 1) : Ball()};
}

void BlockScaled::expect(std::span<const Number> elements) const {
  const Arithmetic floats(Type::float32);
  const auto part = [&](int64_t real) {
    return floats.rounded(real % parts_ == 0 ? elements[real / parts_].re : elements[real / parts_].im);
  };
  for (int64_t first = 0; first < reals_; first += block_) {
    const int64_t end = std::min(first + block_, reals_);
    Ball scale;
    for (int64_t real = first; real < end; ++real) scale = max(scale, abs(part(real)));
    scale_of(first).expect(scale);
    const Ball factor = floats.divide({whole_scale}, scale);
    for (int64_t real = first; real < end; ++real) fraction(real).expect(floats.multiply(part(real), factor));
  }
}

}  // namespace kiln::proof
