// Shares a list of builds among threads.
#include "runtime/programs/precompile.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "runtime/caches/disk_cache.hpp"
#include "runtime/devices/device.hpp"

namespace kiln::runtime {
namespace {

constexpr unsigned max_workers = 16;
constexpr std::chrono::milliseconds between_checks{50};

// A build launches its kernel, to prove it.
unsigned workers_for(const Capabilities& device) {
  return device.aborts_on_concurrent_kernels ? 1 : std::clamp(std::thread::hardware_concurrency(), 1U, max_workers);
}

template <class Build>
void in_parallel(const Capabilities& device, std::span<const KeyedSource> sources, Build build,
                 const InterruptCheck& check_interrupt = {}) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> rejections(sources.size());
  const auto work = [&] {
    for (std::size_t index = next++; index < sources.size(); index = next++) {
      try {
        build(sources[index]);
      } catch (const KernelRejected&) {
        rejections[index] = std::current_exception();
      }
    }
  };
  std::vector<std::future<void>> workers(std::min<std::size_t>(sources.size(), workers_for(device)));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  try {
    for (std::future<void>& worker : workers) {
      while (check_interrupt && worker.wait_for(between_checks) != std::future_status::ready) check_interrupt();
      worker.get();
    }
  } catch (...) {
    next = sources.size();
    throw;
  }
  for (const std::exception_ptr& rejection : rejections) {
    if (rejection) std::rethrow_exception(rejection);
  }
}

}  // namespace

void build_programs(Target& target, std::span<const KeyedSource> sources, const InterruptCheck& check_interrupt) {
  const Compiler compiler = target.compiler();
  const bool are_completed_anyway = DiskCache(target.settings()).enabled();
  const auto build = [&](const KeyedSource& keyed) {
    const Program& program = target.program(keyed.key, [&] { return keyed.source; });
    if (!are_completed_anyway) compiler.complete(program.source, program.handle.get());
  };
  in_parallel(compiler.capabilities, sources, build, check_interrupt);
}

void build_binaries(OwnerId owner, cl_device_id device, const Settings& settings,
                    std::span<const KeyedSource> sources) {
  const Capabilities capabilities = capabilities_of(device, settings);
  const auto context = create("clCreateContext", clCreateContext, nullptr, 1U, &device, nullptr, nullptr);
  const Compiler compiler{context.get(), device, capabilities, settings};
  in_parallel(capabilities, sources, [&](const KeyedSource& keyed) {
    Binary binary = compiler.binary(keyed.source);
    if (!binary.empty()) keep_binary(owner, binary_key(capabilities, keyed.source.text), std::move(binary));
  });
}

}  // namespace kiln::runtime
