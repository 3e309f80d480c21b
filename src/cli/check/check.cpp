// kiln check: runs every selected kernel on the device, and compares its results with the host reference.
#include <cstdlib>
#include <set>

#include "cli/check/check_trials.hpp"
#include "cli/commands.hpp"
#include "cli/stopwatch.hpp"
#include "platform/environment.hpp"
#include "platform/process.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"

namespace kiln::cli {
namespace {

using runtime::Source;

constexpr double longest_call_seconds = 60;

void print_setting(const Device& device) {
  const runtime::Capabilities& can = device.capabilities();
  fmt::print("KilnBLAS  {}\nSystem    {}\nDevice    {}\nPlatform  {}\nDriver    {}; {}\n", KILN_VERSION,
             platform::system_description(), can.name, can.platform, can.driver,
             runtime::query_text(clGetDeviceInfo, device.id(), CL_DEVICE_VERSION));
  fmt::print("Limits    {} compute units, groups of {}, {} bytes of local memory, {}double precision\n",
             can.compute_units, can.max_group_size, can.local_memory, can.double_precision ? "" : "no ");
  for (const std::string& variable : platform::all_variables()) {
    if (variable.starts_with("KILN_")) fmt::print("Variable  {}\n", variable);
  }
}

// No case can name a user's own formula, an image or a quantised product, so only their proofs run those kernels.
bool is_only_proved(std::string_view label) {
  const auto has = [&](std::string_view word) { return label.find(word) != std::string_view::npos; };
  return label.starts_with("formula ") || has(" epilogue") || has(" patches") || has(" rescale") || has("byte copy");
}

// The selected kernels of one profile, and the calls that reach them.
class ProfileCheck {
 public:
  ProfileCheck(WorkerPool& pool, const routines::Selection& selection, const plan::Profile& profile,
               bool double_precision)
      : pool_(pool), name_(profile.name) {
    std::set<std::string> selected;
    for (runtime::KeyedSource& keyed : selection.sources(profile)) {
      selected.insert(pool.key_of(keyed.source));
      kernels_.push_back(std::move(keyed.source));
    }
    std::vector<Trial> trials = routine_trials(profile, double_precision);
    for (const Type type : generator::precisions) {
      if (generator::is_double(type) && !double_precision) continue;
      std::ranges::move(tile_trials(profile, type), std::back_inserter(trials));
      std::ranges::move(bunched_trials(profile, type), std::back_inserter(trials));
      std::ranges::move(panel_trials(profile, type), std::back_inserter(trials));
    }
    std::ranges::move(solver_trials(profile, double_precision), std::back_inserter(trials));
    std::ranges::move(narrow_trials(profile), std::back_inserter(trials));
    std::ranges::move(table_trials(trials), std::back_inserter(trials));
    add_for(selected, trials);
    if (!selection.has("s.convert")) return;
    for (const Trial& trial : fused_variant_trials(profile)) add_with_kernels(trial);
  }

  void list() const {
    for (const Trial& trial : trials_) fmt::print("{}: {}\n", trial.call, labels_of(trial));
  }

  void run() {
    pool_.build(kernels_);
    for (const Source& source : kernels_) {
      if (reached_.contains(pool_.key_of(source)) || pool_.built(source).is_done()) continue;
      fmt::print("\n{}\n  {:.4000}\n", source.label, pool_.built(source).text());
      has_failed_build_ = true;
    }
    const std::vector<Reply> replies = pool_.verify_all(trials_, longest_call_seconds);
    for (std::size_t i = 0; const Trial& trial : trials_) {
      const Reply& reply = replies[i++];
      if (reply.is_done()) continue;
      ++(reply.status == Reply::Status::rejected ? rejected_ : failed_);
      // A build log is long, and the same for every call of the kernel.
      const bool is_new = reasons_.insert(reply.text()).second;
      fmt::print("\n{}\n  kernels: {}\n  {:.4000}\n", trial.call, labels_of(trial),
                 is_new ? reply.text() : reply.summary());
    }
    fmt::print("\nProfile \"{}\": {} kernels in {} calls; {} right, {} rejected by the driver, {} wrong or failed\n",
               name_, reached_.size(), trials_.size(), trials_.size() - rejected_ - failed_, rejected_, failed_);
  }

  // Names the kernels that no call reaches.
  [[nodiscard]] bool reaches_all() const {
    bool has_all = true;
    for (const Source& source : kernels_) {
      if (reached_.contains(pool_.key_of(source))) continue;
      const bool is_excused = is_only_proved(source.label);
      fmt::print("{}: {}\n", is_excused ? "only proved" : "not reached", source.label);
      has_all &= is_excused;
    }
    return has_all;
  }
  [[nodiscard]] bool has_failures() const { return failed_ != 0; }
  [[nodiscard]] bool has_rejections() const { return rejected_ != 0 || has_failed_build_; }

 private:
  // A call that needs other kernels too is taken only for one that nothing else reaches.
  void add_for(const std::set<std::string>& selected, const std::vector<Trial>& trials) {
    std::vector<std::pair<const Trial*, std::set<std::string>>> wider;
    for (const Trial& trial : trials) {
      std::set<std::string> used;
      for (const Source& source : pool_.kernels_of(trial)) used.insert(pool_.key_of(source));
      if (std::ranges::includes(selected, used)) {
        reached_.merge(used);
        trials_.push_back(trial);
      } else {
        wider.emplace_back(&trial, std::move(used));
      }
    }
    const auto is_missing = [&](const std::string& key) { return selected.contains(key) && !reached_.contains(key); };
    for (const auto& [trial, used] : wider) {
      if (std::ranges::any_of(used, is_missing)) add_with_kernels(*trial);
    }
  }

  void add_with_kernels(const Trial& trial) {
    for (const Source& source : pool_.kernels_of(trial)) {
      reached_.insert(pool_.key_of(source));
      if (std::ranges::count(kernels_, source.text, &Source::text) == 0) kernels_.push_back(source);
    }
    trials_.push_back(trial);
  }

  [[nodiscard]] std::string labels_of(const Trial& trial) const {
    std::string labels;
    for (const Source& source : pool_.kernels_of(trial)) labels += (labels.empty() ? "" : ", ") + source.label;
    return labels;
  }

  WorkerPool& pool_;
  std::string name_;
  std::vector<Source> kernels_;
  std::vector<Trial> trials_;
  std::set<std::string> reached_;
  std::set<std::string> reasons_;
  std::size_t rejected_ = 0;
  std::size_t failed_ = 0;
  bool has_failed_build_ = false;  // of a kernel that no call runs
};

}  // namespace

bool check(const CheckOptions& options) {
  platform::unset_variable("KILN_RECORD");
  const Stopwatch watch;
  const auto device = std::make_shared<Device>();
  const runtime::Capabilities& can = device->capabilities();
  const routines::Selection selection(routines::manifest_or_selection(options.selection, "the selection"), can);
  if (selection.is_empty()) throw UsageError("the selection names no routine that {} can run", can.name);
  const std::vector<plan::Profile> profiles = routines::device_profiles(can, runtime::Settings::from_environment());
  if (!options.list_only) print_setting(*device);

  WorkerPool pool(device, options.jobs);
  bool is_right = true, needs_fallback = true;
  // As in a program, a rejection leads to the next profile.
  for (auto profile = profiles.begin(); profile != profiles.end() && (needs_fallback || options.fallbacks); ++profile) {
    ProfileCheck checked(pool, selection, *profile, can.double_precision);
    options.list_only ? checked.list() : checked.run();
    is_right &= checked.reaches_all() && !checked.has_failures();
    needs_fallback &= checked.has_rejections();
  }
  is_right &= !needs_fallback;
  if (!options.list_only) fmt::print("\n{} after {:.0f} s\n", is_right ? "PASSED" : "FAILED", watch.seconds());
  return is_right;
}

}  // namespace kiln::cli
