// Every family of kernels, on problems small enough for Oclgrind. See scripts/test-on.

#include "routines/gemm_cases.hpp"
#include "routines/matrix_sweep.hpp"
#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

using enum Routine;

Configuration each_configuration() {
  return GENERATE(Configuration::cpu, Configuration::gpu, Configuration::small_groups);
}
Type real_or_complex() { return GENERATE(Type::float32, Type::complex_float64); }

}  // namespace

TEST_CASE("small problems for the stream kernels", "[simulated]") {
  Device device(each_configuration());
  const Type type = real_or_complex();
  device.require(type);
  for (const VectorCase& which : {VectorCase{77, 1, 1, 1, 2}, {4999}, {4500, 2, -1}}) {
    Vectors v(device, type, which);
    const Array dot = v.result(type), norm = v.result(real_type(type)), place = v.result(Type::int64);
    blas::dotu(device.queue, v.n, v.x, v.incx, v.y, v.incy, dot);
    CHECK(dot.holds({reference::dot(v.old_x, v.old_y).in(type)}));
    blas::nrm2(device.queue, v.n, v.x, v.incx, norm);
    CHECK(norm.holds({reference::nrm2(type, v.old_x)}));
    blas::iamax(device.queue, v.n, v.x, v.incx, place);
    CHECK(place.holds_exactly({Number(reference::iamax(type, v.old_x))}));
    blas::axpy(device.queue, v.n, 2, v.x, v.incx, v.y, v.incy);
    CHECK(v.y.holds(reference::axpby(type, 2, v.old_x, 1, v.old_y)));
  }
}

TEST_CASE("small problems for the matvec, tile map and solve kernels", "[simulated]") {
  const Configuration configuration = each_configuration();
  MatrixSweep sweep(configuration, real_or_complex());
  sweep.sample({gemv, gbmv, symv, spmv, trmv, trsv, tbsv, ger, syr2, omatcopy, imatcopy}, {{70, 67, 5, 2}}, 2);
  sweep.sample({gemv}, {{3, 9001}, {9001, 3}}, 2);
  sweep.sample({symv, trsv}, squares({290}));
}

TEST_CASE("small problems for the gemm kernels", "[simulated]") {
  const Configuration configuration = each_configuration();
  const Type type = real_or_complex();
  MatrixSweep sweep(configuration, type);
  sweep.sample({syrk, symm, trmm, trsm}, {{37, 21, 19}}, 2);
  for (const GemmCase& which :
       {GemmCase{{37, 45, 19}, Op::transpose}, {{3, 2, 2100}}, {.sizes = {5, 3, 7}, .batch = 9}})
    CHECK(Gemm(sweep.device, type, which).run_batch().verdict());
}

TEST_CASE("a small product of halves", "[simulated]") {
  Device device(each_schedule());
  CHECK(Gemm(device, Type::float16, {.sizes = {19, 11, 37}, .output = Type::float16}).run().verdict());
}

}  // namespace kiln::test
