// OpenBLAS as a peer, through its Fortran interface.
#include <cstdlib>
#include <cstring>

#include "cli/libraries/peers.hpp"
#include "cli/libraries/shared_object.hpp"

namespace kiln::cli {
namespace {

// Idle workers spin for 2^28 cycles, on the cores that the OpenCL device needs.
constexpr double spin_seconds = 0.15;

class HostMemory final : public Storage {
 public:
  std::shared_ptr<void> allocate(std::size_t bytes) override {
    constexpr std::align_val_t alignment{128};  // as an OpenCL buffer has
    return {operator new(bytes, alignment), [](void* memory) { operator delete(memory, alignment); }};
  }
  void write(void* buffer, std::size_t place, std::span<const std::byte> bytes) override {
    std::memcpy(static_cast<std::byte*>(buffer) + place, bytes.data(), bytes.size());
  }
  void read(void* buffer, std::size_t place, std::span<std::byte> bytes) override {
    std::memcpy(bytes.data(), static_cast<std::byte*>(buffer) + place, bytes.size());
  }
  void copy(void* buffer, std::size_t place, void* source, std::size_t bytes) override {
    std::memcpy(static_cast<std::byte*>(buffer) + place, source, bytes);
  }
  void finish() override {}
};

}  // namespace

Library openblas(const std::shared_ptr<Device>& device) {
  if (!device->is_cpu()) throw Unavailable("the device is not a CPU");
  const SharedObject object(platform::library_files("openblas", 0));
  std::string description =
      fmt::format("{}, core {}, {} threads", object.call<const char*>("openblas_get_config"),
                  object.call<const char*>("openblas_get_corename"), object.call<int>("openblas_get_num_threads"));
  for (const char* variable : {"OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"}) {
    if (std::getenv(variable) == nullptr) continue;
    fmt::print(stderr, "warning: {} is set, which can hold OpenBLAS back; unset it for a fair comparison\n", variable);
    description += fmt::format(", {} set", variable);
  }
  const auto prepare = [object](const Problem& problem) {
    if (problem.has_narrow_factors()) throw Unavailable("no such types");
    // Version 0.3.21 corrupts the heap when it transposes any other.
    const Form& first = problem.operands().front().form;
    if (problem.routine().ends_with("imatcopy") && first.rows != first.columns)
      throw Unavailable("only for a square matrix");
    const auto find = [object](const std::string& routine) { return object.symbol(routine + "_"); };
    return Binding{.dialect = Dialect::fortran, .function = find(problem.work.peer_routine), .find = find};
  };
  return {.name = "OpenBLAS",
          .description = description,
          .storage = std::make_shared<HostMemory>(),
          .prepare = prepare,
          .busy_seconds = spin_seconds};
}

}  // namespace kiln::cli
