! Each kind of specific and each hand-written interface. The sample covers the ranks of a vector routine.
program fortran_module
  use, intrinsic :: iso_c_binding
  use kilnblas
  implicit none

  integer(c_int), parameter :: n = 3, float_bytes = 4
  integer(c_int64_t), parameter :: wide_n = n, wide_one = 1
  real(c_float), target :: host(n, n) = reshape([1, -7, 2, 3, 4, -5, 9, 6, 8], [n, n])
  real(c_float), pointer :: a(:, :), x(:), y(:)
  type(c_ptr) :: handle, queue, device_a, device_x, device_y

  call ok(kilnblasCreate(handle, c_null_ptr))
  call ok(kilnblasGetQueue(handle, queue))
  call ok(kilnblasSetQueue(handle, queue))
  call ok(kilnblasMalloc(handle, device_a, c_sizeof(host)))
  call ok(kilnblasMalloc(handle, device_x, c_sizeof(host)))
  call ok(kilnblasMalloc(handle, device_y, c_sizeof(host)))
  call ok(kilnblasSetMatrix(n, n, float_bytes, c_loc(host), n, device_a, n))
  call ok(kilnblasSetVectorAsync(n, float_bytes, c_loc(host), 1, device_x, 1, queue))
  call c_f_pointer(device_a, a, [n, n])
  call c_f_pointer(device_x, x, [n])
  call c_f_pointer(device_y, y, [n])

  call matrices
  call results
  call typed_transfers
  call rotations
  call tables
  call tables_on_the_host
  call halves
  call math_mode
  call device_mode
  call strings

  call ok(kilnblasFree(handle, device_a))
  call ok(kilnblasFree(handle, device_x))
  call ok(kilnblasFree(handle, device_y))
  call ok(kilnblasDestroy(handle))

contains

  subroutine matrices
    real(c_float), target :: found(n)
    call ok(kilnblasSgemv(handle, KILNBLAS_OP_T, n, n, 2.0, a, n, x, 1, 0.0, y, 1))
    call ok(kilnblasGetMatrixAsync(n, 1, float_bytes, device_y, n, c_loc(found), n, queue))
    call ok(kilnblasSynchronize(handle))
    call expect(all(nint(found) == nint(2 * matmul(host(:, 1), host))), "gemv on rank 2")
  end subroutine

  subroutine results
    integer(c_int), target :: place
    integer(c_int64_t) :: places(n)
    call ok(kilnblasIsamax(handle, n, a(2, :), n, place))
    call expect(place == 1, "amax of a row")
    call ok(kilnblasIsamax(handle, n, device_x, 1, c_loc(place)))
    call expect(place == 2, "amax on pointers")
    places = -1
    call ok(kilnblasIsamaxStridedBatched_64(handle, wide_n, a(1, 1), wide_one, wide_n, wide_n, places))
    call expect(all(places == [2, 3, 1]), "amax of each column")
  end subroutine

  subroutine typed_transfers
    complex(c_double_complex), target :: sent(2) = [(1, 2), (3, 4)], back(2) = 0
    complex(c_double_complex), pointer :: z(:)
    real(c_float), target :: corner(2, 2), row(n)
    call c_f_pointer(device_y, z, [2])
    call ok(kilnblasSetVector(2, sent, 1, z, 1))
    call ok(kilnblasGetVector(1, z(2), 1, back(1), 1))
    call expect(all(nint(aimag(back)) == [4, 0]), "a vector without elemSize")
    call ok(kilnblasGetMatrix(2, 2, a, corner))
    call expect(all(nint(corner) == nint(host(:2, :2))), "a matrix without leading dimensions")
    call ok(kilnblasGetMatrixAsync(1, n, a(2, 1), n, row(1), 1, queue))
    call ok(kilnblasSynchronize(handle))
    call expect(all(nint(row) == nint(host(2, :))), "a row from its first element")
  end subroutine

  ! Each quarter turn takes (p, q) to (q, -p).
  subroutine rotations
    real(c_float), target :: c = 0, s = 1, pair(2) = [1, 2]
    call ok(kilnblasSetVector(2, float_bytes, c_loc(pair), 1, device_y, 1))
    call ok(kilnblasSrot(handle, 1, device_y, 1, c_loc(y(2)), 1, c_loc(c), c_loc(s)))
    call ok(kilnblasSrot(handle, 1, y(1), 1, y(2), 1, c_loc(c), c_loc(s)))
    call ok(kilnblasSrot(handle, 1, y, 1, y(2:), 1, c_loc(c), c_loc(s)))
    call ok(kilnblasSrot(handle, 1, device_y, 1, c_loc(y(2)), 1, c, s))
    call ok(kilnblasSrot(handle, 1, y, 1, y(2:), 1, 0.0, 1.0))
    call ok(kilnblasGetVector(2, float_bytes, device_y, 1, c_loc(pair), 1))
    call expect(all(nint(pair) == [2, -1]), "five quarter turns")
  end subroutine

  subroutine tables
    type(c_ptr), target :: columns(2), device_table
    type(c_ptr), pointer :: table(:)
    integer(c_int) :: places(2)
    columns = [c_loc(a(1, 3)), c_loc(a(1, 2))]
    call ok(kilnblasMalloc(handle, device_table, c_sizeof(columns)))
    call ok(kilnblasSetVector(2, int(c_sizeof(device_table), c_int), c_loc(columns), 1, device_table, 1))
    call c_f_pointer(device_table, table, [2])
    call ok(kilnblasIsamaxBatched(handle, n, table, 1, 2, places))
    call expect(all(places == [1, 3]), "amax through an array of pointers")
    call ok(kilnblasIsamaxBatched(handle, 2, device_table, 1, 2, places))
    call expect(all(places == [1, 2]), "amax through a pointer to that array")
    call ok(kilnblasIsamaxBatched(handle, n, table(1), 1, 2, places))
    call expect(all(places == [1, 3]), "amax through the first element of that array")
    call ok(kilnblasIsamaxBatched(handle, n, table(2:1:-1), 1, 2, places))
    call expect(all(places == [3, 1]), "amax through a section of that array")
    call ok(kilnblasFree(handle, device_table))
  end subroutine

  subroutine tables_on_the_host
    real(c_float), target :: p = 3, q = 4, c, s, dots(1)
    type(c_ptr), target :: ps(1), qs(1), cs(1), ss(1), set(1)
    ps = c_loc(p)
    qs = c_loc(q)
    cs = c_loc(c)
    ss = c_loc(s)
    call ok(kilnblasSrotgBatched(handle, ps, qs, cs, ss, 1))
    call expect(nint(p) == 5, "rotg through arrays of pointers")
    q = 12
    call ok(kilnblasSrotgBatched(handle, c_loc(ps), c_loc(qs), c_loc(cs), c_loc(ss), 1))
    call expect(nint(p) == 13, "rotg through pointers to those arrays")
    set = device_a
    call ok(kilnblasFusedSblockDot(handle, wide_n, 1, 1, set, set, dots))
    call expect(nint(dots(1)) == 54, "blockDot of arrays of pointers")
    call ok(kilnblasFusedSblockDot(handle, wide_one, 1, 1, c_loc(set), c_loc(set), dots))
    call expect(nint(dots(1)) == 1, "blockDot of pointers to those arrays")
  end subroutine

  subroutine halves
    integer(c_int16_t), parameter :: zero = 0, two = int(z"4000", c_int16_t), three = int(z"4200", c_int16_t)
    integer(c_int16_t), target :: factors(2) = [two, three]
    integer(c_int16_t), pointer :: h(:)
    real(c_float), target :: alpha = 0.5, beta = 0, found
    type(c_ptr) :: device_h
    call ok(kilnblasMalloc(handle, device_h, 3 * c_sizeof(two)))
    call ok(kilnblasSetVector(2, 2, c_loc(factors), 1, device_h, 1))
    call c_f_pointer(device_h, h, [3])
    call ok(kilnblasHgemm(handle, KILNBLAS_OP_N, KILNBLAS_OP_N, 1, 1, 1, three, h(1), 1, h(2), 1, zero, h(3), 1))
    call ok(kilnblasGemmEx(handle, KILNBLAS_OP_N, KILNBLAS_OP_N, 1, 1, 1, c_loc(alpha), c_loc(h(2)), KILNBLAS_R_16F, &
                           1, c_loc(h(3)), KILNBLAS_R_16F, 1, c_loc(beta), device_y, KILNBLAS_R_32F, 1, &
                           KILNBLAS_COMPUTE_32F, KILNBLAS_GEMM_DEFAULT))
    call ok(kilnblasGetVector(1, float_bytes, device_y, 1, c_loc(found), 1))
    call expect(nint(found) == 27, "GemmEx on the result of Hgemm")
    call ok(kilnblasGemmEx(handle, KILNBLAS_OP_N, KILNBLAS_OP_N, 1, 1, 1, c_loc(alpha), c_loc(h(1)), KILNBLAS_R_16F, &
                           1, c_loc(h(2)), KILNBLAS_R_16F, 1, c_loc(beta), c_loc(h(3)), KILNBLAS_R_16F, 1, &
                           KILNBLAS_R_32F, KILNBLAS_GEMM_DEFAULT))
    call ok(kilnblasGetVector(1, h(3), 1, factors(1), 1))
    call expect(factors(1) == three, "GemmEx with a data type as its compute type")
    call ok(kilnblasFree(handle, device_h))
  end subroutine

  subroutine math_mode
    integer(c_int) :: mode
    call ok(kilnblasSetMathMode(handle, KILNBLAS_SPLIT_MATH))
    call ok(kilnblasGetMathMode(handle, mode))
    call expect(mode == KILNBLAS_SPLIT_MATH, "the math mode")
  end subroutine

  subroutine device_mode
    real(c_float), target :: found(n)
    integer(c_int) :: mode
    call ok(kilnblasSetPointerMode(handle, KILNBLAS_POINTER_MODE_DEVICE))
    call ok(kilnblasGetPointerMode(handle, mode))
    call expect(mode == KILNBLAS_POINTER_MODE_DEVICE, "the pointer mode")
    call ok(kilnblasSscal(handle, n, a(1, 3), x, 1))
    call ok(kilnblasGetMatrix(n, 1, float_bytes, device_x, n, c_loc(found), n))
    call expect(all(nint(found) == nint(host(1, 3) * host(:, 1))), "scal by an element of device memory")
  end subroutine

  subroutine strings
    character(20) :: padded = "sscal"
    call expect(len(kilnblasGetLastErrorMessage()) == 0, "no message at first")
    call ok(kilnblasPrepare(handle, padded))
    call expect(kilnblasStatusToString(kilnblasDestroy(c_null_ptr)) == "KILNBLAS_STATUS_NOT_INITIALIZED", "a status")
    call expect(kilnblasGetLastErrorMessage() == "kilnblasDestroy: handle is null", "a message")
    call expect(kilnblasSscalBatched(handle, n, 2.0, x, 1, 2) == KILNBLAS_STATUS_INVALID_VALUE, "numbers as pointers")
  end subroutine

  include "checks.fi"
end program
