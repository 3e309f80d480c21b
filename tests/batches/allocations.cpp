// Tables that lead to many allocations, or past memory that is mapped.
#include <kilnblas.h>
#include <kiln/fused.hpp>

#include <deque>
#include <future>

#include "batches/entries.hpp"
#include "faults/layer/layer.hpp"
#include "faults/layer/misbehaving.hpp"
#include "runtime/probes.hpp"
#include "runtime/registry.hpp"
#include "runtime/trace.hpp"
#include "runtime/waiting.hpp"

namespace kiln::test {
namespace {

constexpr Type single = Type::float32;
constexpr int64_t most_buffers = most_buffers_behind_tables;

enum class Kind { buffer, registered_svm, allocated };

// Single floats, each in an allocation of its own.
class Allocations {
 public:
  explicit Allocations(Device& device) : device_(device) {}
  Allocations(const Allocations&) = delete;
  Allocations& operator=(const Allocations&) = delete;
  ~Allocations() {
    for (void* const pointer : registered_) unregister(pointer);
    for (void* const pointer : allocated_) deallocate(device_.queue, pointer);
  }

  float* add(Kind kind, float value) {
    const Array& array =
        arrays_.emplace_back(device_, single, Values{value}, Placement{0, kind == Kind::registered_svm, 0});
    if (kind == Kind::buffer) return static_cast<float*>(registered_.emplace_back(register_buffer(array.buffer())));
    if (kind == Kind::registered_svm) {
      register_svm(device_.context, registered_.emplace_back(const_cast<void*>(array.address().svm)), sizeof(float));
      return static_cast<float*>(registered_.back());
    }
    auto* const pointer = static_cast<float*>(allocated_.emplace_back(allocate(device_.queue, sizeof(float))));
    blas::copy(device_.queue, 1, array, 1, pointer, 1).wait();
    return pointer;
  }

  // They hold first, first + 1 and so on.
  std::vector<float*> add(Kind kind, int64_t count, float first) {
    std::vector<float*> pointers;
    while (std::ssize(pointers) < count) pointers.push_back(add(kind, first++));
    return pointers;
  }

  [[nodiscard]] cl_mem last_buffer() const { return arrays_.back().buffer(); }

  Table<float> table_of(std::vector<float*> pointers, cl_mem_flags flags = 0) {
    return {tables_
                .emplace_back(device_.context, pointers.size() * sizeof(float*), flags | CL_MEM_COPY_HOST_PTR,
                              pointers.data())
                .get()};
  }

  // Without a table.
  [[nodiscard]] Values values_at(const std::vector<float*>& pointers) const {
    const Array all = Array::blank(device_, single, Shape::vector(std::ssize(pointers)));
    for (std::size_t i = 0; i < pointers.size(); ++i)
      blas::copy(device_.queue, 1, pointers[i], 1, all.address(i), 1).wait();
    return all.read();
  }

 private:
  Device& device_;
  std::deque<Array> arrays_;
  std::vector<compute::buffer> tables_;
  std::vector<void*> registered_, allocated_;
};

Values sequence(int64_t count, Real first, Real step) {
  Values values;
  for (int64_t i = 0; i < count; ++i) values.emplace_back(first + i * step);
  return values;
}

// One float of a buffer or of SVM, mapped for as long as this lives.
class Mapping {
 public:
  Mapping(Device& device, cl_mem buffer, float* svm) : queue_(device.queue), buffer_(buffer), number_(svm) {
    constexpr cl_map_flags both = CL_MAP_READ | CL_MAP_WRITE;
    cl_int status = CL_SUCCESS;
    if (buffer == nullptr) {
      status = clEnqueueSVMMap(queue_, CL_TRUE, both, svm, sizeof(float), 0, nullptr, nullptr);
    } else {
      number_ = static_cast<float*>(
          clEnqueueMapBuffer(queue_, buffer, CL_TRUE, both, 0, sizeof(float), 0, nullptr, nullptr, &status));
    }
    REQUIRE(status == CL_SUCCESS);
  }
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping() {
    if (buffer_ == nullptr) {
      clEnqueueSVMUnmap(queue_, number_, 0, nullptr, nullptr);
    } else {
      clEnqueueUnmapMemObject(queue_, buffer_, number_, 0, nullptr, nullptr);
    }
  }

  float& operator*() const { return *number_; }

 private:
  cl_command_queue queue_;
  cl_mem buffer_;
  float* number_;
};

}  // namespace

TEST_CASE("each operand of each entry may have an allocation of its own", "[batch][allocations]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "svm"}};
  Device device;
  Allocations memory(device);
  constexpr int64_t count = 40;
  const auto x = memory.add(Kind::buffer, count, 1), y = memory.add(Kind::allocated, count, 100);
  const Table<float> xs = memory.table_of(x), ys = memory.table_of(y, CL_MEM_HOST_NO_ACCESS);
  const runtime::Trace trace;
  blas::axpy_batch(device.queue, 1, 2, xs, 1, 1, ys, 1, 1, count).wait();
  CHECK(trace.launches().size() == 2 * count / most_buffers);
  CHECK(memory.values_at(y) == sequence(count, 102, 3));
}

TEST_CASE("one table may lead to many buffers and to SVM", "[batch][allocations]") {
  Device device;
  device.require_svm();
  Allocations memory(device);
  constexpr int64_t count = 60;
  std::vector<float*> x;
  for (int i = 0; i < count; ++i) x.push_back(memory.add(static_cast<Kind>(i % 3), static_cast<float>(i)));
  blas::scal_batch(device.queue, 1, 2, memory.table_of(x), 1, 1, count);
  CHECK(memory.values_at(x) == sequence(count, 0, 2));
}

TEST_CASE("the host reads a table after the work that writes it, even if the caller lets that start later",
          "[batch][allocations]") {
  const bool is_in_order = GENERATE(true, false);
  Device device(Configuration::device_default, is_in_order ? 0 : out_of_order());
  Allocations memory(device);
  constexpr int64_t count = most_buffers + 1;
  const auto x = memory.add(Kind::buffer, count, 1);
  const Table<float> source = memory.table_of(x), table = memory.table_of(std::vector<float*>(count));
  Gate gate(device);
  const cl_event held = gate.get();
  cl_event copy = nullptr;
  REQUIRE(clEnqueueCopyBuffer(device.queue, source.handle, table.handle, 0, 0, count * sizeof(float*), 1, &held,
                              &copy) == CL_SUCCESS);
  Event last(copy);
  const auto after_last = [&] { return is_in_order ? Dependencies{} : Dependencies{last}; };
  last = blas::scal_batch(device.queue, 1, 2, table, 1, 1, count, after_last());
  {
    // The program may drop an operand, and all that the library keeps, while the work waits.
    float three = 3;
    const compute::buffer factor(device.context, sizeof(float), CL_MEM_COPY_HOST_PTR, &three);
    const Buffer<float> a{factor.get()};
    last = blas::column_major::trmv_batch(device.queue, Uplo::lower, Op::none, Diag::non_unit, 1, a, 1, 0, table, 1, 1,
                                          count, after_last());
    release(device.context);
  }
  gate.open();
  last.wait();
  CHECK(memory.values_at(x) == sequence(count, 6, 6));
}

TEST_CASE("reading a table does not wait for work that another thread adds meanwhile", "[batch][allocations]") {
  Device device;
  Allocations memory(device);
  const auto x = memory.add(Kind::buffer, most_buffers + 1, 1);
  const Table<float> table = memory.table_of(x);
  blas::scal_batch(device.queue, 1, 2, table, 1, 1, std::ssize(x)).wait();
  Gate early(device), late(device);
  const auto other = std::async(std::launch::async, [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    blas::scal(device.queue, 0, 2, x.front(), 1, {late.get()});
    early.open();
  });
  blas::scal_batch(device.queue, 1, 2, table, 1, 1, std::ssize(x), {early.get()});
  other.wait();
  late.open();
  CHECK(memory.values_at(x) == sequence(std::ssize(x), 4, 4));
}

TEST_CASE("the next call reports a batch that failed after it had returned", "[batch][allocations][faults]") {
  const ScopedCache cache;
  Device device;
  if (!layer::is_active()) skip("this OpenCL loader has no layers");
  Allocations memory(device);
  const auto x = memory.add(Kind::buffer, most_buffers + 1, 1);
  const Table<float> table = memory.table_of(x);
  Gate gate(device);
  const Event done = blas::scal_batch(device.queue, 1, 2, table, 1, 1, std::ssize(x), {gate.get()});
  cl_int status = CL_SUCCESS;
  std::string printed;
  {
    const CapturedLog errors("0");
    const layer::Misbehaving driver(layer::Misbehaviour::refuses_reads);
    gate.open();
    status = runtime::wait_for(done.get());
    printed = errors.text();
  }
  CHECK((device.capabilities().aborts_on_failed_events ? printed.find("after it had returned") != std::string::npos
                                                       : status != CL_SUCCESS));
  CHECK(throws<Error>("an earlier batch on this queue failed", [&] { blas::scal(device.queue, 0, 2, x.front(), 1); }));
}

TEST_CASE("a wait reports a batch that failed after it had returned", "[batch][allocations][faults]") {
  const ScopedCache cache;
  Device device(Configuration::device_default, each_order());
  if (!layer::is_active()) skip("this OpenCL loader has no layers");
  Allocations memory(device);
  const auto x = memory.add(Kind::buffer, most_buffers + 1, 1);
  const Table<float> table = memory.table_of(x);
  const int wait = GENERATE(0, 1, 2);
  Gate gate(device);
  const Event done = blas::scal_batch(device.queue, 1, 2, table, 1, 1, std::ssize(x), {gate.get()});
  {
    const layer::Misbehaving driver(layer::Misbehaviour::refuses_reads);
    gate.open();
    runtime::wait_for(done.get());
  }
  float read = 0;
  if (wait == 0) CHECK_THROWS_AS(done.wait(), Error);
  if (wait == 1) CHECK_THROWS_AS(runtime::finish(device.queue.get()), Error);
  if (wait == 2) CHECK(kilnblasGetVector(1, sizeof(float), x.front(), 1, &read, 1) != KILNBLAS_STATUS_SUCCESS);
  CHECK_NOTHROW(blas::scal(device.queue, 0, 2, x.front(), 1));  // it is reported once
}

TEST_CASE("on an out-of-order queue, reading a table waits for no other work", "[batch][allocations]") {
  Device device(Configuration::device_default, out_of_order());
  Allocations memory(device);
  const auto x = memory.add(Kind::buffer, most_buffers + 1, 1);
  const auto others = memory.add(Kind::buffer, 2, 1);
  Gate gate(device);
  blas::scal(device.queue, 1, 2, others[0], 1, {gate.get()});
  const auto ends = [](const Event& work) { return eventually([&] { return runtime::is_over(work); }); };
  if (!ends(blas::scal(device.queue, 1, 2, others[1], 1)))
    skip("this driver runs the commands of such a queue in order");
  CHECK(ends(blas::scal_batch(device.queue, 1, 2, memory.table_of(x), 1, 1, std::ssize(x))));
  gate.open();
  CHECK(memory.values_at(x) == sequence(std::ssize(x), 2, 2));
}

TEST_CASE("a batch beside a few buffers and any of our SVM is one launch and does not wait", "[batch][allocations]") {
  Device device;
  Allocations memory(device);
  std::vector<float*> x = memory.add(Kind::buffer, most_buffers, 0);
  if (device.capabilities().svm)
    std::ranges::copy(memory.add(Kind::allocated, 40, most_buffers), std::back_inserter(x));
  const Table<float> table = memory.table_of(x);
  const runtime::Trace trace;
  Gate gate(device);
  CHECK(stays_pending(blas::scal_batch(device.queue, 1, 2, table, 1, 1, std::ssize(x), {gate})));
  CHECK(trace.launches().size() == 1);
  gate.open();
  CHECK(memory.values_at(x) == sequence(std::ssize(x), 0, 2));
}

TEST_CASE("one entry of a product may lead to more buffers than a launch takes", "[batch][allocations][epilogue]") {
  Device device;
  Allocations memory(device);
  constexpr int64_t count = 3;
  fused::Builder builder;
  fused::InOut sum = builder.in_out();
  std::vector<fused::Operand> operands;
  for (int i = 0; i < most_buffers; ++i) {
    sum += builder.in();
    operands.push_back(fused::per_row(memory.table_of(memory.add(Kind::buffer, count, 1)), 1));
  }
  const auto c = memory.add(Kind::buffer, count, 0);
  const Table<float> a = memory.table_of(memory.add(Kind::buffer, count, 1)),
                     b = memory.table_of({memory.add(Kind::buffer, 100)});
  Gate gate(device);
  if (GENERATE(true, false)) gate.open();  // otherwise the work outlives its epilogue
  blas::column_major::fused_gemm_batch(device.queue, Op::none, Op::none, 1, 1, 1, 1, a, 1, 1, b, 1, 0, 0,
                                       memory.table_of(c), 1, 1, count, fused::Epilogue(builder.finish(), operands),
                                       {gate.get()});
  gate.open();
  CHECK(memory.values_at(c) == sequence(count, 100 + most_buffers, 100 + most_buffers));
}

TEST_CASE("a batch on registered SVM does not wait for its dependencies", "[batch][allocations]") {
  Device device;
  device.require_svm();
  Allocations memory(device);
  const auto x = memory.add(Kind::registered_svm, 3, 1);
  const Table<float> table = memory.table_of(x);
  compute::user_event gate(device.context);
  const Event done = blas::scal_batch(device.queue, 1, 2, table, 1, 1, 3, {gate.get()});
  gate.set_status(CL_COMPLETE);
  done.wait();
  CHECK(memory.values_at(x) == sequence(3, 2, 2));
}

TEST_CASE("memory that no table leads to may stay mapped during a batch", "[batch][allocations]") {
  const Kind kind = GENERATE(Kind::buffer, Kind::registered_svm, Kind::allocated);
  CAPTURE(kind);
  Device device;
  if (kind != Kind::buffer) device.require_svm();
  Allocations memory(device);
  const auto x = memory.add(kind, 3, 1);
  const Table<float> table = memory.table_of(x);
  float* const other = memory.add(kind, 5);
  cl_mem buffer = kind == Kind::buffer ? memory.last_buffer() : nullptr;
  std::vector<const void*> named;
  bool is_counted = false;  // Rusticl counts no maps
  {
    const Mapping mapped(device, buffer, other);
    if (buffer != nullptr) is_counted = compute::buffer(buffer).get_info<cl_uint>(CL_MEM_MAP_COUNT) != 0;
    *mapped += 10;
    named = layer::named_during([&] { blas::scal_batch(device.queue, 1, 2, table, 1, 1, 3).wait(); });
    CHECK(*mapped == 15);
    *mapped += 10;
  }
  CHECK(memory.values_at(x) == sequence(3, 2, 2));
  CHECK(memory.values_at({other}) == Values{25});

  if (!layer::is_active() || !is_counted) return;
  CHECK(std::ranges::count(named, buffer) == 0);
  CHECK(std::ranges::count(named, table.handle) == 1);
}

}  // namespace kiln::test
