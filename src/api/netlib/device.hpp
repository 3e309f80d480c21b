#pragma once

#include <span>
#include <vector>

#include "api/netlib/job.hpp"
#include "api/netlib/settings.hpp"
#include "api/netlib/staging.hpp"

namespace kiln::netlib {

// The default device, with the memory that it keeps from job to job.
class Device {
 public:
  explicit Device(const Settings& settings);

  [[nodiscard]] Queue queue() const { return Queue(queue_.get()).without_events(); }
  [[nodiscard]] bool shares_memory() const { return shares_memory_; }

  void begin_job() { has_written_ = false; }
  // After a failure. False if the job's output has been touched, so that it cannot be done again.
  [[nodiscard]] bool abandon_job() noexcept;

  // Both are false if they cannot take this job, and have then done nothing.
  [[nodiscard]] bool run_in_place(const Job& job);
  [[nodiscard]] bool run_on_copies(const Job& job);

  // Buffers of at least these sizes, which must fit. They last until the next request.
  [[nodiscard]] bool fits(std::span<const int64_t> sizes) const;
  [[nodiscard]] std::vector<cl_mem> buffers(std::span<const int64_t> sizes);

  void upload(const Region& from, cl_mem to) { staging_.upload(from, to); }
  void download(cl_mem from, const Region& to);
  void finish() const;

 private:
  struct Kept {
    runtime::Owned<cl_mem> buffer;
    int64_t bytes = 0;
  };

  cl_device_id id_;
  runtime::Owned<cl_context> context_;
  runtime::Owned<cl_command_queue> queue_;
  Staging staging_;
  int64_t largest_buffer_;
  int64_t memory_cap_;
  bool shares_memory_;
  std::vector<Kept> kept_;
  bool has_written_ = false;
};

}  // namespace kiln::netlib
