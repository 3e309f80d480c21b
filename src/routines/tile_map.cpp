#include "routines/tile_map.hpp"

#include "plan/tile_map.hpp"

namespace kiln::routines {
namespace {

using generator::Expression;
using generator::FormulaBuilder;
using generator::real_type;
using generator::Variable;

// Conjugation is a scalar, not a variant.
class Conjugation {
 public:
  Conjugation(FormulaBuilder& f, Type type) : is_off_(f.scalar(real_type(type)) == f.constant(0)) {}
  Expression operator()(Expression value) const { return select(is_off_, value, conj(value)); }

 private:
  Expression is_off_;
};

void rank_1(FormulaBuilder& f, Type type) {
  Variable a = f.vector(type), by_row = f.vector(type), by_column = f.vector(type);
  const Expression alpha = f.scalar(type);
  const Conjugation of_row(f, type), of_column(f, type);
  f.skip_if(alpha == f.constant(0));
  a = a + of_row(by_row) * (alpha * of_column(by_column));
}

void rank_2(FormulaBuilder& f, Type type) {
  Variable a = f.vector(type), x_by_row = f.vector(type), y_by_row = f.vector(type);
  const Variable x_by_column = f.vector(type), y_by_column = f.vector(type);
  const Expression alpha = f.scalar(type);
  const Conjugation if_transposed(f, type);
  f.skip_if(alpha == f.constant(0));
  a = a + if_transposed(x_by_row * (alpha * conj(y_by_column)) + y_by_row * conj(alpha * x_by_column));
}

void copy(FormulaBuilder& f, Type type) {
  Variable b = f.vector(type), a = f.vector(type);
  const Expression alpha = f.scalar(type);
  b = scaled(alpha, Conjugation(f, type)(a));
}

void sum(FormulaBuilder& f, Type type) {
  Variable c = f.vector(type), a = f.vector(type), b = f.vector(type);
  const Expression alpha = f.scalar(type), beta = f.scalar(type);
  const Conjugation of_a(f, type), of_b(f, type);
  c = scaled(alpha, of_a(a)) + scaled(beta, of_b(b));
}

void scaling(FormulaBuilder& f, Type type) {
  Variable c = f.vector(type), a = f.vector(type), x = f.vector(type);
  c = x * a;
}

struct Definition {
  VectorRoutine routine;
  std::uint32_t by_column;  // a bit for each vector that has one element for each column
};

const Definition& definition_of(TileMap which) {
  // In the order of TileMap. Never destroyed, so that a caller's static destructor may still call.
  static const auto* const definitions = new std::vector<Definition>{
      {{"", {"s rank 1", "d rank 1", "c rank 1", "z rank 1"}, rank_1}, 0b100},
      {{"", {"s rank 2", "d rank 2", "c rank 2", "z rank 2"}, rank_2}, 0b11000},
      {{"", {"s copy", "d copy", "c copy", "z copy"}, copy}, 0},
      {{"", {"s sum", "d sum", "c sum", "z sum"}, sum}, 0},
      {{"", {"s row scaling", "d row scaling", "c row scaling", "z row scaling"}, scaling}, 0},
      {{"", {"s column scaling", "d column scaling", "c column scaling", "z column scaling"}, scaling}, 0b100},
  };
  return definitions->at(static_cast<std::size_t>(which));
}

MatrixView by_row(const VectorView& vector) {
  return {vector.memory, vector.type, 0, 0, vector.increment, 0, vector.batch_stride, vector.batch};
}
MatrixView by_column(const VectorView& vector) { return by_row(vector).transposed(); }
ScalarOperand flag(bool value) { return {value ? 1 : 0}; }

// The first operand is the one written, and has contiguous columns.
template <std::size_t count>
void map(Call& call, TileMap which, const std::array<MatrixView, count>& operands,
         std::initializer_list<ScalarOperand> scalars) {
  const MatrixView& shape = operands.front();
  if (shape.is_empty()) return;
  if (shape.batch > 1 && shape.is_masked()) {
    const auto map_entry = [&](const auto&... entry) { map<count>(call, which, {entry...}, scalars); };
    return std::apply([&](const auto&... batch) { for_each_entry(map_entry, batch...); }, operands);
  }
  std::array<VectorView, count> vectors;
  std::array<std::int64_t, count> column_strides{};
  bool unit_increments = true;
  for (std::size_t i = 0; i < count; ++i) {
    vectors[i] = first_column(operands[i]);
    column_strides[i] = operands[i].column_stride;
    unit_increments &= operands[i].row_stride == 1 || (definition_of(which).by_column >> i & 1) != 0;
  }
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::TileMapKernel kernel = tile_map_kernel(profile, which, shape.type, unit_increments);
    generator::TileMapArguments arguments{{shape.rows, vectors, scalars}, column_strides, shape};
    const std::int64_t groups = plan::divide_tile_map(profile, kernel, arguments);
    return call.launch(kernel, arguments, groups);
  });
}

}  // namespace

generator::TileMapKernel tile_map_kernel(const plan::Profile& profile, TileMap which, Type type, bool unit_increments) {
  const Definition& definition = definition_of(which);
  return plan::tile_map_kernel(profile, definition.routine.formula(type), definition.by_column, unit_increments);
}

void rank_1_update(Call& call, const ScalarOperand& alpha, const VectorView& x, const VectorView& y, bool conjugate,
                   const MatrixView& a) {
  if (a.has_contiguous_columns()) {
    map<3>(call, TileMap::rank_1, {a, by_row(x), by_column(y)}, {alpha, flag(false), flag(conjugate)});
  } else {
    map<3>(call, TileMap::rank_1, {a.transposed(), by_row(y), by_column(x)}, {alpha, flag(conjugate), flag(false)});
  }
}

// The update is Hermitian, so its transpose is its conjugate.
void rank_2_update(Call& call, const ScalarOperand& alpha, const VectorView& x, const VectorView& y,
                   const MatrixView& a) {
  const bool is_transposed = !a.has_contiguous_columns();
  map<5>(call, TileMap::rank_2, {is_transposed ? a.transposed() : a, by_row(x), by_row(y), by_column(x), by_column(y)},
         {alpha, flag(is_transposed)});
}

void scaled_copy(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b) {
  if (!b.has_contiguous_columns()) return scaled_copy(call, alpha, a.transposed(), b.transposed());
  map<2>(call, TileMap::copy, {b, a}, {alpha, flag(a.conjugate)});
}

void scaled_sum(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                const MatrixView& b, const MatrixView& c) {
  if (!c.has_contiguous_columns()) return scaled_sum(call, alpha, a.transposed(), beta, b.transposed(), c.transposed());
  map<3>(call, TileMap::sum, {c, a, b}, {alpha, beta, flag(a.conjugate), flag(b.conjugate)});
}

void scale_rows(Call& call, const VectorView& x, const MatrixView& a, const MatrixView& c) {
  if (c.has_contiguous_columns()) return map<3>(call, TileMap::row_scaling, {c, a, by_row(x)}, {});
  map<3>(call, TileMap::column_scaling, {c.transposed(), a.transposed(), by_column(x)}, {});
}

}  // namespace kiln::routines
