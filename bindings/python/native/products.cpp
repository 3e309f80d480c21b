// gemm and matmul, which broadcast over stacks of matrices, and gbmv, whose array does not show its sizes.
#include <kiln/blas/batch.hpp>
#include <kiln/blas/level2.hpp>
#include <kiln/blas/level3.hpp>

#include "batches.hpp"
#include "module.hpp"
#include "sizes.hpp"

namespace kiln::python {
namespace {

using generator::sum_type;

constexpr Types factor_types = floats | Type::int8;

// The axes of the stack of products.
Shape broadcast(const ArrayCall& call, const View& a, const View& b) {
  Shape shape;
  shape.reserve(std::max(a.rank(), b.rank()));
  for (int place = std::max(a.rank(), b.rank()) - 1; place >= 2; --place) {
    const int64_t of_a = a.axis_from_end(place).size, of_b = b.axis_from_end(place).size;
    if (of_a != of_b && of_a != 1 && of_b != 1)
      call.refuse("a has shape {} and b has shape {}, whose stacks do not broadcast", text_of(a.shape()),
                  text_of(b.shape()));
    shape.push_back(of_a == 1 ? of_b : of_a);
  }
  return shape;
}

void require_inner_sizes(const ArrayCall& call, const View& a, int64_t of_a, const View& b, int64_t of_b) {
  if (of_a != of_b)
    call.refuse("a has shape {} and b has shape {}, so their inner sizes are {} and {}, but must be equal",
                text_of(a.shape()), text_of(b.shape()), of_a, of_b);
}

// One operand of a `_batch` routine.
auto entries(const View& view, int64_t offset, int64_t ld_or_step, int64_t stride) {
  return std::tuple(view.address(offset), ld_or_step, stride / view.item_size());
}

void multiply(ArrayCall& call, Operand& given_a, Op op_a, Operand& given_b, Op op_b, Operand& given_c,
              const Scalar& alpha, const Scalar& beta, bool may_use_gemv) {
  const Matrix c = matrix(call, given_c);
  const Matrix a = factor(call, given_a, op_a, c.layout), b = factor(call, given_b, op_b, c.layout);
  const int64_t m = c.view.rows().size, n = c.view.columns().size, k = sizes_after(op_a, a.view).second;
  if (c.view.elements() == 0) return;
  const bool uses_gemv = may_use_gemv && (m == 1 || n == 1) && k > 0;

  Batches<3> batches;
  for (int place = c.view.rank() - 1; place >= 2; --place) {
    const Axis axis = c.view.axis_from_end(place);
    batches.add_axis(axis.size, {a.view.axis_from_end(place).stride, b.view.axis_from_end(place).stride, axis.stride});
  }
  std::move(batches).for_each([&](const auto& offsets, int64_t size, const auto& strides) {
    const auto whole = [&](const Matrix& of, std::size_t i) { return entries(of.view, offsets[i], of.ld, strides[i]); };
    const auto line = [&](const Matrix& of, std::size_t i) {
      return entries(of.view, offsets[i], of.view.step(n == 1 ? of.view.rows() : of.view.columns()), strides[i]);
    };
    if (uses_gemv) {
      // A row of products is the transpose of b times the row of a.
      const bool transposes = n == 1 ? a.op != Op::none : b.op == Op::none;
      const int64_t length = n == 1 ? m : n;
      call.run(blas::gemv_batch, c.layout, transposes ? Op::transpose : Op::none,
               transposes ? std::tuple(k, length) : std::tuple(length, k), alpha, n == 1 ? whole(a, 0) : whole(b, 1),
               n == 1 ? line(b, 1) : line(a, 0), beta, line(c, 2), size);
    } else if (size == 1) {
      call.run(blas::gemm, c.layout, a.op, b.op, m, n, k, alpha, a.memory(offsets[0]), b.memory(offsets[1]), beta,
               c.memory(offsets[2]));
    } else {
      call.run(blas::gemm_batch, c.layout, a.op, b.op, m, n, k, alpha, whole(a, 0), whole(b, 1), beta, whole(c, 2),
               size);
    }
  });
}

nb::object gemm(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta, Given trans_a,
                Given trans_b) {
  Operand& a = call.input("a", given_a, factor_types, Form::matrices);
  Operand& b = call.input("b", given_b, a.type, Form::matrices);
  const Op op_a = op_of(call, "trans_a", trans_a, a.type), op_b = op_of(call, "trans_b", trans_b, a.type);
  const auto [m, k] = sizes_after(op_a, a);
  const auto [rows_of_b, n] = sizes_after(op_b, b);
  require_inner_sizes(call, a, k, b, rows_of_b);
  Shape shape = broadcast(call, a, b);
  shape.insert(shape.end(), {m, n});
  Operand& c = accumulator(call, "c", given_c, beta, product_of(a.type, std::move(shape), common_layout(a, b)));
  const Type sums = sum_type(a.type);
  multiply(call, a, op_a, b, op_b, c, call.scalar("alpha", alpha, sums), call.scalar("beta", beta, sums), false);
  return call.finish(c);
}

nb::object matmul(ArrayCall& call, Given given_out, Given given_a, Given given_b) {
  Operand& a = call.input("a", given_a, factor_types, Form::vector_or_matrices);
  Operand& b = call.input("b", given_b, a.type, Form::vector_or_matrices);
  const bool a_is_row = a.rank() == 1, b_is_column = b.rank() == 1;
  require_inner_sizes(call, a, a.columns().size, b, b_is_column ? b.length() : b.rows().size);
  Shape shape = broadcast(call, a, b);
  if (!a_is_row) shape.push_back(a.rows().size);
  if (!b_is_column) shape.push_back(b.columns().size);
  Operand& out = call.result("out", given_out, product_of(a.type, std::move(shape)));

  constexpr Axis single{1, 0};
  if (b_is_column) {
    b.axes.push_back(single);
    out.axes.push_back(single);
  }
  if (a_is_row) {
    a.axes.insert(a.axes.end() - 1, single);
    out.axes.insert(out.axes.end() - 1, single);
  }
  multiply(call, a, Op::none, b, Op::none, out, 1, 0, a.type != Type::int8);
  return call.finish(out);
}

nb::object gbmv(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given given_kl, Given given_ku,
                Given given_m, Given alpha, Given beta, Given trans) {
  Operand& a = call.input("a", given_a, precisions, Form::matrix);
  const Op op = op_of(call, "trans", trans, a.type);
  const int64_t kl = size_of(call, "kl", given_kl), ku = size_of(call, "ku", given_ku);
  int64_t n = a.columns().size;
  call.require_shape(a, {kl + ku + 1, n});

  // A band does not show how many rows its matrix has.
  const Given with_m_elements = op == Op::none ? given_y : given_x;
  int64_t m = n;
  if (!given_m.is_none()) {
    m = size_of(call, "m", given_m);
  } else if (is_array(with_m_elements)) {
    m = nb::cast<int64_t>(with_m_elements.attr("size"));
  }
  Operand& x = call.input("x", given_x, a.type, Form::vector);
  fit_vector(call, x, op == Op::none ? n : m);
  Operand& y = accumulator(call, "y", given_y, beta, {a.type, {op == Op::none ? m : n}});
  call.run(blas::gbmv, Layout::column_major, op, m, n, kl, ku, call.scalar("alpha", alpha, a.type),
           matrix(call, a, Layout::column_major).memory(), vector(call, x), call.scalar("beta", beta, a.type),
           vector(call, y));
  return finish_product(call, x, y, beta);
}

}  // namespace

void define_products(nb::module_& module) {
  define(module, "gemm", gemm);
  define(module, "matmul", matmul);
  define(module, "gbmv", gbmv);
}

}  // namespace kiln::python
