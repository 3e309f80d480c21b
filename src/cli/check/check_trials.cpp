#include "cli/check/check_trials.hpp"

#include "plan/gemm.hpp"

namespace kiln::cli {
namespace {

// Columns of whole 16-byte packs in every type: whole, split along the depth, and in a batch.
constexpr std::array packed_matvecs{"N 304x203 beta=0.5", "T 304x203 beta=0.5", "N 16x9001",
                                    "T 9008x9",           "N 24x13 batch=301",  "T 24x13 batch=301"};

// Odd, and large enough for several groups and tiles.
std::vector<std::string> sizes_for(const Routine& routine) {
  if (routine.sizes.empty()) return {""};
  if (routine.sizes == "n") return {"77", "100003"};
  if (routine.sizes == "mxn") return {"301x203", "9001x9", "9x9001"};
  if (routine.sizes == "nxnxk") return {"141", "141x141x5"};
  return {routine.sizes == "nxn" ? "331" : "141"};
}

// Each applies where a routine has such an argument.
CaseOptions options_for(bool is_awkward, Side side = Side::left) {
  CaseOptions options;
  options.band = {is_awkward ? 5 : 270};
  if (!is_awkward) return options;
  options.offsets = {1};
  options.increments = {2};
  options.beta = -1;  // whole, for igemm
  options.side = side;
  options.uplo = Uplo::upper;
  options.diag = Diag::unit;
  return options;
}

// Many tiny entries, which share a group, and a few that are split. The pad keeps vectors from joining into one.
std::vector<std::string> batches_for(const Routine& routine, const plan::Profile& profile) {
  const std::string_view form = routine.sizes;
  if (form.empty()) return {"batch=301"};
  const std::string pad = routine.signature->routine == reference::Routine::imatcopy ? "" : " pad=1";
  if (form == "n") return {"7 batch=301 pad=2", "50003 batch=2 pad=2"};
  if (form == "mxn") return {"13x7 batch=301", "9001x9 batch=2" + pad, "9x9001 batch=2"};
  std::vector<std::string> shapes{"7 batch=301", "13 batch=17", "29 batch=17 pad=1", "141 batch=2 pad=1"};
  if (form == "nxn") shapes.emplace_back("141 batch=17");
  if (form == "nxnxk") shapes.emplace_back("141x141x5 batch=2");
  if (routine.signature->takes("diag")) shapes.push_back(fmt::format("41 batch={}", 2 * profile.compute_units + 17));
  return shapes;
}

bool has_symmetric_output(const Routine& routine) {
  return routine.signature->forms({}).back().structure == reference::Structure::symmetric;
}

bool is_general_matvec(const Routine& routine) {
  return routine.sizes == "mxn" && routine.transposes == 1 && routine.signature->takes("beta") &&
         !routine.signature->takes("kl");
}

bool has_batched_form(const Routine& routine) {
  const char* const size = routine.sizes.empty() ? "" : " 1";
  return Problem(parse_cases(routine.name + size).at(0), options_for(false)).has_batched_form();
}

// A batch of gemm and of gemmt in every layout. Larger batches of gemmt have the kernels for small entries.
std::vector<std::string> batched_products(int m, int n, int k, int batch) {
  std::vector<std::string> calls;
  for (const char* layout : layouts) {
    calls.push_back(fmt::format("gemm {} {}x{}x{} batch={} offset=1,2,3 beta=0.5", layout, m, n, k, batch));
    calls.push_back(fmt::format("gemmt {0} {1}x{1}x{2} batch=2", layout, m, k));
  }
  return calls;
}

}  // namespace

std::vector<Trial> routine_trials(const plan::Profile& profile, bool double_precision) {
  std::vector<Trial> trials;
  for (const Routine& routine : all_routines()) {
    const std::string& name = routine.name;
    if (routine.signature == nullptr || (routine.needs_double() && !double_precision)) continue;
    std::vector<std::string> shapes = sizes_for(routine);
    if (has_batched_form(routine)) std::ranges::move(batches_for(routine, profile), std::back_inserter(shapes));
    const char transpose = has_symmetric_output(routine) ? 'T' : 'C';
    for (const std::string& shape : shapes) {
      for (const auto& [is_awkward, side] : {std::pair{false, Side::left}, {true, Side::right}, {true, Side::left}}) {
        const std::string letters(routine.transposes, is_awkward ? transpose : 'N');
        const Problem problem(parse_cases(fmt::format("{} {} {}", name, letters, shape)).at(0),
                              options_for(is_awkward, side));
        if (trials.empty() || trials.back().call != problem.label()) trials.push_back({problem.label(), profile});
      }
    }
    if (routine.sizes == "n") trials.push_back({fmt::format("{} 20011 offset=1", name), profile});
    if (routine.signature->takes("side") && routine.signature->takes("diag")) {
      for (const char* batch : {"", " batch=2"})  // a small device takes its tall block only for few columns
        trials.push_back({fmt::format("{} 101x7x101{}", name, batch), profile});
    }
    if (!is_general_matvec(routine)) continue;
    for (const char* shape : packed_matvecs) trials.push_back({fmt::format("{} {}", name, shape), profile});
  }
  for (const Routine& routine : all_routines()) {
    if (!routine.is_fused() || routine.sizes != "n" || (routine.needs_double() && !double_precision)) continue;
    for (const char* rest : {"77", "20011 offset=1"})
      trials.push_back({fmt::format("{} {}", routine.name, rest), profile});
  }
  return trials;
}

std::vector<Trial> fused_variant_trials(const plan::Profile& profile) {
  std::vector<Trial> trials;
  for (const char letter : {'s', 'c'}) {
    for (const char* storage : {"half", "bfloat16", "block6", "block24", "block32"})
      trials.push_back({fmt::format("{}.caxpyxmaznormx 20011 storage={}", letter, storage), profile});
    for (const char* kernel : {"block_axpy", "block_dot"})
      trials.push_back({fmt::format("{}.{} 3x2x20011", letter, kernel), profile});
  }
  return trials;
}

std::vector<std::string> masked_factors(int m, int n, std::string_view options) {
  return {fmt::format("symm {0}x{1}x{0} {2}", m, n, options),
          fmt::format("symm {0}x{1}x{1} side=right uplo=upper {2}", m, n, options),
          fmt::format("symm 1x{0}x{0} side=right pad=0,1,0 {1}", m, options)};  // only so are both factors transposed
}

std::vector<Trial> tile_trials(const plan::Profile& profile, Type type) {
  std::vector<Trial> trials;
  for (const plan::GemmChoice& choice : profile.tiles(type)) {
    plan::Profile forced = profile;
    forced.tiles(type) = {choice};
    forced.gemm.bunched_side = 0;
    const auto add = [&](const std::string& call) { trials.push_back({generator::blas_letter(type) + call, forced}); };
    const int m = std::min(2 * choice.tile.m, 400) + 3, n = std::min(2 * choice.tile.n, 200) + 5;
    const int k = std::min(9 * choice.tile.k, 500) + 3;
    for (const char* layout : layouts) {
      add(fmt::format("gemm {} {}x{}x{} offset=1,2,3 beta=0.5", layout, m, n, k));
      add(fmt::format("gemm {} {}x{}x{}", layout, m - 3, n - 5, k - 3));
      add(fmt::format("gemmt {0} {1}x{1}x{2}", layout, m, k));
    }
    add("gemm TN 9x7x20011");
    for (const char* batch : {"", "batch=2"}) std::ranges::for_each(masked_factors(m, n, batch), add);
    std::ranges::for_each(batched_products(m, n, k, 2), add);
    add("gemm TN 9x7x20011 batch=2");
    add("gemm TN 3x2x20011 batch=1");  // a device with two cores splits no more entries than one
  }
  return trials;
}

std::vector<int> heights_of_small_entries(const plan::Profile& profile, Type type, int usual) {
  if (!profile.cpu_schedule) return {usual};
  std::vector<int> heights;
  for (const auto& kernel : plan::bunched_gemm_kernels(profile, {{type}})) heights.push_back(kernel.tile.worker_m);
  return heights;
}

std::vector<Trial> bunched_trials(const plan::Profile& profile, Type type) {
  if (profile.gemm.bunched_side == 0) return {};
  constexpr int side = 19;
  plan::Profile forced = profile;
  forced.gemm.bunched_side = 3 * side;
  std::vector<Trial> trials;
  for (const int rows : heights_of_small_entries(profile, type, side)) {
    for (const std::string& call : batched_products(rows, 13, 11, 301))
      trials.push_back({generator::blas_letter(type) + call, forced});
  }
  return trials;
}

std::vector<Trial> table_trials(const std::vector<Trial>& trials) {
  std::vector<Trial> twins;
  for (const auto& [call, profile] : trials) {
    const CaseOptions options = parse_cases(call).at(0).options;
    if (options.batch && !options.operands) twins.push_back({call + " operands=table", profile});
  }
  return twins;
}

}  // namespace kiln::cli
