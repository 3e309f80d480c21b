#include "generator/formula_scalars.hpp"

#include "generator/formula_text.hpp"

namespace kiln::generator {
namespace {

// Calls visit(type, name) for each part of each hoisted node.
template <class Visit>
void for_hoisted_parts(const Formula& formula, Visit visit) {
  for (const NodeId id : hoisted_nodes(formula)) {
    const Parts name = name_of(formula, id);
    visit(formula.nodes[id].domain == Domain::truth ? "int" : "real", name.re);
    if (!name.im.empty()) visit("real", name.im);
  }
}

}  // namespace

void write_wide_types(Writer& out, const Formula& formula) {
  const Type wide = formula.fusion->wide;
  if (wide != formula.arithmetic) out.line("#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
  out.define("WIDE_DOUBLE", is_double(wide));
  out.line("typedef {} wide;", opencl_name(wide));
  out.line("typedef {}2 wide_complex;", opencl_name(wide));
  out.include("fused_numbers.cl");
}

void write_scalar_members(Writer& out, const Formula& formula) {
  for (int i = 0; const Type scalar : formula.scalars) out.line("{} s{};", opencl_name(scalar), i++);
  for_hoisted_parts(formula, [&](std::string_view type, const std::string& name) { out.line("{} {};", type, name); });
}

void write_scalar_loads(Writer& out, const Formula& formula) {
  for (int i = 0; const Type type : formula.scalars) {
    if (formula.fusion || is_complex(type)) {
      out.line("operands.s{0} = {1}{2}SCALAR(s{0});", i++, formula.fusion ? "WIDE_" : "",
               is_complex(type) ? "COMPLEX_" : "");
    } else {
      out.line("operands.s{0} = ENTRY_SCALAR({1}, s{0}, entry);", i++, opencl_name(type));
    }
  }
  write_scalar_nodes(out, formula, hoisted_nodes(formula));
  for_hoisted_parts(formula, [&](std::string_view type, const std::string& name) {
    out.line("operands.{1} = ({0}){1};", type, name);
  });
}

}  // namespace kiln::generator
