// Every environment variable of ours. `Variable` compiles for no other, and `kiln info` points out any other.
#pragma once

#include <array>
#include <string_view>

namespace kiln::runtime {

inline constexpr std::string_view variable_prefix = "KILN_";

inline constexpr auto variable_names = std::to_array<std::string_view>({
    // docs/configuration.md
    "KILN_BUNDLE",
    "KILN_CACHE",
    "KILN_CACHE_DIR",
    "KILN_COMPUTE_MODE",
    "KILN_DEVICE",
    "KILN_DISABLE",
    "KILN_LOG",
    "KILN_MATRIX_UNIT",
    "KILN_MAX_CACHE",
    "KILN_MAX_CONTEXTS",
    "KILN_MAX_GROUP_SIZE",
    "KILN_MAX_LOCAL_MEMORY",
    "KILN_MAX_WORKSPACE",
    "KILN_OFFLINE",
    "KILN_PRECOMPILE",
    "KILN_PROFILE",
    "KILN_RECORD",
    "KILN_SCHEDULE",
    // docs/host.md
    "KILN_HOST_BLAS",
    "KILN_HOST_LAPACK",
    "KILN_MAX_OFFLOAD_MEMORY",
    "KILN_OFFLOAD",
    "KILN_SHARE_MEMORY",
    // The scripts and the tests
    "KILN_BUILD_DIR",
    "KILN_PROGRAM",
    "KILN_TEST_OPENCL_12",
    "KILN_TEST_ROUNDS",
    "KILN_TEST_SEED",
});

}  // namespace kiln::runtime
