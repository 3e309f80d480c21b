! The ways to pass pivots, tau and info. Unlike results, they are device memory in the host pointer mode too.
program fortran_solvers
  use, intrinsic :: iso_c_binding
  use kilnblas
  implicit none

  integer(c_int), parameter :: n = 2, room = 8, unset = 9
  ! Its rows must be swapped, and the solution is [1, 2].
  real(c_float), parameter :: system(n, n + 1) = reshape([1, 2, 4, 4, 9, 10], [n, n + 1])
  real(c_float), pointer :: device(:, :), a(:, :), b(:, :)
  integer(c_int), pointer :: integers(:)
  type(c_ptr) :: handle, device_reals, device_integers

  call ok(kilnblasCreate(handle))
  call ok(kilnblasMalloc(handle, device_reals, room * room * c_sizeof(1.0_c_float)))
  call ok(kilnblasMalloc(handle, device_integers, room * c_sizeof(room)))
  call c_f_pointer(device_reals, device, [room, room])
  call c_f_pointer(device_integers, integers, [room])
  a => device(1:n, 1:n)
  b => device(1:n, n + 1:n + 1)

  call arrays
  call pointers_beside_arrays
  call sections_of_a_batch
  call tables
  call reflectors

  call ok(kilnblasFree(handle, device_reals))
  call ok(kilnblasFree(handle, device_integers))
  call ok(kilnblasDestroy(handle))

contains

  subroutine arrays
    integer(c_int) :: info
    call reset
    call ok(kilnblasSgetrf(handle, n, a, n, integers(1:n), integers(3)))
    call expect_integers([2, 2, 0, unset], "pivots and info")
    info = unset
    call ok(kilnblasSgetrs(handle, KILNBLAS_OP_N, n, 1, a, room, integers, b, n, info))
    call expect(info == 0, "info on the host")
    call expect_reals(b, [1.0, 2.0], "a solution")
    call expect(kilnblasSgetrs(handle, KILNBLAS_OP_N, n, -1, a, n, integers, b, n, info) &
                == KILNBLAS_STATUS_INVALID_VALUE, "the status of a bad argument")
    call expect(info == -3, "the position of a bad argument")
  end subroutine

  subroutine pointers_beside_arrays
    call reset
    call ok(kilnblasSgetrf(handle, n, a, n, c_null_ptr, device_integers))
    call expect_reals(a, [1.0, 2.0, 4.0, -4.0], "factors without pivoting")
    call ok(kilnblasSgetri(handle, n, device(1, 1), room, c_null_ptr, device(3, 1), room, device_integers))
    call expect_reals(device(3:4, 1:n), [-1.0, 0.5, 1.0, -0.25], "an inverse without pivoting")
  end subroutine

  subroutine sections_of_a_batch
    call reset
    call ok(kilnblasSetMatrix(n, n, reshape([2.0, 1.0, 4.0, 2.0], [n, n]), device(1:n, 3:4)))
    call ok(kilnblasSgetrfStridedBatched(handle, n, device(1:n, 1:4), n, 4_c_int64_t, integers(1:7:2), 2_c_int64_t, &
                                         integers(4:2:-2), 2))
    call expect_integers([2, 2, 2, 0, 1, unset, 2, unset], "pivots and info with gaps")
  end subroutine

  subroutine tables
    type(c_ptr), target :: starts(2), device_table
    type(c_ptr), pointer :: table(:)
    call reset
    starts = [c_loc(a(1, 1)), c_loc(b(1, 1))]
    call ok(kilnblasMalloc(handle, device_table, c_sizeof(starts)))
    call ok(kilnblasSetVector(2, int(c_sizeof(device_table), c_int), c_loc(starts), 1, device_table, 1))
    call c_f_pointer(device_table, table, [2])
    call ok(kilnblasSgesvBatched(handle, n, 1, table(1:1), room, integers, table(2:2), n, integers(3:), 1))
    call expect_integers([2, 2, 0, unset], "the pivots of a Batched form")
    call expect_reals(b, [1.0, 2.0], "a solution through arrays of pointers")
    call reset
    call ok(kilnblasSgetrfBatched(handle, n, device_table, room, device_integers, c_loc(integers(4)), 1))
    call expect_integers([2, 2, unset, 0], "pointers to the pivots of a Batched form")
    call ok(kilnblasFree(handle, device_table))
  end subroutine

  subroutine reflectors
    integer(c_int) :: info
    call reset
    call ok(kilnblasSgels(handle, KILNBLAS_OP_N, n, n, 1, a, n, b, n, info, integers(1)))
    call expect_integers([0, unset], "deviceInfo")
    call expect_reals(b, [1.0, 2.0], "a solution by QR")
    call reset
    call ok(kilnblasSgeqrf(handle, n, n, a, n, device(room, 1:n), info))
    call ok(kilnblasSorgqr(handle, n, n, n, a, n, device(room, 1:n)))
    call expect_reals(a, [-1.0, -2.0, -2.0, 1.0] / sqrt(5.0), "Q, through a tau with gaps")
  end subroutine

  subroutine reset
    call ok(kilnblasSetMatrix(n, n + 1, system, device))
    call ok(kilnblasSetVector(room, spread(unset, 1, room), 1, integers, 1))
  end subroutine

  subroutine expect_integers(wanted, what)
    integer(c_int), intent(in) :: wanted(:)
    character(*), intent(in) :: what
    integer(c_int) :: found(size(wanted))
    call ok(kilnblasGetVector(size(wanted), integers, 1, found, 1))
    call expect(all(found == wanted), what)
  end subroutine

  subroutine expect_reals(matrix, wanted, what)
    real(c_float), intent(in), target :: matrix(:, :)
    real(c_float), intent(in) :: wanted(:)
    character(*), intent(in) :: what
    real(c_float) :: found(size(matrix, 1), size(matrix, 2))
    call ok(kilnblasGetMatrix(size(matrix, 1), size(matrix, 2), matrix, found))
    call expect(all(abs([found] - wanted) < 1e-5), what)
  end subroutine

  include "checks.fi"
end program
