// KilnBLAS as a library under test, and the OpenCL device that it runs on.
#pragma once

#include "cli/libraries/library.hpp"
#include "runtime/devices/capabilities.hpp"
#include "runtime/handles.hpp"

namespace kiln::cli {

// The default device, with the context and in-order queue that KilnBLAS and CLBlast share.
class Device final : public Storage {
 public:
  Device();
  ~Device() override;

  template <class Value>
  [[nodiscard]] Value property(cl_device_info key) const {
    return runtime::query<Value>(clGetDeviceInfo, id_, key);
  }
  [[nodiscard]] bool is_cpu() const { return (property<cl_device_type>(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0; }
  [[nodiscard]] cl_device_id id() const { return id_; }
  [[nodiscard]] cl_context context() const { return context_.get(); }
  [[nodiscard]] cl_command_queue& queue() { return queue_; }
  [[nodiscard]] const runtime::Capabilities& capabilities() const { return capabilities_; }

  // Throws UsageError if the operands do not fit. Each library has its own copy.
  void require_room(const Problem& problem, std::size_t libraries) const;

  std::shared_ptr<void> allocate(std::size_t bytes) override;
  std::shared_ptr<void> pointer_to(const std::shared_ptr<void>& buffer) override;
  void write(void* buffer, std::size_t place, std::span<const std::byte> bytes) override;
  void read(void* buffer, std::size_t place, std::span<std::byte> bytes) override;
  void copy(void* buffer, std::size_t place, void* source, std::size_t bytes) override;
  void finish() override;

 private:
  cl_device_id id_;
  runtime::Capabilities capabilities_;
  runtime::Owned<cl_context> context_;
  runtime::Owned<cl_command_queue> owned_queue_;
  cl_command_queue queue_;  // CLBlast takes its address
};

Library kilnblas(const std::shared_ptr<Device>& device);

}  // namespace kiln::cli
