#pragma once

/* KilnBLAS needs OpenCL 1.2. Define CL_TARGET_OPENCL_VERSION first to choose what the Khronos header declares. */
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 300
#endif

#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif
