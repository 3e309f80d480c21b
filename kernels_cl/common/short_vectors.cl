// What OpenCL C lacks for short vectors, for users' own kernels. Follows common/codecs.cl.

#define KILN_OVERLOADED KILN_INLINE __attribute__((overloadable))

// max_fabs is the largest absolute component, or a NaN if there is one. make_shortN rounds to the nearest and
// saturates.
#define KILN_SHORT_VECTORS(type)                                                                             \
  KILN_OVERLOADED type max_fabs(type##2 v) { return fabs(fabs(v.x) > fabs(v.y) || v.x != v.x ? v.x : v.y); } \
  KILN_OVERLOADED type max_fabs(type##3 v) { return max_fabs((type##2)(max_fabs(v.xy), v.z)); }              \
  KILN_OVERLOADED type max_fabs(type##4 v) { return max_fabs((type##2)(max_fabs(v.xy), max_fabs(v.zw))); }   \
  KILN_OVERLOADED short2 make_shortN(type##2 v) { return convert_short2_sat_rte(v); }                        \
  KILN_OVERLOADED short4 make_shortN(type##4 v) { return convert_short4_sat_rte(v); }

KILN_SHORT_VECTORS(float)

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

KILN_SHORT_VECTORS(double)

// The other precision, at the same width.
KILN_OVERLOADED double2 make_FloatN(float2 v) { return convert_double2(v); }
KILN_OVERLOADED double4 make_FloatN(float4 v) { return convert_double4(v); }
KILN_OVERLOADED float2 make_FloatN(double2 v) { return convert_float2(v); }
KILN_OVERLOADED float4 make_FloatN(double4 v) { return convert_float4(v); }
#endif
