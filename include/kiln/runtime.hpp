// Queues, compiling ahead of the first call, and freeing what the library keeps. None of it is needed to start.
#pragma once

#include <kiln/export.h>
#include <kiln/opencl.h>
#include <kiln/enums.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace kiln {

/// Bounds the life of what the library keeps for a context: programs, kernels, workspace and a context reference.
/// Calls made through `Queue::owned_by` are on this owner's account, and its destructor frees everything that no
/// other owner uses. All other calls are on the account of the process, until `release`.
class KILN_API Owner {
 public:
  Owner() = default;
  Owner(const Owner&) = delete;
  Owner& operator=(const Owner&) = delete;
  ~Owner();

  /// Builds a selection (see `kiln::prepare`) before there is a context. While this owner lives, the binaries stay
  /// in memory for any context on that device to load.
  void prepare(cl_device_id device, std::string_view selection) const;

  /// What clblasSetup does: reads the bundle of KILN_BUNDLE, and prepares the selection or manifest of
  /// KILN_PRECOMPILE for the default device. With neither set, it does not touch OpenCL.
  void prepare_from_environment() const;
};

/// Where and how a call is enqueued. It converts from `cl_command_queue` and its wrappers, and owns nothing.
class Queue {
 public:
  template <std::convertible_to<cl_command_queue> Handle>
  Queue(const Handle& queue) : handle_(queue) {}

  /// The same queue, on which calls return an empty `Event`. That saves the driver some microseconds a call.
  [[nodiscard]] Queue without_events() const {
    Queue queue = *this;
    queue.wants_events_ = false;
    return queue;
  }

  [[nodiscard]] Queue with_events() const {
    Queue queue = *this;
    queue.wants_events_ = true;
    return queue;
  }

  /// The same queue, on which an output may be `CL_MEM_READ_ONLY`. OpenCL leaves that undefined, but old programs do
  /// it.
  [[nodiscard]] Queue without_access_checks() const {
    Queue queue = *this;
    queue.checks_access_ = false;
    return queue;
  }

  /// The same queue, on which calls use this mode whatever KILN_COMPUTE_MODE says.
  [[nodiscard]] Queue with(ComputeMode mode) const {
    Queue queue = *this;
    queue.compute_mode_ = mode;
    return queue;
  }

  [[nodiscard]] Queue owned_by(const Owner& owner) const {
    Queue queue = *this;
    queue.owner_ = &owner;
    return queue;
  }

  [[nodiscard]] cl_command_queue get() const { return handle_; }
  [[nodiscard]] const Owner* owner() const { return owner_; }
  [[nodiscard]] bool wants_events() const { return wants_events_; }
  [[nodiscard]] bool checks_access() const { return checks_access_; }
  [[nodiscard]] std::optional<ComputeMode> compute_mode() const { return compute_mode_; }

 private:
  cl_command_queue handle_;
  const Owner* owner_ = nullptr;
  bool wants_events_ = true;
  bool checks_access_ = true;
  std::optional<ComputeMode> compute_mode_;
};

/// The device that KILN_DEVICE names, else the best one: a GPU before any other. Throws if there is none.
KILN_API cl_device_id default_device();

/// Builds, in parallel, every kernel that the selected routines can use on this queue's device, so that no later
/// call compiles. A selection lists routines (`sgemm`, `isamax`), families in all the device's precisions (`gemm`,
/// `iamax`) or groups (`level1`, `level2`, `level3`, `copies`, `images`, `batched`, `narrow`, `fused`, `all`),
/// separated by commas or spaces. The text of a manifest is a selection too.
KILN_API void prepare(const Queue& queue, std::string_view selection);

/// Copies a bundle that `kiln compile` made, as if KILN_BUNDLE named it too. Its kernels serve every context from
/// now on, and its profile those that have not been used yet. Throws `InvalidArgument` if it is not whole.
KILN_API void load_bundle(std::span<const std::byte> bundle);

/// Frees the copies that `load_bundle` made. Kernels that a context has loaded stay.
KILN_API void unload_bundles();

/// Frees everything kept for a context, whoever owns it. Work in flight is unaffected, and later calls start afresh.
KILN_API void release(cl_context context);

}  // namespace kiln
