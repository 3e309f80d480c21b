#include "api/netlib/conventions.hpp"

#include <array>
#include <optional>

#include "api/netlib/host_blas.hpp"

namespace kiln::netlib {
namespace {

// 1 to a BLAS with integers of 32 bits. To one with 64 it is negative, which level 1 takes as nothing to do.
constexpr auto telling_size = static_cast<Word>(0xffff'ffff'0000'0001);

// Whether a routine works on `telling_size` elements. Nothing if this BLAS has none of those that we try.
std::optional<bool> reads_low_half(const HostBlas& blas) {
  constexpr Word n = telling_size, unit = 1;
  const double two = 2;
  double y = 1;
  if (const auto scal = blas.routine("dscal")) {
    scal(n, two, &y, unit);
  } else if (const auto copy = blas.routine("dcopy")) {
    copy(n, &two, unit, &y, unit);
  } else if (const auto axpy = blas.routine("daxpy")) {
    axpy(n, two, &two, unit, &y, unit);
  } else if (const auto dot = blas.routine("ddot")) {
    y += dot.operator()<double>(n, &two, unit, &two, unit);
  } else if (const auto gemm = blas.gemm(Type::float64)) {  // last, because a negative size is an error here
    const Number factor{&two, Type::float64};
    multiply_on_host(gemm, {.m = n, .n = 1, .k = 1, .alpha = factor, .a = &two, .b = &two, .beta = factor, .c = &y});
  } else {
    return std::nullopt;
  }
  return y != 1;
}

// f2c returns a double.
bool returns_floats(const HostBlas& blas) {
  const auto dot = blas.routine("sdot");
  const float three = 3;
  return dot && dot.operator()<float>(Word{1}, &three, Word{1}, &three, Word{1}) == 9;
}

// f2c and MKL write through a first argument. Any other BLAS reads that as n = 0.
bool returns_complex_numbers(const HostFunction& dot) {
  alignas(16) std::array<Word, 4> first{};
  alignas(16) constexpr std::array<std::uint32_t, 4> x{0x3f800000, 0x3ff00000};  // moderate as floats and as doubles
  constexpr Word one = 1;
  dot(first.data(), one, x.data(), one, x.data(), one);
  return first == decltype(first)();
}

Convention probe(const Symbol& symbol, const Namesake& namesake) {
  const HostBlas blas(symbol, namesake);
  if (symbol.kind == Symbol::Kind::float_function && !returns_floats(blas)) return Convention::foreign;
  if (symbol.kind == Symbol::Kind::complex_function && !returns_complex_numbers(blas.namesake()))
    return Convention::foreign;
  const std::optional<bool> is_narrow = reads_low_half(blas);
  return !is_narrow ? Convention::foreign : *is_narrow ? Convention::int32 : Convention::int64;
}

}  // namespace

Convention convention_of(const Symbol& symbol, const Namesake& namesake) {
  if (namesake.convention == Convention::unprobed) namesake.convention = probe(symbol, namesake);
  return namesake.convention;
}

}  // namespace kiln::netlib
