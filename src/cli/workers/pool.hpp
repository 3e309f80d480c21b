// Builds kernels and tries calls in worker processes, so that whatever a driver does, `kiln` can report it and go on.
#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "cli/libraries/device.hpp"
#include "cli/workers/worker.hpp"
#include "plan/profile.hpp"
#include "runtime/programs/source.hpp"

namespace kiln::cli {

// A case under one profile, with nothing to fall back on.
struct Trial {
  std::string call;
  plan::Profile profile;
};

class WorkerPool {
 public:
  // Machine code takes longer to make than some drivers' own binaries, and less time to load.
  enum class Binaries { as_given, machine_code };

  // 0 jobs: one for each core, up to eight.
  WorkerPool(std::shared_ptr<Device> device, int jobs, Binaries binaries = Binaries::as_given);

  [[nodiscard]] std::size_t jobs() const { return workers_.size(); }
  [[nodiscard]] std::string key_of(const runtime::Source& source) const;

  // Once each. Nothing is built.
  [[nodiscard]] std::vector<runtime::Source> kernels_of(const Trial& trial) const;

  // Builds, side by side, those that have not been built yet. It names those that fail, and shows a terminal the
  // progress.
  void build(const std::vector<runtime::Source>& sources);
  // The same for kernels that can be done without: it gives up on one that takes far longer than any before.
  void try_to_build(const std::vector<runtime::Source>& sources, const Stop& stop);
  [[nodiscard]] const Reply& built(const runtime::Source& source) const { return builds_.at(key_of(source)); }

  // Compares the result with the host's. The trial's kernels must have been through `build`.
  Reply verify(const Trial& trial, const Stop& stop);
  // The same for many, side by side, and shows the progress.
  std::vector<Reply> verify_all(const std::vector<Trial>& trials, double seconds_for_each);
  // Times verified trials of one call in turns.
  Reply time(const std::vector<Trial>& trials, double seconds, const Stop& stop);

 private:
  void build(const std::vector<runtime::Source>& sources, const Stop& stop, double patience, bool shows_progress);
  // Deals the numbers below `count` to the workers.
  void share_out(std::size_t count, const std::function<void(Worker&, std::size_t)>& work);
  Reply run(Worker& worker, Request request, const std::vector<Trial>& trials, const Stop& stop);

  std::shared_ptr<Device> device_;
  Binaries binaries_;
  std::deque<Worker> workers_;
  Worker tester_;
  std::mutex mutex_;  // for what the threads share
  std::map<std::string, Reply> builds_;
  double longest_build_ = 0;
};

}  // namespace kiln::cli
