// Judges the results of a solver by their backward error.
#pragma once

#include "cli/libraries/library.hpp"

namespace kiln::cli {

// Describes what is wrong with the operands of one member after the call, if anything is. The work is of the order of
// their size.
std::optional<std::string> judge_solver(reference::Solver solver, const PeerArguments& arguments,
                                        const Instance& instance);

}  // namespace kiln::cli
