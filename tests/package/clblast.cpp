// A program for CLBlast's C++ interface. It calls Rot, which only our library has.
#include <clblast.h>
#include <clblast_c.h>
#include <clblast_half.h>

#include <array>

int main() {
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  clGetPlatformIDs(1, &platform, nullptr);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
  std::array<float, 2> pair{3, HalfToFloat(FloatToHalf(4))};
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof(pair), pair.data(), nullptr);

  const auto success = clblast::StatusCode::kSuccess;
  if (clblast::Rot(1, buffer, 0, 1, buffer, 1, 1, 2.0F, 1.0F, &queue) != success) return 1;
  clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof(pair), pair.data(), 0, nullptr, nullptr);
  if (pair != std::array<float, 2>{10, 5}) return 2;

  std::unordered_map<std::string, size_t> tuned, retrieved;
  if (clblast::TuneXdot<float>(&queue, 1024, 1, tuned) != success) return 3;
  tuned.at("WGS1") = 32;
  if (clblast::OverrideParameters(device, "Xdot", clblast::Precision::kSingle, tuned) != success) return 4;
  clblast::RetrieveParameters(device, "Xdot", clblast::Precision::kSingle, retrieved);
  return retrieved == tuned && CLBlastClearCache() == CLBlastSuccess ? 0 : 5;
}
