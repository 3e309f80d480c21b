// What the peers cuBLAS and cuSOLVER share. Copies and calls all go to the default stream.
#pragma once

#include "cli/libraries/device.hpp"
#include "cli/libraries/shared_object.hpp"

namespace kiln::cli {

// The memory of the CUDA device that an OpenCL device is. Throws Unavailable if it is none.
std::shared_ptr<Storage> cuda_memory(const Device& device);

// One of NVIDIA's libraries, with a handle for the device of the last `cuda_memory`.
class CudaLibrary {
 public:
  static CudaLibrary cublas();
  static CudaLibrary cusolver();

  [[nodiscard]] void* handle() const { return handle_.get(); }
  [[nodiscard]] const std::string& version() const { return version_; }
  [[nodiscard]] void* symbol(const std::string& name) const { return object_.symbol(name); }

  template <class... Arguments>
  void call(const std::string& name, Arguments... arguments) const {
    if (const int status = object_.call<int>(name, arguments...); status != 0) {
      throw std::runtime_error(fmt::format("{}: status {}", name, status));
    }
  }

 private:
  CudaLibrary(const SharedObject& object, const char* create, const char* destroy, const char* get_property);

  SharedObject object_;
  std::shared_ptr<void> handle_;
  std::string version_;
};

}  // namespace kiln::cli
