#include "generator/families/matvec.hpp"

namespace kiln::generator {
namespace {

// Returns the name of the schedule.
std::string_view write_common(Writer& out, Type type, int register_reals) {
  out.include("common/element.cl");
  out.include_storage(type);
  out.include("common/band.cl");
  if (register_reals == 0) return "gpu";
  out.define("CHUNK", MatvecKernel::chunk_bytes / size_of(sum_type(type)));
  out.include_registers(sum_type(type), register_reals);
  out.include("common/next_task.cl");
  out.include("matvec/band_columns.cl");
  return "cpu";
}

}  // namespace

GeneratedKernel generate(const MatvecKernel& kernel) {
  Writer out(sum_type(kernel.type), kernel.group_size, signature_of(kernel));
  if (is_16_bit(kernel.type)) out.include_codecs(kernel.can_combine);
  const std::string_view schedule = write_common(out, kernel.type, kernel.register_reals);
  out.define("ACROSS", static_cast<int>(Walk::across));
  out.define("ALONG", static_cast<int>(Walk::along));
  out.define("OUTPUTS", MatvecKernel::outputs_per_item);
  out.define("PART_GRAIN", MatvecKernel::part_grain);
  out.define("PTX_FENCE", kernel.can_combine);
  if (kernel.can_combine) out.include("common/counters.cl");
  out.define("PACKED_WALK", kernel.packed_walk ? static_cast<int>(*kernel.packed_walk) : 0);
  out.define("NARROW_OUTPUT", is_16_bit(kernel.type));
  out.include("common/output.cl");
  out.include("matvec/task.cl");
  if (kernel.register_reals == 0) {
    out.include_shuffles(kernel.shuffles, is_double(kernel.type));
    out.include("matvec/team.cl");
    out.include(kernel.packed_walk ? "matvec/pack_walk.cl" : "matvec/band_walk.cl");
  }
  out.include(fmt::format("matvec/{}.cl", schedule));
  const char* const walk = !kernel.packed_walk ? "" : kernel.packed_walk == Walk::along ? " packed T" : " packed N";
  return std::move(out).finish(fmt::format("{} matvec {}{}", blas_letter(kernel.type), schedule, walk));
}

GeneratedKernel generate(const SymmetricMatvecKernel& kernel) {
  Writer out(kernel.type, kernel.side * kernel.side, signature_of(kernel));
  const std::string_view schedule = write_common(out, kernel.type, kernel.register_reals);
  out.define("SIDE", kernel.side);
  out.define("PER_ITEM", kernel.per_item);
  out.include(fmt::format("matvec/symmetric_{}.cl", schedule));
  return std::move(out).finish(fmt::format("{} symmetric matvec {}", blas_letter(kernel.type), schedule));
}

}  // namespace kiln::generator
