// Seeded random formulas, built at run time and evaluated alongside on the host. Their numbers stay small multiples of
// a power of two, so every result is exact.
#include <deque>

#include "fused/stored_vector.hpp"

namespace kiln::test {
namespace {

constexpr int64_t length = 2500;

// An expression, and what it is for each element.
struct Both {
  fused::Value value;
  Values numbers;
};

class RandomFormula {
 public:
  RandomFormula(Device& device, int seed) : device_(device), engine_(seed), random_(seed), is_complex_(seed % 3 != 0) {
    add_vector(is_complex_ ? Type::complex_float64 : Type::float64);
    for (int more = 2 + pick(4); more > 0; --more) add_vector(any_storage());
    for (int more = 1 + pick(3); more > 0; --more) add_scalar();
  }

  // Only two steps see each other's updates, which bounds the size of all numbers.
  void check() {
    std::vector<Values> stored = current_;
    for (int step = 0; step < 2; ++step) {
      const std::size_t target = pick(std::ssize(variables_));
      const Both update = expression(2);
      const Both fitting = is_complex(vectors_[target].storage().type) ? update : real_of(update);
      variables_[target] = fitting.value;
      stored[target] = current_[target] = fitting.numbers;
      products_left_ = 1;
    }
    Values results;
    for (int more = 1 + pick(3); more > 0; --more) results.push_back(add_result());

    const auto found = builder_.finish().run_to_host(device_.queue, length, arguments_);
    CHECK(matches({found.begin(), found.end()}, exactly(results)));
    for (std::size_t i = 0; i < vectors_.size(); ++i) CHECK(vectors_[i].holds(stored[i]));
  }

 private:
  int pick(int64_t choices) { return static_cast<int>(engine_() % choices); }

  Type any_storage() {
    constexpr std::array reals{Type::float32, Type::float64, Type::float16, Type::bfloat16};
    constexpr std::array pairs{Type::complex_float32, Type::complex_float64, Type::complex_float16,
                               Type::complex_bfloat16};
    const auto& choices = is_complex_ && pick(4) != 0 ? pairs : reals;
    return choices.at(pick(4));
  }

  void add_vector(Type type) {
    current_.push_back(random_.integers(type, length));
    arguments_.push_back(
        *vectors_.emplace_back(device_, type, current_.back(), Placement{.offset = pick(4) == 0 ? 1 : 0}));
    variables_.push_back(builder_.in_out());
  }

  void add_scalar() {
    const bool is_real = !is_complex_ || pick(2) == 0;
    const Type type = generator::precisions.at((is_real ? 0 : 2) + pick(2));
    const Number number = random_.integers(type, 1).front();
    scalars_.push_back({is_real ? fused::Value(builder_.real()) : builder_.scalar(), Values(length, number)});
    if (pick(2) == 0) {
      arguments_.push_back(
          fused::Number(scalar_memory_.emplace_back(device_, type, Values{number}, Placement{.offset = 1})));
    } else {
      arguments_.push_back(is_real ? fused::Number(number.real()) : fused::Number(number));
    }
  }

  static Both map(const fused::Value& value, const Both& a, const Both& b, Number (*function)(Number, Number)) {
    Both both{value, Values(length)};
    std::ranges::transform(a.numbers, b.numbers, both.numbers.begin(), function);
    return both;
  }

  static Both real_of(const Both& a) {
    return map(real(a.value), a, a, [](Number x, Number) -> Number { return x.real(); });
  }

  Both leaf() {
    if (pick(8) == 0) return {-1.5, Values(length, -1.5)};
    if (pick(3) == 0) return scalars_[pick(std::ssize(scalars_))];
    const std::size_t vector = pick(std::ssize(variables_));
    return {variables_[vector], current_[vector]};
  }

  Both choice(const Both& a, const Both& b) {
    const Both p = real_of(leaf()), q = real_of(leaf());
    const int kind = pick(3);
    const fused::Condition condition = std::array{p.value > q.value, p.value >= q.value && a.value != b.value,
                                                  !(p.value <= q.value) || a.value == b.value}
                                           .at(kind);
    Both both{select(condition, a.value, b.value), a.numbers};
    for (int64_t i = 0; i < length; ++i) {
      const Real x = p.numbers[i].real(), y = q.numbers[i].real();
      const bool same = a.numbers[i] == b.numbers[i];
      if (!std::array{x > y, x >= y && !same, x > y || same}.at(kind)) both.numbers[i] = b.numbers[i];
    }
    return both;
  }

  // clang-format off
  Both expression(int depth) {
    if (depth == 0) return leaf();
    const Both a = expression(depth - 1), b = expression(depth - 1), p = real_of(a), q = real_of(b);
    const fused::Value &x = a.value, &y = b.value;
    using N = Number;
    if (products_left_ > 0 && pick(3) == 0) {
      --products_left_;
      if (pick(4) == 0) return map(norm(x), a, b, [](N s, N) -> N { return std::norm(s); });
      return map(x * y, a, b, [](N s, N t) { return s * t; });
    }
    switch (pick(10)) {
      case 0: return map(x + y, a, b, [](N s, N t) { return s + t; });
      case 1: return map(x - y, a, b, [](N s, N t) { return s - t; });
      case 2: return map(conj(x) + -y, a, b, [](N s, N t) { return std::conj(s) - t; });
      case 3: return map(x / 2 + imag(y), a, b, [](N s, N t) { return s / Real{2} + t.imag(); });
      case 4: return map(min(p.value, q.value), p, q, [](N s, N t) -> N { return std::min(s.real(), t.real()); });
      case 5: return map(max(p.value, q.value), p, q, [](N s, N t) -> N { return std::max(s.real(), t.real()); });
      case 6: return map(abs(p.value) - y, p, b, [](N s, N t) { return std::abs(s.real()) - t; });
      case 7: return map(make_complex(p.value, q.value), p, q, [](N s, N t) { return N(s.real(), t.real()); });
      default: return choice(a, b);
    }
  }
  // clang-format on

  Number add_result() {
    products_left_ = 0;
    const Both a = expression(1), b = leaf();
    const int kind = pick(4);
    builder_.add(
        std::array<fused::Result, 4>{sum(a.value), dot(a.value, b.value), norm2(a.value), maximum(real(a.value))}.at(
            kind));
    Number total = kind == 3 ? -infinity : 0;
    for (int64_t i = 0; i < length; ++i) {
      const Number x = a.numbers[i];
      total = std::array<Number, 4>{total + x, total + std::conj(x) * b.numbers[i], total + std::norm(x),
                                    std::max(total.real(), x.real())}
                  .at(kind);
    }
    return total;
  }

  Device& device_;
  std::mt19937 engine_;
  Random random_;
  bool is_complex_;
  int products_left_ = 1;
  fused::Builder builder_{"random"};
  std::deque<fused::InOut> variables_;
  std::vector<Values> current_;
  std::vector<Both> scalars_;
  std::deque<StoredVector> vectors_;
  std::deque<Array> scalar_memory_;
  std::vector<fused::Argument> arguments_;
};

}  // namespace

TEST_CASE("random formulas give what the host gives", "[fused]") {
  const Configuration configuration = GENERATE(Configuration::cpu, Configuration::gpu, Configuration::single_item);
  Device device(configuration);
  device.require(Type::float64);
  const int count = configuration == Configuration::cpu ? 10 : 4;
  for (int seed = 100 * static_cast<int>(configuration); seed % 100 < count; ++seed) {
    CAPTURE(seed);
    RandomFormula(device, seed).check();
  }
}

}  // namespace kiln::test
