// Factors of routines that work in place have modulus 1, so that values stay normal however often a call is repeated.
#include "cli/libraries/batch_dialects.hpp"
#include "cli/problems/routines.hpp"

namespace kiln::cli {
namespace {

using std::int64_t;

long double magnitude(Exact value) { return std::abs(value.real()) + std::abs(value.imag()); }

void swap(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::update), y = p.vector("y", n, Use::update);
  call_either(p, blas::swap, blas::swap_batch, n, x, y);
  p.expect(x, [=](int64_t i) { return Sum{y(i)}; });
  p.expect(y, [=](int64_t i) { return Sum{x(i)}; });
}

template <bool real_alpha>
void scal(Problem& p) {
  const int64_t n = p.size(0);
  const Number alpha = real_alpha ? p.real_number(-1) : p.number(0.6, 0.8);
  const Vector x = p.vector("x", n, Use::update);
  call_either(p, blas::scal, blas::scal_batch, n, alpha, x);
  p.expect(x, [=](int64_t i) { return Sum{alpha * x(i)}; });
}

void copy(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, Use::write);
  call_either(p, blas::copy, blas::copy_batch, n, x, y);
  p.expect(y, [=](int64_t i) { return Sum{x(i)}; });
}

void axpy(Problem& p) {
  const int64_t n = p.size(0);
  const Number alpha = p.alpha();
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, Use::update);
  call_either(p, blas::axpy, blas::axpy_batch, n, alpha, x, y);
  p.expect(y, [=](int64_t i) { return Sum{alpha * x(i), y(i)}; });
}

void axpby(Problem& p) {
  const int64_t n = p.size(0);
  const Number alpha = p.alpha(), beta = p.beta(0.5);
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, use_with(beta));
  call_either(p, blas::axpby, blas::axpby_batch, n, alpha, x, beta, y);
  p.expect(y, [=](int64_t i) { return Sum{alpha * x(i), beta * y(i)}; });
}

void product_sum(Problem& p, decltype(&blas::dot) ours, decltype(&blas::dot_batch) batched, Type result_type) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, Use::read);
  const Result result = p.result(result_type);
  call_either(p, ours, batched, n, x, y, result);
  const bool conjugate = ours == blas::dotc;
  p.expect(result, [=] { return Sum::over(n, [&](int64_t i) { return (conjugate ? conj(x(i)) : x(i)) * y(i); }); });
}

void dotu(Problem& p) { product_sum(p, blas::dotu, blas::dotu_batch, p.type()); }
void dotc(Problem& p) { product_sum(p, blas::dotc, blas::dotc_batch, p.type()); }
void dsdot(Problem& p) { product_sum(p, blas::dsdot, blas::dot_batch, Type::float64); }

void sdsdot(Problem& p) {
  const int64_t n = p.size(0);
  const Number sb = p.alpha();
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, Use::read);
  const Result result = p.result(p.type());
  p.call(with_arguments(blas::sdsdot, n, sb, x, y, result));
  p.expect(result, [=] { return Sum::over(n, [&](int64_t i) { return x(i) * y(i); }).add(sb); });
}

void nrm2(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::read);
  const Result result = p.result(generator::real_type(p.type()));
  call_either(p, blas::nrm2, blas::nrm2_batch, n, x, result);
  p.expect(result, [=] { return Sum::over(n, [&](int64_t i) { return norm(x(i)); }).take_root(); });
}

void asum(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::read);
  const Result result = p.result(generator::real_type(p.type()));
  call_either(p, blas::asum, blas::asum_batch, n, x, result);
  p.expect(result, [=] { return Sum::over(n, [&](int64_t i) { return magnitude(x(i)); }); });
}

template <auto search>
Event from_one(const Queue& queue, int64_t n, In x, int64_t incx, Out result, const Dependencies& dependencies) {
  return search(queue, n, x, incx, result, IndexBase::one, dependencies);
}

template <auto search>
Event batch_from_one(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results,
                     int64_t batch_size, const Dependencies& dependencies) {
  return search(queue, n, x, incx, stridex, results, batch_size, IndexBase::one, dependencies);
}

// The winner is planted, or it would always lie in the first period of the data.
void index_search(Problem& p, decltype(&blas::asum) ours, decltype(&blas::asum_batch) batched, double winner) {
  const int64_t n = p.size(0), place = (n * 6 / 7 + p.member()) % n;
  const Vector x = p.vector("x", n, Use::read);
  const Result result = p.result(Type::int32);
  p.plant(x, place, 0, winner);
  call_either(p, ours, batched, n, x, result);
  p.expect(result, [=] { return Sum{Exact(place + 1)}; });
}

void iamax(Problem& p) { index_search(p, from_one<blas::iamax>, batch_from_one<blas::iamax_batch>, -3); }
void iamin(Problem& p) { index_search(p, from_one<blas::iamin>, batch_from_one<blas::iamin_batch>, 0); }

template <bool real_sine>
void rot(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::update), y = p.vector("y", n, Use::update);
  const RealNumber c = p.real_number(0.6);
  const Number s = real_sine ? p.real_number(0.8) : p.number(0.48, 0.64);
  call_either(p, blas::rot, blas::rot_batch, n, x, y, c, s);
  p.expect(x, [=](int64_t i) { return Sum{c * x(i), s * y(i)}; });
  p.expect(y, [=](int64_t i) { return Sum{c * y(i), -conj(s) * x(i)}; });
}

void rotm(Problem& p) {
  const int64_t n = p.size(0);
  const Vector x = p.vector("x", n, Use::update), y = p.vector("y", n, Use::update);
  const double sine = p.member() % 2 == 0 ? 0.8 : -0.8;
  const Array param = p.constants("param", {-1, 0.6, -sine, sine, 0.6});
  call_either(p, blas::rotm, blas::rotm_batch, n, x, y, param);
  p.expect(x, [=](int64_t i) { return Sum{param(1) * x(i), param(3) * y(i)}; });
  p.expect(y, [=](int64_t i) { return Sum{param(2) * x(i), param(4) * y(i)}; });
}

void rotg(Problem& p) {
  const Array a = p.cell("a", p.type(), 3), b = p.cell("b", p.type(), 4);
  const Array c = p.cell("c", generator::real_type(p.type()), 9), s = p.cell("s", p.type(), 9);
  p.peers_call("");
  call_either(p, blas::rotg, blas::rotg_batch, a, b, c, s);
  p.expect(a, [] { return Sum{5}; });
  p.expect(c, [] { return Sum{0.6L}; });
  p.expect(s, [] { return Sum{0.8L}; });
}

void rotmg(Problem& p) {
  const Array d1 = p.cell("d1", p.type(), 2), d2 = p.cell("d2", p.type(), 1);
  const Array x1 = p.cell("x1", p.type(), 2), y1 = p.cell("y1", p.type(), 2);
  const Array param = p.constants("param", {9, 1, 9, 9, 1});
  p.peers_call("");
  call_either(p, blas::rotmg, blas::rotmg_batch, d1, d2, x1, y1, param);
  p.expect(d1, [] { return Sum{2 / 1.5L}; });
  p.expect(d2, [] { return Sum{1 / 1.5L}; });
  p.expect(x1, [] { return Sum{3}; });
  p.expect(Vector{param}, [](int64_t i) { return Sum{std::array{0.0L, 1.0L, -1.0L, 0.5L, 1.0L}.at(i)}; });
}

constexpr auto table = std::to_array<Routine>({
    {{"sswap", "dswap", "cswap", "zswap"}, swap},
    {{"sscal", "dscal", "csscal", "zdscal", "hscal", "bscal"}, scal<true>},
    {{"", "", "cscal", "zscal"}, scal<false>},
    {{"scopy", "dcopy", "ccopy", "zcopy", "hcopy", "bcopy"}, copy},
    {{"saxpy", "daxpy", "caxpy", "zaxpy", "haxpy", "baxpy"}, axpy},
    {{"saxpby", "daxpby", "caxpby", "zaxpby"}, axpby},
    {{"sdot", "ddot", "cdotu", "zdotu", "hdot", "bdot"}, dotu},
    {{"", "", "cdotc", "zdotc"}, dotc},
    {{"dsdot", "", "", ""}, dsdot},
    {{"sdsdot", "", "", ""}, sdsdot},
    {{"snrm2", "dnrm2", "scnrm2", "dznrm2", "hnrm2", "bnrm2"}, nrm2},
    {{"sasum", "dasum", "scasum", "dzasum"}, asum},
    {{"isamax", "idamax", "icamax", "izamax"}, iamax},
    {{"isamin", "idamin", "icamin", "izamin"}, iamin},
    {{"srot", "drot", "csrot", "zdrot"}, rot<true>},
    {{"", "", "crot", "zrot"}, rot<false>},
    {{"srotm", "drotm", "", ""}, rotm},
    {{"srotg", "drotg", "crotg", "zrotg"}, rotg, ""},
    {{"srotmg", "drotmg", "", ""}, rotmg, ""},
});

}  // namespace

std::span<const Routine> level1_routines() { return table; }

}  // namespace kiln::cli
