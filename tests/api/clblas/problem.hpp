// Small matrix problems in exact integers, which show whether a function passes each of its arguments on.
#pragma once

#include "api/clblas/front.hpp"

namespace kiln::test::front {

struct Dense {
  int64_t rows;
  int64_t columns;
  Values values = Values(rows * columns);

  Number& operator()(int64_t i, int64_t j) { return values[i + j * rows]; }
  Number operator()(int64_t i, int64_t j) const { return values[i + j * rows]; }
};

template <class Entry>
Dense tabulated(int64_t rows, int64_t columns, Entry entry) {
  Dense result{rows, columns};
  for (int64_t i = 0; i < rows * columns; ++i) result.values[i] = entry(i % rows, i / rows);
  return result;
}

inline Dense operator+(const Dense& a, const Dense& b) {
  return tabulated(a.rows, a.columns, [&](int64_t i, int64_t j) { return a(i, j) + b(i, j); });
}

inline Dense operator*(Number factor, const Dense& a) {
  return tabulated(a.rows, a.columns, [&](int64_t i, int64_t j) { return factor * a(i, j); });
}

inline Dense operator*(const Dense& a, const Dense& b) {
  return tabulated(a.rows, b.columns, [&](int64_t i, int64_t j) {
    Number sum;
    for (int64_t l = 0; l < a.columns; ++l) sum += a(i, l) * b(l, j);
    return sum;
  });
}

inline Dense op(clblasTranspose trans, const Dense& a) {
  if (trans == clblasNoTrans) return a;
  return tabulated(a.columns, a.rows,
                   [&](int64_t i, int64_t j) { return trans == clblasTrans ? a(j, i) : std::conj(a(j, i)); });
}

// Which diagonals of a matrix are stored, and how.
struct Storage {
  enum Format { full, band, packed };
  static constexpr int64_t all = 100;

  Format format = full;
  int64_t below = all;
  int64_t above = all;

  [[nodiscard]] bool has(int64_t i, int64_t j) const { return i - j <= below && j - i <= above; }
};

// Zeroes what is not stored.
inline Dense within(const Storage& storage, const Dense& a) {
  return tabulated(a.rows, a.columns, [&](int64_t i, int64_t j) { return storage.has(i, j) ? a(i, j) : 0; });
}

// Each precision takes other options. Together they have every value, and few kernels are compiled.
struct Problem : Clblas {
  explicit Problem(Type precision) : Clblas(precision), type(precision) {}

  Dense general(int64_t rows, int64_t columns) { return {rows, columns, random.integers(type, rows * columns)}; }

  // Symmetric if `mirror` is clblasTrans, and otherwise Hermitian.
  Dense mirrored(int64_t n, clblasTranspose mirror = clblasConjTrans) {
    const Dense half = general(n, n);
    return half + op(mirror, half);
  }

  // Its diagonal can be divided by exactly.
  Dense solvable(int64_t n) {
    Dense a = general(n, n);
    for (int64_t i = 0; i < n; ++i) a(i, i) = i % 2 == 0 ? 2 : -4;
    return a;
  }

  // op(A), as a triangular routine sees it.
  [[nodiscard]] Dense as_triangular(const Storage& storage, Dense a) const {
    for (int64_t i = 0; diag == clblasUnit && i < a.rows; ++i) a(i, i) = 1;
    return op(trans, within(storage, a));
  }

  [[nodiscard]] Storage triangle(Storage::Format format = Storage::full, int64_t k = Storage::all) const {
    return {format, uplo == clblasLower ? k : 0, uplo == clblasUpper ? k : 0};
  }

  [[nodiscard]] int64_t ld(const Dense& a, const Storage& storage = {}) const {
    if (storage.format == Storage::band) return storage.below + storage.above + 2;
    return (order == clblasColumnMajor ? a.rows : a.columns) + 3;
  }

  // The matrix as it lies in memory, with NaN wherever no element does.
  [[nodiscard]] Values image(const Dense& a, const Storage& storage = {}) const {
    const bool by_columns = order == clblasColumnMajor;
    Values result;
    for (int64_t line = 0; line < (by_columns ? a.columns : a.rows); ++line) {
      if (storage.format != Storage::packed) result.resize((line + 1) * ld(a, storage), nan);
      const int64_t shift = storage.format == Storage::band ? (by_columns ? storage.above : storage.below) - line : 0;
      for (int64_t along = 0; along < (by_columns ? a.rows : a.columns); ++along) {
        const auto [i, j] = by_columns ? std::pair(along, line) : std::pair(line, along);
        if (!storage.has(i, j)) continue;
        (storage.format == Storage::packed ? result.emplace_back() : result.at(line * ld(a, storage) + shift + along)) =
            a(i, j);
      }
    }
    return result;
  }

  // Each operand gets an offset of its own.
  Array matrix(const Dense& a, const Storage& storage = {}) {
    return {*this, type, image(a, storage), {.offset = ++operands}};
  }
  Array vector(const Dense& x, int64_t inc) {
    return {*this, type, Shape::vector(x.rows, is_double(type) ? -inc : inc), x.values, {.offset = ++operands}};
  }

  Type type;

  clblasOrder order = is_double(type) == is_complex(type) ? clblasColumnMajor : clblasRowMajor;
  clblasSide side = order == clblasColumnMajor ? clblasLeft : clblasRight;
  clblasUplo uplo = is_double(type) ? clblasLower : clblasUpper;
  clblasTranspose trans = is_double(type) ? clblasConjTrans : clblasNoTrans;
  clblasDiag diag = is_double(type) ? clblasUnit : clblasNonUnit;
  Number alpha = rounded(type, {2, -1});
  Number beta = rounded(type, {-3, 2});
  Random random;
  int64_t operands = 0;
};

}  // namespace kiln::test::front
