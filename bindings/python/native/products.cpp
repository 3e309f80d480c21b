// gemm and matmul, which take epilogues, and gbmv, whose array does not show its sizes.
#include <kiln/blas/batch.hpp>
#include <kiln/blas/level2.hpp>
#include <kiln/blas/level3.hpp>

#include "epilogue.hpp"
#include "generator/formula/rules.hpp"
#include "module.hpp"
#include "sizes.hpp"

namespace kiln::python {
namespace {

using generator::sum_type;

constexpr Types factor_types = floats | Type::int8;

void require_inner_sizes(const ArrayCall& call, const View& a, int64_t of_a, const View& b, int64_t of_b) {
  if (of_a != of_b)
    call.refuse("a has shape {} and b has shape {}, so their inner sizes are {} and {}, but must be equal",
                text_of(a.shape()), text_of(b.shape()), of_a, of_b);
}

// An epilogue turns the sums of int8 factors into floating-point numbers.
ArrayCall::Result result_of(Type factors, const Epilogue& epilogue, Shape shape, Layout layout = Layout::row_major) {
  if (factors == Type::int8 && epilogue) return {Type::float32, std::move(shape), Access::write, layout, halves};
  return product_of(factors, std::move(shape), layout);
}

// Axes of the stack along which b repeats become more rows, as far as they continue the rows of all other arrays.
// One tall product reads b once, and has fewer ragged tiles.
Plane tallest(Plane plane, const Matrix& a, const Matrix& b, const Matrix& c, const Epilogue& epilogue) {
  if (c.layout != Layout::row_major || a.op != Op::none || a.is_flipped) return plane;
  for (int place = 2; place < c.view.rank() && b.view.axis_from_end(place).stride == 0; ++place) {
    const int64_t size = c.view.axis_from_end(place).size;
    if (size == 1) continue;
    const int row_place = plane.rows == 1 ? place : plane.row_place;
    const Plane taller{plane.rows * size, plane.columns, plane.layout, row_place, place + 1};
    const auto continues = [&](const View* view) {
      return view->axis_from_end(place).stride == plane.rows * view->axis_from_end(row_place).stride;
    };
    const auto has_rows = [&](const View& view) {
      const int64_t length = std::max<int64_t>(view.columns().size, 1);
      return continues(&view) && view.axis_from_end(row_place).stride >= length * view.item_size();
    };
    if (!has_rows(a.view) || !has_rows(c.view) || !std::ranges::all_of(epilogue.views(), continues)) break;
    if (!epilogue.fits(taller)) break;
    plane = taller;
  }
  return plane;
}

// The leading dimension of a or c.
int64_t ld_in(const Plane& plane, const Matrix& matrix) {
  return plane.row_place == 1 ? matrix.ld : matrix.view.step(matrix.view.axis_from_end(plane.row_place));
}

// The operands are a, b, c and the arrays of the epilogue, whose first vector is c.
using ProductBatches = Batches<2 + generator::max_vectors>;

ProductBatches batches_of(const Plane& plane, const View& a, const View& b, const View& c, const Epilogue& epilogue) {
  ProductBatches batches;
  for (int place = c.rank() - 1; place >= plane.stack_place; --place) {
    const Axis axis = c.axis_from_end(place);
    ProductBatches::Bytes strides{a.axis_from_end(place).stride, b.axis_from_end(place).stride, axis.stride};
    for (std::size_t i = 3; const View* view : epilogue.views()) strides.at(i++) = view->axis_from_end(place).stride;
    batches.add_axis(axis.size, strides);
  }
  return batches;
}

void multiply(ArrayCall& call, Operand& given_a, Op op_a, Operand& given_b, Op op_b, Operand& given_c,
              const Scalar& alpha, const Scalar& beta, Epilogue& epilogue, bool may_use_gemv) {
  const Matrix c = matrix(call, given_c);
  const Matrix a = factor(call, given_a, op_a, c.layout), b = factor(call, given_b, op_b, c.layout);
  if (c.view.elements() == 0) return;
  const Plane entry{c.view.rows().size, c.view.columns().size, c.layout};
  epilogue.place(entry);
  const Plane plane = tallest(entry, a, b, c, epilogue);
  const int64_t m = plane.rows, n = plane.columns, k = sizes_after(op_a, a.view).second;
  const SpacedEntries of_a{{a.view, 2}, ld_in(plane, a)}, of_b = b.entries(), of_c{{c.view, 2}, ld_in(plane, c)};
  const bool uses_gemv = may_use_gemv && !epilogue && (m == 1 || n == 1) && k > 0;

  const auto launch = [&](const auto& offsets, int64_t size, const auto& strides) {
    const auto whole = [&](const SpacedEntries& of, std::size_t i) { return of.batch(offsets[i], strides[i]); };
    const auto line = [&](const View& of, std::size_t i, int place) {
      return whole({{of, 2}, of.step(of.axis_from_end(place))}, i);
    };
    if (uses_gemv && n == 1) {
      const bool transposes = a.op != Op::none;
      call.run(blas::gemv_batch, c.layout, a.op, transposes ? std::tuple(k, m) : std::tuple(m, k), alpha,
               whole(of_a, 0), line(b.view, 1, 1), beta, line(c.view, 2, plane.row_place), size);
    } else if (uses_gemv) {
      // A row of products is the transpose of b times the row of a.
      const bool transposes = b.op == Op::none;
      call.run(blas::gemv_batch, c.layout, transposes ? Op::transpose : Op::none,
               transposes ? std::tuple(k, n) : std::tuple(n, k), alpha, whole(of_b, 1), line(a.view, 0, 0), beta,
               line(c.view, 2, 0), size);
    } else {
      const auto run = [&](const auto& routine, const auto& batch, const auto&... last) {
        if (size == 1)  // and so the only launch
          return call.run(routine, c.layout, a.op, b.op, m, n, k, alpha, of_a.alone(), of_b.alone(), beta, of_c.alone(),
                          last...);
        call.run(batch, c.layout, a.op, b.op, m, n, k, alpha, whole(of_a, 0), whole(of_b, 1), beta, whole(of_c, 2),
                 size, last...);
      };
      if (!epilogue) return run(blas::gemm, blas::gemm_batch);
      run(blas::fused_gemm, blas::fused_gemm_batch, epilogue.bound(plane, &offsets[3], &strides[3]));
    }
  };
  batches_of(plane, a.view, b.view, c.view, epilogue).for_each(launch);
}

nb::object gemm(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta, Given trans_a,
                Given trans_b, Given formula, Given operands, Given dtype, Given compute) {
  Operand& a = call.input("a", given_a, factor_types, Form::matrices);
  Operand& b = call.input("b", given_b, a.type, Form::matrices);
  Epilogue epilogue(call, formula, operands, a.type);
  use_compute_mode(call, compute);
  const Op op_a = op_of(call, "trans_a", trans_a, a.type), op_b = op_of(call, "trans_b", trans_b, a.type);
  const auto [m, k] = sizes_after(op_a, a);
  const auto [rows_of_b, n] = sizes_after(op_b, b);
  require_inner_sizes(call, a, k, b, rows_of_b);
  const Stack stack(call, {{a, 2}, {b, 2}}, given_c, 2);
  Operand& c = accumulator(call, "c", given_c, beta,
                           with_dtype(call, dtype, result_of(a.type, epilogue, stack.of({m, n}), common_layout(a, b))));
  epilogue.broadcast_to(c);
  const Type scalars = sum_type(epilogue ? a.type : c.type);
  multiply(call, a, op_a, b, op_b, c, call.scalar("alpha", alpha, scalars), call.scalar("beta", beta, scalars),
           epilogue, false);
  return call.finish(c);
}

nb::object matmul(ArrayCall& call, Given given_out, Given given_a, Given given_b, Given formula, Given operands,
                  Given dtype, Given compute) {
  Operand& a = call.input("a", given_a, factor_types, Form::vector_or_matrices);
  Operand& b = call.input("b", given_b, a.type, Form::vector_or_matrices);
  Epilogue epilogue(call, formula, operands, a.type);
  use_compute_mode(call, compute);
  const bool a_is_row = a.rank() == 1, b_is_column = b.rank() == 1;
  require_inner_sizes(call, a, a.columns().size, b, b_is_column ? b.length() : b.rows().size);
  const int rank_of_a = a_is_row ? 1 : 2, rank_of_b = b_is_column ? 1 : 2;
  Shape shape = Stack(call, {{a, rank_of_a}, {b, rank_of_b}}, given_out, rank_of_a + rank_of_b - 2)
                    .of({a.axis_from_end(1).size, b_is_column ? 1 : b.columns().size});
  if (a_is_row) shape.erase(shape.end() - 2);
  if (b_is_column) shape.pop_back();
  Operand& out = call.result("out", given_out, with_dtype(call, dtype, result_of(a.type, epilogue, std::move(shape))));
  epilogue.broadcast_to(out);

  const auto insert_axis = [&](Operand& factor, int place) {
    for (Operand* const each : {&factor, &out}) each->axes.insert(each->axes.end() - place, {1, 0});
    epilogue.insert_axis(place);
  };
  if (b_is_column) insert_axis(b, 0);
  if (a_is_row) insert_axis(a, 1);
  multiply(call, a, Op::none, b, Op::none, out, 1, 0, epilogue, a.type != Type::int8);
  return call.finish(out);
}

nb::object gbmv(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given given_kl, Given given_ku,
                Given given_m, Given alpha, Given beta, Given trans) {
  Operand& a = call.input("a", given_a, precisions, Form::matrices);
  Operand& x = call.input("x", given_x, a.type, Form::vectors);
  const Op op = op_of(call, "trans", trans, a.type);
  const int64_t kl = size_of(call, "kl", given_kl), ku = size_of(call, "ku", given_ku);
  int64_t diagonals = kl + ku + 1, n = unknown;
  fit_matrix(call, a, diagonals, n);

  // A band does not show how many rows its matrix has.
  int64_t m = n;
  if (!given_m.is_none()) {
    m = size_of(call, "m", given_m);
  } else if (op != Op::none) {
    m = x.columns().size;
  } else if (is_array(given_y) && nb::cast<int>(given_y.attr("ndim")) > 0) {
    m = nb::cast<int64_t>(given_y.attr("shape")[nb::int_(-1)]);
  }
  require_length(call, x, op == Op::none ? n : m);
  const Stack stack(call, {{a, 2}, {x, 1}}, given_y, 1);
  Operand& y = accumulator(call, "y", given_y, beta, {a.type, stack.of({op == Op::none ? m : n})});
  stack.run(blas::gbmv, blas::gbmv_batch, Layout::column_major, op, m, n, kl, ku, call.scalar("alpha", alpha, a.type),
            matrix(call, a, Layout::column_major).entries(), vector(call, x), call.scalar("beta", beta, a.type),
            vector(call, y), BatchSize());
  return finish_product(call, x, y, beta);
}

}  // namespace

void define_products(nb::module_& module) {
  define(module, "gemm", gemm);
  define(module, "matmul", matmul);
  define(module, "gbmv", gbmv);
}

}  // namespace kiln::python
