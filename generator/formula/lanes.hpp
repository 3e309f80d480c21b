// The part of a formula that is evaluated for each element, in the lanes of a vector.
#pragma once

#include "generator/formula/text.hpp"

namespace kiln::generator {

inline constexpr Spelling lane_spelling{"lanes", "lane_keys", "LITERAL"};

// What a formula computes for each element: all that is stored or reduced.
class LaneNodes {
 public:
  // The kernel has about so many copies of the function that evaluates them.
  LaneNodes(const Formula& formula, int copies);
  // Only some of those. The suffix keeps the names of the stages apart.
  LaneNodes(Evaluation evaluation, int copies, std::string suffix);

  // After the structs Operands and Values, and before that function.
  void write_stages(Writer& out) const;

  // Within it, where it has `operands` and `values`. Returns the names of the outputs, by node.
  std::vector<Parts> write(Writer& out) const;

 private:
  Evaluation evaluation_;
  bool has_stages_;
  std::string suffix_;
};

}  // namespace kiln::generator
