// The status for each bad argument, and which one wins when there are several.
#include <array>
#include <bit>
#include <functional>

#include "api/clblas/families.hpp"
#include "runtime/trace.hpp"

namespace kiln::test::front {
namespace {

// Calls one family with `arguments`, which the test spoils.
class Trial {
 public:
  Trial(Device& device, Family tried) : family(std::move(tried)) {
    REQUIRE(clblasSetup() == clblasSuccess);
    for (Operand& operand : arguments.operands) {
      arrays_.push_back(Array::blank(device, family.type, Shape::vector(capacity), {.guard = 0}));
      operand.buffer = arrays_.back().buffer();
    }
    arguments.queues = &device.queue.get();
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

// All on one device, because some drivers take long to make a context.
void for_each_family(Device& device, const std::function<void(Trial&)>& test) {
  for (const Family& family : families()) {
    if (is_double(family.type) && !device.capabilities().double_precision) continue;
    Trial trial(device, family);
    test(trial);
  }
}

bool has_sizes(const Family& family) { return family.name != "rotg" && family.name != "rotmg"; }

void spoil_operands(Trial& trial) {
  for (std::size_t i = trial.family.roles.size(); i-- > 0;) {
    CAPTURE(i);
    const Role& role = trial.family.roles[i];
    Operand& operand = trial.arguments.operands.at(i);
    operand.offset = capacity;
    trial.is_refused(role.too_small);
    operand.buffer = nullptr;
    trial.is_refused(role.invalid);
    if (!role.bad_stride) continue;
    operand.inc = 0;
    operand.ld = 1;
    trial.is_refused(*role.bad_stride);
  }
  if (!has_sizes(trial.family)) return;
  trial.arguments.m = trial.arguments.n = 0;
  trial.is_refused(clblasInvalidDim);
}

TEST_CASE("clblas checks the arguments of each family in its own order", "[clblas]") {
  Clblas device;
  cl_command_queue no_queue = nullptr;
  for_each_family(device, [&](Trial& trial) {
    Arguments& arguments = trial.arguments;
    const std::string_view checks = trial.family.checks;
    if (checks.find('I') == std::string_view::npos) clblasTeardown();
    trial.is_accepted();
    // Faults pile up from the last check to the first, so each must win over all that are there already.
    for (std::size_t i = checks.size(); i-- > 0;) {
      const char check = checks[i];
      CAPTURE(check);
      if (check == 'O') spoil_operands(trial);
      if (check == 'I') {
        clblasTeardown();
        trial.is_refused(clblasNotInitialized);
      }
      if (check == 'W' || check == '*') {
        arguments.wait_count = 1;
        trial.is_refused(clblasInvalidEventWaitList);
      }
      if (check == 'q' || check == '*') {
        arguments.queues = &no_queue;
        trial.is_refused(clblasInvalidCommandQueue);
      }
      if (check == 'Q' || check == '*') {
        const clblasStatus status = check == 'Q' ? clblasInvalidValue : clblasInvalidCommandQueue;
        trial.is_refused_with(arguments.queue_count, 0, status);
        arguments.queues = nullptr;
        trial.is_refused(status);
      }
    }
  });
}

TEST_CASE("clblas scal checks every queue and event before its vector", "[clblas]") {
  Clblas device;
  Trial trial(device, scal());
  Arguments& arguments = trial.arguments;
  cl_event no_event = nullptr;
  std::array<cl_command_queue, 2> queues{device.queue.get(), nullptr};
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
  Clblas device;
  for_each_family(device, [&](Trial& trial) {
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
  });
}

TEST_CASE("clblas refuses sizes whose arithmetic overflows", "[clblas]") {
  Clblas device;
  for_each_family(device, [&](Trial& trial) {
    Arguments& arguments = trial.arguments;
    const Role& first = trial.family.roles.front();
    if (!has_sizes(trial.family)) return;
    std::size_t& size = trial.family.name == "gemm" ? arguments.k : arguments.n;
    if (first.bad_stride) {
      arguments.operands[0].ld = SIZE_MAX / 2 + 1;
      trial.is_refused_with(arguments.operands[0].inc, std::numeric_limits<int>::min(), first.too_small);
    }
    for (const std::size_t huge : {SIZE_MAX, SIZE_MAX / 2 + 2}) {
      arguments.operands[0].ld = huge;
      trial.is_refused_with(size, huge, first.too_small);
    }
  });
}

TEST_CASE("clblas refuses an image before it looks at sizes", "[clblas]") {
  Clblas device;
  if (device.device.get_info<cl_bool>(CL_DEVICE_IMAGE_SUPPORT) == CL_FALSE) skip("the device has no images");
  const cl_image_format format{CL_RGBA, CL_FLOAT};
  cl_image_desc description{};
  description.image_type = CL_MEM_OBJECT_IMAGE2D;
  description.image_width = description.image_height = 8;
  const boost::compute::buffer image(
      clCreateImage(device.context.get(), CL_MEM_READ_WRITE, &format, &description, nullptr, nullptr), false);
  REQUIRE(image.get() != nullptr);
  for_each_family(device, [&](Trial& trial) {
    if (trial.family.name != "scal" && trial.family.name != "column-major Dtrsm")
      trial.arguments.m = trial.arguments.n = 0;
    for (std::size_t i = 0; i < trial.family.roles.size(); ++i) {
      trial.is_refused_with(trial.arguments.operands.at(i).buffer, image.get(), trial.family.roles[i].invalid);
    }
  });
}

TEST_CASE("clblas refuses null events, and buffers and events of another context", "[clblas]") {
  Clblas device;
  Device other;
  for_each_family(device, [&](Trial& trial) {
    const Array foreign = Array::blank(other, trial.family.type, Shape::vector(capacity));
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
  });
}

TEST_CASE("clblas gemm measures leading dimensions against the stored matrices", "[clblas]") {
  Clblas device;
  Trial trial(device, gemm());
  Arguments& a = trial.arguments;
  for (int variant = 0; variant < 8; ++variant) {
    a.order = (variant & 1) != 0 ? clblasRowMajor : clblasColumnMajor;
    a.transa = (variant & 2) != 0 ? clblasNoTrans : clblasTrans;
    a.transb = (variant & 4) != 0 ? clblasNoTrans : clblasConjTrans;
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
}

TEST_CASE("clblas gemm refuses bad enums, empty results and unrepresentable leading dimensions", "[clblas]") {
  Clblas device;
  Trial trial(device, gemm());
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

TEST_CASE("clblas refuses bad options, and bands wider than their leading dimension", "[clblas]") {
  Clblas device;
  const Array a = Array::blank(device, Type::complex_float32, Shape::vector(capacity));
  const auto trmm = [&](int side, int uplo, int diag) {
    return clblasStrmm(clblasRowMajor, std::bit_cast<clblasSide>(side), std::bit_cast<clblasUplo>(uplo), clblasNoTrans,
                       std::bit_cast<clblasDiag>(diag), 1, 1, 1, AT(a), 1, AT(a), 1, ON(device));
  };
  CHECK(trmm(2, 0, 0) == clblasInvalidValue);
  CHECK(trmm(0, 121, 0) == clblasInvalidValue);
  CHECK(trmm(0, 0, -1) == clblasInvalidValue);

  // These win over the size of 0.
  const FloatComplex one = floatComplex(1, 0);
  const auto update = [&](auto function, clblasTranspose trans, auto... operands) {
    return function(clblasRowMajor, clblasUpper, trans, 0, 1, operands..., AT(a), 1, ON(device));
  };
  CHECK(update(clblasCsyrk, clblasConjTrans, one, AT(a), 1, one) == clblasInvalidValue);
  CHECK(update(clblasCherk, clblasTrans, 1.0F, AT(a), 1, 1.0F) == clblasInvalidValue);
  CHECK(update(clblasCsyr2k, clblasConjTrans, one, AT(a), 1, AT(a), 1, one) == clblasInvalidValue);
  CHECK(update(clblasCher2k, clblasTrans, one, AT(a), 1, AT(a), 1, 1.0F) == clblasInvalidValue);

  for (const auto& [kl, ku] : {std::pair<std::size_t, std::size_t>{2, 2}, {SIZE_MAX, 1}, {1, SIZE_MAX}}) {
    const clblasStatus status =
        clblasSgbmv(clblasRowMajor, clblasNoTrans, 1, 1, kl, ku, 1, AT(a), 4, VECTOR(a), 0, VECTOR(a), ON(device));
    CHECK(status == clblasInvalidLeadDimA);
  }
  CHECK(a.is_unchanged());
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
}  // namespace kiln::test::front
