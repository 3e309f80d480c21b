// This process, on Windows.
#include "platform/process.hpp"

#include <bit>

#include "platform/environment.hpp"
#include "platform/libraries.hpp"
#include "platform/windows/win32.hpp"

namespace kiln::platform {

bool on_fork(void (* /*before*/)(), void (* /*in_child*/)()) { return false; }

bool is_forked_copy() { return false; }

int usable_cores() {
  DWORD_PTR ours = 0, all = 0;
  // The masks are empty if the process spans several groups of 64.
  GetProcessAffinityMask(GetCurrentProcess(), &ours, &all);
  return ours != 0 ? std::popcount(ours) : 64;
}

// GetVersionEx gives only the versions that the program's manifest names.
std::string system_description() {
  OSVERSIONINFOW version{};
  version.dwOSVersionInfoSize = sizeof(version);
  reinterpret_cast<LONG(WINAPI*)(OSVERSIONINFOW*)>(SharedLibrary("ntdll.dll").symbol("RtlGetVersion"))(&version);
  return "Windows " + std::to_string(version.dwMajorVersion) + '.' + std::to_string(version.dwMinorVersion) + '.' +
         std::to_string(version.dwBuildNumber) + ' ' + variable("PROCESSOR_ARCHITECTURE");
}

const char* driver_advice() {
  return "install the graphics driver from your GPU's maker, or Intel's CPU Runtime for OpenCL Applications";
}

}  // namespace kiln::platform
