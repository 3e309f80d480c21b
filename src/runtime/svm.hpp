#pragma once

#include <kiln/opencl.h>

namespace kiln::runtime {

using SetSvmArgument = cl_int(CL_API_CALL*)(cl_kernel, cl_uint, const void*);

// clSetKernelArgSVMPointer, or null with an OpenCL 1.2 loader. Looked up so that we link only 1.2 symbols.
SetSvmArgument set_svm_argument();

}  // namespace kiln::runtime
