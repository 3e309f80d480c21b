// Who may change a file, by its access control list.
#pragma once

#include "platform/files.hpp"
#include "platform/windows/win32.hpp"

namespace kiln::platform {

// The handle needs READ_CONTROL.
Exposure exposure_of_open(HANDLE file);

// For a new file or folder that only this user can reach.
class PrivateAccess {
 public:
  PrivateAccess();

  SECURITY_ATTRIBUTES* attributes() { return &attributes_; }

 private:
  SECURITY_ATTRIBUTES attributes_{sizeof(SECURITY_ATTRIBUTES), nullptr, FALSE};
  LocalMemory descriptor_;
};

}  // namespace kiln::platform
