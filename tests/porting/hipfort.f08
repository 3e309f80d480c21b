! A program for hipfort.
program batch_of_products
  use iso_c_binding
  use hipfort
  use hipfort_check
  use hipfort_hipblas
  use hipfort_hipblas_enums
  implicit none

  real(c_float), target :: a(2, 2, 2), x(2, 2), y(2, 2)
  integer(c_int), target :: info
  type(c_ptr) :: handle, da, dx, dy, dipiv, dinfo

  a = reshape([1, 2, 0, 3, 2, -1, 0, 1], shape(a))
  x = reshape([1, 1, 2, 3], shape(x))
  call hipCheck(hipMalloc(da, c_sizeof(a)))
  call hipCheck(hipMalloc(dx, c_sizeof(x)))
  call hipCheck(hipMalloc(dy, c_sizeof(y)))
  call hipCheck(hipMemcpy(da, c_loc(a), c_sizeof(a), hipMemcpyHostToDevice))
  call hipCheck(hipMemcpy(dx, c_loc(x), c_sizeof(x), hipMemcpyHostToDevice))
  call hipCheck(hipMemset(dy, 0, c_sizeof(y)))

  call hipblasCheck(hipblasCreate(handle))
  call hipblasCheck(hipblasSetAtomicsMode(handle, HIPBLAS_ATOMICS_NOT_ALLOWED))
  call hipblasCheck(hipblasSsymvStridedBatched(handle, HIPBLAS_FILL_MODE_LOWER, 2, 1.0, da, 2, 4_c_int64_t, &
                                               dx, 1, 2_c_int64_t, 1.0, dy, 1, 2_c_int64_t, 2))
  call hipCheck(hipMemcpy(dx, dy, c_sizeof(y), hipMemcpyDeviceToDevice))
  call hipblasCheck(hipblasStrmvStridedBatched(handle, HIPBLAS_FILL_MODE_LOWER, HIPBLAS_OP_N, HIPBLAS_DIAG_UNIT, &
                                               2, da, 2, 4_c_int64_t, dx, 1, 2_c_int64_t, 2))
  call hipCheck(hipDeviceSynchronize())
  call hipCheck(hipMemcpy(c_loc(y), dx, c_sizeof(y), hipMemcpyDeviceToHost))
  if (any(nint(y) /= reshape([3, 11, 1, 0], shape(y)))) error stop "the products are wrong"

  call hipCheck(hipMalloc(dipiv, 2 * c_sizeof(info)))
  call hipCheck(hipMalloc(dinfo, c_sizeof(info)))
  call hipblasCheck(hipblasSgetrf(handle, 2, da, 2, dipiv, dinfo))
  call hipblasCheck(hipblasSgetrs(handle, HIPBLAS_OP_N, 2, 2, da, 2, dipiv, dx, 2, c_loc(info)))
  call hipCheck(hipMemcpy(c_loc(x), dx, c_sizeof(x), hipMemcpyDeviceToHost))
  if (info /= 0 .or. any(abs(matmul(a(:, :, 1), x) - y) > 1e-4)) error stop "the solutions are wrong"

  call hipblasCheck(hipblasDestroy(handle))
  call hipCheck(hipFree(da))
  call hipCheck(hipFree(dx))
  call hipCheck(hipFree(dy))
  call hipCheck(hipFree(dipiv))
  call hipCheck(hipFree(dinfo))
end program
