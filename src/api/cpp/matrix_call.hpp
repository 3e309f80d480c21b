#pragma once

#include <variant>

#include "api/cpp/checked_call.hpp"

namespace kiln::api {

// The ways to store a triangle.
struct Full {
  std::int64_t ld;
  std::int64_t stride = 0;
};
struct Band {
  std::int64_t k;  // diagonals beside the main one
  std::int64_t ld;
};
struct Packed {};
using Storage = std::variant<Full, Band, Packed>;

// A call with a layout. It turns each kind of BLAS matrix into a view, after which layouts are no more.
class MatrixCall : public CheckedCall {
 public:
  MatrixCall(const routines::Names& names, Type precision, const Queue& queue, Layout layout,
             const Dependencies& dependencies, Batch batch = {});

  // op(matrix), which is rows x columns.
  [[nodiscard]] generator::MatrixView general(const char* name, const Address& address, Access access, Op op,
                                              std::int64_t rows, std::int64_t columns, std::int64_t ld,
                                              std::int64_t stride = 0) const;

  struct BandShape {
    std::int64_t rows;
    std::int64_t columns;
    std::int64_t below;
    std::int64_t above;
    std::int64_t ld;
  };
  [[nodiscard]] generator::MatrixView band(const char* name, const Address& address, Access access,
                                           BandShape shape) const;

  [[nodiscard]] generator::MatrixView triangle(const char* name, const Address& address, Access access, Uplo uplo,
                                               std::int64_t n, const Storage& storage) const;

  [[nodiscard]] generator::MatrixView applied(const char* name, Op op, const generator::MatrixView& view) const;

  // A vector whose increment may not be 0.
  template <class InOrOut>
  [[nodiscard]] generator::VectorView strided(const char* name, const InOrOut& address, std::int64_t n,
                                              std::int64_t inc, std::int64_t stride = 0) const {
    if (inc == 0) refuse(CL_INVALID_VALUE, "inc{} is 0, but must not be", name);
    return vector(name, address, n, inc, stride);
  }

  // A real number for a kernel that may be complex.
  [[nodiscard]] generator::ScalarOperand real_scalar(const char* name, const Scalar& value) const;

 private:
  [[nodiscard]] generator::MatrixView packed(const char* name, const Address& address, Access access, Uplo uplo,
                                             std::int64_t n) const;

  bool by_columns_;
};

}  // namespace kiln::api
