! KilnBLAS for Fortran, shaped after hipfort. <kilnblas.h> documents the functions, and each returns its status.
!
! A handle, a queue and a buffer are each a type(c_ptr). A routine takes its vectors and matrices all as type(c_ptr), or
! all as targets of one rank: elements such as x(5), arrays of rank 1, or matrices of rank 2 beside vectors of rank 1.
! Make those with c_f_pointer from device pointers, and never read or assign them on the host.
! An array may be a section with gaps or negative steps.
! An Ex function takes every operand as a type(c_ptr), scalars too. A half is its bits, in an integer(c_int16_t).
module kilnblas
  use, intrinsic :: iso_c_binding
  implicit none
  private

  public :: kilnblasCreate, kilnblasPrepare, kilnblasStatusToString, kilnblasGetLastErrorMessage, kilnblasCheck

  ! Without a queue, the handle gets the default one.
  interface kilnblasCreate
    integer(c_int) function create_on_queue(handle, queue) bind(c, name="kilnblasCreate")
      import
      type(c_ptr), intent(out) :: handle
      type(c_ptr), value :: queue
    end function
    module procedure create_on_default_queue
  end interface

  ! The functions on C strings, which the module offers on Fortran ones.
  interface
    integer(c_int) function prepare(handle, selection) bind(c, name="kilnblasPrepare")
      import
      type(c_ptr), value :: handle
      character(kind=c_char), intent(in) :: selection(*)
    end function

    type(c_ptr) function status_to_string(status) bind(c, name="kilnblasStatusToString")
      import
      integer(c_int), value :: status
    end function

    type(c_ptr) function last_error_message() bind(c, name="kilnblasGetLastErrorMessage")
      import
    end function

    integer(c_size_t) function strlen(text) bind(c, name="strlen")
      import
      type(c_ptr), value :: text
    end function
  end interface

  ! Arrays reach the library with their steps. src/api/c/section.hpp and fortran.cpp describe all of this.
  type, bind(c) :: section
    type(c_ptr) :: first
    integer(c_int64_t) :: element_bytes, rows, columns
    type(c_ptr) :: second_row, second_column
  end type

  integer(c_int), parameter :: on_device = 0, on_host = 1, by_pointer_mode = 2
  integer(c_int), parameter :: to_device = 0, to_host = 1

  type, bind(c) :: operand
    type(section) :: section
    integer(c_int) :: place
    logical(c_bool) :: is_written
    integer(c_int64_t) :: height = 0, spacing = 0, stride = 0
    type(c_ptr) :: address = c_null_ptr
  end type

  interface
    integer(c_int) function open_operands(handle, operands, count) bind(c, name="kilnblasFortranOpen")
      import
      type(c_ptr), value :: handle
      type(operand), intent(inout) :: operands(*)
      integer(c_int), value :: count
    end function

    integer(c_int) function close_operands(handle, operands, count, status) bind(c, name="kilnblasFortranClose")
      import
      type(c_ptr), value :: handle
      type(operand), intent(in) :: operands(*)
      integer(c_int), value :: count, status
    end function

    type(c_ptr) function table_of(argument) bind(c, name="kilnblasFortranTable")
      import
      type(c_ptr), intent(in), target :: argument
    end function

    integer(c_int) function transfer_vector(name, direction, n, x, incx, y, incy, queue) &
        bind(c, name="kilnblasFortranTransferVector")
      import
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int), value :: direction, n, incx, incy
      type(section), intent(in) :: x, y
      type(c_ptr), value :: queue
    end function

    integer(c_int) function transfer_matrix(name, direction, rows, cols, A, lda, B, ldb, queue) &
        bind(c, name="kilnblasFortranTransferMatrix")
      import
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int), value :: direction, rows, cols, lda, ldb
      type(section), intent(in) :: A, B
      type(c_ptr), value :: queue
    end function
  end interface

  include "kilnblas_interfaces.fi"

contains

  integer(c_int) function create_on_default_queue(handle) result(status)
    type(c_ptr), intent(out) :: handle
    status = create_on_queue(handle, c_null_ptr)
  end function

  integer(c_int) function kilnblasPrepare(handle, selection) result(status)
    type(c_ptr), intent(in) :: handle
    character(*), intent(in) :: selection
    status = prepare(handle, trim(selection) // c_null_char)
  end function

  function kilnblasStatusToString(status) result(text)
    integer(c_int), intent(in) :: status
    character(:), allocatable :: text
    call copy_string(status_to_string(status), text)
  end function

  function kilnblasGetLastErrorMessage() result(text)
    character(:), allocatable :: text
    call copy_string(last_error_message(), text)
  end function

  ! Ends the program, with the reason, unless the call succeeded.
  subroutine kilnblasCheck(status)
    integer(c_int), intent(in) :: status
    character(:), allocatable :: message
    if (status == 0) return
    call copy_string(last_error_message(), message)
    error stop message
  end subroutine

  subroutine copy_string(from, to)
    type(c_ptr), intent(in) :: from
    character(:), allocatable, intent(out) :: to
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(from, letters, [strlen(from)])
    allocate (character(size(letters)) :: to)
    to = transfer(letters, to)
  end subroutine

  ! Elements of no size stand for an array of numbers in place of one of type(c_ptr).
  type(section) function section_of_table(x) result(found)
    class(*), intent(in), target :: x(:)
    integer(c_int64_t) :: count
    count = size(x, kind=c_int64_t)
    found = section(c_null_ptr, storage_size(c_null_ptr) / 8, 1, count, c_null_ptr, c_null_ptr)
    if (count == 0) return
    found%first = address_of(x(1))
    found%second_row = found%first
    found%second_column = address_of(x(min(count, 2_c_int64_t)))
    select type (x)
    type is (real(c_float))
      found%element_bytes = 0
    type is (real(c_double))
      found%element_bytes = 0
    type is (complex(c_float_complex))
      found%element_bytes = 0
    type is (complex(c_double_complex))
      found%element_bytes = 0
    type is (integer(c_int16_t))
      found%element_bytes = 0
    end select
  end function

  type(c_ptr) function address_of(element)
    type(*), intent(in), target :: element
    address_of = c_loc(element)
  end function

  include "kilnblas_specifics.fi"
end module
