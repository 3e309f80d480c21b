// The data of a case. It is a function of the position, so the host never holds a copy of it.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "reference/storage.hpp"

namespace kiln::cli {

using reference::Form;
using reference::Number;
using reference::Packing;
using reference::Real;
using reference::Structure;
using std::int64_t;

// Random data repeats after this many elements, so that a device can fill a buffer by copying one block. It is prime,
// so that no tile or stride lines up with it.
inline constexpr int64_t data_period = 262'139;

// The random factors of a product: of like sizes, of very unlike ones, or such that the halves of each sum cancel.
enum class Data { uniform, wide, cancelling };

// A call is first checked and then timed. Only a triangular factor differs between the two.
enum class Phase { check, timing };

// A vector, a column-major matrix or a result. In a batch, the members lie one after another, and the form is that of
// one member. Uniform parts lie between -1 and 1, or -127 and 127 for integers, and are never 0.
struct Operand : reference::Matrix {
  Operand(std::string_view label, Type element, const Form& shape);
  Operand(const Operand&) = delete;  // `stored` points to it
  Operand& operator=(const Operand&) = delete;

  std::string_view name;
  std::size_t buffer = 0;  // among those of its problem; also seeds the data
  int64_t offset = 0;
  int64_t pad = 0;  // unused elements after each column, and so after each member
  int64_t members = 1;
  int64_t member = 0;
  bool is_factor = false;    // its diagonal outweighs the rest, as a triangle needs by which a routine divides
  bool is_definite = false;  // a factor with a positive diagonal, and so light a rest that it may be mirrored
  bool is_result = false;    // of a reduction, or `info`, which a batch stores side by side and never through a table
  bool is_only_read = false;
  std::map<int64_t, Number> planted;  // by position, in place of random values
  // The 16-bit storage in which we keep it. Its values fit that exactly, and the peers keep them as `type`.
  std::optional<fused::Storage> narrow;
  Data data = Data::uniform;
  bool is_summed_down = false;  // for cancelling data: a sum runs down a column, and not along a row
  int sign_of_second_half = 1;
  int64_t rooted_row = -1;  // a squared norm, of which the peers give the root

  // The elements that a member spans, and where this one starts.
  [[nodiscard]] int64_t stride() const { return form.extent() + pad; }
  [[nodiscard]] int64_t start() const { return offset + member * stride(); }
  [[nodiscard]] int64_t position(int64_t row, int64_t column = 0) const { return start() + form.place(row, column); }
  // The elements of its buffer.
  [[nodiscard]] int64_t extent() const { return offset + members * stride(); }

  void use(Data kind);
  void plant(int64_t row, Number value);
  void plant_all(std::initializer_list<Number> values);
  // Then the first member stands in for those that are not checked.
  [[nodiscard]] bool is_wholly_planted() const { return std::ssize(planted) == stride(); }

  // The first period of the buffer, without what is planted and without a factor's diagonal.
  [[nodiscard]] std::vector<std::byte> random_block(fused::Storage storage, Phase phase) const;
  // What a factor's diagonal holds if it falls on each place of a period.
  [[nodiscard]] std::vector<std::byte> diagonal_block(Phase phase) const;
};

}  // namespace kiln::cli
