// Calls the C++ interface on Boost.Compute vectors: a matrix product, and the place of its largest entry.
#include <kiln/boost_compute.hpp>

#include <boost/compute/core.hpp>

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace compute = boost::compute;
namespace blas = kiln::blas::row_major;

int main() try {
  const compute::device device(kiln::default_device());
  const compute::context context(device);
  compute::command_queue queue(context, device);

  const compute::vector<float> a(std::vector<float>{1, 2, 3, -4, -5, -6}, queue);  // 2 x 3
  const compute::vector<float> b(std::vector<float>{1, 0, 2, 1, 3, -1}, queue);    // 3 x 2
  compute::vector<float> c(4, context);
  compute::vector<std::int64_t> index(1, context);

  const kiln::Event multiplied = blas::gemm(queue, kiln::Op::none, kiln::Op::none, 2, 2, 3, 1, a, 3, b, 2, 0, c, 2);
  blas::iamax(queue, 4, c, 1, index, kiln::IndexBase::zero, {multiplied}).wait();

  std::vector<float> product(c.size());
  compute::copy(c.begin(), c.end(), product.begin(), queue);
  const std::int64_t largest = index.begin().read(queue);
  kiln::release(context);

  const bool is_right = product == std::vector<float>{14, -1, -32, 1} && largest == 2;
  std::cout << "gemm and iamax on " << device.name() << ": " << (is_right ? "correct" : "WRONG") << '\n';
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
