#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"

namespace kiln::cli {
namespace {

enum ExitStatus { success = 0, failure = 1, misuse = 2 };

constexpr const char* case_help = "such as \"saxpy 1000000 offset=1,2\" or \"sgemm TN 512x512x512 beta=1\"";

// A case may come quoted or as separate words. An empty argument must not pass for "no case".
std::vector<Case> cases_in(const std::vector<std::string>& words) {
  std::vector<Case> cases = parse_cases(fmt::to_string(fmt::join(words, " ")));
  if (cases.empty() && !words.empty()) throw UsageError("the case is empty; write one {}", case_help);
  return cases;
}

void add_bench_options(CLI::App& command, BenchOptions& options) {
  const auto list = [&](const char* name, std::vector<std::string>& values, const char* help) {
    return command.add_option(name, values, help)->delimiter(',')->allow_extra_args(false);
  };
  list("--set", options.sets, "Named sets of cases; standard if there is no case")
      ->transform(CLI::IsMember({"standard", "level1", "level2", "level3", "gemm"}, CLI::ignore_case));
  list("--peers", options.peers, "The libraries to compare with; all that are there if not given")
      ->transform(CLI::IsMember({"cublas", "openblas", "clblast", "none"}, CLI::ignore_case));

  const auto for_all_cases = [&](const std::string& key, const char* help) {
    command.add_option_function<std::string>(
        "--" + key, [&options, key](const std::string& value) { options.defaults.set(key, value); }, help);
  };
  for_all_cases("side", "left or right");
  for_all_cases("uplo", "lower or upper");
  for_all_cases("diag", "non-unit or unit");
  for_all_cases("band", "Diagonals beside the main one; for gbmv also those below and above, as in 2,5");
  for_all_cases("offset", "In elements: one for all operands, or one for each, as in 1,2");
  for_all_cases("inc", "Increments: one for all vectors, or one for each, as in 2,-1");
  for_all_cases("beta", "From -1 to 1");

  command.add_option("--time", options.seconds, "Seconds of timed calls for each case")->capture_default_str();
  command.add_flag("--json", options.as_json, "Print JSON");
  command.add_flag("--list", options.list_only, "Print the cases and run nothing");
}

int run(int argc, char** argv) {
  CLI::App app("Inspects and measures KilnBLAS on the device that KILN_DEVICE names, or else the best one.", "kiln");
  app.set_version_flag("--version", "kiln " KILN_VERSION);
  app.require_subcommand(0, 1);

  bool info_as_json = false;
  CLI::App* const info_command = app.add_subcommand("info", "List the devices, what is used of them, and the cache");
  info_command->add_flag("--json", info_as_json, "Print JSON");

  std::vector<std::string> words;
  CLI::App* const source_command = app.add_subcommand("source", "Print the kernels that a call runs");
  source_command->add_option("case", words, fmt::format("A call, {}", case_help))->required();

  BenchOptions options;
  CLI::App* const bench_command = app.add_subcommand("bench", "Check and time calls, beside other libraries");
  bench_command->add_option("case", words, fmt::format("Calls, {}", case_help));
  add_bench_options(*bench_command, options);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? success : misuse;
  }

  if (info_command->parsed()) {
    info(info_as_json);
  } else if (source_command->parsed()) {
    source(cases_in(words));
  } else if (bench_command->parsed()) {
    if (!(options.seconds > 0 && options.seconds <= 600)) {
      throw UsageError("--time is {}, but must be above 0 and at most 600", options.seconds);
    }
    options.cases = cases_in(words);
    if (!bench(options)) throw std::runtime_error("a call of KilnBLAS failed or gave a wrong result");
  } else {
    fmt::print(stderr, "{}", app.help());
    return misuse;
  }
  if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
  return success;
}

}  // namespace
}  // namespace kiln::cli

int main(int argc, char** argv) {
  try {
    return kiln::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "kiln: %s\n", error.what());
    return dynamic_cast<const kiln::cli::UsageError*>(&error) != nullptr ? kiln::cli::misuse : kiln::cli::failure;
  }
}
