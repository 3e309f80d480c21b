// Some OpenCL functions pass through the program, so that a story can act in the driver's place.
#pragma once

#include <atomic>
#include <functional>

// Runs before each launch, read and wait, on the thread that makes it. If it is false, that call fails.
inline std::function<bool()> before_driver_call;

inline std::atomic<int> launches = 0;
