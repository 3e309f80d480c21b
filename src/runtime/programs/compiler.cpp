// Searches the caches for a binary, and failing that builds the source and saves the result.
#include "runtime/programs/compiler.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "runtime/caches/disk_cache.hpp"
#include "runtime/caches/memory_cache.hpp"
#include "runtime/grid.hpp"
#include "runtime/programs/hidden_ptx.hpp"
#include "runtime/programs/prover.hpp"

namespace kiln::runtime {
namespace {

// Times all that a call waits for before it has its program.
class Wait {
 public:
  void log_end(std::string_view action, const Source& source, std::string_view place) const {
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start_;
    log(fmt::format("{} {} from {} in {:.0f} ms", action, source.label, place, took.count()));
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

std::string options_for(const Compiler& compiler, const Source& source) {
  const bool is_later = source.text.find("#define NEEDS_LATER_OPENCL_C") != std::string::npos;
  return compiler.capabilities.build_options + (is_later ? compiler.capabilities.later_language_options : "");
}

std::string kernel_name(const Source& source) {
  constexpr std::string_view before = "\nKERNEL void ";
  const std::size_t start = source.text.find(before) + before.size();
  return source.text.substr(start, source.text.find('(', start) - start);
}

// Null if the driver refuses the binary.
Owned<cl_program> from_binary(const Compiler& compiler, const Source& source, const Binary& binary) {
  const std::size_t bytes = binary.size();
  const auto* data = reinterpret_cast<const unsigned char*>(binary.data());
  cl_int status = CL_SUCCESS;
  Owned<cl_program> program(
      clCreateProgramWithBinary(compiler.context, 1, &compiler.device, &bytes, &data, nullptr, &status));
  if (status == CL_SUCCESS) {
    status =
        clBuildProgram(program.get(), 1, &compiler.device, options_for(compiler, source).c_str(), nullptr, nullptr);
  }
  if (status == CL_SUCCESS) return program;
  const std::string reason =
      program ? query_text(clGetProgramBuildInfo, program.get(), compiler.device, CL_PROGRAM_BUILD_LOG) : "";
  log(fmt::format("the driver refused the binary of {} with error {} {}", source.label, status, reason));
  return nullptr;
}

// PoCL generates machine code at the first launch, apart for grids below and above 65,535 items.
// All arguments are zero, so a portable kernel must then touch no global memory.
void launch_idle(const Compiler& compiler, const Source& source, cl_kernel kernel) {
  const std::array<cl_ulong, 2> zeros{};
  for (cl_uint index = 0; const std::size_t size : source.argument_sizes) {
    check(clSetKernelArg(kernel, index++, size != 0 ? size : sizeof(cl_mem), zeros.data()), "clSetKernelArg");
  }
  const auto queue = create("clCreateCommandQueue", clCreateCommandQueue, compiler.context, compiler.device, 0UL);
  for (const std::size_t groups : {std::size_t{1}, 65536 / source.group_size + 1}) {
    const cl_int status =
        enqueue_grid(compiler.capabilities, queue.get(), kernel, groups * source.group_size, source.group_size);
    if (status != CL_SUCCESS) break;  // The real launch will report it.
  }
  check(clFinish(queue.get()), "clFinish");
}

// Empty if the driver has none to give.
Binary binary_of(cl_program program) {
  // There is a slot for each device of the context, and only the one that we built for is filled.
  const auto sizes = query_list<std::size_t>(clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
  std::vector<Binary> binaries(sizes.size());
  std::vector<char*> slots;
  for (std::size_t slot = 0; slot < sizes.size(); ++slot) {
    binaries[slot].resize(sizes[slot]);
    slots.push_back(binaries[slot].data());
  }
  check(clGetProgramInfo(program, CL_PROGRAM_BINARIES, slots.size() * sizeof(char*), slots.data(), nullptr),
        "fetching a program's binary");
  const auto filled = std::find_if(binaries.begin(), binaries.end(), [](const Binary& slot) { return !slot.empty(); });
  return filled != binaries.end() ? std::move(*filled) : Binary();
}

Owned<cl_program> from_source(const Compiler& compiler, const Source& source) {
  const char* text = source.text.c_str();
  Owned<cl_program> program;
  const auto build = [&] {
    program = create("clCreateProgramWithSource", clCreateProgramWithSource, compiler.context, 1U, &text, nullptr);
    return clBuildProgram(program.get(), 1, &compiler.device, options_for(compiler, source).c_str(), nullptr, nullptr);
  };
  cl_int status = build();
  // On a signal such as that of Ctrl-C, LLVM deletes the files that it is writing, even if the program goes on.
  if (status == CL_BUILD_PROGRAM_FAILURE) status = build();
  if (status == CL_BUILD_PROGRAM_FAILURE || status == CL_INVALID_BINARY) {
    fail<KernelRejected>(CL_BUILD_PROGRAM_FAILURE, "{} does not build on {}:\n{}", source.label,
                         compiler.capabilities.name,
                         query_text(clGetProgramBuildInfo, program.get(), compiler.device, CL_PROGRAM_BUILD_LOG));
  }
  check(status, "clBuildProgram");
  if (has_hidden_ptx(source.text)) {
    program = from_binary(compiler, source, with_hidden_ptx(binary_of(program.get())));
    if (!program) {
      fail<KernelRejected>(CL_BUILD_PROGRAM_FAILURE, "{} does not assemble on {}", source.label,
                           compiler.capabilities.name);
    }
  }
  prove(compiler, source, program.get());
  ++build_counts().from_source;
  return program;
}

bool accepts(const Compiler& compiler, const Source& source, const Binary& binary) {
  const Owned<cl_program> program = from_binary(compiler, source, binary);
  try {
    return program && create_kernel(source, program.get());
  } catch (const KernelRejected&) {
    return false;
  }
}

// Offers the binaries that exist already, the nearest first, until `accept` takes one.
template <class Accept>
bool find_binary(const Compiler& compiler, const Source& source, const std::string& key, const Wait& wait,
                 Accept accept) {
  const auto offer = [&](const Binary& binary, std::atomic<std::int64_t>& count, std::string_view place) {
    if (!accept(binary)) return false;
    ++count;
    wait.log_end("loaded", source, place);
    return true;
  };
  if (const auto kept = kept_binary(key); kept && offer(*kept, build_counts().from_memory, "memory")) return true;

  std::string reasons;
  for (const SharedBundle& bundle : bundles_with(compiler.settings.bundle)) {
    const Binary* const binary = bundle->find(key);
    if (binary != nullptr && offer(*binary, build_counts().from_bundle, bundle->origin)) return true;
    const std::string reason = binary != nullptr ? "the driver refused the one in " + bundle->origin
                                                 : bundle->reason_for_miss(compiler.capabilities, source.label);
    log(fmt::format("passed over a bundle for {}: {}", source.label, reason));
    reasons += "; " + reason;
  }
  const auto stored = DiskCache(compiler.settings).load(key);
  if (stored && offer(*stored, build_counts().from_disk, "the disk cache")) return true;

  if (compiler.settings.offline) {
    fail<KernelRejected>(CL_COMPILER_NOT_AVAILABLE,
                         "the kernel \"{}\" is missing and KILN_OFFLINE forbids building it{}", source.label,
                         reasons.empty() ? "; there is no bundle" : reasons);
  }
  return false;
}

Binary save(const Compiler& compiler, const Source& source, const std::string& key, cl_program program) {
  DiskCache::Entry entry{source.label, compiler.capabilities.name, binary_of(program)};
  if (!entry.binary.empty()) DiskCache(compiler.settings).store(key, entry);
  return std::move(entry.binary);
}

}  // namespace

BuildCounts& build_counts() {
  static BuildCounts counts;
  return counts;
}

KernelRejected failed_launch(const Source& source, cl_int status) {
  const std::string reason = fmt::format("{} does not launch: OpenCL error {}", source.label, status);
  log(reason);
  return {status, reason};
}

void Rejection::remember(const KernelRejected& reason) {
  // Resources may be there next time, so their first lack does not hold. A second does, as each try may compile.
  if (reason.status() != CL_OUT_OF_RESOURCES || reason_) memory_cache_version_ = memory_cache_version();
  reason_ = reason;
}

bool Rejection::holds() const { return memory_cache_version_ == memory_cache_version(); }

Owned<cl_program> Compiler::program(const Source& source) const {
  const Wait wait;
  const std::string key = binary_key(capabilities, source.text);
  Owned<cl_program> program;
  const auto load = [&](const Binary& binary) { return (program = from_binary(*this, source, binary)) != nullptr; };
  if (find_binary(*this, source, key, wait, load)) return program;
  program = from_source(*this, source);
  // A binary is worth saving only when it is complete, and the log's time should cover all that a first call waits for.
  const bool is_saved = DiskCache(settings).enabled();
  if (is_saved || is_logging()) complete(source, program.get());
  if (is_saved) save(*this, source, key, program.get());
  wait.log_end("built", source, "source");
  return program;
}

Binary Compiler::binary(const Source& source) const {
  const Wait wait;
  const std::string key = binary_key(capabilities, source.text);
  Binary found;
  const auto take = [&](const Binary& binary) { return accepts(*this, source, found = binary); };
  if (find_binary(*this, source, key, wait, take)) return found;
  const Owned<cl_program> program = from_source(*this, source);
  complete(source, program.get());
  Binary built = save(*this, source, key, program.get());
  wait.log_end("built", source, "source");
  return built;
}

void Compiler::prove(const Source& source, const Binary& binary) const {
  const Owned<cl_program> program = from_binary(*this, source, binary);
  if (!program) fail<KernelRejected>(CL_INVALID_BINARY, "the driver refuses the binary of {}", source.label);
  runtime::prove(*this, source, program.get());
}

void Compiler::complete(const Source& source, cl_program program) const {
  const Owned<cl_kernel> kernel = create_kernel(source, program);  // Mali compiles only now.
  if (capabilities.compiles_at_launch) launch_idle(*this, source, kernel.get());
}

// Not by clCreateKernelsInProgram: Intel's CPU runtime then wants a build for every device of the context, and
// NVIDIA's gives CL_INVALID_VALUE for some machine code.
Owned<cl_kernel> create_kernel(const Source& source, cl_program program) {
  cl_int status = CL_SUCCESS;
  cl_kernel kernel = clCreateKernel(program, kernel_name(source).c_str(), &status);
  if (status == CL_OUT_OF_HOST_MEMORY) check(status, "clCreateKernel");
  if (status != CL_SUCCESS) fail<KernelRejected>(status, "the driver cannot create a kernel: error {}", status);
  return Owned<cl_kernel>(kernel);
}

}  // namespace kiln::runtime
