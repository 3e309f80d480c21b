// One function of each family, with the statuses of its operands and the order of its checks.
#pragma once

#include <array>

#include "api/clblas/front.hpp"

namespace kiln::test::front {

constexpr std::size_t capacity = 24;  // of every buffer, in elements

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
  clblasSide side = clblasRight;
  clblasUplo uplo = clblasUpper;
  clblasDiag diag = clblasUnit;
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
constexpr Role short_x{clblasInvalidVecX, clblasInsufficientMemVecX, 3, clblasInvalidIncX};
constexpr Role short_y{clblasInvalidVecY, clblasInsufficientMemVecY, 3, clblasInvalidIncY};
constexpr Role packed{clblasInvalidMatA, clblasInsufficientMemMatA, 10};

constexpr Role spanning(std::size_t extent, Role role) {
  role.extent = extent;
  return role;
}

struct Family {
  std::string_view name;
  // Its checks in their order: I for clblasSetup, O for the operands, Q for the array of queues, q for its first entry
  // and W for the wait list. * is Q, q and W for every entry, where a missing array is an invalid queue.
  std::string_view checks;
  std::vector<Role> roles;
  clblasStatus (*call)(const Arguments&);
  Type type = Type::float32;
};

#define BUF(i) a.operands[i].buffer, a.operands[i].offset
#define VEC(i) BUF(i), a.operands[i].inc
#define MAT(i) BUF(i), a.operands[i].ld
#define CALL(function, ...) \
  [](const Arguments& a) { return function(__VA_ARGS__, a.queue_count, a.queues, a.wait_count, a.wait_list, a.events); }

inline Family scal() { return {"scal", "*O", {vector_x}, CALL(clblasSscal, a.n, 2, VEC(0))}; }

inline Family gemm() {
  return {"gemm",
          "OQqW",
          {matrix_a, matrix_b, matrix_c},
          CALL(clblasSgemm, a.order, a.transa, a.transb, a.m, a.n, a.k, 1, MAT(0), MAT(1), 0, MAT(2))};
}

#define TRIANGLE a.order, a.uplo, a.transa, a.diag, a.n
#define SIDED a.order, a.side, a.uplo, a.transa, a.diag, a.m, a.n

inline std::vector<Family> families() {
  constexpr Role wide = spanning(20, matrix_a);
  constexpr Role square = spanning(22, matrix_a);
  constexpr Role band = spanning(22, matrix_a);
  constexpr Role wide_b = spanning(20, matrix_b);
  constexpr Role tall = spanning(16, matrix_a);
  constexpr Role square_c = spanning(22, matrix_c);
  return {
      {"swap", "IOQqW", {vector_x, vector_y}, CALL(clblasSswap, a.n, VEC(0), VEC(1))},
      {"copy", "IOQqW", {vector_x, vector_y}, CALL(clblasScopy, a.n, VEC(0), VEC(1))},
      {"axpy", "IOQqW", {vector_x, vector_y}, CALL(clblasSaxpy, a.n, 2, VEC(0), VEC(1))},
      {"rot", "IOQqW", {vector_x, vector_y}, CALL(clblasSrot, a.n, VEC(0), VEC(1), 0, 1)},
      {"dot", "IOQqW", {vector_x, vector_y, number_y}, CALL(clblasSdot, a.n, BUF(2), VEC(0), VEC(1), nullptr)},
      {"nrm2", "IOQqW", {vector_x, number_y}, CALL(clblasSnrm2, a.n, BUF(1), VEC(0), nullptr)},
      {"asum", "IOQqW", {vector_x, number_x}, CALL(clblasSasum, a.n, BUF(1), VEC(0), nullptr)},
      {"iamax", "IOQqW", {vector_x, number_x}, CALL(clblasiSamax, a.n, BUF(1), VEC(0), nullptr)},
      {"rotg", "IOQqW", {number_x, number_y, number_x, number_y}, CALL(clblasSrotg, BUF(0), BUF(1), BUF(2), BUF(3))},
      {"rotmg",
       "IOQqW",
       {number_x, number_y, number_x, number_y, param},
       CALL(clblasSrotmg, BUF(0), BUF(1), BUF(2), BUF(3), BUF(4))},
      {"rotm", "IOQqW", {vector_x, vector_y, param}, CALL(clblasSrotm, a.n, VEC(0), VEC(1), BUF(2))},
      scal(),
      {"gemv",
       "IOQqW",
       {wide, vector_x, short_y},
       CALL(clblasSgemv, a.order, a.transa, a.m, a.n, 1, MAT(0), VEC(1), 0, VEC(2))},
      {"gbmv",
       "IQqWO",
       {band, vector_x, short_y},
       CALL(clblasSgbmv, a.order, a.transa, a.m, a.n, 1, 2, 1, MAT(0), VEC(1), 0, VEC(2))},
      {"symv",
       "IOQqW",
       {square, vector_x, vector_y},
       CALL(clblasSsymv, a.order, a.uplo, a.n, 1, MAT(0), VEC(1), 0, VEC(2))},
      {"hemv",
       "IOQWq",
       {square, vector_x, vector_y},
       CALL(clblasChemv, a.order, a.uplo, a.n, floatComplex(1, 0), MAT(0), VEC(1), floatComplex(0, 0), VEC(2)),
       Type::complex_float32},
      {"sbmv",
       "IQqWO",
       {band, vector_x, vector_y},
       CALL(clblasSsbmv, a.order, a.uplo, a.n, a.k, 1, MAT(0), VEC(1), 0, VEC(2))},
      {"spmv",
       "IOQWq",
       {packed, vector_x, vector_y},
       CALL(clblasSspmv, a.order, a.uplo, a.n, 1, BUF(0), VEC(1), 0, VEC(2))},
      {"trmv", "IOQWq", {square, vector_x}, CALL(clblasStrmv, TRIANGLE, MAT(0), VEC(1), nullptr)},
      {"tbmv", "IOQWq", {band, vector_x}, CALL(clblasStbmv, TRIANGLE, a.k, MAT(0), VEC(1), nullptr)},
      {"tpmv", "IOQWq", {packed, vector_x}, CALL(clblasStpmv, TRIANGLE, BUF(0), VEC(1), nullptr)},
      {"trsv", "IOQWq", {square, vector_x}, CALL(clblasStrsv, TRIANGLE, MAT(0), VEC(1))},
      {"tbsv", "IOQWq", {band, vector_x}, CALL(clblasStbsv, TRIANGLE, a.k, MAT(0), VEC(1))},
      {"tpsv", "IOQWq", {packed, vector_x}, CALL(clblasStpsv, TRIANGLE, BUF(0), VEC(1))},
      {"ger", "IOQqW", {wide, short_x, vector_y}, CALL(clblasSger, a.order, a.m, a.n, 1, VEC(1), VEC(2), MAT(0))},
      {"syr", "IOQWq", {square, vector_x}, CALL(clblasSsyr, a.order, a.uplo, a.n, 1, VEC(1), MAT(0))},
      {"spr", "IOQWq", {packed, vector_x}, CALL(clblasSspr, a.order, a.uplo, a.n, 1, VEC(1), BUF(0))},
      {"syr2",
       "IOQWq",
       {square, vector_x, vector_y},
       CALL(clblasSsyr2, a.order, a.uplo, a.n, 1, VEC(1), VEC(2), MAT(0))},
      {"spr2",
       "IOQWq",
       {packed, vector_x, vector_y},
       CALL(clblasSspr2, a.order, a.uplo, a.n, 1, VEC(1), VEC(2), BUF(0))},
      gemm(),
      {"symm",
       "IOQWq",
       {square, wide_b, matrix_c},
       CALL(clblasSsymm, a.order, a.side, a.uplo, a.m, a.n, 1, MAT(0), MAT(1), 0, MAT(2))},
      {"trmm", "IOQqW", {square, wide_b}, CALL(clblasStrmm, SIDED, 1, MAT(0), MAT(1))},
      {"trsm", "*IO", {square, wide_b}, CALL(clblasStrsm, SIDED, 1, MAT(0), MAT(1))},
      {"column-major Dtrsm", "OQqW", {square, wide_b}, CALL(clblasDtrsm, SIDED, 1, MAT(0), MAT(1)), Type::float64},
      {"row-major Dtrsm",
       "IOQqW",
       {square, spanning(10, matrix_b)},
       CALL(clblasDtrsm, clblasRowMajor, a.side, a.uplo, a.transa, a.diag, a.m, a.n, 1, MAT(0), MAT(1)),
       Type::float64},
      {"syrk", "IQOqW", {tall, square_c}, CALL(clblasSsyrk, a.order, a.uplo, a.transa, a.n, a.k, 1, MAT(0), 0, MAT(1))},
      {"syr2k",
       "IQOqW",
       {tall, spanning(16, matrix_b), square_c},
       CALL(clblasSsyr2k, a.order, a.uplo, a.transa, a.n, a.k, 1, MAT(0), MAT(1), 0, MAT(2))},
      {"herk",
       "IQWOq",
       {tall, square_c},
       CALL(clblasCherk, a.order, a.uplo, a.transa, a.n, a.k, 1, MAT(0), 0, MAT(1)),
       Type::complex_float32},
      {"her2k",
       "IQWOq",
       {tall, spanning(16, matrix_b), square_c},
       CALL(clblasCher2k, a.order, a.uplo, a.transa, a.n, a.k, floatComplex(1, 0), MAT(0), MAT(1), 0, MAT(2)),
       Type::complex_float32},
  };
}

}  // namespace kiln::test::front
