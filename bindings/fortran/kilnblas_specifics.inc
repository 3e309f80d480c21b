! Generated from bindings/generate/table.py. Do not edit: run `python3 bindings/generate`.

function kilnblasSswap_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasSswap_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDswap_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDswap_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCswap_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCswap_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZswap_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZswap_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZswap_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasSswapBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSswapBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDswapBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDswapBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCswapBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCswapBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZswapBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZswapBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasSswapStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSswapStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDswapStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDswapStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCswapStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCswapStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZswapStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZswapStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZswapStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasSswap_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasSswap_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDswap_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDswap_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCswap_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCswap_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZswap_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZswap_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZswap_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasSswapBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSswapBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDswapBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDswapBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCswapBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCswapBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZswapBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZswapBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasSswapStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x, y
  status = kilnblasSswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSswapStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x(:), y(:)
  status = kilnblasSswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDswapStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x, y
  status = kilnblasDswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDswapStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x(:), y(:)
  status = kilnblasDswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCswapStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  status = kilnblasCswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCswapStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZswapStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  status = kilnblasZswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZswapStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZswapStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasSscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x
  status = kilnblasSscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasSscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:)
  status = kilnblasSscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasDscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x
  status = kilnblasDscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasDscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:)
  status = kilnblasDscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasCscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasCscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasZscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasZscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasCsscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCsscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasCsscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCsscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasZdscal_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZdscal_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasZdscal_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZdscal_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasSscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasSscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasDscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasDscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasCscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasCscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasZscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasZscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasCsscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasCsscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasZdscalBatched_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasZdscalBatched_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasSscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasSscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasDscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasDscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasCscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasCscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasCscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasCscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasZscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasZscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasZscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasZscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasCsscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasCsscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasCsscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasCsscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasZdscalStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasZdscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasZdscalStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasZdscalStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasSscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x
  status = kilnblasSscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasSscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:)
  status = kilnblasSscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasDscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x
  status = kilnblasDscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasDscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:)
  status = kilnblasDscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasCscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasCscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasZscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasZscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasCsscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCsscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasCsscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCsscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasZdscal_64_rank_0(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZdscal_64_c(handle, n, alpha, c_loc(x), incx)
end function
function kilnblasZdscal_64_rank_1(handle, n, alpha, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZdscal_64_c(handle, n, alpha, c_loc(x), incx)
end function

function kilnblasSscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasSscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasDscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasDscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasCscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasCscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasZscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasZscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasCsscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasCsscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasZdscalBatched_64_rank_1(handle, n, alpha, x, incx, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:)
  status = kilnblasZdscalBatched_64_c(handle, n, alpha, c_loc(x), incx, batchCount)
end function

function kilnblasSscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x
  status = kilnblasSscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasSscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:)
  status = kilnblasSscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasDscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x
  status = kilnblasDscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasDscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:)
  status = kilnblasDscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasCscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasCscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasZscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasZscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasCsscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x
  status = kilnblasCsscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasCsscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:)
  status = kilnblasCsscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasZdscalStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x
  status = kilnblasZdscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function
function kilnblasZdscalStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:)
  status = kilnblasZdscalStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, batchCount)
end function

function kilnblasScopy_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasScopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasScopy_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasScopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDcopy_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDcopy_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCcopy_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCcopy_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZcopy_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZcopy_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZcopy_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasScopyBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasScopyBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDcopyBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDcopyBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCcopyBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCcopyBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZcopyBatched_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZcopyBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasScopyStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasScopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasScopyStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasScopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDcopyStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDcopyStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCcopyStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCcopyStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZcopyStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZcopyStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZcopyStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasScopy_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasScopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasScopy_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasScopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDcopy_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDcopy_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCcopy_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCcopy_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZcopy_64_rank_0(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZcopy_64_rank_1(handle, n, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZcopy_64_c(handle, n, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasScopyBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasScopyBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDcopyBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDcopyBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCcopyBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCcopyBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZcopyBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZcopyBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasScopyStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x, y
  status = kilnblasScopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasScopyStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x(:), y(:)
  status = kilnblasScopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDcopyStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x, y
  status = kilnblasDcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDcopyStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x(:), y(:)
  status = kilnblasDcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCcopyStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  status = kilnblasCcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCcopyStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZcopyStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  status = kilnblasZcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZcopyStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZcopyStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasSaxpy_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y
  status = kilnblasSaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasSaxpy_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDaxpy_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y
  status = kilnblasDaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDaxpy_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCaxpy_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCaxpy_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZaxpy_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZaxpy_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpy_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasSaxpyBatched_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSaxpyBatched_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDaxpyBatched_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDaxpyBatched_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCaxpyBatched_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCaxpyBatched_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZaxpyBatched_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZaxpyBatched_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasSaxpyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasSaxpyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasDaxpyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasDaxpyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasCaxpyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasCaxpyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasZaxpyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasZaxpyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZaxpyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasSaxpy_64_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y
  status = kilnblasSaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasSaxpy_64_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasDaxpy_64_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y
  status = kilnblasDaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasDaxpy_64_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasCaxpy_64_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasCaxpy_64_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasZaxpy_64_rank_0(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function
function kilnblasZaxpy_64_rank_1(handle, n, alpha, x, incx, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpy_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy)
end function

function kilnblasSaxpyBatched_64_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSaxpyBatched_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasDaxpyBatched_64_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDaxpyBatched_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasCaxpyBatched_64_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCaxpyBatched_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasZaxpyBatched_64_rank_1(handle, n, alpha, x, incx, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZaxpyBatched_64_c(handle, n, alpha, c_loc(x), incx, c_loc(y), incy, batchCount)
end function

function kilnblasSaxpyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y
  status = kilnblasSaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasSaxpyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasDaxpyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y
  status = kilnblasDaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasDaxpyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasCaxpyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasCaxpyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasZaxpyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasZaxpyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasSaxpby_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x, y
  status = kilnblasSaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSaxpby_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDaxpby_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x, y
  status = kilnblasDaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDaxpby_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCaxpby_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCaxpby_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZaxpby_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZaxpby_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpby_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSaxpbyBatched_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSaxpbyBatched_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasDaxpbyBatched_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDaxpbyBatched_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasCaxpbyBatched_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCaxpbyBatched_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasZaxpbyBatched_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZaxpbyBatched_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasSaxpbyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasSaxpbyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasDaxpbyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasDaxpbyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasCaxpbyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasCaxpbyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasZaxpbyStridedBatched_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasZaxpbyStridedBatched_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZaxpbyStridedBatched_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasSaxpby_64_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x, y
  status = kilnblasSaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSaxpby_64_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDaxpby_64_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x, y
  status = kilnblasDaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDaxpby_64_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCaxpby_64_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCaxpby_64_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZaxpby_64_rank_0(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZaxpby_64_rank_1(handle, n, alpha, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpby_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSaxpbyBatched_64_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSaxpbyBatched_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasDaxpbyBatched_64_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDaxpbyBatched_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasCaxpbyBatched_64_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCaxpbyBatched_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasZaxpbyBatched_64_rank_1(handle, n, alpha, x, incx, beta, y, incy, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZaxpbyBatched_64_c(handle, n, alpha, c_loc(x), incx, beta, c_loc(y), incy, batchCount)
end function

function kilnblasSaxpbyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x, y
  status = kilnblasSaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasSaxpbyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: x(:), y(:)
  status = kilnblasSaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasDaxpbyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x, y
  status = kilnblasDaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasDaxpbyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: x(:), y(:)
  status = kilnblasDaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasCaxpbyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x, y
  status = kilnblasCaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasCaxpbyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasZaxpbyStridedBatched_64_rank_0(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x, y
  status = kilnblasZaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function
function kilnblasZaxpbyStridedBatched_64_rank_1(handle, n, alpha, x, incx, stridex, beta, y, incy, stridey, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZaxpbyStridedBatched_64_c(handle, n, alpha, c_loc(x), incx, stridex, beta, c_loc(y), incy, stridey, &
      batchCount)
end function

function kilnblasSdot_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdot_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdot_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: result
  status = kilnblasSdot_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasSdot_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y, result
  status = kilnblasSdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasSdot_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:), result
  status = kilnblasSdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasDdot_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDdot_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDdot_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: result
  status = kilnblasDdot_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasDdot_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y, result
  status = kilnblasDdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasDdot_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:), result
  status = kilnblasDdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasSdotBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSdotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasSdotBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSdotBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasSdotBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), target :: result(:)
  status = kilnblasSdotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasDdotBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDdotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasDdotBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDdotBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasDdotBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), target :: result(:)
  status = kilnblasDdotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasSdotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasSdotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasSdotStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), target :: result(:)
  status = kilnblasSdotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasSdotStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasSdotStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasSdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasDdotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasDdotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasDdotStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), target :: result(:)
  status = kilnblasDdotStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasDdotStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasDdotStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasDdotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasSdot_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdot_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdot_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: result
  status = kilnblasSdot_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasSdot_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y, result
  status = kilnblasSdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasSdot_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:), result
  status = kilnblasSdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasDdot_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDdot_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDdot_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: result
  status = kilnblasDdot_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasDdot_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y, result
  status = kilnblasDdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasDdot_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:), result
  status = kilnblasDdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasSdotBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasSdotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasSdotBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSdotBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasSdotBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), target :: result(:)
  status = kilnblasSdotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasDdotBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasDdotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasDdotBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDdotBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasDdotBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), target :: result(:)
  status = kilnblasDdotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasSdotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x, y
  status = kilnblasSdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasSdotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x(:), y(:)
  status = kilnblasSdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasSdotStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSdotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasSdotStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x, y, result(:)
  status = kilnblasSdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasSdotStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x(:), y(:), result(:)
  status = kilnblasSdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasDdotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x, y
  status = kilnblasDdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasDdotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x(:), y(:)
  status = kilnblasDdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasDdotStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDdotStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasDdotStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x, y, result(:)
  status = kilnblasDdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasDdotStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x(:), y(:), result(:)
  status = kilnblasDdotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasCdotu_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotu_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotu_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: result
  status = kilnblasCdotu_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasCdotu_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y, result
  status = kilnblasCdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasCdotu_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:), result
  status = kilnblasCdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasZdotu_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotu_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotu_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: result
  status = kilnblasZdotu_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasZdotu_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y, result
  status = kilnblasZdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasZdotu_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:), result
  status = kilnblasZdotu_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasCdotuBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCdotuBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasCdotuBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasCdotuBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasZdotuBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZdotuBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasZdotuBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasZdotuBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasCdotuStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotuStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotuStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasCdotuStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasCdotuStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasZdotuStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotuStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotuStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasZdotuStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasZdotuStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotuStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasCdotu_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotu_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotu_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: result
  status = kilnblasCdotu_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasCdotu_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y, result
  status = kilnblasCdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasCdotu_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:), result
  status = kilnblasCdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasZdotu_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotu_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotu_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: result
  status = kilnblasZdotu_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasZdotu_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y, result
  status = kilnblasZdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasZdotu_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:), result
  status = kilnblasZdotu_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasCdotuBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCdotuBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasCdotuBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasCdotuBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasZdotuBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZdotuBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasZdotuBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasZdotuBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasCdotuStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotuStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotuStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotuStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasCdotuStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y, result(:)
  status = kilnblasCdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasCdotuStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:), result(:)
  status = kilnblasCdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasZdotuStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotuStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotuStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotuStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasZdotuStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y, result(:)
  status = kilnblasZdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasZdotuStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:), result(:)
  status = kilnblasZdotuStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasCdotc_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotc_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotc_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: result
  status = kilnblasCdotc_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasCdotc_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y, result
  status = kilnblasCdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasCdotc_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:), result
  status = kilnblasCdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasZdotc_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotc_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotc_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: result
  status = kilnblasZdotc_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasZdotc_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y, result
  status = kilnblasZdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasZdotc_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:), result
  status = kilnblasZdotc_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasCdotcBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCdotcBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasCdotcBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasCdotcBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasZdotcBatched_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZdotcBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasZdotcBatched_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcBatched_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasZdotcBatched_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasCdotcStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotcStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotcStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasCdotcStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasCdotcStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasCdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasZdotcStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotcStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotcStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasZdotcStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y, result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasZdotcStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:), result(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  status = kilnblasZdotcStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasCdotc_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotc_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasCdotc_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: result
  status = kilnblasCdotc_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasCdotc_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y, result
  status = kilnblasCdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasCdotc_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:), result
  status = kilnblasCdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasZdotc_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotc_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasZdotc_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: result
  status = kilnblasZdotc_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasZdotc_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y, result
  status = kilnblasZdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasZdotc_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:), result
  status = kilnblasZdotc_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasCdotcBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasCdotcBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasCdotcBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasCdotcBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasZdotcBatched_64_rank_1(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasZdotcBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, result)
end function
function kilnblasZdotcBatched_64_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcBatched_64_c(handle, n, x, incx, y, incy, batchCount, c_loc(result))
end function
function kilnblasZdotcBatched_64_rank_1_typed(handle, n, x, incx, y, incy, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, batchCount, c_loc(result))
end function

function kilnblasCdotcStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  status = kilnblasCdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotcStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasCdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasCdotcStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: result(:)
  status = kilnblasCdotcStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasCdotcStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y, result(:)
  status = kilnblasCdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasCdotcStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:), result(:)
  status = kilnblasCdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasZdotcStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  status = kilnblasZdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotcStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasZdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      result)
end function
function kilnblasZdotcStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: result(:)
  status = kilnblasZdotcStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, batchCount, c_loc(result))
end function
function kilnblasZdotcStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y, result(:)
  status = kilnblasZdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function
function kilnblasZdotcStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, batchCount, &
    result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:), result(:)
  status = kilnblasZdotcStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, batchCount, &
      c_loc(result))
end function

function kilnblasDsdot_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasDsdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDsdot_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasDsdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDsdot_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: result
  status = kilnblasDsdot_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasDsdot_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  real(c_double), target :: result
  status = kilnblasDsdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasDsdot_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasDsdot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasDsdot_64_rank_0(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasDsdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDsdot_64_rank_1(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasDsdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasDsdot_64_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: result
  status = kilnblasDsdot_64_c(handle, n, x, incx, y, incy, c_loc(result))
end function
function kilnblasDsdot_64_rank_0_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  real(c_double), target :: result
  status = kilnblasDsdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasDsdot_64_rank_1_typed(handle, n, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasDsdot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasSdsdot_rank_0(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x, y
  status = kilnblasSdsdot_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdsdot_rank_1(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x(:), y(:)
  status = kilnblasSdsdot_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdsdot_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: result
  status = kilnblasSdsdot_c(handle, n, sb, x, incx, y, incy, c_loc(result))
end function
function kilnblasSdsdot_rank_0_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x, y, result
  status = kilnblasSdsdot_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasSdsdot_rank_1_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x(:), y(:), result
  status = kilnblasSdsdot_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasSdsdot_64_rank_0(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x, y
  status = kilnblasSdsdot_64_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdsdot_64_rank_1(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x(:), y(:)
  status = kilnblasSdsdot_64_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, result)
end function
function kilnblasSdsdot_64_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: result
  status = kilnblasSdsdot_64_c(handle, n, sb, x, incx, y, incy, c_loc(result))
end function
function kilnblasSdsdot_64_rank_0_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x, y, result
  status = kilnblasSdsdot_64_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function
function kilnblasSdsdot_64_rank_1_typed(handle, n, sb, x, incx, y, incy, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: sb
  real(c_float), target :: x(:), y(:), result
  status = kilnblasSdsdot_64_c(handle, n, sb, c_loc(x), incx, c_loc(y), incy, c_loc(result))
end function

function kilnblasSnrm2_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasSnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSnrm2_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasSnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSnrm2_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasSnrm2_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasSnrm2_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x, result
  status = kilnblasSnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasSnrm2_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:), result
  status = kilnblasSnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDnrm2_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasDnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDnrm2_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasDnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDnrm2_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDnrm2_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDnrm2_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x, result
  status = kilnblasDnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDnrm2_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:), result
  status = kilnblasDnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasScnrm2_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasScnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScnrm2_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasScnrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScnrm2_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasScnrm2_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasScnrm2_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  real(c_float), target :: result
  status = kilnblasScnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasScnrm2_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result
  status = kilnblasScnrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDznrm2_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasDznrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDznrm2_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasDznrm2_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDznrm2_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDznrm2_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDznrm2_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  real(c_double), target :: result
  status = kilnblasDznrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDznrm2_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result
  status = kilnblasDznrm2_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasSnrm2Batched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasSnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasSnrm2Batched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSnrm2Batched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasSnrm2Batched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasSnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDnrm2Batched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDnrm2Batched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDnrm2Batched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDnrm2Batched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasScnrm2Batched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasScnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasScnrm2Batched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScnrm2Batched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasScnrm2Batched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScnrm2Batched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDznrm2Batched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDznrm2Batched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDznrm2Batched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDznrm2Batched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDznrm2Batched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDznrm2Batched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasSnrm2StridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSnrm2StridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSnrm2StridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasSnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSnrm2StridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x, result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSnrm2StridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:), result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDnrm2StridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDnrm2StridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDnrm2StridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDnrm2StridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x, result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDnrm2StridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:), result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasScnrm2StridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasScnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScnrm2StridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasScnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScnrm2StridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScnrm2StridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScnrm2StridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDznrm2StridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDznrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDznrm2StridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDznrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDznrm2StridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDznrm2StridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDznrm2StridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasSnrm2_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasSnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSnrm2_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasSnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSnrm2_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasSnrm2_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasSnrm2_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x, result
  status = kilnblasSnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasSnrm2_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:), result
  status = kilnblasSnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDnrm2_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasDnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDnrm2_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasDnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDnrm2_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDnrm2_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDnrm2_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x, result
  status = kilnblasDnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDnrm2_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:), result
  status = kilnblasDnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasScnrm2_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasScnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScnrm2_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasScnrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScnrm2_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasScnrm2_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasScnrm2_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  real(c_float), target :: result
  status = kilnblasScnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasScnrm2_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result
  status = kilnblasScnrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDznrm2_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasDznrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDznrm2_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasDznrm2_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDznrm2_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDznrm2_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDznrm2_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  real(c_double), target :: result
  status = kilnblasDznrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDznrm2_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result
  status = kilnblasDznrm2_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasSnrm2Batched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasSnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasSnrm2Batched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSnrm2Batched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasSnrm2Batched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasSnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDnrm2Batched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDnrm2Batched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDnrm2Batched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDnrm2Batched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasScnrm2Batched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasScnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasScnrm2Batched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScnrm2Batched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasScnrm2Batched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScnrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDznrm2Batched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDznrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDznrm2Batched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDznrm2Batched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDznrm2Batched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDznrm2Batched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasSnrm2StridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  status = kilnblasSnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSnrm2StridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  status = kilnblasSnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSnrm2StridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSnrm2StridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x, result(:)
  status = kilnblasSnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSnrm2StridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:), result(:)
  status = kilnblasSnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDnrm2StridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  status = kilnblasDnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDnrm2StridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  status = kilnblasDnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDnrm2StridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDnrm2StridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x, result(:)
  status = kilnblasDnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDnrm2StridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:), result(:)
  status = kilnblasDnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasScnrm2StridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  status = kilnblasScnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScnrm2StridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  status = kilnblasScnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScnrm2StridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScnrm2StridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScnrm2StridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScnrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDznrm2StridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  status = kilnblasDznrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDznrm2StridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  status = kilnblasDznrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDznrm2StridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDznrm2StridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDznrm2StridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDznrm2StridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasSasum_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasSasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSasum_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasSasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSasum_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasSasum_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasSasum_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x, result
  status = kilnblasSasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasSasum_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:), result
  status = kilnblasSasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDasum_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasDasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDasum_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasDasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDasum_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDasum_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDasum_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x, result
  status = kilnblasDasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDasum_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:), result
  status = kilnblasDasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasScasum_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasScasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScasum_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasScasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScasum_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasScasum_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasScasum_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  real(c_float), target :: result
  status = kilnblasScasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasScasum_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result
  status = kilnblasScasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDzasum_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasDzasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDzasum_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasDzasum_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDzasum_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDzasum_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDzasum_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  real(c_double), target :: result
  status = kilnblasDzasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDzasum_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result
  status = kilnblasDzasum_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasSasumBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasSasumBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasSasumBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSasumBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasSasumBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasSasumBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDasumBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDasumBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDasumBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDasumBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDasumBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDasumBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasScasumBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasScasumBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasScasumBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScasumBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasScasumBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScasumBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDzasumBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDzasumBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDzasumBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDzasumBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDzasumBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDzasumBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasSasumStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSasumStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSasumStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasSasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSasumStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x, result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSasumStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:), result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasSasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDasumStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDasumStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDasumStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDasumStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x, result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDasumStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:), result(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasScasumStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasScasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScasumStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasScasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScasumStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScasumStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScasumStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDzasumStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDzasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDzasumStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasDzasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDzasumStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDzasumStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDzasumStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasSasum_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasSasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSasum_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasSasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasSasum_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasSasum_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasSasum_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x, result
  status = kilnblasSasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasSasum_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:), result
  status = kilnblasSasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDasum_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasDasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDasum_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasDasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDasum_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDasum_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDasum_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x, result
  status = kilnblasDasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDasum_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:), result
  status = kilnblasDasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasScasum_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasScasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScasum_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasScasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasScasum_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: result
  status = kilnblasScasum_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasScasum_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  real(c_float), target :: result
  status = kilnblasScasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasScasum_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result
  status = kilnblasScasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasDzasum_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasDzasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDzasum_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasDzasum_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasDzasum_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: result
  status = kilnblasDzasum_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasDzasum_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  real(c_double), target :: result
  status = kilnblasDzasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasDzasum_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result
  status = kilnblasDzasum_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasSasumBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasSasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasSasumBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSasumBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasSasumBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasSasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDasumBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDasumBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDasumBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDasumBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasScasumBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasScasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasScasumBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScasumBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasScasumBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasDzasumBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasDzasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasDzasumBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDzasumBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasDzasumBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDzasumBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasSasumStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  status = kilnblasSasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSasumStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  status = kilnblasSasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasSasumStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: result(:)
  status = kilnblasSasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSasumStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x, result(:)
  status = kilnblasSasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasSasumStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:), result(:)
  status = kilnblasSasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDasumStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  status = kilnblasDasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDasumStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  status = kilnblasDasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDasumStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDasumStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x, result(:)
  status = kilnblasDasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDasumStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:), result(:)
  status = kilnblasDasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasScasumStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  status = kilnblasScasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScasumStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  status = kilnblasScasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasScasumStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScasumStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasScasumStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result(:)
  status = kilnblasScasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasDzasumStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  status = kilnblasDzasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDzasumStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  status = kilnblasDzasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasDzasumStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDzasumStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasDzasumStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result(:)
  status = kilnblasDzasumStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIsamax_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasIsamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamax_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasIsamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamax_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIsamax_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIsamax_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  integer(c_int), target :: result
  status = kilnblasIsamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIsamax_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIsamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIdamax_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasIdamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamax_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasIdamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamax_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIdamax_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIdamax_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  integer(c_int), target :: result
  status = kilnblasIdamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIdamax_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIdamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIcamax_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasIcamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamax_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamax_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIcamax_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIcamax_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  integer(c_int), target :: result
  status = kilnblasIcamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIcamax_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIcamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIzamax_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasIzamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamax_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzamax_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamax_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIzamax_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIzamax_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  integer(c_int), target :: result
  status = kilnblasIzamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIzamax_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIzamax_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIsamaxBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIsamaxBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIsamaxBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIsamaxBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIsamaxBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIsamaxBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIdamaxBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIdamaxBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIdamaxBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIdamaxBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIdamaxBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIdamaxBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIcamaxBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIcamaxBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIcamaxBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIcamaxBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIcamaxBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIcamaxBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIzamaxBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIzamaxBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIzamaxBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIzamaxBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIzamaxBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIzamaxBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIsamaxStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIsamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsamaxStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIsamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsamaxStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsamaxStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsamaxStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIdamaxStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIdamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdamaxStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIdamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdamaxStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdamaxStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdamaxStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIcamaxStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIcamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcamaxStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIcamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcamaxStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcamaxStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcamaxStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIzamaxStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIzamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzamaxStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIzamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzamaxStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzamaxStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzamaxStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzamaxStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzamaxStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIsamax_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasIsamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamax_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasIsamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamax_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIsamax_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIsamax_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIsamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIsamax_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIsamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIdamax_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasIdamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamax_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasIdamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamax_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIdamax_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIdamax_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIdamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIdamax_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIdamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIcamax_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasIcamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamax_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamax_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIcamax_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIcamax_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIcamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIcamax_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIcamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIzamax_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasIzamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamax_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzamax_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamax_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIzamax_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIzamax_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIzamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIzamax_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIzamax_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIsamaxBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIsamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIsamaxBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsamaxBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIsamaxBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIdamaxBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIdamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIdamaxBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdamaxBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIdamaxBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIcamaxBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIcamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIcamaxBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcamaxBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIcamaxBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIzamaxBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIzamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIzamaxBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzamaxBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIzamaxBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzamaxBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIsamaxStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  status = kilnblasIsamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsamaxStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  status = kilnblasIsamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsamaxStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsamaxStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsamaxStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIdamaxStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  status = kilnblasIdamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdamaxStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  status = kilnblasIdamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdamaxStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdamaxStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdamaxStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIcamaxStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  status = kilnblasIcamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcamaxStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcamaxStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcamaxStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcamaxStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIzamaxStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  status = kilnblasIzamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzamaxStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzamaxStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzamaxStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzamaxStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzamaxStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzamaxStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIsamin_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasIsamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamin_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasIsamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamin_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIsamin_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIsamin_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x
  integer(c_int), target :: result
  status = kilnblasIsamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIsamin_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_float), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIsamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIdamin_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasIdamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamin_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasIdamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamin_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIdamin_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIdamin_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x
  integer(c_int), target :: result
  status = kilnblasIdamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIdamin_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  real(c_double), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIdamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIcamin_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasIcamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamin_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamin_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIcamin_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIcamin_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  integer(c_int), target :: result
  status = kilnblasIcamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIcamin_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIcamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIzamin_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasIzamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamin_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzamin_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamin_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx
  integer(c_int), target :: result
  status = kilnblasIzamin_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIzamin_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  integer(c_int), target :: result
  status = kilnblasIzamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIzamin_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  integer(c_int), target :: result
  status = kilnblasIzamin_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIsaminBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIsaminBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIsaminBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIsaminBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIsaminBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIsaminBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIdaminBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIdaminBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIdaminBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIdaminBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIdaminBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIdaminBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIcaminBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIcaminBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIcaminBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIcaminBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIcaminBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIcaminBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIzaminBatched_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIzaminBatched_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIzaminBatched_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int), target :: result(:)
  status = kilnblasIzaminBatched_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIzaminBatched_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int), target :: result(:)
  status = kilnblasIzaminBatched_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIsaminStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIsaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsaminStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIsaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsaminStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsaminStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsaminStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIsaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIdaminStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIdaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdaminStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIdaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdaminStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdaminStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdaminStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIdaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIcaminStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIcaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcaminStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIcaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcaminStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcaminStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcaminStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIcaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIzaminStridedBatched_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIzaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzaminStridedBatched_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  status = kilnblasIzaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzaminStridedBatched_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int), intent(in) :: n, incx, batchCount
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzaminStridedBatched_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzaminStridedBatched_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzaminStridedBatched_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), intent(in) :: stridex
  integer(c_int), target :: result(:)
  status = kilnblasIzaminStridedBatched_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIsamin_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  status = kilnblasIsamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamin_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  status = kilnblasIsamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIsamin_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIsamin_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIsamin_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIsamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIsamin_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIsamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIdamin_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  status = kilnblasIdamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamin_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  status = kilnblasIdamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIdamin_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIdamin_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIdamin_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIdamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIdamin_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIdamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIcamin_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  status = kilnblasIcamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamin_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIcamin_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIcamin_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIcamin_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIcamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIcamin_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIcamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIzamin_64_rank_0(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  status = kilnblasIzamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamin_64_rank_1(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzamin_64_c(handle, n, c_loc(x), incx, result)
end function
function kilnblasIzamin_64_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx
  integer(c_int64_t), target :: result
  status = kilnblasIzamin_64_c(handle, n, x, incx, c_loc(result))
end function
function kilnblasIzamin_64_rank_0_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x
  integer(c_int64_t), target :: result
  status = kilnblasIzamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function
function kilnblasIzamin_64_rank_1_typed(handle, n, x, incx, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), target :: result
  status = kilnblasIzamin_64_c(handle, n, c_loc(x), incx, c_loc(result))
end function

function kilnblasIsaminBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIsaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIsaminBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsaminBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIsaminBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIdaminBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIdaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIdaminBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdaminBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIdaminBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIcaminBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIcaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIcaminBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcaminBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIcaminBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIzaminBatched_64_rank_1(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  status = kilnblasIzaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, result)
end function
function kilnblasIzaminBatched_64_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzaminBatched_64_c(handle, n, x, incx, batchCount, c_loc(result))
end function
function kilnblasIzaminBatched_64_rank_1_typed(handle, n, x, incx, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, batchCount
  type(c_ptr), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzaminBatched_64_c(handle, n, c_loc(x), incx, batchCount, c_loc(result))
end function

function kilnblasIsaminStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  status = kilnblasIsaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsaminStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  status = kilnblasIsaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIsaminStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsaminStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIsaminStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_float), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIsaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIdaminStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  status = kilnblasIdaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdaminStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  status = kilnblasIdaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIdaminStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdaminStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIdaminStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  real(c_double), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIdaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIcaminStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  status = kilnblasIcaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcaminStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  status = kilnblasIcaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIcaminStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcaminStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIcaminStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_float_complex), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIcaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasIzaminStridedBatched_64_rank_0(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  status = kilnblasIzaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzaminStridedBatched_64_rank_1(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  status = kilnblasIzaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, result)
end function
function kilnblasIzaminStridedBatched_64_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzaminStridedBatched_64_c(handle, n, x, incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzaminStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function
function kilnblasIzaminStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, batchCount, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, batchCount
  complex(c_double_complex), target :: x(:)
  integer(c_int64_t), target :: result(:)
  status = kilnblasIzaminStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, batchCount, c_loc(result))
end function

function kilnblasSrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasSrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasSrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasSrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasDrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasDrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasDrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasDrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasCrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasCrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasZrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasZrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasCsrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasCsrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasZdrot_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasZdrot_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrot_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasSrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasDrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasCrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasZrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasCsrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasZdrotBatched_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasSrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function
function kilnblasSrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function

function kilnblasDrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function
function kilnblasDrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function

function kilnblasCrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function
function kilnblasCrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function

function kilnblasZrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function
function kilnblasZrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, batchCount)
end function

function kilnblasCsrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasCsrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasZdrotStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasZdrotStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasSrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasSrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasSrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasSrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasDrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasDrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasDrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasDrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasCrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasCrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasZrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasZrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasCsrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasCsrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasZdrot_64_rank_0(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function
function kilnblasZdrot_64_rank_1(handle, n, x, incx, y, incy, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrot_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s)
end function

function kilnblasSrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasDrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasCrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasZrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasCsrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasZdrotBatched_64_rank_1(handle, n, x, incx, y, incy, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c, s, batchCount)
end function

function kilnblasSrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasSrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_float), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasSrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasDrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasDrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  real(c_double), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasDrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasCrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasCrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c
  complex(c_float_complex), intent(in) :: s
  status = kilnblasCrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasZrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasZrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c
  complex(c_double_complex), intent(in) :: s
  status = kilnblasZrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasCsrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasCsrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: c, s
  status = kilnblasCsrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasZdrotStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function
function kilnblasZdrotStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, c, s, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: c, s
  status = kilnblasZdrotStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c, s, &
      batchCount)
end function

function kilnblasSrotg_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: a, b, c, s
  status = kilnblasSrotg_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasDrotg_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: a, b, c, s
  status = kilnblasDrotg_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasCrotg_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_float_complex), target :: a, b, s
  real(c_float), target :: c
  status = kilnblasCrotg_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasZrotg_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_double_complex), target :: a, b, s
  real(c_double), target :: c
  status = kilnblasZrotg_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasSrotgBatched_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasSrotgBatched_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasDrotgBatched_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasDrotgBatched_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasCrotgBatched_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasCrotgBatched_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasZrotgBatched_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasZrotgBatched_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasSrotgStridedBatched_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides
  integer(c_int), intent(in) :: batchCount
  status = kilnblasSrotgStridedBatched_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasDrotgStridedBatched_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides
  integer(c_int), intent(in) :: batchCount
  status = kilnblasDrotgStridedBatched_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasCrotgStridedBatched_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_float_complex), target :: a(:), b(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides
  real(c_float), target :: c(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasCrotgStridedBatched_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasZrotgStridedBatched_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_double_complex), target :: a(:), b(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides
  real(c_double), target :: c(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasZrotgStridedBatched_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasSrotg_64_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: a, b, c, s
  status = kilnblasSrotg_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasDrotg_64_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: a, b, c, s
  status = kilnblasDrotg_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasCrotg_64_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_float_complex), target :: a, b, s
  real(c_float), target :: c
  status = kilnblasCrotg_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasZrotg_64_typed(handle, a, b, c, s) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_double_complex), target :: a, b, s
  real(c_double), target :: c
  status = kilnblasZrotg_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s))
end function

function kilnblasSrotgBatched_64_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasSrotgBatched_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasDrotgBatched_64_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasDrotgBatched_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasCrotgBatched_64_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasCrotgBatched_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasZrotgBatched_64_rank_1(handle, a, b, c, s, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasZrotgBatched_64_c(handle, c_loc(a), c_loc(b), c_loc(c), c_loc(s), batchCount)
end function

function kilnblasSrotgStridedBatched_64_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides, batchCount
  status = kilnblasSrotgStridedBatched_64_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasDrotgStridedBatched_64_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: a(:), b(:), c(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides, batchCount
  status = kilnblasDrotgStridedBatched_64_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasCrotgStridedBatched_64_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_float_complex), target :: a(:), b(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides, batchCount
  real(c_float), target :: c(:)
  status = kilnblasCrotgStridedBatched_64_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasZrotgStridedBatched_64_typed(handle, a, stridea, b, strideb, c, stridec, s, strides, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  complex(c_double_complex), target :: a(:), b(:), s(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec, strides, batchCount
  real(c_double), target :: c(:)
  status = kilnblasZrotgStridedBatched_64_c(handle, c_loc(a), stridea, c_loc(b), strideb, c_loc(c), stridec, c_loc(s), &
      strides, batchCount)
end function

function kilnblasSrotm_rank_0(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasSrotm_rank_1(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasSrotm_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: param(:)
  status = kilnblasSrotm_c(handle, n, x, incx, y, incy, c_loc(param))
end function
function kilnblasSrotm_rank_0_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x, y, param(:)
  status = kilnblasSrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function
function kilnblasSrotm_rank_1_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:), param(:)
  status = kilnblasSrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function

function kilnblasDrotm_rank_0(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasDrotm_rank_1(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasDrotm_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: param(:)
  status = kilnblasDrotm_c(handle, n, x, incx, y, incy, c_loc(param))
end function
function kilnblasDrotm_rank_0_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x, y, param(:)
  status = kilnblasDrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function
function kilnblasDrotm_rank_1_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:), param(:)
  status = kilnblasDrotm_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function

function kilnblasSrotmBatched_rank_1(handle, n, x, incx, y, incy, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:), param(:)
  status = kilnblasSrotmBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), batchCount)
end function

function kilnblasDrotmBatched_rank_1(handle, n, x, incx, y, incy, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:), param(:)
  status = kilnblasDrotmBatched_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), batchCount)
end function

function kilnblasSrotmStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasSrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasSrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  real(c_float), target :: param(:)
  status = kilnblasSrotmStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c_loc(param), strideparam, &
      batchCount)
end function
function kilnblasSrotmStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x, y, param(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasSrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_float), target :: x(:), y(:), param(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasSrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function

function kilnblasDrotmStridedBatched_rank_0(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasDrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_rank_1(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasDrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  real(c_double), target :: param(:)
  status = kilnblasDrotmStridedBatched_c(handle, n, x, incx, stridex, y, incy, stridey, c_loc(param), strideparam, &
      batchCount)
end function
function kilnblasDrotmStridedBatched_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x, y, param(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasDrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: n, incx, incy, batchCount
  real(c_double), target :: x(:), y(:), param(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, strideparam
  status = kilnblasDrotmStridedBatched_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function

function kilnblasSrotm_64_rank_0(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y
  status = kilnblasSrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasSrotm_64_rank_1(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:)
  status = kilnblasSrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasSrotm_64_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: param(:)
  status = kilnblasSrotm_64_c(handle, n, x, incx, y, incy, c_loc(param))
end function
function kilnblasSrotm_64_rank_0_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x, y, param(:)
  status = kilnblasSrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function
function kilnblasSrotm_64_rank_1_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), target :: x(:), y(:), param(:)
  status = kilnblasSrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function

function kilnblasDrotm_64_rank_0(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y
  status = kilnblasDrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasDrotm_64_rank_1(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:)
  status = kilnblasDrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, param)
end function
function kilnblasDrotm_64_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: param(:)
  status = kilnblasDrotm_64_c(handle, n, x, incx, y, incy, c_loc(param))
end function
function kilnblasDrotm_64_rank_0_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x, y, param(:)
  status = kilnblasDrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function
function kilnblasDrotm_64_rank_1_typed(handle, n, x, incx, y, incy, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), target :: x(:), y(:), param(:)
  status = kilnblasDrotm_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param))
end function

function kilnblasSrotmBatched_64_rank_1(handle, n, x, incx, y, incy, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:), param(:)
  status = kilnblasSrotmBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), batchCount)
end function

function kilnblasDrotmBatched_64_rank_1(handle, n, x, incx, y, incy, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, incy, batchCount
  type(c_ptr), target :: x(:), y(:), param(:)
  status = kilnblasDrotmBatched_64_c(handle, n, c_loc(x), incx, c_loc(y), incy, c_loc(param), batchCount)
end function

function kilnblasSrotmStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_float), target :: x, y
  status = kilnblasSrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_float), target :: x(:), y(:)
  status = kilnblasSrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_float), target :: param(:)
  status = kilnblasSrotmStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c_loc(param), strideparam, &
      batchCount)
end function
function kilnblasSrotmStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_float), target :: x, y, param(:)
  status = kilnblasSrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function
function kilnblasSrotmStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_float), target :: x(:), y(:), param(:)
  status = kilnblasSrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function

function kilnblasDrotmStridedBatched_64_rank_0(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_double), target :: x, y
  status = kilnblasDrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_64_rank_1(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, param
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_double), target :: x(:), y(:)
  status = kilnblasDrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, param, &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_64_typed(handle, n, x, incx, stridex, y, incy, stridey, param, strideparam, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_double), target :: param(:)
  status = kilnblasDrotmStridedBatched_64_c(handle, n, x, incx, stridex, y, incy, stridey, c_loc(param), strideparam, &
      batchCount)
end function
function kilnblasDrotmStridedBatched_64_rank_0_typed(handle, n, x, incx, stridex, y, incy, stridey, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_double), target :: x, y, param(:)
  status = kilnblasDrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function
function kilnblasDrotmStridedBatched_64_rank_1_typed(handle, n, x, incx, stridex, y, incy, stridey, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n, incx, stridex, incy, stridey, strideparam, batchCount
  real(c_double), target :: x(:), y(:), param(:)
  status = kilnblasDrotmStridedBatched_64_c(handle, n, c_loc(x), incx, stridex, c_loc(y), incy, stridey, c_loc(param), &
      strideparam, batchCount)
end function

function kilnblasSrotmg_typed(handle, d1, d2, x1, y1, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: d1, d2, x1, y1, param(:)
  status = kilnblasSrotmg_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param))
end function

function kilnblasDrotmg_typed(handle, d1, d2, x1, y1, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: d1, d2, x1, y1, param(:)
  status = kilnblasDrotmg_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param))
end function

function kilnblasSrotmgBatched_rank_1(handle, d1, d2, x1, y1, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasSrotmgBatched_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param), batchCount)
end function

function kilnblasDrotmgBatched_rank_1(handle, d1, d2, x1, y1, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int), intent(in) :: batchCount
  status = kilnblasDrotmgBatched_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param), batchCount)
end function

function kilnblasSrotmgStridedBatched_typed(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: strided1, strided2, stridex1, stridey1, strideparam
  integer(c_int), intent(in) :: batchCount
  status = kilnblasSrotmgStridedBatched_c(handle, c_loc(d1), strided1, c_loc(d2), strided2, c_loc(x1), stridex1, &
      c_loc(y1), stridey1, c_loc(param), strideparam, batchCount)
end function

function kilnblasDrotmgStridedBatched_typed(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: strided1, strided2, stridex1, stridey1, strideparam
  integer(c_int), intent(in) :: batchCount
  status = kilnblasDrotmgStridedBatched_c(handle, c_loc(d1), strided1, c_loc(d2), strided2, c_loc(x1), stridex1, &
      c_loc(y1), stridey1, c_loc(param), strideparam, batchCount)
end function

function kilnblasSrotmg_64_typed(handle, d1, d2, x1, y1, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: d1, d2, x1, y1, param(:)
  status = kilnblasSrotmg_64_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param))
end function

function kilnblasDrotmg_64_typed(handle, d1, d2, x1, y1, param) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: d1, d2, x1, y1, param(:)
  status = kilnblasDrotmg_64_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param))
end function

function kilnblasSrotmgBatched_64_rank_1(handle, d1, d2, x1, y1, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasSrotmgBatched_64_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param), batchCount)
end function

function kilnblasDrotmgBatched_64_rank_1(handle, d1, d2, x1, y1, param, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  type(c_ptr), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: batchCount
  status = kilnblasDrotmgBatched_64_c(handle, c_loc(d1), c_loc(d2), c_loc(x1), c_loc(y1), c_loc(param), batchCount)
end function

function kilnblasSrotmgStridedBatched_64_typed(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_float), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: strided1, strided2, stridex1, stridey1, strideparam, batchCount
  status = kilnblasSrotmgStridedBatched_64_c(handle, c_loc(d1), strided1, c_loc(d2), strided2, c_loc(x1), stridex1, &
      c_loc(y1), stridey1, c_loc(param), strideparam, batchCount)
end function

function kilnblasDrotmgStridedBatched_64_typed(handle, d1, strided1, d2, strided2, x1, stridex1, y1, stridey1, param, &
    strideparam, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  real(c_double), target :: d1(:), d2(:), x1(:), y1(:), param(:)
  integer(c_int64_t), intent(in) :: strided1, strided2, stridex1, stridey1, strideparam, batchCount
  status = kilnblasDrotmgStridedBatched_64_c(handle, c_loc(d1), strided1, c_loc(d2), strided2, c_loc(x1), stridex1, &
      c_loc(y1), stridey1, c_loc(param), strideparam, batchCount)
end function

function kilnblasSgemv_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgemv_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgemv_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDgemv_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgemv_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgemv_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCgemv_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasCgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgemv_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasCgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgemv_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasCgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZgemv_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgemv_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgemv_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZgemv_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSgemvBatched_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasSgemvBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasDgemvBatched_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasDgemvBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasCgemvBatched_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasCgemvBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasZgemvBatched_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasZgemvBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasSgemvStridedBatched_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasSgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSgemvStridedBatched_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasSgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSgemvStridedBatched_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasSgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDgemvStridedBatched_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasDgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDgemvStridedBatched_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasDgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDgemvStridedBatched_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasDgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCgemvStridedBatched_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasCgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCgemvStridedBatched_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasCgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCgemvStridedBatched_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasCgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZgemvStridedBatched_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasZgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZgemvStridedBatched_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasZgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZgemvStridedBatched_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, lda, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  integer(c_int64_t), intent(in) :: stridea, stridex, stridey
  status = kilnblasZgemvStridedBatched_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, stridex, &
      beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasSgemv_64_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgemv_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgemv_64_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDgemv_64_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgemv_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgemv_64_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCgemv_64_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasCgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgemv_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasCgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgemv_64_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasCgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZgemv_64_rank_0(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgemv_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgemv_64_rank_2(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZgemv_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSgemvBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasSgemvBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasDgemvBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasDgemvBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasCgemvBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasCgemvBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasZgemvBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, incx, incy, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), x(:), y(:)
  status = kilnblasZgemvBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy, &
      batchCount)
end function

function kilnblasSgemvStridedBatched_64_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSgemvStridedBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasSgemvStridedBatched_64_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasDgemvStridedBatched_64_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDgemvStridedBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasDgemvStridedBatched_64_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasCgemvStridedBatched_64_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasCgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCgemvStridedBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasCgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasCgemvStridedBatched_64_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasCgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasZgemvStridedBatched_64_rank_0(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZgemvStridedBatched_64_rank_1(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function
function kilnblasZgemvStridedBatched_64_rank_2(handle, trans, m, n, alpha, A, lda, stridea, x, incx, stridex, beta, y, &
    incy, stridey, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, incx, stridex, incy, stridey, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZgemvStridedBatched_64_c(handle, trans, m, n, alpha, c_loc(A), lda, stridea, c_loc(x), incx, &
      stridex, beta, c_loc(y), incy, stridey, batchCount)
end function

function kilnblasSgbmv_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgbmv_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgbmv_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDgbmv_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgbmv_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgbmv_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCgbmv_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasCgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgbmv_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasCgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgbmv_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasCgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZgbmv_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgbmv_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgbmv_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans, m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZgbmv_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSgbmv_64_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgbmv_64_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSgbmv_64_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDgbmv_64_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgbmv_64_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDgbmv_64_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasCgbmv_64_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasCgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgbmv_64_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasCgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasCgbmv_64_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasCgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZgbmv_64_rank_0(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgbmv_64_rank_1(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZgbmv_64_rank_2(handle, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: trans
  integer(c_int64_t), intent(in) :: m, n, kl, ku, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZgbmv_64_c(handle, trans, m, n, kl, ku, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSsymv_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsymv_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsymv_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDsymv_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsymv_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsymv_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDsymv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSsymv_64_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsymv_64_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsymv_64_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDsymv_64_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsymv_64_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsymv_64_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDsymv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChemv_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChemv_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChemv_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasChemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhemv_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhemv_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhemv_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZhemv_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChemv_64_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChemv_64_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChemv_64_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasChemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhemv_64_rank_0(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhemv_64_rank_1(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhemv_64_rank_2(handle, uplo, n, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZhemv_64_c(handle, uplo, n, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSsbmv_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsbmv_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsbmv_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDsbmv_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsbmv_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsbmv_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDsbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSsbmv_64_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsbmv_64_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSsbmv_64_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), x(:), y(:)
  status = kilnblasSsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDsbmv_64_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsbmv_64_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDsbmv_64_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), x(:), y(:)
  status = kilnblasDsbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChbmv_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChbmv_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChbmv_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasChbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhbmv_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhbmv_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhbmv_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZhbmv_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChbmv_64_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChbmv_64_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChbmv_64_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasChbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhbmv_64_rank_0(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhbmv_64_rank_1(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhbmv_64_rank_2(handle, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, k, lda, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), x(:), y(:)
  status = kilnblasZhbmv_64_c(handle, uplo, n, k, alpha, c_loc(A), lda, c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSspmv_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSspmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSspmv_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSspmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDspmv_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDspmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDspmv_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDspmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasSspmv_64_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, x, y
  status = kilnblasSspmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasSspmv_64_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), x(:), y(:)
  status = kilnblasSspmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasDspmv_64_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, x, y
  status = kilnblasDspmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasDspmv_64_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), x(:), y(:)
  status = kilnblasDspmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChpmv_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChpmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChpmv_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChpmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhpmv_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhpmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhpmv_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhpmv_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasChpmv_64_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, x, y
  status = kilnblasChpmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasChpmv_64_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), x(:), y(:)
  status = kilnblasChpmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasZhpmv_64_rank_0(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, x, y
  status = kilnblasZhpmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function
function kilnblasZhpmv_64_rank_1(handle, uplo, n, alpha, A, x, incx, beta, y, incy) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), x(:), y(:)
  status = kilnblasZhpmv_64_c(handle, uplo, n, alpha, c_loc(A), c_loc(x), incx, beta, c_loc(y), incy)
end function

function kilnblasStrmv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrmv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrmv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtrmv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrmv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrmv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtrmv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrmv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrmv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtrmv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrmv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrmv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtrmv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStrmv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrmv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrmv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtrmv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrmv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrmv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtrmv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrmv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrmv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtrmv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrmv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrmv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtrmv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStbmv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbmv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbmv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtbmv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbmv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbmv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtbmv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbmv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbmv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtbmv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbmv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbmv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtbmv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStbmv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbmv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbmv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtbmv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbmv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbmv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtbmv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbmv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbmv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtbmv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbmv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbmv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtbmv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStpmv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_float), target :: A, x
  status = kilnblasStpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasStpmv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasDtpmv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_double), target :: A, x
  status = kilnblasDtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasDtpmv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasCtpmv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasCtpmv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasZtpmv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasZtpmv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtpmv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasStpmv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: A, x
  status = kilnblasStpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasStpmv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasDtpmv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: A, x
  status = kilnblasDtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasDtpmv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasCtpmv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasCtpmv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasZtpmv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasZtpmv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtpmv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasStrsv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrsv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrsv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtrsv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrsv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrsv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtrsv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrsv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrsv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtrsv_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrsv_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrsv_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtrsv_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStrsv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrsv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStrsv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtrsv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrsv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtrsv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtrsv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrsv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtrsv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtrsv_64_rank_0(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrsv_64_rank_1(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtrsv_64_rank_2(handle, uplo, trans, diag, n, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtrsv_64_c(handle, uplo, trans, diag, n, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStbsv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbsv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbsv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtbsv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbsv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbsv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtbsv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbsv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbsv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtbsv_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbsv_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbsv_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, k, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtbsv_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStbsv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A, x
  status = kilnblasStbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbsv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasStbsv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_float), target :: A(:, :), x(:)
  status = kilnblasStbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasDtbsv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A, x
  status = kilnblasDtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbsv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasDtbsv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  real(c_double), target :: A(:, :), x(:)
  status = kilnblasDtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasCtbsv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbsv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasCtbsv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_float_complex), target :: A(:, :), x(:)
  status = kilnblasCtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasZtbsv_64_rank_0(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbsv_64_rank_1(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function
function kilnblasZtbsv_64_rank_2(handle, uplo, trans, diag, n, k, A, lda, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, k, lda, incx
  complex(c_double_complex), target :: A(:, :), x(:)
  status = kilnblasZtbsv_64_c(handle, uplo, trans, diag, n, k, c_loc(A), lda, c_loc(x), incx)
end function

function kilnblasStpsv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_float), target :: A, x
  status = kilnblasStpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasStpsv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasDtpsv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_double), target :: A, x
  status = kilnblasDtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasDtpsv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasCtpsv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasCtpsv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasZtpsv_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasZtpsv_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag, n, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtpsv_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasStpsv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: A, x
  status = kilnblasStpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasStpsv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), target :: A(:), x(:)
  status = kilnblasStpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasDtpsv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: A, x
  status = kilnblasDtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasDtpsv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), target :: A(:), x(:)
  status = kilnblasDtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasCtpsv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: A, x
  status = kilnblasCtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasCtpsv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_float_complex), target :: A(:), x(:)
  status = kilnblasCtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasZtpsv_64_rank_0(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: A, x
  status = kilnblasZtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function
function kilnblasZtpsv_64_rank_1(handle, uplo, trans, diag, n, A, x, incx) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, diag
  integer(c_int64_t), intent(in) :: n, incx
  complex(c_double_complex), target :: A(:), x(:)
  status = kilnblasZtpsv_64_c(handle, uplo, trans, diag, n, c_loc(A), c_loc(x), incx)
end function

function kilnblasSger_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSger_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSger_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  status = kilnblasSger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasDger_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDger_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDger_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  status = kilnblasDger_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasSgerBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasSgerBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasDgerBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasDgerBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasSgerStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasSgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasSgerStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasSgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasSgerStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasSgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasDgerStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasDgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasDgerStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasDgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasDgerStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasDgerStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasSger_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSger_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSger_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  status = kilnblasSger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasDger_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDger_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDger_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  status = kilnblasDger_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasSgerBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasSgerBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasDgerBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasDgerBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasSgerStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasSgerStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasSgerStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  status = kilnblasSgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasDgerStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasDgerStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasDgerStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  status = kilnblasDgerStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasCgeru_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgeru_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgeru_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZgeru_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgeru_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgeru_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgeru_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCgeruBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasCgeruBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasZgeruBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasZgeruBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasCgeruStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgeruStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgeruStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasZgeruStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgeruStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgeruStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgeruStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasCgeru_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgeru_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgeru_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZgeru_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgeru_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgeru_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgeru_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCgeruBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasCgeruBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasZgeruBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasZgeruBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasCgeruStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgeruStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgeruStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasZgeruStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgeruStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgeruStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgeruStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasCgerc_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgerc_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgerc_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZgerc_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgerc_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgerc_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgerc_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCgercBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasCgercBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasZgercBatched_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasZgercBatched_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasCgercStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgercStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgercStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasCgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasZgercStridedBatched_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgercStridedBatched_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgercStridedBatched_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, stridea, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  integer(c_int64_t), intent(in) :: stridex, stridey, stridea
  status = kilnblasZgercStridedBatched_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasCgerc_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgerc_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCgerc_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZgerc_64_rank_0(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgerc_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZgerc_64_rank_2(handle, m, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgerc_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCgercBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasCgercBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasZgercBatched_64_rank_1(handle, m, n, alpha, x, incx, y, incy, A, lda, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, incy, lda, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: x(:), y(:), A(:)
  status = kilnblasZgercBatched_64_c(handle, m, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda, batchCount)
end function

function kilnblasCgercStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgercStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasCgercStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasZgercStridedBatched_64_rank_0(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgercStridedBatched_64_rank_1(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function
function kilnblasZgercStridedBatched_64_rank_2(handle, m, n, alpha, x, incx, stridex, y, incy, stridey, A, lda, &
    stridea, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: m, n, incx, stridex, incy, stridey, lda, stridea, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZgercStridedBatched_64_c(handle, m, n, alpha, c_loc(x), incx, stridex, c_loc(y), incy, stridey, &
      c_loc(A), lda, stridea, batchCount)
end function

function kilnblasSsyr_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, A
  status = kilnblasSsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasSsyr_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:)
  status = kilnblasSsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasSsyr_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:, :)
  status = kilnblasSsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasDsyr_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, A
  status = kilnblasDsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasDsyr_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:)
  status = kilnblasDsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasDsyr_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:, :)
  status = kilnblasDsyr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasSsyr_64_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, A
  status = kilnblasSsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasSsyr_64_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:)
  status = kilnblasSsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasSsyr_64_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:, :)
  status = kilnblasSsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasDsyr_64_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, A
  status = kilnblasDsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasDsyr_64_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:)
  status = kilnblasDsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasDsyr_64_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:, :)
  status = kilnblasDsyr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasCher_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x, A
  status = kilnblasCher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasCher_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:)
  status = kilnblasCher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasCher_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:, :)
  status = kilnblasCher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasZher_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x, A
  status = kilnblasZher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasZher_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:)
  status = kilnblasZher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasZher_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:, :)
  status = kilnblasZher_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasCher_64_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x, A
  status = kilnblasCher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasCher_64_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:)
  status = kilnblasCher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasCher_64_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:, :)
  status = kilnblasCher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasZher_64_rank_0(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x, A
  status = kilnblasZher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasZher_64_rank_1(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:)
  status = kilnblasZher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function
function kilnblasZher_64_rank_2(handle, uplo, n, alpha, x, incx, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, lda
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:, :)
  status = kilnblasZher_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A), lda)
end function

function kilnblasSspr_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, A
  status = kilnblasSspr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasSspr_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:)
  status = kilnblasSspr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasDspr_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, A
  status = kilnblasDspr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasDspr_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:)
  status = kilnblasDspr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasSspr_64_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, A
  status = kilnblasSspr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasSspr_64_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), A(:)
  status = kilnblasSspr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasDspr_64_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, A
  status = kilnblasDspr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasDspr_64_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), A(:)
  status = kilnblasDspr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasChpr_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x, A
  status = kilnblasChpr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasChpr_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:)
  status = kilnblasChpr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasZhpr_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x, A
  status = kilnblasZhpr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasZhpr_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:)
  status = kilnblasZhpr_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasChpr_64_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x, A
  status = kilnblasChpr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasChpr_64_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_float), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), A(:)
  status = kilnblasChpr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasZhpr_64_rank_0(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x, A
  status = kilnblasZhpr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function
function kilnblasZhpr_64_rank_1(handle, uplo, n, alpha, x, incx, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx
  real(c_double), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), A(:)
  status = kilnblasZhpr_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(A))
end function

function kilnblasSsyr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSsyr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSsyr2_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  status = kilnblasSsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasDsyr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDsyr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDsyr2_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  status = kilnblasDsyr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasSsyr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSsyr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasSsyr2_64_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:, :)
  status = kilnblasSsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasDsyr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDsyr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasDsyr2_64_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:, :)
  status = kilnblasDsyr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCher2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCher2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCher2_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZher2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZher2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZher2_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZher2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasCher2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasCher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCher2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasCher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasCher2_64_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasCher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasZher2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZher2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function
function kilnblasZher2_64_rank_2(handle, uplo, n, alpha, x, incx, y, incy, A, lda) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy, lda
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:, :)
  status = kilnblasZher2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A), lda)
end function

function kilnblasSspr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSspr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasSspr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSspr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasDspr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDspr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasDspr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDspr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasSspr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x, y, A
  status = kilnblasSspr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasSspr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_float), intent(in) :: alpha
  real(c_float), target :: x(:), y(:), A(:)
  status = kilnblasSspr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasDspr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x, y, A
  status = kilnblasDspr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasDspr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  real(c_double), intent(in) :: alpha
  real(c_double), target :: x(:), y(:), A(:)
  status = kilnblasDspr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasChpr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasChpr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasChpr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasChpr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasZhpr2_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZhpr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasZhpr2_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZhpr2_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasChpr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x, y, A
  status = kilnblasChpr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasChpr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: x(:), y(:), A(:)
  status = kilnblasChpr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasZhpr2_64_rank_0(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x, y, A
  status = kilnblasZhpr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function
function kilnblasZhpr2_64_rank_1(handle, uplo, n, alpha, x, incx, y, incy, A) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo
  integer(c_int64_t), intent(in) :: n, incx, incy
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: x(:), y(:), A(:)
  status = kilnblasZhpr2_64_c(handle, uplo, n, alpha, c_loc(x), incx, c_loc(y), incy, c_loc(A))
end function

function kilnblasSgemm_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSgemm_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSgemm_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasDgemm_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDgemm_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDgemm_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCgemm_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCgemm_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCgemm_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZgemm_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZgemm_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZgemm_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgemm_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasSgemmBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasSgemmBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasDgemmBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasDgemmBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasCgemmBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasCgemmBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasZgemmBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasZgemmBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasSgemmStridedBatched_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasSgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasSgemmStridedBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasSgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasSgemmStridedBatched_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasSgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasDgemmStridedBatched_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasDgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasDgemmStridedBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasDgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasDgemmStridedBatched_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasDgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasCgemmStridedBatched_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasCgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasCgemmStridedBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasCgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasCgemmStridedBatched_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasCgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasZgemmStridedBatched_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasZgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasZgemmStridedBatched_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasZgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasZgemmStridedBatched_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, strideb, &
    beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, k, lda, ldb, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb, stridec
  status = kilnblasZgemmStridedBatched_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasSgemm_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasSgemm_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasSgemm_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasDgemm_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasDgemm_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasDgemm_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasCgemm_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasCgemm_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasCgemm_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasZgemm_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasZgemm_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasZgemm_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgemm_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasSgemmBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasSgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasDgemmBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasDgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasCgemmBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasCgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasZgemmBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, ldb, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), B(:), C(:)
  status = kilnblasZgemmBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc, batchCount)
end function

function kilnblasSgemmStridedBatched_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasSgemmStridedBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasSgemmStridedBatched_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasDgemmStridedBatched_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasDgemmStridedBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasDgemmStridedBatched_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasCgemmStridedBatched_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasCgemmStridedBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasCgemmStridedBatched_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasZgemmStridedBatched_64_rank_0(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasZgemmStridedBatched_64_rank_1(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function
function kilnblasZgemmStridedBatched_64_rank_2(handle, transa, transb, m, n, k, alpha, A, lda, stridea, B, ldb, &
    strideb, beta, C, ldc, stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, k, lda, stridea, ldb, strideb, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgemmStridedBatched_64_c(handle, transa, transb, m, n, k, alpha, c_loc(A), lda, stridea, c_loc(B), &
      ldb, strideb, beta, c_loc(C), ldc, stridec, batchCount)
end function

function kilnblasSgemmt_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasSgemmt_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasSgemmt_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasDgemmt_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasDgemmt_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasDgemmt_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasCgemmt_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasCgemmt_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasCgemmt_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasZgemmt_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasZgemmt_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function
function kilnblasZgemmt_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgemmt_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), &
      ldc)
end function

function kilnblasSgemmt_64_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasSgemmt_64_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasSgemmt_64_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function

function kilnblasDgemmt_64_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasDgemmt_64_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasDgemmt_64_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function

function kilnblasCgemmt_64_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasCgemmt_64_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasCgemmt_64_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function

function kilnblasZgemmt_64_rank_0(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasZgemmt_64_rank_1(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function
function kilnblasZgemmt_64_rank_2(handle, uplo, transa, transb, n, k, alpha, A, lda, B, ldb, beta, C, &
    ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, transa, transb
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgemmt_64_c(handle, uplo, transa, transb, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, &
      c_loc(C), ldc)
end function

function kilnblasSsymm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsymm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsymm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasDsymm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsymm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsymm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCsymm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsymm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsymm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZsymm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsymm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsymm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZsymm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasSsymm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsymm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsymm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasDsymm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsymm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsymm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCsymm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsymm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsymm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZsymm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsymm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsymm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZsymm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasChemm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasChemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasChemm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasChemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasChemm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasChemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZhemm_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZhemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZhemm_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZhemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZhemm_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZhemm_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasChemm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasChemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasChemm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasChemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasChemm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasChemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZhemm_64_rank_0(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZhemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZhemm_64_rank_1(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZhemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZhemm_64_rank_2(handle, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZhemm_64_c(handle, side, uplo, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasSsyrk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, C
  status = kilnblasSsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasSsyrk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), C(:)
  status = kilnblasSsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasSsyrk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), C(:, :)
  status = kilnblasSsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasDsyrk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, C
  status = kilnblasDsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasDsyrk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), C(:)
  status = kilnblasDsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasDsyrk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), C(:, :)
  status = kilnblasDsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasCsyrk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCsyrk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCsyrk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasZsyrk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZsyrk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZsyrk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZsyrk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasSsyrkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasSsyrkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasDsyrkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasDsyrkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasCsyrkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasCsyrkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasZsyrkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasZsyrkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasSsyrkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasSsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasSsyrkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasSsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasSsyrkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasSsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasDsyrkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasDsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasDsyrkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasDsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasDsyrkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasDsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasCsyrkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCsyrkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCsyrkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasZsyrkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZsyrkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZsyrkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZsyrkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasSsyrk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, C
  status = kilnblasSsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasSsyrk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), C(:)
  status = kilnblasSsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasSsyrk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), C(:, :)
  status = kilnblasSsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasDsyrk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, C
  status = kilnblasDsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasDsyrk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), C(:)
  status = kilnblasDsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasDsyrk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), C(:, :)
  status = kilnblasDsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasCsyrk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCsyrk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCsyrk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasZsyrk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZsyrk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZsyrk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZsyrk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasSsyrkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasSsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasDsyrkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasDsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasCsyrkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasCsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasZsyrkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasZsyrkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasSsyrkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, C
  status = kilnblasSsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasSsyrkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), C(:)
  status = kilnblasSsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasSsyrkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), C(:, :)
  status = kilnblasSsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasDsyrkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, C
  status = kilnblasDsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasDsyrkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), C(:)
  status = kilnblasDsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasDsyrkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), C(:, :)
  status = kilnblasDsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasCsyrkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCsyrkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCsyrkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasZsyrkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZsyrkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZsyrkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZsyrkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasCherk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCherk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCherk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasZherk_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZherk_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZherk_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZherk_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasCherkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasCherkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasZherkBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasZherkBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasCherkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCherkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCherkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasCherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasZherkStridedBatched_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZherkStridedBatched_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZherkStridedBatched_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, stridec, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  integer(c_int64_t), intent(in) :: stridea, stridec
  status = kilnblasZherkStridedBatched_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasCherk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCherk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasCherk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasZherk_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZherk_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function
function kilnblasZherk_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZherk_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc)
end function

function kilnblasCherkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  real(c_float), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasCherkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasZherkBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, beta, C, ldc, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldc, batchCount
  real(c_double), intent(in) :: alpha, beta
  type(c_ptr), target :: A(:), C(:)
  status = kilnblasZherkBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, beta, c_loc(C), ldc, batchCount)
end function

function kilnblasCherkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, C
  status = kilnblasCherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCherkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), C(:)
  status = kilnblasCherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasCherkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_float), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), C(:, :)
  status = kilnblasCherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasZherkStridedBatched_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, C
  status = kilnblasZherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZherkStridedBatched_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), C(:)
  status = kilnblasZherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function
function kilnblasZherkStridedBatched_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, stridea, beta, C, ldc, &
    stridec, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, stridea, ldc, stridec, batchCount
  real(c_double), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), C(:, :)
  status = kilnblasZherkStridedBatched_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, stridea, beta, c_loc(C), &
      ldc, stridec, batchCount)
end function

function kilnblasSsyr2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsyr2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsyr2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasDsyr2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsyr2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsyr2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCsyr2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsyr2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsyr2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZsyr2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsyr2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsyr2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZsyr2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasSsyr2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsyr2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasSsyr2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasDsyr2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsyr2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasDsyr2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCsyr2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsyr2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCsyr2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZsyr2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsyr2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZsyr2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZsyr2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCher2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B, C
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCher2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:), C(:)
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCher2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZher2k_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B, C
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZher2k_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:), C(:)
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZher2k_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans, n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasCher2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B, C
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCher2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:), C(:)
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasCher2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  real(c_float), intent(in) :: beta
  status = kilnblasCher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasZher2k_64_rank_0(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B, C
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZher2k_64_rank_1(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:), C(:)
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function
function kilnblasZher2k_64_rank_2(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: uplo, trans
  integer(c_int64_t), intent(in) :: n, k, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  real(c_double), intent(in) :: beta
  status = kilnblasZher2k_64_c(handle, uplo, trans, n, k, alpha, c_loc(A), lda, c_loc(B), ldb, beta, c_loc(C), ldc)
end function

function kilnblasStrmm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B, C
  status = kilnblasStrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasStrmm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasStrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasStrmm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasStrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasDtrmm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B, C
  status = kilnblasDtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDtrmm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDtrmm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasCtrmm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCtrmm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCtrmm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasZtrmm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZtrmm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZtrmm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZtrmm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasStrmm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B, C
  status = kilnblasStrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasStrmm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasStrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasStrmm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasStrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function

function kilnblasDtrmm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B, C
  status = kilnblasDtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasDtrmm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasDtrmm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function

function kilnblasCtrmm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasCtrmm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasCtrmm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function

function kilnblasZtrmm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasZtrmm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function
function kilnblasZtrmm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZtrmm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, c_loc(C), &
      ldc)
end function

function kilnblasStrsm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B
  status = kilnblasStrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasStrsm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:)
  status = kilnblasStrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasStrsm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :)
  status = kilnblasStrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasDtrsm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B
  status = kilnblasDtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasDtrsm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:)
  status = kilnblasDtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasDtrsm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :)
  status = kilnblasDtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasCtrsm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B
  status = kilnblasCtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasCtrsm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:)
  status = kilnblasCtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasCtrsm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :)
  status = kilnblasCtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasZtrsm_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B
  status = kilnblasZtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasZtrsm_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:)
  status = kilnblasZtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasZtrsm_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :)
  status = kilnblasZtrsm_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasStrsmBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasStrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasDtrsmBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasDtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasCtrsmBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasCtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasZtrsmBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasZtrsmBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasStrsmStridedBatched_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasStrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasStrsmStridedBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasStrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasStrsmStridedBatched_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasStrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasDtrsmStridedBatched_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasDtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasDtrsmStridedBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasDtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasDtrsmStridedBatched_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasDtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasCtrsmStridedBatched_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasCtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasCtrsmStridedBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasCtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasCtrsmStridedBatched_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasCtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasZtrsmStridedBatched_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasZtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasZtrsmStridedBatched_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasZtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasZtrsmStridedBatched_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag, m, n, lda, ldb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :)
  integer(c_int64_t), intent(in) :: stridea, strideb
  status = kilnblasZtrsmStridedBatched_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasStrsm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B
  status = kilnblasStrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasStrsm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:)
  status = kilnblasStrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasStrsm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :)
  status = kilnblasStrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasDtrsm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B
  status = kilnblasDtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasDtrsm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:)
  status = kilnblasDtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasDtrsm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :)
  status = kilnblasDtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasCtrsm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B
  status = kilnblasCtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasCtrsm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:)
  status = kilnblasCtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasCtrsm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :)
  status = kilnblasCtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasZtrsm_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B
  status = kilnblasZtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasZtrsm_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:)
  status = kilnblasZtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function
function kilnblasZtrsm_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :)
  status = kilnblasZtrsm_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb)
end function

function kilnblasStrsmBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, batchCount
  real(c_float), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasStrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasDtrsmBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, batchCount
  real(c_double), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasDtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasCtrsmBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasCtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasZtrsmBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, &
    batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  type(c_ptr), target :: A(:), B(:)
  status = kilnblasZtrsmBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, c_loc(B), ldb, &
      batchCount)
end function

function kilnblasStrsmStridedBatched_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A, B
  status = kilnblasStrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasStrsmStridedBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:), B(:)
  status = kilnblasStrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasStrsmStridedBatched_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_float), intent(in) :: alpha
  real(c_float), target :: A(:, :), B(:, :)
  status = kilnblasStrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasDtrsmStridedBatched_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A, B
  status = kilnblasDtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasDtrsmStridedBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:), B(:)
  status = kilnblasDtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasDtrsmStridedBatched_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  real(c_double), intent(in) :: alpha
  real(c_double), target :: A(:, :), B(:, :)
  status = kilnblasDtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasCtrsmStridedBatched_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A, B
  status = kilnblasCtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasCtrsmStridedBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:), B(:)
  status = kilnblasCtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasCtrsmStridedBatched_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_float_complex), intent(in) :: alpha
  complex(c_float_complex), target :: A(:, :), B(:, :)
  status = kilnblasCtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasZtrsmStridedBatched_64_rank_0(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A, B
  status = kilnblasZtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasZtrsmStridedBatched_64_rank_1(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:), B(:)
  status = kilnblasZtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function
function kilnblasZtrsmStridedBatched_64_rank_2(handle, side, uplo, trans, diag, m, n, alpha, A, lda, stridea, B, ldb, &
    strideb, batchCount) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: side, uplo, trans, diag
  integer(c_int64_t), intent(in) :: m, n, lda, stridea, ldb, strideb, batchCount
  complex(c_double_complex), intent(in) :: alpha
  complex(c_double_complex), target :: A(:, :), B(:, :)
  status = kilnblasZtrsmStridedBatched_64_c(handle, side, uplo, trans, diag, m, n, alpha, c_loc(A), lda, stridea, &
      c_loc(B), ldb, strideb, batchCount)
end function

function kilnblasSgeam_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasSgeam_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasSgeam_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasDgeam_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDgeam_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDgeam_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasCgeam_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCgeam_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCgeam_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasZgeam_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZgeam_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZgeam_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb, m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgeam_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasSgeam_64_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A, B, C
  status = kilnblasSgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasSgeam_64_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:), B(:), C(:)
  status = kilnblasSgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasSgeam_64_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_float), intent(in) :: alpha, beta
  real(c_float), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasSgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasDgeam_64_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A, B, C
  status = kilnblasDgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDgeam_64_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:), B(:), C(:)
  status = kilnblasDgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasDgeam_64_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  real(c_double), intent(in) :: alpha, beta
  real(c_double), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasDgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasCgeam_64_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A, B, C
  status = kilnblasCgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCgeam_64_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:), B(:), C(:)
  status = kilnblasCgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasCgeam_64_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_float_complex), intent(in) :: alpha, beta
  complex(c_float_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasCgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasZgeam_64_rank_0(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A, B, C
  status = kilnblasZgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZgeam_64_rank_1(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:), B(:), C(:)
  status = kilnblasZgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function
function kilnblasZgeam_64_rank_2(handle, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int), intent(in) :: transa, transb
  integer(c_int64_t), intent(in) :: m, n, lda, ldb, ldc
  complex(c_double_complex), intent(in) :: alpha, beta
  complex(c_double_complex), target :: A(:, :), B(:, :), C(:, :)
  status = kilnblasZgeam_64_c(handle, transa, transb, m, n, alpha, c_loc(A), lda, beta, c_loc(B), ldb, c_loc(C), ldc)
end function

function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_0(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z, w, u
  status = kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_1(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:), w(:), u(:)
  status = kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_typed(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z, w, u
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: results(:)
  status = kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, c_loc(results))
end function
function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_0_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z, w, u, results(:)
  status = kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function
function kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_rank_1_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:), w(:), u(:), results(:)
  status = kilnblasFusedScaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function

function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_0(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z, w, u
  status = kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_1(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:), w(:), u(:)
  status = kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_typed(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z, w, u
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: results(:)
  status = kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, c_loc(results))
end function
function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_0_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z, w, u, results(:)
  status = kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function
function kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_rank_1_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:), w(:), u(:), results(:)
  status = kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function

function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_0(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z, w, u
  status = kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_1(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:), w(:), u(:)
  status = kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_typed(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z, w, u
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  real(c_float), target :: results(:)
  status = kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, c_loc(results))
end function
function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_0_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z, w, u
  real(c_float), target :: results(:)
  status = kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function
function kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_rank_1_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:), w(:), u(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function

function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_0(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z, w, u
  status = kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_1(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:), w(:), u(:)
  status = kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), results)
end function
function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_typed(handle, n, a, x, b, y, z, w, u, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z, w, u
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  real(c_double), target :: results(:)
  status = kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, x, b, y, z, w, u, c_loc(results))
end function
function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_0_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z, w, u
  real(c_double), target :: results(:)
  status = kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function
function kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_rank_1_typed(handle, n, a, x, b, y, z, w, u, &
    results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:), w(:), u(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w), &
      c_loc(u), c_loc(results))
end function

function kilnblasFusedSax_rank_0(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x
  status = kilnblasFusedSax_c(handle, n, a, c_loc(x))
end function
function kilnblasFusedSax_rank_1(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:)
  status = kilnblasFusedSax_c(handle, n, a, c_loc(x))
end function

function kilnblasFusedDax_rank_0(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x
  status = kilnblasFusedDax_c(handle, n, a, c_loc(x))
end function
function kilnblasFusedDax_rank_1(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:)
  status = kilnblasFusedDax_c(handle, n, a, c_loc(x))
end function

function kilnblasFusedCax_rank_0(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x
  status = kilnblasFusedCax_c(handle, n, a, c_loc(x))
end function
function kilnblasFusedCax_rank_1(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x(:)
  status = kilnblasFusedCax_c(handle, n, a, c_loc(x))
end function

function kilnblasFusedZax_rank_0(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x
  status = kilnblasFusedZax_c(handle, n, a, c_loc(x))
end function
function kilnblasFusedZax_rank_1(handle, n, a, x) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x(:)
  status = kilnblasFusedZax_c(handle, n, a, c_loc(x))
end function

function kilnblasFusedSxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedSxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedSxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedDxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedDxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedCxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedCxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedZxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedZxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedSmxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedSmxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedSmxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSmxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedDmxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDmxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedDmxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDmxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedCmxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCmxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedCmxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCmxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedZmxpy_rank_0(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZmxpy_c(handle, n, c_loc(x), c_loc(y))
end function
function kilnblasFusedZmxpy_rank_1(handle, n, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZmxpy_c(handle, n, c_loc(x), c_loc(y))
end function

function kilnblasFusedSxpay_rank_0(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function
function kilnblasFusedSxpay_rank_1(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function

function kilnblasFusedDxpay_rank_0(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function
function kilnblasFusedDxpay_rank_1(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function

function kilnblasFusedCxpay_rank_0(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function
function kilnblasFusedCxpay_rank_1(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function

function kilnblasFusedZxpay_rank_0(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function
function kilnblasFusedZxpay_rank_1(handle, n, x, a, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpay_c(handle, n, c_loc(x), a, c_loc(y))
end function

function kilnblasFusedSaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y
  status = kilnblasFusedSaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedSaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedDaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y
  status = kilnblasFusedDaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedDaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedCaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedCaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedZaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedZaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedScaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y
  status = kilnblasFusedScaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedScaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedDcaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y
  status = kilnblasFusedDcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedDcaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedCcaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedCcaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedZcaxpby_rank_0(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function
function kilnblasFusedZcaxpby_rank_1(handle, n, a, x, b, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcaxpby_c(handle, n, a, c_loc(x), b, c_loc(y))
end function

function kilnblasFusedScxpaypbz_rank_0(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, z
  real(c_float), intent(in) :: a, b
  status = kilnblasFusedScxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function
function kilnblasFusedScxpaypbz_rank_1(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), z(:)
  real(c_float), intent(in) :: a, b
  status = kilnblasFusedScxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function

function kilnblasFusedDcxpaypbz_rank_0(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, z
  real(c_double), intent(in) :: a, b
  status = kilnblasFusedDcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function
function kilnblasFusedDcxpaypbz_rank_1(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), z(:)
  real(c_double), intent(in) :: a, b
  status = kilnblasFusedDcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function

function kilnblasFusedCcxpaypbz_rank_0(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, z
  complex(c_float_complex), intent(in) :: a, b
  status = kilnblasFusedCcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function
function kilnblasFusedCcxpaypbz_rank_1(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), z(:)
  complex(c_float_complex), intent(in) :: a, b
  status = kilnblasFusedCcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function

function kilnblasFusedZcxpaypbz_rank_0(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, z
  complex(c_double_complex), intent(in) :: a, b
  status = kilnblasFusedZcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function
function kilnblasFusedZcxpaypbz_rank_1(handle, n, x, a, y, b, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), z(:)
  complex(c_double_complex), intent(in) :: a, b
  status = kilnblasFusedZcxpaypbz_c(handle, n, c_loc(x), a, c_loc(y), b, c_loc(z))
end function

function kilnblasFusedSaxpyBzpcx_rank_0(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  real(c_float), target :: x, y, z
  status = kilnblasFusedSaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function
function kilnblasFusedSaxpyBzpcx_rank_1(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedSaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function

function kilnblasFusedDaxpyBzpcx_rank_0(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  real(c_double), target :: x, y, z
  status = kilnblasFusedDaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function
function kilnblasFusedDaxpyBzpcx_rank_1(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function

function kilnblasFusedCaxpyBzpcx_rank_0(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function
function kilnblasFusedCaxpyBzpcx_rank_1(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function

function kilnblasFusedZaxpyBzpcx_rank_0(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function
function kilnblasFusedZaxpyBzpcx_rank_1(handle, n, a, x, y, b, z, c) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZaxpyBzpcx_c(handle, n, a, c_loc(x), c_loc(y), b, c_loc(z), c)
end function

function kilnblasFusedSaxpyZpbx_rank_0(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z
  status = kilnblasFusedSaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function
function kilnblasFusedSaxpyZpbx_rank_1(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedSaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function

function kilnblasFusedDaxpyZpbx_rank_0(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z
  status = kilnblasFusedDaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function
function kilnblasFusedDaxpyZpbx_rank_1(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function

function kilnblasFusedCaxpyZpbx_rank_0(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function
function kilnblasFusedCaxpyZpbx_rank_1(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function

function kilnblasFusedZaxpyZpbx_rank_0(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function
function kilnblasFusedZaxpyZpbx_rank_1(handle, n, a, x, y, z, b) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZaxpyZpbx_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), b)
end function

function kilnblasFusedScaxpbypz_rank_0(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z
  status = kilnblasFusedScaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function
function kilnblasFusedScaxpbypz_rank_1(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedScaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function

function kilnblasFusedDcaxpbypz_rank_0(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z
  status = kilnblasFusedDcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function
function kilnblasFusedDcaxpbypz_rank_1(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function

function kilnblasFusedCcaxpbypz_rank_0(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function
function kilnblasFusedCcaxpbypz_rank_1(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function

function kilnblasFusedZcaxpbypz_rank_0(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function
function kilnblasFusedZcaxpbypz_rank_1(handle, n, a, x, b, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZcaxpbypz_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z))
end function

function kilnblasFusedScaxpbypczpw_rank_0(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  real(c_float), target :: x, y, z, w
  status = kilnblasFusedScaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function
function kilnblasFusedScaxpbypczpw_rank_1(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b, c
  real(c_float), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedScaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function

function kilnblasFusedDcaxpbypczpw_rank_0(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  real(c_double), target :: x, y, z, w
  status = kilnblasFusedDcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function
function kilnblasFusedDcaxpbypczpw_rank_1(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b, c
  real(c_double), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedDcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function

function kilnblasFusedCcaxpbypczpw_rank_0(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b, c
  complex(c_float_complex), target :: x, y, z, w
  status = kilnblasFusedCcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function
function kilnblasFusedCcaxpbypczpw_rank_1(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b, c
  complex(c_float_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedCcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function

function kilnblasFusedZcaxpbypczpw_rank_0(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b, c
  complex(c_double_complex), target :: x, y, z, w
  status = kilnblasFusedZcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function
function kilnblasFusedZcaxpbypczpw_rank_1(handle, n, a, x, b, y, c, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b, c
  complex(c_double_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedZcaxpbypczpw_c(handle, n, a, c_loc(x), b, c_loc(y), c, c_loc(z), c_loc(w))
end function

function kilnblasFusedScaxpbypzYmbw_rank_0(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z, w
  status = kilnblasFusedScaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedScaxpbypzYmbw_rank_1(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedScaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedDcaxpbypzYmbw_rank_0(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z, w
  status = kilnblasFusedDcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedDcaxpbypzYmbw_rank_1(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedDcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedCcaxpbypzYmbw_rank_0(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z, w
  status = kilnblasFusedCcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedCcaxpbypzYmbw_rank_1(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedCcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedZcaxpbypzYmbw_rank_0(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z, w
  status = kilnblasFusedZcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedZcaxpbypzYmbw_rank_1(handle, n, a, x, b, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedZcaxpbypzYmbw_c(handle, n, a, c_loc(x), b, c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedScabxpyAx_rank_0(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y
  status = kilnblasFusedScabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function
function kilnblasFusedScabxpyAx_rank_1(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function

function kilnblasFusedDcabxpyAx_rank_0(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y
  status = kilnblasFusedDcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function
function kilnblasFusedDcabxpyAx_rank_1(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function

function kilnblasFusedCcabxpyAx_rank_0(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function
function kilnblasFusedCcabxpyAx_rank_1(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function

function kilnblasFusedZcabxpyAx_rank_0(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function
function kilnblasFusedZcabxpyAx_rank_1(handle, n, a, b, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcabxpyAx_c(handle, n, a, b, c_loc(x), c_loc(y))
end function

function kilnblasFusedScaxpyXmaz_rank_0(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, z
  status = kilnblasFusedScaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function
function kilnblasFusedScaxpyXmaz_rank_1(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedScaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function

function kilnblasFusedDcaxpyXmaz_rank_0(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, z
  status = kilnblasFusedDcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function
function kilnblasFusedDcaxpyXmaz_rank_1(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function

function kilnblasFusedCcaxpyXmaz_rank_0(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function
function kilnblasFusedCcaxpyXmaz_rank_1(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function

function kilnblasFusedZcaxpyXmaz_rank_0(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function
function kilnblasFusedZcaxpyXmaz_rank_1(handle, n, a, x, y, z) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZcaxpyXmaz_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z))
end function

function kilnblasFusedStripleCGUpdate_rank_0(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, z, w
  status = kilnblasFusedStripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedStripleCGUpdate_rank_1(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedStripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedDtripleCGUpdate_rank_0(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, z, w
  status = kilnblasFusedDtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedDtripleCGUpdate_rank_1(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedDtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedCtripleCGUpdate_rank_0(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x, y, z, w
  status = kilnblasFusedCtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedCtripleCGUpdate_rank_1(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  complex(c_float_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedCtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedZtripleCGUpdate_rank_0(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x, y, z, w
  status = kilnblasFusedZtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function
function kilnblasFusedZtripleCGUpdate_rank_1(handle, n, a, b, x, y, z, w) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  complex(c_double_complex), target :: x(:), y(:), z(:), w(:)
  status = kilnblasFusedZtripleCGUpdate_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(z), c_loc(w))
end function

function kilnblasFusedSaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y
  status = kilnblasFusedSaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedSaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedSaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, result
  status = kilnblasFusedSaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedSaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedSaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y
  status = kilnblasFusedDaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedDaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedDaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, result
  status = kilnblasFusedDaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedCaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedCaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x, y
  real(c_float), target :: result
  status = kilnblasFusedCaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: result
  status = kilnblasFusedCaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedZaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedZaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x, y
  real(c_double), target :: result
  status = kilnblasFusedZaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasFusedZaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedScaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y
  status = kilnblasFusedScaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedScaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedScaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, result
  status = kilnblasFusedScaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedScaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedScaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDcaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y
  status = kilnblasFusedDcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedDcaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedDcaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, result
  status = kilnblasFusedDcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDcaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCcaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedCcaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCcaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZcaxpyNorm_rank_0(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcaxpyNorm_rank_1(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcaxpyNorm_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyNorm_c(handle, n, a, x, y, c_loc(result))
end function
function kilnblasFusedZcaxpyNorm_rank_0_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZcaxpyNorm_rank_1_typed(handle, n, a, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedSxmyNorm_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedSxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSxmyNorm_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSxmyNorm_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedSxmyNorm_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedSxmyNorm_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, result
  status = kilnblasFusedSxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedSxmyNorm_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedSxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDxmyNorm_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDxmyNorm_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDxmyNorm_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedDxmyNorm_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedDxmyNorm_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, result
  status = kilnblasFusedDxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDxmyNorm_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCxmyNorm_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCxmyNorm_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCxmyNorm_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedCxmyNorm_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedCxmyNorm_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  real(c_float), target :: result
  status = kilnblasFusedCxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCxmyNorm_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: result
  status = kilnblasFusedCxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZxmyNorm_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZxmyNorm_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZxmyNorm_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZxmyNorm_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedZxmyNorm_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedZxmyNorm_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  real(c_double), target :: result
  status = kilnblasFusedZxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZxmyNorm_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasFusedZxmyNorm_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedScaxpyXmazNormX_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, z
  status = kilnblasFusedScaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedScaxpyXmazNormX_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedScaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedScaxpyXmazNormX_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedScaxpyXmazNormX_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedScaxpyXmazNormX_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, z, result
  status = kilnblasFusedScaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedScaxpyXmazNormX_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), z(:), result
  status = kilnblasFusedScaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedDcaxpyXmazNormX_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, z
  status = kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDcaxpyXmazNormX_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDcaxpyXmazNormX_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedDcaxpyXmazNormX_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, z, result
  status = kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedDcaxpyXmazNormX_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), z(:), result
  status = kilnblasFusedDcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedCcaxpyXmazNormX_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCcaxpyXmazNormX_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCcaxpyXmazNormX_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedCcaxpyXmazNormX_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y, z
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedCcaxpyXmazNormX_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:), z(:)
  real(c_float), target :: result
  status = kilnblasFusedCcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedZcaxpyXmazNormX_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZcaxpyXmazNormX_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZcaxpyXmazNormX_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedZcaxpyXmazNormX_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y, z
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedZcaxpyXmazNormX_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:), z(:)
  real(c_double), target :: result
  status = kilnblasFusedZcaxpyXmazNormX_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedScabxpyAxNorm_rank_0(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y
  status = kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScabxpyAxNorm_rank_1(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScabxpyAxNorm_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: result
  status = kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, x, y, c_loc(result))
end function
function kilnblasFusedScabxpyAxNorm_rank_0_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x, y, result
  status = kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedScabxpyAxNorm_rank_1_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a, b
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedScabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDcabxpyAxNorm_rank_0(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y
  status = kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcabxpyAxNorm_rank_1(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcabxpyAxNorm_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: result
  status = kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, x, y, c_loc(result))
end function
function kilnblasFusedDcabxpyAxNorm_rank_0_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x, y, result
  status = kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDcabxpyAxNorm_rank_1_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a, b
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCcabxpyAxNorm_rank_0(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcabxpyAxNorm_rank_1(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcabxpyAxNorm_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  real(c_float), target :: result
  status = kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, x, y, c_loc(result))
end function
function kilnblasFusedCcabxpyAxNorm_rank_0_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x, y
  real(c_float), target :: result
  status = kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCcabxpyAxNorm_rank_1_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), intent(in) :: b
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: result
  status = kilnblasFusedCcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZcabxpyAxNorm_rank_0(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcabxpyAxNorm_rank_1(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcabxpyAxNorm_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  real(c_double), target :: result
  status = kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, x, y, c_loc(result))
end function
function kilnblasFusedZcabxpyAxNorm_rank_0_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x, y
  real(c_double), target :: result
  status = kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZcabxpyAxNorm_rank_1_typed(handle, n, a, b, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), intent(in) :: b
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasFusedZcabxpyAxNorm_c(handle, n, a, b, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedSxpaycDotzy_rank_0(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, z
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedSxpaycDotzy_rank_1(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), z(:)
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedSxpaycDotzy_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedSxpaycDotzy_c(handle, n, x, a, y, z, c_loc(result))
end function
function kilnblasFusedSxpaycDotzy_rank_0_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, z, result
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedSxpaycDotzy_rank_1_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), z(:), result
  real(c_float), intent(in) :: a
  status = kilnblasFusedSxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedDxpaycDotzy_rank_0(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, z
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDxpaycDotzy_rank_1(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), z(:)
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDxpaycDotzy_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedDxpaycDotzy_c(handle, n, x, a, y, z, c_loc(result))
end function
function kilnblasFusedDxpaycDotzy_rank_0_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, z, result
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedDxpaycDotzy_rank_1_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), z(:), result
  real(c_double), intent(in) :: a
  status = kilnblasFusedDxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedCxpaycDotzy_rank_0(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, z
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCxpaycDotzy_rank_1(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), z(:)
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCxpaycDotzy_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: result
  status = kilnblasFusedCxpaycDotzy_c(handle, n, x, a, y, z, c_loc(result))
end function
function kilnblasFusedCxpaycDotzy_rank_0_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, z, result
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedCxpaycDotzy_rank_1_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), z(:), result
  real(c_float), intent(in) :: a
  status = kilnblasFusedCxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedZxpaycDotzy_rank_0(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, z
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZxpaycDotzy_rank_1(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), z(:)
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZxpaycDotzy_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: result
  status = kilnblasFusedZxpaycDotzy_c(handle, n, x, a, y, z, c_loc(result))
end function
function kilnblasFusedZxpaycDotzy_rank_0_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, z, result
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedZxpaycDotzy_rank_1_typed(handle, n, x, a, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), z(:), result
  real(c_double), intent(in) :: a
  status = kilnblasFusedZxpaycDotzy_c(handle, n, c_loc(x), a, c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedScaxpyDotzy_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, z
  status = kilnblasFusedScaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedScaxpyDotzy_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedScaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedScaxpyDotzy_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: result
  status = kilnblasFusedScaxpyDotzy_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedScaxpyDotzy_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, z, result
  status = kilnblasFusedScaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedScaxpyDotzy_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), z(:), result
  status = kilnblasFusedScaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedDcaxpyDotzy_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, z
  status = kilnblasFusedDcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDcaxpyDotzy_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedDcaxpyDotzy_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: result
  status = kilnblasFusedDcaxpyDotzy_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedDcaxpyDotzy_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, z, result
  status = kilnblasFusedDcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedDcaxpyDotzy_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), z(:), result
  status = kilnblasFusedDcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedCcaxpyDotzy_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCcaxpyDotzy_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedCcaxpyDotzy_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: result
  status = kilnblasFusedCcaxpyDotzy_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedCcaxpyDotzy_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x, y, z, result
  status = kilnblasFusedCcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedCcaxpyDotzy_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:), z(:), result
  status = kilnblasFusedCcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedZcaxpyDotzy_rank_0(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZcaxpyDotzy_rank_1(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), result)
end function
function kilnblasFusedZcaxpyDotzy_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: result
  status = kilnblasFusedZcaxpyDotzy_c(handle, n, a, x, y, z, c_loc(result))
end function
function kilnblasFusedZcaxpyDotzy_rank_0_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x, y, z, result
  status = kilnblasFusedZcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function
function kilnblasFusedZcaxpyDotzy_rank_1_typed(handle, n, a, x, y, z, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:), z(:), result
  status = kilnblasFusedZcaxpyDotzy_c(handle, n, a, c_loc(x), c_loc(y), c_loc(z), c_loc(result))
end function

function kilnblasFusedSaxpyCGNorm_rank_0(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y
  status = kilnblasFusedSaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedSaxpyCGNorm_rank_1(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedSaxpyCGNorm_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: results(:)
  status = kilnblasFusedSaxpyCGNorm_c(handle, n, a, x, y, c_loc(results))
end function
function kilnblasFusedSaxpyCGNorm_rank_0_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x, y, results(:)
  status = kilnblasFusedSaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedSaxpyCGNorm_rank_1_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: x(:), y(:), results(:)
  status = kilnblasFusedSaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedDaxpyCGNorm_rank_0(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y
  status = kilnblasFusedDaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDaxpyCGNorm_rank_1(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDaxpyCGNorm_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: results(:)
  status = kilnblasFusedDaxpyCGNorm_c(handle, n, a, x, y, c_loc(results))
end function
function kilnblasFusedDaxpyCGNorm_rank_0_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x, y, results(:)
  status = kilnblasFusedDaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedDaxpyCGNorm_rank_1_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: x(:), y(:), results(:)
  status = kilnblasFusedDaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedCaxpyCGNorm_rank_0(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCaxpyCGNorm_rank_1(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCaxpyCGNorm_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  real(c_float), target :: results(:)
  status = kilnblasFusedCaxpyCGNorm_c(handle, n, a, x, y, c_loc(results))
end function
function kilnblasFusedCaxpyCGNorm_rank_0_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x, y
  real(c_float), target :: results(:)
  status = kilnblasFusedCaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedCaxpyCGNorm_rank_1_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), intent(in) :: a
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedCaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedZaxpyCGNorm_rank_0(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZaxpyCGNorm_rank_1(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZaxpyCGNorm_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  real(c_double), target :: results(:)
  status = kilnblasFusedZaxpyCGNorm_c(handle, n, a, x, y, c_loc(results))
end function
function kilnblasFusedZaxpyCGNorm_rank_0_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x, y
  real(c_double), target :: results(:)
  status = kilnblasFusedZaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedZaxpyCGNorm_rank_1_typed(handle, n, a, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), intent(in) :: a
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedZaxpyCGNorm_c(handle, n, a, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedSnorm2_rank_0(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x
  status = kilnblasFusedSnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedSnorm2_rank_1(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:)
  status = kilnblasFusedSnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedSnorm2_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedSnorm2_c(handle, n, x, c_loc(result))
end function
function kilnblasFusedSnorm2_rank_0_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, result
  status = kilnblasFusedSnorm2_c(handle, n, c_loc(x), c_loc(result))
end function
function kilnblasFusedSnorm2_rank_1_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), result
  status = kilnblasFusedSnorm2_c(handle, n, c_loc(x), c_loc(result))
end function

function kilnblasFusedDnorm2_rank_0(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x
  status = kilnblasFusedDnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedDnorm2_rank_1(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:)
  status = kilnblasFusedDnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedDnorm2_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedDnorm2_c(handle, n, x, c_loc(result))
end function
function kilnblasFusedDnorm2_rank_0_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, result
  status = kilnblasFusedDnorm2_c(handle, n, c_loc(x), c_loc(result))
end function
function kilnblasFusedDnorm2_rank_1_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), result
  status = kilnblasFusedDnorm2_c(handle, n, c_loc(x), c_loc(result))
end function

function kilnblasFusedCnorm2_rank_0(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x
  status = kilnblasFusedCnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedCnorm2_rank_1(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:)
  status = kilnblasFusedCnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedCnorm2_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedCnorm2_c(handle, n, x, c_loc(result))
end function
function kilnblasFusedCnorm2_rank_0_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x
  real(c_float), target :: result
  status = kilnblasFusedCnorm2_c(handle, n, c_loc(x), c_loc(result))
end function
function kilnblasFusedCnorm2_rank_1_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:)
  real(c_float), target :: result
  status = kilnblasFusedCnorm2_c(handle, n, c_loc(x), c_loc(result))
end function

function kilnblasFusedZnorm2_rank_0(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x
  status = kilnblasFusedZnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedZnorm2_rank_1(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:)
  status = kilnblasFusedZnorm2_c(handle, n, c_loc(x), result)
end function
function kilnblasFusedZnorm2_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedZnorm2_c(handle, n, x, c_loc(result))
end function
function kilnblasFusedZnorm2_rank_0_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x
  real(c_double), target :: result
  status = kilnblasFusedZnorm2_c(handle, n, c_loc(x), c_loc(result))
end function
function kilnblasFusedZnorm2_rank_1_typed(handle, n, x, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:)
  real(c_double), target :: result
  status = kilnblasFusedZnorm2_c(handle, n, c_loc(x), c_loc(result))
end function

function kilnblasFusedSreDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedSreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSreDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedSreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedSreDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedSreDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedSreDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, result
  status = kilnblasFusedSreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedSreDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedSreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDreDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDreDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDreDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedDreDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedDreDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, result
  status = kilnblasFusedDreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDreDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCreDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCreDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCreDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedCreDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedCreDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  real(c_float), target :: result
  status = kilnblasFusedCreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCreDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: result
  status = kilnblasFusedCreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZreDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZreDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZreDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZreDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedZreDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedZreDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  real(c_double), target :: result
  status = kilnblasFusedZreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZreDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: result
  status = kilnblasFusedZreDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedScDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedScDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedScDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: result
  status = kilnblasFusedScDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedScDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, result
  status = kilnblasFusedScDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedScDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), result
  status = kilnblasFusedScDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedDcDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedDcDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: result
  status = kilnblasFusedDcDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedDcDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, result
  status = kilnblasFusedDcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedDcDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), result
  status = kilnblasFusedDcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedCcDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedCcDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: result
  status = kilnblasFusedCcDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedCcDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, result
  status = kilnblasFusedCcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedCcDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), result
  status = kilnblasFusedCcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedZcDotProduct_rank_0(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcDotProduct_rank_1(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, result
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcDotProduct_c(handle, n, c_loc(x), c_loc(y), result)
end function
function kilnblasFusedZcDotProduct_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: result
  status = kilnblasFusedZcDotProduct_c(handle, n, x, y, c_loc(result))
end function
function kilnblasFusedZcDotProduct_rank_0_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, result
  status = kilnblasFusedZcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function
function kilnblasFusedZcDotProduct_rank_1_typed(handle, n, x, y, result) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), result
  status = kilnblasFusedZcDotProduct_c(handle, n, c_loc(x), c_loc(y), c_loc(result))
end function

function kilnblasFusedScDotProductNormA_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedScDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedScDotProductNormA_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedScDotProductNormA_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedScDotProductNormA_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedScDotProductNormA_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, results(:)
  status = kilnblasFusedScDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedScDotProductNormA_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), results(:)
  status = kilnblasFusedScDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedDcDotProductNormA_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDcDotProductNormA_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDcDotProductNormA_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedDcDotProductNormA_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedDcDotProductNormA_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, results(:)
  status = kilnblasFusedDcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedDcDotProductNormA_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), results(:)
  status = kilnblasFusedDcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedCcDotProductNormA_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCcDotProductNormA_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCcDotProductNormA_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormA_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedCcDotProductNormA_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedCcDotProductNormA_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedZcDotProductNormA_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZcDotProductNormA_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZcDotProductNormA_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormA_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedZcDotProductNormA_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedZcDotProductNormA_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormA_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedScDotProductNormB_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y
  status = kilnblasFusedScDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedScDotProductNormB_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:)
  status = kilnblasFusedScDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedScDotProductNormB_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedScDotProductNormB_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedScDotProductNormB_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, results(:)
  status = kilnblasFusedScDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedScDotProductNormB_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), results(:)
  status = kilnblasFusedScDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedDcDotProductNormB_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y
  status = kilnblasFusedDcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDcDotProductNormB_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:)
  status = kilnblasFusedDcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDcDotProductNormB_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedDcDotProductNormB_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedDcDotProductNormB_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, results(:)
  status = kilnblasFusedDcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedDcDotProductNormB_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), results(:)
  status = kilnblasFusedDcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedCcDotProductNormB_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  status = kilnblasFusedCcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCcDotProductNormB_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  status = kilnblasFusedCcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCcDotProductNormB_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormB_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedCcDotProductNormB_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedCcDotProductNormB_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedCcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedZcDotProductNormB_rank_0(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  status = kilnblasFusedZcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZcDotProductNormB_rank_1(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  status = kilnblasFusedZcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZcDotProductNormB_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormB_c(handle, n, x, y, c_loc(results))
end function
function kilnblasFusedZcDotProductNormB_rank_0_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function
function kilnblasFusedZcDotProductNormB_rank_1_typed(handle, n, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedZcDotProductNormB_c(handle, n, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedStripleCGReduction_rank_0(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, z
  status = kilnblasFusedStripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedStripleCGReduction_rank_1(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), z(:)
  status = kilnblasFusedStripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedStripleCGReduction_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedStripleCGReduction_c(handle, n, x, y, z, c_loc(results))
end function
function kilnblasFusedStripleCGReduction_rank_0_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x, y, z, results(:)
  status = kilnblasFusedStripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function
function kilnblasFusedStripleCGReduction_rank_1_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: x(:), y(:), z(:), results(:)
  status = kilnblasFusedStripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function

function kilnblasFusedDtripleCGReduction_rank_0(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, z
  status = kilnblasFusedDtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedDtripleCGReduction_rank_1(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), z(:)
  status = kilnblasFusedDtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedDtripleCGReduction_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedDtripleCGReduction_c(handle, n, x, y, z, c_loc(results))
end function
function kilnblasFusedDtripleCGReduction_rank_0_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x, y, z, results(:)
  status = kilnblasFusedDtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function
function kilnblasFusedDtripleCGReduction_rank_1_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: x(:), y(:), z(:), results(:)
  status = kilnblasFusedDtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function

function kilnblasFusedCtripleCGReduction_rank_0(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, z
  status = kilnblasFusedCtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedCtripleCGReduction_rank_1(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedCtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedCtripleCGReduction_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_float), target :: results(:)
  status = kilnblasFusedCtripleCGReduction_c(handle, n, x, y, z, c_loc(results))
end function
function kilnblasFusedCtripleCGReduction_rank_0_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x, y, z
  real(c_float), target :: results(:)
  status = kilnblasFusedCtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function
function kilnblasFusedCtripleCGReduction_rank_1_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_float_complex), target :: x(:), y(:), z(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedCtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function

function kilnblasFusedZtripleCGReduction_rank_0(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, z
  status = kilnblasFusedZtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedZtripleCGReduction_rank_1(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), z(:)
  status = kilnblasFusedZtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), results)
end function
function kilnblasFusedZtripleCGReduction_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y, z
  integer(c_int64_t), intent(in) :: n
  real(c_double), target :: results(:)
  status = kilnblasFusedZtripleCGReduction_c(handle, n, x, y, z, c_loc(results))
end function
function kilnblasFusedZtripleCGReduction_rank_0_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x, y, z
  real(c_double), target :: results(:)
  status = kilnblasFusedZtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function
function kilnblasFusedZtripleCGReduction_rank_1_typed(handle, n, x, y, z, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  complex(c_double_complex), target :: x(:), y(:), z(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedZtripleCGReduction_c(handle, n, c_loc(x), c_loc(y), c_loc(z), c_loc(results))
end function

function kilnblasFusedSblockAxpy_rank_1(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, a
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedSblockAxpy_c(handle, n, xCount, yCount, a, c_loc(x), c_loc(y))
end function
function kilnblasFusedSblockAxpy_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_float), target :: a(:)
  status = kilnblasFusedSblockAxpy_c(handle, n, xCount, yCount, c_loc(a), x, y)
end function
function kilnblasFusedSblockAxpy_rank_1_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_float), target :: a(:)
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedSblockAxpy_c(handle, n, xCount, yCount, c_loc(a), c_loc(x), c_loc(y))
end function

function kilnblasFusedDblockAxpy_rank_1(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, a
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedDblockAxpy_c(handle, n, xCount, yCount, a, c_loc(x), c_loc(y))
end function
function kilnblasFusedDblockAxpy_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_double), target :: a(:)
  status = kilnblasFusedDblockAxpy_c(handle, n, xCount, yCount, c_loc(a), x, y)
end function
function kilnblasFusedDblockAxpy_rank_1_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_double), target :: a(:)
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedDblockAxpy_c(handle, n, xCount, yCount, c_loc(a), c_loc(x), c_loc(y))
end function

function kilnblasFusedCblockAxpy_rank_1(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, a
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedCblockAxpy_c(handle, n, xCount, yCount, a, c_loc(x), c_loc(y))
end function
function kilnblasFusedCblockAxpy_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_float_complex), target :: a(:)
  status = kilnblasFusedCblockAxpy_c(handle, n, xCount, yCount, c_loc(a), x, y)
end function
function kilnblasFusedCblockAxpy_rank_1_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_float_complex), target :: a(:)
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedCblockAxpy_c(handle, n, xCount, yCount, c_loc(a), c_loc(x), c_loc(y))
end function

function kilnblasFusedZblockAxpy_rank_1(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, a
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedZblockAxpy_c(handle, n, xCount, yCount, a, c_loc(x), c_loc(y))
end function
function kilnblasFusedZblockAxpy_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_double_complex), target :: a(:)
  status = kilnblasFusedZblockAxpy_c(handle, n, xCount, yCount, c_loc(a), x, y)
end function
function kilnblasFusedZblockAxpy_rank_1_typed(handle, n, xCount, yCount, a, x, y) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_double_complex), target :: a(:)
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedZblockAxpy_c(handle, n, xCount, yCount, c_loc(a), c_loc(x), c_loc(y))
end function

function kilnblasFusedSblockDot_rank_1(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedSblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedSblockDot_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_float), target :: results(:)
  status = kilnblasFusedSblockDot_c(handle, n, xCount, yCount, x, y, c_loc(results))
end function
function kilnblasFusedSblockDot_rank_1_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  real(c_float), target :: results(:)
  status = kilnblasFusedSblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedDblockDot_rank_1(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedDblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedDblockDot_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  real(c_double), target :: results(:)
  status = kilnblasFusedDblockDot_c(handle, n, xCount, yCount, x, y, c_loc(results))
end function
function kilnblasFusedDblockDot_rank_1_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  real(c_double), target :: results(:)
  status = kilnblasFusedDblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedCblockDot_rank_1(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedCblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedCblockDot_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_float_complex), target :: results(:)
  status = kilnblasFusedCblockDot_c(handle, n, xCount, yCount, x, y, c_loc(results))
end function
function kilnblasFusedCblockDot_rank_1_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_float_complex), target :: results(:)
  status = kilnblasFusedCblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), c_loc(results))
end function

function kilnblasFusedZblockDot_rank_1(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, results
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  status = kilnblasFusedZblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), results)
end function
function kilnblasFusedZblockDot_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle, x, y
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  complex(c_double_complex), target :: results(:)
  status = kilnblasFusedZblockDot_c(handle, n, xCount, yCount, x, y, c_loc(results))
end function
function kilnblasFusedZblockDot_rank_1_typed(handle, n, xCount, yCount, x, y, results) result(status)
  integer(c_int) :: status
  type(c_ptr), intent(in) :: handle
  integer(c_int64_t), intent(in) :: n
  integer(c_int), intent(in) :: xCount, yCount
  type(c_ptr), target :: x(:), y(:)
  complex(c_double_complex), target :: results(:)
  status = kilnblasFusedZblockDot_c(handle, n, xCount, yCount, c_loc(x), c_loc(y), c_loc(results))
end function
