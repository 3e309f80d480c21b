#pragma once

#include <string>
#include <vector>

#include "generator/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// OpenCL expressions for a value. Complex numbers are split, so that any vector width works alike.
struct Parts {
  std::string re;
  std::string im;  // empty for a real or a truth value
};

struct ValueTypes {
  std::string_view number;
  std::string_view truth;
};

// Declares the nodes that `roots` need and returns their names, by node. Scalars are read from `operands.s0` and so
// on; vectors from `values.v0_re` and `values.v0_im`.
std::vector<Parts> write_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots, ValueTypes types);

}  // namespace kiln::generator
