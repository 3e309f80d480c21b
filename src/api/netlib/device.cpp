#include "api/netlib/device.hpp"

#include <algorithm>
#include <numeric>

#include "api/netlib/shared_pages.hpp"
#include "runtime/waiting.hpp"

namespace kiln::netlib {
namespace {

using runtime::create;

template <class Value>
Value property(cl_device_id device, cl_device_info key) {
  return runtime::query<Value>(clGetDeviceInfo, device, key);
}

}  // namespace

Device::Device(const Settings& settings)
    : id_(default_device()),
      context_(create("clCreateContext", clCreateContext, nullptr, 1, &id_, nullptr, nullptr)),
      queue_(create("clCreateCommandQueue", clCreateCommandQueue, context_.get(), id_, 0)),
      staging_(context_.get(), id_),
      largest_buffer_(static_cast<int64_t>(property<cl_ulong>(id_, CL_DEVICE_MAX_MEM_ALLOC_SIZE))),
      memory_cap_(settings.memory_cap.value_or(property<cl_ulong>(id_, CL_DEVICE_GLOBAL_MEM_SIZE) / 4)),
      shares_memory_(settings.shares_memory && property<cl_bool>(id_, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_TRUE &&
                     SharedPages::are_shared_by(context_.get(), queue_.get())) {
  runtime::log(fmt::format("host calls use {}, {}", runtime::query_text(clGetDeviceInfo, id_, CL_DEVICE_NAME),
                           shares_memory_ ? "which works in the host's memory" : "through copies"));
}

bool Device::abandon_job() noexcept {
  runtime::wait_for(queue_.get());
  kept_.clear();
  return !has_written_;
}

bool Device::run_in_place(const Job& job) {
  const auto pages = shares_memory_ ? SharedPages::place(job, context_.get(), largest_buffer_) : std::nullopt;
  if (!pages) return false;
  has_written_ = true;
  try {
    job.launch(queue());
  } catch (const InvalidArgument&) {
    has_written_ = false;
    throw;
  } catch (const Unsupported&) {
    has_written_ = false;
    throw;
  }
  pages->finish(queue_.get());
  has_written_ = false;
  return true;
}

bool Device::run_on_copies(const Job& job) {
  std::vector<int64_t> sizes;
  for (const Operand* operand : job.operands) sizes.push_back(operand->region.device_bytes());
  if (!fits(sizes)) return false;
  const std::vector<cl_mem> places = buffers(sizes);
  for (auto place = places.begin(); Operand * operand : job.operands) {
    operand->address = {operand->region.type, *place++};
    operand->device_spacing = operand->is_vector ? std::clamp(operand->spacing, -1, 1) : operand->region.device_pitch();
    if (operand->is_read()) upload(operand->region, operand->address.buffer);
  }
  job.launch(queue());
  finish();
  for (const Operand* operand : job.operands) {
    if (operand->is_written) download(operand->address.buffer, operand->region);
  }
  return true;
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

void Device::download(cl_mem from, const Region& to) {
  has_written_ = true;
  staging_.download(from, to);
}

void Device::finish() const { runtime::check(runtime::wait_for(queue_.get()), "clFinish"); }

}  // namespace kiln::netlib
