#include "api/clblas/library.hpp"

#include <clBLAS.version.h>

#include <atomic>
#include <memory>
#include <mutex>

#include "api/clblas/status.hpp"
#include "api/clblas/undeclared.hpp"

namespace kiln::clblas {
namespace {

std::mutex lifecycle;  // orders clblasSetup and clblasTeardown
std::atomic<bool> set_up = false;
// Only clblasTeardown deletes it: the driver may be gone by the time static destructors run.
std::atomic<const Owner*> current_owner = nullptr;

void setup() {
  const std::lock_guard lock(lifecycle);
  if (set_up) return;
  owner().prepare_from_environment();
  set_up = true;
}

void teardown() {
  const std::lock_guard lock(lifecycle);
  set_up = false;
  delete current_owner.exchange(nullptr);
}

void get_version(cl_uint* major, cl_uint* minor, cl_uint* patch) {
  for (const auto& [name, pointer] : {std::pair{"major", major}, {"minor", minor}, {"patch", patch}}) {
    if (pointer == nullptr) refuse("clblasGetVersion", clblasInvalidValue, "{} is null", name);
  }
  *major = clblasVersionMajor;
  *minor = clblasVersionMinor;
  *patch = clblasVersionPatch;
}

clblasStatus setup_status(const char* function) {
  return status_of([&] {
    if (!set_up) refuse(function, clblasNotInitialized, "clblasSetup must be called first");
  });
}

}  // namespace

bool is_set_up() { return set_up; }

const Owner& owner() {
  const Owner* existing = current_owner;
  if (existing != nullptr) return *existing;
  auto created = std::make_unique<const Owner>();
  return current_owner.compare_exchange_strong(existing, created.get()) ? *created.release() : *existing;
}

}  // namespace kiln::clblas

clblasStatus clblasGetVersion(cl_uint* major, cl_uint* minor, cl_uint* patch) {
  return kiln::clblas::status_of([&] { kiln::clblas::get_version(major, minor, patch); });
}

clblasStatus clblasSetup() { return kiln::clblas::status_of(kiln::clblas::setup); }

void clblasTeardown() { kiln::clblas::status_of(kiln::clblas::teardown); }

cl_ulong clblasAddScratchImage(cl_context /*context*/, size_t /*width*/, size_t /*height*/, clblasStatus* status) {
  const clblasStatus result = kiln::clblas::setup_status(__func__);
  if (status != nullptr) *status = result;
  return 0;
}

clblasStatus clblasRemoveScratchImage(cl_ulong /*id*/) { return kiln::clblas::setup_status(__func__); }

clblasStatus clblasSelectImplementation(int /*implementation*/) { return clblasSuccess; }
