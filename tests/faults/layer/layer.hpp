// An OpenCL layer, which the loader puts between the tests and any driver. It counts references and fails calls.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace kiln::test::layer {

// Before the first OpenCL call. With KILN_TEST_OPENCL_12 set, devices pose as OpenCL 1.2.
void install();
// False if the loader knows no layers. After the first OpenCL call.
bool is_active();

// Those that this process holds to contexts, queues, memory, programs, kernels and events.
std::int64_t references();

// Lets this thread make so many calls, and fails the next one with `status`. Retains and releases never fail.
void fail_after(int calls, std::int32_t status);
// Returns the function that failed, or null if it has not come to that.
const char* disarm();

// While this lives, no work starts before its queue is flushed, by clFlush or by a call that waits. OpenCL allows that.
class HoldingWork {
 public:
  HoldingWork();
  HoldingWork(const HoldingWork&) = delete;
  HoldingWork& operator=(const HoldingWork&) = delete;
  ~HoldingWork();
};

// The buffers and SVM allocations that `action` names for kernels, among other arguments of a pointer's size.
std::vector<const void*> named_during(const std::function<void()>& action);

}  // namespace kiln::test::layer
