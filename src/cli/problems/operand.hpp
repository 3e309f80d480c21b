// The data of a case. It is a function of the position, so the host never holds a copy of it.
#pragma once

#include <kiln/fused/arguments.hpp>

#include <array>
#include <complex>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

namespace kiln::cli {

// The precision of the host's reference.
using Exact = std::complex<long double>;

// One element of any type, as a library sees it.
struct alignas(16) Cell {
  std::array<std::byte, 16> bytes{};
};
// A 16-bit type is real, and takes only values that `to_bits` does.
Cell encode(Type type, Exact value);
Exact decode(Type type, const Cell& cell);

constexpr bool is_integer(Type type) { return type == Type::int8 || type == Type::int32; }

// Random data repeats after this many elements, so that a device can fill a buffer by copying one block. It is prime,
// so that no tile or stride lines up with it.
inline constexpr std::int64_t data_period = 262'139;

// The random factors of a product: of like sizes, of very unlike ones, or such that the halves of each sum cancel.
enum class Data { uniform, wide, cancelling };

enum class Packing { full, band, packed };

// A call is first checked and then timed. Only a triangular factor differs between the two.
enum class Phase { check, timing };

// A column-major matrix. A vector is one column, and a result one element. In a batch, the members lie one after
// another, and rows and columns are those of one member.
struct Operand {
  std::string_view name;
  std::size_t index = 0;  // among the operands of its problem; also seeds the data
  Type type = Type::float32;
  std::int64_t rows = 1;
  std::int64_t columns = 1;
  std::int64_t below = rows - 1;  // the diagonals that it holds on each side of the main one
  std::int64_t above = columns - 1;
  Packing packing = Packing::full;
  bool is_factor = false;  // a triangle by which a routine multiplies or divides in place
  std::int64_t increment = 1;
  std::int64_t offset = 0;
  std::int64_t pad = 0;  // unused elements after each column
  std::int64_t members = 1;
  std::int64_t member = 0;
  bool is_result = false;  // of a reduction, which a batch stores side by side and never through a table
  bool is_only_read = false;
  bool is_constant = false;  // wholly planted, so the first member stands in for those that are not checked
  std::map<std::int64_t, Exact> planted{};  // by position, in place of random values
  // The 16-bit storage in which we keep it. Its values fit that exactly, and the peers keep them as `type`.
  std::optional<fused::Storage> narrow{};
  Data data = Data::uniform;
  bool is_summed_down = false;  // for cancelling data: a sum runs down a column, and not along a row
  int sign_of_second_half = 1;
  std::int64_t rooted_row = -1;  // a squared norm, of which the peers give the root

  [[nodiscard]] bool holds(std::int64_t row, std::int64_t column) const {
    return row - column <= below && column - row <= above;
  }
  [[nodiscard]] std::int64_t entries() const;  // that it holds
  [[nodiscard]] std::int64_t leading_dimension() const {
    return (packing == Packing::band ? below + above + 1 : rows) + pad;
  }
  [[nodiscard]] std::int64_t position(std::int64_t row, std::int64_t column = 0) const;
  // The elements that a member spans, and where this one starts.
  [[nodiscard]] std::int64_t stride() const;
  [[nodiscard]] std::int64_t start() const { return offset + member * stride(); }
  // The elements of its buffer.
  [[nodiscard]] std::int64_t extent() const { return offset + members * stride(); }
  // The elements after which its random data repeats.
  [[nodiscard]] std::int64_t period() const;

  // Before the first call. Uniform parts lie between -1 and 1, or -127 and 127 for integers, and are never 0.
  [[nodiscard]] Exact value(std::int64_t row, std::int64_t column) const;
  // The first period of the buffer, without what is planted and without a factor's diagonal.
  [[nodiscard]] std::vector<std::byte> random_block(Phase phase) const;
  // What a factor's diagonal holds if it falls on each place of a period.
  [[nodiscard]] std::vector<std::byte> diagonal_block(Phase phase) const;
};

}  // namespace kiln::cli
