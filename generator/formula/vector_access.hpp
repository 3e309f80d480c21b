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
  // A block-scaled vector takes floats, and its scale from `scales`.
  void store(const Parts& value) const;

  // The type of a whole span as it lies in memory.
  [[nodiscard]] std::string raw_type() const;
  // A value of the formula, in the precision of the vector's codec.
  [[nodiscard]] std::string narrowed(const std::string& value) const;

 private:
  void load_16_bit() const;
  void store_16_bit(const Parts& value) const;
  template <class Lane>
  void store_lanes(const std::string& whole_statement, Lane stored) const;
  template <class Text>
  [[nodiscard]] std::string for_lanes(Text text) const;

  [[nodiscard]] std::string whole_or_gathered(std::string_view type, const std::string& whole) const;
  [[nodiscard]] std::string whole_access() const;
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
