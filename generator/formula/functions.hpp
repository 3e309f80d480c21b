// Turns a formula into the functions that the loops of a stream kernel call.
#pragma once

#include "generator/families/stream.hpp"

namespace kiln::generator {

// The first vector of all if none is written.
std::size_t first_written_vector(const Formula& formula);

// The types of lanes and spans, and the running totals and codecs that the formula needs.
void write_lane_types(Writer& out, const StreamKernel& kernel);

// Writes what the loop skeletons of the stream and tile map families expect: the types Span, Operands, Values, Sums and
// Totals, and the functions that load, apply the formula and publish its results.
void write_formula_functions(Writer& out, const StreamKernel& kernel);

}  // namespace kiln::generator
