// Turns source into a program by the cheapest way: from memory, a bundle, the disk cache or the driver's compiler.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "runtime/devices/settings.hpp"
#include "runtime/handles.hpp"
#include "runtime/programs/binary.hpp"
#include "runtime/programs/source.hpp"

namespace kiln::runtime {

// Where the programs of this process came from, and how many were wrong.
struct BuildCounts {
  std::atomic<std::int64_t> from_source = 0;
  std::atomic<std::int64_t> from_disk = 0;
  std::atomic<std::int64_t> from_memory = 0;
  std::atomic<std::int64_t> from_bundle = 0;
  std::atomic<std::int64_t> failed_proofs = 0;
};
BuildCounts& build_counts();

// The driver cannot build or run this kernel, or KILN_OFFLINE forbids building it. A plainer one may serve.
class KernelRejected : public Error {
 public:
  using Error::Error;
};

// It is logged too.
KernelRejected failed_launch(const Source& source, cl_int status);

// A rejection that is remembered, so that the kernel is not tried again until a bundle arrives.
class Rejection {
 public:
  void remember(const KernelRejected& reason);
  [[nodiscard]] bool holds() const;
  [[nodiscard]] const KernelRejected& reason() const { return reason_.value(); }

 private:
  std::optional<KernelRejected> reason_;
  std::optional<std::uint64_t> memory_cache_version_;  // during which it holds
};

// For one device of one context. What it builds from source, it proves before it returns or saves it.
struct Compiler {
  cl_context context;
  cl_device_id device;
  const Capabilities& capabilities;
  const Settings& settings;

  [[nodiscard]] Owned<cl_program> program(const Source& source) const;
  // For another context on the same device to load.
  [[nodiscard]] Binary binary(const Source& source) const;
  // For a binary from elsewhere. Throws KernelRejected unless it loads and passes its proof.
  void prove(const Source& source, const Binary& binary) const;
  // Makes the driver do now whatever compiling it would put off until the first launch.
  void complete(const Source& source, cl_program program) const;
};

Owned<cl_kernel> create_kernel(const Source& source, cl_program program);

}  // namespace kiln::runtime
