// The OpenCL C files that programs are assembled from.
#pragma once

#include <string_view>

namespace kiln::generator {

// The text of a file of kernels_cl/, which embed.cmake compiles into the library.
std::string_view kernel_file(std::string_view name);

}  // namespace kiln::generator
