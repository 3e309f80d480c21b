// The tuning parameters of CLBlast's kernels. We have none of those kernels, so the values are only remembered.
#pragma once

#include <string>
#include <unordered_map>

#include "api/clblast/call.hpp"

namespace kiln::clblast {

using Parameters = std::unordered_map<std::string, size_t>;

// Each returns a status. Retrieving adds to what the map holds.
cl_int override_parameters(cl_device_id device, const std::string& kernel, int precision, const Parameters& given);
cl_int retrieve_parameters(cl_device_id device, const std::string& kernel, int precision, Parameters& found);
cl_int tune(const ClblastCall& call, const std::string& kernel, Parameters& found);

}  // namespace kiln::clblast
