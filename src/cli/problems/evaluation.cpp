#include "cli/problems/evaluation.hpp"

#include <limits>
#include <memory>

#include "cli/problems/narrow.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// For a few operations in a row, in relation to the bound of their result.
long double rounding_of(const Problem& problem) {
  return 4 * (generator::is_double(problem.storage().type) ? std::numeric_limits<double>::epsilon()
                                                           : std::numeric_limits<float>::epsilon());
}

}  // namespace

void expect_elements(Problem& problem, Vector output, const std::function<Bounded(std::int64_t)>& element) {
  problem.expect(output, [element, &operand = *output.operand, rounding = rounding_of(problem)](std::int64_t i) {
    const Bounded expected = element(i);
    Sum sum = Sum{expected.value}.allow(rounding * expected.bound);
    if (!operand.narrow) return sum;
    const int parts = generator::components(operand.type);
    const std::int64_t together = std::max(operand.narrow->block / parts, 1), first = i / together * together;
    long double largest = 0;
    for (std::int64_t j = first; j < std::min(first + together, operand.rows); ++j) {
      const Exact value = element(j).value;
      largest = std::max({largest, std::abs(value.real()), std::abs(value.imag())});
    }
    return sum.allow(std::sqrt(parts) * storage_error(*operand.narrow, static_cast<double>(largest)));
  });
}

// One pass over a period of the data serves all results, and is made when the first is asked for.
void expect_sums(Problem& problem, Vector results, std::int64_t n,
                 const std::function<void(std::int64_t, std::span<Bounded>)>& terms) {
  const auto sums = std::make_shared<std::vector<Sum>>();
  problem.expect(results, [=, rounding = rounding_of(problem)](std::int64_t row) {
    if (!sums->empty()) return sums->at(row);
    sums->resize(results.operand->rows);
    std::vector<Bounded> each(sums->size());
    for (std::int64_t i = 0; i < std::min(n, data_period); ++i) {
      const std::int64_t times = n / data_period + (i < n % data_period ? 1 : 0);
      terms(i, each);
      for (std::size_t j = 0; j < each.size(); ++j) {
        (*sums)[j].add(each[j].value, times).allow(times * rounding * each[j].bound);
      }
    }
    return sums->at(row);
  });
}

}  // namespace kiln::cli
