! Array sections with gaps and negative steps. The host does to `mirror` what each call should do to `device`.
program fortran_sections
  use, intrinsic :: iso_c_binding
  use kilnblas
  implicit none

  integer(c_int), parameter :: n = 8
  integer(c_int), parameter :: steps(4) = [1, 2, -1, -3]
  real(c_float), target :: start(n, n), mirror(n, n), host(n, n)
  real(c_float), pointer :: device(:, :)
  type(c_ptr) :: handle, queue, memory
  integer :: i

  start = reshape([(i, i = 1, n * n)], [n, n])
  call ok(kilnblasCreate(handle))
  call ok(kilnblasGetQueue(handle, queue))
  call ok(kilnblasMalloc(handle, memory, c_sizeof(start)))
  call c_f_pointer(memory, device, [n, n])

  call matrix_transfers
  call vector_transfers
  call spacings_of_transfers
  call components
  call vector_routines
  call matrix_routines
  call batches
  call refusals

  call ok(kilnblasFree(handle, memory))
  call ok(kilnblasDestroy(handle))

contains

  ! The first and the last index of a section with this step and so many elements.
  pure integer function first(step)
    integer, intent(in) :: step
    first = merge(2, n, step > 0)
  end function

  pure integer function last(step, count)
    integer, intent(in) :: step, count
    last = first(step) + (count - 1) * step
  end function

  subroutine matrix_transfers
    integer :: p, q, r, s
    do p = 1, 4
      do q = 1, 4
        do r = 1, 4
          do s = 1, 4
            call transfer_matrix(steps(p), steps(q), steps(r), steps(s))
          end do
        end do
      end do
    end do
  end subroutine

  subroutine transfer_matrix(p, q, r, s)
    integer, intent(in) :: p, q, r, s
    real(c_float), pointer :: on_host(:, :), on_device(:, :), on_mirror(:, :)
    real(c_float) :: expected(n, n)
    on_host => host(first(p):last(p, 3):p, first(q):last(q, 2):q)
    on_device => device(first(r):last(r, 3):r, first(s):last(s, 2):s)
    on_mirror => mirror(first(r):last(r, 3):r, first(s):last(s, 2):s)

    call reset
    call ok(kilnblasSetMatrix(3, 2, on_host, on_device))
    on_mirror = on_host
    call compare("SetMatrix")
    call reset
    call ok(kilnblasSetMatrixAsync(2, 2, on_host, 3, on_device, n * abs(s), queue))
    on_mirror(:2, :) = on_host(:2, :)
    call compare("SetMatrixAsync, with a matching leading dimension")

    call reset
    on_host = on_mirror
    expected = host
    host = -start
    call ok(kilnblasGetMatrixAsync(3, 2, on_device, 3, on_host, 3, queue))
    call ok(kilnblasSynchronize(handle))
    call expect(all(nint(host) == nint(expected)), "GetMatrixAsync")
  end subroutine

  subroutine vector_transfers
    integer :: i, j, p, q
    do i = 1, 4
      do j = 1, 4
        p = steps(i)
        q = steps(j)
        call reset
        call ok(kilnblasSetVectorAsync(3, host(first(p):last(p, 3):p, 1), 1, &
                                       device(4, first(q):last(q, 3):q), 1, queue))
        mirror(4, first(q):last(q, 3):q) = host(first(p):last(p, 3):p, 1)
        call compare("SetVectorAsync")
        call ok(kilnblasGetVector(3, device(first(q):last(q, 3):q, 5), 1, host(2, first(p):last(p, 3):p), 1))
        call expect(all(nint(host(2, first(p):last(p, 3):p)) == nint(mirror(first(q):last(q, 3):q, 5))), "GetVector")
        call expect(count(host > 0) == 3, "the gaps after GetVector")
      end do
    end do
  end subroutine

  subroutine spacings_of_transfers
    call reset
    call ok(kilnblasSetVector(n, host(2, :), n, device(3, :), n))
    mirror(3, :) = host(2, :)
    call compare("matching increments")
    call ok(kilnblasSetVector(2, host(1:n:2, 1), 3, device(n:1:-1, 1), 2))
    mirror([n, n - 2], 1) = host([1, 7], 1)
    call compare("increments that count elements")
    call ok(kilnblasSetMatrix(2, 3, host(2:3, 2:4), n, device(5:6, 1:5:2), 2 * n))
    mirror(5:6, 1:5:2) = host(2:3, 2:4)
    call compare("matching leading dimensions")
    call ok(kilnblasSetMatrix(2, 2, host(1:n:2, 2), 2, device(7, 4:1:-1), 2))
    mirror(7, 4:1:-1) = host(1:n:2, 2)
    call compare("matrices in sections of rank 1")
    call ok(kilnblasSetMatrix(2, 3, host(2:4, 2:3), 2, device(1:3, 7:8), 2))
    mirror(1:3, 7:8) = host(2:4, 2:3)
    call compare("matrices of another shape than their sections")
  end subroutine

  subroutine components
    type :: particle
      real(c_float) :: x
      integer(c_int8_t) :: tag
    end type
    type(particle), target :: particles(n)
    call reset
    particles = particle(0, 7)
    call ok(kilnblasGetVectorAsync(n, device(:, 2), 1, particles(:)%x, 1, queue))
    call ok(kilnblasSynchronize(handle))
    call expect(all(nint(particles%x) == nint(start(:, 2))) .and. all(particles%tag == 7), "a section of a component")
  end subroutine

  subroutine vector_routines
    integer(c_int) :: place
    call reset
    call ok(kilnblasSaxpy(handle, n, 2.0, device(1, :), 1, device(2, :), n))
    mirror(2, :) = mirror(2, :) + 2 * mirror(1, :)
    call compare("axpy on rows")
    call ok(kilnblasSaxpy(handle, 4, 2.0, device(1, 1:4), -1, device(n:1:-2, 6), 1))
    mirror(n:1:-2, 6) = mirror(n:1:-2, 6) + 2 * mirror(1, 4:1:-1)
    call compare("axpy on a section that runs backwards")
    call ok(kilnblasIsamax(handle, 3, device(5, 4:2:-1), 1, place))
    call expect(place == 1, "amax on a section that runs backwards")
    call ok(kilnblasFusedSxpy(handle, int(n, c_int64_t), device(3, :), device(4, :)))
    mirror(4, :) = mirror(4, :) + mirror(3, :)
    call compare("a fused kernel on rows")
  end subroutine

  subroutine matrix_routines
    integer(c_int), parameter :: op_n = KILNBLAS_OP_N, op_t = KILNBLAS_OP_T
    call reset
    call ok(kilnblasSgemm(handle, op_n, op_t, 2, 3, 2, 1.0, device(1:2, 1:2), 2, device(1:5:2, 3:4), 3, 0.0, &
                          device(7:8, 8:6:-1), n))
    mirror(7:8, 8:6:-1) = matmul(start(1:2, 1:2), transpose(start(1:5:2, 3:4)))
    call compare("gemm")
    call ok(kilnblasSgemv(handle, op_n, 2, 2, 1.0, device(1:n:2, 1), 2, device(1, 2:3), 1, 0.0, device(3, 4:5), 1))
    mirror(3, 4:5) = matmul(reshape(start(1:n:2, 1), [2, 2]), start(1, 2:3))
    call compare("gemv of a matrix in a section of rank 1")
    call ok(kilnblasSgemv(handle, op_n, 1, 2, 1.0, device(2, 1:2), n, device(1, 2:3), n, 0.0, device(4:4, 4), 1))
    mirror(4, 4) = dot_product(start(2, 1:2), start(1, 2:3))
    call compare("gemv of one row, with a matching leading dimension")
    call ok(kilnblasSimatcopy(handle, op_t, 2, 3, 2.0, device(5:6, 5:7), 2, 3))
    mirror(5:6, 5:7) = reshape(2 * transpose(start(5:6, 5:7)), [2, 3])
    call compare("imatcopy, whose leading dimensions count the elements of the section")
  end subroutine

  subroutine batches
    integer(c_int) :: places(3)
    call reset
    call ok(kilnblasSaxpyStridedBatched(handle, 2, 1.0, device(1, :), 1, 3_c_int64_t, device(2, :), n, 1_c_int64_t, 2))
    mirror(2, 1:2) = mirror(2, 1:2) + start(1, 1:2)
    mirror(3, 1:2) = mirror(3, 1:2) + start(1, 4:5)
    call compare("strides, which count as their increments do")
    places = 0
    call ok(kilnblasIsamaxStridedBatched(handle, 3, device(:, 5), 1, 3_c_int64_t, 2, places(1:3:2)))
    call expect(all(places == [3, 0, 3]), "results with gaps")
    call reset
    call ok(kilnblasSsprStridedBatched(handle, KILNBLAS_FILL_MODE_UPPER, 2, 1.0, device(:, 8), 1, 0_c_int64_t, &
                                       device(1, 1:6), 3_c_int64_t, 2))
    mirror(1, 1:6) = mirror(1, 1:6) + start([1, 1, 2, 1, 1, 2], 8) * start([1, 2, 2, 1, 2, 2], 8)
    call compare("packed triangles with gaps")
  end subroutine

  subroutine refusals
    call reset
    call expect(kilnblasSetVector(5, host(1:n:2, 1), 1, device(:, 1), 1) == KILNBLAS_STATUS_INVALID_VALUE, "too short")
    call expect(kilnblasGetLastErrorMessage() == "kilnblasSetVector: x needs 5 elements, but is a section of 4", "why")
    call expect(kilnblasSscal(handle, 5, 2.0, device(4:1:-1, 1), 1) == KILNBLAS_STATUS_INVALID_VALUE, "too short")
    call compare("refused calls")
  end subroutine

  subroutine reset
    host = -start
    mirror = start
    call ok(kilnblasSetMatrix(n, n, start, device))
  end subroutine

  subroutine compare(what)
    character(*), intent(in) :: what
    real(c_float), target :: found(n, n)
    call ok(kilnblasGetMatrix(n, n, device, found))
    call expect(all(nint(found) == nint(mirror)), what)
  end subroutine

  include "checks.fi"
end program
