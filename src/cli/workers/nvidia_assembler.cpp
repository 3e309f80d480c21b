#include "cli/workers/nvidia_assembler.hpp"

#include <array>

namespace kiln::cli {
namespace {

// Of CUDA's driver interface.
constexpr int error_log_option = 5, error_log_size_option = 6, target_option = 9;
constexpr int ptx_input = 1;
constexpr std::uintptr_t architecture_specific = 0x10000;

void require_success(int status, std::string_view step, std::string_view log = "") {
  if (status != 0) throw std::runtime_error(fmt::format("{} gives CUDA error {} {}", step, status, log));
}

}  // namespace

// The target is named for each program, so any card's context will do.
NvidiaAssembler::NvidiaAssembler(int architecture) : architecture_(architecture) {
  void* context = nullptr;
  require_success(cuda_.call<int>("cuInit", 0U), "cuInit");
  require_success(cuda_.call<int>("cuDevicePrimaryCtxRetain", &context, 0), "cuDevicePrimaryCtxRetain");
  require_success(cuda_.call<int>("cuCtxSetCurrent", context), "cuCtxSetCurrent");
}

runtime::Binary NvidiaAssembler::machine_code(std::string ptx) const {
  // Only sm_90a may declare more than 48 KiB of local memory.
  const bool is_specific = architecture_ == 90;
  constexpr std::string_view plain_target = ".target sm_90,";
  if (const std::size_t place = ptx.find(plain_target); is_specific && place != std::string::npos)
    ptx.replace(place, plain_target.size(), ".target sm_90a,");

  std::array<char, 1024> log{};
  std::array options{target_option, error_log_option, error_log_size_option};
  std::array<std::uintptr_t, 3> values{architecture_ + (is_specific ? architecture_specific : 0),
                                       reinterpret_cast<std::uintptr_t>(log.data()), log.size()};
  void* link = nullptr;
  require_success(cuda_.call<int>("cuLinkCreate_v2", 3U, options.data(), values.data(), &link), "cuLinkCreate");
  const std::shared_ptr<void> owned(link, [this](void* state) { cuda_.call<int>("cuLinkDestroy", state); });

  char* code = nullptr;
  std::size_t bytes = 0;
  int status =
      cuda_.call<int>("cuLinkAddData_v2", link, ptx_input, ptx.data(), ptx.size() + 1, "kernel", 0U, nullptr, nullptr);
  if (status == 0) status = cuda_.call<int>("cuLinkComplete", link, &code, &bytes);
  require_success(status, "assembling", log.data());
  return {code, bytes};
}

}  // namespace kiln::cli
