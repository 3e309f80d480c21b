#include "runtime/svm.hpp"

#include <dlfcn.h>

namespace kiln::runtime {

SetSvmArgument set_svm_argument() {
  static const auto function = reinterpret_cast<SetSvmArgument>(dlsym(RTLD_DEFAULT, "clSetKernelArgSVMPointer"));
  return function;
}

}  // namespace kiln::runtime
