#include "api/netlib/settings.hpp"

#include "runtime/devices/variable.hpp"

namespace kiln::netlib {
namespace {

using runtime::Variable;

Mode mode_in(const Variable& variable) {
  const std::string word = variable.choice({"auto", "always", "never"});
  return word == "always" ? Mode::always : word == "never" ? Mode::never : Mode::automatic;
}

}  // namespace

Settings Settings::from_environment() {
  return {.mode = mode_in({"KILN_OFFLOAD"}),
          .names_device = !Variable{"KILN_DEVICE"}.tidied().empty(),
          .shares_memory = Variable{"KILN_SHARE_MEMORY"}.is_on(true),
          .memory_cap = Variable{"KILN_MAX_OFFLOAD_MEMORY"}.amount(64 << 10)};
}

}  // namespace kiln::netlib
