// The cases of each set, with sizes for a GPU and for a CPU.
#include "cli/bench/sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "cli/bench/drawn_sets.hpp"
#include "cli/problems/problem.hpp"
#include "generator/types.hpp"
#include "routines/named_kernels.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

struct Entry {
  std::string_view routine;
  std::string_view transposes;
  std::string_view gpu_sizes;
  std::string_view cpu_sizes;
  std::string_view options{};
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

// Each matrix has hundreds of megabytes on a GPU, and tens on a CPU.
constexpr auto level2_entries = std::to_array<Entry>({
    {"sgemv", "N", "16384", "4096"},
    {"sgemv", "T", "16384", "4096"},
    {"dgemv", "N", "1000000x40", "200000x40"},
    {"dgemv", "T", "1000000x40", "200000x40"},
    {"sgemv", "N", "100x1000000", "100x200000"},
    {"sgemv", "T", "100x1000000", "100x200000"},
    {"zgemv", "C", "6001x5999", "2001x1999"},
    {"dsymv", "", "12000", "4000"},
    {"chemv", "", "12000", "4000", "uplo=upper"},
    {"sger", "", "16384", "4096"},
    {"dsyr", "", "12000", "4000"},
    {"zher2", "", "8192", "3000", "uplo=upper"},
    {"sspmv", "", "16384", "6000"},
    {"dtpmv", "N", "10000", "4000"},
    {"sspr", "", "16384", "6000", "uplo=upper"},
    {"strmv", "T", "12000", "6000"},
    {"sgbmv", "N", "2000000", "2000000", "band=3,5"},
    {"dgbmv", "T", "60000", "10000", "band=400,500"},
    {"dsbmv", "", "1000000", "1000000", "band=8"},
    {"ssbmv", "", "200000", "30000", "band=512"},
    {"stbmv", "N", "2000000", "2000000", "band=8"},
    {"dtbmv", "T", "100000", "16000", "band=512"},
    {"dtrsv", "N", "8192", "4096"},
    {"strsv", "T", "8192", "4096"},
});

// Each routine follows the GEMM whose rate it should come near.
constexpr auto level3_entries = std::to_array<Entry>({
    {"sgemm", "NN", "4096", "1024"},
    {"ssymm", "", "4096", "1024"},
    {"ssyrk", "N", "4096", "1024"},
    {"ssyr2k", "T", "4096", "1024", "uplo=upper"},
    {"strmm", "N", "4096", "1024"},
    {"strmm", "T", "4096", "1024", "side=right"},
    {"strsm", "N", "4096", "1024"},
    {"strsm", "T", "4096", "1024", "side=right"},
    {"dgemm", "NN", "4096", "1024"},
    {"dsymm", "", "4096", "1024", "side=right uplo=upper"},
    {"dsyrk", "T", "4096", "1024"},
    {"dsyr2k", "N", "4096", "1024"},
    {"dtrmm", "T", "4096", "1024"},
    {"dtrmm", "N", "4096", "1024", "side=right"},
    {"dtrsm", "N", "4096", "1024"},
    {"dtrsm", "T", "4096", "1024"},
    {"dtrsm", "N", "4096", "1024", "side=right"},
    {"cgemm", "NN", "4096", "768"},
    {"chemm", "", "4096", "768"},
    {"cherk", "N", "4096", "768"},
    {"zgemm", "NN", "2048", "512"},
    {"zherk", "C", "2048", "512"},
    {"ztrsm", "C", "2048", "512"},
});

std::string listed_set(std::span<const Entry> entries, bool for_cpu) {
  std::string text;
  for (const auto& [routine, transposes, gpu_sizes, cpu_sizes, options] : entries) {
    text += fmt::format("{} {} {} {}\n", routine, transposes, for_cpu ? cpu_sizes : gpu_sizes, options);
  }
  return text;
}

// Each vector has as many bytes as those of the large standard cases.
std::string level1_set(bool for_cpu) {
  std::string text;
  const auto add = [&](std::string_view routines, std::string_view options) {
    for (const std::string& name : runtime::words(routines)) {
      const int bytes = for_cpu ? 64 << 20 : 512 << 20;
      text += fmt::format("{} {} {}\n", name, bytes / generator::size_of(find_routine(name)->type()), options);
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

// A named kernel that starts with c runs in double complex, and the others in double.
std::string fused_set(bool for_cpu) {
  const int complex_elements = for_cpu ? 1 << 22 : 1 << 25;
  const std::span named = routines::named_kernels();
  const std::string& bicgstab = named.front().name;
  std::string text;
  const auto add = [&](char letter, std::string_view kernel, int elements, std::string_view options = "") {
    text += fmt::format("{}.{} {} {}\n", letter, kernel, elements, options);
  };
  for (const char* options : {"", "storage=block24"}) {
    for (const int elements : {complex_elements, 1 << 14}) add('z', bicgstab, elements, options);
  }
  for (const routines::NamedKernel& kernel : routines::named_kernels().subspan(1)) {
    const bool is_complex = kernel.name.starts_with('c') || kernel.name == "xpaycdotzy";
    add(is_complex ? 'z' : 'd', kernel.name, (is_complex ? 1 : 2) * complex_elements);
  }
  for (const char* options : {"", "storage=half", "storage=block6", "storage=block32"}) {
    add('c', bicgstab, 2 * complex_elements, options);
  }
  add('c', "caxpby", 4 * complex_elements, "storage=block24");
  add('c', "cdotproductnorma", 4 * complex_elements, "storage=block24");
  add('s', "axpynorm", 8 * complex_elements, "storage=bfloat16");
  for (const char* kernel : {"block_axpy", "block_dot"}) {
    text += fmt::format("d.{0} 8x8x{1} z.{0} 4x4x{2}\n", kernel, complex_elements / 2, complex_elements / 4);
  }
  return text;
}

// As many members as make up so many bytes in all the operands together.
std::string batch_of(const std::string& member, std::int64_t total_bytes, std::string_view options = "") {
  const Problem problem(parse_cases(member).at(0), {});
  std::int64_t bytes = 0;
  for (const Operand& operand : problem.operands()) {
    if (!operand.is_result) bytes += operand.stride() * generator::size_of(operand.type);
  }
  return fmt::format("{} batch={} {}\n", member, total_bytes / bytes, options);
}

std::string batched_set(bool for_cpu) {
  const std::int64_t vector_bytes = for_cpu ? 64 << 20 : 1 << 30, matrix_bytes = vector_bytes / 2;
  std::string text;
  for (const char* routine : {"saxpy", "sdot", "snrm2", "isamax"}) {
    for (const int n : {8, 100, 1000, 100'000, for_cpu ? 1'000'000 : 10'000'000}) {
      text += batch_of(fmt::format("{} {}", routine, n), vector_bytes);
    }
  }
  // Entries with no gap between them make one long vector, which is the easy case of axpy.
  for (const char* member : {"saxpy 100 pad=4", "saxpy 1000 pad=8", "zaxpy 8", "zaxpy 1000", "zdotc 100"}) {
    text += batch_of(member, vector_bytes);
  }
  text += batch_of("saxpy 8", vector_bytes, "operands=table");
  for (const char* routine : {"sgemm", "dgemm", "sgemv N", "sgemv T", "dgemv", "strsm", "dtrsm"}) {
    for (int side = 8; side <= 256; side *= 2) text += batch_of(fmt::format("{} {}", routine, side), matrix_bytes);
  }
  for (const char* member :
       {"sgemm NT 13", "dgemm TN 50x37x61", "zgemm 16", "cgemv C 33", "dtrsm T 21 side=right", "ctrsm 32"}) {
    text += batch_of(member, matrix_bytes);
  }
  return text + batch_of("sgemm 32", matrix_bytes, "operands=table");
}

// The matrices of each batch have about as many elements together.
std::string lapack_set(bool for_cpu) {
  const int elements = for_cpu ? 1'024'000 : 51'200'000;
  std::string large, batched;
  for (const char letter : {'s', 'd'}) {
    for (const char* routine : {"potrf", "getrf", "geqrf"}) {
      for (const std::string& order : runtime::words(for_cpu ? "1000 2000 4000" : "1024 2048 4096 8192 16384"))
        large += fmt::format("{}{} {}\n", letter, routine, order);
      for (const int order : {8, 13, 16, 24, 32, 50, 64, 100, 128})
        batched += fmt::format("{}{} {} batch={}\n", letter, routine, order, elements / (order * order));
    }
    for (const std::string& tall : runtime::words(for_cpu ? "100000x64 10000x512" : "1000000x64 100000x512"))
      large += fmt::format("{}geqrf {}\n", letter, tall);
  }
  return large + batched;
}

// A CPU gets an eighth of each size.
std::string tensor_set(bool for_cpu) {
  const int side = for_cpu ? 512 : 4096;
  std::string text;
  for (const char* routine : {"hgemm", "bgemm"}) {
    for (const int size : {side, 2 * side}) {
      for (const char* transposes : {"NN", "NT", "TN", "TT"})
        text += fmt::format("{} {} {}\n", routine, transposes, size);
    }
  }
  // The layers of language models, on so many tokens.
  for (const int m : {side, side * 43 / 16, side * 7 / 2}) {
    for (const int n : {1, 16, 128, side / 2}) text += fmt::format("hgemm TN {}x{}x{}\n", m, n, side);
  }
  text +=
      fmt::format("hgemm NN {0}x{1}x{2} hgemm TN {0}x{1}x{2} hgemm NT {3}\n", side + 1, side - 1, side + 3, side + 4);
  for (const char* routine : {"hsgemm NN", "bsgemm TN", "igemm TN", "igemm NN"})
    text += fmt::format("{} {}\n", routine, side);
  text += fmt::format("sgemm NN {0} mode=tf32 sgemm TN {0} mode=tf32\n", side);
  for (const char* routine : {"dgemm", "zgemm", "sgemm", "cgemm"})
    text += fmt::format("{0} {1} {0} {2}\n", routine, side / 2, side);
  return text + fmt::format("dgemm {0} sgemm {0} mode=standard sgemm {0} mode=split\n", 2 * side);
}

// C is large, so that a mode is worth taking and no library splits k, which would shorten the sums.
std::string accuracy_set(bool for_cpu) {
  std::string text;
  for (const char* routine : {"sgemm", "cgemm"}) {
    for (const int k : {256, 8192}) {
      for (const char* mode : {"standard", "tf32", "split"})
        text += fmt::format("{0} TN {1}x{1}x{2} mode={3}\n", routine, for_cpu ? 128 : 4096, k, mode);
    }
  }
  return text;
}

}  // namespace

std::vector<Case> named_set(std::string_view name, bool for_cpu, std::uint32_t seed) {
  if (name == "applications") return parse_cases(applications_set(for_cpu, seed));
  if (name == "standard") return parse_cases(listed_set(standard_entries, for_cpu));
  if (name == "level1") return parse_cases(level1_set(for_cpu));
  if (name == "level2") return parse_cases(listed_set(level2_entries, for_cpu));
  if (name == "level3") return parse_cases(listed_set(level3_entries, for_cpu));
  if (name == "gemm") return parse_cases(gemm_set(for_cpu));
  if (name == "fused") return parse_cases(fused_set(for_cpu));
  if (name == "batched") return parse_cases(batched_set(for_cpu));
  if (name == "lapack") return parse_cases(lapack_set(for_cpu));
  if (name == "tensor") return parse_cases(tensor_set(for_cpu));
  if (name == "accuracy") return parse_cases(accuracy_set(for_cpu));
  if (name == "random") return parse_cases(random_set(for_cpu, seed));
  throw UsageError("\"{:.40}\" is not a set; the sets are {}", name, fmt::join(set_names, ", "));
}

}  // namespace kiln::cli
