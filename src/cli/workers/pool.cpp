// Shares builds and trials out among the worker processes.
#include "cli/workers/pool.hpp"

#include <fmt/format.h>

#include <atomic>
#include <future>
#include <thread>

#include "cli/stopwatch.hpp"
#include "plan/profile_file.hpp"
#include "routines/device_profiles.hpp"
#include "runtime/programs/binary.hpp"
#include "runtime/progress_line.hpp"
#include "runtime/trace.hpp"

namespace kiln::cli {
namespace {

using Task = Request::Task;

constexpr unsigned most_jobs = 8;            // each has a context of its own on the device
constexpr std::size_t trials_in_a_row = 20;  // for one worker, because neighbours need the same kernels loaded

}  // namespace

WorkerPool::WorkerPool(std::shared_ptr<Device> device, int jobs, Binaries binaries)
    : device_(std::move(device)),
      binaries_(binaries),
      workers_(jobs != 0 ? jobs : std::clamp(std::thread::hardware_concurrency(), 1U, most_jobs)) {}

std::string WorkerPool::key_of(const runtime::Source& source) const {
  return runtime::binary_key(device_->capabilities(), source.text);
}

std::vector<runtime::Source> WorkerPool::kernels_of(const Trial& trial) const {
  const Library library = kilnblas(device_);
  const Problem problem(parse_cases(trial.call).at(0), {});
  const routines::UsingProfiles only({&trial.profile, 1});
  const runtime::Trace trace(runtime::Trace::Mode::dry_run);
  Instance(library, problem).call();

  std::vector<runtime::Source> sources;
  for (const auto& [source, groups] : trace.launches()) {
    if (std::ranges::count(sources, source.text, &runtime::Source::text) == 0) sources.push_back(source);
  }
  return sources;
}

void WorkerPool::build(const std::vector<runtime::Source>& sources) {
  build(
      sources, [] { return false; }, 600, /*shows_progress=*/true);
}

void WorkerPool::try_to_build(const std::vector<runtime::Source>& sources, const Stop& stop) {
  build(sources, stop, longest_build_ == 0 ? 60 : 8 + 4 * longest_build_, /*shows_progress=*/false);
}

void WorkerPool::build(const std::vector<runtime::Source>& sources, const Stop& stop, double patience,
                       bool shows_progress) {
  std::erase_if(builds_, [](const auto& build) { return build.second.status == Reply::Status::stopped; });
  std::vector<std::pair<const runtime::Source*, Reply*>> pending;
  for (const runtime::Source& source : sources) {
    const auto [place, is_new] = builds_.try_emplace(key_of(source));
    if (is_new) pending.emplace_back(&source, &place->second);
  }

  runtime::ProgressLine progress;
  std::size_t finished = 0;
  if (shows_progress && !pending.empty()) progress.show(0, pending.size(), "building");
  const Task task = binaries_ == Binaries::machine_code ? Task::assemble : Task::build;
  share_out(pending.size(), [&](Worker& builder, std::size_t index) {
    const auto [source, reply] = pending[index];
    const Stopwatch watch;
    *reply = builder.ask({task, *source, source->proof()}, either(stop, after_seconds(patience)));
    if (reply->status == Reply::Status::stopped && !stop())
      *reply = {Reply::Status::failed, "the build or its proof hangs"};
    const std::scoped_lock lock(mutex_);
    if (reply->is_done()) longest_build_ = std::max(longest_build_, watch.seconds());
    if (!shows_progress) return;
    if (!reply->is_done()) {
      progress.erase();
      fmt::print(stderr, "{}  {}\n", source->label, reply->summary());
    }
    progress.show(++finished, pending.size(), source->label);
  });
}

void WorkerPool::share_out(std::size_t count, const std::function<void(Worker&, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> threads;
  for (std::size_t job = 0; job < std::min(jobs(), count); ++job) {
    threads.push_back(std::async(std::launch::async, [&, job] {
      for (std::size_t index = next++; index < count; index = next++) work(workers_[job], index);
    }));
  }
  for (std::future<void>& thread : threads) thread.get();
}

Reply WorkerPool::verify(const Trial& trial, const Stop& stop) { return run(tester_, {Task::verify}, {trial}, stop); }

std::vector<Reply> WorkerPool::verify_all(const std::vector<Trial>& trials, double seconds_for_each) {
  std::vector<Reply> replies(trials.size());
  share_out((trials.size() + trials_in_a_row - 1) / trials_in_a_row, [&](Worker& tester, std::size_t row) {
    for (std::size_t i = row * trials_in_a_row; i < std::min((row + 1) * trials_in_a_row, trials.size()); ++i) {
      const Trial& trial = trials[i];
      if (i % 100 == 0) fmt::print(stderr, "[{}/{}] {}\n", i + 1, trials.size(), trial.call);
      replies[i] = run(tester, {Task::verify}, {trial}, after_seconds(seconds_for_each));
      if (!replies[i].is_done()) fmt::print(stderr, "{}  {}\n", trial.call, replies[i].summary());
    }
  });
  return replies;
}

Reply WorkerPool::time(const std::vector<Trial>& trials, double seconds, const Stop& stop) {
  return run(tester_, {.task = Task::time, .seconds = seconds}, trials, stop);
}

// A request brings all its binaries, because the worker may be a new process.
Reply WorkerPool::run(Worker& worker, Request request, const std::vector<Trial>& trials, const Stop& stop) {
  request.call = trials.at(0).call;
  for (const Trial& trial : trials) {
    request.profiles.emplace_back(trial.profile.name, plan::to_json(trial.profile, ""));
    const std::scoped_lock lock(mutex_);
    for (const runtime::Source& source : kernels_of(trial)) {
      const Reply& build = built(source);
      if (!build.is_done()) return build;
      if (!build.contents.empty()) request.binaries.emplace_back(key_of(source), build.contents);
    }
  }
  return worker.ask(std::move(request), stop);
}

}  // namespace kiln::cli
