// The OpenCL device to which the host BLAS offloads.
#pragma once

#include <span>
#include <vector>

#include "api/netlib/job.hpp"
#include "api/netlib/settings.hpp"
#include "api/netlib/staging.hpp"

namespace kiln::netlib {

// The default device, with the memory that it keeps from job to job. Its kernels never write to the program's memory,
// so whatever fails, and whatever still runs after that, the host can do the job.
class Device {
 public:
  explicit Device(const Settings& settings);

  [[nodiscard]] Queue queue() const { return Queue(queue_.get()); }
  [[nodiscard]] bool shares_memory() const { return shares_memory_; }
  // PoCL starts a linker for each kernel.
  [[nodiscard]] bool starts_processes() const { return starts_processes_; }

  // After an exception. False if the driver can no longer be trusted.
  [[nodiscard]] bool abandon_job() noexcept;

  // Both are false if they cannot take this job, and have then done nothing.
  [[nodiscard]] bool run_on_shared_inputs(const Job& job);
  [[nodiscard]] bool run_on_copies(const Job& job);

  // Buffers of at least these sizes, which must fit. They last until the next request.
  [[nodiscard]] bool fits(std::span<const int64_t> sizes) const;
  [[nodiscard]] std::vector<cl_mem> buffers(std::span<const int64_t> sizes);

  [[nodiscard]] Staging& staging() { return staging_; }

 private:
  struct Kept {
    runtime::Owned<cl_mem> buffer;
    int64_t bytes = 0;
  };

  // The operands that are not `copied` have their places already.
  bool run(const Job& job, std::span<Operand* const> copied);
  void heed_info(const Job& job);

  cl_device_id id_;
  runtime::Owned<cl_context> context_;
  runtime::Owned<cl_command_queue> queue_;
  Staging staging_;
  int64_t largest_buffer_;
  int64_t memory_cap_;
  bool is_cap_chosen_;
  bool shares_memory_;
  bool starts_processes_;
  std::vector<Kept> kept_;
};

}  // namespace kiln::netlib
