#include "fused/stored_vector.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using namespace fused::kernels;
using fused::block_scaled;
using fused::Builder;
using fused::define;
using fused::InOut;
using fused::Input;
using fused::Output;
using fused::to_host;
using fused::Value;

// Vectors of 48 floats whose buffers have not a byte to spare. Nothing is built: a launch is only noted.
struct FusedInput {
  static Address at(const Array& array, std::size_t offset, Type type = Type::float32) {
    return {type, array.buffer(), nullptr, offset};
  }

  Device device;
  Queue q = device.queue;
  Array x{device, Type::float32, Values(48, 1), {.guard = 0}};
  Array y{device, Type::float32, Values(48, 2), {.guard = 0}};
  Array z{device, Type::float32, Values(48, 3), {.guard = 0}};
  Address complex_x = at(x, 0, Type::complex_float32);
  runtime::Trace trace{runtime::Trace::Mode::dry_run};
};

}  // namespace

#define REFUSED(call, message) CHECK(throws(message, [&] { static_cast<void>(call); }))

TEST_CASE_METHOD(FusedInput, "a fused call refuses bad vectors and numbers", "[fused]") {
  REFUSED(xpy(cl_command_queue{}, 4, x, y), "xpy: queue is null");
  REFUSED(xpy(q, -1, x, y), "xpy: n is -1, but must be from 0 to");
  REFUSED(xpy(q, std::numeric_limits<int64_t>::max(), x, y), "xpy: n is 9223372036854775807");
  REFUSED(xpy(q, 48, x, at(y, 1)), "xpy: y needs 49 elements");
  REFUSED(xpy(q, 4, Buffer<float>{}, y), "xpy: x is null");
  REFUSED(xpy(q, 4, x, at(y, ~std::size_t{0})), "the extent of y overflows");
  REFUSED(xpy(q, 4, at(x, 0, Type::int32), y), "xpy: x holds int32, but must hold floating-point numbers");
  REFUSED(xpy(q, 4, at(x, 0, Type{99}), y), "x holds an unknown type");
  REFUSED(xpy(q, 4, complex_x, y), "xpy: y is real, but is assigned a complex number");
  REFUSED(xpy(q, 4, x, y, {cl_event{}}), "dependency 0 is null");
  REFUSED(ax(q, 4, std::complex(1.0, 1.0), complex_x), "ax: a is complex, but must be real");
  REFUSED(caxpby(q, 4, 1, x, std::complex(1.0, 1.0), y), "caxpby: b is complex, but must be real");
  REFUSED(ax(q, 4, at(y, 0, Type::float16), x), "ax: a holds half, but must hold floats or doubles");
  REFUSED(caxpby(q, 4, fused::as_complex(at(z, 47)), complex_x, 1, complex_x), "caxpby: a needs 49 elements");
  REFUSED(cDotProductNormA(q, 4, complex_x, complex_x, at(z, 46)), "results needs 49 elements");
  REFUSED(norm2(q, 4, x, at(z, 0, Type::int32)), "results holds int32");
  REFUSED(norm2.with({.sums = fused::Sums{9}}), "norm2: sums is 9");
  REFUSED(xpy.variant(Type::float32, Type::float32, Type::float32), "3 storages are given");
  CHECK(trace.launches().empty());
}

TEST_CASE_METHOD(FusedInput, "a fused call refuses bad blocks", "[fused]") {
  const Storage six = Storage::block_scaled(6);
  REFUSED(xpy(q, 12, x, block_scaled(y, six, 13)), "xpy: n is 12, but y is block-scaled with a length of 13");
  REFUSED(xpy(q, 12, x, block_scaled(y, Storage::block_scaled(5), 12)), "y has blocks of 5 reals");
  REFUSED(Storage::block_scaled(0).bytes(1), "has blocks of 0 reals");
  REFUSED(xpy(q, 12, x, block_scaled(at(y, 1), six, 12)), "y starts 4 bytes past a multiple of 16");
  REFUSED(norm2(q, 73, block_scaled(y, six, 73), to_host), "x needs 53 elements");
  REFUSED(cabxpyAx(q, 12, 1, 1, block_scaled(x, six, 12), block_scaled(y, Storage::block_scaled(8), 12)),
          "have blocks of 6 and of 8 elements, but must agree");
  CHECK(trace.launches().empty());
}

TEST_CASE_METHOD(FusedInput, "a fused call refuses memory that is shared without meaning", "[fused]") {
  REFUSED(xpy(q, 8, x, at(x, 7)), "xpy: y is written and overlaps x, but is not the same vector");
  REFUSED(convert(q, 8, at(x, 0, Type::float16), x), "y is written and overlaps x");
  REFUSED(caxpyXmaz(q, 8, 1, x, x, z), "x and y are the same vector, but both are written");
  REFUSED(ax(q, 8, at(x, 7), x), "ax: a and x overlap, but one is written");
  REFUSED(norm2(q, 8, x, at(x, 7)), "results and x overlap");
  compute::buffer whole(device.context, 8192);
  const compute::buffer half = whole.create_subbuffer(CL_MEM_READ_WRITE, 4096, 4096);
  REFUSED(xpy(q, 8, (Buffer<float>{whole.get(), 1025}), Buffer<float>{half.get()}), "y is written and overlaps x");
  CHECK(trace.launches().empty());

  xpy(q, 8, x, at(x, 8));
  xpy(q, 8, Buffer<float>{whole.get(), 1024}, Buffer<float>{half.get()});
  reDotProduct(q, 8, x, at(x, 1), at(x, 9));
  CHECK(trace.launches().size() == 3);
}

TEST_CASE_METHOD(FusedInput, "calls on sets check everything before the first tile", "[fused]") {
  using Inputs = std::vector<Input>;
  using Outputs = std::vector<Output>;
  Inputs many(20, x);
  many.back() = at(x, 45);
  REFUSED(block_dot(q, 4, many, Inputs{y}, z), "block_dot: x[19] needs 49 elements");
  REFUSED(block_dot(q, 1, many, (Inputs{y, y, y}), z), "block_dot: results needs 60 elements");
  REFUSED(block_dot(q, 4, (Inputs{x, complex_x}), Inputs{y}, to_host), "x[1] has another storage than x[0]");
  REFUSED(block_dot(q, 4, Inputs{complex_x}, Inputs{y}, z), "both must be real or both complex");
  REFUSED(block_axpy(q, 4, z, Inputs{x}, (Outputs{y, y})), "y[1] is written, but overlaps another vector");
  REFUSED(block_axpy(q, 4, y, Inputs{x}, Outputs{y}), "a and a vector overlap");
  REFUSED(block_axpy(q, 4, y, z, Inputs{x}, Outputs{y}), "alpha and a vector overlap");
  REFUSED(block_axpy(q, 4, std::complex(0., 1.), z, Inputs{x}, Outputs{y}), "alpha is complex, but must be real");
  REFUSED(block_axpy(q, 4, complex_x, Inputs{z}, Outputs{y}), "a is complex, but the vectors are real");
  CHECK(trace.launches().empty());
}

TEST_CASE_METHOD(FusedInput, "a kernel built at run time checks its list of arguments", "[fused]") {
  using Arguments = std::vector<fused::Argument>;
  const Arguments one{Input(x)}, two{Input(x), Output(y)};
  REFUSED(xpy.any().run(q, 4, one), "there are 1 arguments, but the kernel has 2 parameters");
  REFUSED(xpy.any().run(q, 4, Arguments{Input(x), fused::Number(1)}), "y is a number, but must be a vector");
  REFUSED(xpy.any().run(q, 4, two, z), "the kernel has 0 results, but is given memory");
  REFUSED(xpy.any().run_to_host(q, 4, two), "no results to bring to the host");
  REFUSED(norm2.any().run(q, 4, one), "is given no memory for them");
  REFUSED(define([](InOut v) { v = 0; })(q, 49, x), "fused kernel: argument 1 needs 49 elements");
  CHECK(trace.launches().empty());
}

TEST_CASE("a formula that has no meaning is refused", "[fused]") {
  using fused::In;
  REFUSED(define("idle", [](In) {}), "idle: the formula writes no vector and has no result");
  REFUSED(define([](fused::Real a) { return sum(a); }), "the formula has no vector");
  REFUSED(define([](InOut v) { skip_if(v == 0); }), "skip_if depends on a vector");
  REFUSED(define([](In v) { return results(v + 1); }), "a result depends on a vector");
  REFUSED(define([](InOut v, InOut w) { std::swap(v, w); }), "has been moved from, as by std::swap");
  REFUSED(define([](InOut v) { v = std::nan(""); }), "a constant of a formula is nan");
  REFUSED(define("root", [](InOut v) { v = sqrt(v); }).variant(Type::complex_float32),
          "root: sqrt takes a real number, but is given a complex number");
  REFUSED(define([](In v) { return maximum(v); }).variant(Type::complex_float32), "a maximum takes a real number");

  Builder first, second;
  InOut v = first.in_out();
  REFUSED(v = second.real(), "uses a value of another kernel");
  REFUSED(v + second.in(), "mixes values of two kernels");
  Value deep = second.in();
  REFUSED(
      [&] {
        while (true) deep = -deep;
      }(),
      "the limit is 100000 operations and assignments");
  REFUSED(
      [&] {
        while (true) second.in();
      }(),
      "the limit is 64 vectors");
  for (int step = 0; step < 5000; ++step) v += v;
  REFUSED(first.finish().variant(std::array{Storage()}), "5000 operations, but the limit is 4096");
  REFUSED(v = 1, "the kernel is finished");
}

TEST_CASE("a routine without a 16-bit form refuses such memory", "[fused]") {
  const Device device;
  const compute::buffer memory(device.context, 16);
  const Buffer<Half> x{memory.get()};
  REFUSED(blas::rotg(device.queue, x, x + 1, x + 2, x + 3), "the memory holds half, but this routine has no such form");
}

}  // namespace kiln::test
