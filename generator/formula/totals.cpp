#include "generator/formula/totals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/formula/scalars.hpp"

namespace kiln::generator {
namespace {

// A kind of running total of stream/reductions.cl or stream/fused_totals.cl.
struct Kind {
  std::string_view type;
  std::string_view prefix;                    // of the functions on that type
  std::vector<std::string_view> numbers{""};  // what follows a total's name to name each number in it
};

Kind kind_of(const Formula& formula, Reducer reducer) {
  if (finds_index(reducer)) return {"Best", "best", {".rank", ".index"}};
  if (reducer == Reducer::euclidean_norm) return {"Squares", "squares", {".small", ".medium", ".large"}};
  if (reducer == Reducer::maximum) return {"Peak", "peak"};
  if (reducer == Reducer::minimum) return {"Peak", "trough"};
  if (!formula.fusion) return {"Sum", "sum"};
  if (formula.fusion->summation == Summation::compensated) return {"Tally", "tally", {".sum", ".lost"}};
  return {"Tally", "tally", {".sum"}};
}

// Many totals are kept in an array for each kind, so that loops take the place of their statements.
bool has_arrays(const Formula& formula) { return formula.fusion && weight_of_totals(formula) > max_unrolled_totals; }

// A member of the structs Sums and Totals.
struct Accumulator : Kind {
  std::string name;
  int count = 0;  // if it is an array

  [[nodiscard]] std::string declarator() const { return count == 0 ? name : fmt::format("{}[{}]", name, count); }
  // What goes before a statement that is for each of its totals, and how that statement names one.
  [[nodiscard]] std::string loop() const {
    return count == 0 ? "" : fmt::format("ROLLED for (int i = 0; i < {}; i++) ", count);
  }
  [[nodiscard]] std::string each() const { return count == 0 ? name : name + "[i]"; }
};

struct Accumulators {
  explicit Accumulators(const Formula& formula) : in_arrays(has_arrays(formula)) {
    for (int i = 0; const Reduction& reduction : formula.reductions) {
      const std::string name = fmt::format("r{}", i++);
      Parts& totals = of_reduction.emplace_back();
      if (reduction.reducer == Reducer::none) continue;
      totals.re = add(kind_of(formula, reduction.reducer), name);
      if (is_complex(reduction.result)) totals.im = add(kind_of(formula, reduction.reducer), name + "_im");
    }
  }

  bool in_arrays;
  std::vector<Accumulator> members;
  std::vector<Parts> of_reduction;

 private:
  std::string add(const Kind& kind, const std::string& name) {
    if (!in_arrays) return members.emplace_back(Accumulator{kind, name}).name;
    auto array = std::ranges::find(members, kind.prefix, &Kind::prefix);
    if (array == members.end()) array = members.insert(array, {kind, std::string(kind.prefix)});
    return fmt::format("{}[{}]", array->name, array->count++);
  }
};

// Only sums and maxima of a fused formula ever share a struct, so the sizes of the other kinds do not matter.
Member member_for(const Formula& formula, const Accumulator& a, std::string_view suffix, int tally_lanes) {
  Member member{fmt::format("{}{} {}", a.type, suffix, a.declarator()), size_of(formula.arithmetic),
                std::max(a.count, 1)};
  if (a.prefix != "tally") return member;
  member.alignment =
      tally_lanes * size_of(formula.fusion->summation == Summation::float64 ? Type::float64 : Type::float32);
  member.count *= static_cast<int>(a.numbers.size());
  return member;
}

// Compilers keep a struct in a GPU's slow private memory if it is cleared, shuffled or copied from volatile memory as a
// whole. So these go number by number, and `statement` has {0} in place of each.
void write_for_each_number(Writer& out, const Formula& formula, fmt::format_string<std::string> statement) {
  const Accumulators accumulators(formula);
  for (const Accumulator& a : accumulators.members) {
    for (const std::string_view number : a.numbers)
      out.line("{}{}", a.loop(), fmt::format(statement, a.each() + std::string(number)));
  }
}

// These two take arrays as a whole. Those lie in memory anyway, and this form has passed its proof on NVIDIA.
void write_clearing(Writer& out, const Formula& formula, std::string_view type, std::string_view function) {
  out.open(fmt::format("INLINE {} {}(void)", type, function));
  if (has_arrays(formula)) {
    out.line("const {} none = {{0}};", type);
  } else {
    out.line("{} none;", type);
    write_for_each_number(out, formula, "none.{0} = 0;");
  }
  out.line("return none;");
  out.close();
}

void write_shuffling(Writer& out, const Formula& formula) {
  out.open("INLINE Totals shuffled_totals(Totals totals, uint distance)");
  if (has_arrays(formula)) {
    out.line("union {{ Totals all; uint words[sizeof(Totals) / 4]; }} other = {{totals}};");
    out.line("UNROLLED for (int i = 0; i < (int)sizeof(Totals) / 4; i++)");
    out.line("  other.words[i] = shuffled(other.words[i], distance);");
    out.line("return other.all;");
  } else {
    write_for_each_number(out, formula, "totals.{0} = shuffled(totals.{0}, distance);");
    out.line("return totals;");
  }
  out.close();
}

void publish_blas(Writer& out, const Formula& formula) {
  for (int i = 0; const Reduction& reduction : formula.reductions) {
    out.open("");
    const std::string bias = write_scalar_function(out, formula, reduction.bias);
    const std::string place = fmt::format("r{0}_offset + entry * r{0}_batch_stride", i);
    const std::string_view type = opencl_name(reduction.result);
    if (finds_index(reduction.reducer)) {
      out.line("store_index(r{0}, r{0}_bytes, {1}, totals.r{0}, (long){2});", i, place, bias);
    } else if (is_complex(reduction.result)) {
      out.line("((global {2}*)r{0})[{1}] = ({2})(totals.r{0} + {3}, totals.r{0}_im);", i, place, type, bias);
    } else {
      const bool is_norm = reduction.reducer == Reducer::euclidean_norm;
      out.line("const {} total = {}(totals.r{}) + {};", type, is_norm ? "root_of_squares" : "", i, bias);
      if (const Type narrow = formula.narrowest_result(reduction); narrow != reduction.result)
        out.line("if (r{0}_bytes == 2) r{0}[{1}] = kiln_float_to_{2}(total); else", i, place, traits_of(narrow).codec);
      out.line("((global {2}*)r{0})[{1}] = total;", i, place, type);
    }
    out.close();
    ++i;
  }
}

void publish_fused(Writer& out, const Formula& formula) {
  out.line("if (is_skipped(operands) && !stores_if_skipped) return;");
  std::vector<NodeId> of_scalars;
  for (const Reduction& reduction : formula.reductions) {
    if (reduction.reducer == Reducer::none) of_scalars.push_back(reduction.input);
  }
  const std::vector<Parts> names = write_scalar_nodes(out, formula, of_scalars);
  const Accumulators accumulators(formula);
  std::vector<std::string> reals;
  for (int i = 0; const Reduction& reduction : formula.reductions) {
    const Parts& totals = accumulators.of_reduction[i++];
    const bool is_reduced = reduction.reducer != Reducer::none;
    for (const std::string& part : (is_reduced ? totals : names[reduction.input]).each())
      reals.push_back(is_reduced ? fmt::format("{}_value(totals.{})", kind_of(formula, reduction.reducer).prefix, part)
                                 : part);
  }

  out.line("long place = results_offset + entry * results_batch_stride;");
  if (accumulators.in_arrays) {
    out.line("wide reals[] = {{{}}};", fmt::join(reals, ", "));
    out.line("ROLLED for (int i = 0; i < {}; i++) store_real(results, results_type, place++, reals[i]);", reals.size());
  } else {
    for (const std::string& real : reals) out.line("store_real(results, results_type, place++, {});", real);
  }
}

// The terms are laid out as the totals are.
void accumulate_in_arrays(Writer& out, const Formula& formula, const std::vector<Parts>& names) {
  const Accumulators accumulators(formula);
  for (const Accumulator& a : accumulators.members) out.line("lanes for_{};", a.declarator());
  for (int i = 0; const Reduction& reduction : formula.reductions) {
    const Parts& totals = accumulators.of_reduction[i++];
    if (!totals.re.empty()) out.line("for_{} = {};", totals.re, names[reduction.input].re);
    if (!totals.im.empty()) out.line("for_{} = {};", totals.im, names[reduction.input].im);
  }
  for (const Accumulator& a : accumulators.members)
    out.line("{0}{1}_add(&sums->{2}, for_{2}, span);", a.loop(), a.prefix, a.each());
}

}  // namespace

int weight_of_totals(const Formula& formula) {
  int weight = 0;
  for (const Reduction& reduction : formula.reductions)
    weight += reduction.reducer == Reducer::maximum || reduction.reducer == Reducer::minimum
                  ? 4
                  : components(reduction.result);
  return weight;
}

void write_totals(Writer& out, const Formula& formula, int tally_lanes) {
  const std::vector<Accumulator> accumulators = Accumulators(formula).members;
  std::vector<Member> sums, totals;
  for (const Accumulator& a : accumulators) {
    sums.push_back(member_for(formula, a, "Lanes", tally_lanes));
    totals.push_back(member_for(formula, a, "", 1));
  }
  write_struct(out, "Sums", std::move(sums));
  write_struct(out, "Totals", std::move(totals));
  write_clearing(out, formula, "Sums", "no_sums");
  write_clearing(out, formula, "Totals", "no_totals");
  write_shuffling(out, formula);

  out.open("INLINE Totals add_totals(Totals totals, Totals more)");
  for (const Accumulator& a : accumulators)
    out.line("{2}totals.{0} = {1}_merge(totals.{0}, more.{0});", a.each(), a.prefix, a.loop());
  out.line("return totals;");
  out.close();

  out.open("INLINE Totals totals_of(Sums sums)");
  out.line("Totals totals = no_totals();");
  for (const Accumulator& a : accumulators)
    out.line("{2}totals.{0} = {1}_of_lanes(sums.{0});", a.each(), a.prefix, a.loop());
  out.line("return totals;");
  out.close();
}

void write_accumulation(Writer& out, const Formula& formula, const std::vector<Parts>& names) {
  if (has_arrays(formula)) return accumulate_in_arrays(out, formula, names);
  for (std::size_t i = 0; i < formula.reductions.size(); ++i) {
    const Reducer reducer = formula.reductions[i].reducer;
    const Parts& value = names[formula.reductions[i].input];
    if (reducer == Reducer::index_of_maximum) {
      out.line("best_add(&sums->r{}, highest_first({}), span);", i, value.re);
    } else if (finds_index(reducer)) {
      out.line("best_add(&sums->r{}, {}_first({}), span);", i,
               reducer == Reducer::index_of_largest ? "largest" : "smallest",
               value.im.empty() ? fmt::format("real_size({})", value.re)
                                : fmt::format("complex_size({}, {})", value.re, value.im));
    } else if (reducer != Reducer::none) {
      const std::string_view prefix = kind_of(formula, reducer).prefix;
      out.line("{}_add(&sums->r{}, {}, span);", prefix, i, value.re);
      if (value.im.empty()) continue;
      out.line("{}_add(&sums->r{}{}, {}, span);", prefix, i, reducer == Reducer::sum ? "_im" : "", value.im);
    }
  }
}

void write_publish(Writer& out, const Formula& formula) {
  out.open("INLINE Totals read_slot(volatile global Totals* slot)");
  out.line("Totals totals;");
  write_for_each_number(out, formula, "totals.{0} = slot->{0};");
  out.line("return totals;");
  out.close();

  out.open("INLINE void write_slot(volatile global Totals* slot, Totals totals)");
  write_for_each_number(out, formula, "slot->{0} = totals.{0};");
  out.close();

  out.open("INLINE void publish(PARAMETERS, Operands operands, long entry, Totals totals)");
  (formula.fusion ? publish_fused : publish_blas)(out, formula);
  out.close();
}

}  // namespace kiln::generator
