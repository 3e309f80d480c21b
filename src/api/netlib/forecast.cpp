#include "api/netlib/forecast.hpp"

#include <kiln/blas.hpp>

#include <chrono>
#include <cmath>
#include <limits>

namespace kiln::netlib {
namespace {

constexpr double opening_seconds = 0.5;
constexpr double least_work_to_measure = 1 << 30;  // so that measuring the host costs less than the work has
constexpr double round_trip_seconds = 300e-6;
constexpr double margin = 1.5;  // for shapes and routines that are slower on the device than a square gemm
constexpr double panel_column_seconds = 2e-6;  // in which a device's work-groups agree on a pivot or a norm
constexpr double host_panel_passes = 4;  // over a panel, at the speed of memory: the least that a recursive LU takes
constexpr int side = 1024;
constexpr double never = std::numeric_limits<double>::infinity();

Type type_of(const Job& job) { return job.operands.front()->region.type; }

// Memory for the three matrices of a trial. This byte makes a normal number in every precision.
std::vector<std::byte> trial_memory(Type type) {
  return std::vector(std::size_t{3} * side * side * generator::size_of(type), std::byte{0x3f});
}

double least_seconds(const std::function<void()>& work) {
  double least = never;
  for (int round = 0; round < 3; ++round) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  return least;
}

// Many cores need a large product to reach their rate, and a slow BLAS would take seconds over it.
double measure_host(const Job& job) {
  const Type type = type_of(job);
  const HostFunction gemm = HostBlas(job.symbol, job.namesake).gemm(type);
  if (!gemm) return never;
  std::vector<std::byte> memory = trial_memory(type);
  const std::size_t third = memory.size() / 3;
  const Number one = Number::one(type);
  for (Word n = side / 4;; n *= 2) {
    const HostProduct trial{Op::none, Op::none,           n, n, n, one, &memory[0], n, &memory[third], n,
                            one,      &memory[2 * third], n};
    const double seconds = least_seconds([&] { multiply_on_host(gemm, trial); });
    if (n == side || seconds > 0.002) return seconds / std::pow(n, 3);
  }
}

}  // namespace

bool Forecast::repays_opening(const Job& job) {
  work_so_far_ += job.work.multiply_adds;
  return work_so_far_ >= least_work_to_measure &&
         host_seconds(job) / job.work.multiply_adds * work_so_far_ >= opening_seconds;
}

void Forecast::measure_device(Device& device, const Job& job) {
  Costs& costs = costs_of(job);
  costs.device_arithmetic = never;  // if the device lacks the precision or the memory
  const Type type = type_of(job);
  std::vector<std::byte> memory = trial_memory(type);
  const Region region{memory.data(), type, side, side, side};
  const std::array sizes{region.device_bytes(), region.device_bytes()};
  if (!device.fits(sizes)) return;
  const std::vector<cl_mem> buffers = device.buffers(sizes);
  const Address factor{type, buffers[0]}, product{type, buffers[1]};
  const auto copy = [&] { device.staging().upload(region, factor.buffer, job.admits()); };
  const auto multiply = [&] {
    blas::column_major::gemm(device.queue(), Op::none, Op::none, side, side, side, 1, factor, side, factor, side, 0,
                             product, side)
        .wait();
  };
  costs.transfer = least_seconds(copy) / static_cast<double>(sizes[0]);
  costs.device_arithmetic = least_seconds(multiply) / std::pow(side, 3);
}

bool Forecast::favours(const Device& device, const Job& job) {
  const Costs& costs = costs_of(job);
  double bytes = 0;
  for (const Operand* operand : job.operands) {
    if (device.shares_memory() && !operand->is_written) continue;
    const int trips = (operand->is_read() ? 1 : 0) + (operand->is_written ? 1 : 0);
    bytes += trips * static_cast<double>(operand->region.device_bytes());
  }
  const double device_seconds = round_trip_seconds + bytes * costs.transfer +
                                job.work.multiply_adds * *costs.device_arithmetic +
                                job.work.panel_columns * panel_column_seconds;
  const double panel_bytes = job.work.panel_elements * static_cast<double>(generator::size_of(type_of(job)));
  return margin * device_seconds < host_seconds(job) + host_panel_passes * panel_bytes * costs.transfer;
}

double Forecast::host_seconds(const Job& job) {
  std::optional<double>& cost = costs_of(job).host_arithmetic;
  if (!cost) cost = measure_host(job);
  return *cost * job.work.multiply_adds;
}

Forecast::Costs& Forecast::costs_of(const Job& job) { return costs_.at(generator::ordinal(type_of(job))); }

}  // namespace kiln::netlib
