// The functions whose arguments do not follow from those of C++ alone, and Memcpy and Memset.
#include "api/c/forms.hpp"
#include "support/reference.hpp"

namespace kiln::test::c {
namespace {

constexpr Type S = Type::float32, H = Type::float16;

Values thrice(const Values& one) {
  Values all;
  for (int entry = 0; entry < Batch::count; ++entry) {
    for (const Number value : one) all.push_back(value * Real(1 << entry));
  }
  return all;
}

TEST_CASE("C trmm and geam have all their forms", "[c]") {
  for_each_form(S, [](Batch& batch) {
    const auto a = batch.matrices(S, {1, 2, nan, 3, 1, 2, nan, 3, 1, 2, nan, 3}, 2, 2);
    const auto b = batch.matrices(S, thrice({1, -1}), 2, 1), c = batch.matrices(S, Values(6, nan), 2, 1);
    const auto trmm = [&](const auto& output) {
      return batch.run(FORMS_OF(kilnblasStrmm), KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_OP_N,
                       KILNBLAS_DIAG_NON_UNIT, 2, 1, batch.scalar(S, 2), a, b, output);
    };
    REQUIRE(trmm(c));
    CHECK(c.holds_exactly(thrice({2, -2})));
    CHECK(b.is_unchanged());
    REQUIRE(trmm(b));
    REQUIRE(batch.run(FORMS_OF(kilnblasSgeam), KILNBLAS_OP_N, KILNBLAS_OP_N, 2, 1, batch.scalar(S, 3), b,
                      batch.scalar(S, -1), c, c));
    CHECK(c.holds_exactly(thrice({4, -4})));
  });
}

TEST_CASE("C Haxpy, Hdot and Bfdot have all their forms", "[c]") {
  for_each_form(H, [](Batch& batch) {
    const auto x = batch.vectors(H, thrice({1, -2}), 2), y = batch.vectors(H, thrice({3, 1}), -1);
    REQUIRE(batch.run(FORMS_OF(kilnblasHaxpy), 2, batch.scalar(H, 0.5), x, y));
    CHECK(y.holds_exactly(thrice({3.5, 0})));
    const auto check_dot = [&](const auto& forms, Type type) {
      const auto sums = batch.results(type);
      REQUIRE(
          batch.run(forms, 2, batch.vectors(type, thrice({1, -2}), 1), batch.vectors(type, thrice({3, 1}), 3), sums));
      CHECK(sums.holds_exactly({1, 4, 16}));
    };
    check_dot(FORMS_OF(kilnblasHdot), H);
    check_dot(FORMS_OF(kilnblasBfdot), Type::bfloat16);
  });
}

TEST_CASE("C RotEx and TrsmEx take their types", "[c]") {
  Front front(each_memory());
  const DeviceVector x(front, H, {1, 2}), y(front, H, {3, 4});
  const Half c{0x4000}, s{0x3c00};
  const auto rot = [&](kilnblasDataType_t cs_type) {
    return kilnblasRotStridedBatchedEx(front, 1, x.pointer().value, KILNBLAS_R_16F, 1, 1, y.pointer().value,
                                       KILNBLAS_R_16F, 1, 1, &c, &s, cs_type, 2, KILNBLAS_R_32F);
  };
  CHECK(gives(rot(KILNBLAS_R_64F), KILNBLAS_STATUS_NOT_SUPPORTED, "csType must be"));
  REQUIRE(succeeds(rot(KILNBLAS_R_16F)));
  CHECK(x.holds_exactly({5, 8}));
  CHECK(y.holds_exactly({5, 6}));

  const DeviceVector a(front, S, {2, 4}), b(front, S, {6, 8});
  const float alpha = 3;
  const auto trsm = [&](kilnblasDataType_t type) {
    return kilnblasTrsmStridedBatchedEx(front, KILNBLAS_SIDE_LEFT, KILNBLAS_FILL_MODE_LOWER, KILNBLAS_OP_N,
                                        KILNBLAS_DIAG_NON_UNIT, 1, 1, &alpha, a.pointer().value, 1, 1,
                                        b.pointer().value, 1, 1, 2, nullptr, 0, 0, type);
  };
  CHECK(gives(trsm(KILNBLAS_R_16F), KILNBLAS_STATUS_NOT_SUPPORTED, "must be R_32F"));
  REQUIRE(succeeds(trsm(KILNBLAS_R_32F)));
  CHECK(b.holds_exactly({9, 6}));
}

TEST_CASE("C images take a mode", "[c]") {
  Front front;
  const DeviceVector image(front, S, {1, 2, 3}), patches(front, S, Values(4, 0));
  const auto im2col = [&](int mode) {
    return kilnblasSim2col(front, static_cast<kilnblasKernelMode_t>(mode), 1, 1, 3, 1, 2, 0, 0, 1, 1, 1, 1,
                           image.pointer(), patches.pointer());
  };
  CHECK(gives(im2col(0), KILNBLAS_STATUS_INVALID_ENUM, "mode is 0"));
  REQUIRE(succeeds(im2col(KILNBLAS_CONVOLUTION)));
  CHECK(patches.holds_exactly({2, 3, 1, 2}));
}

TEST_CASE("Memcpy and Memset move bytes, and refuse what does not fit", "[c][memory]") {
  Front front(each_memory());
  const DeviceVector x(front, Type::int8, {1, 2, 3, 4}, 0), y(front, Type::int8, {5, 6, 7, 8}, 0);
  auto *const from = static_cast<char*>(x.pointer().value), *const to = static_cast<char*>(y.pointer().value);
  std::array<char, 4> host{};
  CHECK(is_refused(kilnblasMemcpy(to + 1, from, 4, KILNBLAS_MEMCPY_DEFAULT), "to needs 4 bytes"));
  CHECK(is_refused(kilnblasMemset(to + 1, 0, 4), "to needs 4 bytes"));
  CHECK(is_refused(kilnblasMemset(host.data(), 0, 4), "must be device memory"));
  CHECK(is_refused(kilnblasMemcpy(to + 1, to, 2, KILNBLAS_MEMCPY_DEVICE_TO_DEVICE), "overlap"));
  CHECK(is_refused(kilnblasMemcpy(to, from, 4, KILNBLAS_MEMCPY_HOST_TO_DEVICE), "from is device memory"));
  CHECK(is_refused(kilnblasMemcpy(to, nullptr, 4, KILNBLAS_MEMCPY_DEFAULT), "from is null"));
  CHECK(gives(kilnblasMemcpy(to, from, 4, static_cast<kilnblasMemcpyKind_t>(5)), KILNBLAS_STATUS_INVALID_ENUM,
              "kind is 5"));
  CHECK(y.is_unchanged());

  for (cl_command_queue queue : {cl_command_queue(), front.device.queue.get()}) {
    REQUIRE(succeeds(kilnblasMemsetAsync(to, 0x1ff, 4, queue)));
    REQUIRE(succeeds(kilnblasMemcpyAsync(to + 1, from + 2, 2, KILNBLAS_MEMCPY_DEVICE_TO_DEVICE, queue)));
    REQUIRE(succeeds(kilnblasMemcpy(host.data(), to, 4, KILNBLAS_MEMCPY_DEFAULT)));
    CHECK(host == std::array<char, 4>{'\xff', 3, 4, '\xff'});
  }
}

TEST_CASE("Memcpy copies between SVM and a buffer", "[c][memory]") {
  Front front(Memory::svm);
  const DeviceVector svm(front, S, {1, 2}, 0);
  const Array buffer(front.device, S, {3, 4});
  const Registration registered(front, buffer);
  REQUIRE(succeeds(kilnblasMemcpy(registered.first().value, svm.pointer().value, 4, KILNBLAS_MEMCPY_DEFAULT)));
  REQUIRE(succeeds(kilnblasMemcpy(svm.pointer().value, (registered.first() + 1).value, 4, KILNBLAS_MEMCPY_DEFAULT)));
  CHECK(buffer.holds_exactly({1, 4}));
  CHECK(svm.holds_exactly({4, 2}));
}

}  // namespace
}  // namespace kiln::test::c
