// Runs a fused formula on each vector of a batch that has any number of axes.
#pragma once

#include "generator/families/axis.hpp"
#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// One axis of the batch, with a stride for each vector, then for each position, and then for each scalar.
struct BatchAxis {
  std::int64_t size;
  std::vector<std::int64_t> strides;
};

// The axes run from the outermost to the innermost. They give the arguments their sizes and strides.
void along_axis(Call& call, const generator::Formula& formula, std::vector<BatchAxis> axes,
                generator::AxisArguments arguments);

void list_along_axis(const Variants& variants, const generator::Formula& formula);

}  // namespace kiln::routines
