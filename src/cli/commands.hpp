// The commands of the `kiln` program. Each prints its answer to stdout.
#pragma once

#include "cli/case.hpp"

namespace kiln::cli {

void info(bool as_json);

void source(const std::vector<Case>& cases);

struct BenchOptions {
  std::vector<Case> cases;
  std::vector<std::string> sets;
  std::vector<std::string> peers;  // empty: all that are there
  CaseOptions defaults;
  double seconds = 0.6;  // for each case
  bool as_json = false;
  bool list_only = false;
};

// False if a call of ours failed or gave a wrong result.
[[nodiscard]] bool bench(BenchOptions options);

}  // namespace kiln::cli
