// Problems for the kernels that find rotations, copy bytes and store spilled arguments.
#include "plan/arithmetic.hpp"
#include "proof/families/families.hpp"

namespace kiln::proof {
namespace {

// An operand of a rotation, with a few numbers for each entry of the batch.
class Numbers {
 public:
  Numbers(Problem& problem, const char* name, Type type, int64_t count = 1)
      : view(problem.vector(name, type, count, 1, problem.placement())) {}

  void set(int64_t entry, Complex value) const { Cell(view, entry, 0).set(value); }
  void expect(int64_t entry, Complex value, int64_t index = 0) const {
    constexpr double epsilons = 1024;
    Cell(view, entry, index).expect({value, epsilons * Arithmetic(view.type).epsilon() * std::abs(value)});
  }

  VectorView view;
};

double scale_of(int64_t entry) { return static_cast<double>(entry % 5 + 1); }

}  // namespace

// The sides of each triangle are 3, 4 and 5.
void pose(Problems& problems, const generator::GivensKernel& kernel) {
  Problem& problem = problems.add(Style::awkward);
  problem.batch = kernel.group_size + 3;
  const Numbers a(problem, "a", kernel.type), b(problem, "b", kernel.type), s(problem, "s", kernel.type);
  const Numbers c(problem, "c", generator::real_type(kernel.type));
  problem.launch(kernel, generator::GivensArguments{a.view, b.view, c.view, s.view},
                 plan::ceil_div(problem.batch, kernel.group_size));

  const bool is_complex = generator::is_complex(kernel.type);
  const Complex phase = is_complex ? Complex(0, 1) : 1;
  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    const double first = entry % 2 == 0 ? 3 : 4, second = 7 - first;
    a.set(entry, first * scale_of(entry) * phase);
    b.set(entry, second * scale_of(entry));
    a.expect(entry, 5 * scale_of(entry) * phase);
    c.expect(entry, first / 5);
    s.expect(entry, second / 5 * phase);
    if (!is_complex) b.expect(entry, first > second ? second / 5 : 5 / first);
  }
}

// With the weights 4 and 1 and equal components, H has a unit diagonal. With 1 and 4, it has the other form.
void pose(Problems& problems, const generator::ModifiedGivensKernel& kernel) {
  Problem& problem = problems.add(Style::awkward);
  problem.batch = kernel.group_size + 3;
  const Numbers d1(problem, "d1", kernel.type), d2(problem, "d2", kernel.type), x1(problem, "x1", kernel.type);
  const Numbers y1(problem, "y1", kernel.type), param(problem, "param", kernel.type, 5);
  const ScalarOperand y{.value = 0, .memory = y1.view.memory, .batch_stride = y1.view.batch_stride};
  problem.launch(kernel, generator::ModifiedGivensArguments{d1.view, d2.view, x1.view, y, param.view},
                 plan::ceil_div(problem.batch, kernel.group_size));

  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    const bool has_unit_diagonal = entry % 2 == 0;
    d1.set(entry, has_unit_diagonal ? 4 : 1);
    d2.set(entry, has_unit_diagonal ? 1 : 4);
    x1.set(entry, scale_of(entry));
    y1.set(entry, scale_of(entry));
    d1.expect(entry, 3.2);
    d2.expect(entry, 0.8);
    x1.expect(entry, 1.25 * scale_of(entry));
    param.expect(entry, has_unit_diagonal ? 0 : 1);
    param.expect(entry, 0.25, has_unit_diagonal ? 3 : 1);
    param.expect(entry, has_unit_diagonal ? -1 : 1, has_unit_diagonal ? 2 : 4);
  }
}

void pose(Problems& problems, const generator::ByteCopyKernel& kernel) {
  Problem& problem = problems.add(Style::awkward);
  const int64_t bytes_of_group = int64_t{kernel.group_size} * kernel.run, n = bytes_of_group / 2 + 3;
  const VectorView from = problem.vector("x", Type::int8, n, -2, problem.placement());
  const VectorView to = problem.vector("y", Type::int8, n, 3, problem.placement());
  const generator::ByteCopyArguments arguments{n, from, to, /*kept_bits=*/-2, /*flipped_bits=*/4};
  problem.launch(kernel, arguments, plan::ceil_div(n * problem.batch, bytes_of_group));
  for (int64_t entry = 0; entry < problem.batch; ++entry) {
    for (int64_t i = 0; i < n; ++i) {
      const auto value = static_cast<int>(Cell(from, entry, i).value().real());
      Cell(to, entry, i).expect(Complex((value & arguments.kept_bits) ^ arguments.flipped_bits));
    }
  }
}

void pose(Problems& problems, const generator::SpillKernel& kernel) {
  using generator::SpillKernel;
  for (Problem& problem : problems.add_both_styles()) {
    generator::SpilledArguments spilled;
    for (int i = 0; i < SpillKernel::integers + 3; ++i) spilled.integer("", (int64_t{i} << 40) - 1);
    for (int i = 0; i < SpillKernel::scalars + 3; ++i) {
      const Type type = i % 2 == 0 ? kernel.wide : generator::complex_type(kernel.wide);
      spilled.fused_scalar("", type, problem.fused_scalar(type, problem.draw(type)));
    }
    const Memory block = problem.blank("the block", generator::spill_block_bytes);
    for (const int part : {0, 1})
      problem.launch(kernel, generator::SpillArguments{block, spilled.integers, spilled.scalars, part}, 1);
    for_each_spilled(block, spilled, [](const Cell& cell, Complex value) { cell.expect(value); });
  }
}

}  // namespace kiln::proof
