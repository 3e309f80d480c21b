#include <kilnblas.h>

#include <kiln/error.hpp>
#include <kiln/runtime.hpp>

#include <new>

cl_device_id kilnblasDefaultDevice() {
  try {
    return kiln::default_device();
  } catch (...) {
    return nullptr;
  }
}

kilnblasStatus_t kilnblasLoadBundle(const void* bundle, size_t bytes) {
  try {
    kiln::load_bundle({static_cast<const std::byte*>(bundle), bundle != nullptr ? bytes : 0});
    return KILNBLAS_STATUS_SUCCESS;
  } catch (const kiln::InvalidArgument&) {
    return KILNBLAS_STATUS_INVALID_VALUE;
  } catch (const std::bad_alloc&) {
    return KILNBLAS_STATUS_ALLOC_FAILED;
  } catch (...) {
    return KILNBLAS_STATUS_INTERNAL_ERROR;
  }
}

void kilnblasUnloadBundles() { kiln::unload_bundles(); }
