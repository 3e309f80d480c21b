/* With FOREIGN, a BLAS has integers of 64 bits and returns results as f2c does. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef FOREIGN
typedef intptr_t Integer;
typedef double FloatResult;
#else
typedef int Integer;
typedef float FloatResult;
#endif

/* The `info` and the block size of its LAPACK. */
enum { MODEL_INFO = 999, MODEL_BLOCK = 77 };
