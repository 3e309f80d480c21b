#include "runtime/compiler.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "runtime/kept_binaries.hpp"

namespace kiln::runtime {
namespace {

Owned<cl_program> from_source(const Compiler& compiler, const Source& source) {
  const auto start = std::chrono::steady_clock::now();
  const char* text = source.text.c_str();
  auto program = create("clCreateProgramWithSource", clCreateProgramWithSource, compiler.context, 1U, &text, nullptr);
  const cl_int status =
      clBuildProgram(program.get(), 1, &compiler.device, compiler.capabilities.build_options.c_str(), nullptr, nullptr);
  if (status == CL_BUILD_PROGRAM_FAILURE || status == CL_INVALID_BINARY) {
    fail<KernelRejected>(CL_BUILD_PROGRAM_FAILURE, "{} does not build on {}:\n{}", source.label,
                         compiler.capabilities.name,
                         query_text(clGetProgramBuildInfo, program.get(), compiler.device, CL_PROGRAM_BUILD_LOG));
  }
  check(status, "clBuildProgram");
  ++build_counts().from_source;
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  log(fmt::format("built {} from source in {:.0f} ms", source.label, took.count()));
  return program;
}

// Null if the driver refuses the binary.
Owned<cl_program> from_binary(const Compiler& compiler, const Source& source, const Binary& binary) {
  const std::size_t bytes = binary.size();
  const unsigned char* data = binary.data();
  cl_int status = CL_SUCCESS;
  Owned<cl_program> program(
      clCreateProgramWithBinary(compiler.context, 1, &compiler.device, &bytes, &data, nullptr, &status));
  if (status == CL_SUCCESS) {
    status = clBuildProgram(program.get(), 1, &compiler.device, compiler.capabilities.build_options.c_str(), nullptr,
                            nullptr);
  }
  if (status == CL_SUCCESS) return program;
  log(fmt::format("the driver refused the binary of {} with error {}, so it is rebuilt", source.label, status));
  return nullptr;
}

// PoCL generates machine code at the first launch, apart for grids below and above 65,535 items.
void launch_idle(const Compiler& compiler, const Source& source, cl_kernel kernel) {
  const std::array<cl_ulong, 2> zeros{};
  for (cl_uint index = 0; const std::size_t size : source.argument_sizes) {
    check(clSetKernelArg(kernel, index++, size != 0 ? size : sizeof(cl_mem), zeros.data()), "clSetKernelArg");
  }
  const auto queue = create("clCreateCommandQueue", clCreateCommandQueue, compiler.context, compiler.device, 0UL);
  for (const std::size_t groups : {std::size_t{1}, 65536 / source.group_size + 1}) {
    const std::size_t items = groups * source.group_size;
    const cl_int status =
        clEnqueueNDRangeKernel(queue.get(), kernel, 1, nullptr, &items, &source.group_size, 0, nullptr, nullptr);
    if (status != CL_SUCCESS) break;  // The real launch will report it.
  }
  check(clFinish(queue.get()), "clFinish");
}

// Empty if the driver has none to give.
Binary binary_of(const Compiler& compiler, const Source& source, cl_program program) {
  compiler.complete(source, program);

  // There is a slot for each device of the context, and only the one that we built for is filled.
  const auto sizes = query_list<std::size_t>(clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
  std::vector<Binary> binaries(sizes.size());
  std::vector<unsigned char*> slots;
  for (std::size_t slot = 0; slot < sizes.size(); ++slot) {
    binaries[slot].resize(sizes[slot]);
    slots.push_back(binaries[slot].data());
  }
  check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, slots.size() * sizeof(unsigned char*), slots.data(), nullptr),
        "fetching a program's binary");
  const auto filled = std::find_if(binaries.begin(), binaries.end(), [](const Binary& slot) { return !slot.empty(); });
  return filled != binaries.end() ? std::move(*filled) : Binary();
}

void note_disk_hit(const Source& source) {
  ++build_counts().from_disk;
  log(fmt::format("loaded {} from the disk cache", source.label));
}

}  // namespace

BuildCounts& build_counts() {
  static BuildCounts counts;
  return counts;
}

Owned<cl_program> Compiler::program(const Source& source) const {
  const std::string key = binary_key(capabilities, source.text);
  if (const std::optional<Binary> kept = kept_binary(key)) {
    if (auto program = from_binary(*this, source, *kept)) {
      ++build_counts().from_memory;
      log(fmt::format("loaded {} from memory", source.label));
      return program;
    }
  }
  if (const std::optional<Binary> stored = cache.load(key)) {
    if (auto program = from_binary(*this, source, *stored)) {
      note_disk_hit(source);
      return program;
    }
  }
  auto program = from_source(*this, source);
  if (cache.enabled()) {
    if (const Binary binary = binary_of(*this, source, program.get()); !binary.empty()) cache.store(key, binary);
  }
  return program;
}

Binary Compiler::binary(const Source& source) const {
  const std::string key = binary_key(capabilities, source.text);
  if (std::optional<Binary> kept = kept_binary(key)) return std::move(*kept);
  if (std::optional<Binary> stored = cache.load(key)) {
    note_disk_hit(source);
    return std::move(*stored);
  }
  Binary binary = binary_of(*this, source, from_source(*this, source).get());
  if (!binary.empty()) cache.store(key, binary);
  return binary;
}

void Compiler::complete(const Source& source, cl_program program) const {
  const Owned<cl_kernel> kernel = create_kernel(program);  // Mali compiles only now.
  if (capabilities.compiles_at_launch) launch_idle(*this, source, kernel.get());
}

Owned<cl_kernel> create_kernel(cl_program program) {
  cl_kernel kernel = nullptr;
  const cl_int status = clCreateKernelsInProgram(program, 1, &kernel, nullptr);
  if (status == CL_OUT_OF_HOST_MEMORY) check(status, "clCreateKernelsInProgram");
  if (status != CL_SUCCESS) fail<KernelRejected>(status, "the driver cannot create a kernel: error {}", status);
  return Owned<cl_kernel>(kernel);
}

}  // namespace kiln::runtime
