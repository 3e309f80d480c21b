#include <map>
#include <set>
#include <sstream>

#include "plan/devices.hpp"
#include "plan/stream.hpp"
#include "routines/level1.hpp"
#include "routines/named_kernels.hpp"
#include "routines/selection.hpp"
#include "support/catch.hpp"

namespace kiln::test {
namespace {

std::vector<runtime::KeyedSource> all_sources(const runtime::Capabilities& device, const plan::Profile& profile) {
  return routines::Selection({"all"}, device).sources(profile);
}

// The devices that differ in more than their size.
std::vector<runtime::Capabilities> kinds_of_device() {
  std::vector<runtime::Capabilities> devices = synthetic_devices();
  std::erase_if(devices, [](const auto& can) {
    return can.workspace_cap != 4 << 20 || (can.cpu_schedule && can.compute_units > 2);
  });
  return devices;
}

// Drops comments, and the branches that `#if NAME` leaves out where the text has `#define NAME 0`.
std::string live_code(const std::string& text) {
  std::istringstream lines(text);
  std::set<std::string> zeros;
  std::vector<bool> dead;  // for each open conditional
  std::string code;
  for (std::string line; std::getline(lines, line);) {
    line = line.substr(0, line.find("//"));
    std::string directive, name, value;
    std::istringstream(line) >> directive >> name >> value;
    const bool is_false = zeros.contains(name) && (value.empty() || value == "&&");
    if (directive == "#define" && value == "0") zeros.insert(name);
    if (directive.starts_with("#if")) dead.push_back(directive == "#if" && is_false);
    if (directive == "#elif" || directive == "#else") dead.back() = is_false;
    if (directive == "#endif") dead.pop_back();
    if (std::find(dead.begin(), dead.end(), true) == dead.end()) code += line + '\n';
  }
  return code;
}

// The first double type or unsuffixed floating literal, or nothing.
std::string first_double(const std::string& code) {
  const auto is_word = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.'; };
  for (auto start = code.begin(), end = start; (start = std::find_if(end, code.end(), is_word)) != code.end();) {
    end = std::find_if_not(start, code.end(), is_word);
    const bool is_number = *start >= '0' && *start <= '9';
    if (is_number && end != code.end() && (end[-1] == 'e' || end[-1] == 'p')) {
      end = std::find_if_not(end + 1, code.end(), is_word);  // past the exponent's sign
    }
    std::string word(start, end);
    const bool is_floating = is_number && word.find_first_of(word.starts_with("0x") ? ".p" : ".e") != std::string::npos;
    const std::string_view before(code.begin(), start);
    const bool gets_suffix = before.ends_with("LITERAL(") || before.ends_with("LITERAL(-");
    if (word.find("double") != std::string::npos || (is_floating && !word.ends_with('f') && !gets_suffix)) return word;
  }
  return {};
}

void require_plain(const std::string& text) {
  const std::string code = live_code(text);
  REQUIRE(first_double(code) == "");  // NOLINT(readability-container-size-empty): this prints the word
  REQUIRE(code.find("__asm__") == std::string::npos);
}

}  // namespace

TEST_CASE("a fingerprint stands for one source whenever it is generated", "[generator]") {
  std::map<std::uint64_t, std::string> texts;
  int repeats = 0;
  for (const runtime::Capabilities& device : kinds_of_device()) {
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      for (const auto& [key, source] : all_sources(device, profile)) {
        CAPTURE(device.name, profile.name, source.label);
        const auto [known, is_new] = texts.emplace(key, source.text);
        repeats += is_new ? 0 : 1;
        REQUIRE((known->second == source.text));
      }
    }
  }
  CHECK(repeats > 0);
}

TEST_CASE("each field of a description changes its fingerprint", "[generator]") {
  std::set<std::uint64_t> seen;
  const auto is_new = [&](const auto& kernel) { return seen.insert(kernel.fingerprint()).second; };

  for (const routines::VectorRoutine& routine : routines::level1_routines()) {
    for (const Type type : generator::precisions) {
      if (routine.names().at(generator::ordinal(type)).empty()) continue;
      CAPTURE(routine.formula(type).name);
      CHECK(is_new(generator::StreamKernel{&routine.formula(type)}));
    }
  }
  generator::StreamKernel stream{&routines::level1(routines::Level1::dot).formula(Type::float32)};
  for (int* field : {&stream.group_size, &stream.lanes, &stream.unroll}) {
    *field *= 2;
    CHECK(is_new(stream));
  }
  stream.combining = generator::Combining::last_group;
  CHECK(is_new(stream));

  generator::GemmKernel gemm;
  CHECK(is_new(gemm));
  for (int* field : {&gemm.tile.m, &gemm.tile.n, &gemm.tile.k, &gemm.tile.worker_m, &gemm.tile.worker_n,
                     &gemm.tile.stages, &gemm.tile.vector, &gemm.tile.depth_warps}) {
    *field *= 2;
    CHECK(is_new(gemm));
  }
  gemm.tile.inner = &generator::inner::local;
  CHECK(is_new(gemm));
  gemm.format.storage = Type::float64;
  CHECK(is_new(gemm));
  for (bool* field : {&gemm.a_along_depth, &gemm.b_along_depth, &stream.unit_increments, &stream.cpu_schedule}) {
    *field = !*field;
    CHECK(is_new(gemm) != is_new(stream));
  }
}

TEST_CASE("a device without double or vendor code gets neither", "[generator]") {
  REQUIRE(first_double(live_code("#define D 0\n#if D\ndouble a;\n#else\nfloat a = 0x1p-9f + 1e-9;\n#endif")) == "1e-9");
  REQUIRE(first_double("convert_double4(a)") == "convert_double4");

  std::set<std::uint64_t> seen;
  for (runtime::Capabilities device : kinds_of_device()) {
    if (device.ptx_architecture != 0) continue;
    device.double_precision = false;
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      for (const auto& [key, source] : all_sources(device, profile)) {
        if (!seen.insert(key).second) continue;
        CAPTURE(device.name, profile.name, source.label);
        require_plain(source.text);
      }
      for (const fused::Storage storage : {fused::Storage(Type::float16), fused::Storage::complex_block_scaled(24)}) {
        const fused::Definition& step = *fused::Internals::definition(routines::named_kernels().front().kernel);
        const fused::Types types{.vectors = {step.vectors.size(), {storage}}, .has_double = false};
        require_plain(generate(plan::stream_kernel(profile, step.specialised(types).formula, true)).text);
      }
    }
  }
}

}  // namespace kiln::test
