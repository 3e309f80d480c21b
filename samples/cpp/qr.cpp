// Fits a parabola to many noisy measurements, by QR. kiln::lapack::gels would take these three steps in one call, but
// this way the factors can serve further measurements at the same points.
#include <kiln/boost_compute.hpp>
#include <kiln/lapack.hpp>

#include <boost/compute/core.hpp>

#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace compute = boost::compute;
namespace blas = kiln::blas::column_major;
namespace lapack = kiln::lapack;

int main() try {
  constexpr int m = 1000, n = 3;
  constexpr std::array<float, n> truth{1, -2, 3};
  std::vector<float> powers(m * n), measured(m);
  for (int i = 0; i < m; ++i) {
    const float x = 2 * static_cast<float>(i) / m - 1;
    measured[i] = i % 2 == 0 ? 0.1f : -0.1f;  // the noise
    for (int j = 0; j < n; ++j) {
      powers[i + j * m] = std::pow(x, static_cast<float>(j));
      measured[i] += truth.at(j) * powers[i + j * m];
    }
  }

  const compute::device device(kiln::default_device());
  const compute::context context(device);
  compute::command_queue queue(context, device);
  compute::vector<float> a(powers, queue), b(measured, queue), tau(n, context);

  // With A = Q * R, the best x solves R * x = the first n elements of Q^T * b.
  lapack::geqrf(queue, m, n, a, m, tau);
  lapack::ormqr(queue, kiln::Side::left, kiln::Op::transpose, m, 1, n, a, m, tau, b, m);
  blas::trsv(queue, kiln::Uplo::upper, kiln::Op::none, kiln::Diag::non_unit, n, a, m, b, 1);

  std::array<float, n> fit{};
  compute::copy_n(b.begin(), n, fit.begin(), queue);
  kiln::release(context);

  bool is_right = true;
  for (int j = 0; j < n; ++j) is_right &= std::abs(fit.at(j) - truth.at(j)) < 1e-3f;
  std::cout << "the coefficients are " << fit[0] << ", " << fit[1] << " and " << fit[2] << ": "
            << (is_right ? "correct" : "WRONG") << '\n';
  return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}
