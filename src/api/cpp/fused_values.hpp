// Uses the formula of a finished kernel inside one that is being defined.
#pragma once

#include <functional>

#include "routines/fused_definition.hpp"

namespace kiln::fused {

// Records the steps of a kernel that has no skip_if once more, and returns its results. `read` and `assign` stand for
// its parameters, by their numbers. It recurses as deeply as the operations are nested, which suits the named kernels.
std::vector<Result> record_again(const Definition& definition, const std::function<Value(std::size_t)>& read,
                                 const std::function<void(std::size_t, const Value&)>& assign);

}  // namespace kiln::fused
