// The functions that make, move and fill matrices. None needs clblasSetup.
#include "api/clblas/submatrices.hpp"
#include "api/clblas/undeclared.hpp"
#include "platform/compiler.hpp"
#include "runtime/handles.hpp"

namespace kiln::clblas {
namespace {

template <class Value>
void store(Value* optional_output, Value value) {
  if (optional_output != nullptr) *optional_output = value;
}

std::size_t line_length(const ClblasCall& call, const Submatrix& matrix) {
  return call.layout(matrix.order) == Layout::column_major ? matrix.rows : matrix.columns;
}

std::size_t padded_ld(const ClblasCall& call, const Submatrix& matrix, std::size_t padding) {
  const std::size_t length = line_length(call, matrix);
  if (padding > SIZE_MAX - length) call.refuse(clblasInvalidValue, "ld overflows: {} + {}", length, padding);
  return length + padding;
}

std::size_t bytes_of(const ClblasCall& call, const Submatrix& matrix, std::size_t ld) {
  if (const std::size_t length = line_length(call, matrix); ld < length) {
    call.refuse(clblasInvalidValue, "ld is {}, but must be at least {}", ld, length);
  }
  const std::size_t lines = matrix.order == clblasColumnMajor ? matrix.columns : matrix.rows;
  std::size_t bytes = 0;
  if (platform::multiply_overflows(ld, lines, bytes) ||
      platform::multiply_overflows(bytes, matrix.element_bytes, bytes)) {
    call.refuse(clblasInvalidValue, "the size of the matrix overflows: {} * {} * {} bytes", ld, lines,
                matrix.element_bytes);
  }
  return bytes;
}

runtime::Owned<cl_mem> allocate(cl_context context, std::size_t bytes) {
  return runtime::create("clCreateBuffer", clCreateBuffer, context, CL_MEM_READ_WRITE, bytes, nullptr);
}

// The buffer that `create` returns, or null if it throws.
template <class Create>
cl_mem created(cl_int* err, Create create) {
  cl_mem buffer = nullptr;
  store<cl_int>(err, status_of([&] { buffer = create().release(); }));
  return buffer;
}

}  // namespace

extern "C" clblasStatus clblasMatrixSizeInfo(clblasOrder order, size_t rows, size_t cols, size_t elemSize,
                                             size_t padding, size_t* ld, size_t* fullSize) {
  const ClblasCall call(__func__, {});
  return status_of([&] {
    const Submatrix matrix{order, elemSize, rows, cols};
    const std::size_t padded = padded_ld(call, matrix, padding);
    store(fullSize, bytes_of(call, matrix, padded));
    store(ld, padded);
  });
}

extern "C" cl_mem clblasCreateMatrix(cl_context context, clblasOrder order, size_t rows, size_t cols, size_t elemSize,
                                     size_t padding, size_t* ld, size_t* fullSize, cl_int* err) {
  const ClblasCall call(__func__, {});
  return created(err, [&] {
    const Submatrix matrix{order, elemSize, rows, cols};
    const std::size_t padded = padded_ld(call, matrix, padding);
    const std::size_t bytes = bytes_of(call, matrix, padded);
    store(ld, padded);
    store(fullSize, bytes);
    return allocate(context, bytes);
  });
}

extern "C" cl_mem clblasCreateMatrixWithLd(cl_context context, clblasOrder order, size_t rows, size_t cols,
                                           size_t elemSize, size_t ld, size_t* fullSize, cl_int* err) {
  const ClblasCall call(__func__, {});
  return created(err, [&] {
    const std::size_t bytes = bytes_of(call, {order, elemSize, rows, cols}, ld);
    store(fullSize, bytes);
    return allocate(context, bytes);
  });
}

extern "C" cl_mem clblasCreateMatrixFromHost(cl_context context, clblasOrder order, size_t rows, size_t cols,
                                             size_t elemSize, size_t ld, void* host, size_t offHost, size_t ldHost,
                                             cl_command_queue queue, cl_uint numEventsInWaitList,
                                             const cl_event* eventWaitList, cl_int* err) {
  const ClblasCall call(__func__, {1, &queue, numEventsInWaitList, eventWaitList, nullptr});
  return created(err, [&] {
    const Submatrix matrix{order, elemSize, rows, cols};
    runtime::Owned<cl_mem> buffer = allocate(context, bytes_of(call, matrix, ld));
    write_submatrix(call, matrix, host, {"host", offHost, ldHost, rows, cols}, buffer.get(),
                    {"the new matrix", 0, ld, rows, cols})
        .wait();
    return buffer;
  });
}

// An exported function, given its work and its parameters before the queue.
#define BLOCKING(name, work, ...)                                                                \
  extern "C" clblasStatus name(__VA_ARGS__, cl_command_queue queue, cl_uint numEventsInWaitList, \
                               const cl_event* eventWaitList) {                                  \
    const ClblasCall call(__func__, {1, &queue, numEventsInWaitList, eventWaitList, nullptr});   \
    return status_of([&] { (work).wait(); });                                                    \
  }
#define ASYNC(name, work, ...)                                                                   \
  extern "C" clblasStatus name(__VA_ARGS__, cl_command_queue queue, cl_uint numEventsInWaitList, \
                               const cl_event* eventWaitList, cl_event* event) {                 \
    return ClblasCall(__func__, {1, &queue, numEventsInWaitList, eventWaitList, event})          \
        .run([&](const ClblasCall& call) { return work; });                                      \
  }
#define BOTH(name, work, ...)       \
  BLOCKING(name, work, __VA_ARGS__) \
  ASYNC(name##Async, work, __VA_ARGS__)

#define SUB_MATRIX(name, transfer, Source, Destination)                                                                \
  BOTH(name,                                                                                                           \
       transfer(call, {order, elemSize, nx, ny}, A, {"A", offA, lda, rowsA, colsA, xA, yA}, B,                         \
                {"B", offB, ldb, rowsB, colsB, xB, yB}),                                                               \
       clblasOrder order, size_t elemSize, Source A, size_t offA, size_t lda, size_t rowsA, size_t colsA, size_t xA,   \
       size_t yA, Destination B, size_t offB, size_t ldb, size_t rowsB, size_t colsB, size_t xB, size_t yB, size_t nx, \
       size_t ny)
SUB_MATRIX(clblasWriteSubMatrix, write_submatrix, const void*, cl_mem)
SUB_MATRIX(clblasReadSubMatrix, read_submatrix, cl_mem, void*)
SUB_MATRIX(clblasCopySubMatrix, copy_submatrix, cl_mem, cl_mem)

#define MATRIX(name, transfer, Source, Destination)                                                                    \
  BOTH(                                                                                                                \
      name,                                                                                                            \
      transfer(call, {order, elemSize, rows, cols}, A, {"A", offA, lda, rows, cols}, B, {"B", offB, ldb, rows, cols}), \
      clblasOrder order, size_t rows, size_t cols, size_t elemSize, Source A, size_t offA, size_t lda, Destination B,  \
      size_t offB, size_t ldb)
MATRIX(clblasWriteMatrix, write_submatrix, const void*, cl_mem)
MATRIX(clblasReadMatrix, read_submatrix, cl_mem, void*)
MATRIX(clblasCopyMatrix, copy_submatrix, cl_mem, cl_mem)

#define VECTOR(name, transfer, Source, Destination)                                                \
  BOTH(name,                                                                                       \
       transfer(call, {clblasColumnMajor, elemSize, count, 1}, A, {"A", offA, count, count, 1}, B, \
                {"B", offB, count, count, 1}),                                                     \
       size_t count, size_t elemSize, Source A, size_t offA, Destination B, size_t offB)
VECTOR(clblasWriteVector, write_submatrix, const void*, cl_mem)
VECTOR(clblasReadVector, read_submatrix, cl_mem, void*)
VECTOR(clblasCopyVector, copy_submatrix, cl_mem, cl_mem)

BOTH(clblasFillVector, fill_vector(call, count, elemSize, A, offA, pattern), size_t count, size_t elemSize, cl_mem A,
     size_t offA, const void* pattern)

BOTH(clblasFillMatrix, fill_submatrix(call, {order, elemSize, rows, cols}, A, {"A", offA, lda, rows, cols}, pattern),
     clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rows, size_t cols,
     const void* pattern)

// The two forms differ in the type of xA and yA. A negative one becomes too large for any matrix.
#define FILL_SUB_MATRIX(FORM, name, Index)                                                                          \
  FORM(name,                                                                                                        \
       fill_submatrix(call, {order, elemSize, nx, ny}, A,                                                           \
                      {"A", offA, lda, rowsA, colsA, static_cast<size_t>(xA), static_cast<size_t>(yA)}, pattern),   \
       clblasOrder order, size_t elemSize, cl_mem A, size_t offA, size_t lda, size_t rowsA, size_t colsA, Index xA, \
       Index yA, size_t nx, size_t ny, const void* pattern)
FILL_SUB_MATRIX(BLOCKING, clblasFillSubMatrix, size_t)
FILL_SUB_MATRIX(ASYNC, clblasFillSubMatrixAsync, int)

}  // namespace kiln::clblas
