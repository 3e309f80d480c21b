// The scalars of a formula, and the functions of them that a kernel evaluates once and keeps in its `operands`.
#pragma once

#include "generator/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// The types in which a fused formula's scalars are read.
void write_wide_types(Writer& out, const Formula& formula);

// Within the struct Operands.
void write_scalar_members(Writer& out, const Formula& formula);

// Within a function that has the kernel's parameters, `entry` and `operands`.
void write_scalar_loads(Writer& out, const Formula& formula);

}  // namespace kiln::generator
