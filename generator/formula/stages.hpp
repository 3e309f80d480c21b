// A compiler's time grows faster than the size of a function, and a kernel inlines its formula many times. So a large
// formula is split into stages: functions of a bounded size, which are compiled once and never inlined.
#pragma once

#include <functional>

#include "generator/formula/text.hpp"

namespace kiln::generator {

inline constexpr int stage_weight = 256;

// Its parameters include pointers to `operands` and, if vectors are read, to `values`.
struct StagedFunction {
  std::string_view name;
  std::string_view parameters;
  std::string_view arguments;
};

// Defines the function and its stages. Right after a root is declared, `keep` writes the statements that store it.
void write_in_stages(Writer& out, Evaluation evaluation, const StagedFunction& function,
                     const std::function<void(NodeId)>& keep);

}  // namespace kiln::generator
