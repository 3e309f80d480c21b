#include "generator/formula/functions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "generator/formula/lanes.hpp"
#include "generator/formula/scalars.hpp"
#include "generator/formula/totals.hpp"
#include "generator/formula/vector_access.hpp"

namespace kiln::generator {
namespace {

class StreamWriter {
 public:
  StreamWriter(Writer& out, const StreamKernel& kernel) : out_(out), kernel_(kernel), formula_(*kernel.formula) {}

  void lane_types() {
    const std::string_view key = is_double(formula_.arithmetic) ? "long" : "int";
    std::vector<int> numbers(kernel_.lanes);
    std::iota(numbers.begin(), numbers.end(), 0);
    out_.define("LANES", kernel_.lanes);
    out_.define("UNROLL", kernel_.unroll);
    out_.define("UNIT_INCREMENTS", kernel_.unit_increments);
    out_.define("CPU_SCHEDULE", kernel_.cpu_schedule);
    out_.define("BUNCHED", kernel_.is_bunched);
    out_.define("REDUCES", !formula_.reductions.empty());
    out_.define("LAST_GROUP_COMBINES", kernel_.combining != Combining::second_launch);
    out_.define("PTX_FENCE", kernel_.combining == Combining::last_group_ptx);
    out_.line("typedef {} lanes;", lanes_of(opencl_name(formula_.arithmetic)));
    out_.line("typedef {} lane_keys;", lanes_of(key));
    out_.line("typedef u{} rank;", key);
    out_.line("typedef u{} ranks;", lanes_of(key));
    out_.line("#define AS_RANKS as_u{}", lanes_of(key));
    out_.line("#define TO_LANES convert_{}", lanes_of(opencl_name(formula_.arithmetic)));
    out_.line("#define LANE_NUMBERS (lane_keys)({})", fmt::join(numbers, ", "));
  }

  void fused_types() {
    const Fusion& fusion = *formula_.fusion;
    write_wide_types(out_, formula_);
    if (formula_.reductions.empty() && !fusion.is_along_axis) return;

    const std::string_view term = fusion.summation == Summation::float64 ? "double" : "float";
    out_.define("COMPENSATED", fusion.summation == Summation::compensated);
    out_.line("typedef {} term;", term);
    out_.line("typedef {} terms;", lanes_of(term));
    out_.line("#define TO_TERMS convert_{}", lanes_of(term));
    out_.include("stream/fused_totals.cl");
  }

  void codecs() {
    out_.include_codecs(kernel_.uses_ptx);
    out_.line("typedef {} lane_bits;", lanes_of("uint"));
    out_.line("typedef {} lane_pairs;", vector_name("uint", std::max(kernel_.lanes / 2, 1)));
    out_.include("stream/span_of_shorts.cl");
  }

  void operands() {
    const bool has_table = formula_.fusion && formula_.fusion->coefficients;
    std::vector<Member> members;
    const auto add_pointer = [&](bool is_read_only, Type type, const std::string& name) {
      members.push_back(
          {fmt::format("global {}{}* {}", is_read_only ? "const " : "", opencl_name(type), name), pointer_bytes});
    };
    for (int i = 0; const FormulaVector& vector : formula_.vectors) {
      add_pointer(!vector.is_written(), vector.carrier(), fmt::format("v{}", i));
      if (kernel_.is_strided(i)) members.push_back({fmt::format("long v{}_increment", i), sizeof(std::int64_t)});
      if (vector.block != 0) add_pointer(false, Type::float32, fmt::format("v{}_scales", i));
      ++i;
    }
    if (has_table) add_pointer(true, real_type(*formula_.fusion->coefficients), "coefficients");
    add_scalar_members(members, formula_);
    write_struct(out_, "Operands", std::move(members));
    write_scalar_stages(out_, formula_);

    out_.open("INLINE Operands operands_of(PARAMETERS, long entry)");
    out_.line("Operands operands;");
    for (int i = 0; const FormulaVector& vector : formula_.vectors) {
      out_.line("operands.v{0} = ENTRY({1}, v{0}, entry);", i, opencl_name(vector.carrier()));
      if (kernel_.is_strided(i)) out_.line("operands.v{0}_increment = v{0}_increment;", i);
      if (vector.block != 0)
        out_.line("operands.v{0}_scales = kiln_scales(operands.v{0}, {1} * n);", i, components(vector.storage));
      ++i;
    }
    if (has_table) {
      out_.line("operands.coefficients = START({}, coefficients);",
                opencl_name(real_type(*formula_.fusion->coefficients)));
    }
    write_scalar_loads(out_, formula_);
    out_.line("return operands;");
    out_.close();
    write_is_skipped(out_, formula_);
  }

  void alignment() {
    // Stores suffer more than loads from straddling cache lines.
    out_.line("#define LEADING_VECTOR v{}", first_written_vector(formula_));
    out_.open("INLINE bool all_aligned_at(Operands operands, long first)");
    out_.line("bool aligned = true;");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      out_.line("aligned &= (size_t)(operands.v{} + first) % {} == 0;", i, access(i).span_bytes());
    }
    out_.line("return aligned;");
    out_.close();
  }

  void load() {
    out_.open("typedef struct");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) out_.line("lanes v{0}_re, v{0}_im;", i);
    out_.close(" Values;");

    out_.open("INLINE void prefetch_all(Operands operands, long first, int count)");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i)
      out_.line("PREFETCH_RUN(operands.v{} + first, count);", i);
    out_.close();

    out_.open("INLINE Values load(Operands operands, Span span)");
    out_.line("Values values;");
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      if (formula_.vectors[i].is_read) access(i).load();
    }
    out_.line("return values;");
    out_.close();
  }

  // What stream/sweep_blocks.cl needs to hold a block's new values until their scale is known.
  void rescaling() {
    out_.define("TEAM", kernel_.team);
    out_.define("SHUFFLES", kernel_.team > 1);
    out_.define("PIECES", kernel_.pieces());
    out_.include("stream/team.cl");
    out_.open("typedef struct");
    for_rescaled([&](std::size_t i, const Parts&) { out_.line("{1} v{0}_re, v{0}_im;", i, lanes_of("float")); });
    if (formula_.rescaled_elements() == 0) out_.line("int unused;");
    out_.close(" Unscaled;");
    out_.open("typedef struct");
    for_rescaled([&](std::size_t i, const Parts&) { out_.line("float v{};", i); });
    if (formula_.rescaled_elements() == 0) out_.line("int unused;");
    out_.close(" Scales;");

    out_.open("INLINE Scales scales_with(Scales scales, Unscaled unscaled)");
    for_rescaled([&](std::size_t i, const Parts& held) {
      for (const std::string& part : {held.re, held.im}) {
        if (!part.empty())
          out_.line("scales.v{0} = kiln_scale_with_{1}(scales.v{0}, {2});", i, lanes_of("float"), part);
      }
    });
    out_.line("return scales;");
    out_.close();

    out_.open("INLINE Scales scales_of_team(Scales scales)");
    for_rescaled([&](std::size_t i, const Parts&) { out_.line("scales.v{0} = scale_of_team(scales.v{0});", i); });
    out_.line("return scales;");
    out_.close();

    out_.open("INLINE void store_scaled(Operands operands, Span span, Unscaled unscaled, Scales scales)");
    for_rescaled([&](std::size_t i, const Parts& held) { access(i).store(held); });
    out_.close();
  }

  void apply() {
    const bool has_blocks = formula_.has_blocks();
    // A sweep inlines this for two kinds of whole chunk, and for the ragged ends.
    const LaneNodes nodes(formula_, 2 * (kernel_.unroll * kernel_.pieces() + 1));
    nodes.write_stages(out_);
    out_.open(fmt::format("INLINE {} apply(Operands operands, Span span, Values values, Sums* sums)",
                          has_blocks ? "Unscaled" : "void"));
    const std::vector<Parts> names = nodes.write(out_);
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      const FormulaVector& vector = formula_.vectors[i];
      if (vector.is_written() && vector.block == 0) access(i).store(names[vector.stored]);
    }
    write_accumulation(out_, formula_, names);
    if (has_blocks) out_.line("Unscaled unscaled;");
    for_rescaled([&](std::size_t i, const Parts& held) {
      const Parts& value = names[formula_.vectors[i].stored];
      out_.line("{} = {};", held.re, access(i).narrowed(value.re));
      if (!held.im.empty()) out_.line("{} = {};", held.im, access(i).narrowed(value.im));
    });
    if (has_blocks) out_.line("return unscaled;");
    out_.close();
  }

 private:
  [[nodiscard]] VectorAccess access(std::size_t vector) const { return {out_, kernel_, vector}; }
  [[nodiscard]] std::string lanes_of(std::string_view type) const { return vector_name(type, kernel_.lanes); }

  // Calls visit(index, its members of `unscaled`) for each block-scaled vector that is written.
  template <class Visit>
  void for_rescaled(Visit visit) const {
    for (std::size_t i = 0; i < formula_.vectors.size(); ++i) {
      const FormulaVector& vector = formula_.vectors[i];
      if (!vector.is_rescaled()) continue;
      const bool is_complex = formula_.nodes[vector.stored].domain == Domain::complex;
      visit(i, Parts{fmt::format("unscaled.v{}_re", i), is_complex ? fmt::format("unscaled.v{}_im", i) : ""});
    }
  }

  Writer& out_;
  const StreamKernel& kernel_;
  const Formula& formula_;
};

}  // namespace

std::size_t first_written_vector(const Formula& formula) {
  const auto written = std::ranges::find_if(formula.vectors, &FormulaVector::is_written);
  return written != formula.vectors.end() ? written - formula.vectors.begin() : 0;
}

void write_lane_types(Writer& out, const StreamKernel& kernel) {
  const Formula& formula = *kernel.formula;
  const bool reduces = !formula.reductions.empty();
  StreamWriter write(out, kernel);
  write.lane_types();
  out.include("stream/span.cl");
  if (reduces || formula.is_along_axis()) out.include("stream/lanes.cl");
  if (formula.fusion) write.fused_types();
  if (reduces && !formula.fusion) out.include("stream/reductions.cl");
  if (formula.has_16_bit_storage()) write.codecs();
}

void write_formula_functions(Writer& out, const StreamKernel& kernel) {
  const Formula& formula = *kernel.formula;
  write_lane_types(out, kernel);
  StreamWriter write(out, kernel);
  write.operands();
  if (!kernel.cpu_schedule) write.alignment();
  write.load();
  write_totals(out, formula, kernel.cpu_schedule ? kernel.lanes : 1);
  if (formula.has_blocks()) write.rescaling();
  write.apply();
  if (!formula.reductions.empty()) write_publish(out, formula);
}

}  // namespace kiln::generator
