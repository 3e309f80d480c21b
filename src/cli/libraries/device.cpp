// Operands in OpenCL buffers.
#include "cli/libraries/device.hpp"

#include <kiln/pointers.hpp>
#include <kiln/runtime.hpp>

#include "generator/types.hpp"
#include "runtime/devices/device.hpp"

namespace kiln::cli {

using runtime::check;
using runtime::create;

Device::Device()
    : id_(default_device()),
      capabilities_(runtime::capabilities_of(id_, runtime::Settings::from_environment())),
      context_(create("clCreateContext", clCreateContext, nullptr, 1U, &id_, nullptr, nullptr)),
      owned_queue_(create("clCreateCommandQueue", clCreateCommandQueue, context(), id_, 0U)),
      queue_(owned_queue_.get()) {}

Device::~Device() {
  clFinish(queue_);
  release(context());
}

void Device::require_room(const Problem& problem, std::size_t libraries) const {
  const auto require = [&](std::string_view what, double bytes, std::string_view limit, cl_device_info key) {
    const auto most = static_cast<double>(property<cl_ulong>(key));
    if (bytes <= most) return;
    throw UsageError("{}: {} {:.4g} GiB, but the device's {} is {:.4g} GiB", problem.label(), what, bytes * 0x1p-30,
                     limit, most * 0x1p-30);
  };
  double total = 0;
  for (const Operand& operand : problem.operands()) {
    const double bytes = static_cast<double>(operand.extent()) * generator::size_of(operand.type);
    require(fmt::format("{} needs", operand.name), bytes, "largest buffer", CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    total += problem.needs_restoring() && !operand.is_only_read ? 2 * bytes : bytes;
  }
  require(libraries == 1 ? "the operands need" : fmt::format("the operands of {} libraries need", libraries),
          total * static_cast<double>(libraries), "memory", CL_DEVICE_GLOBAL_MEM_SIZE);
}

std::shared_ptr<void> Device::allocate(std::size_t bytes) {
  return create("clCreateBuffer", clCreateBuffer, context(), cl_mem_flags{CL_MEM_READ_WRITE}, bytes, nullptr);
}

std::shared_ptr<void> Device::pointer_to(const std::shared_ptr<void>& buffer) {
  return {register_buffer(cl_mem(buffer.get())), unregister};
}

void Device::write(void* buffer, std::size_t place, std::span<const std::byte> bytes) {
  check(clEnqueueWriteBuffer(queue_, cl_mem(buffer), CL_TRUE, place, bytes.size(), bytes.data(), 0, nullptr, nullptr),
        "clEnqueueWriteBuffer");
}

void Device::read(void* buffer, std::size_t place, std::span<std::byte> bytes) {
  check(clEnqueueReadBuffer(queue_, cl_mem(buffer), CL_TRUE, place, bytes.size(), bytes.data(), 0, nullptr, nullptr),
        "clEnqueueReadBuffer");
}

void Device::copy(void* buffer, std::size_t place, void* source, std::size_t bytes) {
  check(clEnqueueCopyBuffer(queue_, cl_mem(source), cl_mem(buffer), 0, place, bytes, 0, nullptr, nullptr),
        "clEnqueueCopyBuffer");
}

void Device::finish() { check(clFinish(queue_), "clFinish"); }

Library kilnblas(const std::shared_ptr<Device>& device) {
  return {"KilnBLAS", KILN_VERSION, device, [device](const Problem& problem) {
            return Binding{.dialect = Dialect::kiln, .handle = &device->queue(), .takes_tables = problem.has_tables()};
          }};
}

}  // namespace kiln::cli
