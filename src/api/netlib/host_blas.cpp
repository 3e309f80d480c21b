#include "api/netlib/host_blas.hpp"

namespace kiln::netlib {

HostFunction HostBlas::routine(const std::string& name) const {
  const std::string symbol = namesake_.is_cblas ? "cblas_" + name : name + '_';
  return {companion_of(namesake_.address, symbol.c_str()), namesake_.is_cblas};
}

HostFunction HostBlas::gemm(Type type) const { return routine(generator::blas_letter(type) + std::string("gemm")); }

void multiply_on_host(const HostFunction& gemm, const HostProduct& call) {
  const Code transa = code_of(call.transa, op_codes), transb = code_of(call.transb, op_codes);
  if (!gemm.is_cblas) {
    constexpr std::size_t letters = 1;  // the length of each string follows all other arguments
    return gemm.exactly(&transa.letter, &transb.letter, &call.m, &call.n, &call.k, call.alpha.data, call.a, &call.lda,
                        call.b, &call.ldb, call.beta.data, call.c, &call.ldc, letters, letters);
  }
  const auto with_factors = [&](auto alpha, auto beta) {
    gemm.exactly(code_of(Layout::column_major, layout_codes).number, transa.number, transb.number, call.m, call.n,
                 call.k, alpha, call.a, call.lda, call.b, call.ldb, beta, call.c, call.ldc);
  };
  if (call.alpha.type == Type::float32) return with_factors(call.alpha.as<float>(), call.beta.as<float>());
  if (call.alpha.type == Type::float64) return with_factors(call.alpha.as<double>(), call.beta.as<double>());
  with_factors(call.alpha.data, call.beta.data);
}

}  // namespace kiln::netlib
