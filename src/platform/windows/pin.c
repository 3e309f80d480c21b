/* Keeps the DLL that holds this file loaded until the process ends, as -z nodelete does for ELF. */
#include <windows.h>

BOOL WINAPI DllMain(HINSTANCE self, DWORD reason, LPVOID reserved) {
  const DWORD flags = GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
  (void)reserved;
  return reason != DLL_PROCESS_ATTACH || GetModuleHandleExW(flags, (LPCWSTR)self, &self);
}
