// Finds how far a string sags under its own weight, by Cholesky. Each of its beads is pulled by its two neighbours,
// which makes a positive definite system. The answer is known to be a parabola.
#include <kiln/boost_compute.hpp>
#include <kiln/lapack.hpp>

#include <boost/compute/core.hpp>

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace compute = boost::compute;
namespace lapack = kiln::lapack;

int main() try {
  constexpr int n = 100;
  std::vector<float> stiffness(n * n);  // only its lower triangle is read
  for (int i = 0; i < n; ++i) {
    stiffness[i + i * n] = 2;
    if (i + 1 < n) stiffness[i + 1 + i * n] = -1;
  }

  const compute::device device(kiln::default_device());
  const compute::context context(device);
  compute::command_queue queue(context, device);
  compute::vector<float> a(stiffness, queue), b(std::vector<float>(n, 1), queue);
  compute::vector<std::int32_t> info(1, context);

  // Neither call waits, so info is read only at the end.
  lapack::potrf(queue, kiln::Uplo::lower, n, a, n, info);
  lapack::potrs(queue, kiln::Uplo::lower, n, 1, a, n, b, n);

  std::vector<float> sag(n);
  compute::copy(b.begin(), b.end(), sag.begin(), queue);
  bool is_right = info.begin().read(queue) == 0;
  kiln::release(context);

  for (int i = 0; i < n; ++i) is_right &= std::abs(sag[i] / (0.5 * (i + 1) * (n - i)) - 1) < 1e-3;
  std::cout << "the middle sags by " << sag[n / 2] << ": " << (is_right ? "correct" : "WRONG") << '\n';
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
