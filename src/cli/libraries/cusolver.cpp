// cuSOLVER as a peer for the three factorisations. NVIDIA keeps the batches of LU and QR in cuBLAS.
#include "cli/libraries/cuda.hpp"
#include "cli/libraries/dialects.hpp"
#include "cli/libraries/peers.hpp"

namespace kiln::cli {
namespace {

using dialects::Array;
using dialects::first_element;
using dialects::join;
using dialects::Matrix;
using dialects::pack;
using reference::Solver;

struct Workspace {
  void* memory;
  int elements;
};

// Each routine has a function that takes its arguments as far as the matrix, and says how much it needs.
Workspace workspace_for(Binding& binding, const auto& leading) {
  int elements = 0;
  const dialects::Foreign<int> query{binding.find("_bufferSize")};
  dialects::require_success(join(pack(binding.handle), leading, pack(&elements))(query));
  return {binding.workspace(static_cast<std::size_t>(elements) * generator::size_of(binding.type)), elements};
}

Call call_potrf(Binding& binding, const PeerArguments& arguments) {
  const dialects::Cublas spell{binding};
  const auto leading =
      join(spell(arguments.options.uplo), spell(arguments.options.n), spell(Matrix{arguments.operands[0]}));
  const auto info = pack(first_element(binding, *arguments.operands[1]));
  if (binding.batch) return spell.call_with(leading, info, spell(*binding.batch));
  const Workspace work = workspace_for(binding, leading);
  return spell.call_with(leading, pack(work.memory, work.elements), info);
}

Call call_getrf(Binding& binding, const PeerArguments& arguments) {
  const dialects::Cublas spell{binding};
  const reference::Options& sizes = arguments.options;
  const auto a = spell(Matrix{arguments.operands[0]});
  const auto pivots_and_info =
      pack(first_element(binding, *arguments.operands[1]), first_element(binding, *arguments.operands[2]));
  if (binding.batch) {
    if (sizes.m != sizes.n) throw Unavailable("only for a batch of square matrices");
    return spell.call_with(spell(sizes.n), a, pivots_and_info, spell(*binding.batch));
  }
  const auto leading = join(spell(sizes.m), spell(sizes.n), a);
  return spell.call_with(leading, pack(workspace_for(binding, leading).memory), pivots_and_info);
}

// Its `info` can only report a bad argument. That of a batch lies on the host.
Call call_geqrf(Binding& binding, const PeerArguments& arguments) {
  const dialects::Cublas spell{binding};
  const auto leading =
      join(spell(arguments.options.m), spell(arguments.options.n), spell(Matrix{arguments.operands[0]}));
  const auto tau = spell(Array{arguments.operands[1]});
  if (binding.batch) return spell.call_with(leading, tau, pack(binding.keep(Type::int32, 0)), spell(*binding.batch));
  const Workspace work = workspace_for(binding, leading);
  return spell.call_with(leading, tau, pack(work.memory, work.elements, binding.workspace(sizeof(int))));
}

decltype(Binding::own_call) call_for(const Case& written) {
  if (!written.is_solver()) throw Unavailable("no such routine");
  switch (written.routine->solver->solver) {
    case Solver::potrf: return call_potrf;
    case Solver::getrf: return call_getrf;
    case Solver::geqrf: return call_geqrf;
    default: throw Unavailable("compared only in potrf, getrf and geqrf");
  }
}

}  // namespace

Library cusolver(const std::shared_ptr<Device>& device) {
  const auto cuda = cuda_memory(*device);
  const CudaLibrary blas = CudaLibrary::cublas(), solver = CudaLibrary::cusolver();
  const auto prepare = [blas, solver](const Problem& problem) {
    const auto own_call = call_for(problem.written());
    const bool is_in_cublas = problem.is_batch() && own_call != call_potrf;
    const CudaLibrary& library = is_in_cublas ? blas : solver;
    const auto find = [library, stem = (is_in_cublas ? "cublas" : "cusolverDn") + with_capital(problem.routine(), 0)](
                          const std::string& suffix) { return library.symbol(stem + suffix); };
    return Binding{.dialect = Dialect::cublas,
                   .function = find(problem.is_batch() ? "Batched" : ""),
                   .handle = library.handle(),
                   .takes_tables = problem.is_batch(),
                   .find = find,
                   .own_call = own_call};
  };
  return {"cuSOLVER", fmt::format("{}, and cuBLAS {} for batches of getrf and geqrf", solver.version(), blas.version()),
          cuda, prepare};
}

}  // namespace kiln::cli
