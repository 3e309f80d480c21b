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

Parts name_of(const Formula& formula, NodeId id);

// The functions of scalars that a fused formula needs for each element. They are kept in `operands`, by name.
std::vector<NodeId> hoisted_nodes(const Formula& formula);

// These declare nodes and return their names, by node. Scalars are read from `operands.s0` and so on; vectors from
// `values.v0_re` and `values.v0_im`.
std::vector<Parts> write_scalar_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots);
std::vector<Parts> write_lane_nodes(Writer& out, const Formula& formula);  // for all outputs

// The same for one real function of scalars. No node stands for 0.
std::string write_scalar_function(Writer& out, const Formula& formula, NodeId root);

}  // namespace kiln::generator
