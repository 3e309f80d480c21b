// A failure as a clblasStatus.
#pragma once

#include <clBLAS.h>

#include "api/status_code.hpp"

namespace kiln::clblas {

using api::refuse;

template <class Body>
clblasStatus status_of(Body body) noexcept {
  return static_cast<clblasStatus>(api::status_code_of(body));
}

}  // namespace kiln::clblas
