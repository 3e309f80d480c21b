// The nodes of a formula as OpenCL C statements.
#pragma once

#include <string>
#include <vector>

#include "generator/formula/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// OpenCL expressions for a value. Complex numbers are split, so that any vector width works alike.
struct Parts {
  std::string re;
  std::string im;  // empty for a real or a truth value

  [[nodiscard]] std::vector<std::string> each() const { return im.empty() ? std::vector{re} : std::vector{re, im}; }
};

Parts name_of(const Formula& formula, NodeId id, std::string_view prefix = "t");
// By node, for the given ones.
std::vector<Parts> names_of(const Formula& formula, const std::vector<NodeId>& ids, std::string_view prefix = "t");

// Its member of `values`.
std::string position_name(int kind);

struct Spelling {
  std::string_view number;
  std::string_view truth;
  std::string_view literal;            // the macro that gives a constant its type
  std::string_view member = ".";       // or "->", where `operands` and `values` are pointers
  std::string_view math_prefix{};      // of the names of the library's functions
  std::string_view values = "Values";  // the type of `values`

  [[nodiscard]] std::string_view type_of(const Node& node) const {
    return node.domain == Domain::truth ? truth : number;
  }
};

// The roots and all that they need. Scalars are read from `operands.s0` and so on, and vectors from `values.v0_re` and
// `values.v0_im`.
struct Evaluation {
  const Formula& formula;
  Spelling spelling;
  std::vector<NodeId> roots;
  std::vector<NodeId> hoisted{};  // in order; these are read from `operands`, by name

  // Whether the node takes no other as its input.
  [[nodiscard]] bool is_leaf(NodeId id) const;
  // In order.
  [[nodiscard]] std::vector<NodeId> needed_nodes() const;

  // As a variable that `name_of` names, after those of its inputs.
  void declare(Writer& out, NodeId id) const;
  void declare(Writer& out, NodeId id, const Parts& value) const;
  void declare_all(Writer& out) const;
};

}  // namespace kiln::generator
