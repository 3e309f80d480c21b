#include "routines/tile_map.hpp"

#include "plan/tile_map.hpp"
#include "routines/level1.hpp"
#include "routines/small_entries.hpp"

namespace kiln::routines {
namespace {

using generator::Expression;
using generator::FormulaBuilder;
using generator::real_type;
using generator::sum_type;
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
  const Expression alpha = f.scalar(sum_type(type));
  const Conjugation of_row(f, type), of_column(f, type);
  f.skip_if(alpha == f.constant(0));
  a = a + of_row(by_row) * (alpha * of_column(by_column));
}

void rank_2(FormulaBuilder& f, Type type) {
  Variable a = f.vector(type), x_by_row = f.vector(type), y_by_row = f.vector(type);
  const Variable x_by_column = f.vector(type), y_by_column = f.vector(type);
  const Expression alpha = f.scalar(sum_type(type));
  const Conjugation if_hermitian(f, type), if_transposed(f, type);
  f.skip_if(alpha == f.constant(0));
  a = a + if_transposed(x_by_row * (alpha * if_hermitian(y_by_column)) + y_by_row * if_hermitian(alpha * x_by_column));
}

void constant(FormulaBuilder& f, Type type) {
  Variable a = f.vector(type);
  a = f.scalar(real_type(type));
}

void copy(FormulaBuilder& f, Type type) {
  Variable b = f.vector(type), a = f.vector(type);
  const Expression alpha = f.scalar(sum_type(type));
  b = scaled(alpha, Conjugation(f, type)(a));
}

void sum(FormulaBuilder& f, Type type) {
  Variable c = f.vector(type), a = f.vector(type), b = f.vector(type);
  const Expression alpha = f.scalar(sum_type(type)), beta = f.scalar(sum_type(type));
  const Conjugation of_a(f, type), of_b(f, type);
  c = scaled(alpha, of_a(a)) + scaled(beta, of_b(b));
}

void scaling(FormulaBuilder& f, Type type) {
  Variable c = f.vector(type), a = f.vector(type), x = f.vector(type);
  c = x * a;
}

void copies_around(FormulaBuilder& f, Type type) {
  Variable first = f.vector(type), middle = f.vector(type), last = f.vector(type);
  const Variable a = f.vector(type), b = f.vector(type);
  first = a;
  middle = scaled(f.scalar(sum_type(type)), b);
  last = a;
}

struct TileMap {
  std::string_view name;
  VectorRoutine::Definition define;
  std::uint32_t by_column = 0;  // a bit for each vector that has one element for each column
  bool has_unit_variant = true;
};

constexpr TileMap rank_1_map{"rank 1", rank_1, 0b100}, rank_2_map{"rank 2", rank_2, 0b11000};
constexpr TileMap fill_map{"fill", constant}, copy_map{"copy", copy}, sum_map{"sum", sum};
constexpr TileMap copy_around_map{"copy around", copies_around, 0, false};  // it costs little beside its product
constexpr TileMap row_scaling_map{"row scaling", scaling}, column_scaling_map{"column scaling", scaling, 0b100};

// In every floating-point type that has routines.
struct Traced {
  explicit Traced(const TileMap& map) {
    for (const Type type : generator::named_types) {
      if (generator::is_integer(type)) continue;
      FormulaBuilder builder(fmt::format("{} {}", generator::blas_letter(type), map.name), sum_type(type));
      map.define(builder, type);
      formulas.at(generator::ordinal(type)) = std::move(builder).finish();
    }
  }

  std::array<generator::Formula, generator::named_types.size()> formulas;
};

template <const TileMap& which>
generator::TileMapKernel kernel_of(const plan::Profile& profile, Type type, bool unit_increments) {
  static const auto* const traced = new Traced(which);  // never destroyed, so that a static destructor may still call
  return plan::tile_map_kernel(profile, traced->formulas.at(generator::ordinal(type)), which.by_column,
                               unit_increments && which.has_unit_variant);
}

template <const TileMap& which>
void list_map(const Variants& variants) {
  for (const bool is_unit : {true, false}) variants.add(kernel_of<which>(variants.profile, variants.type, is_unit));
}

MatrixView by_row(const VectorView& vector) {
  return {vector.memory, vector.type, 0, 0, vector.increment, 0, vector.batch_stride, vector.batch};
}
MatrixView by_column(const VectorView& vector) { return by_row(vector).transposed(); }
ScalarOperand flag(bool value) { return {value ? 1 : 0}; }

using Update = generator::SmallLevel2Arguments;

Update by_columns(Update update) {
  if (update.a.has_contiguous_columns()) return update;
  update.a = update.a.transposed();
  std::swap(update.x, update.y);
  std::swap(update.conjugates_x, update.conjugates_y);
  return update;
}

// The operands that are written come first, and have contiguous columns.
template <const TileMap& which, std::size_t count>
void map(Call& call, const std::array<MatrixView, count>& operands, std::initializer_list<ScalarOperand> scalars) {
  const MatrixView& shape = operands.front();
  if (shape.is_empty()) return;
  std::array<VectorView, count> vectors;
  std::array<std::int64_t, count> column_strides{};
  bool unit_increments = true;
  for (std::size_t i = 0; i < count; ++i) {
    vectors[i] = first_column(operands[i]);
    column_strides[i] = operands[i].column_stride;
    unit_increments &= operands[i].row_stride == 1 || (which.by_column >> i & 1) != 0;
  }
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::TileMapKernel kernel = kernel_of<which>(profile, shape.type, unit_increments);
    generator::TileMapArguments arguments{{shape.rows, vectors, scalars}, column_strides, shape};
    const std::int64_t groups = plan::divide_tile_map(profile, kernel, arguments);
    return call.launch(kernel, arguments, groups);
  });
}

}  // namespace

void rank_1_update(Call& call, const ScalarOperand& alpha, const VectorView& x, const VectorView& y, bool conjugate,
                   const MatrixView& a) {
  const Update update = by_columns({.alpha = alpha, .a = a, .x = x, .y = y, .conjugates_y = conjugate});
  if (on_small_rows(call, RowWork::rank_1, update)) return;
  map<rank_1_map, 3>(call, {update.a, by_row(update.x), by_column(update.y)},
                     {alpha, flag(update.conjugates_x), flag(update.conjugates_y)});
}

// The transpose of a Hermitian update is its conjugate.
void rank_2_update(Call& call, const ScalarOperand& alpha, const VectorView& x, const VectorView& y,
                   const MatrixView& a) {
  const Update update = by_columns({.alpha = alpha, .a = a, .x = x, .y = y, .conjugates_y = a.real_diagonal});
  if (on_small_rows(call, RowWork::rank_2, update)) return;
  const bool is_transposed = !a.has_contiguous_columns();
  map<rank_2_map, 5>(call, {update.a, by_row(x), by_row(y), by_column(x), by_column(y)},
                     {alpha, flag(a.real_diagonal), flag(a.real_diagonal && is_transposed)});
}

void fill(Call& call, double value, const MatrixView& a) {
  map<fill_map, 1>(call, {a.has_contiguous_columns() ? a : a.transposed()}, {{value}});
}

void scaled_copy(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b) {
  if (!b.has_contiguous_columns()) return scaled_copy(call, alpha, a.transposed(), b.transposed());
  map<copy_map, 2>(call, {b, a}, {alpha, flag(a.conjugate)});
}

// The map writes contiguous columns. So each column of B becomes an entry, and each of its elements a column.
void strided_copy(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b) {
  if (b.row_stride > b.column_stride) return strided_copy(call, alpha, a.transposed(), b.transposed());
  if (b.row_stride == 1) return scaled_copy(call, alpha, a, b);
  scaled_copy(call, alpha, columns_as_entries(a), columns_as_entries(b));
}

void scaled_sum(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                const MatrixView& b, const MatrixView& c) {
  if (!c.has_contiguous_columns()) return scaled_sum(call, alpha, a.transposed(), beta, b.transposed(), c.transposed());
  map<sum_map, 3>(call, {c, a, b}, {alpha, beta, flag(a.conjugate), flag(b.conjugate)});
}

void copy_around(Call& call, const MatrixView& a, const ScalarOperand& alpha, const MatrixView& b,
                 const MatrixView& c) {
  std::array<MatrixView, 5> operands{{{}, {}, {}, a, b}};
  for (const int third : {0, 1, 2}) operands.at(third) = c.block(0, third * a.columns, a.rows, a.columns);
  if (!c.has_contiguous_columns()) std::ranges::transform(operands, operands.begin(), &MatrixView::transposed);
  map<copy_around_map>(call, operands, {alpha});
}

void scale_rows(Call& call, const VectorView& x, const MatrixView& a, const MatrixView& c) {
  if (c.has_contiguous_columns()) return map<row_scaling_map, 3>(call, {c, a, by_row(x)}, {});
  map<column_scaling_map, 3>(call, {c.transposed(), a.transposed(), by_column(x)}, {});
}

void list_rank_1_update(const Variants& variants) {
  list_map<rank_1_map>(variants);
  list_small_rows(variants, {RowWork::rank_1});
}
void list_rank_2_update(const Variants& variants) {
  list_map<rank_2_map>(variants);
  list_small_rows(variants, {RowWork::rank_2});
}
void list_fill(const Variants& variants) { variants.add(kernel_of<fill_map>(variants.profile, variants.type, true)); }
void list_scaled_copy(const Variants& variants) { list_map<copy_map>(variants); }
void list_omatcopy2(const Variants& variants) { list_scaled_copy(variants); }
void list_copy_around(const Variants& variants) { list_map<copy_around_map>(variants); }
void list_scaled_sum(const Variants& variants) { list_map<sum_map>(variants); }

void list_scale_rows(const Variants& variants) {
  list_map<row_scaling_map>(variants);
  // Here x is constant along a column, and A lies as C does, so every increment is 1.
  variants.add(kernel_of<column_scaling_map>(variants.profile, variants.type, true));
}

}  // namespace kiln::routines
