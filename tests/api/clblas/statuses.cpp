// The status for each bad argument, and which one wins when there are several.
#include <array>
#include <bit>

#include "api/clblas/front.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

constexpr std::size_t capacity = 24;  // of every buffer, in floats

struct Operand {
  cl_mem buffer = nullptr;
  std::size_t offset = 0;
  int inc = -2;
  std::size_t ld = 6;
};

// They start out good for every routine.
struct Arguments {
  clblasOrder order = clblasColumnMajor;
  clblasTranspose transa = clblasNoTrans;
  clblasTranspose transb = clblasNoTrans;
  std::size_t m = 2;
  std::size_t n = 4;
  std::size_t k = 3;
  std::array<Operand, 5> operands;  // in the order in which they are checked
  cl_uint queue_count = 1;
  cl_command_queue* queues = nullptr;
  cl_uint wait_count = 0;
  const cl_event* wait_list = nullptr;
  cl_event* events = nullptr;
};

// An operand's statuses, and how many elements it spans with good arguments.
struct Role {
  clblasStatus invalid;
  clblasStatus too_small;
  std::size_t extent;
  std::optional<clblasStatus> bad_stride = std::nullopt;
};

constexpr Role vector_x{clblasInvalidVecX, clblasInsufficientMemVecX, 7, clblasInvalidIncX};
constexpr Role vector_y{clblasInvalidVecY, clblasInsufficientMemVecY, 7, clblasInvalidIncY};
constexpr Role number_x{clblasInvalidVecX, clblasInsufficientMemVecX, 1};
constexpr Role number_y{clblasInvalidVecY, clblasInsufficientMemVecY, 1};
constexpr Role param{clblasInvalidVecY, clblasInsufficientMemVecY, 5};
constexpr Role matrix_a{clblasInvalidMatA, clblasInsufficientMemMatA, 14, clblasInvalidLeadDimA};
constexpr Role matrix_b{clblasInvalidMatB, clblasInsufficientMemMatB, 21, clblasInvalidLeadDimB};
constexpr Role matrix_c{clblasInvalidMatC, clblasInsufficientMemMatC, 20, clblasInvalidLeadDimC};

struct Family {
  std::string_view name;
  std::vector<Role> roles;
  clblasStatus (*call)(const Arguments&);
};

#define BUF(i) a.operands[i].buffer, a.operands[i].offset
#define VEC(i) BUF(i), a.operands[i].inc
#define MAT(i) BUF(i), a.operands[i].ld
#define CALL(function, ...) \
  [](const Arguments& a) { return function(__VA_ARGS__, a.queue_count, a.queues, a.wait_count, a.wait_list, a.events); }

Family scal() { return {"scal", {vector_x}, CALL(clblasSscal, a.n, 2, VEC(0))}; }

Family gemm() {
  return {"gemm",
          {matrix_a, matrix_b, matrix_c},
          CALL(clblasSgemm, a.order, a.transa, a.transb, a.m, a.n, a.k, 1, MAT(0), MAT(1), 0, MAT(2))};
}

std::vector<Family> families() {
  return {
      {"swap", {vector_x, vector_y}, CALL(clblasSswap, a.n, VEC(0), VEC(1))},
      {"copy", {vector_x, vector_y}, CALL(clblasScopy, a.n, VEC(0), VEC(1))},
      {"axpy", {vector_x, vector_y}, CALL(clblasSaxpy, a.n, 2, VEC(0), VEC(1))},
      {"rot", {vector_x, vector_y}, CALL(clblasSrot, a.n, VEC(0), VEC(1), 0, 1)},
      {"dot", {vector_x, vector_y, number_y}, CALL(clblasSdot, a.n, BUF(2), VEC(0), VEC(1), nullptr)},
      {"nrm2", {vector_x, number_y}, CALL(clblasSnrm2, a.n, BUF(1), VEC(0), nullptr)},
      {"asum", {vector_x, number_x}, CALL(clblasSasum, a.n, BUF(1), VEC(0), nullptr)},
      {"iamax", {vector_x, number_x}, CALL(clblasiSamax, a.n, BUF(1), VEC(0), nullptr)},
      {"rotg", {number_x, number_y, number_x, number_y}, CALL(clblasSrotg, BUF(0), BUF(1), BUF(2), BUF(3))},
      {"rotmg",
       {number_x, number_y, number_x, number_y, param},
       CALL(clblasSrotmg, BUF(0), BUF(1), BUF(2), BUF(3), BUF(4))},
      {"rotm", {vector_x, vector_y, param}, CALL(clblasSrotm, a.n, VEC(0), VEC(1), BUF(2))},
      scal(),
      gemm(),
  };
}

// Calls one family with `arguments`, which the test spoils.
class Trial : public Clblas {
 public:
  explicit Trial(Family tried) : family(std::move(tried)) {
    for (Operand& operand : arguments.operands) {
      arrays_.push_back(Array::blank(*this, Type::float32, Shape::vector(capacity), {.guard = 0}));
      operand.buffer = arrays_.back().buffer();
    }
    arguments.queues = &queue.get();
  }

  void is_accepted() const {
    CAPTURE(family.name);
    const runtime::Trace trace(runtime::Trace::Mode::dry_run);
    CHECK(family.call(arguments) == clblasSuccess);
  }

  void is_refused(clblasStatus status) const {
    CAPTURE(family.name);
    std::array<cl_event, 2> events{};
    Arguments with_events = arguments;
    with_events.events = events.data();
    CHECK(family.call(with_events) == status);
    CHECK(events == std::array<cl_event, 2>{});
    for (const Array& array : arrays_) CHECK(array.is_unchanged());
  }

  // Spoils one argument, expects the status, and puts the argument back.
  template <class Value>
  void is_refused_with(Value& argument, std::type_identity_t<Value> value, clblasStatus status) {
    const Value good = std::exchange(argument, value);
    is_refused(status);
    argument = good;
  }

  Family family;
  Arguments arguments;

 private:
  std::vector<Array> arrays_;
};

Family any_family() { return GENERATE(from_range(families())); }

TEST_CASE("clblas checks operands one after another, and then the queues", "[clblas]") {
  Trial trial(any_family());
  Arguments& arguments = trial.arguments;
  // Faults pile up from the last check to the first, so each must win over all that are there already.
  if (trial.family.name != "scal") {
    cl_command_queue no_queue = nullptr;
    arguments.wait_count = 1;
    trial.is_refused(clblasInvalidEventWaitList);
    trial.is_refused_with(arguments.queues, &no_queue, clblasInvalidCommandQueue);
    trial.is_refused_with(arguments.queue_count, 0, clblasInvalidValue);
    arguments.queues = nullptr;
    trial.is_refused(clblasInvalidValue);
  }
  for (std::size_t i = trial.family.roles.size(); i-- > 0;) {
    CAPTURE(i);
    const Role& role = trial.family.roles[i];
    Operand& operand = arguments.operands.at(i);
    operand.offset = capacity;
    trial.is_refused(role.too_small);
    operand.buffer = nullptr;
    trial.is_refused(role.invalid);
    if (!role.bad_stride) continue;
    operand.inc = 0;
    operand.ld = 1;
    trial.is_refused(*role.bad_stride);
  }
  if (trial.family.roles.front().bad_stride) {
    arguments.m = arguments.n = 0;
    trial.is_refused(clblasInvalidDim);
  }
  if (trial.family.name != "scal" && trial.family.name != "gemm") {
    clblasTeardown();
    trial.is_refused(clblasNotInitialized);
  }
}

TEST_CASE("clblas scal checks every queue and event before its vector", "[clblas]") {
  Trial trial(scal());
  Arguments& arguments = trial.arguments;
  cl_event no_event = nullptr;
  std::array<cl_command_queue, 2> queues{trial.queue.get(), nullptr};
  arguments.n = 0;
  arguments.wait_count = 1;
  trial.is_refused(clblasInvalidEventWaitList);
  trial.is_refused_with(arguments.wait_list, &no_event, clblasInvalidEventWaitList);
  trial.is_refused_with(arguments.queue_count, 0, clblasInvalidCommandQueue);
  trial.is_refused_with(arguments.queues, nullptr, clblasInvalidCommandQueue);
  arguments.queues = queues.data();
  trial.is_refused_with(arguments.queue_count, 2, clblasInvalidCommandQueue);
}

TEST_CASE("clblas lets an operand end with its buffer, but no later", "[clblas]") {
  Trial trial(any_family());
  for (std::size_t i = 0; i < trial.family.roles.size(); ++i) {
    CAPTURE(i);
    const Role& role = trial.family.roles[i];
    std::size_t& offset = trial.arguments.operands.at(i).offset;
    offset = capacity - role.extent;
    trial.is_accepted();
    // The last two wrap round to the start, as bytes and as elements.
    for (const std::size_t too_far : {offset + 1, SIZE_MAX / sizeof(float) + 1, SIZE_MAX}) {
      trial.is_refused_with(offset, too_far, role.too_small);
    }
  }
}

TEST_CASE("clblas refuses sizes whose arithmetic overflows", "[clblas]") {
  Trial trial(any_family());
  Arguments& arguments = trial.arguments;
  const Role& first = trial.family.roles.front();
  if (!first.bad_stride) return;  // rotg and rotmg have no size
  std::size_t& size = trial.family.name == "gemm" ? arguments.k : arguments.n;
  for (const std::size_t huge : {SIZE_MAX, SIZE_MAX / 2 + 2}) trial.is_refused_with(size, huge, first.too_small);
  arguments.operands[0].inc = std::numeric_limits<int>::min();
  arguments.operands[0].ld = SIZE_MAX / 2 + 1;
  trial.is_refused(first.too_small);
}

TEST_CASE("clblas refuses an image before it looks at sizes", "[clblas]") {
  Trial trial(any_family());
  if (trial.device.get_info<cl_bool>(CL_DEVICE_IMAGE_SUPPORT) == CL_FALSE) skip("the device has no images");
  const cl_image_format format{CL_RGBA, CL_FLOAT};
  cl_image_desc description{};
  description.image_type = CL_MEM_OBJECT_IMAGE2D;
  description.image_width = description.image_height = 8;
  const boost::compute::buffer image(
      clCreateImage(trial.context.get(), CL_MEM_READ_WRITE, &format, &description, nullptr, nullptr), false);
  REQUIRE(image.get() != nullptr);
  if (trial.family.name != "scal") trial.arguments.m = trial.arguments.n = 0;
  for (std::size_t i = 0; i < trial.family.roles.size(); ++i) {
    trial.is_refused_with(trial.arguments.operands.at(i).buffer, image.get(), trial.family.roles[i].invalid);
  }
}

TEST_CASE("clblas refuses null events, and buffers and events of another context", "[clblas]") {
  Trial trial(any_family());
  Device other;
  const Array foreign = Array::blank(other, Type::float32, Shape::vector(capacity));
  for (std::size_t i = 0; i < trial.family.roles.size(); ++i) {
    // A descending vector counts as empty in some families, and is not looked at.
    trial.arguments.operands.at(i).inc = 2;
    trial.is_refused_with(trial.arguments.operands.at(i).buffer, foreign.buffer(), clblasInvalidContext);
  }
  CHECK(foreign.is_unchanged());

  boost::compute::event marker = other.queue.enqueue_marker();
  cl_event no_event = nullptr;
  trial.arguments.wait_count = 1;
  trial.is_refused_with(trial.arguments.wait_list, &marker.get(), clblasInvalidContext);
  trial.is_refused_with(trial.arguments.wait_list, &no_event, clblasInvalidEventWaitList);
}

TEST_CASE("clblas gemm measures leading dimensions against the stored matrices", "[clblas]") {
  Trial trial(gemm());
  Arguments& a = trial.arguments;
  a.order = GENERATE(clblasRowMajor, clblasColumnMajor);
  a.transa = GENERATE(clblasNoTrans, clblasTrans);
  a.transb = GENERATE(clblasNoTrans, clblasConjTrans);
  const bool by_columns = a.order == clblasColumnMajor;
  a.operands[0].ld = by_columns == (a.transa == clblasNoTrans) ? a.m : a.k;
  a.operands[1].ld = by_columns == (a.transb == clblasNoTrans) ? a.k : a.n;
  a.operands[2].ld = by_columns ? a.m : a.n;
  trial.is_accepted();
  for (std::size_t i = 0; i < 3; ++i) {
    std::size_t& ld = a.operands.at(i).ld;
    for (const std::size_t bad : {ld - 1, std::size_t{0}}) {
      trial.is_refused_with(ld, bad, trial.family.roles[i].bad_stride.value());
    }
  }
}

TEST_CASE("clblas gemm refuses bad enums, empty results and unrepresentable leading dimensions", "[clblas]") {
  Trial trial(gemm());
  Arguments& arguments = trial.arguments;
  // C callers can pass any int, which a cast cannot portably make in C++.
  for (const int bad : {-1, 3, 111}) {
    trial.is_refused_with(arguments.order, std::bit_cast<clblasOrder>(bad), clblasInvalidValue);
    trial.is_refused_with(arguments.transa, std::bit_cast<clblasTranspose>(bad), clblasInvalidValue);
    trial.is_refused_with(arguments.transb, std::bit_cast<clblasTranspose>(bad), clblasInvalidValue);
  }
  for (const std::size_t k : {3, 0}) {
    arguments.k = k;
    trial.is_refused_with(arguments.m, 0, clblasInvalidDim);
    trial.is_refused_with(arguments.n, 0, clblasInvalidDim);
  }
  arguments.n = 1;
  trial.is_refused_with(arguments.operands[2].ld, SIZE_MAX, clblasInvalidLeadDimC);
}

TEST_CASE("clblas refuses double on a device without it", "[clblas]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "double"}};
  Clblas device;
  const Array x(device, Type::complex_float64, {1, 2});
  const Array y(device, Type::complex_float64, {3, 4});
  CHECK(clblasDswap(2, VECTOR(x), VECTOR(y), ON(device)) == clblasInvalidDevice);
  CHECK(clblasZdscal(2, 2, VECTOR(y), ON(device)) == clblasInvalidDevice);
  CHECK(clblasDgemm(clblasRowMajor, clblasNoTrans, clblasNoTrans, 1, 1, 1, 1, AT(x), 1, AT(x), 1, 0, AT(y), 1,
                    ON(device)) == clblasInvalidDevice);
  CHECK(clblasDswap(0, VECTOR(x), VECTOR(y), ON(device)) == clblasInvalidDim);
  CHECK(x.is_unchanged());
  CHECK(y.is_unchanged());
}

}  // namespace
}  // namespace kiln::test
