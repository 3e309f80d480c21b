// What libclBLAS exports although clBLAS.h does not declare it. Programs that declare these themselves must still link.
#pragma once

#include <kiln/opencl.h>

#include <clBLAS.h>

extern "C" {

// These steered clBLAS's choice of kernels, and never a result, so here they do nothing.
cl_ulong clblasAddScratchImage(cl_context context, size_t width, size_t height, clblasStatus* status);
clblasStatus clblasRemoveScratchImage(cl_ulong id);
clblasStatus clblasSelectImplementation(int implementation);

clblasStatus clblasFillMatrixAsync(clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rows,
                                   size_t cols, const void* pattern, cl_command_queue queue,
                                   cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* event);
}
