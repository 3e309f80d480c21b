#include "api/netlib/offload.hpp"

#include <pthread.h>

#include <algorithm>
#include <limits>
#include <mutex>

#include "api/netlib/complaints.hpp"
#include "api/netlib/device.hpp"
#include "api/netlib/forecast.hpp"
#include "api/netlib/tiled_gemm.hpp"
#include "runtime/log.hpp"

namespace kiln::netlib {

constinit std::atomic<double> least_offloaded_work = 0;

namespace {

constexpr double no_work = std::numeric_limits<double>::infinity();
constexpr double least_worthwhile_work = 1 << 23;  // a round trip takes as long as this does on a few cores

constinit std::atomic<bool> is_child = false;

// A driver's threads do not survive a fork, even if it was the program that started them.
[[maybe_unused]] const int fork_handler = pthread_atfork(nullptr, nullptr, [] {
  is_child = true;
  least_offloaded_work = no_work;
});

// Call it once the driver has compiled, so that this comes before the destructors of its compiler.
void stop_at_exit() {
  [[maybe_unused]] static const int handler = std::atexit([] { least_offloaded_work = no_work; });
}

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

  // Returns why the job did not run, or nothing if it did.
  std::string run(const Job& job, bool has_namesake) {
    if (has_namesake && job.work.multiply_adds < least_offloaded_work) return "it is too little work";
    const bool has_choice = settings_.mode == Mode::automatic && has_namesake;
    const auto lock = has_choice ? std::unique_lock(mutex_, std::try_to_lock) : std::unique_lock(mutex_);
    if (!lock) return "the device is busy";
    if (!retirement_.empty()) return retirement_;
    try {
      if (has_choice) {
        if (!device_ && !forecast_.repays_opening(job)) return "the device would take longer to open";
        if (!device_ && is_unasked_cpu()) return retire("the device is a CPU");
        const bool is_faster = forecast_.favours(opened(), job);
        stop_at_exit();
        if (!is_faster) return "it is expected to be faster there";
      }
      if (!run_on(opened(), job)) return "it does not fit the device's memory";
      stop_at_exit();
      return "";
    } catch (const std::exception& error) {
      return recover(job, error);
    }
  }

 private:
  // A CPU has no arithmetic that a good BLAS does not reach, and finding that out would cost seconds of compiling.
  [[nodiscard]] bool is_unasked_cpu() const {
    return !settings_.names_device &&
           (runtime::query<cl_device_type>(clGetDeviceInfo, default_device(), CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) !=
               0;
  }

  Device& opened() { return device_ ? *device_ : device_.emplace(settings_); }

  static bool run_on(Device& device, const Job& job) {
    device.begin_job();
    if (device.run_in_place(job)) return true;
    if (job.work.product == nullptr || job.work.multiply_adds == 0) return device.run_on_copies(job);
    multiply_in_tiles(device, job);
    return true;
  }

  std::string recover(const Job& job, const std::exception& error) {
    if (device_ && !device_->abandon_job())
      give_up("{} failed with its output half written: {}", job.symbol.name(), error.what());
    if (dynamic_cast<const Unsupported*>(&error) != nullptr) return error.what();  // other precisions go on
    if (dynamic_cast<const InvalidArgument*>(&error) != nullptr) complain("{}; nothing is offloaded", error.what());
    return retire(error.what());
  }

  std::string retire(std::string reason) {
    least_offloaded_work = no_work;
    return retirement_ = std::move(reason);
  }

  const Settings settings_ = usable_settings();
  std::mutex mutex_;
  std::string retirement_;  // why nothing is offloaded any more
  std::optional<Device> device_;
  Forecast forecast_;
};

bool has_output(const Job& job) {
  return std::ranges::any_of(job.operands,
                             [](const Operand* each) { return each->is_written && !each->region.is_empty(); });
}

}  // namespace

bool offload(const Job& job) noexcept {
  if (!has_output(job)) return true;
  const bool has_namesake = job.symbol.namesake() != nullptr;
  std::string hindrance = "this process is a child of fork";
  if (!is_child) {
    static auto* const offloader = new Offloader;  // never destroyed: the driver may be gone by then
    hindrance = offloader->run(job, has_namesake);
  }
  if (hindrance.empty()) {
    runtime::log(fmt::format("{} ran on the device", job.symbol.name()));
  } else if (has_namesake) {
    runtime::log(fmt::format("{} goes to the system's BLAS: {}", job.symbol.name(), hindrance));
  } else {
    give_up("the system has no {}, and it cannot run on the device: {}", job.symbol.name(), hindrance);
  }
  return hindrance.empty();
}

}  // namespace kiln::netlib
