// Calls the functions that the manual shows as examples, and checks their results. Those of docs/PAGE.md are in the
// namespace manual::PAGE. The data are small whole numbers, so most results are exact in every type.
#include <kiln/opencl.h>  // first, to choose the version of OpenCL

#include "functions.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iostream>
#include <numeric>
#include <sstream>
#include <vector>

namespace {

using Numbers = std::vector<float>;

kilnblasHandle_t handle = nullptr;
cl_command_queue queue = nullptr;
cl_context context = nullptr;
int failures = 0;

void expect(bool holds, const char* example) {
  std::cout << (holds ? "right: " : "WRONG: ") << example << std::endl;
  failures += holds ? 0 : 1;
}

void require(kilnblasStatus_t status) {
  if (status != KILNBLAS_STATUS_SUCCESS) throw std::runtime_error(kilnblasGetLastErrorMessage());
}

// Device memory, in each of the forms that the examples take.
template <class T>
class OnDevice {
 public:
  OnDevice(cl_mem buffer, std::size_t count)
      : memory(buffer), pointer(static_cast<T*>(kiln::register_buffer(buffer))), count_(static_cast<int>(count)) {}
  explicit OnDevice(std::vector<T> values)
      : OnDevice(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(T), values.data(), nullptr),
                 values.size()) {}
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() {
    kiln::unregister(pointer);
    clReleaseMemObject(memory);
  }

  [[nodiscard]] auto buffer() const { return kiln::Buffer<T>{memory}; }

  [[nodiscard]] std::vector<T> read() const {
    std::vector<T> values(count_);
    require(kilnblasGetVector(count_, sizeof(T), pointer, 1, values.data(), 1));
    return values;
  }

  cl_mem memory;
  T* pointer;

 private:
  int count_;
};

// Whole numbers from -period / 2 to period / 2.
Numbers pattern(int count, int period) {
  Numbers values(count);
  const int middle = period / 2;
  for (int i = 0; i < count; ++i) values[i] = static_cast<float>(i % period - middle);
  return values;
}

Numbers multiply(int m, int n, int k, const float* a, kiln::Op op_b, const float* b) {
  Numbers c(m * n);
  for (int j = 0; j < n; ++j) {
    for (int l = 0; l < k; ++l) {
      const float factor = op_b == kiln::Op::none ? b[l + j * k] : b[j + l * n];
      for (int i = 0; i < m; ++i) c[i + j * m] += a[i + l * m] * factor;
    }
  }
  return c;
}

template <class Function>
auto mapped(const auto& values, Function function) {
  std::vector<decltype(function(values.front()))> results(values.size());
  std::ranges::transform(values, results.begin(), function);
  return results;
}

// These two are right only for numbers that the type holds exactly, and the second only for normal ones and zero.
kiln::BFloat16 to_bfloat16(float value) {
  return {static_cast<std::uint16_t>(std::bit_cast<std::uint32_t>(value) >> 16)};
}
kiln::Half to_half(float value) {
  const auto magnitude = std::bit_cast<std::uint32_t>(std::abs(value));
  const std::uint32_t bits = value == 0 ? 0 : (magnitude >> 13) - ((127 - 15) << 10);
  return {static_cast<std::uint16_t>(value < 0 ? bits | 0x8000 : bits)};
}

bool is_near(const Numbers& found, const Numbers& expected, float tolerance) {
  return std::ranges::equal(found, expected, [=](float x, float y) { return std::abs(x - y) <= tolerance; });
}

float dot(const Numbers& x, const Numbers& y) { return std::inner_product(x.begin(), x.end(), y.begin(), 0.0f); }

constexpr int m = 6, n = 4, k = 3;

struct Product {
  Numbers host_a = pattern(m * k, 7), host_b = pattern(k * n, 5);
  OnDevice<float> a{host_a}, b{host_b}, c{Numbers(m * n)};

  [[nodiscard]] Numbers expected(kiln::Op op_b = kiln::Op::none) const {
    return multiply(m, n, k, host_a.data(), op_b, host_b.data());
  }
};

void check_product(const char* example, kiln::Op op_b, const std::function<void(const Product&)>& call) {
  const Product product;
  call(product);
  expect(product.c.read() == product.expected(op_b), example);
}

void check_products() {
  using kiln::Op;
  check_product("multiply_and_find", Op::transpose, [](const Product& p) {
    const OnDevice index(std::vector<std::int32_t>{-1});
    manual::routines::multiply_and_find(queue, m, n, k, p.a.memory, p.b.memory, p.c.memory, index.memory);
    const Numbers sizes = mapped(p.expected(Op::transpose), [](float x) { return std::abs(x); });
    expect(index.read().front() == 1 + (std::max_element(sizes.begin(), sizes.begin() + m) - sizes.begin()),
           "its index");
  });
  check_product("with_clblas", Op::transpose, [](const Product& p) {
    cl_event event = nullptr;
    manual::porting::with_clblas(queue, m, n, k, p.a.memory, p.b.memory, p.c.memory, &event);
    kiln::Event(event).wait();
  });
  check_product("on_buffers", Op::transpose, [](const Product& p) {
    kiln::Event(manual::porting::on_buffers(queue, m, n, k, p.a.memory, p.b.memory, p.c.memory)).wait();
  });
  check_product("with_handle", Op::transpose, [](const Product& p) {
    require(manual::porting::with_handle(handle, m, n, k, p.a.pointer, p.b.pointer, p.c.pointer));
  });
  check_product("on_pointers", Op::transpose, [](const Product& p) {
    manual::porting::on_pointers(queue, m, n, k, p.a.pointer, p.b.pointer, p.c.pointer, {});
  });
  check_product("multiply_split", Op::none, [](const Product& p) {
    manual::tensor::multiply_split(queue, m, n, k, p.a.buffer(), p.b.buffer(), p.c.buffer());
  });
  check_product("multiply_bfloat16", Op::none, [](const Product& p) {
    const OnDevice a(mapped(p.host_a, to_bfloat16)), b(mapped(p.host_b, to_bfloat16));
    require(manual::handle::multiply_bfloat16(handle, m, n, k, a.pointer, b.pointer, p.c.pointer));
  });
}

void check_halves() {
  const Product p;
  const OnDevice a(mapped(p.host_a, to_half)), b(mapped(p.host_b, to_half)), c(std::vector<kiln::Half>(m * n));
  manual::tensor::multiply_halves(queue, m, n, k, a.buffer(), b.buffer(), c.buffer()).wait();
  expect(std::ranges::equal(c.read(), mapped(p.expected(), to_half), {}, &kiln::Half::bits, &kiln::Half::bits),
         "multiply_halves");
}

void check_epilogue() {
  const Product p;
  const Numbers host_bias = pattern(m, 3);
  const OnDevice bias(host_bias);
  manual::tensor::dense_layer(queue, m, n, k, p.a.buffer(), p.b.buffer(), bias.buffer(), p.c.buffer()).wait();
  Numbers expected = p.expected();
  for (int i = 0; i < m * n; ++i) {
    const float x = expected[i] + host_bias[i % m];
    expected[i] = x / (1 + std::exp(-x));
  }
  expect(is_near(p.c.read(), expected, 1e-4f), "dense_layer");
}

void check_int8_epilogue() {
  constexpr int side = 2;
  const OnDevice a(std::vector<std::int8_t>{1, 2, 3, 4}), b(std::vector<std::int8_t>{1, 0, -1, 1});
  const OnDevice of_rows(Numbers{2, 0.5}), of_columns(Numbers{1, 4}), bias(Numbers{1, -1});
  const OnDevice c(std::vector<kiln::Half>(4));
  manual::tensor::quantised_layer(queue, side, side, side, a.buffer(), b.buffer(), of_rows.buffer(),
                                  of_columns.buffer(), bias.buffer(), c.buffer())
      .wait();
  expect(std::ranges::equal(c.read(), mapped(Numbers{3, 0.5, 9, 1}, to_half), {}, &kiln::Half::bits, &kiln::Half::bits),
         "quantised_layer");
}

void check_batches() {
  constexpr int side = 8, size = side * side, count = 2;
  const Numbers host_a = pattern(count * size, 7), host_b = pattern(count * size, 5);
  const OnDevice a(host_a), b(host_b), c(Numbers(count * size));
  const auto holds = [&](int entry, int of_a, int of_b) {
    const Numbers product = multiply(side, side, side, &host_a[of_a * size], kiln::Op::none, &host_b[of_b * size]);
    return std::equal(product.begin(), product.end(), c.read().begin() + entry * size);
  };

  manual::routines::multiply_all(queue, a.pointer, b.pointer, c.pointer, count).wait();
  expect(holds(0, 0, 0) && holds(1, 1, 1), "multiply_all");

  const OnDevice as(std::vector{a.pointer + size, a.pointer}), cs(std::vector{c.pointer, c.pointer + size});
  manual::routines::multiply_each(queue, as.pointer, b.pointer, cs.pointer, count).wait();
  expect(holds(0, 1, 0) && holds(1, 0, 0), "multiply_each");

  const OnDevice x(Numbers{1, 2, 3, 4, 5, 6}), y(Numbers(11));
  manual::routines::add_pieces(queue, x.buffer(), y.buffer()).wait();
  expect(y.read() == Numbers{-4, -5, -6, 0, 0, 0, 0, 0, 2, 4, 6}, "add_pieces");
}

// On ones, each output counts the taps that lie inside the image.
void check_convolution() {
  constexpr int pixels = 32 * 32;
  const OnDevice images(Numbers(3 * pixels, 1)), kernels(Numbers(16 * 27, 1)), maps(Numbers(16 * pixels));
  manual::routines::first_layer(queue, images.pointer, kernels.pointer, maps.pointer, 1).wait();
  const Numbers counts = maps.read();
  expect(counts.front() == 12 && counts[1] == 18 && counts[33] == 27 && counts.back() == 12, "first_layer");
}

void check_step() {
  constexpr int length = 20;
  constexpr float a = 2, b = 3;
  Numbers host_y = pattern(length, 5), host_z = pattern(length, 7);
  const Numbers host_x = pattern(length, 3), host_w = pattern(length, 9), host_u = pattern(length, 11);
  const OnDevice x(host_x), y(host_y), z(host_z), w(host_w), u(host_u), sums(Numbers(2));
  const auto step_on_host = [&] {
    for (int i = 0; i < length; ++i) {
      host_z[i] += a * host_x[i] + b * host_y[i];
      host_y[i] -= b * host_w[i];
    }
    return Numbers{dot(host_u, host_y), dot(host_y, host_y)};
  };

  const double ratio =
      manual::fused::run_step(queue, length, a, x.buffer(), b, y.buffer(), z.buffer(), w.buffer(), u.buffer());
  const Numbers first = step_on_host();
  expect(ratio == double{first[0]} / first[1] && z.read() == host_z, "run_step");

  manual::fused::start_step(queue, length, a, x.buffer(), b, y.buffer(), z.buffer(), w.buffer(), u.buffer(),
                            sums.buffer());
  expect(sums.read() == step_on_host() && z.read() == host_z, "start_step");

  std::ostringstream costs;
  manual::fused::describe_step(queue, length, costs);
  expect(costs.str() == "7 vectors, 1120 bytes, 18 operations per real", "describe_step");
}

void check_formulas_along_an_axis() {
  // Each row becomes (-1, 1) or (1, -1), and then its softmax is that of (0, 0) or (2, -2).
  const OnDevice x(Numbers{1, 3, 9, 5}), gain(Numbers{1, 1}), bias(Numbers{1, -1}), y(Numbers(4));
  manual::fused::normalise(queue, 2, 2, x.buffer(), gain.buffer(), bias.buffer(), y.buffer());
  const float small = 1 / (1 + std::exp(4.0f));
  expect(is_near(y.read(), {0.5, 0.5, 1 - small, small}, 1e-4f), "normalise");

  const OnDevice scores(Numbers{7, 9, 4, 4});
  manual::fused::causal_softmax(queue, kiln::fused::Along{{1, 2, 2}}, scores.buffer());
  expect(is_near(scores.read(), {1, 0, 0.5, 0.5}, 1e-6f), "causal_softmax");
}

void check_solver() {
  constexpr int length = 12;
  Numbers host_a(length * length);
  for (int i = 0; i < length * length; ++i) {
    const int from_diagonal = std::abs(i % length - i / length);
    host_a[i] = from_diagonal == 0 ? 4 : from_diagonal == 1 ? -1 : 0;
  }
  const Numbers solution = pattern(length, 5), zeros(length);
  const Numbers b = multiply(length, 1, length, host_a.data(), kiln::Op::none, solution.data());
  const OnDevice a(host_a), x(zeros), r(b), p(b), ap(zeros), scalars(Numbers(3));
  const auto apply_matrix = [&](kiln::Buffer<float> in, kiln::Buffer<float> out) {
    kiln::blas::column_major::gemv(queue, kiln::Op::none, length, length, 1, a.buffer(), length, in, 1, 0, out, 1);
  };
  manual::fused::solve(queue, length, apply_matrix, 1e-8, x.buffer(), r.buffer(), p.buffer(), ap.buffer(),
                       scalars.buffer());
  expect(is_near(x.read(), solution, 1e-3f), "solve");
}

void check_named_steps() {
  const OnDevice v(Numbers{1, 2}), r(Numbers{5, 8});
  const double squared = manual::fused::update(queue, 2, 4, 2, v.buffer(), r.buffer(), kiln::fused::to_host);
  expect(r.read() == Numbers{3, 4} && squared == 25, "update");
}

// This also holds the library to the layout that the page gives: 24 integers, and then their scale.
void check_block_scaled() {
  constexpr int length = 12;
  const OnDevice x(std::vector(length, std::complex<float>(4, -1)));
  const OnDevice<std::int16_t> packed(manual::fused::compress(context, queue, length, x.buffer()), 2 * length + 2);
  const std::vector<std::int16_t> words = packed.read();
  const auto scale = std::bit_cast<float>(std::array{words[2 * length], words[2 * length + 1]});
  expect(words[0] == 32767 && words[2 * length - 1] == -8192 && scale == 4, "compress");
}

void check_preparing() {
  manual::deployment::warm_up(queue);
  const OnDevice x(Numbers{1, 2}), y(Numbers{10, 20});
  kiln::blas::column_major::axpy(queue, 2, 3, x.buffer(), 1, y.buffer(), 1);
  expect(y.read() == Numbers{13, 26}, "warm_up");
}

}  // namespace

int main() {
  require(kilnblasCreate(&handle, nullptr));
  require(kilnblasGetQueue(handle, &queue));
  clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, nullptr);

  check_products();
  check_halves();
  check_epilogue();
  check_int8_epilogue();
  check_batches();
  check_convolution();
  check_step();
  check_formulas_along_an_axis();
  check_solver();
  check_named_steps();
  check_block_scaled();
  check_preparing();

  require(kilnblasDestroy(handle));
  return failures == 0 ? 0 : 1;
}
