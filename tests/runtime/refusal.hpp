// For the cases that give the driver a binary which it must refuse.
#pragma once

#include "support/device.hpp"

namespace kiln::test {

// Skips the case if the driver does not survive a binary that is not its own. Only a forged file can bring it one,
// since ours have a checksum and name their driver.
inline void require_refusal_of_binaries() {
  const runtime::Capabilities can = Device().capabilities();
  if (can.platform == "rusticl" && std::stoi(can.driver) < 24)
    skip("this Mesa aborts on a binary that it did not make");
}

}  // namespace kiln::test
