! Generated from bindings/generate/table.py. Do not edit: run `python3 bindings/generate`.

integer(c_int), parameter, public :: KILNBLAS_STATUS_SUCCESS = 0
integer(c_int), parameter, public :: KILNBLAS_STATUS_NOT_INITIALIZED = 1
integer(c_int), parameter, public :: KILNBLAS_STATUS_ALLOC_FAILED = 2
integer(c_int), parameter, public :: KILNBLAS_STATUS_INVALID_VALUE = 3
integer(c_int), parameter, public :: KILNBLAS_STATUS_EXECUTION_FAILED = 5
integer(c_int), parameter, public :: KILNBLAS_STATUS_INTERNAL_ERROR = 6
integer(c_int), parameter, public :: KILNBLAS_STATUS_NOT_SUPPORTED = 7
integer(c_int), parameter, public :: KILNBLAS_STATUS_INVALID_ENUM = 10
integer(c_int), parameter, public :: KILNBLAS_STATUS_MAPPING_ERROR = 4
integer(c_int), parameter, public :: KILNBLAS_STATUS_ARCH_MISMATCH = 8
integer(c_int), parameter, public :: KILNBLAS_STATUS_HANDLE_IS_NULLPTR = 9
integer(c_int), parameter, public :: KILNBLAS_STATUS_UNKNOWN = 11
integer(c_int), parameter, public :: KILNBLAS_POINTER_MODE_HOST = 0
integer(c_int), parameter, public :: KILNBLAS_POINTER_MODE_DEVICE = 1
integer(c_int), parameter, public :: KILNBLAS_OP_N = 111
integer(c_int), parameter, public :: KILNBLAS_OP_T = 112
integer(c_int), parameter, public :: KILNBLAS_OP_C = 113
integer(c_int), parameter, public :: KILNBLAS_FILL_MODE_UPPER = 121
integer(c_int), parameter, public :: KILNBLAS_FILL_MODE_LOWER = 122
integer(c_int), parameter, public :: KILNBLAS_FILL_MODE_FULL = 123
integer(c_int), parameter, public :: KILNBLAS_DIAG_NON_UNIT = 131
integer(c_int), parameter, public :: KILNBLAS_DIAG_UNIT = 132
integer(c_int), parameter, public :: KILNBLAS_SIDE_LEFT = 141
integer(c_int), parameter, public :: KILNBLAS_SIDE_RIGHT = 142
integer(c_int), parameter, public :: KILNBLAS_SIDE_BOTH = 143

public :: kilnblasSswap
interface kilnblasSswap
  function kilnblasSswap_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasSswap")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasSswap_rank_0, kilnblasSswap_rank_1
end interface

public :: kilnblasDswap
interface kilnblasDswap
  function kilnblasDswap_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasDswap")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasDswap_rank_0, kilnblasDswap_rank_1
end interface

public :: kilnblasCswap
interface kilnblasCswap
  function kilnblasCswap_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasCswap")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasCswap_rank_0, kilnblasCswap_rank_1
end interface

public :: kilnblasZswap
interface kilnblasZswap
  function kilnblasZswap_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasZswap")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasZswap_rank_0, kilnblasZswap_rank_1
end interface

public :: kilnblasSswapBatched
interface kilnblasSswapBatched
  function kilnblasSswapBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSswapBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSswapBatched_rank_1
end interface

public :: kilnblasDswapBatched
interface kilnblasDswapBatched
  function kilnblasDswapBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDswapBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDswapBatched_rank_1
end interface

public :: kilnblasCswapBatched
interface kilnblasCswapBatched
  function kilnblasCswapBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCswapBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCswapBatched_rank_1
end interface

public :: kilnblasZswapBatched
interface kilnblasZswapBatched
  function kilnblasZswapBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZswapBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZswapBatched_rank_1
end interface

public :: kilnblasSswapStridedBatched
interface kilnblasSswapStridedBatched
  function kilnblasSswapStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSswapStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasSswapStridedBatched_rank_0, kilnblasSswapStridedBatched_rank_1
end interface

public :: kilnblasDswapStridedBatched
interface kilnblasDswapStridedBatched
  function kilnblasDswapStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDswapStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasDswapStridedBatched_rank_0, kilnblasDswapStridedBatched_rank_1
end interface

public :: kilnblasCswapStridedBatched
interface kilnblasCswapStridedBatched
  function kilnblasCswapStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCswapStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCswapStridedBatched_rank_0, kilnblasCswapStridedBatched_rank_1
end interface

public :: kilnblasZswapStridedBatched
interface kilnblasZswapStridedBatched
  function kilnblasZswapStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZswapStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZswapStridedBatched_rank_0, kilnblasZswapStridedBatched_rank_1
end interface

public :: kilnblasSswap_64
interface kilnblasSswap_64
  function kilnblasSswap_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasSswap_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasSswap_64_rank_0, kilnblasSswap_64_rank_1
end interface

public :: kilnblasDswap_64
interface kilnblasDswap_64
  function kilnblasDswap_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasDswap_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasDswap_64_rank_0, kilnblasDswap_64_rank_1
end interface

public :: kilnblasCswap_64
interface kilnblasCswap_64
  function kilnblasCswap_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasCswap_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasCswap_64_rank_0, kilnblasCswap_64_rank_1
end interface

public :: kilnblasZswap_64
interface kilnblasZswap_64
  function kilnblasZswap_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasZswap_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasZswap_64_rank_0, kilnblasZswap_64_rank_1
end interface

public :: kilnblasSswapBatched_64
interface kilnblasSswapBatched_64
  function kilnblasSswapBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSswapBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSswapBatched_64_rank_1
end interface

public :: kilnblasDswapBatched_64
interface kilnblasDswapBatched_64
  function kilnblasDswapBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDswapBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDswapBatched_64_rank_1
end interface

public :: kilnblasCswapBatched_64
interface kilnblasCswapBatched_64
  function kilnblasCswapBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCswapBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCswapBatched_64_rank_1
end interface

public :: kilnblasZswapBatched_64
interface kilnblasZswapBatched_64
  function kilnblasZswapBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZswapBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZswapBatched_64_rank_1
end interface

public :: kilnblasSswapStridedBatched_64
interface kilnblasSswapStridedBatched_64
  function kilnblasSswapStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSswapStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasSswapStridedBatched_64_rank_0, kilnblasSswapStridedBatched_64_rank_1
end interface

public :: kilnblasDswapStridedBatched_64
interface kilnblasDswapStridedBatched_64
  function kilnblasDswapStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDswapStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasDswapStridedBatched_64_rank_0, kilnblasDswapStridedBatched_64_rank_1
end interface

public :: kilnblasCswapStridedBatched_64
interface kilnblasCswapStridedBatched_64
  function kilnblasCswapStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCswapStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasCswapStridedBatched_64_rank_0, kilnblasCswapStridedBatched_64_rank_1
end interface

public :: kilnblasZswapStridedBatched_64
interface kilnblasZswapStridedBatched_64
  function kilnblasZswapStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZswapStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasZswapStridedBatched_64_rank_0, kilnblasZswapStridedBatched_64_rank_1
end interface

public :: kilnblasSscal
interface kilnblasSscal
  function kilnblasSscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasSscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSscal_rank_0, kilnblasSscal_rank_1
end interface

public :: kilnblasDscal
interface kilnblasDscal
  function kilnblasDscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasDscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDscal_rank_0, kilnblasDscal_rank_1
end interface

public :: kilnblasCscal
interface kilnblasCscal
  function kilnblasCscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasCscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCscal_rank_0, kilnblasCscal_rank_1
end interface

public :: kilnblasZscal
interface kilnblasZscal
  function kilnblasZscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasZscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZscal_rank_0, kilnblasZscal_rank_1
end interface

public :: kilnblasCsscal
interface kilnblasCsscal
  function kilnblasCsscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasCsscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCsscal_rank_0, kilnblasCsscal_rank_1
end interface

public :: kilnblasZdscal
interface kilnblasZdscal
  function kilnblasZdscal_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasZdscal")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZdscal_rank_0, kilnblasZdscal_rank_1
end interface

public :: kilnblasSscalBatched
interface kilnblasSscalBatched
  function kilnblasSscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasSscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSscalBatched_rank_1
end interface

public :: kilnblasDscalBatched
interface kilnblasDscalBatched
  function kilnblasDscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasDscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDscalBatched_rank_1
end interface

public :: kilnblasCscalBatched
interface kilnblasCscalBatched
  function kilnblasCscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasCscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCscalBatched_rank_1
end interface

public :: kilnblasZscalBatched
interface kilnblasZscalBatched
  function kilnblasZscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasZscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZscalBatched_rank_1
end interface

public :: kilnblasCsscalBatched
interface kilnblasCsscalBatched
  function kilnblasCsscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCsscalBatched_rank_1
end interface

public :: kilnblasZdscalBatched
interface kilnblasZdscalBatched
  function kilnblasZdscalBatched_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdscalBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZdscalBatched_rank_1
end interface

public :: kilnblasSscalStridedBatched
interface kilnblasSscalStridedBatched
  function kilnblasSscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasSscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasSscalStridedBatched_rank_0, kilnblasSscalStridedBatched_rank_1
end interface

public :: kilnblasDscalStridedBatched
interface kilnblasDscalStridedBatched
  function kilnblasDscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasDscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasDscalStridedBatched_rank_0, kilnblasDscalStridedBatched_rank_1
end interface

public :: kilnblasCscalStridedBatched
interface kilnblasCscalStridedBatched
  function kilnblasCscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasCscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    complex(c_float_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasCscalStridedBatched_rank_0, kilnblasCscalStridedBatched_rank_1
end interface

public :: kilnblasZscalStridedBatched
interface kilnblasZscalStridedBatched
  function kilnblasZscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasZscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    complex(c_double_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasZscalStridedBatched_rank_0, kilnblasZscalStridedBatched_rank_1
end interface

public :: kilnblasCsscalStridedBatched
interface kilnblasCsscalStridedBatched
  function kilnblasCsscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasCsscalStridedBatched_rank_0, kilnblasCsscalStridedBatched_rank_1
end interface

public :: kilnblasZdscalStridedBatched
interface kilnblasZdscalStridedBatched
  function kilnblasZdscalStridedBatched_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdscalStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasZdscalStridedBatched_rank_0, kilnblasZdscalStridedBatched_rank_1
end interface

public :: kilnblasSscal_64
interface kilnblasSscal_64
  function kilnblasSscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasSscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSscal_64_rank_0, kilnblasSscal_64_rank_1
end interface

public :: kilnblasDscal_64
interface kilnblasDscal_64
  function kilnblasDscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasDscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDscal_64_rank_0, kilnblasDscal_64_rank_1
end interface

public :: kilnblasCscal_64
interface kilnblasCscal_64
  function kilnblasCscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasCscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCscal_64_rank_0, kilnblasCscal_64_rank_1
end interface

public :: kilnblasZscal_64
interface kilnblasZscal_64
  function kilnblasZscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasZscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZscal_64_rank_0, kilnblasZscal_64_rank_1
end interface

public :: kilnblasCsscal_64
interface kilnblasCsscal_64
  function kilnblasCsscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasCsscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCsscal_64_rank_0, kilnblasCsscal_64_rank_1
end interface

public :: kilnblasZdscal_64
interface kilnblasZdscal_64
  function kilnblasZdscal_64_c(handle, n, alpha, x, incx) &
      result(status) bind(c, name="kilnblasZdscal_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZdscal_64_rank_0, kilnblasZdscal_64_rank_1
end interface

public :: kilnblasSscalBatched_64
interface kilnblasSscalBatched_64
  function kilnblasSscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasSscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSscalBatched_64_rank_1
end interface

public :: kilnblasDscalBatched_64
interface kilnblasDscalBatched_64
  function kilnblasDscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasDscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDscalBatched_64_rank_1
end interface

public :: kilnblasCscalBatched_64
interface kilnblasCscalBatched_64
  function kilnblasCscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasCscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCscalBatched_64_rank_1
end interface

public :: kilnblasZscalBatched_64
interface kilnblasZscalBatched_64
  function kilnblasZscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasZscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZscalBatched_64_rank_1
end interface

public :: kilnblasCsscalBatched_64
interface kilnblasCsscalBatched_64
  function kilnblasCsscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCsscalBatched_64_rank_1
end interface

public :: kilnblasZdscalBatched_64
interface kilnblasZdscalBatched_64
  function kilnblasZdscalBatched_64_c(handle, n, alpha, x, incx, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdscalBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZdscalBatched_64_rank_1
end interface

public :: kilnblasSscalStridedBatched_64
interface kilnblasSscalStridedBatched_64
  function kilnblasSscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasSscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSscalStridedBatched_64_rank_0, kilnblasSscalStridedBatched_64_rank_1
end interface

public :: kilnblasDscalStridedBatched_64
interface kilnblasDscalStridedBatched_64
  function kilnblasDscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasDscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDscalStridedBatched_64_rank_0, kilnblasDscalStridedBatched_64_rank_1
end interface

public :: kilnblasCscalStridedBatched_64
interface kilnblasCscalStridedBatched_64
  function kilnblasCscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasCscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCscalStridedBatched_64_rank_0, kilnblasCscalStridedBatched_64_rank_1
end interface

public :: kilnblasZscalStridedBatched_64
interface kilnblasZscalStridedBatched_64
  function kilnblasZscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasZscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZscalStridedBatched_64_rank_0, kilnblasZscalStridedBatched_64_rank_1
end interface

public :: kilnblasCsscalStridedBatched_64
interface kilnblasCsscalStridedBatched_64
  function kilnblasCsscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCsscalStridedBatched_64_rank_0, kilnblasCsscalStridedBatched_64_rank_1
end interface

public :: kilnblasZdscalStridedBatched_64
interface kilnblasZdscalStridedBatched_64
  function kilnblasZdscalStridedBatched_64_c(handle, n, alpha, x, incx, stridex, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdscalStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n, incx, stridex, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZdscalStridedBatched_64_rank_0, kilnblasZdscalStridedBatched_64_rank_1
end interface

public :: kilnblasScopy
interface kilnblasScopy
  function kilnblasScopy_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasScopy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasScopy_rank_0, kilnblasScopy_rank_1
end interface

public :: kilnblasDcopy
interface kilnblasDcopy
  function kilnblasDcopy_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasDcopy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasDcopy_rank_0, kilnblasDcopy_rank_1
end interface

public :: kilnblasCcopy
interface kilnblasCcopy
  function kilnblasCcopy_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasCcopy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasCcopy_rank_0, kilnblasCcopy_rank_1
end interface

public :: kilnblasZcopy
interface kilnblasZcopy
  function kilnblasZcopy_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasZcopy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasZcopy_rank_0, kilnblasZcopy_rank_1
end interface

public :: kilnblasScopyBatched
interface kilnblasScopyBatched
  function kilnblasScopyBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasScopyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasScopyBatched_rank_1
end interface

public :: kilnblasDcopyBatched
interface kilnblasDcopyBatched
  function kilnblasDcopyBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDcopyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDcopyBatched_rank_1
end interface

public :: kilnblasCcopyBatched
interface kilnblasCcopyBatched
  function kilnblasCcopyBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCcopyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCcopyBatched_rank_1
end interface

public :: kilnblasZcopyBatched
interface kilnblasZcopyBatched
  function kilnblasZcopyBatched_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZcopyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZcopyBatched_rank_1
end interface

public :: kilnblasScopyStridedBatched
interface kilnblasScopyStridedBatched
  function kilnblasScopyStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasScopyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasScopyStridedBatched_rank_0, kilnblasScopyStridedBatched_rank_1
end interface

public :: kilnblasDcopyStridedBatched
interface kilnblasDcopyStridedBatched
  function kilnblasDcopyStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDcopyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasDcopyStridedBatched_rank_0, kilnblasDcopyStridedBatched_rank_1
end interface

public :: kilnblasCcopyStridedBatched
interface kilnblasCcopyStridedBatched
  function kilnblasCcopyStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCcopyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCcopyStridedBatched_rank_0, kilnblasCcopyStridedBatched_rank_1
end interface

public :: kilnblasZcopyStridedBatched
interface kilnblasZcopyStridedBatched
  function kilnblasZcopyStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZcopyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZcopyStridedBatched_rank_0, kilnblasZcopyStridedBatched_rank_1
end interface

public :: kilnblasScopy_64
interface kilnblasScopy_64
  function kilnblasScopy_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasScopy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasScopy_64_rank_0, kilnblasScopy_64_rank_1
end interface

public :: kilnblasDcopy_64
interface kilnblasDcopy_64
  function kilnblasDcopy_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasDcopy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasDcopy_64_rank_0, kilnblasDcopy_64_rank_1
end interface

public :: kilnblasCcopy_64
interface kilnblasCcopy_64
  function kilnblasCcopy_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasCcopy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasCcopy_64_rank_0, kilnblasCcopy_64_rank_1
end interface

public :: kilnblasZcopy_64
interface kilnblasZcopy_64
  function kilnblasZcopy_64_c(handle, n, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasZcopy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasZcopy_64_rank_0, kilnblasZcopy_64_rank_1
end interface

public :: kilnblasScopyBatched_64
interface kilnblasScopyBatched_64
  function kilnblasScopyBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasScopyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasScopyBatched_64_rank_1
end interface

public :: kilnblasDcopyBatched_64
interface kilnblasDcopyBatched_64
  function kilnblasDcopyBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDcopyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDcopyBatched_64_rank_1
end interface

public :: kilnblasCcopyBatched_64
interface kilnblasCcopyBatched_64
  function kilnblasCcopyBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCcopyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCcopyBatched_64_rank_1
end interface

public :: kilnblasZcopyBatched_64
interface kilnblasZcopyBatched_64
  function kilnblasZcopyBatched_64_c(handle, n, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZcopyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZcopyBatched_64_rank_1
end interface

public :: kilnblasScopyStridedBatched_64
interface kilnblasScopyStridedBatched_64
  function kilnblasScopyStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasScopyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasScopyStridedBatched_64_rank_0, kilnblasScopyStridedBatched_64_rank_1
end interface

public :: kilnblasDcopyStridedBatched_64
interface kilnblasDcopyStridedBatched_64
  function kilnblasDcopyStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDcopyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasDcopyStridedBatched_64_rank_0, kilnblasDcopyStridedBatched_64_rank_1
end interface

public :: kilnblasCcopyStridedBatched_64
interface kilnblasCcopyStridedBatched_64
  function kilnblasCcopyStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCcopyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasCcopyStridedBatched_64_rank_0, kilnblasCcopyStridedBatched_64_rank_1
end interface

public :: kilnblasZcopyStridedBatched_64
interface kilnblasZcopyStridedBatched_64
  function kilnblasZcopyStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZcopyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasZcopyStridedBatched_64_rank_0, kilnblasZcopyStridedBatched_64_rank_1
end interface

public :: kilnblasSaxpy
interface kilnblasSaxpy
  function kilnblasSaxpy_c(handle, n, alpha, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasSaxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSaxpy_rank_0, kilnblasSaxpy_rank_1
end interface

public :: kilnblasDaxpy
interface kilnblasDaxpy
  function kilnblasDaxpy_c(handle, n, alpha, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasDaxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDaxpy_rank_0, kilnblasDaxpy_rank_1
end interface

public :: kilnblasCaxpy
interface kilnblasCaxpy
  function kilnblasCaxpy_c(handle, n, alpha, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasCaxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCaxpy_rank_0, kilnblasCaxpy_rank_1
end interface

public :: kilnblasZaxpy
interface kilnblasZaxpy
  function kilnblasZaxpy_c(handle, n, alpha, x, incx, y, incy) &
      result(status) bind(c, name="kilnblasZaxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZaxpy_rank_0, kilnblasZaxpy_rank_1
end interface

public :: kilnblasSaxpyBatched
interface kilnblasSaxpyBatched
  function kilnblasSaxpyBatched_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSaxpyBatched_rank_1
end interface

public :: kilnblasDaxpyBatched
interface kilnblasDaxpyBatched
  function kilnblasDaxpyBatched_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDaxpyBatched_rank_1
end interface

public :: kilnblasCaxpyBatched
interface kilnblasCaxpyBatched
  function kilnblasCaxpyBatched_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCaxpyBatched_rank_1
end interface

public :: kilnblasZaxpyBatched
interface kilnblasZaxpyBatched
  function kilnblasZaxpyBatched_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZaxpyBatched_rank_1
end interface

public :: kilnblasSaxpyStridedBatched
interface kilnblasSaxpyStridedBatched
  function kilnblasSaxpyStridedBatched_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasSaxpyStridedBatched_rank_0, kilnblasSaxpyStridedBatched_rank_1
end interface

public :: kilnblasDaxpyStridedBatched
interface kilnblasDaxpyStridedBatched
  function kilnblasDaxpyStridedBatched_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasDaxpyStridedBatched_rank_0, kilnblasDaxpyStridedBatched_rank_1
end interface

public :: kilnblasCaxpyStridedBatched
interface kilnblasCaxpyStridedBatched
  function kilnblasCaxpyStridedBatched_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCaxpyStridedBatched_rank_0, kilnblasCaxpyStridedBatched_rank_1
end interface

public :: kilnblasZaxpyStridedBatched
interface kilnblasZaxpyStridedBatched
  function kilnblasZaxpyStridedBatched_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZaxpyStridedBatched_rank_0, kilnblasZaxpyStridedBatched_rank_1
end interface

public :: kilnblasSaxpy_64
interface kilnblasSaxpy_64
  function kilnblasSaxpy_64_c(handle, n, alpha, x, incx, y, &
      incy) &
      result(status) bind(c, name="kilnblasSaxpy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSaxpy_64_rank_0, kilnblasSaxpy_64_rank_1
end interface

public :: kilnblasDaxpy_64
interface kilnblasDaxpy_64
  function kilnblasDaxpy_64_c(handle, n, alpha, x, incx, y, &
      incy) &
      result(status) bind(c, name="kilnblasDaxpy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDaxpy_64_rank_0, kilnblasDaxpy_64_rank_1
end interface

public :: kilnblasCaxpy_64
interface kilnblasCaxpy_64
  function kilnblasCaxpy_64_c(handle, n, alpha, x, incx, y, &
      incy) &
      result(status) bind(c, name="kilnblasCaxpy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCaxpy_64_rank_0, kilnblasCaxpy_64_rank_1
end interface

public :: kilnblasZaxpy_64
interface kilnblasZaxpy_64
  function kilnblasZaxpy_64_c(handle, n, alpha, x, incx, y, &
      incy) &
      result(status) bind(c, name="kilnblasZaxpy_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZaxpy_64_rank_0, kilnblasZaxpy_64_rank_1
end interface

public :: kilnblasSaxpyBatched_64
interface kilnblasSaxpyBatched_64
  function kilnblasSaxpyBatched_64_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSaxpyBatched_64_rank_1
end interface

public :: kilnblasDaxpyBatched_64
interface kilnblasDaxpyBatched_64
  function kilnblasDaxpyBatched_64_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDaxpyBatched_64_rank_1
end interface

public :: kilnblasCaxpyBatched_64
interface kilnblasCaxpyBatched_64
  function kilnblasCaxpyBatched_64_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCaxpyBatched_64_rank_1
end interface

public :: kilnblasZaxpyBatched_64
interface kilnblasZaxpyBatched_64
  function kilnblasZaxpyBatched_64_c(handle, n, alpha, x, incx, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZaxpyBatched_64_rank_1
end interface

public :: kilnblasSaxpyStridedBatched_64
interface kilnblasSaxpyStridedBatched_64
  function kilnblasSaxpyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSaxpyStridedBatched_64_rank_0, kilnblasSaxpyStridedBatched_64_rank_1
end interface

public :: kilnblasDaxpyStridedBatched_64
interface kilnblasDaxpyStridedBatched_64
  function kilnblasDaxpyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDaxpyStridedBatched_64_rank_0, kilnblasDaxpyStridedBatched_64_rank_1
end interface

public :: kilnblasCaxpyStridedBatched_64
interface kilnblasCaxpyStridedBatched_64
  function kilnblasCaxpyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCaxpyStridedBatched_64_rank_0, kilnblasCaxpyStridedBatched_64_rank_1
end interface

public :: kilnblasZaxpyStridedBatched_64
interface kilnblasZaxpyStridedBatched_64
  function kilnblasZaxpyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZaxpyStridedBatched_64_rank_0, kilnblasZaxpyStridedBatched_64_rank_1
end interface

public :: kilnblasSaxpby
interface kilnblasSaxpby
  function kilnblasSaxpby_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSaxpby_rank_0, kilnblasSaxpby_rank_1
end interface

public :: kilnblasDaxpby
interface kilnblasDaxpby
  function kilnblasDaxpby_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDaxpby_rank_0, kilnblasDaxpby_rank_1
end interface

public :: kilnblasCaxpby
interface kilnblasCaxpby
  function kilnblasCaxpby_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCaxpby_rank_0, kilnblasCaxpby_rank_1
end interface

public :: kilnblasZaxpby
interface kilnblasZaxpby
  function kilnblasZaxpby_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZaxpby_rank_0, kilnblasZaxpby_rank_1
end interface

public :: kilnblasSaxpbyBatched
interface kilnblasSaxpbyBatched
  function kilnblasSaxpbyBatched_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpbyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSaxpbyBatched_rank_1
end interface

public :: kilnblasDaxpbyBatched
interface kilnblasDaxpbyBatched
  function kilnblasDaxpbyBatched_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpbyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDaxpbyBatched_rank_1
end interface

public :: kilnblasCaxpbyBatched
interface kilnblasCaxpbyBatched
  function kilnblasCaxpbyBatched_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpbyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCaxpbyBatched_rank_1
end interface

public :: kilnblasZaxpbyBatched
interface kilnblasZaxpbyBatched
  function kilnblasZaxpbyBatched_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpbyBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZaxpbyBatched_rank_1
end interface

public :: kilnblasSaxpbyStridedBatched
interface kilnblasSaxpbyStridedBatched
  function kilnblasSaxpbyStridedBatched_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpbyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasSaxpbyStridedBatched_rank_0, kilnblasSaxpbyStridedBatched_rank_1
end interface

public :: kilnblasDaxpbyStridedBatched
interface kilnblasDaxpbyStridedBatched
  function kilnblasDaxpbyStridedBatched_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpbyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasDaxpbyStridedBatched_rank_0, kilnblasDaxpbyStridedBatched_rank_1
end interface

public :: kilnblasCaxpbyStridedBatched
interface kilnblasCaxpbyStridedBatched
  function kilnblasCaxpbyStridedBatched_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpbyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCaxpbyStridedBatched_rank_0, kilnblasCaxpbyStridedBatched_rank_1
end interface

public :: kilnblasZaxpbyStridedBatched
interface kilnblasZaxpbyStridedBatched
  function kilnblasZaxpbyStridedBatched_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpbyStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZaxpbyStridedBatched_rank_0, kilnblasZaxpbyStridedBatched_rank_1
end interface

public :: kilnblasSaxpby_64
interface kilnblasSaxpby_64
  function kilnblasSaxpby_64_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSaxpby_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSaxpby_64_rank_0, kilnblasSaxpby_64_rank_1
end interface

public :: kilnblasDaxpby_64
interface kilnblasDaxpby_64
  function kilnblasDaxpby_64_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDaxpby_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDaxpby_64_rank_0, kilnblasDaxpby_64_rank_1
end interface

public :: kilnblasCaxpby_64
interface kilnblasCaxpby_64
  function kilnblasCaxpby_64_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCaxpby_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCaxpby_64_rank_0, kilnblasCaxpby_64_rank_1
end interface

public :: kilnblasZaxpby_64
interface kilnblasZaxpby_64
  function kilnblasZaxpby_64_c(handle, n, alpha, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZaxpby_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZaxpby_64_rank_0, kilnblasZaxpby_64_rank_1
end interface

public :: kilnblasSaxpbyBatched_64
interface kilnblasSaxpbyBatched_64
  function kilnblasSaxpbyBatched_64_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpbyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSaxpbyBatched_64_rank_1
end interface

public :: kilnblasDaxpbyBatched_64
interface kilnblasDaxpbyBatched_64
  function kilnblasDaxpbyBatched_64_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpbyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDaxpbyBatched_64_rank_1
end interface

public :: kilnblasCaxpbyBatched_64
interface kilnblasCaxpbyBatched_64
  function kilnblasCaxpbyBatched_64_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpbyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCaxpbyBatched_64_rank_1
end interface

public :: kilnblasZaxpbyBatched_64
interface kilnblasZaxpbyBatched_64
  function kilnblasZaxpbyBatched_64_c(handle, n, alpha, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpbyBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZaxpbyBatched_64_rank_1
end interface

public :: kilnblasSaxpbyStridedBatched_64
interface kilnblasSaxpbyStridedBatched_64
  function kilnblasSaxpbyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasSaxpbyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSaxpbyStridedBatched_64_rank_0, kilnblasSaxpbyStridedBatched_64_rank_1
end interface

public :: kilnblasDaxpbyStridedBatched_64
interface kilnblasDaxpbyStridedBatched_64
  function kilnblasDaxpbyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasDaxpbyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDaxpbyStridedBatched_64_rank_0, kilnblasDaxpbyStridedBatched_64_rank_1
end interface

public :: kilnblasCaxpbyStridedBatched_64
interface kilnblasCaxpbyStridedBatched_64
  function kilnblasCaxpbyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasCaxpbyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCaxpbyStridedBatched_64_rank_0, kilnblasCaxpbyStridedBatched_64_rank_1
end interface

public :: kilnblasZaxpbyStridedBatched_64
interface kilnblasZaxpbyStridedBatched_64
  function kilnblasZaxpbyStridedBatched_64_c(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
      batchCount) &
      result(status) bind(c, name="kilnblasZaxpbyStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZaxpbyStridedBatched_64_rank_0, kilnblasZaxpbyStridedBatched_64_rank_1
end interface

public :: kilnblasSdot
interface kilnblasSdot
  function kilnblasSdot_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasSdot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasSdot_rank_0, kilnblasSdot_rank_1, kilnblasSdot_typed, kilnblasSdot_rank_0_typed, &
      kilnblasSdot_rank_1_typed
end interface

public :: kilnblasDdot
interface kilnblasDdot
  function kilnblasDdot_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasDdot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasDdot_rank_0, kilnblasDdot_rank_1, kilnblasDdot_typed, kilnblasDdot_rank_0_typed, &
      kilnblasDdot_rank_1_typed
end interface

public :: kilnblasSdotBatched
interface kilnblasSdotBatched
  function kilnblasSdotBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSdotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSdotBatched_rank_1, kilnblasSdotBatched_typed, kilnblasSdotBatched_rank_1_typed
end interface

public :: kilnblasDdotBatched
interface kilnblasDdotBatched
  function kilnblasDdotBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDdotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDdotBatched_rank_1, kilnblasDdotBatched_typed, kilnblasDdotBatched_rank_1_typed
end interface

public :: kilnblasSdotStridedBatched
interface kilnblasSdotStridedBatched
  function kilnblasSdotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSdotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasSdotStridedBatched_rank_0, kilnblasSdotStridedBatched_rank_1, &
      kilnblasSdotStridedBatched_typed, kilnblasSdotStridedBatched_rank_0_typed, &
      kilnblasSdotStridedBatched_rank_1_typed
end interface

public :: kilnblasDdotStridedBatched
interface kilnblasDdotStridedBatched
  function kilnblasDdotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDdotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasDdotStridedBatched_rank_0, kilnblasDdotStridedBatched_rank_1, &
      kilnblasDdotStridedBatched_typed, kilnblasDdotStridedBatched_rank_0_typed, &
      kilnblasDdotStridedBatched_rank_1_typed
end interface

public :: kilnblasSdot_64
interface kilnblasSdot_64
  function kilnblasSdot_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasSdot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasSdot_64_rank_0, kilnblasSdot_64_rank_1, kilnblasSdot_64_typed, &
      kilnblasSdot_64_rank_0_typed, kilnblasSdot_64_rank_1_typed
end interface

public :: kilnblasDdot_64
interface kilnblasDdot_64
  function kilnblasDdot_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasDdot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasDdot_64_rank_0, kilnblasDdot_64_rank_1, kilnblasDdot_64_typed, &
      kilnblasDdot_64_rank_0_typed, kilnblasDdot_64_rank_1_typed
end interface

public :: kilnblasSdotBatched_64
interface kilnblasSdotBatched_64
  function kilnblasSdotBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSdotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSdotBatched_64_rank_1, kilnblasSdotBatched_64_typed, kilnblasSdotBatched_64_rank_1_typed
end interface

public :: kilnblasDdotBatched_64
interface kilnblasDdotBatched_64
  function kilnblasDdotBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDdotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDdotBatched_64_rank_1, kilnblasDdotBatched_64_typed, kilnblasDdotBatched_64_rank_1_typed
end interface

public :: kilnblasSdotStridedBatched_64
interface kilnblasSdotStridedBatched_64
  function kilnblasSdotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSdotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasSdotStridedBatched_64_rank_0, kilnblasSdotStridedBatched_64_rank_1, &
      kilnblasSdotStridedBatched_64_typed, kilnblasSdotStridedBatched_64_rank_0_typed, &
      kilnblasSdotStridedBatched_64_rank_1_typed
end interface

public :: kilnblasDdotStridedBatched_64
interface kilnblasDdotStridedBatched_64
  function kilnblasDdotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDdotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasDdotStridedBatched_64_rank_0, kilnblasDdotStridedBatched_64_rank_1, &
      kilnblasDdotStridedBatched_64_typed, kilnblasDdotStridedBatched_64_rank_0_typed, &
      kilnblasDdotStridedBatched_64_rank_1_typed
end interface

public :: kilnblasCdotu
interface kilnblasCdotu
  function kilnblasCdotu_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasCdotu")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasCdotu_rank_0, kilnblasCdotu_rank_1, kilnblasCdotu_typed, kilnblasCdotu_rank_0_typed, &
      kilnblasCdotu_rank_1_typed
end interface

public :: kilnblasZdotu
interface kilnblasZdotu
  function kilnblasZdotu_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasZdotu")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasZdotu_rank_0, kilnblasZdotu_rank_1, kilnblasZdotu_typed, kilnblasZdotu_rank_0_typed, &
      kilnblasZdotu_rank_1_typed
end interface

public :: kilnblasCdotuBatched
interface kilnblasCdotuBatched
  function kilnblasCdotuBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotuBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCdotuBatched_rank_1, kilnblasCdotuBatched_typed, kilnblasCdotuBatched_rank_1_typed
end interface

public :: kilnblasZdotuBatched
interface kilnblasZdotuBatched
  function kilnblasZdotuBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotuBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZdotuBatched_rank_1, kilnblasZdotuBatched_typed, kilnblasZdotuBatched_rank_1_typed
end interface

public :: kilnblasCdotuStridedBatched
interface kilnblasCdotuStridedBatched
  function kilnblasCdotuStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotuStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCdotuStridedBatched_rank_0, kilnblasCdotuStridedBatched_rank_1, &
      kilnblasCdotuStridedBatched_typed, kilnblasCdotuStridedBatched_rank_0_typed, &
      kilnblasCdotuStridedBatched_rank_1_typed
end interface

public :: kilnblasZdotuStridedBatched
interface kilnblasZdotuStridedBatched
  function kilnblasZdotuStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotuStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZdotuStridedBatched_rank_0, kilnblasZdotuStridedBatched_rank_1, &
      kilnblasZdotuStridedBatched_typed, kilnblasZdotuStridedBatched_rank_0_typed, &
      kilnblasZdotuStridedBatched_rank_1_typed
end interface

public :: kilnblasCdotu_64
interface kilnblasCdotu_64
  function kilnblasCdotu_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasCdotu_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasCdotu_64_rank_0, kilnblasCdotu_64_rank_1, kilnblasCdotu_64_typed, &
      kilnblasCdotu_64_rank_0_typed, kilnblasCdotu_64_rank_1_typed
end interface

public :: kilnblasZdotu_64
interface kilnblasZdotu_64
  function kilnblasZdotu_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasZdotu_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasZdotu_64_rank_0, kilnblasZdotu_64_rank_1, kilnblasZdotu_64_typed, &
      kilnblasZdotu_64_rank_0_typed, kilnblasZdotu_64_rank_1_typed
end interface

public :: kilnblasCdotuBatched_64
interface kilnblasCdotuBatched_64
  function kilnblasCdotuBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotuBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCdotuBatched_64_rank_1, kilnblasCdotuBatched_64_typed, kilnblasCdotuBatched_64_rank_1_typed
end interface

public :: kilnblasZdotuBatched_64
interface kilnblasZdotuBatched_64
  function kilnblasZdotuBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotuBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZdotuBatched_64_rank_1, kilnblasZdotuBatched_64_typed, kilnblasZdotuBatched_64_rank_1_typed
end interface

public :: kilnblasCdotuStridedBatched_64
interface kilnblasCdotuStridedBatched_64
  function kilnblasCdotuStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotuStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasCdotuStridedBatched_64_rank_0, kilnblasCdotuStridedBatched_64_rank_1, &
      kilnblasCdotuStridedBatched_64_typed, kilnblasCdotuStridedBatched_64_rank_0_typed, &
      kilnblasCdotuStridedBatched_64_rank_1_typed
end interface

public :: kilnblasZdotuStridedBatched_64
interface kilnblasZdotuStridedBatched_64
  function kilnblasZdotuStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotuStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasZdotuStridedBatched_64_rank_0, kilnblasZdotuStridedBatched_64_rank_1, &
      kilnblasZdotuStridedBatched_64_typed, kilnblasZdotuStridedBatched_64_rank_0_typed, &
      kilnblasZdotuStridedBatched_64_rank_1_typed
end interface

public :: kilnblasCdotc
interface kilnblasCdotc
  function kilnblasCdotc_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasCdotc")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasCdotc_rank_0, kilnblasCdotc_rank_1, kilnblasCdotc_typed, kilnblasCdotc_rank_0_typed, &
      kilnblasCdotc_rank_1_typed
end interface

public :: kilnblasZdotc
interface kilnblasZdotc
  function kilnblasZdotc_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasZdotc")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasZdotc_rank_0, kilnblasZdotc_rank_1, kilnblasZdotc_typed, kilnblasZdotc_rank_0_typed, &
      kilnblasZdotc_rank_1_typed
end interface

public :: kilnblasCdotcBatched
interface kilnblasCdotcBatched
  function kilnblasCdotcBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotcBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCdotcBatched_rank_1, kilnblasCdotcBatched_typed, kilnblasCdotcBatched_rank_1_typed
end interface

public :: kilnblasZdotcBatched
interface kilnblasZdotcBatched
  function kilnblasZdotcBatched_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotcBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZdotcBatched_rank_1, kilnblasZdotcBatched_typed, kilnblasZdotcBatched_rank_1_typed
end interface

public :: kilnblasCdotcStridedBatched
interface kilnblasCdotcStridedBatched
  function kilnblasCdotcStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotcStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasCdotcStridedBatched_rank_0, kilnblasCdotcStridedBatched_rank_1, &
      kilnblasCdotcStridedBatched_typed, kilnblasCdotcStridedBatched_rank_0_typed, &
      kilnblasCdotcStridedBatched_rank_1_typed
end interface

public :: kilnblasZdotcStridedBatched
interface kilnblasZdotcStridedBatched
  function kilnblasZdotcStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotcStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
  end function
  module procedure kilnblasZdotcStridedBatched_rank_0, kilnblasZdotcStridedBatched_rank_1, &
      kilnblasZdotcStridedBatched_typed, kilnblasZdotcStridedBatched_rank_0_typed, &
      kilnblasZdotcStridedBatched_rank_1_typed
end interface

public :: kilnblasCdotc_64
interface kilnblasCdotc_64
  function kilnblasCdotc_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasCdotc_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasCdotc_64_rank_0, kilnblasCdotc_64_rank_1, kilnblasCdotc_64_typed, &
      kilnblasCdotc_64_rank_0_typed, kilnblasCdotc_64_rank_1_typed
end interface

public :: kilnblasZdotc_64
interface kilnblasZdotc_64
  function kilnblasZdotc_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasZdotc_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasZdotc_64_rank_0, kilnblasZdotc_64_rank_1, kilnblasZdotc_64_typed, &
      kilnblasZdotc_64_rank_0_typed, kilnblasZdotc_64_rank_1_typed
end interface

public :: kilnblasCdotcBatched_64
interface kilnblasCdotcBatched_64
  function kilnblasCdotcBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotcBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasCdotcBatched_64_rank_1, kilnblasCdotcBatched_64_typed, kilnblasCdotcBatched_64_rank_1_typed
end interface

public :: kilnblasZdotcBatched_64
interface kilnblasZdotcBatched_64
  function kilnblasZdotcBatched_64_c(handle, n, x, incx, y, incy, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotcBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasZdotcBatched_64_rank_1, kilnblasZdotcBatched_64_typed, kilnblasZdotcBatched_64_rank_1_typed
end interface

public :: kilnblasCdotcStridedBatched_64
interface kilnblasCdotcStridedBatched_64
  function kilnblasCdotcStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasCdotcStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasCdotcStridedBatched_64_rank_0, kilnblasCdotcStridedBatched_64_rank_1, &
      kilnblasCdotcStridedBatched_64_typed, kilnblasCdotcStridedBatched_64_rank_0_typed, &
      kilnblasCdotcStridedBatched_64_rank_1_typed
end interface

public :: kilnblasZdotcStridedBatched_64
interface kilnblasZdotcStridedBatched_64
  function kilnblasZdotcStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasZdotcStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
  end function
  module procedure kilnblasZdotcStridedBatched_64_rank_0, kilnblasZdotcStridedBatched_64_rank_1, &
      kilnblasZdotcStridedBatched_64_typed, kilnblasZdotcStridedBatched_64_rank_0_typed, &
      kilnblasZdotcStridedBatched_64_rank_1_typed
end interface

public :: kilnblasDsdot
interface kilnblasDsdot
  function kilnblasDsdot_c(handle, n, x, incx, y, incy, result) &
      result(status) bind(c, name="kilnblasDsdot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasDsdot_rank_0, kilnblasDsdot_rank_1, kilnblasDsdot_typed, kilnblasDsdot_rank_0_typed, &
      kilnblasDsdot_rank_1_typed
end interface

public :: kilnblasDsdot_64
interface kilnblasDsdot_64
  function kilnblasDsdot_64_c(handle, n, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasDsdot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasDsdot_64_rank_0, kilnblasDsdot_64_rank_1, kilnblasDsdot_64_typed, &
      kilnblasDsdot_64_rank_0_typed, kilnblasDsdot_64_rank_1_typed
end interface

public :: kilnblasSdsdot
interface kilnblasSdsdot
  function kilnblasSdsdot_c(handle, n, sb, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasSdsdot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: sb
  end function
  module procedure kilnblasSdsdot_rank_0, kilnblasSdsdot_rank_1, kilnblasSdsdot_typed, kilnblasSdsdot_rank_0_typed, &
      kilnblasSdsdot_rank_1_typed
end interface

public :: kilnblasSdsdot_64
interface kilnblasSdsdot_64
  function kilnblasSdsdot_64_c(handle, n, sb, x, incx, y, incy, &
      result) &
      result(status) bind(c, name="kilnblasSdsdot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: sb
  end function
  module procedure kilnblasSdsdot_64_rank_0, kilnblasSdsdot_64_rank_1, kilnblasSdsdot_64_typed, &
      kilnblasSdsdot_64_rank_0_typed, kilnblasSdsdot_64_rank_1_typed
end interface

public :: kilnblasSnrm2
interface kilnblasSnrm2
  function kilnblasSnrm2_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasSnrm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasSnrm2_rank_0, kilnblasSnrm2_rank_1, kilnblasSnrm2_typed, kilnblasSnrm2_rank_0_typed, &
      kilnblasSnrm2_rank_1_typed
end interface

public :: kilnblasDnrm2
interface kilnblasDnrm2
  function kilnblasDnrm2_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDnrm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasDnrm2_rank_0, kilnblasDnrm2_rank_1, kilnblasDnrm2_typed, kilnblasDnrm2_rank_0_typed, &
      kilnblasDnrm2_rank_1_typed
end interface

public :: kilnblasScnrm2
interface kilnblasScnrm2
  function kilnblasScnrm2_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasScnrm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasScnrm2_rank_0, kilnblasScnrm2_rank_1, kilnblasScnrm2_typed, kilnblasScnrm2_rank_0_typed, &
      kilnblasScnrm2_rank_1_typed
end interface

public :: kilnblasDznrm2
interface kilnblasDznrm2
  function kilnblasDznrm2_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDznrm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasDznrm2_rank_0, kilnblasDznrm2_rank_1, kilnblasDznrm2_typed, kilnblasDznrm2_rank_0_typed, &
      kilnblasDznrm2_rank_1_typed
end interface

public :: kilnblasSnrm2Batched
interface kilnblasSnrm2Batched
  function kilnblasSnrm2Batched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSnrm2Batched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasSnrm2Batched_rank_1, kilnblasSnrm2Batched_typed, kilnblasSnrm2Batched_rank_1_typed
end interface

public :: kilnblasDnrm2Batched
interface kilnblasDnrm2Batched
  function kilnblasDnrm2Batched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDnrm2Batched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasDnrm2Batched_rank_1, kilnblasDnrm2Batched_typed, kilnblasDnrm2Batched_rank_1_typed
end interface

public :: kilnblasScnrm2Batched
interface kilnblasScnrm2Batched
  function kilnblasScnrm2Batched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScnrm2Batched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasScnrm2Batched_rank_1, kilnblasScnrm2Batched_typed, kilnblasScnrm2Batched_rank_1_typed
end interface

public :: kilnblasDznrm2Batched
interface kilnblasDznrm2Batched
  function kilnblasDznrm2Batched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDznrm2Batched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasDznrm2Batched_rank_1, kilnblasDznrm2Batched_typed, kilnblasDznrm2Batched_rank_1_typed
end interface

public :: kilnblasSnrm2StridedBatched
interface kilnblasSnrm2StridedBatched
  function kilnblasSnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSnrm2StridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasSnrm2StridedBatched_rank_0, kilnblasSnrm2StridedBatched_rank_1, &
      kilnblasSnrm2StridedBatched_typed, kilnblasSnrm2StridedBatched_rank_0_typed, &
      kilnblasSnrm2StridedBatched_rank_1_typed
end interface

public :: kilnblasDnrm2StridedBatched
interface kilnblasDnrm2StridedBatched
  function kilnblasDnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDnrm2StridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasDnrm2StridedBatched_rank_0, kilnblasDnrm2StridedBatched_rank_1, &
      kilnblasDnrm2StridedBatched_typed, kilnblasDnrm2StridedBatched_rank_0_typed, &
      kilnblasDnrm2StridedBatched_rank_1_typed
end interface

public :: kilnblasScnrm2StridedBatched
interface kilnblasScnrm2StridedBatched
  function kilnblasScnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScnrm2StridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasScnrm2StridedBatched_rank_0, kilnblasScnrm2StridedBatched_rank_1, &
      kilnblasScnrm2StridedBatched_typed, kilnblasScnrm2StridedBatched_rank_0_typed, &
      kilnblasScnrm2StridedBatched_rank_1_typed
end interface

public :: kilnblasDznrm2StridedBatched
interface kilnblasDznrm2StridedBatched
  function kilnblasDznrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDznrm2StridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasDznrm2StridedBatched_rank_0, kilnblasDznrm2StridedBatched_rank_1, &
      kilnblasDznrm2StridedBatched_typed, kilnblasDznrm2StridedBatched_rank_0_typed, &
      kilnblasDznrm2StridedBatched_rank_1_typed
end interface

public :: kilnblasSnrm2_64
interface kilnblasSnrm2_64
  function kilnblasSnrm2_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasSnrm2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasSnrm2_64_rank_0, kilnblasSnrm2_64_rank_1, kilnblasSnrm2_64_typed, &
      kilnblasSnrm2_64_rank_0_typed, kilnblasSnrm2_64_rank_1_typed
end interface

public :: kilnblasDnrm2_64
interface kilnblasDnrm2_64
  function kilnblasDnrm2_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDnrm2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDnrm2_64_rank_0, kilnblasDnrm2_64_rank_1, kilnblasDnrm2_64_typed, &
      kilnblasDnrm2_64_rank_0_typed, kilnblasDnrm2_64_rank_1_typed
end interface

public :: kilnblasScnrm2_64
interface kilnblasScnrm2_64
  function kilnblasScnrm2_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasScnrm2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasScnrm2_64_rank_0, kilnblasScnrm2_64_rank_1, kilnblasScnrm2_64_typed, &
      kilnblasScnrm2_64_rank_0_typed, kilnblasScnrm2_64_rank_1_typed
end interface

public :: kilnblasDznrm2_64
interface kilnblasDznrm2_64
  function kilnblasDznrm2_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDznrm2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDznrm2_64_rank_0, kilnblasDznrm2_64_rank_1, kilnblasDznrm2_64_typed, &
      kilnblasDznrm2_64_rank_0_typed, kilnblasDznrm2_64_rank_1_typed
end interface

public :: kilnblasSnrm2Batched_64
interface kilnblasSnrm2Batched_64
  function kilnblasSnrm2Batched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSnrm2Batched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasSnrm2Batched_64_rank_1, kilnblasSnrm2Batched_64_typed, kilnblasSnrm2Batched_64_rank_1_typed
end interface

public :: kilnblasDnrm2Batched_64
interface kilnblasDnrm2Batched_64
  function kilnblasDnrm2Batched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDnrm2Batched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasDnrm2Batched_64_rank_1, kilnblasDnrm2Batched_64_typed, kilnblasDnrm2Batched_64_rank_1_typed
end interface

public :: kilnblasScnrm2Batched_64
interface kilnblasScnrm2Batched_64
  function kilnblasScnrm2Batched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScnrm2Batched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasScnrm2Batched_64_rank_1, kilnblasScnrm2Batched_64_typed, &
      kilnblasScnrm2Batched_64_rank_1_typed
end interface

public :: kilnblasDznrm2Batched_64
interface kilnblasDznrm2Batched_64
  function kilnblasDznrm2Batched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDznrm2Batched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasDznrm2Batched_64_rank_1, kilnblasDznrm2Batched_64_typed, &
      kilnblasDznrm2Batched_64_rank_1_typed
end interface

public :: kilnblasSnrm2StridedBatched_64
interface kilnblasSnrm2StridedBatched_64
  function kilnblasSnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSnrm2StridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasSnrm2StridedBatched_64_rank_0, kilnblasSnrm2StridedBatched_64_rank_1, &
      kilnblasSnrm2StridedBatched_64_typed, kilnblasSnrm2StridedBatched_64_rank_0_typed, &
      kilnblasSnrm2StridedBatched_64_rank_1_typed
end interface

public :: kilnblasDnrm2StridedBatched_64
interface kilnblasDnrm2StridedBatched_64
  function kilnblasDnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDnrm2StridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasDnrm2StridedBatched_64_rank_0, kilnblasDnrm2StridedBatched_64_rank_1, &
      kilnblasDnrm2StridedBatched_64_typed, kilnblasDnrm2StridedBatched_64_rank_0_typed, &
      kilnblasDnrm2StridedBatched_64_rank_1_typed
end interface

public :: kilnblasScnrm2StridedBatched_64
interface kilnblasScnrm2StridedBatched_64
  function kilnblasScnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScnrm2StridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasScnrm2StridedBatched_64_rank_0, kilnblasScnrm2StridedBatched_64_rank_1, &
      kilnblasScnrm2StridedBatched_64_typed, kilnblasScnrm2StridedBatched_64_rank_0_typed, &
      kilnblasScnrm2StridedBatched_64_rank_1_typed
end interface

public :: kilnblasDznrm2StridedBatched_64
interface kilnblasDznrm2StridedBatched_64
  function kilnblasDznrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDznrm2StridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasDznrm2StridedBatched_64_rank_0, kilnblasDznrm2StridedBatched_64_rank_1, &
      kilnblasDznrm2StridedBatched_64_typed, kilnblasDznrm2StridedBatched_64_rank_0_typed, &
      kilnblasDznrm2StridedBatched_64_rank_1_typed
end interface

public :: kilnblasSasum
interface kilnblasSasum
  function kilnblasSasum_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasSasum")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasSasum_rank_0, kilnblasSasum_rank_1, kilnblasSasum_typed, kilnblasSasum_rank_0_typed, &
      kilnblasSasum_rank_1_typed
end interface

public :: kilnblasDasum
interface kilnblasDasum
  function kilnblasDasum_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDasum")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasDasum_rank_0, kilnblasDasum_rank_1, kilnblasDasum_typed, kilnblasDasum_rank_0_typed, &
      kilnblasDasum_rank_1_typed
end interface

public :: kilnblasScasum
interface kilnblasScasum
  function kilnblasScasum_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasScasum")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasScasum_rank_0, kilnblasScasum_rank_1, kilnblasScasum_typed, kilnblasScasum_rank_0_typed, &
      kilnblasScasum_rank_1_typed
end interface

public :: kilnblasDzasum
interface kilnblasDzasum
  function kilnblasDzasum_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDzasum")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasDzasum_rank_0, kilnblasDzasum_rank_1, kilnblasDzasum_typed, kilnblasDzasum_rank_0_typed, &
      kilnblasDzasum_rank_1_typed
end interface

public :: kilnblasSasumBatched
interface kilnblasSasumBatched
  function kilnblasSasumBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSasumBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasSasumBatched_rank_1, kilnblasSasumBatched_typed, kilnblasSasumBatched_rank_1_typed
end interface

public :: kilnblasDasumBatched
interface kilnblasDasumBatched
  function kilnblasDasumBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDasumBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasDasumBatched_rank_1, kilnblasDasumBatched_typed, kilnblasDasumBatched_rank_1_typed
end interface

public :: kilnblasScasumBatched
interface kilnblasScasumBatched
  function kilnblasScasumBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScasumBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasScasumBatched_rank_1, kilnblasScasumBatched_typed, kilnblasScasumBatched_rank_1_typed
end interface

public :: kilnblasDzasumBatched
interface kilnblasDzasumBatched
  function kilnblasDzasumBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDzasumBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasDzasumBatched_rank_1, kilnblasDzasumBatched_typed, kilnblasDzasumBatched_rank_1_typed
end interface

public :: kilnblasSasumStridedBatched
interface kilnblasSasumStridedBatched
  function kilnblasSasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSasumStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasSasumStridedBatched_rank_0, kilnblasSasumStridedBatched_rank_1, &
      kilnblasSasumStridedBatched_typed, kilnblasSasumStridedBatched_rank_0_typed, &
      kilnblasSasumStridedBatched_rank_1_typed
end interface

public :: kilnblasDasumStridedBatched
interface kilnblasDasumStridedBatched
  function kilnblasDasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDasumStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasDasumStridedBatched_rank_0, kilnblasDasumStridedBatched_rank_1, &
      kilnblasDasumStridedBatched_typed, kilnblasDasumStridedBatched_rank_0_typed, &
      kilnblasDasumStridedBatched_rank_1_typed
end interface

public :: kilnblasScasumStridedBatched
interface kilnblasScasumStridedBatched
  function kilnblasScasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScasumStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasScasumStridedBatched_rank_0, kilnblasScasumStridedBatched_rank_1, &
      kilnblasScasumStridedBatched_typed, kilnblasScasumStridedBatched_rank_0_typed, &
      kilnblasScasumStridedBatched_rank_1_typed
end interface

public :: kilnblasDzasumStridedBatched
interface kilnblasDzasumStridedBatched
  function kilnblasDzasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDzasumStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasDzasumStridedBatched_rank_0, kilnblasDzasumStridedBatched_rank_1, &
      kilnblasDzasumStridedBatched_typed, kilnblasDzasumStridedBatched_rank_0_typed, &
      kilnblasDzasumStridedBatched_rank_1_typed
end interface

public :: kilnblasSasum_64
interface kilnblasSasum_64
  function kilnblasSasum_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasSasum_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasSasum_64_rank_0, kilnblasSasum_64_rank_1, kilnblasSasum_64_typed, &
      kilnblasSasum_64_rank_0_typed, kilnblasSasum_64_rank_1_typed
end interface

public :: kilnblasDasum_64
interface kilnblasDasum_64
  function kilnblasDasum_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDasum_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDasum_64_rank_0, kilnblasDasum_64_rank_1, kilnblasDasum_64_typed, &
      kilnblasDasum_64_rank_0_typed, kilnblasDasum_64_rank_1_typed
end interface

public :: kilnblasScasum_64
interface kilnblasScasum_64
  function kilnblasScasum_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasScasum_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasScasum_64_rank_0, kilnblasScasum_64_rank_1, kilnblasScasum_64_typed, &
      kilnblasScasum_64_rank_0_typed, kilnblasScasum_64_rank_1_typed
end interface

public :: kilnblasDzasum_64
interface kilnblasDzasum_64
  function kilnblasDzasum_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasDzasum_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDzasum_64_rank_0, kilnblasDzasum_64_rank_1, kilnblasDzasum_64_typed, &
      kilnblasDzasum_64_rank_0_typed, kilnblasDzasum_64_rank_1_typed
end interface

public :: kilnblasSasumBatched_64
interface kilnblasSasumBatched_64
  function kilnblasSasumBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSasumBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasSasumBatched_64_rank_1, kilnblasSasumBatched_64_typed, kilnblasSasumBatched_64_rank_1_typed
end interface

public :: kilnblasDasumBatched_64
interface kilnblasDasumBatched_64
  function kilnblasDasumBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDasumBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasDasumBatched_64_rank_1, kilnblasDasumBatched_64_typed, kilnblasDasumBatched_64_rank_1_typed
end interface

public :: kilnblasScasumBatched_64
interface kilnblasScasumBatched_64
  function kilnblasScasumBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScasumBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasScasumBatched_64_rank_1, kilnblasScasumBatched_64_typed, &
      kilnblasScasumBatched_64_rank_1_typed
end interface

public :: kilnblasDzasumBatched_64
interface kilnblasDzasumBatched_64
  function kilnblasDzasumBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDzasumBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasDzasumBatched_64_rank_1, kilnblasDzasumBatched_64_typed, &
      kilnblasDzasumBatched_64_rank_1_typed
end interface

public :: kilnblasSasumStridedBatched_64
interface kilnblasSasumStridedBatched_64
  function kilnblasSasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasSasumStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasSasumStridedBatched_64_rank_0, kilnblasSasumStridedBatched_64_rank_1, &
      kilnblasSasumStridedBatched_64_typed, kilnblasSasumStridedBatched_64_rank_0_typed, &
      kilnblasSasumStridedBatched_64_rank_1_typed
end interface

public :: kilnblasDasumStridedBatched_64
interface kilnblasDasumStridedBatched_64
  function kilnblasDasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDasumStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasDasumStridedBatched_64_rank_0, kilnblasDasumStridedBatched_64_rank_1, &
      kilnblasDasumStridedBatched_64_typed, kilnblasDasumStridedBatched_64_rank_0_typed, &
      kilnblasDasumStridedBatched_64_rank_1_typed
end interface

public :: kilnblasScasumStridedBatched_64
interface kilnblasScasumStridedBatched_64
  function kilnblasScasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasScasumStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasScasumStridedBatched_64_rank_0, kilnblasScasumStridedBatched_64_rank_1, &
      kilnblasScasumStridedBatched_64_typed, kilnblasScasumStridedBatched_64_rank_0_typed, &
      kilnblasScasumStridedBatched_64_rank_1_typed
end interface

public :: kilnblasDzasumStridedBatched_64
interface kilnblasDzasumStridedBatched_64
  function kilnblasDzasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasDzasumStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasDzasumStridedBatched_64_rank_0, kilnblasDzasumStridedBatched_64_rank_1, &
      kilnblasDzasumStridedBatched_64_typed, kilnblasDzasumStridedBatched_64_rank_0_typed, &
      kilnblasDzasumStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIsamax
interface kilnblasIsamax
  function kilnblasIsamax_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIsamax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIsamax_rank_0, kilnblasIsamax_rank_1, kilnblasIsamax_typed, kilnblasIsamax_rank_0_typed, &
      kilnblasIsamax_rank_1_typed
end interface

public :: kilnblasIdamax
interface kilnblasIdamax
  function kilnblasIdamax_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIdamax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIdamax_rank_0, kilnblasIdamax_rank_1, kilnblasIdamax_typed, kilnblasIdamax_rank_0_typed, &
      kilnblasIdamax_rank_1_typed
end interface

public :: kilnblasIcamax
interface kilnblasIcamax
  function kilnblasIcamax_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIcamax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIcamax_rank_0, kilnblasIcamax_rank_1, kilnblasIcamax_typed, kilnblasIcamax_rank_0_typed, &
      kilnblasIcamax_rank_1_typed
end interface

public :: kilnblasIzamax
interface kilnblasIzamax
  function kilnblasIzamax_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIzamax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIzamax_rank_0, kilnblasIzamax_rank_1, kilnblasIzamax_typed, kilnblasIzamax_rank_0_typed, &
      kilnblasIzamax_rank_1_typed
end interface

public :: kilnblasIsamaxBatched
interface kilnblasIsamaxBatched
  function kilnblasIsamaxBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsamaxBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIsamaxBatched_rank_1, kilnblasIsamaxBatched_typed, kilnblasIsamaxBatched_rank_1_typed
end interface

public :: kilnblasIdamaxBatched
interface kilnblasIdamaxBatched
  function kilnblasIdamaxBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdamaxBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIdamaxBatched_rank_1, kilnblasIdamaxBatched_typed, kilnblasIdamaxBatched_rank_1_typed
end interface

public :: kilnblasIcamaxBatched
interface kilnblasIcamaxBatched
  function kilnblasIcamaxBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcamaxBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIcamaxBatched_rank_1, kilnblasIcamaxBatched_typed, kilnblasIcamaxBatched_rank_1_typed
end interface

public :: kilnblasIzamaxBatched
interface kilnblasIzamaxBatched
  function kilnblasIzamaxBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzamaxBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIzamaxBatched_rank_1, kilnblasIzamaxBatched_typed, kilnblasIzamaxBatched_rank_1_typed
end interface

public :: kilnblasIsamaxStridedBatched
interface kilnblasIsamaxStridedBatched
  function kilnblasIsamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsamaxStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIsamaxStridedBatched_rank_0, kilnblasIsamaxStridedBatched_rank_1, &
      kilnblasIsamaxStridedBatched_typed, kilnblasIsamaxStridedBatched_rank_0_typed, &
      kilnblasIsamaxStridedBatched_rank_1_typed
end interface

public :: kilnblasIdamaxStridedBatched
interface kilnblasIdamaxStridedBatched
  function kilnblasIdamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdamaxStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIdamaxStridedBatched_rank_0, kilnblasIdamaxStridedBatched_rank_1, &
      kilnblasIdamaxStridedBatched_typed, kilnblasIdamaxStridedBatched_rank_0_typed, &
      kilnblasIdamaxStridedBatched_rank_1_typed
end interface

public :: kilnblasIcamaxStridedBatched
interface kilnblasIcamaxStridedBatched
  function kilnblasIcamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcamaxStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIcamaxStridedBatched_rank_0, kilnblasIcamaxStridedBatched_rank_1, &
      kilnblasIcamaxStridedBatched_typed, kilnblasIcamaxStridedBatched_rank_0_typed, &
      kilnblasIcamaxStridedBatched_rank_1_typed
end interface

public :: kilnblasIzamaxStridedBatched
interface kilnblasIzamaxStridedBatched
  function kilnblasIzamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzamaxStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIzamaxStridedBatched_rank_0, kilnblasIzamaxStridedBatched_rank_1, &
      kilnblasIzamaxStridedBatched_typed, kilnblasIzamaxStridedBatched_rank_0_typed, &
      kilnblasIzamaxStridedBatched_rank_1_typed
end interface

public :: kilnblasIsamax_64
interface kilnblasIsamax_64
  function kilnblasIsamax_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIsamax_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIsamax_64_rank_0, kilnblasIsamax_64_rank_1, kilnblasIsamax_64_typed, &
      kilnblasIsamax_64_rank_0_typed, kilnblasIsamax_64_rank_1_typed
end interface

public :: kilnblasIdamax_64
interface kilnblasIdamax_64
  function kilnblasIdamax_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIdamax_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIdamax_64_rank_0, kilnblasIdamax_64_rank_1, kilnblasIdamax_64_typed, &
      kilnblasIdamax_64_rank_0_typed, kilnblasIdamax_64_rank_1_typed
end interface

public :: kilnblasIcamax_64
interface kilnblasIcamax_64
  function kilnblasIcamax_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIcamax_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIcamax_64_rank_0, kilnblasIcamax_64_rank_1, kilnblasIcamax_64_typed, &
      kilnblasIcamax_64_rank_0_typed, kilnblasIcamax_64_rank_1_typed
end interface

public :: kilnblasIzamax_64
interface kilnblasIzamax_64
  function kilnblasIzamax_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIzamax_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIzamax_64_rank_0, kilnblasIzamax_64_rank_1, kilnblasIzamax_64_typed, &
      kilnblasIzamax_64_rank_0_typed, kilnblasIzamax_64_rank_1_typed
end interface

public :: kilnblasIsamaxBatched_64
interface kilnblasIsamaxBatched_64
  function kilnblasIsamaxBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsamaxBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIsamaxBatched_64_rank_1, kilnblasIsamaxBatched_64_typed, &
      kilnblasIsamaxBatched_64_rank_1_typed
end interface

public :: kilnblasIdamaxBatched_64
interface kilnblasIdamaxBatched_64
  function kilnblasIdamaxBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdamaxBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIdamaxBatched_64_rank_1, kilnblasIdamaxBatched_64_typed, &
      kilnblasIdamaxBatched_64_rank_1_typed
end interface

public :: kilnblasIcamaxBatched_64
interface kilnblasIcamaxBatched_64
  function kilnblasIcamaxBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcamaxBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIcamaxBatched_64_rank_1, kilnblasIcamaxBatched_64_typed, &
      kilnblasIcamaxBatched_64_rank_1_typed
end interface

public :: kilnblasIzamaxBatched_64
interface kilnblasIzamaxBatched_64
  function kilnblasIzamaxBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzamaxBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIzamaxBatched_64_rank_1, kilnblasIzamaxBatched_64_typed, &
      kilnblasIzamaxBatched_64_rank_1_typed
end interface

public :: kilnblasIsamaxStridedBatched_64
interface kilnblasIsamaxStridedBatched_64
  function kilnblasIsamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsamaxStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIsamaxStridedBatched_64_rank_0, kilnblasIsamaxStridedBatched_64_rank_1, &
      kilnblasIsamaxStridedBatched_64_typed, kilnblasIsamaxStridedBatched_64_rank_0_typed, &
      kilnblasIsamaxStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIdamaxStridedBatched_64
interface kilnblasIdamaxStridedBatched_64
  function kilnblasIdamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdamaxStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIdamaxStridedBatched_64_rank_0, kilnblasIdamaxStridedBatched_64_rank_1, &
      kilnblasIdamaxStridedBatched_64_typed, kilnblasIdamaxStridedBatched_64_rank_0_typed, &
      kilnblasIdamaxStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIcamaxStridedBatched_64
interface kilnblasIcamaxStridedBatched_64
  function kilnblasIcamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcamaxStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIcamaxStridedBatched_64_rank_0, kilnblasIcamaxStridedBatched_64_rank_1, &
      kilnblasIcamaxStridedBatched_64_typed, kilnblasIcamaxStridedBatched_64_rank_0_typed, &
      kilnblasIcamaxStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIzamaxStridedBatched_64
interface kilnblasIzamaxStridedBatched_64
  function kilnblasIzamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzamaxStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIzamaxStridedBatched_64_rank_0, kilnblasIzamaxStridedBatched_64_rank_1, &
      kilnblasIzamaxStridedBatched_64_typed, kilnblasIzamaxStridedBatched_64_rank_0_typed, &
      kilnblasIzamaxStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIsamin
interface kilnblasIsamin
  function kilnblasIsamin_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIsamin")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIsamin_rank_0, kilnblasIsamin_rank_1, kilnblasIsamin_typed, kilnblasIsamin_rank_0_typed, &
      kilnblasIsamin_rank_1_typed
end interface

public :: kilnblasIdamin
interface kilnblasIdamin
  function kilnblasIdamin_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIdamin")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIdamin_rank_0, kilnblasIdamin_rank_1, kilnblasIdamin_typed, kilnblasIdamin_rank_0_typed, &
      kilnblasIdamin_rank_1_typed
end interface

public :: kilnblasIcamin
interface kilnblasIcamin
  function kilnblasIcamin_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIcamin")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIcamin_rank_0, kilnblasIcamin_rank_1, kilnblasIcamin_typed, kilnblasIcamin_rank_0_typed, &
      kilnblasIcamin_rank_1_typed
end interface

public :: kilnblasIzamin
interface kilnblasIzamin
  function kilnblasIzamin_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIzamin")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx
  end function
  module procedure kilnblasIzamin_rank_0, kilnblasIzamin_rank_1, kilnblasIzamin_typed, kilnblasIzamin_rank_0_typed, &
      kilnblasIzamin_rank_1_typed
end interface

public :: kilnblasIsaminBatched
interface kilnblasIsaminBatched
  function kilnblasIsaminBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsaminBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIsaminBatched_rank_1, kilnblasIsaminBatched_typed, kilnblasIsaminBatched_rank_1_typed
end interface

public :: kilnblasIdaminBatched
interface kilnblasIdaminBatched
  function kilnblasIdaminBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdaminBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIdaminBatched_rank_1, kilnblasIdaminBatched_typed, kilnblasIdaminBatched_rank_1_typed
end interface

public :: kilnblasIcaminBatched
interface kilnblasIcaminBatched
  function kilnblasIcaminBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcaminBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIcaminBatched_rank_1, kilnblasIcaminBatched_typed, kilnblasIcaminBatched_rank_1_typed
end interface

public :: kilnblasIzaminBatched
interface kilnblasIzaminBatched
  function kilnblasIzaminBatched_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzaminBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
  end function
  module procedure kilnblasIzaminBatched_rank_1, kilnblasIzaminBatched_typed, kilnblasIzaminBatched_rank_1_typed
end interface

public :: kilnblasIsaminStridedBatched
interface kilnblasIsaminStridedBatched
  function kilnblasIsaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsaminStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIsaminStridedBatched_rank_0, kilnblasIsaminStridedBatched_rank_1, &
      kilnblasIsaminStridedBatched_typed, kilnblasIsaminStridedBatched_rank_0_typed, &
      kilnblasIsaminStridedBatched_rank_1_typed
end interface

public :: kilnblasIdaminStridedBatched
interface kilnblasIdaminStridedBatched
  function kilnblasIdaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdaminStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIdaminStridedBatched_rank_0, kilnblasIdaminStridedBatched_rank_1, &
      kilnblasIdaminStridedBatched_typed, kilnblasIdaminStridedBatched_rank_0_typed, &
      kilnblasIdaminStridedBatched_rank_1_typed
end interface

public :: kilnblasIcaminStridedBatched
interface kilnblasIcaminStridedBatched
  function kilnblasIcaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcaminStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIcaminStridedBatched_rank_0, kilnblasIcaminStridedBatched_rank_1, &
      kilnblasIcaminStridedBatched_typed, kilnblasIcaminStridedBatched_rank_0_typed, &
      kilnblasIcaminStridedBatched_rank_1_typed
end interface

public :: kilnblasIzaminStridedBatched
interface kilnblasIzaminStridedBatched
  function kilnblasIzaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzaminStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int), value :: n, incx, batchCount
    integer(c_int64_t), value :: stridex
  end function
  module procedure kilnblasIzaminStridedBatched_rank_0, kilnblasIzaminStridedBatched_rank_1, &
      kilnblasIzaminStridedBatched_typed, kilnblasIzaminStridedBatched_rank_0_typed, &
      kilnblasIzaminStridedBatched_rank_1_typed
end interface

public :: kilnblasIsamin_64
interface kilnblasIsamin_64
  function kilnblasIsamin_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIsamin_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIsamin_64_rank_0, kilnblasIsamin_64_rank_1, kilnblasIsamin_64_typed, &
      kilnblasIsamin_64_rank_0_typed, kilnblasIsamin_64_rank_1_typed
end interface

public :: kilnblasIdamin_64
interface kilnblasIdamin_64
  function kilnblasIdamin_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIdamin_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIdamin_64_rank_0, kilnblasIdamin_64_rank_1, kilnblasIdamin_64_typed, &
      kilnblasIdamin_64_rank_0_typed, kilnblasIdamin_64_rank_1_typed
end interface

public :: kilnblasIcamin_64
interface kilnblasIcamin_64
  function kilnblasIcamin_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIcamin_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIcamin_64_rank_0, kilnblasIcamin_64_rank_1, kilnblasIcamin_64_typed, &
      kilnblasIcamin_64_rank_0_typed, kilnblasIcamin_64_rank_1_typed
end interface

public :: kilnblasIzamin_64
interface kilnblasIzamin_64
  function kilnblasIzamin_64_c(handle, n, x, incx, result) &
      result(status) bind(c, name="kilnblasIzamin_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasIzamin_64_rank_0, kilnblasIzamin_64_rank_1, kilnblasIzamin_64_typed, &
      kilnblasIzamin_64_rank_0_typed, kilnblasIzamin_64_rank_1_typed
end interface

public :: kilnblasIsaminBatched_64
interface kilnblasIsaminBatched_64
  function kilnblasIsaminBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsaminBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIsaminBatched_64_rank_1, kilnblasIsaminBatched_64_typed, &
      kilnblasIsaminBatched_64_rank_1_typed
end interface

public :: kilnblasIdaminBatched_64
interface kilnblasIdaminBatched_64
  function kilnblasIdaminBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdaminBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIdaminBatched_64_rank_1, kilnblasIdaminBatched_64_typed, &
      kilnblasIdaminBatched_64_rank_1_typed
end interface

public :: kilnblasIcaminBatched_64
interface kilnblasIcaminBatched_64
  function kilnblasIcaminBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcaminBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIcaminBatched_64_rank_1, kilnblasIcaminBatched_64_typed, &
      kilnblasIcaminBatched_64_rank_1_typed
end interface

public :: kilnblasIzaminBatched_64
interface kilnblasIzaminBatched_64
  function kilnblasIzaminBatched_64_c(handle, n, x, incx, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzaminBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, batchCount
  end function
  module procedure kilnblasIzaminBatched_64_rank_1, kilnblasIzaminBatched_64_typed, &
      kilnblasIzaminBatched_64_rank_1_typed
end interface

public :: kilnblasIsaminStridedBatched_64
interface kilnblasIsaminStridedBatched_64
  function kilnblasIsaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIsaminStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIsaminStridedBatched_64_rank_0, kilnblasIsaminStridedBatched_64_rank_1, &
      kilnblasIsaminStridedBatched_64_typed, kilnblasIsaminStridedBatched_64_rank_0_typed, &
      kilnblasIsaminStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIdaminStridedBatched_64
interface kilnblasIdaminStridedBatched_64
  function kilnblasIdaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIdaminStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIdaminStridedBatched_64_rank_0, kilnblasIdaminStridedBatched_64_rank_1, &
      kilnblasIdaminStridedBatched_64_typed, kilnblasIdaminStridedBatched_64_rank_0_typed, &
      kilnblasIdaminStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIcaminStridedBatched_64
interface kilnblasIcaminStridedBatched_64
  function kilnblasIcaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIcaminStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIcaminStridedBatched_64_rank_0, kilnblasIcaminStridedBatched_64_rank_1, &
      kilnblasIcaminStridedBatched_64_typed, kilnblasIcaminStridedBatched_64_rank_0_typed, &
      kilnblasIcaminStridedBatched_64_rank_1_typed
end interface

public :: kilnblasIzaminStridedBatched_64
interface kilnblasIzaminStridedBatched_64
  function kilnblasIzaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, &
      result) &
      result(status) bind(c, name="kilnblasIzaminStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n, incx, stridex, batchCount
  end function
  module procedure kilnblasIzaminStridedBatched_64_rank_0, kilnblasIzaminStridedBatched_64_rank_1, &
      kilnblasIzaminStridedBatched_64_typed, kilnblasIzaminStridedBatched_64_rank_0_typed, &
      kilnblasIzaminStridedBatched_64_rank_1_typed
end interface

public :: kilnblasSrot
interface kilnblasSrot
  function kilnblasSrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasSrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrot_rank_0, kilnblasSrot_rank_1
end interface

public :: kilnblasDrot
interface kilnblasDrot
  function kilnblasDrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasDrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrot_rank_0, kilnblasDrot_rank_1
end interface

public :: kilnblasCrot
interface kilnblasCrot
  function kilnblasCrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasCrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrot_rank_0, kilnblasCrot_rank_1
end interface

public :: kilnblasZrot
interface kilnblasZrot
  function kilnblasZrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasZrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrot_rank_0, kilnblasZrot_rank_1
end interface

public :: kilnblasCsrot
interface kilnblasCsrot
  function kilnblasCsrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasCsrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrot_rank_0, kilnblasCsrot_rank_1
end interface

public :: kilnblasZdrot
interface kilnblasZdrot
  function kilnblasZdrot_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasZdrot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrot_rank_0, kilnblasZdrot_rank_1
end interface

public :: kilnblasSrotBatched
interface kilnblasSrotBatched
  function kilnblasSrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrotBatched_rank_1
end interface

public :: kilnblasDrotBatched
interface kilnblasDrotBatched
  function kilnblasDrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrotBatched_rank_1
end interface

public :: kilnblasCrotBatched
interface kilnblasCrotBatched
  function kilnblasCrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrotBatched_rank_1
end interface

public :: kilnblasZrotBatched
interface kilnblasZrotBatched
  function kilnblasZrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrotBatched_rank_1
end interface

public :: kilnblasCsrotBatched
interface kilnblasCsrotBatched
  function kilnblasCsrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrotBatched_rank_1
end interface

public :: kilnblasZdrotBatched
interface kilnblasZdrotBatched
  function kilnblasZdrotBatched_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdrotBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrotBatched_rank_1
end interface

public :: kilnblasSrotStridedBatched
interface kilnblasSrotStridedBatched
  function kilnblasSrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrotStridedBatched_rank_0, kilnblasSrotStridedBatched_rank_1
end interface

public :: kilnblasDrotStridedBatched
interface kilnblasDrotStridedBatched
  function kilnblasDrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrotStridedBatched_rank_0, kilnblasDrotStridedBatched_rank_1
end interface

public :: kilnblasCrotStridedBatched
interface kilnblasCrotStridedBatched
  function kilnblasCrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrotStridedBatched_rank_0, kilnblasCrotStridedBatched_rank_1
end interface

public :: kilnblasZrotStridedBatched
interface kilnblasZrotStridedBatched
  function kilnblasZrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrotStridedBatched_rank_0, kilnblasZrotStridedBatched_rank_1
end interface

public :: kilnblasCsrotStridedBatched
interface kilnblasCsrotStridedBatched
  function kilnblasCsrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrotStridedBatched_rank_0, kilnblasCsrotStridedBatched_rank_1
end interface

public :: kilnblasZdrotStridedBatched
interface kilnblasZdrotStridedBatched
  function kilnblasZdrotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdrotStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrotStridedBatched_rank_0, kilnblasZdrotStridedBatched_rank_1
end interface

public :: kilnblasSrot_64
interface kilnblasSrot_64
  function kilnblasSrot_64_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasSrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrot_64_rank_0, kilnblasSrot_64_rank_1
end interface

public :: kilnblasDrot_64
interface kilnblasDrot_64
  function kilnblasDrot_64_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasDrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrot_64_rank_0, kilnblasDrot_64_rank_1
end interface

public :: kilnblasCrot_64
interface kilnblasCrot_64
  function kilnblasCrot_64_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasCrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrot_64_rank_0, kilnblasCrot_64_rank_1
end interface

public :: kilnblasZrot_64
interface kilnblasZrot_64
  function kilnblasZrot_64_c(handle, n, x, incx, y, incy, c, s) &
      result(status) bind(c, name="kilnblasZrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrot_64_rank_0, kilnblasZrot_64_rank_1
end interface

public :: kilnblasCsrot_64
interface kilnblasCsrot_64
  function kilnblasCsrot_64_c(handle, n, x, incx, y, incy, c, &
      s) &
      result(status) bind(c, name="kilnblasCsrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrot_64_rank_0, kilnblasCsrot_64_rank_1
end interface

public :: kilnblasZdrot_64
interface kilnblasZdrot_64
  function kilnblasZdrot_64_c(handle, n, x, incx, y, incy, c, &
      s) &
      result(status) bind(c, name="kilnblasZdrot_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrot_64_rank_0, kilnblasZdrot_64_rank_1
end interface

public :: kilnblasSrotBatched_64
interface kilnblasSrotBatched_64
  function kilnblasSrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrotBatched_64_rank_1
end interface

public :: kilnblasDrotBatched_64
interface kilnblasDrotBatched_64
  function kilnblasDrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrotBatched_64_rank_1
end interface

public :: kilnblasCrotBatched_64
interface kilnblasCrotBatched_64
  function kilnblasCrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrotBatched_64_rank_1
end interface

public :: kilnblasZrotBatched_64
interface kilnblasZrotBatched_64
  function kilnblasZrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrotBatched_64_rank_1
end interface

public :: kilnblasCsrotBatched_64
interface kilnblasCsrotBatched_64
  function kilnblasCsrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrotBatched_64_rank_1
end interface

public :: kilnblasZdrotBatched_64
interface kilnblasZdrotBatched_64
  function kilnblasZdrotBatched_64_c(handle, n, x, incx, y, incy, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdrotBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, incy, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrotBatched_64_rank_1
end interface

public :: kilnblasSrotStridedBatched_64
interface kilnblasSrotStridedBatched_64
  function kilnblasSrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasSrotStridedBatched_64_rank_0, kilnblasSrotStridedBatched_64_rank_1
end interface

public :: kilnblasDrotStridedBatched_64
interface kilnblasDrotStridedBatched_64
  function kilnblasDrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasDrotStridedBatched_64_rank_0, kilnblasDrotStridedBatched_64_rank_1
end interface

public :: kilnblasCrotStridedBatched_64
interface kilnblasCrotStridedBatched_64
  function kilnblasCrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: c
    complex(c_float_complex), intent(in) :: s
  end function
  module procedure kilnblasCrotStridedBatched_64_rank_0, kilnblasCrotStridedBatched_64_rank_1
end interface

public :: kilnblasZrotStridedBatched_64
interface kilnblasZrotStridedBatched_64
  function kilnblasZrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: c
    complex(c_double_complex), intent(in) :: s
  end function
  module procedure kilnblasZrotStridedBatched_64_rank_0, kilnblasZrotStridedBatched_64_rank_1
end interface

public :: kilnblasCsrotStridedBatched_64
interface kilnblasCsrotStridedBatched_64
  function kilnblasCsrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: c, s
  end function
  module procedure kilnblasCsrotStridedBatched_64_rank_0, kilnblasCsrotStridedBatched_64_rank_1
end interface

public :: kilnblasZdrotStridedBatched_64
interface kilnblasZdrotStridedBatched_64
  function kilnblasZdrotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZdrotStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: c, s
  end function
  module procedure kilnblasZdrotStridedBatched_64_rank_0, kilnblasZdrotStridedBatched_64_rank_1
end interface

public :: kilnblasSrotg
interface kilnblasSrotg
  function kilnblasSrotg_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasSrotg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasSrotg_typed
end interface

public :: kilnblasDrotg
interface kilnblasDrotg
  function kilnblasDrotg_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasDrotg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasDrotg_typed
end interface

public :: kilnblasCrotg
interface kilnblasCrotg
  function kilnblasCrotg_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasCrotg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasCrotg_typed
end interface

public :: kilnblasZrotg
interface kilnblasZrotg
  function kilnblasZrotg_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasZrotg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasZrotg_typed
end interface

public :: kilnblasSrotgBatched
interface kilnblasSrotgBatched
  function kilnblasSrotgBatched_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasSrotgBatched_rank_1
end interface

public :: kilnblasDrotgBatched
interface kilnblasDrotgBatched
  function kilnblasDrotgBatched_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasDrotgBatched_rank_1
end interface

public :: kilnblasCrotgBatched
interface kilnblasCrotgBatched
  function kilnblasCrotgBatched_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasCrotgBatched_rank_1
end interface

public :: kilnblasZrotgBatched
interface kilnblasZrotgBatched
  function kilnblasZrotgBatched_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasZrotgBatched_rank_1
end interface

public :: kilnblasSrotgStridedBatched
interface kilnblasSrotgStridedBatched
  function kilnblasSrotgStridedBatched_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasSrotgStridedBatched_typed
end interface

public :: kilnblasDrotgStridedBatched
interface kilnblasDrotgStridedBatched
  function kilnblasDrotgStridedBatched_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasDrotgStridedBatched_typed
end interface

public :: kilnblasCrotgStridedBatched
interface kilnblasCrotgStridedBatched
  function kilnblasCrotgStridedBatched_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasCrotgStridedBatched_typed
end interface

public :: kilnblasZrotgStridedBatched
interface kilnblasZrotgStridedBatched
  function kilnblasZrotgStridedBatched_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasZrotgStridedBatched_typed
end interface

public :: kilnblasSrotg_64
interface kilnblasSrotg_64
  function kilnblasSrotg_64_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasSrotg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasSrotg_64_typed
end interface

public :: kilnblasDrotg_64
interface kilnblasDrotg_64
  function kilnblasDrotg_64_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasDrotg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasDrotg_64_typed
end interface

public :: kilnblasCrotg_64
interface kilnblasCrotg_64
  function kilnblasCrotg_64_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasCrotg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasCrotg_64_typed
end interface

public :: kilnblasZrotg_64
interface kilnblasZrotg_64
  function kilnblasZrotg_64_c(handle, a, b, c, s) &
      result(status) bind(c, name="kilnblasZrotg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
  end function
  module procedure kilnblasZrotg_64_typed
end interface

public :: kilnblasSrotgBatched_64
interface kilnblasSrotgBatched_64
  function kilnblasSrotgBatched_64_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasSrotgBatched_64_rank_1
end interface

public :: kilnblasDrotgBatched_64
interface kilnblasDrotgBatched_64
  function kilnblasDrotgBatched_64_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasDrotgBatched_64_rank_1
end interface

public :: kilnblasCrotgBatched_64
interface kilnblasCrotgBatched_64
  function kilnblasCrotgBatched_64_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasCrotgBatched_64_rank_1
end interface

public :: kilnblasZrotgBatched_64
interface kilnblasZrotgBatched_64
  function kilnblasZrotgBatched_64_c(handle, a, b, c, s, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasZrotgBatched_64_rank_1
end interface

public :: kilnblasSrotgStridedBatched_64
interface kilnblasSrotgStridedBatched_64
  function kilnblasSrotgStridedBatched_64_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides, batchCount
  end function
  module procedure kilnblasSrotgStridedBatched_64_typed
end interface

public :: kilnblasDrotgStridedBatched_64
interface kilnblasDrotgStridedBatched_64
  function kilnblasDrotgStridedBatched_64_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides, batchCount
  end function
  module procedure kilnblasDrotgStridedBatched_64_typed
end interface

public :: kilnblasCrotgStridedBatched_64
interface kilnblasCrotgStridedBatched_64
  function kilnblasCrotgStridedBatched_64_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasCrotgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides, batchCount
  end function
  module procedure kilnblasCrotgStridedBatched_64_typed
end interface

public :: kilnblasZrotgStridedBatched_64
interface kilnblasZrotgStridedBatched_64
  function kilnblasZrotgStridedBatched_64_c(handle, a, stridea, b, strideb, c, stridec, s, strides, &
      batchCount) &
      result(status) bind(c, name="kilnblasZrotgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, b, c, s
    integer(c_int64_t), value :: stridea, strideb, stridec, strides, batchCount
  end function
  module procedure kilnblasZrotgStridedBatched_64_typed
end interface

public :: kilnblasSrotm
interface kilnblasSrotm
  function kilnblasSrotm_c(handle, n, x, incx, y, incy, param) &
      result(status) bind(c, name="kilnblasSrotm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasSrotm_rank_0, kilnblasSrotm_rank_1, kilnblasSrotm_typed, kilnblasSrotm_rank_0_typed, &
      kilnblasSrotm_rank_1_typed
end interface

public :: kilnblasDrotm
interface kilnblasDrotm
  function kilnblasDrotm_c(handle, n, x, incx, y, incy, param) &
      result(status) bind(c, name="kilnblasDrotm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy
  end function
  module procedure kilnblasDrotm_rank_0, kilnblasDrotm_rank_1, kilnblasDrotm_typed, kilnblasDrotm_rank_0_typed, &
      kilnblasDrotm_rank_1_typed
end interface

public :: kilnblasSrotmBatched
interface kilnblasSrotmBatched
  function kilnblasSrotmBatched_c(handle, n, x, incx, y, incy, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSrotmBatched_rank_1
end interface

public :: kilnblasDrotmBatched
interface kilnblasDrotmBatched
  function kilnblasDrotmBatched_c(handle, n, x, incx, y, incy, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDrotmBatched_rank_1
end interface

public :: kilnblasSrotmStridedBatched
interface kilnblasSrotmStridedBatched
  function kilnblasSrotmStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey, strideparam
  end function
  module procedure kilnblasSrotmStridedBatched_rank_0, kilnblasSrotmStridedBatched_rank_1, &
      kilnblasSrotmStridedBatched_typed, kilnblasSrotmStridedBatched_rank_0_typed, &
      kilnblasSrotmStridedBatched_rank_1_typed
end interface

public :: kilnblasDrotmStridedBatched
interface kilnblasDrotmStridedBatched
  function kilnblasDrotmStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int), value :: n, incx, incy, batchCount
    integer(c_int64_t), value :: stridex, stridey, strideparam
  end function
  module procedure kilnblasDrotmStridedBatched_rank_0, kilnblasDrotmStridedBatched_rank_1, &
      kilnblasDrotmStridedBatched_typed, kilnblasDrotmStridedBatched_rank_0_typed, &
      kilnblasDrotmStridedBatched_rank_1_typed
end interface

public :: kilnblasSrotm_64
interface kilnblasSrotm_64
  function kilnblasSrotm_64_c(handle, n, x, incx, y, incy, &
      param) &
      result(status) bind(c, name="kilnblasSrotm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasSrotm_64_rank_0, kilnblasSrotm_64_rank_1, kilnblasSrotm_64_typed, &
      kilnblasSrotm_64_rank_0_typed, kilnblasSrotm_64_rank_1_typed
end interface

public :: kilnblasDrotm_64
interface kilnblasDrotm_64
  function kilnblasDrotm_64_c(handle, n, x, incx, y, incy, &
      param) &
      result(status) bind(c, name="kilnblasDrotm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, incy
  end function
  module procedure kilnblasDrotm_64_rank_0, kilnblasDrotm_64_rank_1, kilnblasDrotm_64_typed, &
      kilnblasDrotm_64_rank_0_typed, kilnblasDrotm_64_rank_1_typed
end interface

public :: kilnblasSrotmBatched_64
interface kilnblasSrotmBatched_64
  function kilnblasSrotmBatched_64_c(handle, n, x, incx, y, incy, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasSrotmBatched_64_rank_1
end interface

public :: kilnblasDrotmBatched_64
interface kilnblasDrotmBatched_64
  function kilnblasDrotmBatched_64_c(handle, n, x, incx, y, incy, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, incy, batchCount
  end function
  module procedure kilnblasDrotmBatched_64_rank_1
end interface

public :: kilnblasSrotmStridedBatched_64
interface kilnblasSrotmStridedBatched_64
  function kilnblasSrotmStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, strideparam, batchCount
  end function
  module procedure kilnblasSrotmStridedBatched_64_rank_0, kilnblasSrotmStridedBatched_64_rank_1, &
      kilnblasSrotmStridedBatched_64_typed, kilnblasSrotmStridedBatched_64_rank_0_typed, &
      kilnblasSrotmStridedBatched_64_rank_1_typed
end interface

public :: kilnblasDrotmStridedBatched_64
interface kilnblasDrotmStridedBatched_64
  function kilnblasDrotmStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, param
    integer(c_int64_t), value :: n, incx, stridex, incy, stridey, strideparam, batchCount
  end function
  module procedure kilnblasDrotmStridedBatched_64_rank_0, kilnblasDrotmStridedBatched_64_rank_1, &
      kilnblasDrotmStridedBatched_64_typed, kilnblasDrotmStridedBatched_64_rank_0_typed, &
      kilnblasDrotmStridedBatched_64_rank_1_typed
end interface

public :: kilnblasSrotmg
interface kilnblasSrotmg
  function kilnblasSrotmg_c(handle, d1, d2, x1, y1, param) &
      result(status) bind(c, name="kilnblasSrotmg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
  end function
  module procedure kilnblasSrotmg_typed
end interface

public :: kilnblasDrotmg
interface kilnblasDrotmg
  function kilnblasDrotmg_c(handle, d1, d2, x1, y1, param) &
      result(status) bind(c, name="kilnblasDrotmg")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
  end function
  module procedure kilnblasDrotmg_typed
end interface

public :: kilnblasSrotmgBatched
interface kilnblasSrotmgBatched
  function kilnblasSrotmgBatched_c(handle, d1, d2, x1, y1, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasSrotmgBatched_rank_1
end interface

public :: kilnblasDrotmgBatched
interface kilnblasDrotmgBatched
  function kilnblasDrotmgBatched_c(handle, d1, d2, x1, y1, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmgBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasDrotmgBatched_rank_1
end interface

public :: kilnblasSrotmgStridedBatched
interface kilnblasSrotmgStridedBatched
  function kilnblasSrotmgStridedBatched_c(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
      strideparam, batchCount) &
      result(status) bind(c, name="kilnblasSrotmgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: strided1, strided2, stridex1, stridey1, strideparam
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasSrotmgStridedBatched_typed
end interface

public :: kilnblasDrotmgStridedBatched
interface kilnblasDrotmgStridedBatched
  function kilnblasDrotmgStridedBatched_c(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
      strideparam, batchCount) &
      result(status) bind(c, name="kilnblasDrotmgStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: strided1, strided2, stridex1, stridey1, strideparam
    integer(c_int), value :: batchCount
  end function
  module procedure kilnblasDrotmgStridedBatched_typed
end interface

public :: kilnblasSrotmg_64
interface kilnblasSrotmg_64
  function kilnblasSrotmg_64_c(handle, d1, d2, x1, y1, param) &
      result(status) bind(c, name="kilnblasSrotmg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
  end function
  module procedure kilnblasSrotmg_64_typed
end interface

public :: kilnblasDrotmg_64
interface kilnblasDrotmg_64
  function kilnblasDrotmg_64_c(handle, d1, d2, x1, y1, param) &
      result(status) bind(c, name="kilnblasDrotmg_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
  end function
  module procedure kilnblasDrotmg_64_typed
end interface

public :: kilnblasSrotmgBatched_64
interface kilnblasSrotmgBatched_64
  function kilnblasSrotmgBatched_64_c(handle, d1, d2, x1, y1, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasSrotmgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasSrotmgBatched_64_rank_1
end interface

public :: kilnblasDrotmgBatched_64
interface kilnblasDrotmgBatched_64
  function kilnblasDrotmgBatched_64_c(handle, d1, d2, x1, y1, param, &
      batchCount) &
      result(status) bind(c, name="kilnblasDrotmgBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: batchCount
  end function
  module procedure kilnblasDrotmgBatched_64_rank_1
end interface

public :: kilnblasSrotmgStridedBatched_64
interface kilnblasSrotmgStridedBatched_64
  function kilnblasSrotmgStridedBatched_64_c(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
      strideparam, batchCount) &
      result(status) bind(c, name="kilnblasSrotmgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: strided1, strided2, stridex1, stridey1, strideparam, batchCount
  end function
  module procedure kilnblasSrotmgStridedBatched_64_typed
end interface

public :: kilnblasDrotmgStridedBatched_64
interface kilnblasDrotmgStridedBatched_64
  function kilnblasDrotmgStridedBatched_64_c(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
      strideparam, batchCount) &
      result(status) bind(c, name="kilnblasDrotmgStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, d1, d2, x1, y1, param
    integer(c_int64_t), value :: strided1, strided2, stridex1, stridey1, strideparam, batchCount
  end function
  module procedure kilnblasDrotmgStridedBatched_64_typed
end interface

public :: kilnblasSgemv
interface kilnblasSgemv
  function kilnblasSgemv_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSgemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemv_rank_0, kilnblasSgemv_rank_1, kilnblasSgemv_rank_2
end interface

public :: kilnblasDgemv
interface kilnblasDgemv
  function kilnblasDgemv_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDgemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemv_rank_0, kilnblasDgemv_rank_1, kilnblasDgemv_rank_2
end interface

public :: kilnblasCgemv
interface kilnblasCgemv
  function kilnblasCgemv_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCgemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemv_rank_0, kilnblasCgemv_rank_1, kilnblasCgemv_rank_2
end interface

public :: kilnblasZgemv
interface kilnblasZgemv
  function kilnblasZgemv_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZgemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemv_rank_0, kilnblasZgemv_rank_1, kilnblasZgemv_rank_2
end interface

public :: kilnblasSgemvBatched
interface kilnblasSgemvBatched
  function kilnblasSgemvBatched_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgemvBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemvBatched_rank_1
end interface

public :: kilnblasDgemvBatched
interface kilnblasDgemvBatched
  function kilnblasDgemvBatched_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgemvBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemvBatched_rank_1
end interface

public :: kilnblasCgemvBatched
interface kilnblasCgemvBatched
  function kilnblasCgemvBatched_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgemvBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemvBatched_rank_1
end interface

public :: kilnblasZgemvBatched
interface kilnblasZgemvBatched
  function kilnblasZgemvBatched_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgemvBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemvBatched_rank_1
end interface

public :: kilnblasSgemvStridedBatched
interface kilnblasSgemvStridedBatched
  function kilnblasSgemvStridedBatched_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, incy, &
      stridey, batchCount) &
      result(status) bind(c, name="kilnblasSgemvStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridex, stridey
  end function
  module procedure kilnblasSgemvStridedBatched_rank_0, kilnblasSgemvStridedBatched_rank_1, &
      kilnblasSgemvStridedBatched_rank_2
end interface

public :: kilnblasDgemvStridedBatched
interface kilnblasDgemvStridedBatched
  function kilnblasDgemvStridedBatched_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, incy, &
      stridey, batchCount) &
      result(status) bind(c, name="kilnblasDgemvStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridex, stridey
  end function
  module procedure kilnblasDgemvStridedBatched_rank_0, kilnblasDgemvStridedBatched_rank_1, &
      kilnblasDgemvStridedBatched_rank_2
end interface

public :: kilnblasCgemvStridedBatched
interface kilnblasCgemvStridedBatched
  function kilnblasCgemvStridedBatched_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, incy, &
      stridey, batchCount) &
      result(status) bind(c, name="kilnblasCgemvStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridex, stridey
  end function
  module procedure kilnblasCgemvStridedBatched_rank_0, kilnblasCgemvStridedBatched_rank_1, &
      kilnblasCgemvStridedBatched_rank_2
end interface

public :: kilnblasZgemvStridedBatched
interface kilnblasZgemvStridedBatched
  function kilnblasZgemvStridedBatched_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, incy, &
      stridey, batchCount) &
      result(status) bind(c, name="kilnblasZgemvStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, lda, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridex, stridey
  end function
  module procedure kilnblasZgemvStridedBatched_rank_0, kilnblasZgemvStridedBatched_rank_1, &
      kilnblasZgemvStridedBatched_rank_2
end interface

public :: kilnblasSgemv_64
interface kilnblasSgemv_64
  function kilnblasSgemv_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSgemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemv_64_rank_0, kilnblasSgemv_64_rank_1, kilnblasSgemv_64_rank_2
end interface

public :: kilnblasDgemv_64
interface kilnblasDgemv_64
  function kilnblasDgemv_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDgemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemv_64_rank_0, kilnblasDgemv_64_rank_1, kilnblasDgemv_64_rank_2
end interface

public :: kilnblasCgemv_64
interface kilnblasCgemv_64
  function kilnblasCgemv_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCgemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemv_64_rank_0, kilnblasCgemv_64_rank_1, kilnblasCgemv_64_rank_2
end interface

public :: kilnblasZgemv_64
interface kilnblasZgemv_64
  function kilnblasZgemv_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZgemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemv_64_rank_0, kilnblasZgemv_64_rank_1, kilnblasZgemv_64_rank_2
end interface

public :: kilnblasSgemvBatched_64
interface kilnblasSgemvBatched_64
  function kilnblasSgemvBatched_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgemvBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemvBatched_64_rank_1
end interface

public :: kilnblasDgemvBatched_64
interface kilnblasDgemvBatched_64
  function kilnblasDgemvBatched_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgemvBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemvBatched_64_rank_1
end interface

public :: kilnblasCgemvBatched_64
interface kilnblasCgemvBatched_64
  function kilnblasCgemvBatched_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgemvBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemvBatched_64_rank_1
end interface

public :: kilnblasZgemvBatched_64
interface kilnblasZgemvBatched_64
  function kilnblasZgemvBatched_64_c(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgemvBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, incx, incy, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemvBatched_64_rank_1
end interface

public :: kilnblasSgemvStridedBatched_64
interface kilnblasSgemvStridedBatched_64
  function kilnblasSgemvStridedBatched_64_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
      incy, stridey, batchCount) &
      result(status) bind(c, name="kilnblasSgemvStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemvStridedBatched_64_rank_0, kilnblasSgemvStridedBatched_64_rank_1, &
      kilnblasSgemvStridedBatched_64_rank_2
end interface

public :: kilnblasDgemvStridedBatched_64
interface kilnblasDgemvStridedBatched_64
  function kilnblasDgemvStridedBatched_64_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
      incy, stridey, batchCount) &
      result(status) bind(c, name="kilnblasDgemvStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemvStridedBatched_64_rank_0, kilnblasDgemvStridedBatched_64_rank_1, &
      kilnblasDgemvStridedBatched_64_rank_2
end interface

public :: kilnblasCgemvStridedBatched_64
interface kilnblasCgemvStridedBatched_64
  function kilnblasCgemvStridedBatched_64_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
      incy, stridey, batchCount) &
      result(status) bind(c, name="kilnblasCgemvStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemvStridedBatched_64_rank_0, kilnblasCgemvStridedBatched_64_rank_1, &
      kilnblasCgemvStridedBatched_64_rank_2
end interface

public :: kilnblasZgemvStridedBatched_64
interface kilnblasZgemvStridedBatched_64
  function kilnblasZgemvStridedBatched_64_c(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
      incy, stridey, batchCount) &
      result(status) bind(c, name="kilnblasZgemvStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemvStridedBatched_64_rank_0, kilnblasZgemvStridedBatched_64_rank_1, &
      kilnblasZgemvStridedBatched_64_rank_2
end interface

public :: kilnblasSgbmv
interface kilnblasSgbmv
  function kilnblasSgbmv_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSgbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, kl, ku, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgbmv_rank_0, kilnblasSgbmv_rank_1, kilnblasSgbmv_rank_2
end interface

public :: kilnblasDgbmv
interface kilnblasDgbmv
  function kilnblasDgbmv_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDgbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, kl, ku, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgbmv_rank_0, kilnblasDgbmv_rank_1, kilnblasDgbmv_rank_2
end interface

public :: kilnblasCgbmv
interface kilnblasCgbmv
  function kilnblasCgbmv_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCgbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, kl, ku, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgbmv_rank_0, kilnblasCgbmv_rank_1, kilnblasCgbmv_rank_2
end interface

public :: kilnblasZgbmv
interface kilnblasZgbmv
  function kilnblasZgbmv_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZgbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans, m, n, kl, ku, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgbmv_rank_0, kilnblasZgbmv_rank_1, kilnblasZgbmv_rank_2
end interface

public :: kilnblasSgbmv_64
interface kilnblasSgbmv_64
  function kilnblasSgbmv_64_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSgbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgbmv_64_rank_0, kilnblasSgbmv_64_rank_1, kilnblasSgbmv_64_rank_2
end interface

public :: kilnblasDgbmv_64
interface kilnblasDgbmv_64
  function kilnblasDgbmv_64_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDgbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgbmv_64_rank_0, kilnblasDgbmv_64_rank_1, kilnblasDgbmv_64_rank_2
end interface

public :: kilnblasCgbmv_64
interface kilnblasCgbmv_64
  function kilnblasCgbmv_64_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasCgbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgbmv_64_rank_0, kilnblasCgbmv_64_rank_1, kilnblasCgbmv_64_rank_2
end interface

public :: kilnblasZgbmv_64
interface kilnblasZgbmv_64
  function kilnblasZgbmv_64_c(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZgbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: trans
    integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgbmv_64_rank_0, kilnblasZgbmv_64_rank_1, kilnblasZgbmv_64_rank_2
end interface

public :: kilnblasSsymv
interface kilnblasSsymv
  function kilnblasSsymv_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSsymv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsymv_rank_0, kilnblasSsymv_rank_1, kilnblasSsymv_rank_2
end interface

public :: kilnblasDsymv
interface kilnblasDsymv
  function kilnblasDsymv_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDsymv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsymv_rank_0, kilnblasDsymv_rank_1, kilnblasDsymv_rank_2
end interface

public :: kilnblasSsymv_64
interface kilnblasSsymv_64
  function kilnblasSsymv_64_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSsymv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsymv_64_rank_0, kilnblasSsymv_64_rank_1, kilnblasSsymv_64_rank_2
end interface

public :: kilnblasDsymv_64
interface kilnblasDsymv_64
  function kilnblasDsymv_64_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDsymv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsymv_64_rank_0, kilnblasDsymv_64_rank_1, kilnblasDsymv_64_rank_2
end interface

public :: kilnblasChemv
interface kilnblasChemv
  function kilnblasChemv_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChemv_rank_0, kilnblasChemv_rank_1, kilnblasChemv_rank_2
end interface

public :: kilnblasZhemv
interface kilnblasZhemv
  function kilnblasZhemv_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhemv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhemv_rank_0, kilnblasZhemv_rank_1, kilnblasZhemv_rank_2
end interface

public :: kilnblasChemv_64
interface kilnblasChemv_64
  function kilnblasChemv_64_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChemv_64_rank_0, kilnblasChemv_64_rank_1, kilnblasChemv_64_rank_2
end interface

public :: kilnblasZhemv_64
interface kilnblasZhemv_64
  function kilnblasZhemv_64_c(handle, uplo, n, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhemv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhemv_64_rank_0, kilnblasZhemv_64_rank_1, kilnblasZhemv_64_rank_2
end interface

public :: kilnblasSsbmv
interface kilnblasSsbmv
  function kilnblasSsbmv_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSsbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, k, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsbmv_rank_0, kilnblasSsbmv_rank_1, kilnblasSsbmv_rank_2
end interface

public :: kilnblasDsbmv
interface kilnblasDsbmv
  function kilnblasDsbmv_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDsbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, k, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsbmv_rank_0, kilnblasDsbmv_rank_1, kilnblasDsbmv_rank_2
end interface

public :: kilnblasSsbmv_64
interface kilnblasSsbmv_64
  function kilnblasSsbmv_64_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSsbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsbmv_64_rank_0, kilnblasSsbmv_64_rank_1, kilnblasSsbmv_64_rank_2
end interface

public :: kilnblasDsbmv_64
interface kilnblasDsbmv_64
  function kilnblasDsbmv_64_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDsbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsbmv_64_rank_0, kilnblasDsbmv_64_rank_1, kilnblasDsbmv_64_rank_2
end interface

public :: kilnblasChbmv
interface kilnblasChbmv
  function kilnblasChbmv_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, k, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChbmv_rank_0, kilnblasChbmv_rank_1, kilnblasChbmv_rank_2
end interface

public :: kilnblasZhbmv
interface kilnblasZhbmv
  function kilnblasZhbmv_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, k, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhbmv_rank_0, kilnblasZhbmv_rank_1, kilnblasZhbmv_rank_2
end interface

public :: kilnblasChbmv_64
interface kilnblasChbmv_64
  function kilnblasChbmv_64_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChbmv_64_rank_0, kilnblasChbmv_64_rank_1, kilnblasChbmv_64_rank_2
end interface

public :: kilnblasZhbmv_64
interface kilnblasZhbmv_64
  function kilnblasZhbmv_64_c(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, k, lda, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhbmv_64_rank_0, kilnblasZhbmv_64_rank_1, kilnblasZhbmv_64_rank_2
end interface

public :: kilnblasSspmv
interface kilnblasSspmv
  function kilnblasSspmv_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSspmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSspmv_rank_0, kilnblasSspmv_rank_1
end interface

public :: kilnblasDspmv
interface kilnblasDspmv
  function kilnblasDspmv_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDspmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDspmv_rank_0, kilnblasDspmv_rank_1
end interface

public :: kilnblasSspmv_64
interface kilnblasSspmv_64
  function kilnblasSspmv_64_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasSspmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSspmv_64_rank_0, kilnblasSspmv_64_rank_1
end interface

public :: kilnblasDspmv_64
interface kilnblasDspmv_64
  function kilnblasDspmv_64_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasDspmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDspmv_64_rank_0, kilnblasDspmv_64_rank_1
end interface

public :: kilnblasChpmv
interface kilnblasChpmv
  function kilnblasChpmv_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChpmv_rank_0, kilnblasChpmv_rank_1
end interface

public :: kilnblasZhpmv
interface kilnblasZhpmv
  function kilnblasZhpmv_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo, n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhpmv_rank_0, kilnblasZhpmv_rank_1
end interface

public :: kilnblasChpmv_64
interface kilnblasChpmv_64
  function kilnblasChpmv_64_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasChpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChpmv_64_rank_0, kilnblasChpmv_64_rank_1
end interface

public :: kilnblasZhpmv_64
interface kilnblasZhpmv_64
  function kilnblasZhpmv_64_c(handle, uplo, n, alpha, A, x, incx, beta, y, &
      incy) &
      result(status) bind(c, name="kilnblasZhpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x, y
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhpmv_64_rank_0, kilnblasZhpmv_64_rank_1
end interface

public :: kilnblasStrmv
interface kilnblasStrmv
  function kilnblasStrmv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStrmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasStrmv_rank_0, kilnblasStrmv_rank_1, kilnblasStrmv_rank_2
end interface

public :: kilnblasDtrmv
interface kilnblasDtrmv
  function kilnblasDtrmv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtrmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasDtrmv_rank_0, kilnblasDtrmv_rank_1, kilnblasDtrmv_rank_2
end interface

public :: kilnblasCtrmv
interface kilnblasCtrmv
  function kilnblasCtrmv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtrmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasCtrmv_rank_0, kilnblasCtrmv_rank_1, kilnblasCtrmv_rank_2
end interface

public :: kilnblasZtrmv
interface kilnblasZtrmv
  function kilnblasZtrmv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtrmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasZtrmv_rank_0, kilnblasZtrmv_rank_1, kilnblasZtrmv_rank_2
end interface

public :: kilnblasStrmv_64
interface kilnblasStrmv_64
  function kilnblasStrmv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStrmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasStrmv_64_rank_0, kilnblasStrmv_64_rank_1, kilnblasStrmv_64_rank_2
end interface

public :: kilnblasDtrmv_64
interface kilnblasDtrmv_64
  function kilnblasDtrmv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtrmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasDtrmv_64_rank_0, kilnblasDtrmv_64_rank_1, kilnblasDtrmv_64_rank_2
end interface

public :: kilnblasCtrmv_64
interface kilnblasCtrmv_64
  function kilnblasCtrmv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtrmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasCtrmv_64_rank_0, kilnblasCtrmv_64_rank_1, kilnblasCtrmv_64_rank_2
end interface

public :: kilnblasZtrmv_64
interface kilnblasZtrmv_64
  function kilnblasZtrmv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtrmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasZtrmv_64_rank_0, kilnblasZtrmv_64_rank_1, kilnblasZtrmv_64_rank_2
end interface

public :: kilnblasStbmv
interface kilnblasStbmv
  function kilnblasStbmv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasStbmv_rank_0, kilnblasStbmv_rank_1, kilnblasStbmv_rank_2
end interface

public :: kilnblasDtbmv
interface kilnblasDtbmv
  function kilnblasDtbmv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasDtbmv_rank_0, kilnblasDtbmv_rank_1, kilnblasDtbmv_rank_2
end interface

public :: kilnblasCtbmv
interface kilnblasCtbmv
  function kilnblasCtbmv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasCtbmv_rank_0, kilnblasCtbmv_rank_1, kilnblasCtbmv_rank_2
end interface

public :: kilnblasZtbmv
interface kilnblasZtbmv
  function kilnblasZtbmv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtbmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasZtbmv_rank_0, kilnblasZtbmv_rank_1, kilnblasZtbmv_rank_2
end interface

public :: kilnblasStbmv_64
interface kilnblasStbmv_64
  function kilnblasStbmv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasStbmv_64_rank_0, kilnblasStbmv_64_rank_1, kilnblasStbmv_64_rank_2
end interface

public :: kilnblasDtbmv_64
interface kilnblasDtbmv_64
  function kilnblasDtbmv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasDtbmv_64_rank_0, kilnblasDtbmv_64_rank_1, kilnblasDtbmv_64_rank_2
end interface

public :: kilnblasCtbmv_64
interface kilnblasCtbmv_64
  function kilnblasCtbmv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasCtbmv_64_rank_0, kilnblasCtbmv_64_rank_1, kilnblasCtbmv_64_rank_2
end interface

public :: kilnblasZtbmv_64
interface kilnblasZtbmv_64
  function kilnblasZtbmv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtbmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasZtbmv_64_rank_0, kilnblasZtbmv_64_rank_1, kilnblasZtbmv_64_rank_2
end interface

public :: kilnblasStpmv
interface kilnblasStpmv
  function kilnblasStpmv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasStpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasStpmv_rank_0, kilnblasStpmv_rank_1
end interface

public :: kilnblasDtpmv
interface kilnblasDtpmv
  function kilnblasDtpmv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasDtpmv_rank_0, kilnblasDtpmv_rank_1
end interface

public :: kilnblasCtpmv
interface kilnblasCtpmv
  function kilnblasCtpmv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasCtpmv_rank_0, kilnblasCtpmv_rank_1
end interface

public :: kilnblasZtpmv
interface kilnblasZtpmv
  function kilnblasZtpmv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtpmv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasZtpmv_rank_0, kilnblasZtpmv_rank_1
end interface

public :: kilnblasStpmv_64
interface kilnblasStpmv_64
  function kilnblasStpmv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasStpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasStpmv_64_rank_0, kilnblasStpmv_64_rank_1
end interface

public :: kilnblasDtpmv_64
interface kilnblasDtpmv_64
  function kilnblasDtpmv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDtpmv_64_rank_0, kilnblasDtpmv_64_rank_1
end interface

public :: kilnblasCtpmv_64
interface kilnblasCtpmv_64
  function kilnblasCtpmv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasCtpmv_64_rank_0, kilnblasCtpmv_64_rank_1
end interface

public :: kilnblasZtpmv_64
interface kilnblasZtpmv_64
  function kilnblasZtpmv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtpmv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasZtpmv_64_rank_0, kilnblasZtpmv_64_rank_1
end interface

public :: kilnblasStrsv
interface kilnblasStrsv
  function kilnblasStrsv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStrsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasStrsv_rank_0, kilnblasStrsv_rank_1, kilnblasStrsv_rank_2
end interface

public :: kilnblasDtrsv
interface kilnblasDtrsv
  function kilnblasDtrsv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtrsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasDtrsv_rank_0, kilnblasDtrsv_rank_1, kilnblasDtrsv_rank_2
end interface

public :: kilnblasCtrsv
interface kilnblasCtrsv
  function kilnblasCtrsv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtrsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasCtrsv_rank_0, kilnblasCtrsv_rank_1, kilnblasCtrsv_rank_2
end interface

public :: kilnblasZtrsv
interface kilnblasZtrsv
  function kilnblasZtrsv_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtrsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, lda, incx
  end function
  module procedure kilnblasZtrsv_rank_0, kilnblasZtrsv_rank_1, kilnblasZtrsv_rank_2
end interface

public :: kilnblasStrsv_64
interface kilnblasStrsv_64
  function kilnblasStrsv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStrsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasStrsv_64_rank_0, kilnblasStrsv_64_rank_1, kilnblasStrsv_64_rank_2
end interface

public :: kilnblasDtrsv_64
interface kilnblasDtrsv_64
  function kilnblasDtrsv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtrsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasDtrsv_64_rank_0, kilnblasDtrsv_64_rank_1, kilnblasDtrsv_64_rank_2
end interface

public :: kilnblasCtrsv_64
interface kilnblasCtrsv_64
  function kilnblasCtrsv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtrsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasCtrsv_64_rank_0, kilnblasCtrsv_64_rank_1, kilnblasCtrsv_64_rank_2
end interface

public :: kilnblasZtrsv_64
interface kilnblasZtrsv_64
  function kilnblasZtrsv_64_c(handle, uplo, trans, diag, n, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtrsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, lda, incx
  end function
  module procedure kilnblasZtrsv_64_rank_0, kilnblasZtrsv_64_rank_1, kilnblasZtrsv_64_rank_2
end interface

public :: kilnblasStbsv
interface kilnblasStbsv
  function kilnblasStbsv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStbsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasStbsv_rank_0, kilnblasStbsv_rank_1, kilnblasStbsv_rank_2
end interface

public :: kilnblasDtbsv
interface kilnblasDtbsv
  function kilnblasDtbsv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtbsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasDtbsv_rank_0, kilnblasDtbsv_rank_1, kilnblasDtbsv_rank_2
end interface

public :: kilnblasCtbsv
interface kilnblasCtbsv
  function kilnblasCtbsv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtbsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasCtbsv_rank_0, kilnblasCtbsv_rank_1, kilnblasCtbsv_rank_2
end interface

public :: kilnblasZtbsv
interface kilnblasZtbsv
  function kilnblasZtbsv_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtbsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, k, lda, incx
  end function
  module procedure kilnblasZtbsv_rank_0, kilnblasZtbsv_rank_1, kilnblasZtbsv_rank_2
end interface

public :: kilnblasStbsv_64
interface kilnblasStbsv_64
  function kilnblasStbsv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasStbsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasStbsv_64_rank_0, kilnblasStbsv_64_rank_1, kilnblasStbsv_64_rank_2
end interface

public :: kilnblasDtbsv_64
interface kilnblasDtbsv_64
  function kilnblasDtbsv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtbsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasDtbsv_64_rank_0, kilnblasDtbsv_64_rank_1, kilnblasDtbsv_64_rank_2
end interface

public :: kilnblasCtbsv_64
interface kilnblasCtbsv_64
  function kilnblasCtbsv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtbsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasCtbsv_64_rank_0, kilnblasCtbsv_64_rank_1, kilnblasCtbsv_64_rank_2
end interface

public :: kilnblasZtbsv_64
interface kilnblasZtbsv_64
  function kilnblasZtbsv_64_c(handle, uplo, trans, diag, n, k, A, lda, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtbsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, k, lda, incx
  end function
  module procedure kilnblasZtbsv_64_rank_0, kilnblasZtbsv_64_rank_1, kilnblasZtbsv_64_rank_2
end interface

public :: kilnblasStpsv
interface kilnblasStpsv
  function kilnblasStpsv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasStpsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasStpsv_rank_0, kilnblasStpsv_rank_1
end interface

public :: kilnblasDtpsv
interface kilnblasDtpsv
  function kilnblasDtpsv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtpsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasDtpsv_rank_0, kilnblasDtpsv_rank_1
end interface

public :: kilnblasCtpsv
interface kilnblasCtpsv
  function kilnblasCtpsv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtpsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasCtpsv_rank_0, kilnblasCtpsv_rank_1
end interface

public :: kilnblasZtpsv
interface kilnblasZtpsv
  function kilnblasZtpsv_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtpsv")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag, n, incx
  end function
  module procedure kilnblasZtpsv_rank_0, kilnblasZtpsv_rank_1
end interface

public :: kilnblasStpsv_64
interface kilnblasStpsv_64
  function kilnblasStpsv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasStpsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasStpsv_64_rank_0, kilnblasStpsv_64_rank_1
end interface

public :: kilnblasDtpsv_64
interface kilnblasDtpsv_64
  function kilnblasDtpsv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasDtpsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasDtpsv_64_rank_0, kilnblasDtpsv_64_rank_1
end interface

public :: kilnblasCtpsv_64
interface kilnblasCtpsv_64
  function kilnblasCtpsv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasCtpsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasCtpsv_64_rank_0, kilnblasCtpsv_64_rank_1
end interface

public :: kilnblasZtpsv_64
interface kilnblasZtpsv_64
  function kilnblasZtpsv_64_c(handle, uplo, trans, diag, n, A, x, &
      incx) &
      result(status) bind(c, name="kilnblasZtpsv_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, x
    integer(c_int), value :: uplo, trans, diag
    integer(c_int64_t), value :: n, incx
  end function
  module procedure kilnblasZtpsv_64_rank_0, kilnblasZtpsv_64_rank_1
end interface

public :: kilnblasSger
interface kilnblasSger
  function kilnblasSger_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasSger")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSger_rank_0, kilnblasSger_rank_1, kilnblasSger_rank_2
end interface

public :: kilnblasDger
interface kilnblasDger
  function kilnblasDger_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasDger")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDger_rank_0, kilnblasDger_rank_1, kilnblasDger_rank_2
end interface

public :: kilnblasSgerBatched
interface kilnblasSgerBatched
  function kilnblasSgerBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgerBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSgerBatched_rank_1
end interface

public :: kilnblasDgerBatched
interface kilnblasDgerBatched
  function kilnblasDgerBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgerBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDgerBatched_rank_1
end interface

public :: kilnblasSgerStridedBatched
interface kilnblasSgerStridedBatched
  function kilnblasSgerStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgerStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    real(c_float), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasSgerStridedBatched_rank_0, kilnblasSgerStridedBatched_rank_1, &
      kilnblasSgerStridedBatched_rank_2
end interface

public :: kilnblasDgerStridedBatched
interface kilnblasDgerStridedBatched
  function kilnblasDgerStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgerStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    real(c_double), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasDgerStridedBatched_rank_0, kilnblasDgerStridedBatched_rank_1, &
      kilnblasDgerStridedBatched_rank_2
end interface

public :: kilnblasSger_64
interface kilnblasSger_64
  function kilnblasSger_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasSger_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSger_64_rank_0, kilnblasSger_64_rank_1, kilnblasSger_64_rank_2
end interface

public :: kilnblasDger_64
interface kilnblasDger_64
  function kilnblasDger_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasDger_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDger_64_rank_0, kilnblasDger_64_rank_1, kilnblasDger_64_rank_2
end interface

public :: kilnblasSgerBatched_64
interface kilnblasSgerBatched_64
  function kilnblasSgerBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgerBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSgerBatched_64_rank_1
end interface

public :: kilnblasDgerBatched_64
interface kilnblasDgerBatched_64
  function kilnblasDgerBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgerBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDgerBatched_64_rank_1
end interface

public :: kilnblasSgerStridedBatched_64
interface kilnblasSgerStridedBatched_64
  function kilnblasSgerStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgerStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSgerStridedBatched_64_rank_0, kilnblasSgerStridedBatched_64_rank_1, &
      kilnblasSgerStridedBatched_64_rank_2
end interface

public :: kilnblasDgerStridedBatched_64
interface kilnblasDgerStridedBatched_64
  function kilnblasDgerStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgerStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDgerStridedBatched_64_rank_0, kilnblasDgerStridedBatched_64_rank_1, &
      kilnblasDgerStridedBatched_64_rank_2
end interface

public :: kilnblasCgeru
interface kilnblasCgeru
  function kilnblasCgeru_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCgeru")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgeru_rank_0, kilnblasCgeru_rank_1, kilnblasCgeru_rank_2
end interface

public :: kilnblasZgeru
interface kilnblasZgeru
  function kilnblasZgeru_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZgeru")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgeru_rank_0, kilnblasZgeru_rank_1, kilnblasZgeru_rank_2
end interface

public :: kilnblasCgeruBatched
interface kilnblasCgeruBatched
  function kilnblasCgeruBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgeruBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgeruBatched_rank_1
end interface

public :: kilnblasZgeruBatched
interface kilnblasZgeruBatched
  function kilnblasZgeruBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgeruBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgeruBatched_rank_1
end interface

public :: kilnblasCgeruStridedBatched
interface kilnblasCgeruStridedBatched
  function kilnblasCgeruStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgeruStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasCgeruStridedBatched_rank_0, kilnblasCgeruStridedBatched_rank_1, &
      kilnblasCgeruStridedBatched_rank_2
end interface

public :: kilnblasZgeruStridedBatched
interface kilnblasZgeruStridedBatched
  function kilnblasZgeruStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgeruStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasZgeruStridedBatched_rank_0, kilnblasZgeruStridedBatched_rank_1, &
      kilnblasZgeruStridedBatched_rank_2
end interface

public :: kilnblasCgeru_64
interface kilnblasCgeru_64
  function kilnblasCgeru_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCgeru_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgeru_64_rank_0, kilnblasCgeru_64_rank_1, kilnblasCgeru_64_rank_2
end interface

public :: kilnblasZgeru_64
interface kilnblasZgeru_64
  function kilnblasZgeru_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZgeru_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgeru_64_rank_0, kilnblasZgeru_64_rank_1, kilnblasZgeru_64_rank_2
end interface

public :: kilnblasCgeruBatched_64
interface kilnblasCgeruBatched_64
  function kilnblasCgeruBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgeruBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgeruBatched_64_rank_1
end interface

public :: kilnblasZgeruBatched_64
interface kilnblasZgeruBatched_64
  function kilnblasZgeruBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgeruBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgeruBatched_64_rank_1
end interface

public :: kilnblasCgeruStridedBatched_64
interface kilnblasCgeruStridedBatched_64
  function kilnblasCgeruStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgeruStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgeruStridedBatched_64_rank_0, kilnblasCgeruStridedBatched_64_rank_1, &
      kilnblasCgeruStridedBatched_64_rank_2
end interface

public :: kilnblasZgeruStridedBatched_64
interface kilnblasZgeruStridedBatched_64
  function kilnblasZgeruStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgeruStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgeruStridedBatched_64_rank_0, kilnblasZgeruStridedBatched_64_rank_1, &
      kilnblasZgeruStridedBatched_64_rank_2
end interface

public :: kilnblasCgerc
interface kilnblasCgerc
  function kilnblasCgerc_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCgerc")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgerc_rank_0, kilnblasCgerc_rank_1, kilnblasCgerc_rank_2
end interface

public :: kilnblasZgerc
interface kilnblasZgerc
  function kilnblasZgerc_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZgerc")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgerc_rank_0, kilnblasZgerc_rank_1, kilnblasZgerc_rank_2
end interface

public :: kilnblasCgercBatched
interface kilnblasCgercBatched
  function kilnblasCgercBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgercBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgercBatched_rank_1
end interface

public :: kilnblasZgercBatched
interface kilnblasZgercBatched
  function kilnblasZgercBatched_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgercBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgercBatched_rank_1
end interface

public :: kilnblasCgercStridedBatched
interface kilnblasCgercStridedBatched
  function kilnblasCgercStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgercStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasCgercStridedBatched_rank_0, kilnblasCgercStridedBatched_rank_1, &
      kilnblasCgercStridedBatched_rank_2
end interface

public :: kilnblasZgercStridedBatched
interface kilnblasZgercStridedBatched
  function kilnblasZgercStridedBatched_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgercStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridex, stridey, stridea
  end function
  module procedure kilnblasZgercStridedBatched_rank_0, kilnblasZgercStridedBatched_rank_1, &
      kilnblasZgercStridedBatched_rank_2
end interface

public :: kilnblasCgerc_64
interface kilnblasCgerc_64
  function kilnblasCgerc_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCgerc_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgerc_64_rank_0, kilnblasCgerc_64_rank_1, kilnblasCgerc_64_rank_2
end interface

public :: kilnblasZgerc_64
interface kilnblasZgerc_64
  function kilnblasZgerc_64_c(handle, m, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZgerc_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgerc_64_rank_0, kilnblasZgerc_64_rank_1, kilnblasZgerc_64_rank_2
end interface

public :: kilnblasCgercBatched_64
interface kilnblasCgercBatched_64
  function kilnblasCgercBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgercBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgercBatched_64_rank_1
end interface

public :: kilnblasZgercBatched_64
interface kilnblasZgercBatched_64
  function kilnblasZgercBatched_64_c(handle, m, n, alpha, x, incx, y, incy, A, lda, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgercBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, incy, lda, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgercBatched_64_rank_1
end interface

public :: kilnblasCgercStridedBatched_64
interface kilnblasCgercStridedBatched_64
  function kilnblasCgercStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgercStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCgercStridedBatched_64_rank_0, kilnblasCgercStridedBatched_64_rank_1, &
      kilnblasCgercStridedBatched_64_rank_2
end interface

public :: kilnblasZgercStridedBatched_64
interface kilnblasZgercStridedBatched_64
  function kilnblasZgercStridedBatched_64_c(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgercStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int64_t), value :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZgercStridedBatched_64_rank_0, kilnblasZgercStridedBatched_64_rank_1, &
      kilnblasZgercStridedBatched_64_rank_2
end interface

public :: kilnblasSsyr
interface kilnblasSsyr
  function kilnblasSsyr_c(handle, uplo, n, alpha, x, incx, A, lda) &
      result(status) bind(c, name="kilnblasSsyr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSsyr_rank_0, kilnblasSsyr_rank_1, kilnblasSsyr_rank_2
end interface

public :: kilnblasDsyr
interface kilnblasDsyr
  function kilnblasDsyr_c(handle, uplo, n, alpha, x, incx, A, lda) &
      result(status) bind(c, name="kilnblasDsyr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDsyr_rank_0, kilnblasDsyr_rank_1, kilnblasDsyr_rank_2
end interface

public :: kilnblasSsyr_64
interface kilnblasSsyr_64
  function kilnblasSsyr_64_c(handle, uplo, n, alpha, x, incx, A, &
      lda) &
      result(status) bind(c, name="kilnblasSsyr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSsyr_64_rank_0, kilnblasSsyr_64_rank_1, kilnblasSsyr_64_rank_2
end interface

public :: kilnblasDsyr_64
interface kilnblasDsyr_64
  function kilnblasDsyr_64_c(handle, uplo, n, alpha, x, incx, A, &
      lda) &
      result(status) bind(c, name="kilnblasDsyr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDsyr_64_rank_0, kilnblasDsyr_64_rank_1, kilnblasDsyr_64_rank_2
end interface

public :: kilnblasCher
interface kilnblasCher
  function kilnblasCher_c(handle, uplo, n, alpha, x, incx, A, lda) &
      result(status) bind(c, name="kilnblasCher")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCher_rank_0, kilnblasCher_rank_1, kilnblasCher_rank_2
end interface

public :: kilnblasZher
interface kilnblasZher
  function kilnblasZher_c(handle, uplo, n, alpha, x, incx, A, lda) &
      result(status) bind(c, name="kilnblasZher")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZher_rank_0, kilnblasZher_rank_1, kilnblasZher_rank_2
end interface

public :: kilnblasCher_64
interface kilnblasCher_64
  function kilnblasCher_64_c(handle, uplo, n, alpha, x, incx, A, &
      lda) &
      result(status) bind(c, name="kilnblasCher_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasCher_64_rank_0, kilnblasCher_64_rank_1, kilnblasCher_64_rank_2
end interface

public :: kilnblasZher_64
interface kilnblasZher_64
  function kilnblasZher_64_c(handle, uplo, n, alpha, x, incx, A, &
      lda) &
      result(status) bind(c, name="kilnblasZher_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZher_64_rank_0, kilnblasZher_64_rank_1, kilnblasZher_64_rank_2
end interface

public :: kilnblasSspr
interface kilnblasSspr
  function kilnblasSspr_c(handle, uplo, n, alpha, x, incx, A) &
      result(status) bind(c, name="kilnblasSspr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSspr_rank_0, kilnblasSspr_rank_1
end interface

public :: kilnblasDspr
interface kilnblasDspr
  function kilnblasDspr_c(handle, uplo, n, alpha, x, incx, A) &
      result(status) bind(c, name="kilnblasDspr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDspr_rank_0, kilnblasDspr_rank_1
end interface

public :: kilnblasSspr_64
interface kilnblasSspr_64
  function kilnblasSspr_64_c(handle, uplo, n, alpha, x, incx, &
      A) &
      result(status) bind(c, name="kilnblasSspr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSspr_64_rank_0, kilnblasSspr_64_rank_1
end interface

public :: kilnblasDspr_64
interface kilnblasDspr_64
  function kilnblasDspr_64_c(handle, uplo, n, alpha, x, incx, &
      A) &
      result(status) bind(c, name="kilnblasDspr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDspr_64_rank_0, kilnblasDspr_64_rank_1
end interface

public :: kilnblasChpr
interface kilnblasChpr
  function kilnblasChpr_c(handle, uplo, n, alpha, x, incx, A) &
      result(status) bind(c, name="kilnblasChpr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasChpr_rank_0, kilnblasChpr_rank_1
end interface

public :: kilnblasZhpr
interface kilnblasZhpr
  function kilnblasZhpr_c(handle, uplo, n, alpha, x, incx, A) &
      result(status) bind(c, name="kilnblasZhpr")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo, n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZhpr_rank_0, kilnblasZhpr_rank_1
end interface

public :: kilnblasChpr_64
interface kilnblasChpr_64
  function kilnblasChpr_64_c(handle, uplo, n, alpha, x, incx, &
      A) &
      result(status) bind(c, name="kilnblasChpr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasChpr_64_rank_0, kilnblasChpr_64_rank_1
end interface

public :: kilnblasZhpr_64
interface kilnblasZhpr_64
  function kilnblasZhpr_64_c(handle, uplo, n, alpha, x, incx, &
      A) &
      result(status) bind(c, name="kilnblasZhpr_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasZhpr_64_rank_0, kilnblasZhpr_64_rank_1
end interface

public :: kilnblasSsyr2
interface kilnblasSsyr2
  function kilnblasSsyr2_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasSsyr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSsyr2_rank_0, kilnblasSsyr2_rank_1, kilnblasSsyr2_rank_2
end interface

public :: kilnblasDsyr2
interface kilnblasDsyr2
  function kilnblasDsyr2_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasDsyr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDsyr2_rank_0, kilnblasDsyr2_rank_1, kilnblasDsyr2_rank_2
end interface

public :: kilnblasSsyr2_64
interface kilnblasSsyr2_64
  function kilnblasSsyr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasSsyr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSsyr2_64_rank_0, kilnblasSsyr2_64_rank_1, kilnblasSsyr2_64_rank_2
end interface

public :: kilnblasDsyr2_64
interface kilnblasDsyr2_64
  function kilnblasDsyr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasDsyr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDsyr2_64_rank_0, kilnblasDsyr2_64_rank_1, kilnblasDsyr2_64_rank_2
end interface

public :: kilnblasCher2
interface kilnblasCher2
  function kilnblasCher2_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCher2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCher2_rank_0, kilnblasCher2_rank_1, kilnblasCher2_rank_2
end interface

public :: kilnblasZher2
interface kilnblasZher2
  function kilnblasZher2_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZher2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZher2_rank_0, kilnblasZher2_rank_1, kilnblasZher2_rank_2
end interface

public :: kilnblasCher2_64
interface kilnblasCher2_64
  function kilnblasCher2_64_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasCher2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCher2_64_rank_0, kilnblasCher2_64_rank_1, kilnblasCher2_64_rank_2
end interface

public :: kilnblasZher2_64
interface kilnblasZher2_64
  function kilnblasZher2_64_c(handle, uplo, n, alpha, x, incx, y, incy, A, &
      lda) &
      result(status) bind(c, name="kilnblasZher2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy, lda
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZher2_64_rank_0, kilnblasZher2_64_rank_1, kilnblasZher2_64_rank_2
end interface

public :: kilnblasSspr2
interface kilnblasSspr2
  function kilnblasSspr2_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasSspr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSspr2_rank_0, kilnblasSspr2_rank_1
end interface

public :: kilnblasDspr2
interface kilnblasDspr2
  function kilnblasDspr2_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasDspr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDspr2_rank_0, kilnblasDspr2_rank_1
end interface

public :: kilnblasSspr2_64
interface kilnblasSspr2_64
  function kilnblasSspr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasSspr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasSspr2_64_rank_0, kilnblasSspr2_64_rank_1
end interface

public :: kilnblasDspr2_64
interface kilnblasDspr2_64
  function kilnblasDspr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasDspr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDspr2_64_rank_0, kilnblasDspr2_64_rank_1
end interface

public :: kilnblasChpr2
interface kilnblasChpr2
  function kilnblasChpr2_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasChpr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasChpr2_rank_0, kilnblasChpr2_rank_1
end interface

public :: kilnblasZhpr2
interface kilnblasZhpr2
  function kilnblasZhpr2_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasZhpr2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo, n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZhpr2_rank_0, kilnblasZhpr2_rank_1
end interface

public :: kilnblasChpr2_64
interface kilnblasChpr2_64
  function kilnblasChpr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasChpr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasChpr2_64_rank_0, kilnblasChpr2_64_rank_1
end interface

public :: kilnblasZhpr2_64
interface kilnblasZhpr2_64
  function kilnblasZhpr2_64_c(handle, uplo, n, alpha, x, incx, y, incy, &
      A) &
      result(status) bind(c, name="kilnblasZhpr2_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, A
    integer(c_int), value :: uplo
    integer(c_int64_t), value :: n, incx, incy
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZhpr2_64_rank_0, kilnblasZhpr2_64_rank_1
end interface

public :: kilnblasSgemm
interface kilnblasSgemm
  function kilnblasSgemm_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemm_rank_0, kilnblasSgemm_rank_1, kilnblasSgemm_rank_2
end interface

public :: kilnblasDgemm
interface kilnblasDgemm
  function kilnblasDgemm_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemm_rank_0, kilnblasDgemm_rank_1, kilnblasDgemm_rank_2
end interface

public :: kilnblasCgemm
interface kilnblasCgemm
  function kilnblasCgemm_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemm_rank_0, kilnblasCgemm_rank_1, kilnblasCgemm_rank_2
end interface

public :: kilnblasZgemm
interface kilnblasZgemm
  function kilnblasZgemm_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemm_rank_0, kilnblasZgemm_rank_1, kilnblasZgemm_rank_2
end interface

public :: kilnblasSgemmBatched
interface kilnblasSgemmBatched
  function kilnblasSgemmBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgemmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemmBatched_rank_1
end interface

public :: kilnblasDgemmBatched
interface kilnblasDgemmBatched
  function kilnblasDgemmBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgemmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemmBatched_rank_1
end interface

public :: kilnblasCgemmBatched
interface kilnblasCgemmBatched
  function kilnblasCgemmBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgemmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemmBatched_rank_1
end interface

public :: kilnblasZgemmBatched
interface kilnblasZgemmBatched
  function kilnblasZgemmBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgemmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemmBatched_rank_1
end interface

public :: kilnblasSgemmStridedBatched
interface kilnblasSgemmStridedBatched
  function kilnblasSgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasSgemmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, strideb, stridec
  end function
  module procedure kilnblasSgemmStridedBatched_rank_0, kilnblasSgemmStridedBatched_rank_1, &
      kilnblasSgemmStridedBatched_rank_2
end interface

public :: kilnblasDgemmStridedBatched
interface kilnblasDgemmStridedBatched
  function kilnblasDgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasDgemmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, strideb, stridec
  end function
  module procedure kilnblasDgemmStridedBatched_rank_0, kilnblasDgemmStridedBatched_rank_1, &
      kilnblasDgemmStridedBatched_rank_2
end interface

public :: kilnblasCgemmStridedBatched
interface kilnblasCgemmStridedBatched
  function kilnblasCgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasCgemmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, strideb, stridec
  end function
  module procedure kilnblasCgemmStridedBatched_rank_0, kilnblasCgemmStridedBatched_rank_1, &
      kilnblasCgemmStridedBatched_rank_2
end interface

public :: kilnblasZgemmStridedBatched
interface kilnblasZgemmStridedBatched
  function kilnblasZgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasZgemmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, strideb, stridec
  end function
  module procedure kilnblasZgemmStridedBatched_rank_0, kilnblasZgemmStridedBatched_rank_1, &
      kilnblasZgemmStridedBatched_rank_2
end interface

public :: kilnblasSgemm_64
interface kilnblasSgemm_64
  function kilnblasSgemm_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemm_64_rank_0, kilnblasSgemm_64_rank_1, kilnblasSgemm_64_rank_2
end interface

public :: kilnblasDgemm_64
interface kilnblasDgemm_64
  function kilnblasDgemm_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemm_64_rank_0, kilnblasDgemm_64_rank_1, kilnblasDgemm_64_rank_2
end interface

public :: kilnblasCgemm_64
interface kilnblasCgemm_64
  function kilnblasCgemm_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemm_64_rank_0, kilnblasCgemm_64_rank_1, kilnblasCgemm_64_rank_2
end interface

public :: kilnblasZgemm_64
interface kilnblasZgemm_64
  function kilnblasZgemm_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemm_64_rank_0, kilnblasZgemm_64_rank_1, kilnblasZgemm_64_rank_2
end interface

public :: kilnblasSgemmBatched_64
interface kilnblasSgemmBatched_64
  function kilnblasSgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasSgemmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemmBatched_64_rank_1
end interface

public :: kilnblasDgemmBatched_64
interface kilnblasDgemmBatched_64
  function kilnblasDgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasDgemmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemmBatched_64_rank_1
end interface

public :: kilnblasCgemmBatched_64
interface kilnblasCgemmBatched_64
  function kilnblasCgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCgemmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemmBatched_64_rank_1
end interface

public :: kilnblasZgemmBatched_64
interface kilnblasZgemmBatched_64
  function kilnblasZgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZgemmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemmBatched_64_rank_1
end interface

public :: kilnblasSgemmStridedBatched_64
interface kilnblasSgemmStridedBatched_64
  function kilnblasSgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasSgemmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemmStridedBatched_64_rank_0, kilnblasSgemmStridedBatched_64_rank_1, &
      kilnblasSgemmStridedBatched_64_rank_2
end interface

public :: kilnblasDgemmStridedBatched_64
interface kilnblasDgemmStridedBatched_64
  function kilnblasDgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasDgemmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemmStridedBatched_64_rank_0, kilnblasDgemmStridedBatched_64_rank_1, &
      kilnblasDgemmStridedBatched_64_rank_2
end interface

public :: kilnblasCgemmStridedBatched_64
interface kilnblasCgemmStridedBatched_64
  function kilnblasCgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasCgemmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemmStridedBatched_64_rank_0, kilnblasCgemmStridedBatched_64_rank_1, &
      kilnblasCgemmStridedBatched_64_rank_2
end interface

public :: kilnblasZgemmStridedBatched_64
interface kilnblasZgemmStridedBatched_64
  function kilnblasZgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
      beta, C, ldc, stridec, batchCount) &
      result(status) bind(c, name="kilnblasZgemmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemmStridedBatched_64_rank_0, kilnblasZgemmStridedBatched_64_rank_1, &
      kilnblasZgemmStridedBatched_64_rank_2
end interface

public :: kilnblasSgemmt
interface kilnblasSgemmt
  function kilnblasSgemmt_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgemmt")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb, n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemmt_rank_0, kilnblasSgemmt_rank_1, kilnblasSgemmt_rank_2
end interface

public :: kilnblasDgemmt
interface kilnblasDgemmt
  function kilnblasDgemmt_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgemmt")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb, n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemmt_rank_0, kilnblasDgemmt_rank_1, kilnblasDgemmt_rank_2
end interface

public :: kilnblasCgemmt
interface kilnblasCgemmt
  function kilnblasCgemmt_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgemmt")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemmt_rank_0, kilnblasCgemmt_rank_1, kilnblasCgemmt_rank_2
end interface

public :: kilnblasZgemmt
interface kilnblasZgemmt
  function kilnblasZgemmt_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgemmt")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemmt_rank_0, kilnblasZgemmt_rank_1, kilnblasZgemmt_rank_2
end interface

public :: kilnblasSgemmt_64
interface kilnblasSgemmt_64
  function kilnblasSgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgemmt_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgemmt_64_rank_0, kilnblasSgemmt_64_rank_1, kilnblasSgemmt_64_rank_2
end interface

public :: kilnblasDgemmt_64
interface kilnblasDgemmt_64
  function kilnblasDgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgemmt_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgemmt_64_rank_0, kilnblasDgemmt_64_rank_1, kilnblasDgemmt_64_rank_2
end interface

public :: kilnblasCgemmt_64
interface kilnblasCgemmt_64
  function kilnblasCgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgemmt_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgemmt_64_rank_0, kilnblasCgemmt_64_rank_1, kilnblasCgemmt_64_rank_2
end interface

public :: kilnblasZgemmt_64
interface kilnblasZgemmt_64
  function kilnblasZgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgemmt_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, transa, transb
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgemmt_64_rank_0, kilnblasZgemmt_64_rank_1, kilnblasZgemmt_64_rank_2
end interface

public :: kilnblasSsymm
interface kilnblasSsymm
  function kilnblasSsymm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsymm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsymm_rank_0, kilnblasSsymm_rank_1, kilnblasSsymm_rank_2
end interface

public :: kilnblasDsymm
interface kilnblasDsymm
  function kilnblasDsymm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsymm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsymm_rank_0, kilnblasDsymm_rank_1, kilnblasDsymm_rank_2
end interface

public :: kilnblasCsymm
interface kilnblasCsymm
  function kilnblasCsymm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsymm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsymm_rank_0, kilnblasCsymm_rank_1, kilnblasCsymm_rank_2
end interface

public :: kilnblasZsymm
interface kilnblasZsymm
  function kilnblasZsymm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsymm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsymm_rank_0, kilnblasZsymm_rank_1, kilnblasZsymm_rank_2
end interface

public :: kilnblasSsymm_64
interface kilnblasSsymm_64
  function kilnblasSsymm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsymm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsymm_64_rank_0, kilnblasSsymm_64_rank_1, kilnblasSsymm_64_rank_2
end interface

public :: kilnblasDsymm_64
interface kilnblasDsymm_64
  function kilnblasDsymm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsymm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsymm_64_rank_0, kilnblasDsymm_64_rank_1, kilnblasDsymm_64_rank_2
end interface

public :: kilnblasCsymm_64
interface kilnblasCsymm_64
  function kilnblasCsymm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsymm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsymm_64_rank_0, kilnblasCsymm_64_rank_1, kilnblasCsymm_64_rank_2
end interface

public :: kilnblasZsymm_64
interface kilnblasZsymm_64
  function kilnblasZsymm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsymm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsymm_64_rank_0, kilnblasZsymm_64_rank_1, kilnblasZsymm_64_rank_2
end interface

public :: kilnblasChemm
interface kilnblasChemm
  function kilnblasChemm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasChemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChemm_rank_0, kilnblasChemm_rank_1, kilnblasChemm_rank_2
end interface

public :: kilnblasZhemm
interface kilnblasZhemm
  function kilnblasZhemm_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZhemm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhemm_rank_0, kilnblasZhemm_rank_1, kilnblasZhemm_rank_2
end interface

public :: kilnblasChemm_64
interface kilnblasChemm_64
  function kilnblasChemm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasChemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasChemm_64_rank_0, kilnblasChemm_64_rank_1, kilnblasChemm_64_rank_2
end interface

public :: kilnblasZhemm_64
interface kilnblasZhemm_64
  function kilnblasZhemm_64_c(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZhemm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZhemm_64_rank_0, kilnblasZhemm_64_rank_1, kilnblasZhemm_64_rank_2
end interface

public :: kilnblasSsyrk
interface kilnblasSsyrk
  function kilnblasSsyrk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsyrk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyrk_rank_0, kilnblasSsyrk_rank_1, kilnblasSsyrk_rank_2
end interface

public :: kilnblasDsyrk
interface kilnblasDsyrk
  function kilnblasDsyrk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsyrk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyrk_rank_0, kilnblasDsyrk_rank_1, kilnblasDsyrk_rank_2
end interface

public :: kilnblasCsyrk
interface kilnblasCsyrk
  function kilnblasCsyrk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsyrk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyrk_rank_0, kilnblasCsyrk_rank_1, kilnblasCsyrk_rank_2
end interface

public :: kilnblasZsyrk
interface kilnblasZsyrk
  function kilnblasZsyrk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsyrk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyrk_rank_0, kilnblasZsyrk_rank_1, kilnblasZsyrk_rank_2
end interface

public :: kilnblasSsyrkBatched
interface kilnblasSsyrkBatched
  function kilnblasSsyrkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasSsyrkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyrkBatched_rank_1
end interface

public :: kilnblasDsyrkBatched
interface kilnblasDsyrkBatched
  function kilnblasDsyrkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasDsyrkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyrkBatched_rank_1
end interface

public :: kilnblasCsyrkBatched
interface kilnblasCsyrkBatched
  function kilnblasCsyrkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsyrkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyrkBatched_rank_1
end interface

public :: kilnblasZsyrkBatched
interface kilnblasZsyrkBatched
  function kilnblasZsyrkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZsyrkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyrkBatched_rank_1
end interface

public :: kilnblasSsyrkStridedBatched
interface kilnblasSsyrkStridedBatched
  function kilnblasSsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasSsyrkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasSsyrkStridedBatched_rank_0, kilnblasSsyrkStridedBatched_rank_1, &
      kilnblasSsyrkStridedBatched_rank_2
end interface

public :: kilnblasDsyrkStridedBatched
interface kilnblasDsyrkStridedBatched
  function kilnblasDsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasDsyrkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasDsyrkStridedBatched_rank_0, kilnblasDsyrkStridedBatched_rank_1, &
      kilnblasDsyrkStridedBatched_rank_2
end interface

public :: kilnblasCsyrkStridedBatched
interface kilnblasCsyrkStridedBatched
  function kilnblasCsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsyrkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasCsyrkStridedBatched_rank_0, kilnblasCsyrkStridedBatched_rank_1, &
      kilnblasCsyrkStridedBatched_rank_2
end interface

public :: kilnblasZsyrkStridedBatched
interface kilnblasZsyrkStridedBatched
  function kilnblasZsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasZsyrkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasZsyrkStridedBatched_rank_0, kilnblasZsyrkStridedBatched_rank_1, &
      kilnblasZsyrkStridedBatched_rank_2
end interface

public :: kilnblasSsyrk_64
interface kilnblasSsyrk_64
  function kilnblasSsyrk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsyrk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyrk_64_rank_0, kilnblasSsyrk_64_rank_1, kilnblasSsyrk_64_rank_2
end interface

public :: kilnblasDsyrk_64
interface kilnblasDsyrk_64
  function kilnblasDsyrk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsyrk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyrk_64_rank_0, kilnblasDsyrk_64_rank_1, kilnblasDsyrk_64_rank_2
end interface

public :: kilnblasCsyrk_64
interface kilnblasCsyrk_64
  function kilnblasCsyrk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsyrk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyrk_64_rank_0, kilnblasCsyrk_64_rank_1, kilnblasCsyrk_64_rank_2
end interface

public :: kilnblasZsyrk_64
interface kilnblasZsyrk_64
  function kilnblasZsyrk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsyrk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyrk_64_rank_0, kilnblasZsyrk_64_rank_1, kilnblasZsyrk_64_rank_2
end interface

public :: kilnblasSsyrkBatched_64
interface kilnblasSsyrkBatched_64
  function kilnblasSsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasSsyrkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyrkBatched_64_rank_1
end interface

public :: kilnblasDsyrkBatched_64
interface kilnblasDsyrkBatched_64
  function kilnblasDsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasDsyrkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyrkBatched_64_rank_1
end interface

public :: kilnblasCsyrkBatched_64
interface kilnblasCsyrkBatched_64
  function kilnblasCsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsyrkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyrkBatched_64_rank_1
end interface

public :: kilnblasZsyrkBatched_64
interface kilnblasZsyrkBatched_64
  function kilnblasZsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZsyrkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyrkBatched_64_rank_1
end interface

public :: kilnblasSsyrkStridedBatched_64
interface kilnblasSsyrkStridedBatched_64
  function kilnblasSsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasSsyrkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyrkStridedBatched_64_rank_0, kilnblasSsyrkStridedBatched_64_rank_1, &
      kilnblasSsyrkStridedBatched_64_rank_2
end interface

public :: kilnblasDsyrkStridedBatched_64
interface kilnblasDsyrkStridedBatched_64
  function kilnblasDsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasDsyrkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyrkStridedBatched_64_rank_0, kilnblasDsyrkStridedBatched_64_rank_1, &
      kilnblasDsyrkStridedBatched_64_rank_2
end interface

public :: kilnblasCsyrkStridedBatched_64
interface kilnblasCsyrkStridedBatched_64
  function kilnblasCsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasCsyrkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyrkStridedBatched_64_rank_0, kilnblasCsyrkStridedBatched_64_rank_1, &
      kilnblasCsyrkStridedBatched_64_rank_2
end interface

public :: kilnblasZsyrkStridedBatched_64
interface kilnblasZsyrkStridedBatched_64
  function kilnblasZsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasZsyrkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyrkStridedBatched_64_rank_0, kilnblasZsyrkStridedBatched_64_rank_1, &
      kilnblasZsyrkStridedBatched_64_rank_2
end interface

public :: kilnblasCherk
interface kilnblasCherk
  function kilnblasCherk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCherk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCherk_rank_0, kilnblasCherk_rank_1, kilnblasCherk_rank_2
end interface

public :: kilnblasZherk
interface kilnblasZherk
  function kilnblasZherk_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZherk")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZherk_rank_0, kilnblasZherk_rank_1, kilnblasZherk_rank_2
end interface

public :: kilnblasCherkBatched
interface kilnblasCherkBatched
  function kilnblasCherkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCherkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCherkBatched_rank_1
end interface

public :: kilnblasZherkBatched
interface kilnblasZherkBatched
  function kilnblasZherkBatched_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZherkBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZherkBatched_rank_1
end interface

public :: kilnblasCherkStridedBatched
interface kilnblasCherkStridedBatched
  function kilnblasCherkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasCherkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasCherkStridedBatched_rank_0, kilnblasCherkStridedBatched_rank_1, &
      kilnblasCherkStridedBatched_rank_2
end interface

public :: kilnblasZherkStridedBatched
interface kilnblasZherkStridedBatched
  function kilnblasZherkStridedBatched_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasZherkStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
    integer(c_int64_t), value :: stridea, stridec
  end function
  module procedure kilnblasZherkStridedBatched_rank_0, kilnblasZherkStridedBatched_rank_1, &
      kilnblasZherkStridedBatched_rank_2
end interface

public :: kilnblasCherk_64
interface kilnblasCherk_64
  function kilnblasCherk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCherk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCherk_64_rank_0, kilnblasCherk_64_rank_1, kilnblasCherk_64_rank_2
end interface

public :: kilnblasZherk_64
interface kilnblasZherk_64
  function kilnblasZherk_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZherk_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZherk_64_rank_0, kilnblasZherk_64_rank_1, kilnblasZherk_64_rank_2
end interface

public :: kilnblasCherkBatched_64
interface kilnblasCherkBatched_64
  function kilnblasCherkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasCherkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCherkBatched_64_rank_1
end interface

public :: kilnblasZherkBatched_64
interface kilnblasZherkBatched_64
  function kilnblasZherkBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
      batchCount) &
      result(status) bind(c, name="kilnblasZherkBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldc, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZherkBatched_64_rank_1
end interface

public :: kilnblasCherkStridedBatched_64
interface kilnblasCherkStridedBatched_64
  function kilnblasCherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasCherkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCherkStridedBatched_64_rank_0, kilnblasCherkStridedBatched_64_rank_1, &
      kilnblasCherkStridedBatched_64_rank_2
end interface

public :: kilnblasZherkStridedBatched_64
interface kilnblasZherkStridedBatched_64
  function kilnblasZherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
      batchCount) &
      result(status) bind(c, name="kilnblasZherkStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, stridea, ldc, stridec, batchCount
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZherkStridedBatched_64_rank_0, kilnblasZherkStridedBatched_64_rank_1, &
      kilnblasZherkStridedBatched_64_rank_2
end interface

public :: kilnblasSsyr2k
interface kilnblasSsyr2k
  function kilnblasSsyr2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsyr2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyr2k_rank_0, kilnblasSsyr2k_rank_1, kilnblasSsyr2k_rank_2
end interface

public :: kilnblasDsyr2k
interface kilnblasDsyr2k
  function kilnblasDsyr2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsyr2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyr2k_rank_0, kilnblasDsyr2k_rank_1, kilnblasDsyr2k_rank_2
end interface

public :: kilnblasCsyr2k
interface kilnblasCsyr2k
  function kilnblasCsyr2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsyr2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyr2k_rank_0, kilnblasCsyr2k_rank_1, kilnblasCsyr2k_rank_2
end interface

public :: kilnblasZsyr2k
interface kilnblasZsyr2k
  function kilnblasZsyr2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsyr2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyr2k_rank_0, kilnblasZsyr2k_rank_1, kilnblasZsyr2k_rank_2
end interface

public :: kilnblasSsyr2k_64
interface kilnblasSsyr2k_64
  function kilnblasSsyr2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSsyr2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSsyr2k_64_rank_0, kilnblasSsyr2k_64_rank_1, kilnblasSsyr2k_64_rank_2
end interface

public :: kilnblasDsyr2k_64
interface kilnblasDsyr2k_64
  function kilnblasDsyr2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDsyr2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDsyr2k_64_rank_0, kilnblasDsyr2k_64_rank_1, kilnblasDsyr2k_64_rank_2
end interface

public :: kilnblasCsyr2k_64
interface kilnblasCsyr2k_64
  function kilnblasCsyr2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCsyr2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCsyr2k_64_rank_0, kilnblasCsyr2k_64_rank_1, kilnblasCsyr2k_64_rank_2
end interface

public :: kilnblasZsyr2k_64
interface kilnblasZsyr2k_64
  function kilnblasZsyr2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZsyr2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZsyr2k_64_rank_0, kilnblasZsyr2k_64_rank_1, kilnblasZsyr2k_64_rank_2
end interface

public :: kilnblasCher2k
interface kilnblasCher2k
  function kilnblasCher2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCher2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
    real(c_float), intent(in) :: beta
  end function
  module procedure kilnblasCher2k_rank_0, kilnblasCher2k_rank_1, kilnblasCher2k_rank_2
end interface

public :: kilnblasZher2k
interface kilnblasZher2k
  function kilnblasZher2k_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZher2k")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans, n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
    real(c_double), intent(in) :: beta
  end function
  module procedure kilnblasZher2k_rank_0, kilnblasZher2k_rank_1, kilnblasZher2k_rank_2
end interface

public :: kilnblasCher2k_64
interface kilnblasCher2k_64
  function kilnblasCher2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCher2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
    real(c_float), intent(in) :: beta
  end function
  module procedure kilnblasCher2k_64_rank_0, kilnblasCher2k_64_rank_1, kilnblasCher2k_64_rank_2
end interface

public :: kilnblasZher2k_64
interface kilnblasZher2k_64
  function kilnblasZher2k_64_c(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZher2k_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: uplo, trans
    integer(c_int64_t), value :: n, k, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
    real(c_double), intent(in) :: beta
  end function
  module procedure kilnblasZher2k_64_rank_0, kilnblasZher2k_64_rank_1, kilnblasZher2k_64_rank_2
end interface

public :: kilnblasStrmm
interface kilnblasStrmm
  function kilnblasStrmm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasStrmm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrmm_rank_0, kilnblasStrmm_rank_1, kilnblasStrmm_rank_2
end interface

public :: kilnblasDtrmm
interface kilnblasDtrmm
  function kilnblasDtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDtrmm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrmm_rank_0, kilnblasDtrmm_rank_1, kilnblasDtrmm_rank_2
end interface

public :: kilnblasCtrmm
interface kilnblasCtrmm
  function kilnblasCtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCtrmm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrmm_rank_0, kilnblasCtrmm_rank_1, kilnblasCtrmm_rank_2
end interface

public :: kilnblasZtrmm
interface kilnblasZtrmm
  function kilnblasZtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZtrmm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrmm_rank_0, kilnblasZtrmm_rank_1, kilnblasZtrmm_rank_2
end interface

public :: kilnblasStrmm_64
interface kilnblasStrmm_64
  function kilnblasStrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasStrmm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrmm_64_rank_0, kilnblasStrmm_64_rank_1, kilnblasStrmm_64_rank_2
end interface

public :: kilnblasDtrmm_64
interface kilnblasDtrmm_64
  function kilnblasDtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDtrmm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrmm_64_rank_0, kilnblasDtrmm_64_rank_1, kilnblasDtrmm_64_rank_2
end interface

public :: kilnblasCtrmm_64
interface kilnblasCtrmm_64
  function kilnblasCtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCtrmm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrmm_64_rank_0, kilnblasCtrmm_64_rank_1, kilnblasCtrmm_64_rank_2
end interface

public :: kilnblasZtrmm_64
interface kilnblasZtrmm_64
  function kilnblasZtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZtrmm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrmm_64_rank_0, kilnblasZtrmm_64_rank_1, kilnblasZtrmm_64_rank_2
end interface

public :: kilnblasStrsm
interface kilnblasStrsm
  function kilnblasStrsm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasStrsm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrsm_rank_0, kilnblasStrsm_rank_1, kilnblasStrsm_rank_2
end interface

public :: kilnblasDtrsm
interface kilnblasDtrsm
  function kilnblasDtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasDtrsm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrsm_rank_0, kilnblasDtrsm_rank_1, kilnblasDtrsm_rank_2
end interface

public :: kilnblasCtrsm
interface kilnblasCtrsm
  function kilnblasCtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasCtrsm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrsm_rank_0, kilnblasCtrsm_rank_1, kilnblasCtrsm_rank_2
end interface

public :: kilnblasZtrsm
interface kilnblasZtrsm
  function kilnblasZtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasZtrsm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrsm_rank_0, kilnblasZtrsm_rank_1, kilnblasZtrsm_rank_2
end interface

public :: kilnblasStrsmBatched
interface kilnblasStrsmBatched
  function kilnblasStrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasStrsmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrsmBatched_rank_1
end interface

public :: kilnblasDtrsmBatched
interface kilnblasDtrsmBatched
  function kilnblasDtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasDtrsmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrsmBatched_rank_1
end interface

public :: kilnblasCtrsmBatched
interface kilnblasCtrsmBatched
  function kilnblasCtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasCtrsmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrsmBatched_rank_1
end interface

public :: kilnblasZtrsmBatched
interface kilnblasZtrsmBatched
  function kilnblasZtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasZtrsmBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrsmBatched_rank_1
end interface

public :: kilnblasStrsmStridedBatched
interface kilnblasStrsmStridedBatched
  function kilnblasStrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasStrsmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    real(c_float), intent(in) :: alpha
    integer(c_int64_t), value :: stridea, strideb
  end function
  module procedure kilnblasStrsmStridedBatched_rank_0, kilnblasStrsmStridedBatched_rank_1, &
      kilnblasStrsmStridedBatched_rank_2
end interface

public :: kilnblasDtrsmStridedBatched
interface kilnblasDtrsmStridedBatched
  function kilnblasDtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasDtrsmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    real(c_double), intent(in) :: alpha
    integer(c_int64_t), value :: stridea, strideb
  end function
  module procedure kilnblasDtrsmStridedBatched_rank_0, kilnblasDtrsmStridedBatched_rank_1, &
      kilnblasDtrsmStridedBatched_rank_2
end interface

public :: kilnblasCtrsmStridedBatched
interface kilnblasCtrsmStridedBatched
  function kilnblasCtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasCtrsmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    complex(c_float_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridea, strideb
  end function
  module procedure kilnblasCtrsmStridedBatched_rank_0, kilnblasCtrsmStridedBatched_rank_1, &
      kilnblasCtrsmStridedBatched_rank_2
end interface

public :: kilnblasZtrsmStridedBatched
interface kilnblasZtrsmStridedBatched
  function kilnblasZtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasZtrsmStridedBatched")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
    complex(c_double_complex), intent(in) :: alpha
    integer(c_int64_t), value :: stridea, strideb
  end function
  module procedure kilnblasZtrsmStridedBatched_rank_0, kilnblasZtrsmStridedBatched_rank_1, &
      kilnblasZtrsmStridedBatched_rank_2
end interface

public :: kilnblasStrsm_64
interface kilnblasStrsm_64
  function kilnblasStrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasStrsm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrsm_64_rank_0, kilnblasStrsm_64_rank_1, kilnblasStrsm_64_rank_2
end interface

public :: kilnblasDtrsm_64
interface kilnblasDtrsm_64
  function kilnblasDtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasDtrsm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrsm_64_rank_0, kilnblasDtrsm_64_rank_1, kilnblasDtrsm_64_rank_2
end interface

public :: kilnblasCtrsm_64
interface kilnblasCtrsm_64
  function kilnblasCtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasCtrsm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrsm_64_rank_0, kilnblasCtrsm_64_rank_1, kilnblasCtrsm_64_rank_2
end interface

public :: kilnblasZtrsm_64
interface kilnblasZtrsm_64
  function kilnblasZtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, &
      ldb) &
      result(status) bind(c, name="kilnblasZtrsm_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrsm_64_rank_0, kilnblasZtrsm_64_rank_1, kilnblasZtrsm_64_rank_2
end interface

public :: kilnblasStrsmBatched_64
interface kilnblasStrsmBatched_64
  function kilnblasStrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasStrsmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrsmBatched_64_rank_1
end interface

public :: kilnblasDtrsmBatched_64
interface kilnblasDtrsmBatched_64
  function kilnblasDtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasDtrsmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrsmBatched_64_rank_1
end interface

public :: kilnblasCtrsmBatched_64
interface kilnblasCtrsmBatched_64
  function kilnblasCtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasCtrsmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrsmBatched_64_rank_1
end interface

public :: kilnblasZtrsmBatched_64
interface kilnblasZtrsmBatched_64
  function kilnblasZtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
      batchCount) &
      result(status) bind(c, name="kilnblasZtrsmBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, ldb, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrsmBatched_64_rank_1
end interface

public :: kilnblasStrsmStridedBatched_64
interface kilnblasStrsmStridedBatched_64
  function kilnblasStrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasStrsmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, stridea, ldb, strideb, batchCount
    real(c_float), intent(in) :: alpha
  end function
  module procedure kilnblasStrsmStridedBatched_64_rank_0, kilnblasStrsmStridedBatched_64_rank_1, &
      kilnblasStrsmStridedBatched_64_rank_2
end interface

public :: kilnblasDtrsmStridedBatched_64
interface kilnblasDtrsmStridedBatched_64
  function kilnblasDtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasDtrsmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, stridea, ldb, strideb, batchCount
    real(c_double), intent(in) :: alpha
  end function
  module procedure kilnblasDtrsmStridedBatched_64_rank_0, kilnblasDtrsmStridedBatched_64_rank_1, &
      kilnblasDtrsmStridedBatched_64_rank_2
end interface

public :: kilnblasCtrsmStridedBatched_64
interface kilnblasCtrsmStridedBatched_64
  function kilnblasCtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasCtrsmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, stridea, ldb, strideb, batchCount
    complex(c_float_complex), intent(in) :: alpha
  end function
  module procedure kilnblasCtrsmStridedBatched_64_rank_0, kilnblasCtrsmStridedBatched_64_rank_1, &
      kilnblasCtrsmStridedBatched_64_rank_2
end interface

public :: kilnblasZtrsmStridedBatched_64
interface kilnblasZtrsmStridedBatched_64
  function kilnblasZtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
      strideb, batchCount) &
      result(status) bind(c, name="kilnblasZtrsmStridedBatched_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B
    integer(c_int), value :: side, uplo, trans, diag
    integer(c_int64_t), value :: m, n, lda, stridea, ldb, strideb, batchCount
    complex(c_double_complex), intent(in) :: alpha
  end function
  module procedure kilnblasZtrsmStridedBatched_64_rank_0, kilnblasZtrsmStridedBatched_64_rank_1, &
      kilnblasZtrsmStridedBatched_64_rank_2
end interface

public :: kilnblasSgeam
interface kilnblasSgeam
  function kilnblasSgeam_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgeam")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgeam_rank_0, kilnblasSgeam_rank_1, kilnblasSgeam_rank_2
end interface

public :: kilnblasDgeam
interface kilnblasDgeam
  function kilnblasDgeam_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgeam")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgeam_rank_0, kilnblasDgeam_rank_1, kilnblasDgeam_rank_2
end interface

public :: kilnblasCgeam
interface kilnblasCgeam
  function kilnblasCgeam_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgeam")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgeam_rank_0, kilnblasCgeam_rank_1, kilnblasCgeam_rank_2
end interface

public :: kilnblasZgeam
interface kilnblasZgeam
  function kilnblasZgeam_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgeam")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb, m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgeam_rank_0, kilnblasZgeam_rank_1, kilnblasZgeam_rank_2
end interface

public :: kilnblasSgeam_64
interface kilnblasSgeam_64
  function kilnblasSgeam_64_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasSgeam_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
  end function
  module procedure kilnblasSgeam_64_rank_0, kilnblasSgeam_64_rank_1, kilnblasSgeam_64_rank_2
end interface

public :: kilnblasDgeam_64
interface kilnblasDgeam_64
  function kilnblasDgeam_64_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasDgeam_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
  end function
  module procedure kilnblasDgeam_64_rank_0, kilnblasDgeam_64_rank_1, kilnblasDgeam_64_rank_2
end interface

public :: kilnblasCgeam_64
interface kilnblasCgeam_64
  function kilnblasCgeam_64_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasCgeam_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_float_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasCgeam_64_rank_0, kilnblasCgeam_64_rank_1, kilnblasCgeam_64_rank_2
end interface

public :: kilnblasZgeam_64
interface kilnblasZgeam_64
  function kilnblasZgeam_64_c(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, &
      ldc) &
      result(status) bind(c, name="kilnblasZgeam_64")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, A, B, C
    integer(c_int), value :: transa, transb
    integer(c_int64_t), value :: m, n, lda, ldb, ldc
    complex(c_double_complex), intent(in) :: alpha, beta
  end function
  module procedure kilnblasZgeam_64_rank_0, kilnblasZgeam_64_rank_1, kilnblasZgeam_64_rank_2
end interface

public :: kilnblasFusedScaxpbypzYmbwcDotProductUYNormY
interface kilnblasFusedScaxpbypzYmbwcDotProductUYNormY
  function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, &
      results) &
      result(status) bind(c, name="kilnblasFusedScaxpbypzYmbwcDotProductUYNormY")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w, u, results
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_0, &
      kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_1, kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_typed, &
      kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_0_typed, &
      kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_1_typed
end interface

public :: kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY
interface kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY
  function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, &
      results) &
      result(status) bind(c, name="kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w, u, results
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_0, &
      kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_1, kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_typed, &
      kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_0_typed, &
      kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_1_typed
end interface

public :: kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY
interface kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY
  function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, &
      results) &
      result(status) bind(c, name="kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w, u, results
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_0, &
      kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_1, kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_typed, &
      kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_0_typed, &
      kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_1_typed
end interface

public :: kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY
interface kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY
  function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, &
      results) &
      result(status) bind(c, name="kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w, u, results
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_0, &
      kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_1, kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_typed, &
      kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_0_typed, &
      kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_1_typed
end interface

public :: kilnblasFusedSax
interface kilnblasFusedSax
  function kilnblasFusedSax_c(handle, n, a, x) &
      result(status) bind(c, name="kilnblasFusedSax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedSax_rank_0, kilnblasFusedSax_rank_1
end interface

public :: kilnblasFusedDax
interface kilnblasFusedDax
  function kilnblasFusedDax_c(handle, n, a, x) &
      result(status) bind(c, name="kilnblasFusedDax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDax_rank_0, kilnblasFusedDax_rank_1
end interface

public :: kilnblasFusedCax
interface kilnblasFusedCax
  function kilnblasFusedCax_c(handle, n, a, x) &
      result(status) bind(c, name="kilnblasFusedCax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedCax_rank_0, kilnblasFusedCax_rank_1
end interface

public :: kilnblasFusedZax
interface kilnblasFusedZax
  function kilnblasFusedZax_c(handle, n, a, x) &
      result(status) bind(c, name="kilnblasFusedZax")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedZax_rank_0, kilnblasFusedZax_rank_1
end interface

public :: kilnblasFusedSxpy
interface kilnblasFusedSxpy
  function kilnblasFusedSxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedSxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedSxpy_rank_0, kilnblasFusedSxpy_rank_1
end interface

public :: kilnblasFusedDxpy
interface kilnblasFusedDxpy
  function kilnblasFusedDxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedDxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDxpy_rank_0, kilnblasFusedDxpy_rank_1
end interface

public :: kilnblasFusedCxpy
interface kilnblasFusedCxpy
  function kilnblasFusedCxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedCxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCxpy_rank_0, kilnblasFusedCxpy_rank_1
end interface

public :: kilnblasFusedZxpy
interface kilnblasFusedZxpy
  function kilnblasFusedZxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedZxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZxpy_rank_0, kilnblasFusedZxpy_rank_1
end interface

public :: kilnblasFusedSmxpy
interface kilnblasFusedSmxpy
  function kilnblasFusedSmxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedSmxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedSmxpy_rank_0, kilnblasFusedSmxpy_rank_1
end interface

public :: kilnblasFusedDmxpy
interface kilnblasFusedDmxpy
  function kilnblasFusedDmxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedDmxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDmxpy_rank_0, kilnblasFusedDmxpy_rank_1
end interface

public :: kilnblasFusedCmxpy
interface kilnblasFusedCmxpy
  function kilnblasFusedCmxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedCmxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCmxpy_rank_0, kilnblasFusedCmxpy_rank_1
end interface

public :: kilnblasFusedZmxpy
interface kilnblasFusedZmxpy
  function kilnblasFusedZmxpy_c(handle, n, x, y) &
      result(status) bind(c, name="kilnblasFusedZmxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZmxpy_rank_0, kilnblasFusedZmxpy_rank_1
end interface

public :: kilnblasFusedSxpay
interface kilnblasFusedSxpay
  function kilnblasFusedSxpay_c(handle, n, x, a, y) &
      result(status) bind(c, name="kilnblasFusedSxpay")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedSxpay_rank_0, kilnblasFusedSxpay_rank_1
end interface

public :: kilnblasFusedDxpay
interface kilnblasFusedDxpay
  function kilnblasFusedDxpay_c(handle, n, x, a, y) &
      result(status) bind(c, name="kilnblasFusedDxpay")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDxpay_rank_0, kilnblasFusedDxpay_rank_1
end interface

public :: kilnblasFusedCxpay
interface kilnblasFusedCxpay
  function kilnblasFusedCxpay_c(handle, n, x, a, y) &
      result(status) bind(c, name="kilnblasFusedCxpay")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedCxpay_rank_0, kilnblasFusedCxpay_rank_1
end interface

public :: kilnblasFusedZxpay
interface kilnblasFusedZxpay
  function kilnblasFusedZxpay_c(handle, n, x, a, y) &
      result(status) bind(c, name="kilnblasFusedZxpay")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedZxpay_rank_0, kilnblasFusedZxpay_rank_1
end interface

public :: kilnblasFusedSaxpby
interface kilnblasFusedSaxpby
  function kilnblasFusedSaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedSaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedSaxpby_rank_0, kilnblasFusedSaxpby_rank_1
end interface

public :: kilnblasFusedDaxpby
interface kilnblasFusedDaxpby
  function kilnblasFusedDaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedDaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDaxpby_rank_0, kilnblasFusedDaxpby_rank_1
end interface

public :: kilnblasFusedCaxpby
interface kilnblasFusedCaxpby
  function kilnblasFusedCaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedCaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCaxpby_rank_0, kilnblasFusedCaxpby_rank_1
end interface

public :: kilnblasFusedZaxpby
interface kilnblasFusedZaxpby
  function kilnblasFusedZaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedZaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZaxpby_rank_0, kilnblasFusedZaxpby_rank_1
end interface

public :: kilnblasFusedScaxpby
interface kilnblasFusedScaxpby
  function kilnblasFusedScaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedScaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScaxpby_rank_0, kilnblasFusedScaxpby_rank_1
end interface

public :: kilnblasFusedDcaxpby
interface kilnblasFusedDcaxpby
  function kilnblasFusedDcaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedDcaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcaxpby_rank_0, kilnblasFusedDcaxpby_rank_1
end interface

public :: kilnblasFusedCcaxpby
interface kilnblasFusedCcaxpby
  function kilnblasFusedCcaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedCcaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCcaxpby_rank_0, kilnblasFusedCcaxpby_rank_1
end interface

public :: kilnblasFusedZcaxpby
interface kilnblasFusedZcaxpby
  function kilnblasFusedZcaxpby_c(handle, n, a, x, b, y) &
      result(status) bind(c, name="kilnblasFusedZcaxpby")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZcaxpby_rank_0, kilnblasFusedZcaxpby_rank_1
end interface

public :: kilnblasFusedScxpaypbz
interface kilnblasFusedScxpaypbz
  function kilnblasFusedScxpaypbz_c(handle, n, x, a, y, b, &
      z) &
      result(status) bind(c, name="kilnblasFusedScxpaypbz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScxpaypbz_rank_0, kilnblasFusedScxpaypbz_rank_1
end interface

public :: kilnblasFusedDcxpaypbz
interface kilnblasFusedDcxpaypbz
  function kilnblasFusedDcxpaypbz_c(handle, n, x, a, y, b, &
      z) &
      result(status) bind(c, name="kilnblasFusedDcxpaypbz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcxpaypbz_rank_0, kilnblasFusedDcxpaypbz_rank_1
end interface

public :: kilnblasFusedCcxpaypbz
interface kilnblasFusedCcxpaypbz
  function kilnblasFusedCcxpaypbz_c(handle, n, x, a, y, b, &
      z) &
      result(status) bind(c, name="kilnblasFusedCcxpaypbz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCcxpaypbz_rank_0, kilnblasFusedCcxpaypbz_rank_1
end interface

public :: kilnblasFusedZcxpaypbz
interface kilnblasFusedZcxpaypbz
  function kilnblasFusedZcxpaypbz_c(handle, n, x, a, y, b, &
      z) &
      result(status) bind(c, name="kilnblasFusedZcxpaypbz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZcxpaypbz_rank_0, kilnblasFusedZcxpaypbz_rank_1
end interface

public :: kilnblasFusedSaxpyBzpcx
interface kilnblasFusedSaxpyBzpcx
  function kilnblasFusedSaxpyBzpcx_c(handle, n, a, x, y, b, z, &
      c) &
      result(status) bind(c, name="kilnblasFusedSaxpyBzpcx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedSaxpyBzpcx_rank_0, kilnblasFusedSaxpyBzpcx_rank_1
end interface

public :: kilnblasFusedDaxpyBzpcx
interface kilnblasFusedDaxpyBzpcx
  function kilnblasFusedDaxpyBzpcx_c(handle, n, a, x, y, b, z, &
      c) &
      result(status) bind(c, name="kilnblasFusedDaxpyBzpcx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedDaxpyBzpcx_rank_0, kilnblasFusedDaxpyBzpcx_rank_1
end interface

public :: kilnblasFusedCaxpyBzpcx
interface kilnblasFusedCaxpyBzpcx
  function kilnblasFusedCaxpyBzpcx_c(handle, n, a, x, y, b, z, &
      c) &
      result(status) bind(c, name="kilnblasFusedCaxpyBzpcx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedCaxpyBzpcx_rank_0, kilnblasFusedCaxpyBzpcx_rank_1
end interface

public :: kilnblasFusedZaxpyBzpcx
interface kilnblasFusedZaxpyBzpcx
  function kilnblasFusedZaxpyBzpcx_c(handle, n, a, x, y, b, z, &
      c) &
      result(status) bind(c, name="kilnblasFusedZaxpyBzpcx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedZaxpyBzpcx_rank_0, kilnblasFusedZaxpyBzpcx_rank_1
end interface

public :: kilnblasFusedSaxpyZpbx
interface kilnblasFusedSaxpyZpbx
  function kilnblasFusedSaxpyZpbx_c(handle, n, a, x, y, z, &
      b) &
      result(status) bind(c, name="kilnblasFusedSaxpyZpbx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedSaxpyZpbx_rank_0, kilnblasFusedSaxpyZpbx_rank_1
end interface

public :: kilnblasFusedDaxpyZpbx
interface kilnblasFusedDaxpyZpbx
  function kilnblasFusedDaxpyZpbx_c(handle, n, a, x, y, z, &
      b) &
      result(status) bind(c, name="kilnblasFusedDaxpyZpbx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDaxpyZpbx_rank_0, kilnblasFusedDaxpyZpbx_rank_1
end interface

public :: kilnblasFusedCaxpyZpbx
interface kilnblasFusedCaxpyZpbx
  function kilnblasFusedCaxpyZpbx_c(handle, n, a, x, y, z, &
      b) &
      result(status) bind(c, name="kilnblasFusedCaxpyZpbx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCaxpyZpbx_rank_0, kilnblasFusedCaxpyZpbx_rank_1
end interface

public :: kilnblasFusedZaxpyZpbx
interface kilnblasFusedZaxpyZpbx
  function kilnblasFusedZaxpyZpbx_c(handle, n, a, x, y, z, &
      b) &
      result(status) bind(c, name="kilnblasFusedZaxpyZpbx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZaxpyZpbx_rank_0, kilnblasFusedZaxpyZpbx_rank_1
end interface

public :: kilnblasFusedScaxpbypz
interface kilnblasFusedScaxpbypz
  function kilnblasFusedScaxpbypz_c(handle, n, a, x, b, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedScaxpbypz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScaxpbypz_rank_0, kilnblasFusedScaxpbypz_rank_1
end interface

public :: kilnblasFusedDcaxpbypz
interface kilnblasFusedDcaxpbypz
  function kilnblasFusedDcaxpbypz_c(handle, n, a, x, b, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedDcaxpbypz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcaxpbypz_rank_0, kilnblasFusedDcaxpbypz_rank_1
end interface

public :: kilnblasFusedCcaxpbypz
interface kilnblasFusedCcaxpbypz
  function kilnblasFusedCcaxpbypz_c(handle, n, a, x, b, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedCcaxpbypz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCcaxpbypz_rank_0, kilnblasFusedCcaxpbypz_rank_1
end interface

public :: kilnblasFusedZcaxpbypz
interface kilnblasFusedZcaxpbypz
  function kilnblasFusedZcaxpbypz_c(handle, n, a, x, b, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedZcaxpbypz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZcaxpbypz_rank_0, kilnblasFusedZcaxpbypz_rank_1
end interface

public :: kilnblasFusedScaxpbypczpw
interface kilnblasFusedScaxpbypczpw
  function kilnblasFusedScaxpbypczpw_c(handle, n, a, x, b, y, c, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedScaxpbypczpw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedScaxpbypczpw_rank_0, kilnblasFusedScaxpbypczpw_rank_1
end interface

public :: kilnblasFusedDcaxpbypczpw
interface kilnblasFusedDcaxpbypczpw
  function kilnblasFusedDcaxpbypczpw_c(handle, n, a, x, b, y, c, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedDcaxpbypczpw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedDcaxpbypczpw_rank_0, kilnblasFusedDcaxpbypczpw_rank_1
end interface

public :: kilnblasFusedCcaxpbypczpw
interface kilnblasFusedCcaxpbypczpw
  function kilnblasFusedCcaxpbypczpw_c(handle, n, a, x, b, y, c, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedCcaxpbypczpw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedCcaxpbypczpw_rank_0, kilnblasFusedCcaxpbypczpw_rank_1
end interface

public :: kilnblasFusedZcaxpbypczpw
interface kilnblasFusedZcaxpbypczpw
  function kilnblasFusedZcaxpbypczpw_c(handle, n, a, x, b, y, c, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedZcaxpbypczpw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b, c
  end function
  module procedure kilnblasFusedZcaxpbypczpw_rank_0, kilnblasFusedZcaxpbypczpw_rank_1
end interface

public :: kilnblasFusedScaxpbypzYmbw
interface kilnblasFusedScaxpbypzYmbw
  function kilnblasFusedScaxpbypzYmbw_c(handle, n, a, x, b, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedScaxpbypzYmbw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScaxpbypzYmbw_rank_0, kilnblasFusedScaxpbypzYmbw_rank_1
end interface

public :: kilnblasFusedDcaxpbypzYmbw
interface kilnblasFusedDcaxpbypzYmbw
  function kilnblasFusedDcaxpbypzYmbw_c(handle, n, a, x, b, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedDcaxpbypzYmbw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcaxpbypzYmbw_rank_0, kilnblasFusedDcaxpbypzYmbw_rank_1
end interface

public :: kilnblasFusedCcaxpbypzYmbw
interface kilnblasFusedCcaxpbypzYmbw
  function kilnblasFusedCcaxpbypzYmbw_c(handle, n, a, x, b, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedCcaxpbypzYmbw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCcaxpbypzYmbw_rank_0, kilnblasFusedCcaxpbypzYmbw_rank_1
end interface

public :: kilnblasFusedZcaxpbypzYmbw
interface kilnblasFusedZcaxpbypzYmbw
  function kilnblasFusedZcaxpbypzYmbw_c(handle, n, a, x, b, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedZcaxpbypzYmbw")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZcaxpbypzYmbw_rank_0, kilnblasFusedZcaxpbypzYmbw_rank_1
end interface

public :: kilnblasFusedScabxpyAx
interface kilnblasFusedScabxpyAx
  function kilnblasFusedScabxpyAx_c(handle, n, a, b, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedScabxpyAx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScabxpyAx_rank_0, kilnblasFusedScabxpyAx_rank_1
end interface

public :: kilnblasFusedDcabxpyAx
interface kilnblasFusedDcabxpyAx
  function kilnblasFusedDcabxpyAx_c(handle, n, a, b, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedDcabxpyAx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcabxpyAx_rank_0, kilnblasFusedDcabxpyAx_rank_1
end interface

public :: kilnblasFusedCcabxpyAx
interface kilnblasFusedCcabxpyAx
  function kilnblasFusedCcabxpyAx_c(handle, n, a, b, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedCcabxpyAx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
    complex(c_float_complex), intent(in) :: b
  end function
  module procedure kilnblasFusedCcabxpyAx_rank_0, kilnblasFusedCcabxpyAx_rank_1
end interface

public :: kilnblasFusedZcabxpyAx
interface kilnblasFusedZcabxpyAx
  function kilnblasFusedZcabxpyAx_c(handle, n, a, b, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedZcabxpyAx")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
    complex(c_double_complex), intent(in) :: b
  end function
  module procedure kilnblasFusedZcabxpyAx_rank_0, kilnblasFusedZcabxpyAx_rank_1
end interface

public :: kilnblasFusedScaxpyXmaz
interface kilnblasFusedScaxpyXmaz
  function kilnblasFusedScaxpyXmaz_c(handle, n, a, x, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedScaxpyXmaz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedScaxpyXmaz_rank_0, kilnblasFusedScaxpyXmaz_rank_1
end interface

public :: kilnblasFusedDcaxpyXmaz
interface kilnblasFusedDcaxpyXmaz
  function kilnblasFusedDcaxpyXmaz_c(handle, n, a, x, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedDcaxpyXmaz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDcaxpyXmaz_rank_0, kilnblasFusedDcaxpyXmaz_rank_1
end interface

public :: kilnblasFusedCcaxpyXmaz
interface kilnblasFusedCcaxpyXmaz
  function kilnblasFusedCcaxpyXmaz_c(handle, n, a, x, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedCcaxpyXmaz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedCcaxpyXmaz_rank_0, kilnblasFusedCcaxpyXmaz_rank_1
end interface

public :: kilnblasFusedZcaxpyXmaz
interface kilnblasFusedZcaxpyXmaz
  function kilnblasFusedZcaxpyXmaz_c(handle, n, a, x, y, &
      z) &
      result(status) bind(c, name="kilnblasFusedZcaxpyXmaz")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedZcaxpyXmaz_rank_0, kilnblasFusedZcaxpyXmaz_rank_1
end interface

public :: kilnblasFusedStripleCGUpdate
interface kilnblasFusedStripleCGUpdate
  function kilnblasFusedStripleCGUpdate_c(handle, n, a, b, x, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedStripleCGUpdate")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedStripleCGUpdate_rank_0, kilnblasFusedStripleCGUpdate_rank_1
end interface

public :: kilnblasFusedDtripleCGUpdate
interface kilnblasFusedDtripleCGUpdate
  function kilnblasFusedDtripleCGUpdate_c(handle, n, a, b, x, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedDtripleCGUpdate")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDtripleCGUpdate_rank_0, kilnblasFusedDtripleCGUpdate_rank_1
end interface

public :: kilnblasFusedCtripleCGUpdate
interface kilnblasFusedCtripleCGUpdate
  function kilnblasFusedCtripleCGUpdate_c(handle, n, a, b, x, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedCtripleCGUpdate")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedCtripleCGUpdate_rank_0, kilnblasFusedCtripleCGUpdate_rank_1
end interface

public :: kilnblasFusedZtripleCGUpdate
interface kilnblasFusedZtripleCGUpdate
  function kilnblasFusedZtripleCGUpdate_c(handle, n, a, b, x, y, z, &
      w) &
      result(status) bind(c, name="kilnblasFusedZtripleCGUpdate")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, w
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedZtripleCGUpdate_rank_0, kilnblasFusedZtripleCGUpdate_rank_1
end interface

public :: kilnblasFusedSaxpyNorm
interface kilnblasFusedSaxpyNorm
  function kilnblasFusedSaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedSaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedSaxpyNorm_rank_0, kilnblasFusedSaxpyNorm_rank_1, kilnblasFusedSaxpyNorm_typed, &
      kilnblasFusedSaxpyNorm_rank_0_typed, kilnblasFusedSaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedDaxpyNorm
interface kilnblasFusedDaxpyNorm
  function kilnblasFusedDaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDaxpyNorm_rank_0, kilnblasFusedDaxpyNorm_rank_1, kilnblasFusedDaxpyNorm_typed, &
      kilnblasFusedDaxpyNorm_rank_0_typed, kilnblasFusedDaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedCaxpyNorm
interface kilnblasFusedCaxpyNorm
  function kilnblasFusedCaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedCaxpyNorm_rank_0, kilnblasFusedCaxpyNorm_rank_1, kilnblasFusedCaxpyNorm_typed, &
      kilnblasFusedCaxpyNorm_rank_0_typed, kilnblasFusedCaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedZaxpyNorm
interface kilnblasFusedZaxpyNorm
  function kilnblasFusedZaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedZaxpyNorm_rank_0, kilnblasFusedZaxpyNorm_rank_1, kilnblasFusedZaxpyNorm_typed, &
      kilnblasFusedZaxpyNorm_rank_0_typed, kilnblasFusedZaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedScaxpyNorm
interface kilnblasFusedScaxpyNorm
  function kilnblasFusedScaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedScaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedScaxpyNorm_rank_0, kilnblasFusedScaxpyNorm_rank_1, kilnblasFusedScaxpyNorm_typed, &
      kilnblasFusedScaxpyNorm_rank_0_typed, kilnblasFusedScaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedDcaxpyNorm
interface kilnblasFusedDcaxpyNorm
  function kilnblasFusedDcaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDcaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDcaxpyNorm_rank_0, kilnblasFusedDcaxpyNorm_rank_1, kilnblasFusedDcaxpyNorm_typed, &
      kilnblasFusedDcaxpyNorm_rank_0_typed, kilnblasFusedDcaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedCcaxpyNorm
interface kilnblasFusedCcaxpyNorm
  function kilnblasFusedCcaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCcaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedCcaxpyNorm_rank_0, kilnblasFusedCcaxpyNorm_rank_1, kilnblasFusedCcaxpyNorm_typed, &
      kilnblasFusedCcaxpyNorm_rank_0_typed, kilnblasFusedCcaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedZcaxpyNorm
interface kilnblasFusedZcaxpyNorm
  function kilnblasFusedZcaxpyNorm_c(handle, n, a, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZcaxpyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedZcaxpyNorm_rank_0, kilnblasFusedZcaxpyNorm_rank_1, kilnblasFusedZcaxpyNorm_typed, &
      kilnblasFusedZcaxpyNorm_rank_0_typed, kilnblasFusedZcaxpyNorm_rank_1_typed
end interface

public :: kilnblasFusedSxmyNorm
interface kilnblasFusedSxmyNorm
  function kilnblasFusedSxmyNorm_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedSxmyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedSxmyNorm_rank_0, kilnblasFusedSxmyNorm_rank_1, kilnblasFusedSxmyNorm_typed, &
      kilnblasFusedSxmyNorm_rank_0_typed, kilnblasFusedSxmyNorm_rank_1_typed
end interface

public :: kilnblasFusedDxmyNorm
interface kilnblasFusedDxmyNorm
  function kilnblasFusedDxmyNorm_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDxmyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDxmyNorm_rank_0, kilnblasFusedDxmyNorm_rank_1, kilnblasFusedDxmyNorm_typed, &
      kilnblasFusedDxmyNorm_rank_0_typed, kilnblasFusedDxmyNorm_rank_1_typed
end interface

public :: kilnblasFusedCxmyNorm
interface kilnblasFusedCxmyNorm
  function kilnblasFusedCxmyNorm_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCxmyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCxmyNorm_rank_0, kilnblasFusedCxmyNorm_rank_1, kilnblasFusedCxmyNorm_typed, &
      kilnblasFusedCxmyNorm_rank_0_typed, kilnblasFusedCxmyNorm_rank_1_typed
end interface

public :: kilnblasFusedZxmyNorm
interface kilnblasFusedZxmyNorm
  function kilnblasFusedZxmyNorm_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZxmyNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZxmyNorm_rank_0, kilnblasFusedZxmyNorm_rank_1, kilnblasFusedZxmyNorm_typed, &
      kilnblasFusedZxmyNorm_rank_0_typed, kilnblasFusedZxmyNorm_rank_1_typed
end interface

public :: kilnblasFusedScaxpyXmazNormX
interface kilnblasFusedScaxpyXmazNormX
  function kilnblasFusedScaxpyXmazNormX_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedScaxpyXmazNormX")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedScaxpyXmazNormX_rank_0, kilnblasFusedScaxpyXmazNormX_rank_1, &
      kilnblasFusedScaxpyXmazNormX_typed, kilnblasFusedScaxpyXmazNormX_rank_0_typed, &
      kilnblasFusedScaxpyXmazNormX_rank_1_typed
end interface

public :: kilnblasFusedDcaxpyXmazNormX
interface kilnblasFusedDcaxpyXmazNormX
  function kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedDcaxpyXmazNormX")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDcaxpyXmazNormX_rank_0, kilnblasFusedDcaxpyXmazNormX_rank_1, &
      kilnblasFusedDcaxpyXmazNormX_typed, kilnblasFusedDcaxpyXmazNormX_rank_0_typed, &
      kilnblasFusedDcaxpyXmazNormX_rank_1_typed
end interface

public :: kilnblasFusedCcaxpyXmazNormX
interface kilnblasFusedCcaxpyXmazNormX
  function kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedCcaxpyXmazNormX")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedCcaxpyXmazNormX_rank_0, kilnblasFusedCcaxpyXmazNormX_rank_1, &
      kilnblasFusedCcaxpyXmazNormX_typed, kilnblasFusedCcaxpyXmazNormX_rank_0_typed, &
      kilnblasFusedCcaxpyXmazNormX_rank_1_typed
end interface

public :: kilnblasFusedZcaxpyXmazNormX
interface kilnblasFusedZcaxpyXmazNormX
  function kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedZcaxpyXmazNormX")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedZcaxpyXmazNormX_rank_0, kilnblasFusedZcaxpyXmazNormX_rank_1, &
      kilnblasFusedZcaxpyXmazNormX_typed, kilnblasFusedZcaxpyXmazNormX_rank_0_typed, &
      kilnblasFusedZcaxpyXmazNormX_rank_1_typed
end interface

public :: kilnblasFusedScabxpyAxNorm
interface kilnblasFusedScabxpyAxNorm
  function kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedScabxpyAxNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a, b
  end function
  module procedure kilnblasFusedScabxpyAxNorm_rank_0, kilnblasFusedScabxpyAxNorm_rank_1, &
      kilnblasFusedScabxpyAxNorm_typed, kilnblasFusedScabxpyAxNorm_rank_0_typed, &
      kilnblasFusedScabxpyAxNorm_rank_1_typed
end interface

public :: kilnblasFusedDcabxpyAxNorm
interface kilnblasFusedDcabxpyAxNorm
  function kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDcabxpyAxNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a, b
  end function
  module procedure kilnblasFusedDcabxpyAxNorm_rank_0, kilnblasFusedDcabxpyAxNorm_rank_1, &
      kilnblasFusedDcabxpyAxNorm_typed, kilnblasFusedDcabxpyAxNorm_rank_0_typed, &
      kilnblasFusedDcabxpyAxNorm_rank_1_typed
end interface

public :: kilnblasFusedCcabxpyAxNorm
interface kilnblasFusedCcabxpyAxNorm
  function kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCcabxpyAxNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
    complex(c_float_complex), intent(in) :: b
  end function
  module procedure kilnblasFusedCcabxpyAxNorm_rank_0, kilnblasFusedCcabxpyAxNorm_rank_1, &
      kilnblasFusedCcabxpyAxNorm_typed, kilnblasFusedCcabxpyAxNorm_rank_0_typed, &
      kilnblasFusedCcabxpyAxNorm_rank_1_typed
end interface

public :: kilnblasFusedZcabxpyAxNorm
interface kilnblasFusedZcabxpyAxNorm
  function kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZcabxpyAxNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
    complex(c_double_complex), intent(in) :: b
  end function
  module procedure kilnblasFusedZcabxpyAxNorm_rank_0, kilnblasFusedZcabxpyAxNorm_rank_1, &
      kilnblasFusedZcabxpyAxNorm_typed, kilnblasFusedZcabxpyAxNorm_rank_0_typed, &
      kilnblasFusedZcabxpyAxNorm_rank_1_typed
end interface

public :: kilnblasFusedSxpaycDotzy
interface kilnblasFusedSxpaycDotzy
  function kilnblasFusedSxpaycDotzy_c(handle, n, x, a, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedSxpaycDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedSxpaycDotzy_rank_0, kilnblasFusedSxpaycDotzy_rank_1, kilnblasFusedSxpaycDotzy_typed, &
      kilnblasFusedSxpaycDotzy_rank_0_typed, kilnblasFusedSxpaycDotzy_rank_1_typed
end interface

public :: kilnblasFusedDxpaycDotzy
interface kilnblasFusedDxpaycDotzy
  function kilnblasFusedDxpaycDotzy_c(handle, n, x, a, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedDxpaycDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDxpaycDotzy_rank_0, kilnblasFusedDxpaycDotzy_rank_1, kilnblasFusedDxpaycDotzy_typed, &
      kilnblasFusedDxpaycDotzy_rank_0_typed, kilnblasFusedDxpaycDotzy_rank_1_typed
end interface

public :: kilnblasFusedCxpaycDotzy
interface kilnblasFusedCxpaycDotzy
  function kilnblasFusedCxpaycDotzy_c(handle, n, x, a, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedCxpaycDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedCxpaycDotzy_rank_0, kilnblasFusedCxpaycDotzy_rank_1, kilnblasFusedCxpaycDotzy_typed, &
      kilnblasFusedCxpaycDotzy_rank_0_typed, kilnblasFusedCxpaycDotzy_rank_1_typed
end interface

public :: kilnblasFusedZxpaycDotzy
interface kilnblasFusedZxpaycDotzy
  function kilnblasFusedZxpaycDotzy_c(handle, n, x, a, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedZxpaycDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedZxpaycDotzy_rank_0, kilnblasFusedZxpaycDotzy_rank_1, kilnblasFusedZxpaycDotzy_typed, &
      kilnblasFusedZxpaycDotzy_rank_0_typed, kilnblasFusedZxpaycDotzy_rank_1_typed
end interface

public :: kilnblasFusedScaxpyDotzy
interface kilnblasFusedScaxpyDotzy
  function kilnblasFusedScaxpyDotzy_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedScaxpyDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedScaxpyDotzy_rank_0, kilnblasFusedScaxpyDotzy_rank_1, kilnblasFusedScaxpyDotzy_typed, &
      kilnblasFusedScaxpyDotzy_rank_0_typed, kilnblasFusedScaxpyDotzy_rank_1_typed
end interface

public :: kilnblasFusedDcaxpyDotzy
interface kilnblasFusedDcaxpyDotzy
  function kilnblasFusedDcaxpyDotzy_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedDcaxpyDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDcaxpyDotzy_rank_0, kilnblasFusedDcaxpyDotzy_rank_1, kilnblasFusedDcaxpyDotzy_typed, &
      kilnblasFusedDcaxpyDotzy_rank_0_typed, kilnblasFusedDcaxpyDotzy_rank_1_typed
end interface

public :: kilnblasFusedCcaxpyDotzy
interface kilnblasFusedCcaxpyDotzy
  function kilnblasFusedCcaxpyDotzy_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedCcaxpyDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    complex(c_float_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedCcaxpyDotzy_rank_0, kilnblasFusedCcaxpyDotzy_rank_1, kilnblasFusedCcaxpyDotzy_typed, &
      kilnblasFusedCcaxpyDotzy_rank_0_typed, kilnblasFusedCcaxpyDotzy_rank_1_typed
end interface

public :: kilnblasFusedZcaxpyDotzy
interface kilnblasFusedZcaxpyDotzy
  function kilnblasFusedZcaxpyDotzy_c(handle, n, a, x, y, z, &
      result) &
      result(status) bind(c, name="kilnblasFusedZcaxpyDotzy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, result
    integer(c_int64_t), value :: n
    complex(c_double_complex), intent(in) :: a
  end function
  module procedure kilnblasFusedZcaxpyDotzy_rank_0, kilnblasFusedZcaxpyDotzy_rank_1, kilnblasFusedZcaxpyDotzy_typed, &
      kilnblasFusedZcaxpyDotzy_rank_0_typed, kilnblasFusedZcaxpyDotzy_rank_1_typed
end interface

public :: kilnblasFusedSaxpyCGNorm
interface kilnblasFusedSaxpyCGNorm
  function kilnblasFusedSaxpyCGNorm_c(handle, n, a, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedSaxpyCGNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedSaxpyCGNorm_rank_0, kilnblasFusedSaxpyCGNorm_rank_1, kilnblasFusedSaxpyCGNorm_typed, &
      kilnblasFusedSaxpyCGNorm_rank_0_typed, kilnblasFusedSaxpyCGNorm_rank_1_typed
end interface

public :: kilnblasFusedDaxpyCGNorm
interface kilnblasFusedDaxpyCGNorm
  function kilnblasFusedDaxpyCGNorm_c(handle, n, a, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedDaxpyCGNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedDaxpyCGNorm_rank_0, kilnblasFusedDaxpyCGNorm_rank_1, kilnblasFusedDaxpyCGNorm_typed, &
      kilnblasFusedDaxpyCGNorm_rank_0_typed, kilnblasFusedDaxpyCGNorm_rank_1_typed
end interface

public :: kilnblasFusedCaxpyCGNorm
interface kilnblasFusedCaxpyCGNorm
  function kilnblasFusedCaxpyCGNorm_c(handle, n, a, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedCaxpyCGNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    real(c_float), intent(in) :: a
  end function
  module procedure kilnblasFusedCaxpyCGNorm_rank_0, kilnblasFusedCaxpyCGNorm_rank_1, kilnblasFusedCaxpyCGNorm_typed, &
      kilnblasFusedCaxpyCGNorm_rank_0_typed, kilnblasFusedCaxpyCGNorm_rank_1_typed
end interface

public :: kilnblasFusedZaxpyCGNorm
interface kilnblasFusedZaxpyCGNorm
  function kilnblasFusedZaxpyCGNorm_c(handle, n, a, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedZaxpyCGNorm")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    real(c_double), intent(in) :: a
  end function
  module procedure kilnblasFusedZaxpyCGNorm_rank_0, kilnblasFusedZaxpyCGNorm_rank_1, kilnblasFusedZaxpyCGNorm_typed, &
      kilnblasFusedZaxpyCGNorm_rank_0_typed, kilnblasFusedZaxpyCGNorm_rank_1_typed
end interface

public :: kilnblasFusedSnorm2
interface kilnblasFusedSnorm2
  function kilnblasFusedSnorm2_c(handle, n, x, result) &
      result(status) bind(c, name="kilnblasFusedSnorm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedSnorm2_rank_0, kilnblasFusedSnorm2_rank_1, kilnblasFusedSnorm2_typed, &
      kilnblasFusedSnorm2_rank_0_typed, kilnblasFusedSnorm2_rank_1_typed
end interface

public :: kilnblasFusedDnorm2
interface kilnblasFusedDnorm2
  function kilnblasFusedDnorm2_c(handle, n, x, result) &
      result(status) bind(c, name="kilnblasFusedDnorm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDnorm2_rank_0, kilnblasFusedDnorm2_rank_1, kilnblasFusedDnorm2_typed, &
      kilnblasFusedDnorm2_rank_0_typed, kilnblasFusedDnorm2_rank_1_typed
end interface

public :: kilnblasFusedCnorm2
interface kilnblasFusedCnorm2
  function kilnblasFusedCnorm2_c(handle, n, x, result) &
      result(status) bind(c, name="kilnblasFusedCnorm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCnorm2_rank_0, kilnblasFusedCnorm2_rank_1, kilnblasFusedCnorm2_typed, &
      kilnblasFusedCnorm2_rank_0_typed, kilnblasFusedCnorm2_rank_1_typed
end interface

public :: kilnblasFusedZnorm2
interface kilnblasFusedZnorm2
  function kilnblasFusedZnorm2_c(handle, n, x, result) &
      result(status) bind(c, name="kilnblasFusedZnorm2")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZnorm2_rank_0, kilnblasFusedZnorm2_rank_1, kilnblasFusedZnorm2_typed, &
      kilnblasFusedZnorm2_rank_0_typed, kilnblasFusedZnorm2_rank_1_typed
end interface

public :: kilnblasFusedSreDotProduct
interface kilnblasFusedSreDotProduct
  function kilnblasFusedSreDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedSreDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedSreDotProduct_rank_0, kilnblasFusedSreDotProduct_rank_1, &
      kilnblasFusedSreDotProduct_typed, kilnblasFusedSreDotProduct_rank_0_typed, &
      kilnblasFusedSreDotProduct_rank_1_typed
end interface

public :: kilnblasFusedDreDotProduct
interface kilnblasFusedDreDotProduct
  function kilnblasFusedDreDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDreDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDreDotProduct_rank_0, kilnblasFusedDreDotProduct_rank_1, &
      kilnblasFusedDreDotProduct_typed, kilnblasFusedDreDotProduct_rank_0_typed, &
      kilnblasFusedDreDotProduct_rank_1_typed
end interface

public :: kilnblasFusedCreDotProduct
interface kilnblasFusedCreDotProduct
  function kilnblasFusedCreDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCreDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCreDotProduct_rank_0, kilnblasFusedCreDotProduct_rank_1, &
      kilnblasFusedCreDotProduct_typed, kilnblasFusedCreDotProduct_rank_0_typed, &
      kilnblasFusedCreDotProduct_rank_1_typed
end interface

public :: kilnblasFusedZreDotProduct
interface kilnblasFusedZreDotProduct
  function kilnblasFusedZreDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZreDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZreDotProduct_rank_0, kilnblasFusedZreDotProduct_rank_1, &
      kilnblasFusedZreDotProduct_typed, kilnblasFusedZreDotProduct_rank_0_typed, &
      kilnblasFusedZreDotProduct_rank_1_typed
end interface

public :: kilnblasFusedScDotProduct
interface kilnblasFusedScDotProduct
  function kilnblasFusedScDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedScDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedScDotProduct_rank_0, kilnblasFusedScDotProduct_rank_1, &
      kilnblasFusedScDotProduct_typed, kilnblasFusedScDotProduct_rank_0_typed, kilnblasFusedScDotProduct_rank_1_typed
end interface

public :: kilnblasFusedDcDotProduct
interface kilnblasFusedDcDotProduct
  function kilnblasFusedDcDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedDcDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDcDotProduct_rank_0, kilnblasFusedDcDotProduct_rank_1, &
      kilnblasFusedDcDotProduct_typed, kilnblasFusedDcDotProduct_rank_0_typed, kilnblasFusedDcDotProduct_rank_1_typed
end interface

public :: kilnblasFusedCcDotProduct
interface kilnblasFusedCcDotProduct
  function kilnblasFusedCcDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedCcDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCcDotProduct_rank_0, kilnblasFusedCcDotProduct_rank_1, &
      kilnblasFusedCcDotProduct_typed, kilnblasFusedCcDotProduct_rank_0_typed, kilnblasFusedCcDotProduct_rank_1_typed
end interface

public :: kilnblasFusedZcDotProduct
interface kilnblasFusedZcDotProduct
  function kilnblasFusedZcDotProduct_c(handle, n, x, y, &
      result) &
      result(status) bind(c, name="kilnblasFusedZcDotProduct")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, result
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZcDotProduct_rank_0, kilnblasFusedZcDotProduct_rank_1, &
      kilnblasFusedZcDotProduct_typed, kilnblasFusedZcDotProduct_rank_0_typed, kilnblasFusedZcDotProduct_rank_1_typed
end interface

public :: kilnblasFusedScDotProductNormA
interface kilnblasFusedScDotProductNormA
  function kilnblasFusedScDotProductNormA_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedScDotProductNormA")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedScDotProductNormA_rank_0, kilnblasFusedScDotProductNormA_rank_1, &
      kilnblasFusedScDotProductNormA_typed, kilnblasFusedScDotProductNormA_rank_0_typed, &
      kilnblasFusedScDotProductNormA_rank_1_typed
end interface

public :: kilnblasFusedDcDotProductNormA
interface kilnblasFusedDcDotProductNormA
  function kilnblasFusedDcDotProductNormA_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedDcDotProductNormA")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDcDotProductNormA_rank_0, kilnblasFusedDcDotProductNormA_rank_1, &
      kilnblasFusedDcDotProductNormA_typed, kilnblasFusedDcDotProductNormA_rank_0_typed, &
      kilnblasFusedDcDotProductNormA_rank_1_typed
end interface

public :: kilnblasFusedCcDotProductNormA
interface kilnblasFusedCcDotProductNormA
  function kilnblasFusedCcDotProductNormA_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedCcDotProductNormA")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCcDotProductNormA_rank_0, kilnblasFusedCcDotProductNormA_rank_1, &
      kilnblasFusedCcDotProductNormA_typed, kilnblasFusedCcDotProductNormA_rank_0_typed, &
      kilnblasFusedCcDotProductNormA_rank_1_typed
end interface

public :: kilnblasFusedZcDotProductNormA
interface kilnblasFusedZcDotProductNormA
  function kilnblasFusedZcDotProductNormA_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedZcDotProductNormA")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZcDotProductNormA_rank_0, kilnblasFusedZcDotProductNormA_rank_1, &
      kilnblasFusedZcDotProductNormA_typed, kilnblasFusedZcDotProductNormA_rank_0_typed, &
      kilnblasFusedZcDotProductNormA_rank_1_typed
end interface

public :: kilnblasFusedScDotProductNormB
interface kilnblasFusedScDotProductNormB
  function kilnblasFusedScDotProductNormB_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedScDotProductNormB")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedScDotProductNormB_rank_0, kilnblasFusedScDotProductNormB_rank_1, &
      kilnblasFusedScDotProductNormB_typed, kilnblasFusedScDotProductNormB_rank_0_typed, &
      kilnblasFusedScDotProductNormB_rank_1_typed
end interface

public :: kilnblasFusedDcDotProductNormB
interface kilnblasFusedDcDotProductNormB
  function kilnblasFusedDcDotProductNormB_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedDcDotProductNormB")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDcDotProductNormB_rank_0, kilnblasFusedDcDotProductNormB_rank_1, &
      kilnblasFusedDcDotProductNormB_typed, kilnblasFusedDcDotProductNormB_rank_0_typed, &
      kilnblasFusedDcDotProductNormB_rank_1_typed
end interface

public :: kilnblasFusedCcDotProductNormB
interface kilnblasFusedCcDotProductNormB
  function kilnblasFusedCcDotProductNormB_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedCcDotProductNormB")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCcDotProductNormB_rank_0, kilnblasFusedCcDotProductNormB_rank_1, &
      kilnblasFusedCcDotProductNormB_typed, kilnblasFusedCcDotProductNormB_rank_0_typed, &
      kilnblasFusedCcDotProductNormB_rank_1_typed
end interface

public :: kilnblasFusedZcDotProductNormB
interface kilnblasFusedZcDotProductNormB
  function kilnblasFusedZcDotProductNormB_c(handle, n, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedZcDotProductNormB")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZcDotProductNormB_rank_0, kilnblasFusedZcDotProductNormB_rank_1, &
      kilnblasFusedZcDotProductNormB_typed, kilnblasFusedZcDotProductNormB_rank_0_typed, &
      kilnblasFusedZcDotProductNormB_rank_1_typed
end interface

public :: kilnblasFusedStripleCGReduction
interface kilnblasFusedStripleCGReduction
  function kilnblasFusedStripleCGReduction_c(handle, n, x, y, z, &
      results) &
      result(status) bind(c, name="kilnblasFusedStripleCGReduction")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedStripleCGReduction_rank_0, kilnblasFusedStripleCGReduction_rank_1, &
      kilnblasFusedStripleCGReduction_typed, kilnblasFusedStripleCGReduction_rank_0_typed, &
      kilnblasFusedStripleCGReduction_rank_1_typed
end interface

public :: kilnblasFusedDtripleCGReduction
interface kilnblasFusedDtripleCGReduction
  function kilnblasFusedDtripleCGReduction_c(handle, n, x, y, z, &
      results) &
      result(status) bind(c, name="kilnblasFusedDtripleCGReduction")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedDtripleCGReduction_rank_0, kilnblasFusedDtripleCGReduction_rank_1, &
      kilnblasFusedDtripleCGReduction_typed, kilnblasFusedDtripleCGReduction_rank_0_typed, &
      kilnblasFusedDtripleCGReduction_rank_1_typed
end interface

public :: kilnblasFusedCtripleCGReduction
interface kilnblasFusedCtripleCGReduction
  function kilnblasFusedCtripleCGReduction_c(handle, n, x, y, z, &
      results) &
      result(status) bind(c, name="kilnblasFusedCtripleCGReduction")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedCtripleCGReduction_rank_0, kilnblasFusedCtripleCGReduction_rank_1, &
      kilnblasFusedCtripleCGReduction_typed, kilnblasFusedCtripleCGReduction_rank_0_typed, &
      kilnblasFusedCtripleCGReduction_rank_1_typed
end interface

public :: kilnblasFusedZtripleCGReduction
interface kilnblasFusedZtripleCGReduction
  function kilnblasFusedZtripleCGReduction_c(handle, n, x, y, z, &
      results) &
      result(status) bind(c, name="kilnblasFusedZtripleCGReduction")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, z, results
    integer(c_int64_t), value :: n
  end function
  module procedure kilnblasFusedZtripleCGReduction_rank_0, kilnblasFusedZtripleCGReduction_rank_1, &
      kilnblasFusedZtripleCGReduction_typed, kilnblasFusedZtripleCGReduction_rank_0_typed, &
      kilnblasFusedZtripleCGReduction_rank_1_typed
end interface

public :: kilnblasFusedSblockAxpy
interface kilnblasFusedSblockAxpy
  function kilnblasFusedSblockAxpy_c(handle, n, xCount, yCount, a, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedSblockAxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, x, y
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedSblockAxpy_rank_1, kilnblasFusedSblockAxpy_typed, kilnblasFusedSblockAxpy_rank_1_typed
end interface

public :: kilnblasFusedDblockAxpy
interface kilnblasFusedDblockAxpy
  function kilnblasFusedDblockAxpy_c(handle, n, xCount, yCount, a, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedDblockAxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, x, y
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedDblockAxpy_rank_1, kilnblasFusedDblockAxpy_typed, kilnblasFusedDblockAxpy_rank_1_typed
end interface

public :: kilnblasFusedCblockAxpy
interface kilnblasFusedCblockAxpy
  function kilnblasFusedCblockAxpy_c(handle, n, xCount, yCount, a, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedCblockAxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, x, y
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedCblockAxpy_rank_1, kilnblasFusedCblockAxpy_typed, kilnblasFusedCblockAxpy_rank_1_typed
end interface

public :: kilnblasFusedZblockAxpy
interface kilnblasFusedZblockAxpy
  function kilnblasFusedZblockAxpy_c(handle, n, xCount, yCount, a, x, &
      y) &
      result(status) bind(c, name="kilnblasFusedZblockAxpy")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, a, x, y
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedZblockAxpy_rank_1, kilnblasFusedZblockAxpy_typed, kilnblasFusedZblockAxpy_rank_1_typed
end interface

public :: kilnblasFusedSblockDot
interface kilnblasFusedSblockDot
  function kilnblasFusedSblockDot_c(handle, n, xCount, yCount, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedSblockDot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedSblockDot_rank_1, kilnblasFusedSblockDot_typed, kilnblasFusedSblockDot_rank_1_typed
end interface

public :: kilnblasFusedDblockDot
interface kilnblasFusedDblockDot
  function kilnblasFusedDblockDot_c(handle, n, xCount, yCount, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedDblockDot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedDblockDot_rank_1, kilnblasFusedDblockDot_typed, kilnblasFusedDblockDot_rank_1_typed
end interface

public :: kilnblasFusedCblockDot
interface kilnblasFusedCblockDot
  function kilnblasFusedCblockDot_c(handle, n, xCount, yCount, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedCblockDot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedCblockDot_rank_1, kilnblasFusedCblockDot_typed, kilnblasFusedCblockDot_rank_1_typed
end interface

public :: kilnblasFusedZblockDot
interface kilnblasFusedZblockDot
  function kilnblasFusedZblockDot_c(handle, n, xCount, yCount, x, y, &
      results) &
      result(status) bind(c, name="kilnblasFusedZblockDot")
    import
    integer(c_int) :: status
    type(c_ptr), value :: handle, x, y, results
    integer(c_int64_t), value :: n
    integer(c_int), value :: xCount, yCount
  end function
  module procedure kilnblasFusedZblockDot_rank_1, kilnblasFusedZblockDot_typed, kilnblasFusedZblockDot_rank_1_typed
end interface
