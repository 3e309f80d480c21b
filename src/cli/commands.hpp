// The commands of the `kiln` program. Each prints its answer to stdout.
#pragma once

#include <filesystem>

#include "cli/problems/case.hpp"

namespace kiln::cli {

void info(bool as_json);

// That of the default device, as JSON.
void print_profile();

void source(const std::vector<Case>& cases);

struct BenchOptions {
  std::vector<Case> cases;
  std::vector<std::string> sets;
  std::vector<std::string> peers;  // empty: all that are there
  CaseOptions defaults;
  double seconds = 0.6;     // for each case
  std::uint32_t seed = 41;  // take the next one after a change that its shapes have prompted
  bool as_json = false;
  bool list_only = false;
};

// False if a call of ours failed or gave a wrong result.
[[nodiscard]] bool bench(BenchOptions options);

struct CompileOptions {
  std::filesystem::path input;  // a manifest, or a bundle to renew
  std::filesystem::path output;
  bool appends = false;
  int jobs = 0;
};

void compile(const CompileOptions& options);

// It needs no device.
void list_bundle(const std::filesystem::path& file);

enum class CacheAction { list, verify, clear };

void cache(CacheAction action);

struct TuneOptions {
  std::filesystem::path output;
  std::vector<std::string> only;  // stages
  double seconds = 180;
  bool ignores_built_in = false;
  int jobs = 0;
};

void tune(const TuneOptions& options);

struct CheckOptions {
  std::string selection;
  bool fallbacks = false;
  bool list_only = false;
  int jobs = 0;
};

// False if a call gave a wrong result or failed.
[[nodiscard]] bool check(const CheckOptions& options);

// Serves another `kiln` process.
void work();

}  // namespace kiln::cli
