#include <algorithm>

#include "cli/peers.hpp"
#include "cli/shared_object.hpp"

namespace kiln::cli {
namespace {

// CLBlast walks the whole matrix around a band, which would take hours on a long one.
bool is_long_band(const Operand& operand) {
  return operand.packing == Packing::band && operand.rows * operand.columns > std::int64_t{1} << 32;
}

}  // namespace

Library clblast(const std::shared_ptr<Device>& device) {
  const SharedObject object({"libclblast.so.1", "libclblast.so"});
  const auto prepare = [object, device](const Problem& problem) {
    if (std::ranges::any_of(problem.operands(), [](const Operand& operand) { return operand.increment < 0; })) {
      throw Unavailable("no negative increments");
    }
    if (std::ranges::any_of(problem.operands(), is_long_band)) throw Unavailable("too slow on so long a band");
    const std::string& name = problem.routine();
    void* const function = object.symbol("CLBlast" + with_capital(name, name.starts_with('i') ? 1 : 0));
    return Binding{Dialect::clblast, function, &device->queue()};
  };
  return {.name = "CLBlast",
          .description = "as installed, with the tuning that it ships",
          .storage = device,
          .prepare = prepare,
          .first_index = 0};
}

}  // namespace kiln::cli
