#include "routines/level1.hpp"

#include <vector>

namespace kiln::routines {
namespace {

using generator::Expression;
using generator::FormulaBuilder;
using generator::real_type;
using generator::Reducer;
using generator::sum_type;
using generator::Variable;

void swap(FormulaBuilder& f, Type type) {
  Variable x = f.vector(type), y = f.vector(type);
  const Expression old_x = x;
  x = y;
  y = old_x;
}

template <bool real_alpha>
void scal(FormulaBuilder& f, Type type) {
  Variable x = f.vector(type);
  const Expression alpha = f.scalar(real_alpha ? real_type(type) : sum_type(type));
  f.skip_if(alpha == f.constant(1));
  x = alpha * x;
}

void copy(FormulaBuilder& f, Type type) {
  Variable x = f.vector(type), y = f.vector(type);
  y = x;
}

void axpy(FormulaBuilder& f, Type type) {
  const Expression alpha = f.scalar(sum_type(type));
  Variable x = f.vector(type), y = f.vector(type);
  f.skip_if(alpha == f.constant(0));
  y = alpha * x + y;
}

void axpby(FormulaBuilder& f, Type type) {
  const Expression alpha = f.scalar(type), beta = f.scalar(type);
  Variable x = f.vector(type), y = f.vector(type);
  y = scaled(alpha, x) + scaled(beta, y);
}

void had(FormulaBuilder& f, Type type) {
  const Expression alpha = f.scalar(sum_type(type)), beta = f.scalar(sum_type(type));
  Variable x = f.vector(type), y = f.vector(type), z = f.vector(type);
  z = scaled(alpha, x * y) + scaled(beta, z);
}

void dot(FormulaBuilder& f, Type type) {
  const Variable x = f.vector(type), y = f.vector(type);
  f.reduce(Reducer::sum, x * y, sum_type(type));
}

void dotc(FormulaBuilder& f, Type type) {
  const Variable x = f.vector(type), y = f.vector(type);
  f.reduce(Reducer::sum, conj(x) * y, type);
}

void dsdot(FormulaBuilder& f, Type type) {
  const Variable x = f.vector(type), y = f.vector(type);
  f.reduce(Reducer::sum, x * y, Type::float64);
}

void sdsdot(FormulaBuilder& f, Type type) {
  const Variable x = f.vector(type), y = f.vector(type);
  const Expression sb = f.scalar(type);
  f.reduce(Reducer::sum, x * y, type, sb);
}

void nrm2(FormulaBuilder& f, Type type) { f.reduce(Reducer::euclidean_norm, f.vector(type), real_type(type)); }

void asum(FormulaBuilder& f, Type type) { f.reduce(Reducer::sum, magnitude(f.vector(type)), real_type(type)); }

void sum(FormulaBuilder& f, Type type) { f.reduce(Reducer::sum, f.vector(type), sum_type(type)); }

template <Reducer which, bool is_negated = false>
void index_of(FormulaBuilder& f, Type type) {
  const Expression base = f.scalar(real_type(type));
  const Variable x = f.vector(type);
  f.reduce(which, is_negated ? f.apply(generator::Operation::negate, x) : Expression(x), Type::int64, base);
}

template <bool real_sine>
void rot(FormulaBuilder& f, Type type) {
  Variable x = f.vector(type), y = f.vector(type);
  const Expression c = f.scalar(real_type(type)), s = f.scalar(real_sine ? real_type(type) : type), old_x = x;
  x = c * x + s * y;
  y = c * y - conj(s) * old_x;
}

// The flag says which entries of H are stored: -1 all, 0 those off the diagonal, 1 those on it, -2 none.
void rotm(FormulaBuilder& f, Type type) {
  Variable x = f.vector(type), y = f.vector(type);
  const Expression flag = f.scalar(type), zero = f.constant(0), one = f.constant(1), old_x = x;
  const Expression h11 = select(flag == zero, one, f.scalar(type));
  const Expression h21 = select(zero < flag, f.constant(-1), f.scalar(type));
  const Expression h12 = select(zero < flag, one, f.scalar(type));
  const Expression h22 = select(flag == zero, one, f.scalar(type));
  f.skip_if(flag == f.constant(-2));
  x = h11 * x + h12 * y;
  y = h21 * old_x + h22 * y;
}

}  // namespace

Expression scaled(Expression factor, Expression value) {
  const Expression zero = factor.builder->constant(0), one = factor.builder->constant(1);
  return select(factor == zero, zero, select(factor == one, value, factor * value));
}

VectorRoutine::VectorRoutine(std::string_view family, const Names& names, Definition define, bool in_double)
    : family_(family), names_(names), batch_family_(std::string(family) + "_batch") {
  for (const Type type : generator::named_types) {
    const std::string_view name = names.at(generator::ordinal(type));
    if (name.empty()) continue;
    if (name != "sdsdot") batch_names_.at(generator::ordinal(type)) = std::string(name) + "_batch";
    FormulaBuilder builder(std::string(name), in_double ? Type::float64 : sum_type(type));
    define(builder, type);
    formulas_.at(generator::ordinal(type)) = std::move(builder).finish();
  }
}

std::span<const VectorRoutine> level1_routines() {
  // In the order of Level1. Never destroyed, so that a caller's static destructor may still call.
  static const auto* const routines = new std::vector<VectorRoutine>{
      {"swap", {"sswap", "dswap", "cswap", "zswap", "hswap", "bswap"}, swap},
      {"scal", {"sscal", "dscal", "cscal", "zscal", "hscal", "bscal"}, scal<false>},
      {"scal", {"", "", "csscal", "zdscal"}, scal<true>},
      {"copy", {"scopy", "dcopy", "ccopy", "zcopy", "hcopy", "bcopy"}, copy},
      {"axpy", {"saxpy", "daxpy", "caxpy", "zaxpy", "haxpy", "baxpy"}, axpy},
      {"axpby", {"saxpby", "daxpby", "caxpby", "zaxpby"}, axpby},
      {"had", {"shad", "dhad", "chad", "zhad", "hhad", "bhad"}, had},
      {"dot", {"sdot", "ddot", "cdotu", "zdotu", "hdot", "bdot"}, dot},
      {"dot", {"", "", "cdotc", "zdotc"}, dotc},
      {"dot", {"dsdot", "", "", ""}, dsdot, true},
      {"dot", {"sdsdot", "", "", ""}, sdsdot, true},
      {"nrm2", {"snrm2", "dnrm2", "scnrm2", "dznrm2", "hnrm2", "bnrm2"}, nrm2},
      {"asum", {"sasum", "dasum", "scasum", "dzasum", "hasum", "basum"}, asum},
      {"sum", {"ssum", "dsum", "csum", "zsum", "hsum", "bsum"}, sum},
      {"iamax", {"isamax", "idamax", "icamax", "izamax", "ihamax", "ibamax"}, index_of<Reducer::index_of_largest>},
      {"iamin", {"isamin", "idamin", "icamin", "izamin", "ihamin", "ibamin"}, index_of<Reducer::index_of_smallest>},
      {"imax", {"ismax", "idmax", "", "", "ihmax", "ibmax"}, index_of<Reducer::index_of_maximum>},
      {"imin", {"ismin", "idmin", "", "", "ihmin", "ibmin"}, index_of<Reducer::index_of_maximum, true>},
      {"rot", {"srot", "drot", "csrot", "zdrot", "hrot", "brot"}, rot<true>},
      {"rot", {"", "", "crot", "zrot"}, rot<false>},
      {"rotm", {"srotm", "drotm", "", ""}, rotm},
  };
  return *routines;
}

}  // namespace kiln::routines
