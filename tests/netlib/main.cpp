#include <kiln/runtime.hpp>

#include <iostream>

#include "story.hpp"

// It runs before the tests that compute in double, in a process of its own because it starts the driver.
PART(the_device_has_double) {
  cl_device_fp_config config = 0;
  clGetDeviceInfo(kiln::default_device(), CL_DEVICE_DOUBLE_FP_CONFIG, sizeof(config), &config, nullptr);
  if (config == 0) throw std::runtime_error("Skipped: the device has no double precision");
}

int main(int argc, char** argv) {
  try {
    REQUIRE(argc == 2);
    stories().at(argv[1])();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::cout << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
