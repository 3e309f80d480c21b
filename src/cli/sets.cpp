#include "cli/sets.hpp"

#include <array>

#include "cli/routines.hpp"
#include "generator/types.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

struct Entry {
  std::string_view routine;
  std::string_view transposes;
  std::string_view gpu_sizes;
  std::string_view cpu_sizes;
};

constexpr auto standard_entries = std::to_array<Entry>({
    {"saxpy", "", "134217728", "16777216"},
    {"saxpy", "", "1024", "1024"},
    {"zaxpy", "", "33554432", "4194304"},
    {"sdot", "", "134217728", "16777216"},
    {"ddot", "", "65536", "65536"},
    {"dnrm2", "", "67108864", "8388608"},
    {"isamax", "", "134217728", "16777216"},
    {"sgemv", "N", "16384x16384", "4096x4096"},
    {"sgemv", "T", "16384x16384", "4096x4096"},
    {"dgemv", "T", "1000000x40", "200000x40"},
    {"dsymv", "", "12000x12000", "4000x4000"},
    {"sger", "", "16384x16384", "4096x4096"},
    {"dtrsv", "N", "8192x8192", "4096x4096"},
    {"sgemm", "NN", "8192x8192x8192", "1536x1536x1536"},
    {"sgemm", "TN", "4096x4096x4096", "1024x1024x1024"},
    {"sgemm", "NT", "4097x4095x4099", "1025x1023x1027"},
    {"sgemm", "NN", "1024x1024x1024", "512x512x512"},
    {"sgemm", "NN", "256x256x256", "128x128x128"},
    {"sgemm", "TN", "11008x16x4096", "3072x16x768"},
    {"dgemm", "NN", "4096x4096x4096", "1024x1024x1024"},
    {"dgemm", "TN", "64x64x500000", "64x64x50000"},
    {"cgemm", "NN", "4096x4096x4096", "768x768x768"},
    {"zgemm", "NN", "2048x2048x2048", "512x512x512"},
    {"ssymm", "", "4096x4096x4096", "1024x1024x1024"},
    {"dsyrk", "N", "4096x4096x4096", "1024x1024x1024"},
    {"strmm", "N", "4096x4096x4096", "1024x1024x1024"},
    {"dtrsm", "N", "4096x4096x4096", "1024x1024x1024"},
});

std::string standard_set(bool for_cpu) {
  std::string text;
  for (const Entry& entry : standard_entries) {
    if (!find_routine(entry.routine)) continue;
    text += fmt::format("{} {} {}\n", entry.routine, entry.transposes, for_cpu ? entry.cpu_sizes : entry.gpu_sizes);
  }
  return text;
}

// Each vector has as many bytes as those of the large standard cases.
std::string level1_set(bool for_cpu) {
  std::string text;
  const auto add = [&](std::string_view routines, std::string_view options) {
    for (const std::string& name : runtime::words(routines)) {
      const int bytes = for_cpu ? 64 << 20 : 512 << 20;
      text += fmt::format("{} {} {}\n", name, bytes / generator::size_of(find_routine(name).value().type), options);
    }
  };
  add("sswap sscal scopy saxpy saxpby sdot dsdot sdsdot snrm2 sasum isamax isamin srot srotm", "");
  add("dswap dscal dcopy daxpy daxpby ddot dnrm2 dasum idamax idamin drot drotm", "");
  add("cscal caxpy cdotc scnrm2 icamax zdscal zaxpy zdotu dzasum zrot", "");
  add("sswap sscal scopy saxpy sdot snrm2 sasum isamax srot daxpy ddot dnrm2 caxpy", "offset=1");
  add("sswap scopy saxpy sdot srot daxpy ddot caxpy", "offset=1,2");
  return text;
}

std::string gemm_set(bool for_cpu) {
  std::string text;
  for (const Type type : generator::precisions) {
    const char letter = generator::blas_letter(type);
    const int side = (for_cpu ? 1024 : 4096) / (type == Type::complex_float64 ? 2 : 1);
    for (const char* transposes : {"NN", "NT", "TN", "TT", "NC", "CN"}) {
      if (!generator::is_complex(type) && std::string_view(transposes).find('C') != std::string_view::npos) continue;
      text += fmt::format("{0}gemm {1} {2}x{2}x{2}\n", letter, transposes, side);
    }
    for (const char* transposes : {"NN", "NT", "TN", "TT"}) {
      text += fmt::format("{}gemm {} {}x{}x{}\n", letter, transposes, side + 1, side - 1, side + 3);
    }
  }
  return text;
}

}  // namespace

std::vector<Case> named_set(std::string_view name, bool for_cpu) {
  if (name == "standard") return parse_cases(standard_set(for_cpu));
  if (name == "level1") return parse_cases(level1_set(for_cpu));
  if (name == "gemm") return parse_cases(gemm_set(for_cpu));
  throw UsageError("\"{:.40}\" is not a set; the sets are standard, level1 and gemm", name);
}

}  // namespace kiln::cli
