// The relatives of GEMM against their definitions.
#include "routines/matrix_sweep.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using enum Routine;

const Routines onto_triangle{gemmt, syrk, herk, syr2k, her2k, syrkx, herkx};
const Routines by_triangle{symm, hemm, trmm};
const Routines all{gemmt, syrk, herk, syr2k, her2k, syrkx, herkx, symm, hemm, trmm, trsm};

// Reads m as the order of the triangle and n as the other size of B, on either side.
void by_order(MatrixCase& which) {
  if (which.side == Side::right) std::swap(which.dimensions.m, which.dimensions.n);
}

void sample_orders(MatrixSweep& sweep, const Routines& routines) {
  for (const int64_t order : edges_up_to(128)) {
    sweep.sample(routines, {{order, 1}, {order, 3}, {order, 37}, {37, order}}, 1, by_order);
  }
  sweep.sample(routines, {{255, 1}, {256, 17}, {257, 70}, {511, 4}, {512, 33}, {513, 1}, {5, 2201}, {70, 515}}, 1,
               by_order);
}

}  // namespace

PRECISIONS_CASE("products onto a triangle with every option and size", "[level3][rank k]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(onto_triangle, {{.n = 5, .k = 3}, {.n = 70, .k = 19}});
  sweep.sample(onto_triangle, squares(edges_up_to(128), 9));
  for (const int64_t k : edges_up_to(64)) sweep.sample(onto_triangle, squares({21}, k));
  sweep.sample(onto_triangle, {{.n = 255, .k = 1}, {.n = 257, .k = 33}, {.n = 40, .k = 513}});
}

PRECISIONS_CASE("a rank-2k update with few columns passes over C once", "[level3][rank k]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option({syr2k, her2k}, {{.n = 70, .k = 5}});
  sweep.every_scalar({syr2k, her2k}, {{.n = 41, .k = 3}});

  const runtime::Trace trace;
  sweep.sample({syr2k}, {{.n = 150, .k = 7}}, 1, [](MatrixCase& which) { which.device_scalars = false; });
  const auto is_product = [](const auto& launch) { return launch.source.label.find("gemm ") == 1; };
  CHECK(std::ranges::count_if(trace.launches(), is_product) == 1);
}

PRECISIONS_CASE("products by a triangle with every option and size", "[level3][symm][trmm]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(by_triangle, {{5, 3}, {70, 45}});
  sample_orders(sweep, by_triangle);
}

TEMPLATE_TEST_CASE("a large symm expands its matrix on a GPU", "[level3][symm]", float, ComplexFloat) {
  // The smaller workspace holds 1024 rows, which makes two panels.
  const bool has_panels = GENERATE(false, true);
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", !has_panels             ? "64M"
                                                             : sizeof(TestType) == 4 ? "17M"
                                                                                     : "34M"}};
  MatrixSweep sweep(Configuration::gpu, *type_of<TestType>());
  const runtime::Trace trace;
  for (const Uplo uplo : {Uplo::lower, Uplo::upper}) {
    sweep.sample({symm, hemm}, {{1061, 1025}}, 1, [&](MatrixCase& which) {
      by_order(which);
      which.uplo = uplo;
    });
  }
  const auto is_copy = [](const auto& launch) { return launch.source.label.find("copy") != std::string::npos; };
  CHECK(std::ranges::count_if(trace.launches(), is_copy) == (has_panels ? 6 : 2) * (sizeof(TestType) == 4 ? 2 : 4));
}

TEMPLATE_TEST_CASE("symm with few columns is one product on Hopper", "[level3][symm]", float, double) {
  MatrixSweep sweep(Configuration::device_default, *type_of<TestType>());
  if (sweep.device.capabilities().ptx_architecture != 90) skip("only Hopper's kernel mirrors a triangle");
  const runtime::Trace trace;
  sweep.every_option({symm}, {{1501, 19}, {19, 1501}});
  for (const auto& launch : trace.launches()) CHECK(launch.source.label.find("masked") == std::string::npos);
}

PRECISIONS_CASE("trsm with every option and size", "[level3][solves]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option({trsm}, {{5, 3}, {70, 45}});
  sweep.sample({trsm}, {{150, 131}, {101, 139}, {139, 101}}, 8);
  sample_orders(sweep, {trsm});
}

PRECISIONS_CASE("trsm with few right-hand sides solves them as vectors", "[level3][solves]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option({trsm}, {{150, 1}, {1, 150}, {150, 2}, {2, 150}});
  if (sweep.device.capabilities().compute_units >= 100) sweep.sample({trsm}, {{700, 100}}, 4, by_order);

  const runtime::Trace trace;
  sweep.sample({trsm}, {{300, 1}}, 1, [](MatrixCase& which) {
    by_order(which);
    which.device_scalars = false;
  });
  CHECK(trace.launches().back().source.label.find("vector solve") != std::string::npos);
}

PRECISIONS_CASE("trtri with every option and size", "[level3][solves]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option({trtri}, squares({5, 70}));
  sweep.sample({trtri}, squares(edges_up_to(128)));
  sweep.sample({trtri}, squares({300}), 2);
}

TEST_CASE("a NaN or a zero in trtri reaches only the elements that depend on it", "[level3][solves]") {
  Device device(each_schedule());
  const auto [n, count] = GENERATE(std::pair{3, 1}, std::pair{3, 16}, std::pair{150, 1});
  const bool is_singular = GENERATE(false, true);
  // The inverse of a triangle of ones has 1 on its diagonal, and -1 below that. Only its first column is spoilt.
  Values ones(n * n, 1);
  ones[is_singular ? 0 : 1] = is_singular ? 0 : reference::nan;
  const Array a(device, Type::float32, ones), b(device, Type::float32, Values(n * n * count, 7));
  blas::trtri_batch(device.queue, Layout::column_major, Uplo::lower, Diag::non_unit, n, a, n, 0, b, n, n * n, count);
  const Values inverse = b.read();
  CHECK_FALSE(std::isfinite(inverse[1].real()));
  int wrong = 0;
  for (int place = n; place < n * n; ++place) {
    const int below = place % n - place / n;
    wrong += inverse[place] != reference::Number(below == 0 ? 1 : below == 1 ? -1 : 0) ? 1 : 0;
  }
  CHECK(wrong == 0);
}

TEST_CASE("level 3 in half", "[level3][narrow]") {
  MatrixSweep sweep(each_schedule(), Type::float16);
  const Routines routines{symm, syrk, syr2k, trmm, omatcopy};
  sweep.every_option(routines, {{21, 19, 5}});
  sweep.sample(routines, {{1, 1, 1}, {70, 1, 300}, {1, 70, 0}, {133, 70, 37}}, 2);
  sweep.every_scalar(routines, {{9, 7, 5}});
}

PRECISIONS_CASE("level 3 with special and device scalars", "[level3][scalars]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_scalar(all, {{37, 21, 19}});
  sweep.every_scalar(onto_triangle, {{.n = 9, .k = 0}, {.n = 3, .k = 2100}});
  sweep.every_scalar({trmm, trsm}, {{140, 1}, {1, 140}, {70, 67}});
}

PRECISIONS_CASE("products onto a triangle split a long k", "[level3][rank k][repeatable]") {
  MatrixSweep sweep(each_schedule(), type);
  if (sweep.device.capabilities().compute_units == 1) skip("one compute unit gains nothing from a split");
  sweep.repeat(onto_triangle, {{.n = 3, .k = 20'001}, {.n = 9, .k = 4000}});

  const runtime::Trace trace;
  sweep.sample({syrk}, {{.n = 2, .k = 60'001}});
  CHECK(trace.launches().size() > 1);
}

PRECISIONS_CASE("level 3 at random", "[level3][random]") { MatrixSweep(each_schedule(), type).at_random(all, 200); }

PRECISIONS_CASE("level 3 repeats bit for bit", "[level3][repeatable]") {
  MatrixSweep(each_schedule(), type).repeat({symm, trmm, trsm}, {{70, 67}, {300, 3}, {3, 300}});
}

PRECISIONS_CASE("level 3 on SVM", "[level3][svm]") { MatrixSweep(each_schedule(), type).on_svm(all, {{70, 67, 19}}); }

PRECISIONS_CASE("level 3 on large matrices", "[level3][large]") {
  MatrixSweep sweep(each_schedule(), type);
  if (sweep.device.is_slow()) skip("this schedule is too slow on this device");
  // A GPU needs larger matrices before it takes its largest tiles.
  const bool on_cpu = (sweep.device.device.type() & CL_DEVICE_TYPE_CPU) != 0;
  const Routines routines = is_complex(type) ? Routines{her2k, hemm, trmm, trsm} : Routines{syrk, symm, trmm, trsm};
  sweep.sample(routines, {on_cpu ? Dimensions{530, 513, 270} : Dimensions{2049, 1930, 530}});
}

TEMPLATE_TEST_CASE("level 3 on weak devices", "[level3][weak]", float, ComplexFloat) {
  MatrixSweep sweep(each_weak_device(), *type_of<TestType>());
  sweep.sample(all, {{70, 67, 19}, {5, 3, 2500}}, 1, [](MatrixCase& which) {
    // Each arrangement of the factors is another kernel to compile.
    which.layout = Layout::column_major;
    which.side = Side::left;
  });
}

TEST_CASE("level 3 within the smallest workspace", "[level3][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  MatrixSweep sweep(each_schedule(), Type::float64);
  if (sweep.device.is_slow()) skip("this schedule is too slow on this device");
  // 4 MiB hold 524,288 of these elements.
  sweep.sample({trmm}, {{40, 14'001}, {800, 701}}, 2, by_order);
  sweep.sample({symm, trsm}, {{40, 14'001}}, 1, by_order);
  sweep.sample({syrk}, {{.n = 130, .k = 5000}});
}

}  // namespace kiln::test
