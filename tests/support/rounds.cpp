#include "support/rounds.hpp"

#include <algorithm>
#include <bit>

#include "runtime/devices/variable.hpp"
#include "support/catch.hpp"

namespace kiln::test {

std::int64_t Dice::size(std::int64_t most) {
  const std::int64_t power = std::int64_t{1} << below(std::bit_width(static_cast<std::uint64_t>(most)));
  return std::clamp<std::int64_t>(power + (below(3) == 0 ? below(3) - 1 : below(power)), 1, most);
}

void for_each_round(int usual_rounds, const std::function<void(Dice&)>& round) {
  const std::int64_t first = runtime::Variable{"KILN_TEST_SEED"}.amount(0).value_or(1);
  const std::int64_t rounds = runtime::Variable{"KILN_TEST_ROUNDS"}.amount(1).value_or(usual_rounds);
  for (std::int64_t seed = first; seed < first + rounds; ++seed) {
    INFO("KILN_TEST_SEED=" << seed << " KILN_TEST_ROUNDS=1 scripts/test -R '^"
                           << Catch::getResultCapture().getCurrentTestName() << "$'");
    Dice dice(seed);
    round(dice);
  }
}

}  // namespace kiln::test
