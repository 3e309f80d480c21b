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
             const Dependencies& dependencies, Batch batch = {}, std::string_view manifest_lines = {});

  // If the output is empty, the matrices that follow need valid leading dimensions but no memory.
  void set_output_size(std::int64_t m, std::int64_t n);

  // op(matrix), which is rows x columns. It holds the routine's type, unless another is given.
  [[nodiscard]] generator::MatrixView general(const char* name, const Address& address, Access access, Op op,
                                              std::int64_t rows, std::int64_t columns, std::int64_t ld,
                                              std::int64_t stride = 0, std::optional<Type> type = {}) const;

  // What an output must hold. After sums of 16-bit numbers it has a choice.
  [[nodiscard]] Type output_type(const char* name, const Address& address) const;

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
    if (std::same_as<InOrOut, In>) return vector(name, address, Access::read, n, inc, stride, type());
    return vector(name, address, Access::write, n, inc, stride, output_type(name, address));
  }

  // A real number for a kernel that may be complex.
  [[nodiscard]] generator::ScalarOperand real_scalar(const char* name, const Scalar& value) const;

 private:
  [[nodiscard]] generator::MatrixView packed(const char* name, const Address& address, Access access, Uplo uplo,
                                             std::int64_t n) const;

  bool by_columns_;
  bool has_empty_output_ = false;
};

// Narrow factors pick the routine, and otherwise its output does.
inline Type type_of_product(const Address& factor, const Address& output) {
  return generator::is_narrow(factor.type) ? factor.type : output.type;
}

}  // namespace kiln::api
