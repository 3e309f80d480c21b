// For a 32-bit host: a size of 4 GiB must be refused, and not wrap to 0. It needs no device.
#include <kilnblas.h>
#include <kiln/error.hpp>
#include <kiln/fused.hpp>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

constexpr int floats_in_4_gib = 1 << 30;

bool names_the_size(std::string_view message) {
  std::printf("%s\n", message.data());
  return message.find("is 4294967296, but the limit") != std::string_view::npos;
}

bool storage_refuses() {
  try {
    std::printf("Storage::bytes gave %zu\n", kiln::fused::Storage{kiln::Type::float32}.bytes(floats_in_4_gib));
    return false;
  } catch (const kiln::InvalidArgument& error) {
    return names_the_size(error.what());
  }
}

bool transfer_refuses() {
  float from[2] = {}, to[2] = {};
  return kilnblasSetVector(2, sizeof(float), from, 1, to, floats_in_4_gib) == KILNBLAS_STATUS_INVALID_VALUE &&
         names_the_size(kilnblasGetLastErrorMessage());
}

}  // namespace

int main() { return storage_refuses() && transfer_refuses() ? EXIT_SUCCESS : EXIT_FAILURE; }
