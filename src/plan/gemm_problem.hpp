// What is asked of the GEMM planner, and its answer.
#pragma once

#include <limits>
#include <optional>

#include "plan/profile.hpp"

namespace kiln::plan {

// What sets apart the kernels that a routine can need.
struct GemmKind {
  generator::Format format{};  // a compute mode is only a permission
  generator::Masks masks{};
  const generator::Formula* epilogue = nullptr;
  bool has_patches = false;
};

struct GemmFactor {
  bool along_depth = false;
  bool is_aligned = false;  // whole and strided, with every line of every entry at a multiple of 16 bytes
  bool is_shared = false;   // by all entries
};

struct GemmSizes {
  std::int64_t m = 1;
  std::int64_t n = 1;
  std::int64_t k = 1;
  std::int64_t batch = 1;

  bool operator==(const GemmSizes&) const = default;
};

struct GemmProblem : GemmKind, GemmSizes {
  GemmFactor a{};
  GemmFactor b{};
  bool is_c_narrow = false;
  std::int64_t workspace_bytes = std::numeric_limits<std::int64_t>::max();
  bool epilogue_reads_c = false;

  // Whether C can take unfinished sums, as the CPU's kernel leaves them between slices of k.
  [[nodiscard]] bool c_can_hold_sums() const { return !is_c_narrow && !epilogue_reads_c; }
  // Whether slabs of k can be added to C one after another.
  [[nodiscard]] bool is_k_divisible() const { return !is_c_narrow && epilogue == nullptr; }
};

// The workspace holds the panels, the repacked A and B, and the products of the parts of k, in that order.
struct GemmPlan {
  generator::GemmKernel kernel;
  generator::GemmDivision division;
  std::int64_t groups = 0;
  bool combines = false;  // the launch adds up the parts of k itself, and their products count among its panels
  std::int64_t panel_bytes = 0;
  std::int64_t a_bytes = 0;  // 0 for a factor that is used where it lies
  std::int64_t b_bytes = 0;
  std::int64_t product_bytes = 0;  // if not 0, another launch finishes C
  // If the whole would not fit the workspace or is faster in pieces, their sizes. The rest of the plan is then void.
  std::optional<GemmSizes> slab{};
  bool sums_apart = false;  // each slab is summed in the workspace, so that its k can be divided, and then finished

  [[nodiscard]] std::int64_t workspace_bytes() const { return panel_bytes + a_bytes + b_bytes + product_bytes; }
};

}  // namespace kiln::plan
