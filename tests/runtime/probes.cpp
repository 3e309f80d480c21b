// Captures the log, counts builds, and runs the small jobs.
#include "runtime/probes.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <fstream>
#include <thread>

#include "runtime/programs/compiler.hpp"

namespace kiln::test {
namespace {

using namespace std::chrono_literals;

cl_int status_of(const Event& event) {
  clFlush(runtime::query<cl_command_queue>(clGetEventInfo, event.get(), CL_EVENT_COMMAND_QUEUE));
  return runtime::query<cl_int>(clGetEventInfo, event.get(), CL_EVENT_COMMAND_EXECUTION_STATUS);
}

}  // namespace

Verdict contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return {};
  return {fmt::format(R"("{}" is not in "{}")", part, text)};
}

std::string contents_of(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::string write_file(const std::filesystem::path& file, std::string_view bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
  return file.string();
}

CapturedLog::CapturedLog(const std::string& setting)
    : environment_{{"KILN_LOG", setting}}, standard_error_(dup(STDERR_FILENO)) {
  const std::filesystem::path path = folder_.path() / "log";
#ifdef _WIN32
  const int file = _wcreat(path.c_str(), S_IRUSR | S_IWUSR);
#else
  const int file = creat(path.c_str(), S_IRUSR | S_IWUSR);
#endif
  dup2(file, STDERR_FILENO);
  close(file);
}

CapturedLog::~CapturedLog() {
  std::fflush(stderr);
  dup2(standard_error_, STDERR_FILENO);
  close(standard_error_);
}

std::string CapturedLog::text() const {
  std::fflush(stderr);
  std::string text = contents_of(folder_.path() / "log");
  std::erase(text, '\r');
  return text;
}

Builds builds_during(const std::function<void()>& action) {
  const runtime::BuildCounts& counts = runtime::build_counts();
  const Builds before{counts.from_source, counts.from_disk, counts.from_memory, counts.from_bundle};
  action();
  return {counts.from_source - before.source, counts.from_disk - before.disk, counts.from_memory - before.memory,
          counts.from_bundle - before.bundle};
}

cl_command_queue_properties out_of_order() {
  const compute::device device(default_device());
  constexpr cl_command_queue_properties property = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  if ((device.get_info<cl_command_queue_properties>(CL_DEVICE_QUEUE_PROPERTIES) & property) == 0) {
    skip(device.name() + " has no out-of-order queues");
  }
  return property;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 20s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(1ms);
  }
  return true;
}

bool finishes(const Event& event) {
  return eventually([&] { return status_of(event) == CL_COMPLETE; });
}

bool stays_pending(const Event& event) {
  status_of(event);
  std::this_thread::sleep_for(50ms);
  return status_of(event) > CL_RUNNING;
}

cl_uint references_to(const compute::context& context) { return context.get_info<cl_uint>(CL_CONTEXT_REFERENCE_COUNT); }

Builds run_saxpy(Device& device, const Queue& queue) {
  const Array x(device, Type::float32, {1, 2, 3}), y(device, Type::float32, {10, 20, 30});
  const Builds builds = builds_during([&] { blas::axpy(queue, 3, 2, x, 1, y, 1).wait(); });
  CHECK(y.holds_exactly({12, 24, 36}));
  return builds;
}

SmallProduct::SmallProduct(const compute::command_queue& queue) : queue_(queue) {
  std::array<float, 12> values{1, 2, 3, 4, 5, 6, 7, 8};
  matrices_ = compute::buffer(queue.get_context(), sizeof(values));
  queue_.enqueue_write_buffer(matrices_, 0, sizeof(values), values.data());
}

bool SmallProduct::is_right(float alpha, const Owner* owner) {
  const Queue queue = owner != nullptr ? Queue(queue_).owned_by(*owner) : Queue(queue_);
  const Buffer<float> a{matrices_.get()};
  blas::column_major::gemm(queue, Op::none, Op::none, 2, 2, 2, alpha, a, 2, a + 4, 2, 0, a + 8, 2).wait();
  std::array<float, 4> c{};
  // A blocking read of Mesa 22.3 returns early if another thread waits on the same queue.
  queue_.enqueue_read_buffer_async(matrices_, 8 * sizeof(float), sizeof(c), c.data()).wait();
  return c == std::array{23 * alpha, 34 * alpha, 31 * alpha, 46 * alpha};
}

}  // namespace kiln::test
