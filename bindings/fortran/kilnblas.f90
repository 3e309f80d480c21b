! KilnBLAS for Fortran, shaped after hipfort. <kilnblas.h> documents the functions, and each returns its status.
!
! A handle, a queue and a buffer are each a type(c_ptr). A routine takes its vectors and matrices all as type(c_ptr), or
! all as targets of one rank: elements such as x(5), arrays of rank 1, or matrices of rank 2 beside vectors of rank 1.
! Make those with c_f_pointer from device pointers, and never read or assign them on the host.
! An Ex function takes every operand as a type(c_ptr), scalars too. A half is its bits, in an integer(c_int16_t).
module kilnblas
  use, intrinsic :: iso_c_binding
  implicit none
  private

  public :: kilnblasCreate, kilnblasDestroy, kilnblasSetQueue, kilnblasGetQueue, kilnblasSetPointerMode
  public :: kilnblasGetPointerMode, kilnblasSetMathMode, kilnblasGetMathMode, kilnblasSynchronize, kilnblasPrepare
  public :: kilnblasStatusToString, kilnblasGetLastErrorMessage
  public :: kilnblasMalloc, kilnblasFree, kilnblasRegisterBuffer, kilnblasRegisterSvm, kilnblasUnregister

  ! Without a queue, the handle gets the default one.
  interface kilnblasCreate
    integer(c_int) function create_on_queue(handle, queue) bind(c, name="kilnblasCreate")
      import
      type(c_ptr), intent(out) :: handle
      type(c_ptr), value :: queue
    end function
    module procedure create_on_default_queue
  end interface

  interface
    integer(c_int) function kilnblasDestroy(handle) bind(c, name="kilnblasDestroy")
      import
      type(c_ptr), value :: handle
    end function

    integer(c_int) function kilnblasSetQueue(handle, queue) bind(c, name="kilnblasSetQueue")
      import
      type(c_ptr), value :: handle, queue
    end function

    integer(c_int) function kilnblasGetQueue(handle, queue) bind(c, name="kilnblasGetQueue")
      import
      type(c_ptr), value :: handle
      type(c_ptr), intent(out) :: queue
    end function

    integer(c_int) function kilnblasSetPointerMode(handle, mode) bind(c, name="kilnblasSetPointerMode")
      import
      type(c_ptr), value :: handle
      integer(c_int), value :: mode
    end function

    integer(c_int) function kilnblasGetPointerMode(handle, mode) bind(c, name="kilnblasGetPointerMode")
      import
      type(c_ptr), value :: handle
      integer(c_int), intent(out) :: mode
    end function

    integer(c_int) function kilnblasSetMathMode(handle, mode) bind(c, name="kilnblasSetMathMode")
      import
      type(c_ptr), value :: handle
      integer(c_int), value :: mode
    end function

    integer(c_int) function kilnblasGetMathMode(handle, mode) bind(c, name="kilnblasGetMathMode")
      import
      type(c_ptr), value :: handle
      integer(c_int), intent(out) :: mode
    end function

    integer(c_int) function kilnblasSynchronize(handle) bind(c, name="kilnblasSynchronize")
      import
      type(c_ptr), value :: handle
    end function

    integer(c_int) function kilnblasMalloc(handle, pointer, bytes) bind(c, name="kilnblasMalloc")
      import
      type(c_ptr), value :: handle
      type(c_ptr), intent(out) :: pointer
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function kilnblasFree(handle, pointer) bind(c, name="kilnblasFree")
      import
      type(c_ptr), value :: handle, pointer
    end function

    integer(c_int) function kilnblasRegisterBuffer(handle, buffer, pointer) bind(c, name="kilnblasRegisterBuffer")
      import
      type(c_ptr), value :: handle, buffer
      type(c_ptr), intent(out) :: pointer
    end function

    integer(c_int) function kilnblasRegisterSvm(handle, pointer, bytes) bind(c, name="kilnblasRegisterSvm")
      import
      type(c_ptr), value :: handle, pointer
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function kilnblasUnregister(handle, pointer) bind(c, name="kilnblasUnregister")
      import
      type(c_ptr), value :: handle, pointer
    end function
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

  subroutine copy_string(from, to)
    type(c_ptr), intent(in) :: from
    character(:), allocatable, intent(out) :: to
    character(kind=c_char), pointer :: letters(:)
    call c_f_pointer(from, letters, [strlen(from)])
    allocate (character(size(letters)) :: to)
    to = transfer(letters, to)
  end subroutine

  include "kilnblas_specifics.fi"
end module
