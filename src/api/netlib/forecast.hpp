// The cost model that decides between the host and the device.
#pragma once

#include <array>
#include <optional>

#include "api/netlib/device.hpp"

namespace kiln::netlib {

// Predicts the time of a job on the host and on the device, from rates that it measures when it first needs them.
class Forecast {
 public:
  // Whether the jobs so far, with this one, take the host about as long as opening a device does. So a program with
  // little work never starts a driver.
  [[nodiscard]] bool repays_opening(const Job& job);

  // For the precision of a job. Only `measure_device` calls the driver.
  [[nodiscard]] bool knows_device(const Job& job) { return costs_of(job).device_arithmetic.has_value(); }
  void measure_device(Device& device, const Job& job);

  [[nodiscard]] bool favours(const Device& device, const Job& job);

 private:
  struct Costs {  // in seconds for each multiply-add or byte
    std::optional<double> host_arithmetic;
    std::optional<double> device_arithmetic;
    double transfer = 0;
  };

  double host_seconds(const Job& job);
  Costs& costs_of(const Job& job);

  std::array<Costs, generator::precisions.size()> costs_;
  double work_so_far_ = 0;
};

}  // namespace kiln::netlib
