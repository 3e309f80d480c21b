// Problems for the gemm family.
#include "plan/arithmetic.hpp"
#include "plan/gemm_search.hpp"
#include "plan/repack.hpp"
#include "proof/families/families.hpp"
#include "proof/patches.hpp"
#include "proof/update.hpp"

namespace kiln::proof {
namespace {

using generator::GemmKernel;
using generator::Mirrored;
using generator::RepackKernel;
using generator::size_of;

// What the kernel of gemm/repack.cl writes: calls visit(cell, value) for each real. Small integers have no low parts.
void for_each_repacked(const RepackKernel& kernel, const generator::RepackArguments& arguments,
                       const std::function<void(const Cell&, Complex)>& visit) {
  Encoding real(kernel.format.storage);
  const int parts = std::exchange(real.parts, 1);
  const bool is_split = kernel.format.mode == ComputeMode::split;
  constexpr int run = 8;  // of high parts, which as many low parts follow
  for (const auto& [from, expansion, copy] : arguments.factors) {
    const int64_t pitch = repacked_line_bytes(kernel.format, from.columns) / real.part_bytes;
    const Cell first(arguments.to + copy, Type::int8);
    for (int64_t entry = 0; entry < from.batch; ++entry) {
      const Matrix factor(from, entry);
      for (int64_t line = 0; line < from.rows * expansion; ++line) {
        for (int64_t place = 0; place < pitch; ++place) {
          const int64_t index = is_split ? place / (2 * run) * run + place % run : place, step = index / parts;
          const bool is_zero = step >= from.columns || (is_split && place / run % 2 != 0);
          Complex value = is_zero ? 0 : factor(line / expansion, step);
          if (line % expansion != 0) value = {-value.imag(), value.real()};
          visit(first.as(real, (entry * from.rows * expansion + line) * pitch + place),
                index % parts == 0 ? value.real() : value.imag());
        }
      }
    }
  }
}

// A and B become views of their copies.
plan::RepackPlan plan_copies(Problem& problem, const RepackKernel& kernel, MatrixView& a, MatrixView& b) {
  MatrixView b_transposed = b.transposed();
  plan::RepackPlan plan = plan::plan_repack(kernel, &a, &b_transposed, {});
  plan.arguments.to = problem.blank("the repacked factors", plan.bytes);
  a.memory.handle = b_transposed.memory.handle = plan.arguments.to.handle;
  b = b_transposed.transposed();
  return plan;
}

// Some, as those of RDNA 3, are inexact even on small integers. A lost or misplaced term changes a result by 2 or more.
constexpr double error_of_matrix_units = 1.0 / 64;

// No routine has more than one.
enum class Triangle { none, a, b, c };

Triangle usual_triangle(generator::Masks masks) {
  if (masks.output) return Triangle::c;
  if (masks.mirrored == Mirrored::b) return Triangle::b;
  return masks.factors || masks.mirrored == Mirrored::a ? Triangle::a : Triangle::none;
}

// Beyond its style, what a problem is for.
enum class Aim {
  stages,  // k goes round the stages of the pipeline, as far as 512 steps do
  old_c,   // beta is not 0
  split_k,
  combined_k,  // the same launch adds up the parts
  one_block,   // of those that a launch may choose, each of which has code of its own
};

class GemmProblem {
 public:
  GemmProblem(Problem& problem, const GemmKernel& kernel, Triangle triangle, Aim aim, generator::Block block)
      : problem_(problem),
        kernel_(kernel),
        tile_(kernel.tile),
        inner_(*tile_.inner),
        triangle_(triangle),
        aim_(aim),
        block_(block) {}

  void pose() {
    const plan::GemmSizes sizes = choose_sizes();
    const plan::GemmPlan plan = divide(sizes);
    const MatrixView a = kernel_.has_patches ? images(sizes) : factor_a(sizes);
    const MatrixView b = factor_b(sizes), c = output(sizes, plan.division.parts);
    Update update(problem_, c, aim_ == Aim::old_c, kernel_.epilogue, kernel_.format.sums());
    if (inner_.is_native() && kernel_.format.sums() != Type::int32) update.radius = error_of_matrix_units;

    generator::GemmArguments arguments{update.alpha, a, b, update.beta, c, update.epilogue, plan.division};
    arguments.panels = problem_.scratch(plan.panel_bytes);
    arguments.patches = &patches_;
    if (plan.combines || inner_.is_for_cpu) arguments.counters = problem_.counters();
    if (inner_.is_native() && !generator::is_16_bit(kernel_.format.storage)) {
      const RepackKernel repack{kernel_.format};
      for_each_repacked(repack, plan_copies(problem_, repack, arguments.a, arguments.b).arguments, &Cell::set);
    }
    problem_.launch(kernel_, arguments, plan.groups);

    for (int64_t entry = 0; entry < sizes.batch; ++entry) {
      const VectorView image{a.memory, a.type, 1, a.batch_stride};
      const Matrix left =
          kernel_.has_patches ? block_of_patches(patches_, image, entry, sizes.m, sizes.k) : values_of(a, entry);
      const Matrix right = values_of(b, entry);
      const int64_t depth = plan.combines ? sizes.k : plan.division.part_depth;
      for (int64_t part = 0; part * depth < sizes.k; ++part)
        update.expect(entry, product(left, right, part * depth, depth), part * sizes.m * sizes.n);
    }
  }

 private:
  [[nodiscard]] Matrix values_of(const MatrixView& factor, int64_t entry) const {
    Matrix values(factor, entry);
    if (kernel_.masks.mirrored != Mirrored::none && factor.is_masked()) values += Matrix(factor.mirrored(), entry);
    return values;
  }

  // Unless k is split, there is a whole tile and a ragged one each way.
  plan::GemmSizes choose_sizes() {
    if (kernel_.bunch != 0) problem_.batch += kernel_.bunch / 4;
    const auto past_a_tile = [&](int tile, int worker) { return int64_t{inner_.is_for_cpu ? 4 * worker : tile} + 3; };
    const int64_t stages = aim_ == Aim::stages ? std::clamp(512 / tile_.k, 1, tile_.stages + 1) : 1;
    const int64_t m = past_a_tile(tile_.m, tile_.worker_m);
    const int64_t n = affordable_columns(kernel_.epilogue, m * problem_.batch, past_a_tile(tile_.n, tile_.worker_n));
    plan::GemmSizes sizes{m, n, stages * tile_.k + 3, problem_.batch};
    if (splits()) sizes = {8, 8, int64_t{2} * tile_.k + 19, problem_.batch = 1};
    if (aim_ == Aim::one_block) sizes = {block_.m, block_.n, 16, problem_.batch = 1};
    if (triangle_ == Triangle::a) sizes.k = sizes.m = splits() ? sizes.k : m;
    if (triangle_ == Triangle::b) sizes.k = sizes.n = splits() ? sizes.k : n;
    return sizes;
  }

  // By the planner, so that the launch keeps every rule that a real one does.
  [[nodiscard]] plan::GemmPlan divide(const plan::GemmSizes& sizes) const {
    const plan::GemmProblem whole{{kernel_.format, kernel_.masks}, sizes};
    if (kernel_.bunch != 0) {
      plan::GemmPlan plan = plan::divide(whole, tile_, tile_.m, tile_.n, 1);
      plan.groups = plan::ceil_div(plan.division.tasks, kernel_.bunch);
      return plan;
    }
    // The arithmetic is so dear that the most parts would win.
    const plan::Profile profile = small_device(inner_.is_for_cpu);
    std::vector<std::pair<plan::GemmPlan, double>> plans;
    plan::GemmSearch search(profile, whole);
    search.all = &plans;
    search.consider({.tile = tile_, .rate = 1e-6});
    const auto rank = [&](const auto& priced) { return std::pair(!serves_aim(priced.first, sizes), priced.second); };
    return std::ranges::min(plans, {}, rank).first;
  }

  [[nodiscard]] bool splits() const { return aim_ == Aim::split_k || aim_ == Aim::combined_k; }

  [[nodiscard]] bool serves_aim(const plan::GemmPlan& plan, const plan::GemmSizes& sizes) const {
    const bool has_block = plan.division.block_m == block_.m && plan.division.block_n == block_.n;
    const bool needs_block = inner_.chooses_blocks() && !splits() && sizes.n >= block_.n;
    return (has_block || !needs_block) && (plan.division.parts > 1) == splits() &&
           plan.combines == (aim_ == Aim::combined_k);
  }

  // A is a block of their matrix, away from its corner.
  MatrixView images(const plan::GemmSizes& sizes) {
    constexpr int64_t first_row = 2, first_column = 1;
    patches_ = patches_for(first_row + sizes.m, first_column + sizes.k, problem_.is_awkward());
    patches_.first_row = first_row;
    patches_.first_column = first_column;
    const VectorView all =
        problem_.vector("the images", kernel_.format.storage, patches_.image_size(), 1, problem_.strided());
    return {all.memory, all.type, sizes.m, sizes.k, 0, 0, all.batch_stride, all.batch};
  }

  // A CPU's kernel serves every layout.
  MatrixView factor_a(const plan::GemmSizes& sizes) {
    const bool along_depth = inner_.is_for_cpu ? problem_.is_awkward() : kernel_.a_along_depth;
    MatrixView a = factor("A", sizes.m, sizes.k, along_depth, triangle_ == Triangle::a);
    a.conjugate = generator::is_complex(a.type) && problem_.is_awkward();
    return a;
  }

  MatrixView factor_b(const plan::GemmSizes& sizes) {
    const bool along_depth = inner_.is_for_cpu ? !problem_.is_awkward() : kernel_.b_along_depth;
    return factor("B", sizes.n, sizes.k, along_depth, triangle_ == Triangle::b).transposed();
  }

  MatrixView factor(const char* name, int64_t outer, int64_t depth, bool along_depth, bool is_triangle) {
    const bool needs_aligned_lines = inner_.is_native() && !tile_.reads_unaligned(kernel_.format);
    const Placement placement = needs_aligned_lines  ? Placement::aligned
                                : inner_.is_native() ? problem_.strided()
                                                     : problem_.placement();
    const Type type = kernel_.format.storage;
    MatrixView shape =
        along_depth ? dense(type, depth, outer, placement).transposed() : dense(type, outer, depth, placement);
    const bool is_upper = kernel_.masks.mirrored != Mirrored::none && problem_.is_awkward();
    if (is_triangle) shape = shape.triangle(is_upper ? Uplo::upper : Uplo::lower).hermitian();
    return problem_.matrix(name, shape, placement);
  }

  // The problems of a kernel that converts integers have between them every type that it can store.
  [[nodiscard]] Type output_type() const {
    if (!kernel_.converts_integers())
      return kernel_.has_narrow_output() ? kernel_.format.storage : kernel_.format.sums();
    if (!kernel_.has_narrow_output() || aim_ == Aim::stages) return Type::float32;
    return problem_.is_awkward() ? Type::bfloat16 : Type::float16;
  }

  // The products of the parts of k are in the type of the sums, and follow one another with no padding.
  MatrixView output(const plan::GemmSizes& sizes, int64_t parts) {
    const Type sums = kernel_.format.sums();
    if (aim_ == Aim::split_k) {
      MatrixView first = problem_.matrix("C", {{}, sums, sizes.m, sizes.n * parts, 1, sizes.m}, Placement::aligned);
      first.columns = sizes.n;
      return triangle_ == Triangle::c ? first.triangle(Uplo::upper) : first;
    }
    const MatrixView shape = dense(output_type(), sizes.m, sizes.n, problem_.strided());
    return problem_.matrix("C", triangle_ == Triangle::c ? shape.triangle(Uplo::lower).hermitian() : shape,
                           problem_.placement());
  }

  Problem& problem_;
  const GemmKernel& kernel_;
  const generator::GemmTile& tile_;
  const generator::InnerKernel& inner_;
  Triangle triangle_;
  Aim aim_;
  generator::Block block_;
  generator::Patches patches_;
};

}  // namespace

void pose(Problems& problems, const GemmKernel& kernel) {
  const generator::GemmTile& tile = kernel.tile;
  const auto add = [&](Style style, Triangle triangle, Aim aim) {
    GemmProblem(problems.add(style), kernel, triangle, aim, {tile.m, tile.n}).pose();
  };
  const Triangle usual = usual_triangle(kernel.masks);
  add(Style::plain, usual, Aim::stages);
  add(Style::plain, kernel.masks.factors ? Triangle::b : usual, Aim::old_c);
  add(Style::awkward, usual, Aim::old_c);
  if (kernel.masks.factors && kernel.masks.output) add(Style::awkward, Triangle::a, Aim::old_c);
  if (kernel.bunch == 0 && kernel.epilogue == nullptr) add(Style::plain, usual, Aim::split_k);
  if (tile.inner->counters_for_block != 0) add(Style::plain, usual, Aim::combined_k);
  if (!tile.inner->chooses_blocks() || kernel.epilogue != nullptr) return;
  // One block of each height. In one that is wider than the tile, the warps have different shapes.
  const generator::Block grain = tile.inner->block_grain(kernel.format);
  for (int m = grain.m; m <= tile.m; m += grain.m) {
    const bool is_wider = tile.inner->most_block_m(tile, kernel.format, tile.n + grain.n) >= m;
    const generator::Block block{m, is_wider ? tile.n + grain.n : grain.n};
    GemmProblem(problems.add(Style::plain), kernel, Triangle::none, Aim::one_block, block).pose();
  }
}

void pose(Problems& problems, const generator::GemmFinishKernel& kernel) {
  const int64_t elements_of_group = int64_t{kernel.group_size} * kernel.run, m = 13;
  // With few parts, with many, and with none, which only scales C.
  for (const auto& [style, parts] : {std::pair{Style::plain, 3}, {Style::awkward, 19}, {Style::awkward, 0}}) {
    Problem& problem = problems.add(style);
    const int64_t n = affordable_columns(kernel.epilogue, m, style == Style::plain ? elements_of_group / m + 2 : m);
    const Type narrow = parts == 3 ? Type::float16 : parts == 0 ? Type::float32 : Type::bfloat16;
    MatrixView c = dense(kernel.has_narrow_output ? narrow : kernel.type, m, n, problem.strided());
    c = problem.matrix("C", parts == 19 ? c.triangle(Uplo::upper).hermitian() : c, problem.placement());
    Update update(problem, c, problem.is_awkward(), kernel.epilogue, kernel.type);

    const int64_t batch = std::exchange(problem.batch, 1);
    MatrixView products{{}, kernel.type, m, n * parts * batch, 1, m};
    if (parts != 0) products = problem.matrix("the products", products, Placement::aligned);
    problem.launch(
        kernel, generator::GemmFinishArguments{update.alpha, products.memory, parts, update.beta, c, update.epilogue},
        plan::ceil_div(m * n * batch, elements_of_group));
    for (int64_t entry = 0; entry < batch; ++entry) {
      Matrix sum(m, n, generator::is_complex(kernel.type));
      for (int64_t part = 0; part < parts; ++part)
        sum += Matrix(products.block(0, (entry * parts + part) * n, m, n), 0);
      update.expect(entry, sum);
    }
  }
}

// The plain problem has a C of floats, and the awkward one a C of int32, zero points and a bias.
void pose(Problems& problems, const generator::RescaleKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    const int64_t border = problem.is_awkward() ? 1 : 0, m = 13, n = int64_t{kernel.group_size} * kernel.run / m + 2;
    const auto matrix = [&](const char* name, Type type, int64_t rows, int64_t columns) {
      return problem.matrix(name, dense(type, rows, columns, problem.strided()), problem.placement());
    };
    generator::RescaleArguments arguments{
        problem.scalar("alpha", Type::float32, 0.75), matrix("the sums", Type::int32, m + border, n + border),
        problem.scalar("beta", Type::float32, -3), matrix("C", border != 0 ? Type::int32 : Type::float32, m, n)};
    if (border != 0) arguments.bias = matrix("the bias", Type::int32, m, n);
    problem.launch(kernel, arguments, kernel.groups(arguments.c));

    for (int64_t entry = 0; entry < problem.batch; ++entry) {
      const Matrix sums(arguments.sums, entry), c(arguments.c, entry);
      for_each_element(arguments.c, [&](int64_t i, int64_t j) {
        const Complex sum = sums(i, j) + (border != 0 ? sums(m, n) - sums(i, n) - sums(m, j) : 0);
        Complex value = arguments.alpha.value * sum + arguments.beta.value * c(i, j);
        if (border != 0) value = std::floor(value.real() + 0.5) + Cell(arguments.bias, entry, i, j).value();
        Cell(arguments.c, entry, i, j).expect(value);
      });
    }
  }
}

void pose(Problems& problems, const RepackKernel& kernel) {
  const Type type = kernel.format.storage;
  const int64_t lines = RepackKernel::lines + 3, depth = kernel.depth() + 3;
  for (Problem& problem : problems.add_both_styles()) {
    MatrixView a = dense(type, lines, depth, problem.strided());
    if (problem.is_awkward() && !generator::is_narrow(type)) a = a.triangle(Uplo::upper).hermitian();
    a = problem.matrix("A", a, problem.placement());
    MatrixView b = problem.matrix("B", dense(type, depth, 9, problem.strided()), problem.placement());
    const plan::RepackPlan plan = plan_copies(problem, kernel, a, b);
    problem.launch(kernel, plan.arguments, plan.groups);
    for_each_repacked(kernel, plan.arguments, [](const Cell& cell, Complex value) { cell.expect(value); });
  }
}

}  // namespace kiln::proof
