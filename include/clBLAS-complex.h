/* The complex numbers of <clBLAS.h>, which includes this after the OpenCL header. */
#ifndef CLBLAS_COMPLEX_H_
#define CLBLAS_COMPLEX_H_

typedef cl_float2 FloatComplex;
typedef cl_double2 DoubleComplex;

/* The parts of either type. Both can be assigned to. */
#define CREAL(v) ((v).s[0])
#define CIMAG(v) ((v).s[1])

/* __inline, because callers may be C89. */
static __inline FloatComplex floatComplex(float real, float imag) {
  FloatComplex number;
  CREAL(number) = real;
  CIMAG(number) = imag;
  return number;
}

static __inline DoubleComplex doubleComplex(double real, double imag) {
  DoubleComplex number;
  CREAL(number) = real;
  CIMAG(number) = imag;
  return number;
}

#endif
