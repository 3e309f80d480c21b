// The command line of the `kiln` program, and its exit status.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "cli/bench/sets.hpp"
#include "cli/commands.hpp"
#include "cli/workers/worker.hpp"
#include "platform/paths.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

using Words = std::vector<std::string>;

enum ExitStatus { success = 0, failure = 1, misuse = 2 };

constexpr const char* case_help = "such as \"saxpy 1000000 offset=1,2\" or \"sgemm TN 512x512x512 beta=1\"";

// A case may come quoted or as separate words. An empty argument must not pass for "no case".
std::vector<Case> cases_in(const Words& words) {
  std::vector<Case> cases = parse_cases(fmt::to_string(fmt::join(words, " ")));
  if (cases.empty() && !words.empty()) throw UsageError("the case is empty; write one {}", case_help);
  return cases;
}

// Takes any letter case, and leaves the word in lower case.
CLI::Validator one_of(const std::vector<std::string_view>& choices) {
  const auto fault_in = [choices](std::string& word) -> std::string {
    word = runtime::lower_case(word);
    if (std::ranges::count(choices, word) != 0) return "";
    return fmt::format("\"{:.40}\" is none of {}{}", word, fmt::join(choices, ", "),
                       runtime::suggestion(word, choices));
  };
  return {fault_in, fmt::format("{{{}}}", fmt::join(choices, ","))};
}

void add_bench_options(CLI::App& command, BenchOptions& options) {
  const auto list = [&](const char* name, std::vector<std::string>& values, const char* help) {
    return command.add_option(name, values, help)->delimiter(',')->allow_extra_args(false);
  };
  list("--set", options.sets, "Named sets of cases; standard if there is no case")
      ->transform(one_of({set_names.begin(), set_names.end()}));
  list("--peers", options.peers, "The libraries to compare with; all that are there if not given")
      ->transform(one_of({"cublas", "cusolver", "openblas", "clblast", "none"}));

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
  for_all_cases("mode", "standard, tf32 or split, for level 3 in float and complex float");
  for_all_cases("data", "uniform, wide or cancelling, for gemm in the four precisions");

  command.add_option("--seed", options.seed, "For the sets applications and random")->capture_default_str();
  command.add_option("--time", options.seconds, "Seconds of timed calls for each case")->capture_default_str();
  command.add_flag("--json", options.as_json, "Print JSON");
  command.add_flag("--list", options.list_only, "Print the cases and run nothing");
}

// Each command keeps its options alive in its callback.
template <class Options, class Action>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const char* name, const char* help, Action action) {
  const auto options = std::make_shared<Options>();
  return {*app.add_subcommand(name, help)->callback([options, action] { action(*options); }), *options};
}

void add_jobs(CLI::App& command, int& jobs) {
  command.add_option("-j,--jobs", jobs, "Workers at once; by default one for each core, up to 8")
      ->check(CLI::Range(1, 64));
}

CLI::Option* add_path(CLI::App& command, const char* name, std::filesystem::path& path, const char* help) {
  return command.add_option_function<std::string>(
      name, [&path](const std::string& text) { path = platform::path_from(text); }, help);
}

void require_time(double seconds, double most) {
  if (!(seconds > 0 && seconds <= most))
    throw UsageError("--time is {}, but must be above 0 and at most {}", seconds, most);
}

void add_info(CLI::App& app) {
  struct Options {
    bool as_json = false;
    bool profile = false;
  };
  auto [command, options] =
      add_command<Options>(app, "info", "List the devices, what is used of them, and the cache",
                           [](const Options& given) { given.profile ? print_profile() : info(given.as_json); });
  command.add_flag("--json", options.as_json, "Print JSON");
  command.add_flag("--profile", options.profile, "Print only the profile in use, as a file to edit");
}

void add_source(CLI::App& app) {
  auto [command, words] = add_command<Words>(app, "source", "Print the kernels that a call runs",
                                             [](const Words& given) { source(cases_in(given)); });
  command.add_option("case", words, fmt::format("A call, {}", case_help))->required();
}

void add_bench(CLI::App& app) {
  struct Options : BenchOptions {
    Words words;
  };
  auto [command, options] =
      add_command<Options>(app, "bench", "Check and time calls, beside other libraries", [](Options& given) {
        require_time(given.seconds, 600);
        given.cases = cases_in(given.words);
        if (!bench(given)) throw std::runtime_error("a call of KilnBLAS failed or gave a wrong result");
      });
  command.add_option("case", options.words, fmt::format("Calls, {}", case_help));
  add_bench_options(command, options);
}

void add_check(CLI::App& app) {
  struct Options : CheckOptions {
    Words words;
  };
  auto [command, options] =
      add_command<Options>(app, "check", "Test every kernel against the host, for a bug report", [](Options& given) {
        given.selection = given.words.empty() ? "all" : fmt::to_string(fmt::join(given.words, " "));
        if (!check(given)) throw std::runtime_error("the check did not pass");
      });
  command.add_option("selection", options.words, "Routines, families, groups or a manifest; all if not given");
  command.add_flag("--fallbacks", options.fallbacks, "Also the kernels that serve only if the driver rejects others");
  command.add_flag("--list", options.list_only, "Print the calls and their kernels, and run nothing");
  add_jobs(command, options.jobs);
}

void add_tune(CLI::App& app) {
  auto [command, options] =
      add_command<TuneOptions>(app, "tune", "Search for a faster profile", [](const TuneOptions& given) {
        require_time(given.seconds, 86400);
        tune(given);
      });
  add_path(command, "-o,--output", options.output, "The profile to write; by default where later runs find it");
  command.add_option("--time", options.seconds, "Seconds in all")->capture_default_str();
  command.add_option("--only", options.only, "The stages to tune")
      ->delimiter(',')
      ->transform(one_of({"map", "reduction", "matvec", "solve", "sgemm", "dgemm", "cgemm", "zgemm", "narrow"}));
  command.add_flag("--no-built-in", options.ignores_built_in, "Leave the built-in values out of the candidates");
  add_jobs(command, options.jobs);
}

void add_compile(CLI::App& app) {
  auto [command, options] =
      add_command<CompileOptions>(app, "compile", "Build a manifest's kernels into a bundle", compile);
  add_path(command, "file", options.input, "A manifest, a selection such as lapack, or a bundle to renew")->required();
  add_path(command, "-o,--output", options.output, "The bundle to write; a renewed one replaces itself by default");
  command.add_flag("--append", options.appends, "Keep what the bundle has, and add to it");
  add_jobs(command, options.jobs);
}

void add_bundle(CLI::App& app) {
  auto [command, path] =
      add_command<std::filesystem::path>(app, "bundle", "List what a bundle holds, and for which devices", list_bundle);
  add_path(command, "file", path, "A bundle")->required();
}

void add_cache(CLI::App& app) {
  CLI::App& command = *app.add_subcommand("cache", "Look at or empty the disk cache")->require_subcommand(1);
  command.add_subcommand("list", "List the entries, the last used first")->callback([] { cache(CacheAction::list); });
  command.add_subcommand("verify", "List the bad entries")->callback([] { cache(CacheAction::verify); });
  command.add_subcommand("clear", "Remove the entries, and no other file")->callback([] { cache(CacheAction::clear); });
}

// The subcommands and the long options that a user can type after a command.
Words words_after(const CLI::App& command) {
  Words words;
  for (const CLI::App* each : command.get_subcommands({})) {
    if (!each->get_group().empty()) words.push_back(each->get_name());
  }
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) words.push_back("--" + name);
  }
  return words;
}

// A word that the parser could not place is the likely cause of whatever else it finds wrong.
void refuse_stray_words(const CLI::App& command, const std::string& name) {
  for (const std::string& stray : command.remaining()) {
    if (stray == "--") continue;
    const std::string word = stray.substr(0, stray.find('='));
    const Words known = words_after(command);
    const std::string nearest = runtime::suggestion(word, std::vector<std::string_view>(known.begin(), known.end()));
    throw UsageError("\"{:.40}\" is no {} of {}{}", word, word.starts_with('-') ? "option" : "command", name,
                     nearest.empty() ? fmt::format("; see {} --help", name) : nearest);
  }
  for (const CLI::App* each : command.get_subcommands()) refuse_stray_words(*each, name + ' ' + each->get_name());
}

// Only {fmt} shows UTF-8 rightly in a Windows console, but it throws if it cannot.
void complain(const char* reason) try { fmt::print(stderr, "kiln: {}\n", reason); } catch (const std::exception&) {
  std::fprintf(stderr, "kiln: %s\n", reason);
}

int run(int argc, char** argv) {
  Worker::program = argv[0];
  CLI::App app(
      "Inspects, measures, tunes and deploys KilnBLAS on the device that KILN_DEVICE names, or else the best one.",
      "kiln");
  app.set_version_flag("--version", "kiln " KILN_VERSION " (commit " KILN_COMMIT ")");
  app.require_subcommand(0, 1);
  for (const auto add : {add_info, add_source, add_bench, add_check, add_tune, add_compile, add_bundle, add_cache})
    add(app);
  app.add_subcommand("worker")->group("")->callback(work);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) refuse_stray_words(app, app.get_name());
    return app.exit(error) == 0 ? success : misuse;
  }
  if (app.get_subcommands().empty()) {
    fmt::print(stderr, "{}", app.help());
    return misuse;
  }
  if (std::fflush(stdout) != 0) throw std::system_error(errno, std::generic_category(), "cannot write the output");
  return success;
}

}  // namespace
}  // namespace kiln::cli

int main(int argc, char** argv) {
  std::setvbuf(stderr, nullptr, _IONBF, 0);  // Windows holds progress back unless it goes to a console
  try {
    return kiln::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    kiln::cli::complain(error.what());
    return dynamic_cast<const kiln::cli::UsageError*>(&error) != nullptr ? kiln::cli::misuse : kiln::cli::failure;
  }
}
