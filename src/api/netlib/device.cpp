#include "api/netlib/device.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

#include "api/netlib/shared_pages.hpp"
#include "runtime/devices/driver_faults.hpp"
#include "runtime/waiting.hpp"

namespace kiln::netlib {
namespace {

using runtime::create;

template <class Value>
Value property(cl_device_id device, cl_device_info key) {
  return runtime::query<Value>(clGetDeviceInfo, device, key);
}

void inspect(Admit admit, const Region& region) {
  region.for_each_stretch(0, region.device_bytes(), [&](const std::byte* host, int64_t /*place*/, int64_t bytes) {
    inspect(admit, region.type, host, bytes);
  });
}

}  // namespace

Device::Device(const Settings& settings)
    : id_(default_device()),
      context_(create("clCreateContext", clCreateContext, nullptr, 1, &id_, nullptr, nullptr)),
      queue_(create("clCreateCommandQueue", clCreateCommandQueue, context_.get(), id_, 0)),
      staging_(context_.get(), id_),
      largest_buffer_(static_cast<int64_t>(property<cl_ulong>(id_, CL_DEVICE_MAX_MEM_ALLOC_SIZE))),
      memory_cap_(settings.memory_cap.value_or(property<cl_ulong>(id_, CL_DEVICE_GLOBAL_MEM_SIZE) / 4)),
      is_cap_chosen_(settings.memory_cap.has_value()),
      shares_memory_(settings.shares_memory && property<cl_bool>(id_, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_TRUE &&
                     SharedPages::are_shared_by(context_.get(), queue_.get())),
      starts_processes_(runtime::platform_text(id_, CL_PLATFORM_NAME) == runtime::pocl) {
  runtime::log(fmt::format("host calls use {}, {}", runtime::query_text(clGetDeviceInfo, id_, CL_DEVICE_NAME),
                           shares_memory_ ? "which works in the host's memory" : "through copies"));
}

bool Device::abandon_job() noexcept {
  const bool is_idle = runtime::wait_for(queue_.get()) == CL_SUCCESS;
  kept_.clear();
  return staging_.drain() && is_idle;
}

bool Device::run_on_shared_inputs(const Job& job) {
  if (!shares_memory_) return false;
  std::vector<Operand*> inputs, outputs;
  for (Operand* operand : job.operands) (operand->is_written ? outputs : inputs).push_back(operand);
  const auto pages = SharedPages::place(inputs, context_.get(), largest_buffer_);
  if (!pages) return false;
  for (const Operand* input : inputs) inspect(job.admits(), input->region);
  return run(job, outputs);
}

bool Device::run_on_copies(const Job& job) { return run(job, job.operands); }

bool Device::run(const Job& job, std::span<Operand* const> copied) {
  std::vector<int64_t> sizes;
  for (const Operand* operand : copied) sizes.push_back(operand->region.device_bytes());
  // The default cap is not worth the slow fallback.
  const bool may_exceed_cap = !is_cap_chosen_ && !job.has_namesake() && !job.can_be_tiled();
  if (may_exceed_cap ? std::ranges::max(sizes) > largest_buffer_ : !fits(sizes)) return false;

  const std::vector<cl_mem> places = buffers(sizes);
  std::vector<Region> overwritten;
  for (auto place = places.begin(); Operand * operand : copied) {
    operand->address = {operand->region.type, *place++};
    operand->device_spacing = operand->is_vector ? std::clamp(operand->spacing, -1, 1) : operand->region.device_pitch();
    if (!operand->is_read()) continue;
    staging_.upload(operand->input.value_or(operand->region), operand->address.buffer, job.admits());
    if (operand->is_written) overwritten.push_back(operand->region);
  }
  const Event done = job.launch(queue());
  staging_.with_backup(overwritten, [&] {
    done.wait();
    if (job.work.on_failure) heed_info(job);
    for (const Operand* operand : copied) {
      if (operand->is_written) staging_.download(operand->address.buffer, operand->region, job.admits());
    }
  });
  return true;
}

void Device::heed_info(const Job& job) {
  Operand& info = *job.operands.back();
  staging_.download(info.address.buffer, info.region, job.admits());
  info.is_written = false;  // it has arrived
  int low_half = 0;
  std::memcpy(&low_half, info.region.data, sizeof(low_half));
  if (low_half > 0) job.work.on_failure(low_half);
}

bool Device::fits(std::span<const int64_t> sizes) const {
  return std::ranges::max(sizes) <= largest_buffer_ && std::reduce(sizes.begin(), sizes.end()) <= memory_cap_;
}

std::vector<cl_mem> Device::buffers(std::span<const int64_t> sizes) {
  kept_.resize(std::max(kept_.size(), sizes.size()));
  int64_t total = 0;
  for (std::size_t i = 0; i < kept_.size(); ++i) total += std::max(kept_[i].bytes, i < sizes.size() ? sizes[i] : 0);
  if (total > memory_cap_) std::ranges::generate(kept_, [] { return Kept(); });

  std::vector<cl_mem> buffers;
  for (auto kept = kept_.begin(); const int64_t bytes : sizes) {
    if (kept->bytes < bytes) {
      *kept = {};
      *kept = {create("allocating device memory", clCreateBuffer, context_.get(), cl_mem_flags{CL_MEM_READ_WRITE},
                      static_cast<std::size_t>(bytes), nullptr),
               bytes};
    }
    buffers.push_back(kept++->buffer.get());
  }
  return buffers;
}

}  // namespace kiln::netlib
