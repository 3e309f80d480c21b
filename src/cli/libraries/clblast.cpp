#include <algorithm>

#include "cli/libraries/batch_dialects.hpp"
#include "cli/libraries/peers.hpp"
#include "cli/libraries/shared_object.hpp"

namespace kiln::cli {
namespace {

// CLBlast walks the whole matrix around a band, which would take hours on a long one.
bool is_long_band(const Operand& operand) {
  return operand.packing == Packing::band && operand.rows * operand.columns > std::int64_t{1} << 32;
}

// Its batched axpy converts and uploads an offset for each member at every call.
constexpr std::int64_t most_members = 1 << 21;

std::string symbol_of(const Problem& problem) {
  const std::string& name = problem.routine();
  const char* const suffix = !problem.is_batch() ? "" : name.ends_with("axpy") ? "Batched" : "StridedBatched";
  return "CLBlast" + with_capital(name, name.starts_with('i') ? 1 : 0) + suffix;
}

std::vector<std::size_t> offsets_of(const Operand& operand) {
  std::vector<std::size_t> offsets(operand.members);
  for (std::size_t member = 0; member < offsets.size(); ++member) {
    offsets[member] = operand.offset + member * operand.stride();
  }
  return offsets;
}

}  // namespace

Call dialects::bind_clblast_axpys(Binding& binding, std::int64_t n, const Number& alpha, Vector x, Vector y) {
  const Cell cell = encode(alpha.type, alpha);
  std::vector<std::byte> alphas;
  for (std::int64_t member = 0; member < x.operand->members; ++member) {
    alphas.insert(alphas.end(), cell.bytes.begin(), cell.bytes.begin() + generator::size_of(alpha.type));
  }
  return [&binding, n, &x = *x.operand, &y = *y.operand, alphas = std::move(alphas), x_offsets = offsets_of(*x.operand),
          y_offsets = offsets_of(*y.operand)] {
    require_success(Foreign<int>{binding.function}(
        std::size_t(n), alphas.data(), binding.buffer(x), x_offsets.data(), std::size_t(x.increment), binding.buffer(y),
        y_offsets.data(), std::size_t(y.increment), x_offsets.size(), binding.handle, static_cast<cl_event*>(nullptr)));
  };
}

Library clblast(const std::shared_ptr<Device>& device) {
  const SharedObject object({"libclblast.so.1", "libclblast.so"});
  const auto prepare = [object, device](const Problem& problem) {
    if (std::ranges::any_of(problem.operands(), [](const Operand& operand) { return operand.increment < 0; })) {
      throw Unavailable("no negative increments");
    }
    if (std::ranges::any_of(problem.operands(), is_long_band)) throw Unavailable("too slow on so long a band");
    // Its Hgemm adds in half precision.
    if (problem.has_narrow_factors()) throw Unavailable("no such types");
    void* const function = object.symbol(symbol_of(problem));
    if (problem.has_tables()) throw Unavailable("no tables of pointers");
    if (problem.members() > most_members) throw Unavailable("too slow on so large a batch");
    return Binding{Dialect::clblast, function, &device->queue()};
  };
  return {.name = "CLBlast",
          .description = "as installed, with the tuning that it ships",
          .storage = device,
          .prepare = prepare,
          .first_index = 0};
}

}  // namespace kiln::cli
