// Seeded random cases. KILN_TEST_ROUNDS asks for more of them, and KILN_TEST_SEED for others.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <random>

namespace kiln::test {

// The same on every system, which the standard's distributions are not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t bits() { return engine_(); }
  std::int64_t below(std::size_t end) { return static_cast<std::int64_t>(engine_() % end); }
  bool flip() { return below(2) == 0; }
  // From 1 to `most`, evenly in its logarithm, and often next to a power of two.
  std::int64_t size(std::int64_t most);

  template <class Range>
  auto among(const Range& choices) {
    return std::begin(choices)[below(std::size(choices))];
  }
  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return among(choices);
  }

 private:
  std::mt19937_64 engine_;
};

// Each round has a seed of its own, and a failure in it prints the command that repeats only that round.
void for_each_round(int usual_rounds, const std::function<void(Dice&)>& round);

}  // namespace kiln::test
