#include "api/netlib/offload.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <mutex>

#include "api/netlib/complaints.hpp"
#include "api/netlib/device.hpp"
#include "api/netlib/forecast.hpp"
#include "api/netlib/system/driver_thread.hpp"
#include "api/netlib/system/interlude.hpp"
#include "api/netlib/system/process.hpp"
#include "api/netlib/tiled_gemm.hpp"
#include "runtime/log.hpp"

namespace kiln::netlib {

constinit std::atomic<int64_t> least_offloaded_work = 0;

namespace {

constexpr int64_t least_worthwhile_work = 1 << 23;  // a round trip takes as long as this does on a few cores
constexpr std::chrono::duration<double, std::nano> fallback_multiply_add(2);

// Why a job did not run on the device, or empty if it did.
using Hindrance = std::string;

Settings usable_settings() {
  try {
    return Settings::from_environment();
  } catch (const InvalidArgument& error) {
    complain("{}; nothing is offloaded", error.what());
    return {.mode = Mode::never};
  }
}

// The device and what is known of it. One call uses it at a time.
class Offloader {
 public:
  Offloader() {
    if (settings_.mode == Mode::automatic) least_offloaded_work = least_worthwhile_work;
    if (settings_.mode == Mode::never) retire("offloading is off");
  }

  Hindrance run(const Job& job) {
    if (least_offloaded_work == no_work) return retirement_;
    const bool has_choice = settings_.mode == Mode::automatic && job.has_namesake();
    if (has_choice && job.work.multiply_adds < least_worthwhile_work) return "it is too little work";
    const auto lock = has_choice ? Lock(mutex_, std::try_to_lock) : await_turn(job);
    if (!lock) return "the device is busy";
    if (!retirement_.empty()) return retirement_;
    if (has_choice) {
      if (Hindrance hindrance = weigh(job); !hindrance.empty()) return hindrance;
    }
    return with_device(job, [&](Device& device) {
      if (device.run_on_shared_inputs(job)) return "";
      if (!job.can_be_tiled()) return device.run_on_copies(job) ? "" : "it does not fit the device's memory";
      multiply_in_tiles(device, job);
      return "";
    });
  }

 private:
  using Task = std::function<Hindrance(Device&)>;
  using Lock = std::unique_lock<std::timed_mutex>;

  // The call ahead may be waiting for the loader's lock, which this thread holds if it is in a library's constructor.
  // The fallback is slow, so a call that would need it also waits for as long as that would take.
  Lock await_turn(const Job& job) {
    using Clock = std::chrono::system_clock;  // ThreadSanitizer does not see a lock on the steady clock
    Interlude::defer_handlers();
    Clock::time_point deadline = Clock::now();
    if (!is_turn_overdue_) deadline += patience_with_loader;
    if (!job.has_namesake())
      deadline += std::chrono::floor<Clock::duration>(job.work.multiply_adds * fallback_multiply_add);
    Lock lock(mutex_, deadline);
    is_turn_overdue_ = !lock;
    return lock;
  }

  Hindrance weigh(const Job& job) {
    if (!device_ && !forecast_.repays_opening(job)) return "the device would take longer to open";
    if (!forecast_.knows_device(job)) {
      Hindrance hindrance = with_device(job, [&](Device& device) {
        forecast_.measure_device(device, job);
        return "";
      });
      if (!hindrance.empty()) return hindrance;
    }
    return forecast_.favours(*device_, job) ? "" : "it is expected to be faster there";
  }

  Hindrance with_device(const Job& job, const Task& task) {
    Interlude::defer_handlers();
    const bool must_start_no_process = minds_child_processes();
    Hindrance hindrance;
    const auto attempt = [&] {
      try {
        hindrance = open_and_run(job, task, must_start_no_process);
      } catch (...) {
        hindrance = recover();
      }
    };
    return driver_thread_.run(std::cref(attempt)) ? hindrance : "a library is being loaded";
  }

  Hindrance open_and_run(const Job& job, const Task& task, bool must_start_no_process) {
    if (is_exiting()) return "the process is exiting";
    if (!device_) {
      const KeptVariable kept("HWLOC_PLUGINS_PATH");  // PoCL sets it, and MPI and child processes read it
      if (job.has_namesake() && is_unasked_cpu()) return retire("the device is a CPU");
      device_.emplace(settings_);
    }
    if (must_start_no_process && device_->starts_processes()) return "the program would see the driver's processes";
    return task(*device_);
  }

  // A CPU has no arithmetic that a good BLAS does not reach, and finding that out would cost seconds of compiling.
  [[nodiscard]] bool is_unasked_cpu() const {
    if (settings_.mode != Mode::automatic || settings_.names_device) return false;
    return (runtime::query<cl_device_type>(clGetDeviceInfo, default_device(), CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) !=
           0;
  }

  // From the exception that is being handled.
  Hindrance recover() {
    const bool is_sound = !device_ || device_->abandon_job();
    const auto unless_broken = [&](const char* reason) { return is_sound ? reason : retire(reason); };
    try {
      throw;
    } catch (const HostsCase& error) {
      return unless_broken(error.what());
    } catch (const Unsupported& error) {
      return unless_broken(error.what());  // other precisions go on
    } catch (const InvalidArgument& error) {
      complain("{}; nothing is offloaded", error.what());
      return retire(error.what());
    } catch (const Error& error) {  // a smaller call may still find memory
      return error.status() == CL_MEM_OBJECT_ALLOCATION_FAILURE ? unless_broken(error.what()) : retire(error.what());
    } catch (const std::exception& error) {
      return retire(error.what());
    } catch (...) {
      return retire("the driver threw an exception");
    }
  }

  Hindrance retire(std::string reason) {
    retirement_ = std::move(reason);
    least_offloaded_work = no_work;  // from now on, the reason is read without the lock
    return retirement_;
  }

  const Settings settings_ = usable_settings();
  std::timed_mutex mutex_;
  std::atomic<bool> is_turn_overdue_ = false;  // a call has waited in vain, so the next does not wait
  std::string retirement_;                     // why nothing is offloaded any more
  DriverThread driver_thread_;
  std::optional<Device> device_;
  Forecast forecast_;
};

// A child of fork may have inherited it half made, and must not ask for it.
Offloader& offloader() {
  static auto* const only = new Offloader;  // never destroyed: the driver may be gone by then
  return *only;
}

bool has_output(const Job& job) {
  return std::ranges::any_of(job.operands,
                             [](const Operand* each) { return each->is_written && !each->region.is_empty(); });
}

// The BLAS forbids it, but what a program gets then depends on the order of its library's loops.
bool has_overlapped_output(const Job& job) {
  return std::ranges::any_of(job.operands, [&](const Operand* output) {
    return output->is_written && std::ranges::any_of(job.operands, [&](const Operand* other) {
             return other != output && other->region.may_overlap(output->region);
           });
  });
}

Hindrance try_on_device(const Job& job) {
  if (is_child_of_fork()) return "this process is a child of fork";
  if (has_overlapped_output(job)) return "its output overlaps another operand";
  try {
    return offloader().run(job);
  } catch (const std::exception& error) {  // there was no thread or no memory to be had
    return error.what();
  }
}

// It allocates nothing for a line of the usual length.
template <class... Arguments>
void note(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  fmt::memory_buffer line;
  fmt::format_to(std::back_inserter(line), format, std::forward<Arguments>(arguments)...);
  runtime::log({line.data(), line.size()});
}

std::string_view host_of(const Symbol& symbol, const Namesake& namesake) {
  if (namesake.function == nullptr) return "the fallback on the host";
  return symbol.kind == Symbol::Kind::lapack ? "the system's LAPACK" : "the system's BLAS";
}

}  // namespace

void read_settings() noexcept {
  if (is_child_of_fork()) {
    least_offloaded_work = no_work;
  } else {
    offloader();
  }
}

bool offload(const Job& job) noexcept {
  if (!has_output(job)) return true;
  const Hindrance hindrance = try_on_device(job);
  if (hindrance.empty()) {
    note("{} ran on the device", job.symbol.name);
    return true;
  }
  if (!job.remainder) return decline(job.symbol, job.namesake, hindrance);
  note("the rest of {} goes to {}: {}", job.symbol.name, host_of(job.symbol, job.namesake), hindrance);
  return true;
}

bool decline(const Symbol& symbol, const Namesake& namesake, std::string_view reason) noexcept {
  note("{} goes to {}: {}", symbol.name, host_of(symbol, namesake), reason);
  return false;
}

}  // namespace kiln::netlib
