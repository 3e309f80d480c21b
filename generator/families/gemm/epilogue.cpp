#include "generator/families/gemm/epilogue.hpp"

#include "generator/formula/lanes.hpp"
#include "generator/formula/rules.hpp"
#include "generator/formula/scalars.hpp"

namespace kiln::generator {
namespace {

// About so many on a GPU, each with its own copy of the epilogue.
constexpr int elements_of_item = 64;
constexpr int most_light_weight = 48, most_light_operands = 3;

void write_operands(Writer& out, const Formula& formula) {
  std::vector<Member> members;
  for (std::size_t i = 1; i < formula.vectors.size(); ++i) {
    members.push_back({fmt::format("global const {}* v{}", opencl_name(formula.vectors[i].storage), i), pointer_bytes});
    members.push_back({fmt::format("long v{0}_row_stride, v{0}_column_stride", i), sizeof(std::int64_t), 2});
  }
  add_scalar_members(members, formula);
  write_struct(out, "Operands", std::move(members), size_of(Type::complex_float64));  // Task has elements after it
  write_scalar_stages(out, formula);

  out.open("INLINE Operands operands_of(PARAMETERS, long entry, long row, long column)");
  out.line("Operands operands;");
  for (std::size_t i = 1; i < formula.vectors.size(); ++i) {
    out.line("operands.v{0} = ENTRY({1}, v{0}, entry) + row * v{0}_row_stride + column * v{0}_column_stride;", i,
             opencl_name(formula.vectors[i].storage));
    out.line("operands.v{0}_row_stride = v{0}_row_stride, operands.v{0}_column_stride = v{0}_column_stride;", i);
  }
  write_scalar_loads(out, formula);
  out.line("return operands;");
  out.close();
}

Parts parts_of(const std::string& value, Type storage) {
  if (!is_16_bit(storage)) return is_complex(storage) ? Parts{value + ".x", value + ".y"} : Parts{value, "0"};
  const std::string decode = fmt::format("kiln_{}_to_float({}", traits_of(storage).codec, value);
  return {decode + ")", is_complex(storage) ? decode + " >> 16)" : "0"};
}

void write_light_operands(Writer& out, const Formula& formula) {
  std::string each;
  for (std::size_t i = 1; i < formula.vectors.size(); ++i) {
    const Type storage = formula.vectors[i].storage;
    each += fmt::format(" action(v{}, {})", i, is_16_bit(storage) ? traits_of(storage).codec : "float");
  }
  out.line("#define FOR_EACH_OPERAND(action){}", each);
}

// GELU has such a step, which takes a third of the instructions as a whole. no_node for any other.
NodeId argument_of_one_plus_tanh(const Evaluation& steps, NodeId id) {
  const std::vector<Node>& nodes = steps.formula.nodes;
  if (nodes[id].operation != Operation::add || steps.is_leaf(id)) return no_node;
  for (const int side : {0, 1}) {
    const Node &one = nodes[nodes[id].inputs.at(side)], &other = nodes[nodes[id].inputs.at(1 - side)];
    if (one.operation == Operation::constant && one.constant == 1 && other.operation == Operation::hyperbolic_tangent)
      return other.inputs.front();
  }
  return no_node;
}

bool is_light(const Formula& formula) {
  const auto is_small = [](const FormulaVector& vector) {
    return !is_complex(vector.storage) && !is_double(vector.storage);
  };
  return formula.weight <= most_light_weight && formula.vectors.size() <= 1 + most_light_operands &&
         std::ranges::all_of(formula.vectors, is_small);
}

}  // namespace

void validate_epilogue(const Formula& formula, Type type) {
  require(formula.fusion && !formula.fusion->coefficients, "an epilogue must be a fused formula");
  require(formula.reductions.empty(), "an epilogue cannot have results");
  require(!formula.fusion->is_along_axis, "an epilogue cannot use reductions or positions");
  require(formula.skip_condition == no_node, "an epilogue cannot use skip_if");
  require(!formula.has_blocks(), "an epilogue cannot read block-scaled vectors");
  require(formula.vectors.front().storage == type && formula.arithmetic == real_type(type),
          "an epilogue must compute in the precision of the product");
  for (const FormulaVector& vector : formula.vectors) {
    require(vector.is_written() == (&vector == &formula.vectors.front()),
            "an epilogue must write its first vector, which is C, and no other");
  }
}

void write_epilogue(Writer& out, const Formula* formula, Type sums) {
  out.define("HAS_EPILOGUE", formula != nullptr);
  if (formula == nullptr) return;
  const bool follows_integers = sums == Type::int32;
  if (follows_integers) out.line("#define real float");
  out.line("typedef real lanes;");
  out.line("typedef int lane_keys;");
  write_wide_types(out, *formula);
  write_operands(out, *formula);

  out.open("typedef struct");
  for (std::size_t i = 0; i < formula->vectors.size(); ++i) out.line("real v{0}_re, v{0}_im;", i);
  out.close(" Values;");
  const LaneNodes nodes(*formula, elements_of_item);
  nodes.write_stages(out);

  out.open("INLINE element epilogue(Operands operands, int row, int column, element v0)");
  out.line("Values values;");
  for (int i = 0; const FormulaVector& vector : formula->vectors) {
    if (i > 0) {
      out.line("const {1} v{0} = operands.v{0}[row * operands.v{0}_row_stride + column * operands.v{0}_column_stride];",
               i, opencl_name(vector.storage));
    }
    const Parts parts = parts_of(fmt::format("v{}", i), vector.storage);
    out.line("values.v{0}_re = {1}, values.v{0}_im = {2};", i++, parts.re, parts.im);
  }
  const FormulaVector& c = formula->vectors.front();
  const Parts result = nodes.write(out)[c.stored];
  if (is_complex(c.storage)) {
    out.line("return (element)({}, {});", result.re, result.im.empty() ? "0" : result.im);
  } else if (follows_integers) {
    out.line("return as_int((float)({}));", result.re);
  } else {
    out.line("return {};", result.re);
  }
  out.close();
  if (follows_integers) out.line("#undef real");
}

void write_light_epilogue(Writer& out, const Formula* formula) {
  const bool has_one = formula != nullptr && is_light(*formula);
  out.define("HAS_LIGHT_EPILOGUE", has_one);
  if (!has_one) return;
  write_light_operands(out, *formula);
  out.include("common/quick_functions.cl");
  out.open("INLINE float quick_epilogue(Operands operands, Values values)");
  const NodeId result = formula->vectors.front().stored;
  const Evaluation steps{*formula, lane_spelling, {result}, hoisted_nodes(*formula)};
  for (const NodeId id : steps.needed_nodes()) {
    const NodeId angle = argument_of_one_plus_tanh(steps, id);
    if (angle == no_node) {
      steps.declare(out, id);
    } else {
      steps.declare(out, id, {fmt::format("one_plus_tanh({})", name_of(*formula, angle).re), ""});
    }
  }
  out.line("return {};", name_of(*formula, result).re);
  out.close();
}

}  // namespace kiln::generator
