/* What every C sample needs besides BLAS: a queue, buffers, a clock and a verdict. Any failure ends the program. */
#pragma once

#include <kiln/opencl.h>

#include <stddef.h>

/* Exits with a message unless an OpenCL or clBLAS call returns success. */
#define CHECK(call) sample_check((call), #call)
void sample_check(int status, const char* what);

/* Creates a context and a queue on kilnblasDefaultDevice(), and prints the device's name. */
cl_command_queue sample_open(void);
/* Waits for the queue, and releases it and its context. */
void sample_close(cl_command_queue queue);

int sample_is_gpu(cl_command_queue queue);

/* Zeroed host memory, for free(). */
void* sample_allocate(size_t count, size_t element_bytes);

/* A new buffer with a copy of `data`, for clReleaseMemObject(). */
cl_mem sample_upload(cl_command_queue queue, const void* data, size_t bytes);
/* Reads the start of a buffer, after all that is in the queue. */
void sample_download(cl_command_queue queue, cl_mem buffer, void* data, size_t bytes);

/* Seconds since some fixed moment. */
double sample_seconds(void);

/* Prints whether a result is right, and returns an exit status that says the same. */
int sample_verdict(const char* what, int is_right);
