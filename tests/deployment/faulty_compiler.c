/* Preloaded, it spoils the programs whose source contains FAULTY_SOURCE, in the way that FAULT names. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

/* Along whichever dimension the driver gets its groups. */
#define RIGHT_ID "get_group_id(0) + get_group_id(2)"

static const char* preamble_for(const char* fault) {
  if (strcmp(fault, "crash") == 0) abort();
  if (strcmp(fault, "wrong") == 0) return "#undef get_group_id\n#define get_group_id(d) 0\n";
  /* No proof notices these two. */
  if (strcmp(fault, "wrong_when_long") == 0)
    return "#undef get_group_id\n#define get_group_id(d) (n > 50000 ? 0 : " RIGHT_ID ")\n";
  if (strcmp(fault, "hang_when_long") == 0)
    return "#undef get_group_id\n#define get_group_id(d) ({ for (volatile long i = n; i > 50000;) "
           "mem_fence(CLK_GLOBAL_MEM_FENCE); " RIGHT_ID "; })\n";
  return "#error rejected on purpose\n";
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** strings, const size_t* lengths,
                                     cl_int* errcode_ret) {
  __typeof__(&clCreateProgramWithSource) driver = NULL;
  *(void**)&driver = dlsym(RTLD_NEXT, "clCreateProgramWithSource");
  if (strstr(strings[0], getenv("FAULTY_SOURCE")) == NULL) return driver(context, count, strings, lengths, errcode_ret);
  const char* rest = strstr(strings[0], "// ---- common/prelude.cl"); /* after the detours, which may define the same */
  const char* spoilt[] = {strings[0], preamble_for(getenv("FAULT")), rest};
  const size_t spoilt_lengths[] = {(size_t)(rest - strings[0]), 0, 0};
  return driver(context, 3, spoilt, spoilt_lengths, errcode_ret);
}
