! Adds one batch of vectors to another three times, once in each way that a routine takes device memory.
program batched
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: error_unit
  use kilnblas
  implicit none

  integer(c_int), parameter :: n = 6, entries = 100, element_bytes = 16
  integer(c_int64_t), parameter :: stride = 8
  integer(c_int), parameter :: total = stride * entries
  complex(c_double_complex), parameter :: alpha = (2, -1)

  complex(c_double_complex), target :: host_x(stride, entries), host_y(stride, entries)
  complex(c_double_complex) :: expected(stride, entries)
  complex(c_double_complex), pointer :: x(:), y(:)
  type(c_ptr) :: handle, device_x, device_y
  integer :: i

  host_x = reshape([(cmplx(i, -2 * i, c_double_complex), i = 1, total)], shape(host_x))
  host_y = (1, 1)
  expected = host_y
  expected(:n, :) = expected(:n, :) + 2 * alpha * host_x(:n, :)
  expected(2:n + 1, :) = expected(2:n + 1, :) + alpha * host_x(3:n + 2, :)

  call check(kilnblasCreate(handle))
  call check(kilnblasMalloc(handle, device_x, c_sizeof(host_x)))
  call check(kilnblasMalloc(handle, device_y, c_sizeof(host_y)))
  call check(kilnblasSetVector(total, element_bytes, c_loc(host_x), 1, device_x, 1))
  call check(kilnblasSetVector(total, element_bytes, c_loc(host_y), 1, device_y, 1))

  ! These name device memory, so the host must not read them.
  call c_f_pointer(device_x, x, [total])
  call c_f_pointer(device_y, y, [total])

  ! As pointers, as arrays, and as the elements at which the first entries start.
  call check(kilnblasZaxpyStridedBatched(handle, n, alpha, device_x, 1, stride, device_y, 1, stride, entries))
  call check(kilnblasZaxpyStridedBatched(handle, n, alpha, x, 1, stride, y, 1, stride, entries))
  call check(kilnblasZaxpyStridedBatched(handle, n, alpha, x(3), 1, stride, y(2), 1, stride, entries))

  call check(kilnblasGetVector(total, element_bytes, device_y, 1, c_loc(host_y), 1))
  call check(kilnblasFree(handle, device_x))
  call check(kilnblasFree(handle, device_y))
  call check(kilnblasDestroy(handle))

  if (.not. all(abs(host_y - expected) < 1d-12)) error stop "The sums are wrong"
  print "(a, i0, a)", "All ", entries, " sums are right"

contains

  subroutine check(status)
    integer(c_int), intent(in) :: status
    if (status == KILNBLAS_STATUS_SUCCESS) return
    write (error_unit, "(3a)") kilnblasStatusToString(status), ": ", kilnblasGetLastErrorMessage()
    error stop
  end subroutine
end program
