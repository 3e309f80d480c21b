#include "runtime/precompile.hpp"

#include <algorithm>
#include <future>
#include <thread>

#include "runtime/device.hpp"

namespace kiln::runtime {
namespace {

constexpr unsigned max_workers = 16;

// Each worker thread calls `make_builder` once, and then what it returned for each source that it takes.
template <class MakeBuilder>
bool in_parallel(std::span<const KeyedSource> sources, MakeBuilder make_builder) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> all_built = true;
  const auto work = [&] {
    const auto build = make_builder();
    for (std::size_t index = next++; index < sources.size(); index = next++) {
      try {
        build(sources[index]);
      } catch (const KernelRejected&) {
        all_built = false;
      }
    }
  };
  std::vector<std::future<void>> workers(
      std::min<std::size_t>(sources.size(), std::clamp(std::thread::hardware_concurrency(), 1U, max_workers)));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) worker.get();
  return all_built;
}

std::shared_ptr<_cl_context> private_context(cl_device_id device) {
  return create("clCreateContext", clCreateContext, nullptr, 1U, &device, nullptr, nullptr);
}

}  // namespace

bool build_programs(Target& target, std::span<const KeyedSource> sources) {
  return in_parallel(sources, [&] {
    return [&](const KeyedSource& keyed) { target.program(keyed.key, [&] { return keyed.source; }); };
  });
}

bool build_binaries(OwnerId owner, cl_device_id device, const Settings& settings,
                    std::span<const KeyedSource> sources) {
  const Capabilities capabilities = capabilities_of(device, settings);
  const DiskCache cache(settings.cache_folder);
  const auto context = private_context(device);
  return in_parallel(sources, [&] {
    return [&](const KeyedSource& keyed) {
      Binary binary = Compiler{context.get(), device, capabilities, cache}.binary(keyed.source);
      if (!binary.empty()) keep_binary(owner, binary_key(capabilities, keyed.source.text), std::move(binary));
    };
  });
}

}  // namespace kiln::runtime
