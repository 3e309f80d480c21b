#include "generator/families/axis.hpp"

#include <algorithm>
#include <bit>

#include "generator/formula/functions.hpp"
#include "generator/formula/lanes.hpp"
#include "generator/formula/scalars.hpp"
#include "generator/formula/vector_access.hpp"

namespace kiln::generator {
namespace {

Signature axis_signature(const AxisKernel& kernel) {
  const Formula& formula = *kernel.stream.formula;
  const std::vector<ScalarOperand> numbers(formula.scalars.size());
  Signature signature;
  list_operands(signature, kernel,
                {.vectors = std::vector<Strided>(formula.vectors.size()),
                 .positions = std::vector<Strided>(formula.position_kinds.size()),
                 .scalars = std::vector<Strided>(numbers.size()),
                 .numbers = numbers});
  return signature;
}

int reals_of(const Formula& formula, const std::vector<NodeId>& nodes) {
  int reals = 0;
  for (const NodeId id : nodes) reals += formula.nodes[id].domain == Domain::complex ? 2 : 1;
  return reals;
}

bool has_only_16_bit_outputs(const Formula& formula) {
  const auto is_short = [](const FormulaVector& vector) { return !vector.is_written() || is_16_bit(vector.storage); };
  return formula.arithmetic == Type::float32 && formula.reductions.empty() &&
         std::ranges::all_of(formula.vectors, is_short);
}

// Writes what axis/sweep.cl and axis/passes.cl expect. Each function takes the number of a pass, which is a constant
// where it is called.
class AxisWriter {
 public:
  AxisWriter(Writer& out, const AxisKernel& kernel)
      : out_(out),
        kernel_(kernel),
        formula_(*kernel.stream.formula),
        passes_(formula_),
        known_(hoisted_nodes(formula_)) {
    for_each_pass([&](int pass) { std::ranges::copy(totals_of(pass), std::back_inserter(totals_)); });
    totals_ = as_set(std::move(totals_));
    std::ranges::copy(totals_, std::back_inserter(known_));
    known_ = as_set(std::move(known_));
    for_each_pass([&](int pass) { needed_.push_back(formula_.needed_for(roots_of(pass), known_)); });
  }

  void constants() {
    std::string each;
    for_each_pass([&](int pass) { each += fmt::format(" action({})", pass); });
    out_.line("#define FOR_EACH_PASS(action){}", each);
    out_.define("PASSES", std::ssize(passes_.each));
    out_.define("MOST_TOTALS", std::max(passes_.most_totals, 1));
    out_.define("SPANS", kernel_.spans);
    out_.define("IS_ONE_TEAM", kernel_.is_one_team());
    out_.define("READS_AGAIN", kernel_.reads_again);
    out_.define("RAGGED", kernel_.is_ragged);
    out_.define("MARGIN", kernel_.has_unaligned_vectors());
    out_.include("axis/spans.cl");
    out_.define("HAS_RESULTS", !formula_.reductions.empty());
    out_.include("axis/totals.cl");
    for (const bool with_maxima : {false, true}) {
      out_.open(fmt::format("INLINE int {}_in(int pass)", with_maxima ? "totals" : "sums"));
      for_each_pass([&](int pass) {
        out_.line("if (pass == {}) return {};", pass,
                  reals_of(formula_, with_maxima ? totals_of(pass) : passes_.each[pass].sums));
      });
      out_.line("return 0;");
      out_.close();
    }
  }

  void operands() {
    std::vector<Member> members;
    for_each_vector([&](std::size_t i, const FormulaVector& vector) {
      members.push_back({fmt::format("global {}* v{}", opencl_name(vector.storage), i), pointer_bytes});
      if (kernel_.stream.is_strided(i)) members.push_back({fmt::format("long v{}_increment", i), sizeof(std::int64_t)});
    });
    for_each_position([&](int i, int /*kind*/) {
      members.push_back({fmt::format("long p{0}, p{0}_increment", i), sizeof(std::int64_t), 2});
    });
    add_scalar_members(members, formula_);
    members.push_back({"int whole_begin", sizeof(std::int32_t)});
    // Steps see a total rounded to the arithmetic, but results do not.
    const Type total = formula_.reductions.empty() ? formula_.arithmetic : formula_.fusion->wide;
    for (const std::string& part : parts_of(totals_))
      members.push_back({fmt::format("{} {}", opencl_name(total), part), size_of(total)});
    write_struct(out_, "Operands", std::move(members));
    write_scalar_stages(out_, formula_);

    out_.open("INLINE Operands operands_of(PARAMETERS, Entry entry)");
    out_.line("Operands operands;");
    for_each_vector([&](std::size_t i, const FormulaVector& vector) {
      out_.line("operands.v{0} = (global {1}*)GUARDED(v{0}) + PLACE(v{0});", i, opencl_name(vector.storage));
      out_.line(R"(SETTLE(operands.v{}, "l");)", i);
      if (kernel_.stream.is_strided(i)) out_.line("operands.v{0}_increment = v{0}_increment;", i);
    });
    for_each_position([&](int i, int /*kind*/) {
      out_.line("operands.p{0} = PLACE(p{0}), operands.p{0}_increment = p{0}_increment;", i);
    });
    out_.line("operands.whole_begin = first_of_whole_spans(operands.v{0}, sizeof(*operands.v{0}));",
              leading_vector(formula_));
    write_scalar_loads(out_, formula_);
    out_.line("return operands;");
    out_.close();
    write_is_skipped(out_, formula_);

    in_passes("INLINE Operands with_totals(int pass, Operands operands, const Tally* totals)", "operands",
              [&](int pass) {
                for (int i = 0; const std::string& part : parts_of(totals_of(pass)))
                  out_.line("operands.{} = total_value(totals[{}]);", part, i++);
              });
  }

  // A span that is kept is loaded by the first pass that needs it, and stays as it lay in memory.
  void load() {
    std::vector<Member> members;
    for_each_vector([&](std::size_t i, const FormulaVector& /*vector*/) {
      members.push_back({fmt::format("{} v{}", access(i).raw_type(), i), std::max(access(i).span_bytes(), 4)});
    });
    write_struct(out_, "Stored", std::move(members));
    in_passes("INLINE Stored load(int pass, bool is_kept, Operands operands, Span span, Stored stored)", "stored",
              [&](int pass) {
                for_each_read(pass, [&](std::size_t i, bool is_first, bool is_last) {
                  out_.line("{}stored.v{} = {};", is_first ? "" : "if (!is_kept) ", i,
                            access(i).fetched(whole_span(i, is_last)));
                });
              });
  }

  void apply() {
    out_.open("typedef struct");
    for_each_vector([&](std::size_t i, const FormulaVector& /*vector*/) { out_.line("lanes v{0}_re, v{0}_im;", i); });
    for_each_position([&](int /*i*/, int kind) { out_.line("lanes {};", position_name(kind)); });
    out_.close(" Values;");
    // Each pass computes its terms anew, and the built-in exp would then bound a softmax.
    if (kernel_.stream.uses_ptx && has_only_16_bit_outputs(formula_)) out_.include("common/quick_functions.cl");
    std::vector<LaneNodes> nodes;
    const int copies =
        (kernel_.spans + (kernel_.reads_again ? kernel_.stream.unroll : 0) + 1) * static_cast<int>(passes_.each.size());
    for_each_pass([&](int pass) {
      const Evaluation steps{formula_, lane_spelling, as_set(roots_of(pass)), known_};
      nodes.emplace_back(steps, copies, fmt::format("_in_pass_{}", pass)).write_stages(out_);
    });
    in_passes("INLINE void apply(int pass, Operands operands, Span span, Stored stored, TallyLanes* sums)", "",
              [&](int pass) {
                out_.line("Values values;");
                for_each_read(pass, [&](std::size_t i, bool /*is_first*/, bool /*is_last*/) {
                  access(i).decode(fmt::format("stored.v{}", i));
                });
                write_positions();
                const std::vector<Parts> names = nodes[pass].write(out_);
                for (int i = 0; const NodeId id : totals_of(pass)) {
                  const Node& node = formula_.nodes[id];
                  for (const std::string& part : names[node.inputs.front()].each())
                    out_.line("{}(sums + {}, {}, span);",
                              node.operation == Operation::sum_of ? "tally_add" : "maximum_add", i++, part);
                }
                if (!is_last(pass)) return;
                for_each_vector([&](std::size_t i, const FormulaVector& vector) {
                  if (vector.is_written())
                    access(i).store(names[vector.stored], spares_cache(access(i)) ? "store_once" : "");
                });
              });
  }

  void publish() {
    if (formula_.reductions.empty()) return;
    std::vector<NodeId> roots;
    for (const Reduction& result : formula_.reductions) roots.push_back(result.input);
    out_.open("typedef struct");
    out_.line("wide none;");
    for_each_position([&](int /*i*/, int kind) { out_.line("wide {};", position_name(kind)); });
    out_.close(" Positions;");
    Spelling spelling = scalar_spelling(formula_);
    spelling.values = "Positions";
    const LaneNodes nodes({formula_, spelling, as_set(std::move(roots)), totals_}, 1, "_of_results");
    nodes.write_stages(out_);
    out_.open("INLINE void publish(PARAMETERS, Operands operands, long entry)");
    out_.line("Positions values;");
    for_each_position([&](int i, int kind) { out_.line("values.{} = operands.p{};", position_name(kind), i); });
    const std::vector<Parts> names = nodes.write(out_);
    for (int before = 0; const Reduction& result : formula_.reductions) {
      const int reals = components(result.result);
      for (int i = 0; const std::string& part : names[result.input].each())
        out_.line("store_real(results, results_type, RESULT_PLACE({}, {}) + {}, {});", before, reals, i++, part);
      before += reals;
    }
    out_.close();
  }

 private:
  template <class Visit>
  void for_each_pass(Visit visit) const {
    for (int pass = 0; pass < std::ssize(passes_.each); ++pass) visit(pass);
  }
  template <class Visit>
  void for_each_vector(Visit visit) const {
    for (std::size_t i = 0; const FormulaVector& vector : formula_.vectors) visit(i++, vector);
  }
  template <class Visit>
  void for_each_position(Visit visit) const {
    for (int i = 0; const int kind : formula_.position_kinds) visit(i++, kind);
  }

  // Calls visit(index, whether no earlier pass reads it, whether no later one does) for the vectors of a pass.
  template <class Visit>
  void for_each_read(int pass, Visit visit) const {
    for_each_vector([&](std::size_t i, const FormulaVector& vector) {
      const auto reads = [&](const std::vector<bool>& nodes) -> bool { return nodes[vector.loaded]; };
      const auto now = needed_.begin() + pass;
      if (reads(*now)) visit(i, std::none_of(needed_.begin(), now, reads), std::none_of(now + 1, needed_.end(), reads));
    });
  }

  [[nodiscard]] VectorAccess access(std::size_t vector) const { return {out_, kernel_.stream, vector}; }

  // A kernel that keeps only a part of its vector counts on the first level of the cache for the rest.
  [[nodiscard]] bool spares_cache(const VectorAccess& vector) const {
    return kernel_.stream.shuffles == Shuffles::ptx && kernel_.spans != 0 && kernel_.reads_again && vector.has_words();
  }

  [[nodiscard]] std::string whole_span(std::size_t index, bool is_last_read) const {
    const VectorAccess vector = access(index);
    if (kernel_.is_unaligned(index)) {
      if (!vector.has_words()) return vector.gathered();
      return vector.from_words(
          fmt::format("load_unaligned({0}, operands.v{1} + operands.whole_begin, sizeof(*operands.v{1}))",
                      vector.address(), index));
    }
    if (!spares_cache(vector) || !formula_.keeps(index)) return vector.whole_access();
    const std::string once = vector.from_words(fmt::format("load_once({})", vector.address()));
    return is_last_read ? once : fmt::format("(is_kept ? {} : {})", once, vector.whole_access());
  }

  template <class Body>
  void in_passes(std::string_view head, std::string_view returned, Body body) {
    out_.open(head);
    for_each_pass([&](int pass) {
      out_.open(fmt::format("if (pass == {})", pass));
      body(pass);
      out_.close();
    });
    out_.line("return {};", returned);
    out_.close();
  }

  void write_positions() {
    for_each_position([&](int i, int kind) {
      // The compiler must see which are the same in all lanes, or it would divide by the length in each.
      if (kind > own_position) return out_.line("values.{} = (real)operands.p{};", position_name(kind), i);
      const std::string increment = kind == own_position ? "1" : fmt::format("operands.p{}_increment", i);
      out_.line("values.{} = positions_in(span, operands.p{}, {});", position_name(kind), i, increment);
    });
  }

  [[nodiscard]] bool is_last(int pass) const { return pass + 1 == std::ssize(passes_.each); }

  [[nodiscard]] std::vector<NodeId> totals_of(int pass) const {
    std::vector<NodeId> totals = passes_.each[pass].sums;
    std::ranges::copy(passes_.each[pass].maxima, std::back_inserter(totals));
    return totals;
  }

  [[nodiscard]] std::vector<NodeId> roots_of(int pass) const {
    std::vector<NodeId> roots;
    for (const NodeId id : totals_of(pass)) roots.push_back(formula_.nodes[id].inputs.front());
    if (is_last(pass)) std::ranges::transform(formula_.vectors, std::back_inserter(roots), &FormulaVector::stored);
    return roots;
  }

  [[nodiscard]] std::vector<std::string> parts_of(const std::vector<NodeId>& nodes) const {
    std::vector<std::string> parts;
    for (const NodeId id : nodes) std::ranges::copy(name_of(formula_, id).each(), std::back_inserter(parts));
    return parts;
  }

  Writer& out_;
  const AxisKernel& kernel_;
  const Formula& formula_;
  Passes passes_;
  std::vector<NodeId> totals_;
  std::vector<NodeId> known_;              // the nodes that are members of Operands
  std::vector<std::vector<bool>> needed_;  // by pass, and then by node
};

}  // namespace

std::size_t leading_vector(const Formula& formula) {
  return formula.kept != 0 ? std::countr_zero(formula.kept) : first_written_vector(formula);
}

bool AxisKernel::is_unaligned(std::size_t vector) const {
  return is_ragged && !stream.formula->vectors[vector].is_written() && vector != leading_vector(*stream.formula);
}

bool AxisKernel::has_unaligned_vectors() const {
  for (std::size_t vector = 0; vector < stream.formula->vectors.size(); ++vector) {
    if (is_unaligned(vector)) return true;
  }
  return false;
}

Passes::Passes(const Formula& formula) : each(formula.passes) {
  const std::vector<int> depths = formula.depths();
  const std::vector<bool> needed = formula.needed_for(formula.outputs());
  for (NodeId id = 0; id < std::ssize(depths); ++id) {
    const Operation operation = formula.nodes[id].operation;
    if (!needed[id] || !is_total(operation)) continue;
    Pass& pass = each.at(depths[id] - 1);
    (operation == Operation::sum_of ? pass.sums : pass.maxima).push_back(id);
  }
  for (const Pass& pass : each)
    most_totals = std::max(most_totals, reals_of(formula, pass.sums) + reals_of(formula, pass.maxima));
}

GeneratedKernel generate(const AxisKernel& kernel) {
  const StreamKernel& stream = kernel.stream;
  const Formula& formula = *stream.formula;
  Writer out(formula.arithmetic, stream.group_size, axis_signature(kernel));
  out.include_shuffles(stream.shuffles, formula.fusion->summation == Summation::float64);
  out.include("axis/entries.cl");
  write_lane_types(out, stream);
  AxisWriter write(out, kernel);
  write.constants();
  write.operands();
  write.load();
  write.apply();
  write.publish();
  out.include("axis/sweep.cl");
  out.include("axis/passes.cl");
  std::string form = kernel.spans == 0 ? "" : fmt::format(" {}x{}", stream.group_size, kernel.spans);
  if (kernel.reads_again) form += " streamed";
  const std::string_view layout = !stream.unit_increments ? "strided" : kernel.is_ragged ? "ragged" : "unit";
  return std::move(out).finish(
      fmt::format("{} axis {} {}{}", formula.name, stream.cpu_schedule ? "cpu" : "gpu", layout, form));
}

}  // namespace kiln::generator
