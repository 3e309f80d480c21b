// The combinations of types that the Ex functions accept. Each rule takes the enumerators of a call, in order.
#pragma once

#include <kiln/enums.hpp>

#include <optional>

namespace kiln::c {

struct Types {
  Type element;
  Type scalar;
  Type output;                        // of C, or of a result
  std::optional<ComputeMode> mode{};  // in place of the handle's
};

Types gemm_types(int a_type, int b_type, int c_type, int compute_type, int algo, int flags = 0);
Types trsm_types(int compute_type);
Types axpy_types(int alpha_type, int x_type, int y_type, int execution_type);
Types scal_types(int alpha_type, int x_type, int execution_type);
Types rot_types(int x_type, int y_type, int cs_type, int execution_type);
Types dot_types(int x_type, int y_type, int result_type, int execution_type);
Types nrm2_types(int x_type, int result_type, int execution_type);

}  // namespace kiln::c
