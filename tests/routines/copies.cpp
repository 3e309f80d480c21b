// Scaled copies and sums of matrices against their definitions.
#include "routines/matrix_sweep.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

using enum Routine;

const Routines all{omatcopy, imatcopy, omatadd, dgmm};

void with_one_ld(MatrixCase& which) { which.spacing[2] = which.spacing[0]; }
void without_padding(MatrixCase& which) { which.spacing = {}; }

}  // namespace

PRECISIONS_CASE("matrix copies with every option and size", "[copies]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.every_option(all, {{5, 3}, {33, 33}, {70, 45}});
  for (const int64_t edge : edges_up_to(128)) sweep.sample(all, {{edge, edge}, {edge, 37}, {37, edge}});
  sweep.sample(all, {{255, 257}, {513, 256}, {20'001, 3}, {3, 20'001}});
}

// A GPU stores a part of such a column at once if it is aligned, as some are with any leading dimension.
PRECISIONS_CASE("matrix copies with short columns", "[copies]") {
  MatrixSweep sweep(each_schedule(), type);
  const DimensionList sizes = squares({4, 8, 12, 16, 24, 32});
  sweep.sample(all, sizes, 4);
  sweep.sample(all, sizes, 4, without_padding);
}

TEST_CASE("copies of halves with short columns", "[copies]") {
  MatrixSweep(each_schedule(), Type::float16).sample({omatcopy}, squares({8, 24, 64}), 4, without_padding);
}

PRECISIONS_CASE("imatcopy onto the same elements changes no others", "[copies]") {
  MatrixSweep sweep(each_schedule(), type);
  sweep.sample({imatcopy}, squares(edges_up_to(128)), 3, with_one_ld);
  sweep.sample({imatcopy}, {{1, 9}, {9, 1}, {70, 45}}, 6, with_one_ld);
  sweep.sample({imatcopy}, {{1, 9}, {9, 1}, {70, 45}}, 6, without_padding);
}

PRECISIONS_CASE("omatadd onto one of its inputs", "[copies]") {
  MatrixSweep sweep(each_schedule(), type);
  for (const Overwrites input : {Overwrites::a, Overwrites::b}) {
    sweep.sample({omatadd}, {{5, 3}, {64, 64}, {70, 145}}, 6, [input](MatrixCase& which) { which.overwrites = input; });
  }
}

PRECISIONS_CASE("matrix copies with special and device scalars", "[copies][scalars]") {
  MatrixSweep(each_schedule(), type).every_scalar(all, {{37, 21}, {33, 33}});
}

PRECISIONS_CASE("matrix copies at random", "[copies][random]") {
  MatrixSweep(each_schedule(), type).at_random(all, 500);
}

PRECISIONS_CASE("matrix copies on SVM", "[copies][svm]") { MatrixSweep(each_schedule(), type).on_svm(all, {{70, 45}}); }

TEMPLATE_TEST_CASE("matrix copies on weak devices", "[copies][weak]", float, ComplexDouble) {
  MatrixSweep sweep(each_weak_device(), *type_of<TestType>());
  sweep.every_option(all, {{70, 45}});
  sweep.sample({imatcopy}, squares({70}), 6, with_one_ld);
}

TEST_CASE("imatcopy within the smallest workspace", "[copies][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  MatrixSweep sweep(each_schedule(), Type::complex_float64);
  if (sweep.device.is_slow()) skip("this schedule is too slow on this device");
  // 4 MiB hold 262,144 of these elements. The lines move apart, move together or stay.
  for (const Op op : {Op::none, Op::conjugate_transpose}) {
    for (const auto& paddings : {std::pair{0, 5}, {5, 0}, {0, 0}}) {
      sweep.sample({imatcopy}, {{530, 530}, {701, 400}, {270'001, 2}, {2, 140'001}}, 1, [&](MatrixCase& which) {
        which.layout = Layout::column_major;
        which.transa = op;
        which.spacing = {{{.padding = paddings.first}, {}, {.padding = paddings.second}}};
      });
    }
  }
}

PRECISIONS_CASE("omatcopy2 steps over elements", "[copies]") {
  Device device(each_schedule());
  device.require(type);
  const Number alpha = rounded(type, {2, -1});
  for (const Layout layout : {Layout::column_major, Layout::row_major}) {
    for (const Op op : {Op::none, Op::conjugate_transpose}) {
      for (const auto& [m, n, a_step, b_step] :
           {std::array<int64_t, 4>{70, 45, 2, 3}, {5, 9, 1, 2}, {33, 7, 3, 1}, {1, 9, 2, 2}, {9, 1, 2, 2}}) {
        CAPTURE(layout, op, m, n, a_step, b_step);
        const auto stepped = [&](Op stored, int64_t step) {
          Shape shape = Shape::matrix(m, n, layout, stored, 1);
          shape.row_stride *= step;
          shape.column_stride *= step;
          return shape;
        };
        const Values values = Random().integers(type, m * n);
        const Array a(device, type, stepped(Op::none, a_step), values),
            b = Array::blank(device, type, stepped(op, b_step));
        blas::omatcopy2(device.queue, layout, op, m, n, host_scalar(type, alpha), a, a.shape().ld(), a_step, b,
                        b.shape().ld(), b_step);
        CHECK(b.holds(exactly(
            reference::axpby(type, alpha, op == Op::none ? values : reference::conjugated(values), 0, values))));
      }
    }
  }
}

}  // namespace kiln::test
