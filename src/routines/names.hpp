#pragma once

#include <array>
#include <string_view>

#include "generator/types.hpp"

namespace kiln::routines {

// BLAS names in the order of generator::named_types. Empty where a routine lacks that type.
using Names = std::array<std::string_view, generator::named_types.size()>;

// The kernel families on which a matrix routine is built.
enum Needs : unsigned {
  needs_matvec = 1 << 0,
  needs_symmetric_matvec = 1 << 1,
  needs_vector_solve = 1 << 2,
  needs_rank_1 = 1 << 3,
  needs_rank_2 = 1 << 4,
  needs_copy = 1 << 5,
  needs_sum = 1 << 6,
  needs_swap = 1 << 7,
  needs_gemm = 1 << 8,
  needs_masked_factor = 1 << 9,
  needs_masked_output = 1 << 10,
  needs_block_solve = 1 << 11,
  needs_packed_matvec = 1 << 12,
};

// The group of the `_batch` routines.
inline constexpr std::string_view batched = "batched";

struct MatrixRoutine {
  std::string_view group;
  std::string_view family;
  unsigned needs;
  Names names;
};

// clang-format off
inline constexpr std::array<MatrixRoutine, 46> matrix_routines{{
    {"level2", "gemv", needs_matvec | needs_packed_matvec, {"sgemv", "dgemv", "cgemv", "zgemv", "hgemv", "bgemv"}},
    {"level2", "gbmv", needs_matvec, {"sgbmv", "dgbmv", "cgbmv", "zgbmv"}},
    {"level2", "symv", needs_matvec | needs_symmetric_matvec, {"ssymv", "dsymv", "", ""}},
    {"level2", "hemv", needs_matvec | needs_symmetric_matvec, {"", "", "chemv", "zhemv"}},
    {"level2", "sbmv", needs_matvec | needs_symmetric_matvec, {"ssbmv", "dsbmv", "", ""}},
    {"level2", "hbmv", needs_matvec | needs_symmetric_matvec, {"", "", "chbmv", "zhbmv"}},
    {"level2", "spmv", needs_matvec | needs_symmetric_matvec, {"sspmv", "dspmv", "", ""}},
    {"level2", "hpmv", needs_matvec | needs_symmetric_matvec, {"", "", "chpmv", "zhpmv"}},
    {"level2", "trmv", needs_matvec, {"strmv", "dtrmv", "ctrmv", "ztrmv"}},
    {"level2", "tbmv", needs_matvec, {"stbmv", "dtbmv", "ctbmv", "ztbmv"}},
    {"level2", "tpmv", needs_matvec, {"stpmv", "dtpmv", "ctpmv", "ztpmv"}},
    {"level2", "trsv", needs_matvec | needs_vector_solve, {"strsv", "dtrsv", "ctrsv", "ztrsv"}},
    {"level2", "tbsv", needs_matvec | needs_vector_solve, {"stbsv", "dtbsv", "ctbsv", "ztbsv"}},
    {"level2", "tpsv", needs_matvec | needs_vector_solve, {"stpsv", "dtpsv", "ctpsv", "ztpsv"}},
    {"level2", "ger", needs_rank_1, {"sger", "dger", "", ""}},
    {"level2", "geru", needs_rank_1, {"", "", "cgeru", "zgeru"}},
    {"level2", "gerc", needs_rank_1, {"", "", "cgerc", "zgerc"}},
    {"level2", "syr", needs_rank_1, {"ssyr", "dsyr", "", ""}},
    {"level2", "her", needs_rank_1, {"", "", "cher", "zher"}},
    {"level2", "spr", needs_rank_1, {"sspr", "dspr", "", ""}},
    {"level2", "hpr", needs_rank_1, {"", "", "chpr", "zhpr"}},
    {"level2", "syr2", needs_rank_2, {"ssyr2", "dsyr2", "", ""}},
    {"level2", "her2", needs_rank_2, {"", "", "cher2", "zher2"}},
    {"level2", "spr2", needs_rank_2, {"sspr2", "dspr2", "", ""}},
    {"level2", "hpr2", needs_rank_2, {"", "", "chpr2", "zhpr2"}},
    {"level3", "gemm", needs_gemm, {"sgemm", "dgemm", "cgemm", "zgemm", "hgemm", "bgemm", "igemm"}},
    {"level3", "gemmt", needs_gemm | needs_masked_output, {"sgemmt", "dgemmt", "cgemmt", "zgemmt"}},
    {"level3", "symm", needs_gemm | needs_masked_factor, {"ssymm", "dsymm", "csymm", "zsymm"}},
    {"level3", "hemm", needs_gemm | needs_masked_factor, {"", "", "chemm", "zhemm"}},
    {"level3", "syrk", needs_gemm | needs_masked_output, {"ssyrk", "dsyrk", "csyrk", "zsyrk"}},
    {"level3", "herk", needs_gemm | needs_masked_output, {"", "", "cherk", "zherk"}},
    {"level3", "syr2k", needs_gemm | needs_masked_output, {"ssyr2k", "dsyr2k", "csyr2k", "zsyr2k"}},
    {"level3", "her2k", needs_gemm | needs_masked_output, {"", "", "cher2k", "zher2k"}},
    {"level3", "trmm", needs_gemm | needs_masked_factor | needs_copy, {"strmm", "dtrmm", "ctrmm", "ztrmm"}},
    {"level3", "trsm", needs_gemm | needs_block_solve, {"strsm", "dtrsm", "ctrsm", "ztrsm"}},
    {"copies", "omatcopy", needs_copy, {"somatcopy", "domatcopy", "comatcopy", "zomatcopy"}},
    {"copies", "imatcopy", needs_copy | needs_swap, {"simatcopy", "dimatcopy", "cimatcopy", "zimatcopy"}},
    {"copies", "omatadd", needs_sum, {"somatadd", "domatadd", "comatadd", "zomatadd"}},
    {batched, "gemv_batch", needs_matvec | needs_packed_matvec,
     {"sgemv_batch", "dgemv_batch", "cgemv_batch", "zgemv_batch", "hgemv_batch", "bgemv_batch"}},
    {batched, "ger_batch", needs_rank_1, {"sger_batch", "dger_batch", "", ""}},
    {batched, "geru_batch", needs_rank_1, {"", "", "cgeru_batch", "zgeru_batch"}},
    {batched, "gerc_batch", needs_rank_1, {"", "", "cgerc_batch", "zgerc_batch"}},
    {batched, "gemm_batch", needs_gemm,
     {"sgemm_batch", "dgemm_batch", "cgemm_batch", "zgemm_batch", "hgemm_batch", "bgemm_batch", "igemm_batch"}},
    {batched, "syrk_batch", needs_gemm | needs_masked_output, {"ssyrk_batch", "dsyrk_batch", "csyrk_batch", "zsyrk_batch"}},
    {batched, "herk_batch", needs_gemm | needs_masked_output, {"", "", "cherk_batch", "zherk_batch"}},
    {batched, "trsm_batch", needs_gemm | needs_block_solve, {"strsm_batch", "dtrsm_batch", "ctrsm_batch", "ztrsm_batch"}},
}};
// clang-format on

// The names of a family. A misspelt one does not compile.
consteval Names names_of(std::string_view family) {
  std::size_t index = 0;
  while (matrix_routines.at(index).family != family) ++index;
  return matrix_routines.at(index).names;
}

}  // namespace kiln::routines
