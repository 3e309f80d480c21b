#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

constexpr int64_t most = std::numeric_limits<int64_t>::max();
constexpr int64_t least = std::numeric_limits<int64_t>::min();
constexpr Layout by_columns = Layout::column_major;
constexpr Op none = Op::none;

// Operands of 12 floats whose buffers have not a byte to spare.
struct BadInput {
  template <class Exception = InvalidArgument>
  Verdict refuses(std::string_view message, const std::function<void()>& call) const {
    const runtime::Trace trace;
    if (Verdict verdict = throws<Exception>(message, call); !verdict) return verdict;
    if (!trace.launches().empty()) return {"a kernel was launched"};
    for (const Array* array : {&x, &y, &z}) {
      if (Verdict verdict = array->is_unchanged(); !verdict) return verdict;
    }
    return {};
  }

  // Builds nothing, so that a case may try many routines.
  static bool accepts(const std::function<void()>& call) {
    const runtime::Trace trace(runtime::Trace::Mode::dry_run);
    call();
    return !trace.launches().empty();
  }

  static Address as(Type type, const Array& array, std::size_t offset = 0) {
    return {type, array.buffer(), nullptr, offset};
  }
  static Address at(const Array& array, std::size_t offset) { return as(Type::float32, array, offset); }

  Device device;
  Queue q = device.queue;
  Array x{device, Type::float32, Values(12, 1), {.guard = 0}};
  Array y{device, Type::float32, Values(12, 2), {.guard = 0}};
  Array z{device, Type::float32, Values(12, 3), {.guard = 0}};
};

}  // namespace

// Macros, so that a failure shows the line and the text of the call.
#define CHECK_REFUSED(call, message) CHECK(refuses(message, [&] { blas::call; }))
#define CHECK_UNSUPPORTED(call, message) CHECK(refuses<Unsupported>(message, [&] { blas::call; }))
#define CHECK_ACCEPTED(call) CHECK(accepts([&] { blas::call; }))

TEST_CASE_METHOD(BadInput, "a vector must fit its buffer and may fill it", "[api][bad input]") {
  CHECK_ACCEPTED(axpy(q, 12, 1, x, 1, y, -1));
  CHECK_ACCEPTED(axpy(q, 4, 1, at(x, 2), 3, at(y, 2), -3));
  CHECK_ACCEPTED(axpy(q, 12, 1, at(x, 11), 0, y, 1));
  CHECK_REFUSED(axpy(q, 13, 1, x, 1, y, 1), "saxpy: x needs 13 elements with its offset of 0, but its buffer holds 12");
  CHECK_REFUSED(axpy(q, 4, 1, x, 3, at(y, 3), 3), "saxpy: y needs 13 elements with its offset of 3");
  CHECK_REFUSED(axpy(q, 4, 1, x, 3, at(y, 3), -3), "saxpy: y needs 13 elements");
  CHECK_REFUSED(swap(q, 7, x, 1, y, 2), "sswap: y needs 13");
  CHECK_REFUSED(scal(q, 7, 2, as(Type::complex_float32, x), 1), "csscal: x needs 7 elements");
  CHECK_REFUSED(copy(q, 2, x, 1, y, 0), "scopy: incy is 0, but y is written and has 2 elements");
}

TEST_CASE_METHOD(BadInput, "results and device scalars must fit their buffers", "[api][bad input]") {
  CHECK_ACCEPTED(dot(q, 12, x, 1, y, 1, at(z, 11)));
  CHECK_ACCEPTED(scal(q, 12, at(z, 11), x, 1));
  CHECK_ACCEPTED(rotm(q, 12, x, 1, y, 1, at(z, 7)));
  CHECK_ACCEPTED(iamax(q, 12, x, 1, as(Type::int64, z, 5)));
  CHECK_REFUSED(dot(q, 12, x, 1, y, 1, at(z, 12)), "sdot: result needs 13 elements");
  CHECK_REFUSED(nrm2(q, 0, x, 1, at(z, 12)), "snrm2: result needs 13 elements");
  CHECK_REFUSED(iamax(q, 12, x, 1, as(Type::int64, z, 6)), "isamax: result needs 7 elements");
  CHECK_REFUSED(scal(q, 12, at(z, 12), x, 1), "sscal: alpha needs 13 elements");
  CHECK_REFUSED(rotm(q, 12, x, 1, y, 1, at(z, 8)), "srotm: param needs 13 elements");
  CHECK_REFUSED(rotmg(q, x, at(x, 1), y, 1, at(z, 8)), "srotmg: param needs 13 elements");
  CHECK_REFUSED(rotg(q, x, y, z, at(z, 12)), "srotg: s needs 13 elements");
}

TEST_CASE_METHOD(BadInput, "a matrix must fit its buffer and may fill it", "[api][bad input]") {
  CHECK_ACCEPTED(gemm(q, by_columns, none, none, 2, 3, 3, 1, x, 5, at(y, 1), 4, 0, z, 5));
  CHECK_ACCEPTED(gemm(q, Layout::row_major, none, Op::transpose, 3, 3, 2, 1, x, 5, y, 5, 0, at(z, 1), 4));
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 3, 3, 1, at(x, 1), 5, y, 4, 0, z, 5), "sgemm: A needs 13 elements");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 3, 3, 1, x, 5, y, 5, 0, z, 5), "sgemm: B needs 13 elements");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 3, 3, 1, x, 5, y, 4, 0, z, 6), "sgemm: C needs 14 elements");
}

TEST_CASE_METHOD(BadInput, "sizes and leading dimensions are checked", "[api][bad input]") {
  CHECK_REFUSED(gemm(q, by_columns, none, none, -1, 2, 2, 1, x, 2, y, 2, 0, z, 2), "m is -1, but must not be negative");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, -2, 2, 1, x, 2, y, 2, 0, z, 2), "sgemm: n is -2");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 2, least, 1, x, 2, y, 2, 0, z, 2), "sgemm: k is -922");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 4, 2, 2, 1, x, 3, y, 2, 0, z, 4),
                "sgemm: lda is 3, but a column of A has 4 rows");
  CHECK_REFUSED(gemm(q, by_columns, none, Op::transpose, 2, 3, 2, 1, x, 2, y, 2, 0, z, 2),
                "sgemm: ldb is 2, but a column of B has 3 rows");
  CHECK_REFUSED(gemm(q, Layout::row_major, none, none, 2, 3, 2, 1, x, 2, y, 3, 0, z, 2),
                "sgemm: ldc is 2, but a row of C has 3 columns");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 0, 2, 2, 1, x, 0, y, 2, 0, z, 1), "lda is 0, but must be at least 1");
}

TEST_CASE_METHOD(BadInput, "size arithmetic that overflows is refused", "[api][bad input]") {
  for (const int64_t inc : {most, least, int64_t{1} << 62, -(int64_t{1} << 62)}) {
    CAPTURE(inc);
    CHECK_ACCEPTED(axpy(q, 1, 1, x, inc, y, inc));
    CHECK_REFUSED(axpy(q, 2, 1, x, inc, y, 1), "saxpy: the extent of x overflows");
    CHECK_REFUSED(axpy(q, 5, 1, x, 1, y, inc), "saxpy: the extent of y overflows");
  }
  for (const std::size_t offset : {SIZE_MAX, SIZE_MAX - 1, SIZE_MAX / 2 + 1, SIZE_MAX / sizeof(float) + 1}) {
    CAPTURE(offset);
    CHECK_REFUSED(copy(q, 2, x, 1, at(y, offset), 1), "scopy: the extent of y overflows");
    CHECK_REFUSED(asum(q, 2, x, 1, at(z, offset)), "sasum: the extent of result overflows");
  }
  CHECK_REFUSED(scal(q, most, 2, x, 1), "sscal: the extent of x overflows");
  CHECK_REFUSED(dot(q, most, x, 0, y, 0, z), "sdot: n is 9223372036854775807, but the limit is");

  constexpr int64_t root = int64_t{1} << 32;
  CHECK_ACCEPTED(gemm(q, by_columns, none, none, 2, 1, 1, 1, x, most, y, most, 0, z, most));
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 2, 2, 1, x, most, y, 2, 0, z, 2), "the extent of A overflows");
  CHECK_REFUSED(gemm(q, by_columns, none, none, root, root, 0, 1, x, root, y, 1, 0, z, root), "extent of C overflows");
  CHECK_REFUSED(gemm(q, by_columns, none, none, most, most, most, 1, x, most, y, most, 0, z, most), "C overflows");
}

TEST_CASE_METHOD(BadInput, "an index result must be able to hold n", "[api][bad input]") {
  constexpr int64_t signed_limit = int64_t{1} << 31, unsigned_limit = int64_t{1} << 32;
  CHECK_REFUSED(iamax(q, signed_limit, x, 1, as(Type::int32, z)), "isamax: n is 2147483648, but result holds int32");
  CHECK_REFUSED(iamin(q, unsigned_limit, x, 1, as(Type::uint32, z)),
                "isamin: n is 4294967296, but result holds uint32");
  // These pass that check, and fail the next.
  CHECK_REFUSED(iamax(q, signed_limit - 1, x, 1, as(Type::int32, z)), "isamax: x needs");
  CHECK_REFUSED(iamax(q, unsigned_limit - 1, x, 1, as(Type::uint32, z)), "isamax: x needs");
  CHECK_REFUSED(iamax(q, unsigned_limit, x, 1, as(Type::int64, z)), "isamax: x needs");
}

TEST_CASE_METHOD(BadInput, "enums out of range are refused", "[api][bad input]") {
  CHECK_REFUSED(gemm(q, Layout{2}, none, none, 2, 2, 2, 1, x, 2, y, 2, 0, z, 2),
                "sgemm: layout is 2, but its enumerators are 0 to 1");
  CHECK_REFUSED(gemm(q, by_columns, Op{-1}, none, 2, 2, 2, 1, x, 2, y, 2, 0, z, 2), "sgemm: transa is -1");
  CHECK_REFUSED(gemm(q, by_columns, none, Op{3}, 0, 0, 0, 1, x, 2, y, 2, 0, z, 2), "sgemm: transb is 3");
  CHECK_REFUSED(iamax(q, 2, x, 1, as(Type::int32, z), IndexBase{2}), "isamax: base is 2");
  CHECK_REFUSED(scal(q, 2, 1, as(Type{-1}, x), 1), "holds an unknown type");
  CHECK_REFUSED(copy(q, 2, x, 1, as(Type{99}, y), 1), "scopy: y holds an unknown type");
}

TEST_CASE_METHOD(BadInput, "null handles are refused unless they go unused", "[api][bad input]") {
  const Buffer<float> no_buffer;
  float* const no_pointer = nullptr;
  CHECK_REFUSED(axpy(cl_command_queue{}, 2, 1, x, 1, y, 1), "saxpy: queue is null");
  CHECK_REFUSED(axpy(q, 2, 1, no_buffer, 1, y, 1), "saxpy: x is null");
  CHECK_REFUSED(axpy(q, 2, 1, x, 1, no_pointer, 1), "saxpy: y is null");
  CHECK_REFUSED(axpy(q, 2, no_pointer, x, 1, y, 1), "saxpy: alpha is null");
  CHECK_REFUSED(dot(q, 0, x, 1, y, 1, no_buffer), "sdot: result is null");
  CHECK_REFUSED(axpy(q, 2, 1, x, 1, y, 1, {cl_event{}}), "saxpy: dependency 0 is null");
  CHECK_ACCEPTED(dot(q, 0, no_buffer, 1, no_pointer, 1, z));
  CHECK_ACCEPTED(gemm(q, by_columns, none, none, 2, 2, 0, 1, no_buffer, 2, no_buffer, 1, 0, z, 2));
}

TEST_CASE_METHOD(BadInput, "an image is no buffer", "[api][bad input]") {
  if (device.device.get_info<cl_bool>(CL_DEVICE_IMAGE_SUPPORT) == CL_FALSE) skip("the device has no images");
  const cl_image_format format{CL_RGBA, CL_FLOAT};
  cl_image_desc description{};
  description.image_type = CL_MEM_OBJECT_IMAGE2D;
  description.image_width = description.image_height = 8;
  const compute::buffer image(clCreateImage(device.context, CL_MEM_READ_WRITE, &format, &description, nullptr, nullptr),
                              /*retain=*/false);
  CHECK_REFUSED(copy(q, 2, Buffer<float>{image.get()}, 1, y, 1), "scopy: x is not a buffer");
}

TEST_CASE_METHOD(BadInput, "buffers and events of another context are refused", "[api][bad input]") {
  Device other;
  const Array foreign(other, Type::float32, {1, 2});
  const Gate own_event(device), foreign_event(other);
  CHECK_REFUSED(copy(q, 2, foreign, 1, y, 1), "scopy: x belongs to another context than the queue");
  CHECK_REFUSED(scal(q, 2, foreign, x, 1), "sscal: alpha belongs to another context");
  CHECK_REFUSED(copy(q, 2, x, 1, y, 1, {own_event, foreign_event}), "scopy: dependency 1 belongs to another context");
}

TEST_CASE_METHOD(BadInput, "a read-only buffer is an input only", "[api][bad input]") {
  const compute::buffer memory(device.context, 4 * sizeof(float), CL_MEM_READ_ONLY);
  const Buffer<float> fixed{memory.get()};
  CHECK_ACCEPTED(axpy(q, 4, fixed, fixed, 1, y, 1));
  CHECK_REFUSED(copy(q, 4, x, 1, fixed, 1), "scopy: y is written, but its buffer is CL_MEM_READ_ONLY");
  CHECK_REFUSED(asum(q, 4, x, 1, fixed), "sasum: result is written");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 2, 2, 1, x, 2, y, 2, 0, fixed, 2), "sgemm: C is written");
}

TEST_CASE_METHOD(BadInput, "element types must agree", "[api][bad input]") {
  const Address cx = as(Type::complex_float32, x), cy = as(Type::complex_float32, y), cz = as(Type::complex_float32, z);
  CHECK_REFUSED(copy(q, 2, x, 1, as(Type::float64, y), 1), "scopy: y holds double, but must hold float");
  CHECK_REFUSED(scal(q, 2, as(Type::float64, z), x, 1), "sscal: alpha holds double, but must hold float");
  CHECK_REFUSED(nrm2(q, 2, cx, 1, cz), "scnrm2: result holds complex float, but must hold float");
  CHECK_REFUSED(iamax(q, 2, x, 1, z), "isamax: result holds float, but must hold int32, uint32 or int64");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 2, 2, 1, cx, 2, y, 2, 0, cz, 2), "cgemm: B holds float");
  CHECK_REFUSED(dot(q, 2, cx, 1, cy, 1, cz), "dot: x holds complex float, so choose dotu or dotc");
  CHECK_REFUSED(rotm(q, 2, cx, 1, cy, 1, cz), "srotm, drotm: the memory holds complex float");
  CHECK_REFUSED(asum(q, 2, as(Type::int32, x), 1, z), "the memory holds int32, but this routine has no such form");

  const ComplexFloat i(0, 1);
  CHECK_REFUSED(axpy(q, 2, i, x, 1, y, 1), "saxpy: alpha is complex, but must be real");
  CHECK_REFUSED(rot(q, 2, cx, 1, cy, 1, i, i), "crot: c is complex, but must be real");
  CHECK_REFUSED(gemm(q, by_columns, none, none, 2, 2, 2, 1, x, 2, y, 2, i, z, 2), "sgemm: beta is complex");
}

TEST_CASE_METHOD(BadInput, "double precision is refused on a device without it", "[api][bad input]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", "double"}};
  const Address dx = as(Type::float64, x), zx = as(Type::complex_float64, x), zz = as(Type::complex_float64, z);
  const std::string cause = ": " + device.capabilities().name + " has no double precision";
  CHECK_UNSUPPORTED(scal(q, 2, 2, dx, 1), "dscal" + cause);
  CHECK_UNSUPPORTED(gemm(q, by_columns, none, none, 1, 1, 1, 1, zx, 1, zx, 1, 0, zz, 1), "zgemm" + cause);
  CHECK_UNSUPPORTED(dot(q, 2, x, 1, y, 1, as(Type::float64, z)), "dsdot" + cause);
  CHECK_UNSUPPORTED(sdsdot(q, 2, 0, x, 1, y, 1, z), "sdsdot" + cause);
  CHECK_ACCEPTED(scal(q, 2, 2.0, x, 1));
}

TEST_CASE_METHOD(BadInput, "a pointer needs SVM and must be aligned", "[api][bad input]") {
  device.require_svm();
  const Array shared(device, Type::float32, Values(4, 1), {.svm = true});
  Address misaligned = shared.address();
  misaligned.svm = static_cast<const char*>(misaligned.svm) + 2;
  CHECK_ACCEPTED(copy(q, 2, shared, 1, y, 1));
  CHECK_REFUSED(copy(q, 2, misaligned, 1, y, 1), "but must be aligned to 4 bytes");

  release(device.context);
  const ScopedEnvironment environment{{"KILN_DISABLE", "svm"}};
  CHECK_UNSUPPORTED(copy(q, 2, shared, 1, y, 1),
                    "scopy: x is a pointer into no registered buffer, and " + device.device.name() + " has no SVM");
}

TEST_CASE_METHOD(BadInput, "a refusal has a status and a log line and leaves the queue usable", "[api][bad input]") {
  const Gate never_waited_for(device);
  const CapturedLog log;
  cl_int status = CL_SUCCESS;
  try {
    blas::copy(q, 13, x, 1, y, 1, {never_waited_for});
  } catch (const InvalidArgument& error) {
    status = error.status();
  }
  CHECK(status == CL_INVALID_BUFFER_SIZE);
  CHECK(contains(log.text(), "kiln: scopy: x needs 13 elements"));
  REQUIRE(finishes(blas::axpy(q, 12, 1, x, 1, y, 1)));
  CHECK(y.holds_exactly(Values(12, 3)));
}

}  // namespace kiln::test
