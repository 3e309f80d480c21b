/* Every name of <clAmdBlas.h> compiles, links and stands for the right thing. */
#include <clAmdBlas.h>

#include <stdio.h>
#include <stdlib.h>

typedef void (*Function)(void);

static int functions, enumerators, faults;

static void expect(int holds, const char* what) {
  if (!holds) printf("wrong: %s\n", what);
  faults += !holds;
}

static void expect_alias(Function legacy, Function current, const char* name) {
  expect(legacy == current, name);
  ++functions;
}

static void expect_own_function(Function legacy, Function current, const char* name) {
  expect(legacy != current, name);
  ++functions;
}

#define EXPECT(condition) expect(condition, #condition)
#define ENUMERATOR(name) (expect(clAmdBlas##name == clblas##name, #name), ++enumerators)
#define ALIAS(name) expect_alias((Function)clAmdBlas##name, (Function)clblas##name, #name)
#define PLAIN_AND_EX(name)                                                        \
  (expect_own_function((Function)clAmdBlas##name, (Function)clblas##name, #name), \
   expect_alias((Function)clAmdBlas##name##Ex, (Function)clblas##name, #name "Ex"))

#define REAL(check, family) (check(S##family), check(D##family))
#define COMPLEX(check, family) (check(C##family), check(Z##family))
#define ALL(check, family) (REAL(check, family), COMPLEX(check, family))

static void check_enums(void) {
  const clAmdBlasOrder order = clAmdBlasColumnMajor;
  const clAmdBlasTranspose transpose = clAmdBlasConjTrans;
  const clAmdBlasUplo uplo = clAmdBlasLower;
  const clAmdBlasDiag diag = clAmdBlasNonUnit;
  const clAmdBlasSide side = clAmdBlasRight;
  const clAmdBlasStatus status = clAmdBlasInvalidDim;
  EXPECT(order == 1 && transpose == 2 && uplo == 1 && diag == 1 && side == 1 && status == -1017);

  ENUMERATOR(RowMajor), ENUMERATOR(ColumnMajor), ENUMERATOR(NoTrans), ENUMERATOR(Trans), ENUMERATOR(ConjTrans);
  ENUMERATOR(Upper), ENUMERATOR(Lower), ENUMERATOR(Unit), ENUMERATOR(NonUnit), ENUMERATOR(Left), ENUMERATOR(Right);
  ENUMERATOR(Success), ENUMERATOR(InvalidValue), ENUMERATOR(InvalidCommandQueue), ENUMERATOR(InvalidContext);
  ENUMERATOR(InvalidMemObject), ENUMERATOR(InvalidDevice), ENUMERATOR(InvalidEventWaitList);
  ENUMERATOR(OutOfResources), ENUMERATOR(OutOfHostMemory), ENUMERATOR(InvalidOperation);
  ENUMERATOR(CompilerNotAvailable), ENUMERATOR(BuildProgramFailure);
  ENUMERATOR(NotImplemented), ENUMERATOR(NotInitialized), ENUMERATOR(InvalidDim);
  ENUMERATOR(InvalidMatA), ENUMERATOR(InvalidLeadDimA), ENUMERATOR(InsufficientMemMatA);
  ENUMERATOR(InvalidMatB), ENUMERATOR(InvalidLeadDimB), ENUMERATOR(InsufficientMemMatB);
  ENUMERATOR(InvalidMatC), ENUMERATOR(InvalidLeadDimC), ENUMERATOR(InsufficientMemMatC);
  ENUMERATOR(InvalidVecX), ENUMERATOR(InvalidIncX), ENUMERATOR(InsufficientMemVecX);
  ENUMERATOR(InvalidVecY), ENUMERATOR(InvalidIncY), ENUMERATOR(InsufficientMemVecY);
  EXPECT(enumerators == 41);
}

static void check_functions(void) {
  ALIAS(GetVersion), ALIAS(Setup), ALIAS(Teardown);

  ALL(ALIAS, swap), ALL(ALIAS, scal), ALIAS(Csscal), ALIAS(Zdscal), ALL(ALIAS, copy), ALL(ALIAS, axpy);
  REAL(ALIAS, dot), COMPLEX(ALIAS, dotu), COMPLEX(ALIAS, dotc);
  ALL(ALIAS, rotg), REAL(ALIAS, rotmg), REAL(ALIAS, rot), ALIAS(Csrot), ALIAS(Zdrot), REAL(ALIAS, rotm);
  REAL(ALIAS, nrm2), ALIAS(Scnrm2), ALIAS(Dznrm2), REAL(ALIAS, asum), ALIAS(Scasum), ALIAS(Dzasum);
  ALIAS(iSamax), ALIAS(iDamax), ALIAS(iCamax), ALIAS(iZamax);

  ALL(PLAIN_AND_EX, gemv), ALL(ALIAS, gbmv);
  REAL(PLAIN_AND_EX, symv), REAL(ALIAS, sbmv), REAL(ALIAS, spmv);
  COMPLEX(ALIAS, hemv), COMPLEX(ALIAS, hbmv), COMPLEX(ALIAS, hpmv);
  ALL(ALIAS, trmv), ALL(ALIAS, tbmv), ALL(ALIAS, tpmv), ALL(ALIAS, trsv), ALL(ALIAS, tbsv), ALL(ALIAS, tpsv);
  REAL(ALIAS, ger), COMPLEX(ALIAS, geru), COMPLEX(ALIAS, gerc);
  REAL(ALIAS, syr), REAL(ALIAS, spr), REAL(ALIAS, syr2), REAL(ALIAS, spr2);
  COMPLEX(ALIAS, her), COMPLEX(ALIAS, hpr), COMPLEX(ALIAS, her2), COMPLEX(ALIAS, hpr2);

  ALL(PLAIN_AND_EX, gemm), ALL(ALIAS, symm), COMPLEX(ALIAS, hemm), ALL(PLAIN_AND_EX, trmm), ALL(PLAIN_AND_EX, trsm);
  ALL(PLAIN_AND_EX, syrk), ALL(PLAIN_AND_EX, syr2k), COMPLEX(ALIAS, herk), COMPLEX(ALIAS, her2k);
  EXPECT(functions == 173);
}

int main(void) {
  check_enums();
  check_functions();
  EXPECT(clAmdBlasVersionMajor == 2 && clAmdBlasVersionMinor == 0 && clAmdBlasVersionPatch == 0);

  clAmdBlasStatus status = clAmdBlasSuccess;
  const cl_ulong image = clAmdBlasAddScratchImage(NULL, 1, 1, &status);  // NOLINT(modernize-use-nullptr)
  EXPECT(status == clAmdBlasNotInitialized);
  EXPECT(clAmdBlasRemoveScratchImage(image) == clAmdBlasNotInitialized);
  return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
