// A tuning value that a profile sets and `kiln tune` searches, with the range that its kernel can work with.
#pragma once

#include <bit>
#include <string_view>

namespace kiln::generator {

inline constexpr int largest_group = 1024;

struct Knob {
  enum Values { any, powers_of_two };
  enum Presence { required, optional };  // in a tile of a file

  std::string_view name;
  int* value;
  int least;
  int most;
  Values values = any;
  Presence presence = required;

  [[nodiscard]] bool allows(double number) const {
    return number >= least && number <= most && number == static_cast<int>(number) &&
           (values == any || std::has_single_bit(static_cast<unsigned>(number)));
  }
};

}  // namespace kiln::generator
