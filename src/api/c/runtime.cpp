// The functions of <kilnblas.h> for the default device and for bundles.
#include <kilnblas.h>

#include <kiln/runtime.hpp>

#include "api/c/status.hpp"

using kiln::c::guarded;

cl_device_id kilnblasDefaultDevice() {
  cl_device_id device = nullptr;
  guarded(__func__, [&] { device = kiln::default_device(); });
  return device;
}

kilnblasStatus_t kilnblasLoadBundle(const void* bundle, size_t bytes) {
  return guarded(__func__, [&] {
    kiln::load_bundle({static_cast<const std::byte*>(bundle), bundle != nullptr ? bytes : 0});
  });
}

void kilnblasUnloadBundles() { kiln::unload_bundles(); }
