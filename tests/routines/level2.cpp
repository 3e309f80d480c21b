// The matrix-vector routines against their definitions.
#include "routines/matrix_sweep.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using enum Routine;

const Routines products{gemv, gbmv, symv, sbmv, spmv, trmv, tbmv, tpmv};
const Routines solves{trsv, tbsv, tpsv};
const Routines updates{ger, gerc, syr, spr, syr2, spr2};
const Routines with_scalars{gemv, gbmv, symv, sbmv, spmv, ger, gerc, syr, spr, syr2, spr2};
const Routines on_bands{gbmv, sbmv, tbmv, tbsv};

const DimensionList small{{5, 7, 2, 1}, {77, 70, 5, 40}};
const DimensionList several_blocks{{37, 45, 5, 2}, {290, 301, 40, 3}};

// A full matrix of order 4096 takes the host seconds, so each precision meets one of the orders around a power of two.
int64_t around(int64_t power, Type type) { return power + std::array{1, -1, 0, 1}.at(generator::ordinal(type)); }

void without_padding(MatrixCase& which) { which.spacing[0] = {}; }

}  // namespace

PRECISIONS_CASE("matrix-vector products with every option and size", "[level2][products]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(products, small);
  sweep.sample(products, squares(edges_up_to(128), 5), 3);
  sweep.sample(products, squares({255, 256, 257, 511, 512, 513}, 40));
}

PRECISIONS_CASE("triangular solves of a vector with every option and size", "[level2][solves]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(solves, small);
  sweep.every_option({trsv}, squares({161}));
  sweep.sample(solves, squares(edges_up_to(128), 5), 3);
  sweep.sample(solves, squares({255, 256, 257, 511, 512, 513}, 40), 2);
}

PRECISIONS_CASE("rank updates with every option and size", "[level2][updates]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(updates, small);
  sweep.sample(updates, squares(edges_up_to(64)), 2);
  sweep.sample(updates, squares({127, 128, 129, around(256, type), around(512, type)}));
}

TEMPLATE_TEST_CASE("complex symmetric level 2 does not conjugate", "[level2]", ComplexFloat, ComplexDouble) {
  MatrixSweep sweep(each_schedule(), *type_of<TestType>());
  sweep.stays_symmetric = true;
  const Routines routines{symv, syr, spr, syr2};
  sweep.every_option(routines, small);
  sweep.sample(routines, squares({0, 1, 129, 513}));
  sweep.every_scalar(routines, squares({9}));
}

TEST_CASE("level 2 in half", "[level2][narrow]") {
  MatrixSweep sweep(each_schedule(), Type::float16);
  for (const Routines& routines : {products, updates}) {
    sweep.every_option(routines, small);
    sweep.sample(routines, several_blocks);
    sweep.sample(routines, squares({0, 1, 513}, 2));
  }
  sweep.every_scalar(with_scalars, {{9, 7, 2, 1}});
}

PRECISIONS_CASE("gemv on whole, aligned packs", "[level2][products]") {
  MatrixSweep sweep(Configuration::gpu, type);
  const runtime::Trace trace;
  for (const Op op : {Op::none, Op::conjugate_transpose}) {
    sweep.sample({gemv}, {{4, 4}, {132, 68}, {260, 517}, {8, 20'000}, {20'000, 9}}, 1, [op](MatrixCase& which) {
      which.layout = Layout::column_major;
      which.transa = op;
      which.spacing[0] = {.aligned = true};
      if (op != Op::none) which.spacing[1] = {};
    });
  }
  CHECK(std::ranges::count_if(trace.launches(), [](const auto& launch) {
          return launch.source.label.find("packed") != std::string::npos;
        }) == (type == Type::float32 ? 10 : 5));
}

TEST_CASE("gemv on host memory that is not aligned", "[level2][products]") {
  Device device(Configuration::gpu);
  std::vector<float> host(1 + 64, 1);
  const boost::compute::buffer a(device.context, 64 * sizeof(float), CL_MEM_USE_HOST_PTR, &host[1]);
  const Array x(device, Type::float32, Values(8, 2)), y = Array::blank(device, Type::float32, Shape::vector(8));
  blas::column_major::gemv(device.queue, Op::none, 8, 8, 1, Buffer<float>{a.get()}, 8, x, 1, 0, y, 1);
  CHECK(y.holds_exactly(Values(8, 16)));
}

PRECISIONS_CASE("level 2 on tall and wide matrices", "[level2][shapes]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option({gemv, gbmv, ger, gerc}, {{0, 5, 1, 2}, {5, 0, 1, 2}, {1, 300, 1, 2}, {300, 1, 1, 2}});
  for (const int64_t edge : edges_up_to(64)) sweep.sample({gemv, ger}, {{edge, 333}, {333, edge}});
  for (const Op op : {Op::none, Op::conjugate_transpose}) {
    sweep.sample({gemv}, {{100'000, 3}, {3, 100'000}, {20'000, 40}, {40, 20'000}, {4097, 9}, {9, 4095}}, 1,
                 [op](MatrixCase& which) {
                   which.layout = Layout::column_major;
                   which.transa = op;
                 });
  }
  sweep.sample({ger}, {{100'000, 3}, {3, 100'000}});
}

PRECISIONS_CASE("level 2 on bands of every width", "[level2][bands]") {
  MatrixSweep sweep(each_schedule(), type);
  for (const int64_t k : {0, 1, 5, 40, 300}) {
    sweep.sample(on_bands, squares({1, 3, 33, 200, 701}, k), 2);  // some are wider than their matrix
    for (const int64_t ku : {0, 1, 40, 300}) sweep.sample({gbmv}, {{90, 410, k, ku}, {410, 90, k, ku}});
  }
  for (const int64_t k : edges_up_to(256)) sweep.sample(on_bands, {{k + 150, k + 141, k, 0}});
  sweep.sample(on_bands, {{20'001, 20'003, 1, 1}, {9001, 8193, 5, 2}, {4096, 4096, 0, 0}, {4000, 4097, 40, 7}});
  sweep.sample({gbmv}, {{50'000, 7, 2, 3}, {7, 50'000, 2, 3}}, 2);
}

PRECISIONS_CASE("level 2 on large matrices", "[level2][large]") {
  MatrixSweep sweep(each_schedule(), type);
  if (sweep.device.is_slow()) skip("this schedule is too slow on this device");
  sweep.sample({gemv, symv, spmv, trmv, tpmv, trsv, tpsv, spr2}, squares({around(1024, type)}));
  sweep.sample({symv, trsv}, squares({around(2048, type)}));
  if (type != Type::float32) return;
  sweep.sample({gemv, tpmv, syr}, squares({2049}));
  sweep.sample({spmv, trsv}, squares({4097}));
}

PRECISIONS_CASE("level 2 with special and device scalars", "[level2][scalars]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_scalar(with_scalars, {{37, 45, 5, 2}});
  sweep.every_scalar({gemv}, {{3, 5000}, {5000, 3}, {0, 4}, {4, 0}});
  sweep.every_scalar({symv}, squares({150}));
}

PRECISIONS_CASE("level 2 on SVM", "[level2][svm]") {
  MatrixSweep sweep(each_schedule(), type);
  for (const Routines& routines : {products, solves, updates}) sweep.on_svm(routines, {{140, 133, 5, 2}});
}

PRECISIONS_CASE("level 2 at random", "[level2][random]") {
  MatrixSweep sweep(each_schedule(), type);
  for (const Routines& routines : {products, solves, updates}) sweep.at_random(routines, 700);
}

PRECISIONS_CASE("level 2 repeats bit for bit", "[level2][repeatable]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.repeat({gemv}, {{3, 30'001}, {30'001, 3}});
  sweep.repeat({gemv, gbmv, symv, sbmv, spmv, trmv, trsv, tbsv}, squares({601}, 40));
}

TEMPLATE_TEST_CASE("level 2 on weak devices", "[level2][weak]", float, ComplexDouble) {
  MatrixSweep sweep(each_weak_device(), *type_of<TestType>());
  for (const Routines& routines : {products, solves, updates}) sweep.sample(routines, several_blocks, 2);
  sweep.sample({gemv}, {{3, 9001}, {9001, 3}}, 3);
}

TEST_CASE("level 2 within the smallest workspace", "[level2][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  MatrixSweep sweep(each_schedule(), Type::complex_float64);
  if (sweep.device.is_slow()) skip("this schedule is too slow on this device");
  // 4 MiB hold 262,144 of these elements, which is less than a vector here or the partial products of symv's tiles.
  for (const Uplo uplo : {Uplo::upper, Uplo::lower}) {
    for (const Op op : {Op::none, Op::conjugate_transpose}) {
      sweep.sample({tbmv}, squares({300'001}, 2), 1, [&](MatrixCase& which) {
        without_padding(which);
        which.uplo = uplo;
        which.transa = op;
      });
    }
  }
  sweep.sample({sbmv, tbsv}, squares({300'001}, 2), 1, without_padding);
  sweep.sample({gemv}, {{300'001, 2}, {2, 300'001}}, 1, without_padding);
  sweep.sample({symv, trmv}, squares({1500}));
  sweep.sample({spmv}, squares({4161}));
}

}  // namespace kiln::test
