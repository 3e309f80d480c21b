// The loads and stores of a formula's vectors.
#pragma once

#include "generator/families/stream.hpp"
#include "generator/formula/text.hpp"

namespace kiln::generator {

// Writes how a stream kernel moves a span of one vector, in whatever storage it has.
class VectorAccess {
 public:
  VectorAccess(Writer& out, const StreamKernel& kernel, std::size_t index);

  // Sets the vector's members of `values`.
  void load() const;
  // The same in two steps, between which the span has `raw_type`. `whole` is the expression for a whole one.
  [[nodiscard]] std::string fetched(const std::string& whole) const;
  void decode(const std::string& raw) const;
  // A block-scaled vector takes floats, and its scale from `scales`. The function, if any, stores a whole span as
  // words.
  void store(const Parts& value, std::string_view function = "") const;

  // The type of a whole span as it lies in memory.
  [[nodiscard]] std::string raw_type() const;
  [[nodiscard]] int span_bytes() const { return kernel_.lanes * size_of(vector_.carrier()); }
  // Whether a whole span is a uint4, and then the span that such an expression holds.
  [[nodiscard]] bool has_words() const { return span_bytes() == 16; }
  [[nodiscard]] std::string from_words(const std::string& words) const;
  [[nodiscard]] std::string address() const { return fmt::format("operands.v{} + span.first", index_); }
  [[nodiscard]] std::string whole_access() const { return fmt::format("WHOLE({}, {})", raw_type(), address()); }
  [[nodiscard]] std::string gathered() const;
  // A value of the formula, in the precision of the vector's codec.
  [[nodiscard]] std::string narrowed(const std::string& value) const;

 private:
  void store_16_bit(const Parts& value, std::string_view function) const;
  template <class Lane>
  void store_lanes(const std::string& raw, std::string_view function, Lane stored) const;
  template <class Text>
  [[nodiscard]] std::string for_lanes(Text text) const;

  [[nodiscard]] bool is_packed() const { return size_of(vector_.carrier()) == 2; }
  [[nodiscard]] std::string element(int lane) const;
  [[nodiscard]] std::string pick(int lane) const;
  [[nodiscard]] std::string scale() const;
  [[nodiscard]] std::string_view codec() const;
  [[nodiscard]] std::string conversion(Type from, Type to) const;

  Writer& out_;
  const StreamKernel& kernel_;
  const FormulaVector& vector_;
  std::size_t index_;
};

}  // namespace kiln::generator
