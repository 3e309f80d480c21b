// All three factorisations go from left to right: a block of columns is factored, and then updates the columns to its
// right. A block is factored in the same way, by halves, until one panel kernel takes it.
#include "routines/factor.hpp"

#include "plan/factor.hpp"
#include "plan/solve.hpp"
#include "routines/gemm.hpp"
#include "routines/reflectors.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"
#include "runtime/failure.hpp"

namespace kiln::routines {
namespace {

using generator::Factorisation;
using generator::PanelArguments;
using std::int64_t;

void swap(Call& call, const generator::RowSwapArguments& all) {
  if (all.pivots.memory.handle == nullptr || all.a.is_empty() || all.a.columns == all.skipped) return;
  constexpr int64_t most = 1 << 14;  // keeps an item's loops short
  for (int64_t done = 0; done < all.count; done += most) {
    generator::RowSwapArguments some = all;
    some.count = std::min(most, all.count - done);
    some.first += all.backwards ? all.count - done - some.count : done;
    call.with_best_profile([&](const plan::Profile& profile) {
      const generator::RowSwapKernel kernel = plan::row_swap_kernel(profile, all.a.type);
      const int64_t groups = plan::divide_row_swaps(profile, kernel, some);
      return call.launch(kernel, some, groups);
    });
  }
}

// False if the driver rejects the kernel. Takes as many entries at a time as have room for their mailboxes.
bool launch_panel(Call& call, const plan::Profile& profile, const plan::PanelPlan& plan, const PanelArguments& all) {
  const int64_t bytes = plan.kernel.mailbox_bytes(plan.parts), batch = all.a.batch;
  const int64_t most = bytes == 0 ? batch : std::clamp<int64_t>(call.workspace_limit() / bytes, 1, batch);
  const int64_t last_pass = plan.kernel.method == generator::PanelMethod::streamed ? all.a.columns : 0;
  Call::Workspace workspace;
  if (bytes != 0 || plan.parts > 1) workspace = call.workspace(most * bytes);
  for (int64_t entry = 0; entry < batch; entry += most) {
    const int64_t count = std::min(most, batch - entry);
    PanelArguments some{all.a.entries(entry, count),
                        all.first,
                        all.per_column.entries(entry, count),
                        all.info.entries(entry, count),
                        plan.parts,
                        workspace.memory,
                        workspace.counters};
    for (; some.pass <= last_pass; ++some.pass) {
      if (call.launch(plan.kernel, some, plan.groups(profile, count))) continue;
      if (entry == 0 && some.pass == 0) return false;
      runtime::fail(CL_OUT_OF_RESOURCES, "the driver refused a launch in the middle of a factorisation");
    }
  }
  return true;
}

// A CPU's vector registers need contiguous columns.
bool is_worth_turning(const Call& call, const plan::Profile& profile, const MatrixView& panel) {
  constexpr int64_t least_rows = 256;
  return profile.cpu_schedule && !panel.has_contiguous_columns() && panel.rows >= least_rows &&
         panel.rows * panel.columns * generator::size_of(panel.type) <= call.temporary_limit() / panel.batch;
}

bool launch_on_copy(Call& call, const plan::Profile& profile, const plan::PanelPlan& plan, const PanelArguments& all) {
  const MatrixView& a = all.a;
  const Call::Temporary aside(call, a.rows * a.columns * a.batch * generator::size_of(a.type));
  PanelArguments turned = all;
  turned.a = aside.matrix(a.type, a.rows, a.columns, a.batch);
  scaled_copy(call, {1}, a, turned.a);
  if (!launch_panel(call, profile, plan, turned)) return false;
  scaled_copy(call, {1}, turned.a, a);
  return true;
}

class Sweep {
 public:
  Sweep(Call& call, Factorisation kind, const MatrixView& a, const VectorView& per_column, const VectorView& info)
      : call_(call), kind_(kind), a_(a), per_column_(per_column), info_(info) {}

  void run() {
    call_.all_or_nothing([&] { factor(0, a_.columns); }, static_cast<std::uint64_t>(kind_), a_, as_row(per_column_, 1),
                         per_column_.memory.handle == nullptr);
  }

 private:
  // From the diagonal down.
  [[nodiscard]] MatrixView columns(int64_t first, int64_t count) const {
    return a_.block(first, first, a_.rows - first, count);
  }

  void factor(int64_t first, int64_t end) {
    const int64_t widest = plan::widest_block(call_.target().capabilities().cpu_schedule, kind_);
    while (first < std::min(end, a_.rows)) {
      int64_t count = std::min(end, a_.rows) - first;
      if (const int64_t panel = try_as_panel(first, count); count > panel) {
        count = std::min(plan::split_of_triangle(count, panel), widest);
        factor(first, first + count);
      }
      if (first + count < end) update(first, count, end - first - count);
      first += count;
    }
  }

  // Returns the columns of the widest panel, and factors these if they are no more.
  int64_t try_as_panel(int64_t first, int64_t count) {
    const MatrixView panel = columns(first, count);
    plan::PanelPlan plan;
    call_.with_best_profile([&](const plan::Profile& profile) {
      plan = plan::plan_panel(profile, kind_, panel);
      if (count > plan.columns) return true;
      const PanelArguments arguments{panel.rows_from(0, plan.rows), first, per_column_.from(first), info_};
      return (is_worth_turning(call_, profile, arguments.a) ? launch_on_copy : launch_panel)(call_, profile, plan,
                                                                                             arguments);
    });
    if (count > plan.columns) return plan.columns;
    if (kind_ == Factorisation::lu) swap(call_, {a_, per_column_, first, count, false, first, count});
    if (plan.rows < panel.rows) {
      const MatrixView below = panel.rows_from(plan.rows, panel.rows - plan.rows);
      matrix_solve(call_, {1}, panel.rows_from(0, count).conjugated(), Diag::non_unit, below.transposed());
    }
    return plan.columns;
  }

  // With a block that is factored, of the `width` columns to its right.
  void update(int64_t first, int64_t count, int64_t width) {
    const int64_t next = first + count;
    const MatrixView below = a_.block(next, first, a_.rows - next, count), beside = a_.block(first, next, count, width);
    switch (kind_) {
      case Factorisation::cholesky:
        return gemm(call_, {-1}, below, below.rows_from(0, width).adjoint(), {1}, columns(next, width));
      case Factorisation::lu:
        matrix_solve(call_, {1}, a_.block(first, first, count, count).triangle(Uplo::lower), Diag::unit, beside);
        return gemm(call_, {-1}, below, beside, {1}, columns(next, width));
      case Factorisation::qr:
        return reflect_the_rest(call_, columns(first, count + width), count, per_column_.from(first));
    }
  }

  Call& call_;
  Factorisation kind_;
  MatrixView a_;
  VectorView per_column_;
  VectorView info_;
};

void list_panels(const Variants& variants, Factorisation kind) {
  for (const auto& kernel : plan::panel_kernels(variants.profile, kind, variants.type, variants.is_batched))
    variants.add(kernel);
  if (variants.profile.cpu_schedule && kind != Factorisation::cholesky) list_scaled_copy(variants.unmasked());
}

}  // namespace

// The transpose of U^H * U is L * L^H for L = U^T.
void cholesky(Call& call, const MatrixView& triangle, const VectorView& info) {
  if (triangle.is_empty()) return find_zero_pivot(call, triangle, info);
  MatrixView lower = triangle.is_lower() ? triangle : triangle.transposed();
  lower.real_diagonal = false;  // the panels see to that
  Sweep(call, Factorisation::cholesky, lower, {}, info).run();
}

void lu(Call& call, const MatrixView& a, const VectorView& pivots, const VectorView& info) {
  if (a.is_empty()) return find_zero_pivot(call, a, info);
  Sweep(call, Factorisation::lu, a, pivots, info).run();
}

void qr(Call& call, const MatrixView& a, const VectorView& tau) {
  if (!a.is_empty()) Sweep(call, Factorisation::qr, a, tau, {}).run();
}

void swap_rows(Call& call, const MatrixView& b, const VectorView& pivots, int64_t count, bool backwards) {
  swap(call, {b, pivots, 0, count, backwards});
}

void find_zero_pivot(Call& call, const MatrixView& a, const VectorView& info) {
  if (a.batch <= 0) return;
  const int64_t n = std::min(a.rows, a.columns);
  call.with_best_profile([&](const plan::Profile& profile) {
    return call.launch(plan::first_zero_kernel(profile, a.type),
                       generator::FirstZeroArguments{a.block(0, 0, n, n), info}, a.batch);
  });
}

void list_cholesky(const Variants& variants) {
  list_panels(variants, Factorisation::cholesky);
  list_find_zero_pivot(variants);
  list_matrix_solve(variants.unmasked());
  Variants onto_triangle = variants.unmasked();
  onto_triangle.masks.output = true;
  list_gemm_by_transpose(onto_triangle);
}

void list_lu(const Variants& variants) {
  list_panels(variants, Factorisation::lu);
  list_find_zero_pivot(variants);
  list_swap_rows(variants);
  list_matrix_solve(variants.unmasked());
}

void list_qr(const Variants& variants) {
  list_panels(variants, Factorisation::qr);
  list_multiply_by_q(variants);
}

void list_swap_rows(const Variants& variants) { variants.add(plan::row_swap_kernel(variants.profile, variants.type)); }

void list_find_zero_pivot(const Variants& variants) {
  variants.add(plan::first_zero_kernel(variants.profile, variants.type));
}

}  // namespace kiln::routines
