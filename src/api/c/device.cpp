#include <kilnblas.h>

#include <kiln/runtime.hpp>

cl_device_id kilnblasDefaultDevice() {
  try {
    return kiln::default_device();
  } catch (...) {
    return nullptr;
  }
}
