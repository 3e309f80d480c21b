// Runs a hidden case of this program in a process of its own.
#pragma once

#include "platform/child_process.hpp"

namespace kiln::test {

// Before the first OpenCL call, because Khronos's loader cuts OCL_ICD_FILENAMES short in place.
void remember_program(const char* path);

// It has the environment with which this program started, and these variables, each as NAME=value.
platform::ChildProcess start_case(const std::string& name, std::vector<std::string> variables = {});

// Waits for it, and says how it ended.
std::string ending_of(platform::ChildProcess&& child);

}  // namespace kiln::test
