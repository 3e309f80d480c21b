// Times an axpy kernel that owes nothing to the library.
#include "cli/bench/ceiling.hpp"

#include <algorithm>
#include <bit>

#include "cli/bench/measure.hpp"

namespace kiln::cli {
namespace {

using runtime::check;
using runtime::create;

// Each item takes RUN neighbouring vectors: one on a GPU, and a long chunk on a CPU.
constexpr const char* plain_axpy = R"(
kernel void axpy(float alpha, global const float4* restrict x, global float4* restrict y) {
  const size_t first = get_global_id(0) * RUN;
  for (size_t i = first; i < first + RUN; ++i) y[i] += alpha * x[i];
})";

runtime::Owned<cl_kernel> build(const Device& device, std::size_t run) {
  const char* text = plain_axpy;
  const auto program =
      create("clCreateProgramWithSource", clCreateProgramWithSource, device.context(), 1U, &text, nullptr);
  check(clBuildProgram(program.get(), 0, nullptr, fmt::format("-DRUN={}", run).c_str(), nullptr, nullptr),
        "clBuildProgram");
  return create("clCreateKernel", clCreateKernel, program.get(), "axpy");
}

}  // namespace

double memory_ceiling(const std::shared_ptr<Device>& device, double seconds) {
  const bool cpu = device->is_cpu();
  const std::size_t bytes = std::bit_floor(
      std::min<cl_ulong>({cpu ? 64U << 20 : 512U << 20, device->property<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                          device->property<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE) / 4}));
  const std::size_t run = cpu ? 16384 : 1;
  const std::size_t items = bytes / sizeof(cl_float4) / run;
  const std::size_t group_size =
      cpu ? 1
          : std::bit_floor(std::min<std::size_t>(256, device->property<std::size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE)));
  const runtime::Owned<cl_kernel> kernel = build(*device, run);

  // A saxpy like any other, checked and timed in the same way, but for what it calls.
  Problem problem(parse_cases(fmt::format("saxpy {}", bytes / sizeof(float))).front(), {});
  const auto alpha = static_cast<float>(problem.work.equations.front().right_side.terms.front().scale.real());
  problem.work.bind = [&](Binding& binding) -> Call {
    check(clSetKernelArg(kernel.get(), 0, sizeof(alpha), &alpha), "clSetKernelArg");
    for (cl_uint argument = 1; const Operand& operand : problem.operands()) {
      void* const buffer = binding.buffer(operand);
      check(clSetKernelArg(kernel.get(), argument++, sizeof(cl_mem), &buffer), "clSetKernelArg");
    }
    return [&] {
      check(clEnqueueNDRangeKernel(device->queue(), kernel.get(), 1, nullptr, &items, &group_size, 0, nullptr, nullptr),
            "clEnqueueNDRangeKernel");
    };
  };

  const Outcome outcome = measure(problem, std::array{kilnblas(device)}, seconds).ours();
  if (!outcome.verified()) throw std::runtime_error("cannot measure the memory ceiling: " + outcome.reason);
  return problem.bytes() / outcome.seconds();
}

}  // namespace kiln::cli
