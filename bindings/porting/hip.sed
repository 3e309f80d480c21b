# Ports C, C++ or Fortran from hipBLAS and hipfort to KilnBLAS:
#
#   sed -E -f hip.sed program.cpp > ported.cpp

# Headers and modules
s,<(hipblas/)?hipblas\.h>,<kilnblas/kilnblas.h>,
s,<hip/hip_(runtime|runtime_api|complex)\.h>,<kilnblas/kilnblas.h>,
s/^([[:space:]]*use[[:space:]]+)hipfort[a-z_]*/\1kilnblas/

# In C and C++, a handle is made on a queue. NULL is the default one.
s/hipblasCreate *\( *(&[^()]*)\)/kilnblasCreate(\1, NULL)/g

# The runtime
s/\bhip(Malloc|Free)\b/kilnblasDevice\1/g
s/\bhip(Memcpy|Memset)(Async)?\b/kilnblas\1\2/g
s/\bhip(DeviceSynchronize|StreamCreate|StreamDestroy|StreamSynchronize|Check)\b/kilnblas\1/g
s/\bhipMemcpyHostToHost\b/KILNBLAS_MEMCPY_HOST_TO_HOST/g
s/\bhipMemcpyHostToDevice\b/KILNBLAS_MEMCPY_HOST_TO_DEVICE/g
s/\bhipMemcpyDeviceToHost\b/KILNBLAS_MEMCPY_DEVICE_TO_HOST/g
s/\bhipMemcpyDeviceToDevice\b/KILNBLAS_MEMCPY_DEVICE_TO_DEVICE/g
s/\bhipMemcpyDefault\b/KILNBLAS_MEMCPY_DEFAULT/g
s/\bhipSuccess\b/KILNBLAS_STATUS_SUCCESS/g
s/\bhipGetErrorString\b/kilnblasStatusToString/g

# Types
s/\bhipError_t\b/kilnblasStatus_t/g
s/\bhipStream_t\b/cl_command_queue/g
s/\bhip(Float)?Complex\b/kilnblasComplex/g
s/\bhipDoubleComplex\b/kilnblasDoubleComplex/g
s/\bhipDataType\b/kilnblasDataType_t/g
s/\bHIP_([RC]_[0-9]+[A-Z]+)\b/KILNBLAS_\1/g

# hipBLAS itself
s/hipblas/kilnblas/g
s/HIPBLAS/KILNBLAS/g
