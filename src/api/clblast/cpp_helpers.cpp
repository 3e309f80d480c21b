// The functions of clblast.h that are no templates.
#include <clblast/clblast.h>
#include <clblast/clblast_c.h>

#include "api/clblast/parameters.hpp"

namespace clblast {

StatusCode ClearCache() { return static_cast<StatusCode>(CLBlastClearCache()); }

StatusCode FillCache(cl_device_id device) { return static_cast<StatusCode>(CLBlastFillCache(device)); }

StatusCode OverrideParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
                              const kiln::clblast::Parameters& parameters) {
  return StatusCode{kiln::clblast::override_parameters(device, kernel_name, static_cast<int>(precision), parameters)};
}

StatusCode RetrieveParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
                              kiln::clblast::Parameters& parameters) {
  return StatusCode{kiln::clblast::retrieve_parameters(device, kernel_name, static_cast<int>(precision), parameters)};
}

}  // namespace clblast
