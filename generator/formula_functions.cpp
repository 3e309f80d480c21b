#include "generator/formula_functions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formula_text.hpp"

namespace kiln::generator {
namespace {

using fmt::format;

// A running total of reductions.cl. A complex sum needs two.
struct Accumulator {
  std::string name;
  std::string_view type;
  std::string_view prefix;  // of the functions on that type
};

std::vector<Accumulator> accumulators_of(const Formula& formula) {
  std::vector<Accumulator> accumulators;
  for (int i = 0; const Reduction& reduction : formula.reductions) {
    const std::string name = format("r{}", i++);
    if (finds_index(reduction.reducer)) {
      accumulators.push_back({name, "Best", "best"});
    } else if (reduction.reducer == Reducer::euclidean_norm) {
      accumulators.push_back({name, "Squares", "squares"});
    } else {
      accumulators.push_back({name, "Sum", "sum"});
      if (is_complex(reduction.result)) accumulators.push_back({name + "_im", "Sum", "sum"});
    }
  }
  return accumulators;
}

class StreamWriter {
 public:
  StreamWriter(Writer& out, const StreamKernel& kernel)
      : out_(out),
        kernel_(kernel),
        formula_(*kernel.formula),
        needed_(formula_.needed_for(formula_.outputs())),
        accumulators_(accumulators_of(formula_)) {}

  void lane_types() {
    const std::string lanes = vector_name(opencl_name(formula_.arithmetic), kernel_.lanes);
    const std::string_view key = is_double(formula_.arithmetic) ? "long" : "int";
    out_.define("LANES", kernel_.lanes);
    out_.define("UNROLL", kernel_.unroll);
    out_.define("UNIT_INCREMENTS", kernel_.unit_increments);
    out_.define("CPU_SCHEDULE", kernel_.cpu_schedule);
    out_.define("REDUCES", !formula_.reductions.empty());
    out_.define("LAST_GROUP_GATHERS", kernel_.gathering != Gathering::second_launch);
    out_.define("PTX_FENCE", kernel_.gathering == Gathering::last_group_ptx);
    out_.line("typedef {} lanes;", lanes);
    out_.line("typedef {} lane_key;", key);
    out_.line("typedef {} lane_keys;", vector_name(key, kernel_.lanes));
    out_.line("#define AS_LANE_KEYS as_{}", vector_name(key, kernel_.lanes));
    out_.line("#define LANE_NUMBERS (lane_keys)({})", for_lanes([](int lane) { return fmt::to_string(lane); }));
  }

  void operands() {
    out_.open("typedef struct");
    for (int i = 0; const FormulaVector& vector : formula_.vectors) {
      out_.line("global {}{}* v{};", vector.stored == no_node ? "const " : "", opencl_name(vector.storage), i);
      if (kernel_.is_strided(i)) out_.line("long v{}_increment;", i);
      ++i;
    }
    for (int i = 0; const Type scalar : formula_.scalars) out_.line("{} s{};", opencl_name(scalar), i++);
    out_.close(" Operands;");

    out_.open("INLINE Operands operands_of(PARAMETERS, long entry)");
    out_.line("Operands operands;");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      out_.line("operands.v{0} = v{0} + v{0}_offset + entry * v{0}_batch_stride;", i);
      if (kernel_.is_strided(i)) out_.line("operands.v{0}_increment = v{0}_increment;", i);
    }
    for (std::size_t i = 0; i < formula_.scalars.size(); ++i) {
      out_.line("operands.s{0} = {1}SCALAR(s{0});", i, is_complex(formula_.scalars[i]) ? "COMPLEX_" : "");
    }
    out_.line("return operands;");
    out_.close();

    out_.open("INLINE bool is_skipped(Operands operands)");
    out_.line("return {};", scalar_function(formula_.skip_condition));
    out_.close();
  }

  void alignment() {
    // Stores suffer more than loads from straddling cache lines.
    const auto& vectors = formula_.vectors;
    const auto written = std::find_if(vectors.begin(), vectors.end(), [](auto& v) { return v.stored != no_node; });
    out_.line("#define LEADING_VECTOR v{}", written != vectors.end() ? written - vectors.begin() : 0);
    out_.open("INLINE bool all_aligned_at(Operands operands, long first)");
    out_.line("bool aligned = true;");
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      out_.line("aligned &= (size_t)(operands.v{} + first) % sizeof({}) == 0;", i, raw_type(vectors[i]));
    }
    out_.line("return aligned;");
    out_.close();
  }

  void load() {
    out_.open("typedef struct");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) out_.line("lanes v{0}_re, v{0}_im;", i);
    out_.close(" Values;");

    out_.open("INLINE void prefetch_all(Operands operands, long index)");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) out_.line("PREFETCH(operands.v{} + index);", i);
    out_.close();

    out_.open("INLINE Values load(Operands operands, Span span)");
    out_.line("Values values;");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      const FormulaVector& vector = formula_.vectors[i];
      if (!needed_[vector.loaded]) continue;
      std::string raw = format("({})({})", raw_type(vector), for_lanes([&](int lane) { return element(i, lane); }));
      if (kernel_.lanes > 1 && !kernel_.is_strided(i) && !kernel_.is_constant(i))
        raw = format("span.is_whole ? {} : {}", whole_access(i), raw);
      out_.line("const {} v{} = {};", raw_type(vector), i, raw);
      const std::string widen = conversion(real_type(vector.storage), formula_.arithmetic);
      if (is_complex(vector.storage)) {
        out_.line("values.v{0}_re = {1}(v{0}.even), values.v{0}_im = {1}(v{0}.odd);", i, widen);
      } else {
        out_.line("values.v{0}_re = {1}(v{0});", i, widen);
      }
    }
    out_.line("return values;");
    out_.close();
  }

  void totals() {
    accumulator_struct("Lanes", "Sums");
    accumulator_struct("", "Totals");
    out_.open("INLINE Totals add_totals(Totals totals, Totals more)");
    for (const Accumulator& a : accumulators_)
      out_.line("totals.{0} = {1}_merge(totals.{0}, more.{0});", a.name, a.prefix);
    out_.line("return totals;");
    out_.close();

    out_.open("INLINE Totals totals_of(Sums sums)");
    out_.line("Totals totals = {{0}};");
    for (const Accumulator& a : accumulators_) out_.line("totals.{0} = {1}_of_lanes(sums.{0});", a.name, a.prefix);
    out_.line("return totals;");
    out_.close();
  }

  void apply() {
    out_.open("INLINE void apply(Operands operands, Span span, Values values, Sums* sums)");
    const std::vector<Parts> names = write_nodes(out_, formula_, formula_.outputs(), {"lanes", "lane_keys"});
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      if (formula_.vectors[i].stored != no_node) store(i, names[formula_.vectors[i].stored]);
    }
    for (int i = 0; const Reduction& reduction : formula_.reductions)
      accumulate(i++, reduction, names[reduction.input]);
    out_.close();
  }

  void publish() {
    out_.open("INLINE void publish(PARAMETERS, Operands operands, long entry, Totals totals)");
    for (int i = 0; const Reduction& reduction : formula_.reductions) {
      out_.open("");
      const std::string bias = scalar_function(reduction.bias);
      const std::string place = format("r{0}_offset + entry * r{0}_batch_stride", i);
      const std::string_view type = opencl_name(reduction.result);
      if (finds_index(reduction.reducer)) {
        out_.line("store_index(r{0}, r{0}_bytes, {1}, totals.r{0}, (long){2});", i, place, bias);
      } else if (reduction.reducer == Reducer::euclidean_norm) {
        out_.line("r{0}[{1}] = root_of_squares(totals.r{0}) + {2};", i, place, bias);
      } else if (is_complex(reduction.result)) {
        out_.line("r{0}[{1}] = ({2})(totals.r{0} + {3}, totals.r{0}_im);", i, place, type, bias);
      } else {
        out_.line("r{0}[{1}] = ({2})(totals.r{0} + {3});", i, place, type, bias);
      }
      out_.close();
      ++i;
    }
    out_.close();
  }

 private:
  template <class Text>
  [[nodiscard]] std::string for_lanes(Text text) const {
    std::string list = text(0);
    for (int lane = 1; lane < kernel_.lanes; ++lane) list += ", " + text(lane);
    return list;
  }

  // The reals of one access, as they lie in memory.
  [[nodiscard]] std::string raw_type(const FormulaVector& vector) const {
    return vector_name(opencl_name(real_type(vector.storage)), kernel_.lanes * components(vector.storage));
  }

  [[nodiscard]] std::string whole_access(std::size_t index) const {
    return format("WHOLE({}, operands.v{} + span.first)", raw_type(formula_.vectors[index]), index);
  }

  [[nodiscard]] std::string element(std::size_t vector, int lane) const {
    if (kernel_.is_constant(vector)) return format("*operands.v{}", vector);
    const std::string increment = kernel_.is_strided(vector) ? format(" * operands.v{}_increment", vector) : "";
    return format("operands.v{}[index_of(span, {}){}]", vector, lane, increment);
  }

  [[nodiscard]] std::string conversion(Type from, Type to) const {
    return from == to ? "" : "convert_" + vector_name(opencl_name(to), kernel_.lanes);
  }

  std::string scalar_function(NodeId root) {
    return root == no_node ? "0" : write_nodes(out_, formula_, {root}, {"real", "int"})[root].re;
  }

  void accumulator_struct(std::string_view suffix, std::string_view name) {
    out_.open("typedef struct");
    for (const Accumulator& a : accumulators_) out_.line("{}{} {};", a.type, suffix, a.name);
    if (accumulators_.empty()) out_.line("int unused;");
    out_.close(format(" {};", name));
  }

  void store(std::size_t index, const Parts& value) {
    const Type storage = formula_.vectors[index].storage;
    const std::string narrow = conversion(formula_.arithmetic, real_type(storage));
    const auto stored = [&](int lane) {
      const std::string pick = kernel_.lanes == 1 ? "" : format(".s{:x}", lane);
      const std::string re = format("{}({}){}", narrow, value.re, pick);
      if (!is_complex(storage)) return re;
      return format("({})({}, {})", opencl_name(storage), re,
                    value.im.empty() ? "0" : format("{}({}){}", narrow, value.im, pick));
    };
    if (kernel_.lanes == 1) return out_.line("{} = {};", element(index, 0), stored(0));

    out_.open("if (span.is_whole)");
    out_.line("{} = ({})({});", whole_access(index), raw_type(formula_.vectors[index]), for_lanes(stored));
    out_.otherwise();
    for (int lane = 0; lane < kernel_.lanes; ++lane) {
      out_.line("if (span.count > {}) {} = {};", lane, element(index, lane), stored(lane));
    }
    out_.close();
  }

  void accumulate(int index, const Reduction& reduction, const Parts& value) {
    if (finds_index(reduction.reducer)) {
      out_.line("best_add(&sums->r{}, {}_first({}), span);", index,
                reduction.reducer == Reducer::index_of_largest ? "largest" : "smallest", value.re);
      return;
    }
    const bool is_sum = reduction.reducer == Reducer::sum;
    const std::string_view add = is_sum ? "sum_add" : "squares_add";
    out_.line("{}(&sums->r{}, {}, span);", add, index, value.re);
    if (!value.im.empty()) out_.line("{}(&sums->r{}{}, {}, span);", add, index, is_sum ? "_im" : "", value.im);
  }

  Writer& out_;
  const StreamKernel& kernel_;
  const Formula& formula_;
  std::vector<bool> needed_;
  std::vector<Accumulator> accumulators_;
};

}  // namespace

void write_formula_functions(Writer& out, const StreamKernel& kernel) {
  const bool reduces = !kernel.formula->reductions.empty();
  StreamWriter write(out, kernel);
  write.lane_types();
  out.include("span.cl");
  if (reduces) out.include("reductions.cl");
  write.operands();
  if (!kernel.cpu_schedule) write.alignment();
  write.load();
  write.totals();
  write.apply();
  if (reduces) write.publish();
}

}  // namespace kiln::generator
