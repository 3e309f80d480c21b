// Lists the routines, and works out from each signature how a case spells its sizes.

#include "cli/problems/problem.hpp"
#include "generator/types.hpp"
#include "routines/named_kernels.hpp"

namespace kiln::cli {
namespace {

using reference::Signature;

// A product of matrices is written with the sizes of the GEMM that it is a special case of.
std::string_view sizes_of(const Signature& signature) {
  if (!signature.takes("n")) return "";
  if (!signature.takes("layout")) return "n";
  const bool is_product_of_matrices = signature.takes("k") || (signature.takes("side") && signature.takes("uplo"));
  if (is_product_of_matrices) return signature.takes("m") ? "mxnxk" : "nxnxk";
  return signature.takes("m") ? "mxn" : "nxn";
}

void add_blas(std::vector<Routine>& routines) {
  for (const Signature& signature : reference::signatures()) {
    const std::size_t transposes = signature.takes("transb") ? 2 : signature.takes("transa") ? 1 : 0;
    for (const auto& [name, element, has_real_scalars] : signature.variants) {
      Routine routine{std::string(name), define_blas, sizes_of(signature), element,
                      element,           transposes,  &signature,          has_real_scalars};
      if (generator::is_integer(element)) routine.output = generator::sum_type(element);
      routines.push_back(routine);
      if (signature.routine != reference::Routine::gemm || !generator::is_16_bit(element)) continue;
      routine.name = fmt::format("{}sgemm", generator::blas_letter(element));
      routine.output = Type::float32;
      routines.push_back(routine);
    }
  }
}

// A solver is written with its own sizes, where r is the number of right-hand sides.
std::string_view sizes_of(const reference::SolverSignature& solver) {
  if (solver.takes("k")) return "mxnxk";
  if (solver.takes("nrhs")) return solver.takes("m") ? "mxnxr" : "nxr";
  return solver.takes("m") ? "mxn" : "n";
}

void add_solvers(std::vector<Routine>& routines) {
  for (const reference::SolverSignature& solver : reference::solver_signatures()) {
    for (const reference::Variant& variant : solver.variants) {
      routines.push_back({.name = std::string(variant.name),
                          .define = define_solver,
                          .sizes = sizes_of(solver),
                          .element = variant.element,
                          .output = variant.element,
                          .transposes = solver.takes("transa") ? 1U : 0U,
                          .solver = &solver});
    }
  }
}

void add_fused(std::vector<Routine>& routines) {
  const auto add = [&](std::string_view kernel, std::string_view sizes) {
    for (const Type type : generator::precisions) {
      routines.push_back({fmt::format("{}.{}", generator::blas_letter(type), kernel), define_fused, sizes, type, type});
    }
  };
  for (const routines::NamedKernel& kernel : routines::named_kernels()) add(kernel.name, "n");
  add("block_axpy", "mxkxn");
  add("block_dot", "mxkxn");
}

}  // namespace

std::span<const Routine> all_routines() {
  static const std::vector<Routine> all = [] {
    std::vector<Routine> routines;
    for (const auto add : {add_blas, add_solvers, add_fused}) add(routines);
    return routines;
  }();
  return all;
}

const Routine* find_routine(std::string_view name) {
  std::string wanted(name);
  if (wanted.find("iam") == 1) std::swap(wanted[0], wanted[1]);  // siamax is isamax
  const auto found = std::ranges::find(all_routines(), wanted, &Routine::name);
  return found != all_routines().end() ? &*found : nullptr;
}

}  // namespace kiln::cli
