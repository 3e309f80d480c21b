#pragma once

#include <cmath>
#include <initializer_list>

#include "cli/problems/operand.hpp"

namespace kiln::cli {

// An expected value, with enough about its terms to say how far rounding may take a library from it.
class Sum {
 public:
  Sum() = default;
  Sum(std::initializer_list<Exact> terms) {
    for (const Exact& term : terms) add(term);
  }

  // The sum of term(0) to term(count - 1). Terms made of random data repeat with it, so one period is enough.
  template <class Term>
  static Sum over(std::int64_t count, Term term) {
    const std::int64_t periods = count / data_period;
    const std::int64_t rest = count % data_period;
    Sum sum;
    for (std::int64_t i = 0; i < std::min(count, data_period); ++i) sum.add(term(i), periods + (i < rest ? 1 : 0));
    return sum;
  }

  Sum& add(Exact term, std::int64_t times = 1) {
    const auto weight = static_cast<long double>(times);
    value_ += weight * term;
    squares_ += weight * std::norm(term);
    terms_ += weight;
    return *this;
  }

  Sum& add(const Sum& other) {
    value_ += other.value_;
    squares_ += other.squares_;
    terms_ += other.terms_;
    slack_ += other.slack_;
    return *this;
  }

  // For an error that the type of the output does not explain.
  Sum& allow(long double error) {
    slack_ += error;
    return *this;
  }

  Sum& take_root() {
    value_ = std::sqrt(value_);
    squares_ = 0;
    return *this;
  }

  [[nodiscard]] Exact value() const { return value_; }
  [[nodiscard]] long double terms() const { return terms_; }
  // The size of a typical partial sum.
  [[nodiscard]] long double scale() const { return std::abs(value_) + std::sqrt(squares_); }

  // Rounding errors add up like a random walk, each in proportion to a partial sum. The worst-case bound would be so
  // wide on long sums that any answer passed.
  [[nodiscard]] long double tolerance(long double epsilon) const {
    return 4 * epsilon * std::sqrt(terms_) * scale() + slack_;
  }

 private:
  Exact value_;
  long double squares_ = 0;
  long double terms_ = 0;
  long double slack_ = 0;
};

}  // namespace kiln::cli
