// The libraries take turns, so that a drift of the device's clock affects all alike.
#include "cli/bench/measure.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "cli/problems/verifier.hpp"
#include "runtime/trace.hpp"

namespace kiln::cli {
namespace {

using runtime::Trace;
using Seconds = std::chrono::duration<double>;
using Status = Outcome::Status;

constexpr int rounds = 7;

// Calls that are waited for one by one gain little from long series, and a factorisation can be very slow.
constexpr std::int64_t most_restored_calls = 4;
constexpr double slow_call_seconds = 0.1;
constexpr std::size_t rounds_for_slow_call = 3;

double host_seconds(const Instance& instance) {
  const Trace trace(Trace::Mode::without_enqueue);
  std::vector<double> batches(rounds);
  std::ranges::generate(batches, [&] { return instance.seconds_for(2000); });
  return median(batches);
}

// One library on one case. Whatever goes wrong ends its part and is kept as its outcome.
class Contender {
 public:
  Contender(const Library& library, const Problem& problem, double turn_seconds)
      : library_(library), problem_(problem), turn_seconds_(turn_seconds) {}

  void check(const Verifier& verifier) {
    take_turn([&] {
      instance_ = std::make_unique<Instance>(library_, problem_);
      instance_->fill();
      outcome_.first_call_seconds = instance_->seconds_for(1);
      if (const auto mismatch = verifier.mismatch(*instance_)) give_up(Status::wrong, *mismatch);
      if (problem_.shows_error()) outcome_.error = verifier.relative_error(*instance_);
      instance_->prepare_for_timing();
    });
  }

  // Finds how many calls fill a turn. A call that outlasts all the turns together is not made again.
  void warm_up() {
    take_turn([&] {
      double seconds = instance_->seconds_for(1);
      if (seconds > std::max(rounds * turn_seconds_, 0.5)) {
        outcome_.batches.push_back(seconds);
        return;
      }
      if (problem_.needs_restoring()) {
        calls_ = std::clamp<std::int64_t>(std::llround(turn_seconds_ / seconds), 1, most_restored_calls);
        if (seconds > slow_call_seconds) rounds_ = rounds_for_slow_call;
        return;
      }
      for (std::int64_t calls = 4; seconds * static_cast<double>(calls) < turn_seconds_; calls *= 4) {
        seconds = instance_->seconds_for(calls);
      }
      calls_ = std::max<std::int64_t>(std::llround(turn_seconds_ / seconds), 1);
    });
  }

  void time() {
    if (calls_ == 0 || outcome_.batches.size() == rounds_) return;
    take_turn([&] {
      if (rounds_ == rounds) instance_->seconds_for(1);  // takes the device and its caches back from the last library
      outcome_.batches.push_back(instance_->seconds_for(calls_));
    });
  }

  [[nodiscard]] const Instance& instance() const { return *instance_; }
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

 private:
  void take_turn(const std::function<void()>& work) {
    if (!outcome_.verified()) return;
    try {
      work();
    } catch (const Unavailable& error) {
      give_up(Status::unavailable, error.what());
    } catch (const std::exception& error) {
      give_up(Status::failed, error.what());
    }
    std::this_thread::sleep_for(Seconds(library_.busy_seconds));
  }

  void give_up(Status status, std::string reason) {
    outcome_.status = status;
    outcome_.reason = std::move(reason);
  }

  const Library& library_;
  const Problem& problem_;
  double turn_seconds_;
  std::unique_ptr<Instance> instance_;
  std::int64_t calls_ = 0;
  std::size_t rounds_ = rounds;
  Outcome outcome_;
};

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values.at(values.size() / 2) + values.at((values.size() - 1) / 2)) / 2;
}

double Outcome::seconds() const { return median(batches); }

std::optional<double> Measurement::share(std::size_t library) const {
  const Outcome& peer = outcomes.at(library);
  return peer.verified() && ours().verified() ? std::optional(peer.seconds() / ours().seconds()) : std::nullopt;
}

Measurement measure(const Problem& problem, std::span<const Library> libraries, double seconds) {
  const std::size_t entrants = problem.work.peer_routine.empty() ? 1 : libraries.size();
  const double turn_seconds = seconds / static_cast<double>(rounds * entrants);
  std::vector<Contender> contenders;
  for (const Library& library : libraries.first(entrants)) contenders.emplace_back(library, problem, turn_seconds);

  Measurement measurement;
  measurement.problem = &problem;
  {
    const Verifier verifier(problem);
    const Trace trace;
    for (Contender& contender : contenders) contender.check(verifier);
    for (const Trace::Launch& launch : trace.launches()) measurement.kernels.push_back(launch.source.label);
  }
  for (Contender& contender : contenders) contender.warm_up();
  for (int round = 0; round < rounds; ++round) {
    for (Contender& contender : contenders) contender.time();
  }

  for (const Contender& contender : contenders) measurement.outcomes.push_back(contender.outcome());
  measurement.outcomes.resize(libraries.size(), {Status::unavailable, "no such routine", 0, {}, {}});
  if (problem.is_small() && !problem.needs_restoring() && measurement.ours().verified()) {
    measurement.host_seconds = host_seconds(contenders.front().instance());
  }
  return measurement;
}

}  // namespace kiln::cli
