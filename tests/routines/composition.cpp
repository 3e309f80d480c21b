// Routines call one another, as a factorisation does: on batches, and beneath temporaries.
#include "routines/gemm.hpp"
#include "routines/in_place_copy.hpp"
#include "routines/level3.hpp"
#include "routines/matvec.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using generator::first_column;
using generator::MatrixView;
using routines::Call;

constexpr Type single = Type::float32;

// Each takes square matrices, and writes the last.
using Routine = void (*)(Call& call, const MatrixView& a, const MatrixView& b, const MatrixView& c);

MatrixView lower(const MatrixView& matrix) { return matrix.triangle(Uplo::lower); }

// The triangle has one diagonal beside its unit one, so solutions stay small integers.
MatrixView bidiagonal(MatrixView matrix) {
  matrix.below = 1;
  return lower(matrix);
}

const auto every_routine = std::to_array<std::pair<const char*, Routine>>({
    {"symm", [](Call& call, auto& a, auto& b, auto& c) { symm(call, {2}, lower(a), b, {-1}, c); }},
    {"syr2k", [](Call& call, auto& a, auto& b, auto& c) { rank_2k_update(call, {2}, a, b, {-1}, lower(c)); }},
    {"trmm", [](Call& call, auto& a, auto&, auto& c) { trmm(call, {2}, lower(a), Diag::unit, c); }},
    {"symv", [](Call& call, auto& a, auto& b,
                auto& c) { symmetric_matvec(call, {2}, lower(a), first_column(b), {-1}, first_column(c)); }},
    {"trmv",
     [](Call& call, auto& a, auto&, auto& c) { triangular_matvec(call, lower(a), Diag::unit, first_column(c)); }},
    {"tbsv",
     [](Call& call, auto& a, auto&, auto& c) { vector_solve(call, bidiagonal(a), Diag::unit, first_column(c)); }},
    {"syr2", [](Call& call, auto& a, auto& b,
                auto& c) { rank_2_update(call, {2}, first_column(a), first_column(b), lower(c)); }},
    {"omatadd", [](Call& call, auto& a, auto& b, auto& c) { scaled_sum(call, {2}, a.transposed(), {-1}, b, c); }},
    {"imatcopy", [](Call& call, auto&, auto&, auto& c) { in_place_copy(call, {2}, c.transposed(), true, c); }},
});

// Operands of 1 and -1, whose products are exact in any order, and what the routine gives entry by entry.
struct Problem {
  Problem(Device& device, Routine routine, int64_t n, int64_t batch)
      : shape(Shape::matrix(n, n).batched(batch, 3)),
        a(device, single, shape, signs(1)),
        b(device, single, shape, signs(2)),
        c(device, single, shape, signs(3)) {
    const Array one_by_one(device, single, shape, signs(3));
    for (int64_t entry = 0; entry < batch; ++entry) {
      Call call(device.queue, {});
      routine(call, a.matrix_view().entries(entry), b.matrix_view().entries(entry),
              one_by_one.matrix_view().entries(entry));
      call.finish();
    }
    expected = one_by_one.read();
    REQUIRE(expected != signs(3));
  }

  [[nodiscard]] Values signs(std::uint64_t seed) const {
    Values values = Random(seed).integers(single, shape.count());
    for (Number& value : values) value /= std::abs(value);
    return values;
  }

  Shape shape;
  Array a, b, c;
  Values expected;
};

}  // namespace

TEST_CASE("every routine takes a batch", "[composition]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};  // which holds three of the larger entries
  Device device(each_schedule());
  for (const auto& [name, routine] : every_routine) {
    for (const int64_t n : {33, 257}) {
      CAPTURE(name, n);
      const Problem problem(device, routine, n, 4);
      Call call(device.queue, {});
      routine(call, problem.a.matrix_view(), problem.b.matrix_view(), problem.c.matrix_view());
      call.finish();
      CHECK(problem.c.holds_exactly(problem.expected));
    }
  }
}

TEST_CASE("a temporary leaves all the cores of a CPU room for their panels", "[composition][workspace]") {
  const ScopedEnvironment environment{{"POCL_MAX_PTHREAD_COUNT", "16"}};
  Device device(Configuration::cpu);
  const runtime::Capabilities can = device.capabilities();
  if (can.compute_units != 16 || can.workspace_cap < 128 << 20) skip("this device cannot pose as a CPU of 16 cores");
  constexpr int64_t n = 1024;
  const Array a = Array::blank(device, single, Shape::vector(n * n)),
              b = Array::blank(device, single, Shape::vector(n * n));
  const runtime::Trace trace(runtime::Trace::Mode::dry_run);
  blas::column_major::trmm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, n, n, 1, a, n, b, n);
  CHECK(trace.launches().back().groups == 16);
}

TEST_CASE("temporaries keep their contents while other routines use the workspace", "[composition][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device(each_schedule(), each_order());
  for (const auto& [name, routine] : every_routine) {
    CAPTURE(name);
    const Problem problem(device, routine, 257, 1);
    const Array b_again = Array::blank(device, single, problem.shape);
    Call call(device.queue, {});
    const int64_t whole = call.workspace_limit();
    {
      const Call::Temporary outer(call, call.temporary_limit()), inner(call, call.temporary_limit());
      const MatrixView a = outer.shaped_like(problem.a.matrix_view()), b = inner.shaped_like(a);
      scaled_copy(call, {1}, problem.a.matrix_view(), a);
      scaled_copy(call, {1}, problem.b.matrix_view(), b);
      routine(call, a, b, problem.c.matrix_view());
      scaled_copy(call, {1}, b, b_again.matrix_view());
      CHECK(throws<Unsupported>("KILN_MAX_WORKSPACE", [&] { call.workspace(whole / 2); }));
    }
    CHECK(call.workspace_limit() == whole);
    call.finish().wait();
    CHECK(problem.c.holds_exactly(problem.expected));
    CHECK(b_again.holds_exactly(problem.b.read()));
  }
}

TEST_CASE("the event of a call with many launches is that of its last kernel", "[composition]") {
  Device device;
  const Problem problem(device, every_routine.front().second, 33, 1);
  for (const int products : {1, 2, 3}) {
    Call call(device.queue, {});
    for (int i = 0; i < products; ++i)
      gemm(call, {1}, problem.a.matrix_view(), problem.b.matrix_view(), {0}, problem.c.matrix_view());
    const Event done = call.finish();
    CHECK(runtime::query<cl_command_type>(clGetEventInfo, done.get(), CL_EVENT_COMMAND_TYPE) ==
          CL_COMMAND_NDRANGE_KERNEL);
  }
}

}  // namespace kiln::test
