// How a failure reaches a C caller: as a status, with its reason in the log.
#pragma once

#include <kiln/error.hpp>

#include <clBLAS.h>

#include <fmt/core.h>

#include <utility>

#include "runtime/failure.hpp"

namespace kiln::clblas {

template <class... Values>
[[noreturn]] void refuse(const char* function, clblasStatus status, fmt::format_string<Values...> format,
                         Values&&... values) {
  runtime::fail<InvalidArgument>(status, "{}: {}", function, fmt::format(format, std::forward<Values>(values)...));
}

// Runs the body of an exported function, and lets no exception out.
template <class Body>
clblasStatus status_of(Body body) noexcept {
  try {
    body();
    return clblasSuccess;
  } catch (const Error& error) {  // logged where it was thrown
    return static_cast<clblasStatus>(error.status());
  } catch (const std::bad_alloc&) {
    runtime::log("out of host memory");
    return clblasOutOfHostMemory;
  } catch (const std::exception& error) {  // such as a thread that cannot start
    runtime::log(error.what());
    return clblasOutOfResources;
  } catch (...) {
    runtime::log("the driver threw an exception");
    return clblasOutOfResources;
  }
}

}  // namespace kiln::clblas
