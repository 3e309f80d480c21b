// cuBLAS as a peer, with operands in CUDA's memory.
#include "cli/libraries/cuda.hpp"
#include "cli/libraries/dialects.hpp"
#include "cli/libraries/peers.hpp"

namespace kiln::cli {
namespace {

// From library_types.h and cublas_api.h.
enum class PointerMode : int { host = 0, device = 1 };
enum class Math : int { standard = 0, tf32 = 3 };
enum class DataType : int { r_32f = 0, r_16f = 2, r_8i = 3, c_32f = 4, r_32i = 10, r_16bf = 14 };
enum class Compute : int { float32 = 68, int32 = 72, fast_tf32 = 77 };
constexpr int default_algorithm = -1;

DataType data_type(Type type) {
  switch (type) {
    case Type::float32: return DataType::r_32f;
    case Type::complex_float32: return DataType::c_32f;
    case Type::float16: return DataType::r_16f;
    case Type::bfloat16: return DataType::r_16bf;
    case Type::int8: return DataType::r_8i;
    case Type::int32: return DataType::r_32i;
    default: throw Unavailable("no such types");
  }
}

// cublasGemmEx and its batched forms take the type of each matrix and of the sums.
Call call_gemm_ex(Binding& binding, const PeerArguments& arguments) {
  using dialects::pack;
  const dialects::Cublas spell{binding};
  const Compute sums = binding.type == Type::int32         ? Compute::int32
                       : binding.mode == ComputeMode::tf32 ? Compute::fast_tf32
                                                           : Compute::float32;
  const auto scalar = [&](int which) { return spell(dialects::Scalar{arguments.scalars[which]}); };
  const auto typed = [&](int which) {
    const Operand* matrix = arguments.operands[which];
    return pack(spell.address({matrix}), data_type(matrix->type), int(matrix->form.ld));
  };
  const auto strided = [&](int which) {
    return dialects::join(typed(which), spell(dialects::Stride{arguments.operands[which]}));
  };
  const auto call = [&, &o = arguments.options](const auto& matrix, auto... count) {
    return spell.call_with(spell(o.transa), spell(o.transb), spell(o.m), spell(o.n), spell(o.k), scalar(0), matrix(0),
                           matrix(1), scalar(1), matrix(2), pack(int(count)..., sums, default_algorithm));
  };
  if (!binding.batch) return call(typed);
  return binding.takes_tables ? call(typed, *binding.batch) : call(strided, *binding.batch);
}

void* plain_function(const CudaLibrary& blas, const std::string& routine) {
  const std::string name = with_capital(routine, 0);
  if (name.ends_with("omatadd")) return blas.symbol("cublas" + name.substr(0, 1) + "geam");
  return blas.symbol("cublas" + name + (name.ends_with("dgmm") ? "" : "_v2"));
}

// One mode governs numbers and results alike, and no routine of cuBLAS has both.
Binding prepare(const CudaLibrary& blas, const Problem& problem) {
  if (problem.written().is_solver()) throw Unavailable("its solvers are timed under cuSOLVER");
  blas.call("cublasSetPointerMode_v2", blas.handle(),
            problem.work.has_host_scalars ? PointerMode::host : PointerMode::device);
  const bool is_tf32 = problem.mode() == ComputeMode::tf32;
  blas.call("cublasSetMathMode", blas.handle(), is_tf32 ? Math::tf32 : Math::standard);
  if (problem.has_strided_inputs()) throw Unavailable("no mix of tables and strides");

  Binding binding{.dialect = Dialect::cublas, .handle = blas.handle()};
  // Its trsm has no strided form.
  binding.takes_tables = problem.is_batch() && (problem.has_tables() || problem.routine().ends_with("trsm"));
  const char* const form = !problem.is_batch() ? "" : binding.takes_tables ? "Batched" : "StridedBatched";
  if (problem.routine().ends_with("gemm") && (is_tf32 || problem.has_narrow_factors())) {
    binding.function = blas.symbol(fmt::format("cublasGemm{}Ex", form));
    binding.own_call = call_gemm_ex;
  } else if (problem.has_narrow_factors()) {
    throw Unavailable("narrow types are compared only in gemm");
  } else if (problem.is_batch()) {
    binding.function = blas.symbol("cublas" + with_capital(problem.routine(), 0) + form);
  } else {
    binding.find = std::bind_front(plain_function, blas);
    binding.function = binding.find(problem.work.peer_routine);
  }
  return binding;
}

}  // namespace

Library cublas(const std::shared_ptr<Device>& device) {
  const auto cuda = cuda_memory(*device);
  const CudaLibrary blas = CudaLibrary::cublas();
  return {"cuBLAS", blas.version() + ", default math mode unless a case asks for tf32", cuda,
          std::bind_front(prepare, blas)};
}

}  // namespace kiln::cli
