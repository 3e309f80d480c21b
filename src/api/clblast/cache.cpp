// What the library keeps between calls, and the two functions that fill and clear it.
#include <clblast/clblast_c.h>

#include <memory>
#include <mutex>

#include "clblast_bodies.hpp"

namespace kiln::clblast {
namespace {

// An owner is only its address. So one that is destroyed and made anew in place stays valid for calls under way.
// Never destroyed at exit: the driver may be gone by then.
Owner& the_owner() {
  static auto* const instance = new Owner;
  return *instance;
}

}  // namespace

const Owner& owner() { return the_owner(); }

}  // namespace kiln::clblast

CLBlastStatusCode CLBlastClearCache() {
  return static_cast<CLBlastStatusCode>(kiln::api::status_code_of([] {
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    std::destroy_at(&kiln::clblast::the_owner());
    std::construct_at(&kiln::clblast::the_owner());
  }));
}

CLBlastStatusCode CLBlastFillCache(cl_device_id device) {
  return static_cast<CLBlastStatusCode>(kiln::api::status_code_of([&] {
    const std::string selection = "level1 level2 level3 omatcopy images axpy_batch gemm_batch ";
    kiln::clblast::owner().prepare(device, selection + kiln::clblast::bodies::half_routines);
  }));
}
