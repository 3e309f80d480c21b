#include "api/c/status.hpp"

#include <kilnblas.h>
#include <kiln/error.hpp>

#include <algorithm>
#include <array>
#include <new>

#include "runtime/log.hpp"

namespace kiln::c {
namespace {

// Of a fixed size, so that running out of memory can be reported too.
thread_local std::array<char, 2048> last_error{};

void remember(const char* function, std::string_view reason) {
  constexpr std::string_view cpp_name = "batch_size";
  const std::size_t place = reason.find(cpp_name);
  const bool renames = place != std::string_view::npos;
  *fmt::format_to_n(last_error.data(), last_error.size() - 1, "{}: {}{}{}", function, reason.substr(0, place),
                    renames ? "batchCount" : "", renames ? reason.substr(place + cpp_name.size()) : "")
       .out = '\0';
}

// The C++ API starts a message with its own name for the routine.
std::string_view without_routine(std::string_view message) {
  const std::size_t end = message.find(": ");
  const auto is_in_name = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_';
  };
  const bool has_name = end != std::string_view::npos && !message.starts_with("KILN_") &&
                        std::ranges::all_of(message.substr(0, end), is_in_name);
  return has_name ? message.substr(end + 2) : message;
}

kilnblasStatus_t status_of(const Error& error) {
  if (error.status() == CL_DEVICE_NOT_FOUND) return KILNBLAS_STATUS_NOT_INITIALIZED;
  if (dynamic_cast<const InvalidArgument*>(&error) != nullptr) return KILNBLAS_STATUS_INVALID_VALUE;
  if (dynamic_cast<const Unsupported*>(&error) != nullptr) return KILNBLAS_STATUS_NOT_SUPPORTED;
  switch (error.status()) {
    case CL_OUT_OF_HOST_MEMORY:
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_INVALID_BUFFER_SIZE: return KILNBLAS_STATUS_ALLOC_FAILED;
    default: return KILNBLAS_STATUS_EXECUTION_FAILED;
  }
}

}  // namespace

kilnblasStatus_t report_failure(const char* function) noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    remember(function, refusal.what());
    runtime::log(last_error.data());
    return refusal.status;
  } catch (const Error& error) {
    remember(function, without_routine(error.what()));
    return status_of(error);
  } catch (const std::bad_alloc&) {
    remember(function, "the host is out of memory");
    return KILNBLAS_STATUS_ALLOC_FAILED;
  } catch (const std::exception& error) {
    remember(function, error.what());
  } catch (...) {
    remember(function, "an unknown exception");
  }
  return KILNBLAS_STATUS_INTERNAL_ERROR;
}

}  // namespace kiln::c

const char* kilnblasGetLastErrorMessage() { return kiln::c::last_error.data(); }

const char* kilnblasStatusToString(kilnblasStatus_t status) {
  static constexpr std::array names{
      "KILNBLAS_STATUS_SUCCESS",           "KILNBLAS_STATUS_NOT_INITIALIZED", "KILNBLAS_STATUS_ALLOC_FAILED",
      "KILNBLAS_STATUS_INVALID_VALUE",     "KILNBLAS_STATUS_MAPPING_ERROR",   "KILNBLAS_STATUS_EXECUTION_FAILED",
      "KILNBLAS_STATUS_INTERNAL_ERROR",    "KILNBLAS_STATUS_NOT_SUPPORTED",   "KILNBLAS_STATUS_ARCH_MISMATCH",
      "KILNBLAS_STATUS_HANDLE_IS_NULLPTR", "KILNBLAS_STATUS_INVALID_ENUM",    "KILNBLAS_STATUS_UNKNOWN"};
  const auto index = static_cast<unsigned>(status);
  return index < names.size() ? names.at(index) : "not a kilnblasStatus_t";
}
