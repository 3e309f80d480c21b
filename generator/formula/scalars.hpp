// The scalars of a formula, and the functions of them that a kernel evaluates once and keeps in its `operands`.
#pragma once

#include "generator/formula/members.hpp"
#include "generator/formula/text.hpp"

namespace kiln::generator {

Spelling scalar_spelling(const Formula& formula);

// Those that a fused formula needs for each element, in order. They are rounded to the arithmetic.
std::vector<NodeId> hoisted_nodes(const Formula& formula);

// The types in which a fused formula's scalars are read.
void write_wide_types(Writer& out, const Formula& formula);

// To those of the struct Operands.
void add_scalar_members(std::vector<Member>& members, const Formula& formula);

// After that struct.
void write_scalar_stages(Writer& out, const Formula& formula);

// Within a function that has the kernel's parameters, `entry` and `operands`.
void write_scalar_loads(Writer& out, const Formula& formula);

// Within a function that has `operands`, for results, biases and the condition to skip. Returns their names, by node.
std::vector<Parts> write_scalar_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots);

// The same for one that is real. No node stands for 0.
std::string write_scalar_function(Writer& out, const Formula& formula, NodeId root);

// The function of that name, after the struct Operands.
void write_is_skipped(Writer& out, const Formula& formula);

}  // namespace kiln::generator
