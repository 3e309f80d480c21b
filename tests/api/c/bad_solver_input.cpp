// The types, statuses and values of info here are those of hipBLAS on AMD's devices.
#include <functional>

#include "api/c/front.hpp"

namespace kiln::test::c {
namespace {

template <class... Parameters>
using Function = kilnblasStatus_t (*)(kilnblasHandle_t, Parameters...);
using Trans = kilnblasOperation_t;
using Stride = kilnblasStride;
using Table = float* const*;

// In C, a const that hipBLAS lacks would make a float** the wrong type for a table.
static_assert(std::is_same_v<decltype(&kilnblasSgetrsBatched),
                             Function<Trans, int, int, Table, int, const int*, Table, int, int*, int>>);
static_assert(std::is_same_v<decltype(&kilnblasSgetriBatched), Function<int, Table, int, int*, Table, int, int*, int>>);
static_assert(std::is_same_v<decltype(&kilnblasSgetrfStridedBatched),
                             Function<int, float*, int, Stride, int*, Stride, int*, int>>);

constexpr Type single = Type::float32;
constexpr int unset = 99;

// Good arguments for two entries. Only calls that are refused or empty may take `a`, `b` and `tau` for tables.
struct Arguments {
  float* a;
  float* b;
  float* tau;
  int* ipiv;
  int* device_info;
  Trans trans = KILNBLAS_OP_N;
  int m = 3, n = 2, nrhs = 1, lda = 3, ldb = 3, count = 2;
};

enum Form { plain, batched, strided };

Table as_table(float* pointer) { return reinterpret_cast<Table>(pointer); }

kilnblasStatus_t getrs(kilnblasHandle_t h, Form form, const Arguments& x, int* info) {
  if (form == plain) return kilnblasSgetrs(h, x.trans, x.n, x.nrhs, x.a, x.lda, x.ipiv, x.b, x.ldb, info);
  if (form == strided)
    return kilnblasSgetrsStridedBatched(h, x.trans, x.n, x.nrhs, x.a, x.lda, 6, x.ipiv, 2, x.b, x.ldb, 3, info,
                                        x.count);
  return kilnblasSgetrsBatched(h, x.trans, x.n, x.nrhs, as_table(x.a), x.lda, x.ipiv, as_table(x.b), x.ldb, info,
                               x.count);
}

kilnblasStatus_t geqrf(kilnblasHandle_t h, Form form, const Arguments& x, int* info) {
  if (form == plain) return kilnblasSgeqrf(h, x.m, x.n, x.a, x.lda, x.tau, info);
  if (form == strided) return kilnblasSgeqrfStridedBatched(h, x.m, x.n, x.a, x.lda, 6, x.tau, 2, info, x.count);
  return kilnblasSgeqrfBatched(h, x.m, x.n, as_table(x.a), x.lda, as_table(x.tau), info, x.count);
}

kilnblasStatus_t gels(kilnblasHandle_t h, Form form, const Arguments& x, int* info) {
  if (form == plain) return kilnblasSgels(h, x.trans, x.m, x.n, x.nrhs, x.a, x.lda, x.b, x.ldb, info, x.device_info);
  if (form == strided)
    return kilnblasSgelsStridedBatched(h, x.trans, x.m, x.n, x.nrhs, x.a, x.lda, 6, x.b, x.ldb, 3, info, x.device_info,
                                       x.count);
  return kilnblasSgelsBatched(h, x.trans, x.m, x.n, x.nrhs, as_table(x.a), x.lda, as_table(x.b), x.ldb, info,
                              x.device_info, x.count);
}

using Solver = decltype(&getrs);

struct Mistake {
  std::string_view message;
  std::function<void(Arguments&)> make;
  std::array<int, 3> positions;  // by form, or 0 if it has no such argument
  kilnblasStatus_t status = KILNBLAS_STATUS_INVALID_VALUE;
};

template <class Value>
std::function<void(Arguments&)> with(Value Arguments::*member, std::type_identity_t<Value> value) {
  return [=](Arguments& arguments) { arguments.*member = value; };
}

struct SolverFixture {
  ~SolverFixture() {
    for (const DeviceVector* operand : {&a, &b, &tau, &ipiv}) CHECK(operand->is_unchanged());
  }

  // The mistakes are in the order of the arguments. Each is made together with all later ones, and must win over them.
  void check_mistakes(Solver solver, const std::vector<Mistake>& mistakes) {
    for (const Form form : {plain, batched, strided}) {
      Arguments arguments = good;
      for (auto mistake = mistakes.rbegin(); mistake != mistakes.rend(); ++mistake) {
        if (mistake->positions.at(form) == 0) continue;
        CAPTURE(form, mistake->message);
        mistake->make(arguments);
        int info = unset;
        CHECK(gives(solver(h, form, arguments, &info), mistake->status, mistake->message));
        CHECK(info == -mistake->positions.at(form));
      }
      CHECK(is_refused(solver(h, form, good, nullptr), "info is null"));
      CHECK(is_refused(solver(h, form, good, good.device_info), "info is device memory"));
    }
    CHECK(device_info.is_unchanged());
  }

  Front h;
  const DeviceVector a{h, single, Values(12, 1), 0}, b{h, single, Values(6, 1), 0}, tau{h, single, Values(4, 1), 0};
  const DeviceVector ipiv{h, Type::int32, Values(4, 1), 0}, device_info{h, Type::int32, {unset, unset}, 0};
  const Arguments good{a.pointer(), b.pointer(), tau.pointer(), ipiv.pointer(), device_info.pointer()};
};

TEST_CASE_METHOD(SolverFixture, "C getrs gives the position of its first bad argument", "[c][solvers]") {
  check_mistakes(getrs, {
                            {"trans is 0", with(&Arguments::trans, {}), {1, 1, 1}, KILNBLAS_STATUS_INVALID_ENUM},
                            {"n is -1", with(&Arguments::n, -1), {2, 2, 2}},
                            {"nrhs is -1", with(&Arguments::nrhs, -1), {3, 3, 3}},
                            {"A is null", with(&Arguments::a, nullptr), {4, 4, 4}},
                            {"lda is 1", with(&Arguments::lda, 1), {5, 5, 5}},
                            {"ipiv is null", with(&Arguments::ipiv, nullptr), {6, 6, 7}},
                            {"B is null", with(&Arguments::b, nullptr), {7, 7, 9}},
                            {"ldb is 1", with(&Arguments::ldb, 1), {8, 8, 10}},
                            {"batchCount is -1", with(&Arguments::count, -1), {0, 10, 13}},
                        });
}

TEST_CASE_METHOD(SolverFixture, "C geqrf gives the position of its first bad argument", "[c][solvers]") {
  check_mistakes(geqrf, {
                            {"m is -1", with(&Arguments::m, -1), {1, 1, 1}},
                            {"n is -1", with(&Arguments::n, -1), {2, 2, 2}},
                            {"A is null", with(&Arguments::a, nullptr), {3, 3, 3}},
                            {"lda is 2", with(&Arguments::lda, 2), {4, 4, 4}},
                            {"tau is null", with(&Arguments::tau, nullptr), {5, 5, 6}},
                            {"batchCount is -1", with(&Arguments::count, -1), {0, 7, 9}},
                        });
}

TEST_CASE_METHOD(SolverFixture, "C gels gives the position of its first bad argument", "[c][solvers]") {
  check_mistakes(gels, {
                           {"must be KILNBLAS_OP_N or _T", with(&Arguments::trans, KILNBLAS_OP_C), {1, 1, 1}},
                           {"m is -1", with(&Arguments::m, -1), {2, 2, 2}},
                           {"n is -1", with(&Arguments::n, -1), {3, 3, 3}},
                           {"nrhs is -1", with(&Arguments::nrhs, -1), {4, 4, 4}},
                           {"A is null", with(&Arguments::a, nullptr), {5, 5, 5}},
                           {"lda is 2", with(&Arguments::lda, 2), {6, 6, 6}},
                           {"B is null", with(&Arguments::b, nullptr), {7, 7, 8}},
                           {"ldb is 2", with(&Arguments::ldb, 2), {8, 8, 9}},
                           {"deviceInfo is null", with(&Arguments::device_info, nullptr), {10, 10, 12}},
                           {"batchCount is -1", with(&Arguments::count, -1), {0, 11, 13}},
                       });

  int info = unset;
  CHECK(
      is_refused(kilnblasSgels(h, KILNBLAS_OP_N, 1, 2, 1, good.a, 1, good.b, 1, &info, good.device_info), "ldb is 1"));
  CHECK(info == -8);
  CHECK(is_refused(kilnblasCgels(h, KILNBLAS_OP_T, 0, 0, 0, nullptr, 1, nullptr, 1, &info, good.device_info),
                   "must be KILNBLAS_OP_N or _C"));
  CHECK(info == -1);
}

TEST_CASE_METHOD(SolverFixture, "the empty operands of C solvers may be null", "[c][solvers]") {
  Arguments no_size{nullptr, nullptr, nullptr, nullptr, good.device_info}, no_entries{};
  no_size.m = no_size.n = no_entries.count = 0;
  for (const Solver solver : {getrs, geqrf, gels}) {
    for (const Form form : {plain, batched, strided}) {
      CAPTURE(form);
      int info = unset;
      CHECK(succeeds(solver(h, form, no_size, &info)));
      CHECK(info == 0);
      if (form != plain) CHECK(succeeds(solver(h, form, no_entries, &info)));
    }
  }
  CHECK(device_info.holds_exactly({0, 0}));

  const DeviceVector infos(h, Type::int32, Values(4, unset));
  CHECK(succeeds(kilnblasSgetrf(h, 0, nullptr, 1, nullptr, infos.pointer())));
  CHECK(succeeds(kilnblasSpotrf(h, KILNBLAS_FILL_MODE_LOWER, 0, nullptr, 1, infos.pointer() + 1)));
  CHECK(succeeds(kilnblasSgetriBatched(h, 0, nullptr, 1, nullptr, nullptr, 2, infos.pointer() + 2, 2)));
  CHECK(succeeds(kilnblasSgetriBatched(h, 2, nullptr, 2, nullptr, nullptr, 2, nullptr, 0)));
  CHECK(infos.holds_exactly({0, 0, 0, 0}));
}

TEST_CASE_METHOD(SolverFixture, "a C solver that is refused writes nothing", "[c][solvers]") {
  int* const info = good.device_info;
  CHECK(gives(kilnblasSgetrf(nullptr, 2, good.a, 2, good.ipiv, info), KILNBLAS_STATUS_NOT_INITIALIZED));
  CHECK(is_refused(kilnblasSgetrf(h, -1, good.a, 2, good.ipiv, info), "kilnblasSgetrf: n is -1"));
  CHECK(is_refused(kilnblasSgetrf(h, 2, good.a, 1, nullptr, info), "lda is 1"));
  CHECK(is_refused(kilnblasSgetrf(h, 2, good.a, 2, good.ipiv, nullptr), "info is null"));
  CHECK(is_refused(kilnblasSgetrfStridedBatched(h, 1, good.a, 1, 1, good.ipiv, 1, info, 3), "info needs 3 elements"));
  CHECK(is_refused(kilnblasSgetrfStridedBatched(h, 2, good.a, 2, 4, good.ipiv, 0, info, 2), "strideipiv is 0"));
  CHECK(is_refused(kilnblasSgetrfBatched(h, 3, as_table(good.a), 3, good.ipiv, info, 2), "ipiv needs 6 elements"));
  CHECK(is_refused(kilnblasSgesv(h, 2, 1, good.a, 2, nullptr, good.b, 2, info), "ipiv is null"));
  CHECK(is_refused(kilnblasSposv(h, KILNBLAS_FILL_MODE_FULL, 2, 1, good.a, 2, good.b, 2, info), "uplo is"));
  CHECK(is_refused(kilnblasSorgqr(h, 2, 3, 1, good.a, 2, good.tau), "n is 3, but must not exceed m"));

  // getri would copy A to C before it inverts that.
  const auto getri = [&](float* c, int ldc, int* its_info) {
    return kilnblasSgetri(h, 2, good.a, 2, good.ipiv, c, ldc, its_info);
  };
  CHECK(is_refused(getri(good.b, 2, nullptr), "info is null"));
  CHECK(is_refused(getri(good.b, 2, good.ipiv + 1), "ipiv overlaps info"));
  CHECK(is_refused(getri(good.b, 1, info), "ldc is 1"));
  CHECK(is_refused(getri(good.a + 1, 2, info), "A overlaps C"));
  CHECK(is_refused(kilnblasSgetri(h, 2, good.a, 2, good.ipiv + 3, good.b, 2, info), "ipiv needs 5 elements"));
  CHECK(is_refused(kilnblasSgetriStridedBatched(h, 2, good.a, 2, 4, good.ipiv, 2, good.b, 2, 2, info, 2),
                   "entries of C"));
  const Table table = as_table(good.a);
  CHECK(is_refused(kilnblasSgetriBatched(h, 2, table, 2, good.ipiv, table, 3, info, 2), "lda is 2 and ldc is 3"));
  CHECK(is_refused(kilnblasSgetriBatched(h, 2, table, 2, good.ipiv, table, 2, info, -1), "batchCount is -1"));

  // hipBLAS cannot tell that an allocation is too small, so its info has no value for that.
  int host_info = unset;
  CHECK(is_refused(kilnblasSgeqrf(h, 4, 4, good.a, 4, good.tau, &host_info), "A needs 16 elements"));
  CHECK(host_info == 0);
  CHECK(device_info.is_unchanged());
}

}  // namespace
}  // namespace kiln::test::c
