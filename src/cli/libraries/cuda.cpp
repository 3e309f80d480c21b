// Finds NVIDIA's libraries, and keeps operands in CUDA's memory.
#include "cli/libraries/cuda.hpp"

#include <algorithm>

#include "runtime/devices/device.hpp"

namespace kiln::cli {
namespace {

constexpr cl_uint nvidia_vendor_id = 0x10de;

// From driver_types.h and library_types.h.
enum class CopyKind : int { host_to_device = 1, device_to_host = 2, device_to_device = 3 };
enum class Property : int { major_version = 0, minor_version = 1, patch_level = 2 };

// Of CUDA 13 or 12, in which the library has the version `newest` or the one before.
SharedObject load(const std::string& library, int newest = 13) {
  std::vector<std::string> files;
  for (const int version : {newest, newest - 1}) {
    for (const std::string& file : platform::library_files(library, version))
      files.insert(files.end(), {file, "/usr/local/cuda/lib64/" + file});
  }
  return SharedObject(files);
}

SharedObject runtime_for(const Device& device) {
  if (device.property<cl_uint>(CL_DEVICE_VENDOR_ID) != nvidia_vendor_id)
    throw Unavailable("the device is not NVIDIA's");
  return load("cudart");
}

// NVIDIA's OpenCL platform lists its devices in CUDA's order.
int cuda_ordinal(const Device& device) {
  const std::vector<cl_device_id> devices = runtime::all_devices();
  return static_cast<int>(
      std::count_if(devices.begin(), std::ranges::find(devices, device.id()), [&](cl_device_id other) {
        return runtime::query<cl_platform_id>(clGetDeviceInfo, other, CL_DEVICE_PLATFORM) ==
               device.property<cl_platform_id>(CL_DEVICE_PLATFORM);
      }));
}

class CudaMemory final : public Storage {
 public:
  explicit CudaMemory(const Device& device) : runtime_(runtime_for(device)) {
    call("cudaSetDevice", cuda_ordinal(device));
  }

  std::shared_ptr<void> allocate(std::size_t bytes) override {
    void* buffer = nullptr;
    call("cudaMalloc", &buffer, bytes);
    return {buffer, [cudart = runtime_](void* memory) { cudart.call<int>("cudaFree", memory); }};
  }
  void write(void* buffer, std::size_t place, std::span<const std::byte> bytes) override {
    call("cudaMemcpy", static_cast<std::byte*>(buffer) + place, bytes.data(), bytes.size(), CopyKind::host_to_device);
  }
  void read(void* buffer, std::size_t place, std::span<std::byte> bytes) override {
    call("cudaMemcpy", bytes.data(), static_cast<std::byte*>(buffer) + place, bytes.size(), CopyKind::device_to_host);
  }
  void copy(void* buffer, std::size_t place, void* source, std::size_t bytes) override {
    call("cudaMemcpy", static_cast<std::byte*>(buffer) + place, source, bytes, CopyKind::device_to_device);
  }
  void finish() override { call("cudaDeviceSynchronize"); }

 private:
  template <class... Arguments>
  void call(const std::string& name, Arguments... arguments) const {
    if (const int status = runtime_.call<int>(name, arguments...); status != 0) {
      throw std::runtime_error(fmt::format("{}: {}", name, runtime_.call<const char*>("cudaGetErrorString", status)));
    }
  }

  SharedObject runtime_;
};

}  // namespace

std::shared_ptr<Storage> cuda_memory(const Device& device) { return std::make_shared<CudaMemory>(device); }

CudaLibrary CudaLibrary::cublas() {
  return {load("cublas"), "cublasCreate_v2", "cublasDestroy_v2", "cublasGetProperty"};
}

CudaLibrary CudaLibrary::cusolver() {
  return {load("cusolver", 12), "cusolverDnCreate", "cusolverDnDestroy", "cusolverGetProperty"};
}

CudaLibrary::CudaLibrary(const SharedObject& object, const char* create, const char* destroy, const char* get_property)
    : object_(object) {
  void* handle = nullptr;
  call(create, &handle);
  handle_ = {handle, [object, destroy](void* used) { object.call<int>(destroy, used); }};
  for (const Property part : {Property::major_version, Property::minor_version, Property::patch_level}) {
    int number = 0;
    call(get_property, part, &number);
    version_ += fmt::format("{}{}", version_.empty() ? "" : ".", number);
  }
}

}  // namespace kiln::cli
