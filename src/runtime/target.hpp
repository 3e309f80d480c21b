#pragma once

#include <any>
#include <functional>
#include <mutex>
#include <unordered_map>

#include "runtime/compiler.hpp"
#include "runtime/settings.hpp"

namespace kiln::runtime {

// One program of a target. `handle` and `rejection` are guarded by `mutex`; the rest is constant once either is set.
struct Program {
  std::mutex mutex;
  Source source;
  Owned<cl_program> handle;
  std::optional<KernelRejected> rejection;
};

// One device of one context, and the programs built for it.
class Target {
 public:
  Target(cl_context context, cl_device_id device, const Settings& settings);

  [[nodiscard]] cl_context context() const { return context_.get(); }
  [[nodiscard]] cl_device_id device() const { return device_; }
  [[nodiscard]] const Capabilities& capabilities() const { return capabilities_; }
  [[nodiscard]] const DiskCache& cache() const { return cache_; }

  // Builds the program once, however many threads ask; different programs build side by side.
  // Throws KernelRejected, without trying again, for one that the driver has rejected.
  const Program& program(std::uint64_t key, const std::function<Source()>& generate);

  // What the layers above derive from the capabilities, made once and kept as long as the target.
  template <class Derived>
  const Derived& derived(Derived (*derive)(const Capabilities&)) {
    std::call_once(derived_once_, [&] { derived_ = derive(capabilities_); });
    return *std::any_cast<Derived>(&derived_);
  }

 private:
  Owned<cl_context> context_;
  cl_device_id device_;
  Capabilities capabilities_;
  DiskCache cache_;
  std::mutex programs_mutex_;
  std::unordered_map<std::uint64_t, Program> programs_;
  std::once_flag derived_once_;
  std::any derived_;
};

}  // namespace kiln::runtime
