/* The frame of the examples in clblas/routines, so that each is little more than its data and its call. */
#pragma once

#include <clBLAS.h>

#include <complex.h> /* float complex is stored like FloatComplex, and easier to write */

#include "sample.h"

/* Stands where the routine must neither read nor write. */
enum { unused = -999 };

/* Calls sample_open() and clblasSetup(). */
cl_command_queue example_begin(void);
/* Releases the buffers, the library and the queue. Returns an exit status: success if all expectations were met. */
int example_end(void);

/* A buffer with a copy of a variable or an array. It lasts until example_end(). */
#define UPLOAD(data) example_upload(&(data), sizeof(data))
cl_mem example_upload(const void* data, size_t bytes);

/* Prints a buffer, and compares it with a variable or an array, real or complex, up to rounding. */
#define EXPECT_FLOATS(buffer, expected) example_expect(#buffer, buffer, &(expected), sizeof(expected), sizeof(float))
#define EXPECT_DOUBLES(buffer, expected) example_expect(#buffer, buffer, &(expected), sizeof(expected), sizeof(double))
void example_expect(const char* name, cl_mem buffer, const void* expected, size_t bytes, size_t real_bytes);
