// A child of fork gets an error where it would otherwise hang in the driver.
#include <kilnblas.h>
#include <sys/wait.h>
#include <unistd.h>
#include <kiln/pointers.hpp>

#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

// A child that hangs is ended by its alarm.
bool holds_in_child(const std::function<bool()>& condition) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(condition() ? EXIT_SUCCESS : EXIT_FAILURE);
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
}

bool child_is_told_to_spawn(const std::function<void()>& action) {
  return holds_in_child([&] { return static_cast<bool>(throws<Error>("spawn", action)); });
}

}  // namespace

TEST_CASE("a child of fork is refused at once, and its parent goes on", "[runtime][fork]") {
  Device device;
  const Array x(device, Type::float32, {1, 2});
  Gate gate(device);
  const Event pending = blas::scal(device.queue, 2, 2, x, 1, {gate.get()});
  void* const memory = allocate(device.queue, 8);
  kilnblasHandle_t handle = nullptr;
  REQUIRE(kilnblasCreate(&handle, device.queue) == KILNBLAS_STATUS_SUCCESS);

  CHECK(child_is_told_to_spawn([&] { blas::scal(device.queue, 2, 2, x, 1); }));
  CHECK(child_is_told_to_spawn([&] { pending.wait(); }));
  CHECK(child_is_told_to_spawn([&] { prepare(device.queue, "sdot"); }));
  CHECK(child_is_told_to_spawn([&] { Owner().prepare(device.device.get(), "sdot"); }));
  CHECK(child_is_told_to_spawn([] { default_device(); }));
  CHECK(holds_in_child([&] {
    return kilnblasSynchronize(handle) != KILNBLAS_STATUS_SUCCESS && contains(kilnblasGetLastErrorMessage(), "spawn");
  }));
  CHECK(holds_in_child([&] {  // freeing does nothing there
    deallocate(device.queue, memory);
    release(device.context.get());
    return true;
  }));

  gate.open();
  CHECK(x.holds_exactly({2, 4}));
  deallocate(device.queue, memory);
  kilnblasDestroy(handle);
}

}  // namespace kiln::test
