// What the triangular solves promise beyond a right answer on a good matrix.
#include "routines/matrix_sweep.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

using enum Routine;

void make_ill_conditioned(MatrixCase& which) {
  which.ill_conditioned = true;
  which.diag = Diag::non_unit;
  which.alpha = 1;
}

// The right-hand sides arrive only once the gate opens, and the solution is read behind nothing but the returned event.
void solve_behind_gate(Device& device, int64_t n, int64_t sides,
                       const std::function<Event(const Array&, const Array&, const Dependencies&)>& solve) {
  CAPTURE(n, sides);
  const Array ones(device, Type::float32, Values(n * n, 1));
  const Array b = Array::blank(device, Type::float32, Shape::matrix(n, sides), {.guard = 0});
  const compute::buffer buffer(b.buffer());
  std::vector<float> counting(n * sides), solution(n * sides);
  for (int64_t i = 0; i < n * sides; ++i) counting[i] = static_cast<float>(i % n + 1);
  const std::size_t bytes = counting.size() * sizeof(float);

  Gate gate(device);
  const compute::event upload =
      device.queue.enqueue_write_buffer_async(buffer, 0, bytes, counting.data(), compute::event(gate.get()));
  const Event done = solve(ones, b, {upload});
  CHECK(stays_pending(done));
  gate.open();
  device.queue.enqueue_read_buffer(buffer, 0, bytes, solution.data(), compute::event(done.get()));
  CHECK(std::count(solution.begin(), solution.end(), 1.0F) == n * sides);
}

}  // namespace

// The check bounds each element of b - A x by 4 (1 + sqrt(n)) epsilon (|A| |x|), or less.
PRECISIONS_CASE("trsv is backward stable on ill-conditioned triangles", "[level2][solves]") {
  MatrixSweep(each_schedule(), type)
      .sample({trsv, tbsv, tpsv}, squares({12, 31, 50, 100, 300}, 9), 4, make_ill_conditioned);
}

PRECISIONS_CASE("trsm is backward stable on ill-conditioned triangles", "[level3][solves]") {
  MatrixSweep(each_schedule(), type)
      .sample({trsm}, {{12, 12}, {31, 35}, {100, 4}, {4, 100}, {300, 1}, {1, 300}, {50, 20}, {140, 100}}, 4,
              make_ill_conditioned);
}

TEST_CASE("a solve waits for its dependencies and its event covers all of it", "[level2][level3][solves][events]") {
  namespace blas = blas::column_major;
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::portable), out_of_order());
  for (const int64_t n : {257, 600}) {
    solve_behind_gate(device, n, 1, [&](const Array& a, const Array& x, const Dependencies& after) {
      return blas::trsv(device.queue, Uplo::lower, Op::none, Diag::non_unit, n, a, n, x, 1, after);
    });
  }
  constexpr int64_t m = 257;
  for (const int64_t n : {1, 40}) {
    solve_behind_gate(device, m, n, [&](const Array& a, const Array& b, const Dependencies& after) {
      return blas::trsm(device.queue, Side::left, Uplo::lower, Op::none, Diag::non_unit, m, n, 1, a, m, b, m, after);
    });
  }
}

TEST_CASE("routines of several launches keep their order on an out-of-order queue", "[level2][level3][events]") {
  MatrixSweep sweep(each_schedule(), Type::float32, out_of_order());
  sweep.sample({symv, trmv, tbmv, trsv, tbsv, syr2, imatcopy}, {{290, 301, 40}}, 3);
  sweep.sample({symm, syr2k, trmm, trsm}, {{140, 35, 19}, {35, 140, 19}}, 3);
}

}  // namespace kiln::test
