// What a worker does for the requests of a WorkerPool.
#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/libraries/device.hpp"
#include "cli/problems/verifier.hpp"
#include "cli/workers/nvidia_assembler.hpp"
#include "cli/workers/worker.hpp"
#include "plan/profile_file.hpp"
#include "routines/device_profiles.hpp"
#include "runtime/caches/memory_cache.hpp"
#include "runtime/programs/prover.hpp"

namespace kiln::cli {
namespace {

using Status = Reply::Status;
using Task = Request::Task;

constexpr int rounds = 5;

// A case, ready to be run under one profile after another.
class Experiment {
 public:
  Experiment(const Library& library, const std::string& call)
      : call_(call), problem_(parse_cases(call).at(0), {}), verifier_(problem_), instance_(library, problem_) {}

  [[nodiscard]] const std::string& call() const { return call_; }

  Reply verify(const plan::Profile& profile) {
    instance_.fill();
    is_ready_for_timing_ = false;
    seconds_for(profile, 1);
    const std::optional<std::string> mismatch = verifier_.mismatch(instance_);
    return mismatch ? Reply{Status::wrong, *mismatch} : Reply{};
  }

  // The best turn counts, because other work on the machine only ever adds time.
  Reply time(const std::vector<plan::Profile>& profiles, double seconds) {
    if (!std::exchange(is_ready_for_timing_, true)) {
      instance_.fill();
      instance_.prepare_for_timing();
    }
    const double turn = seconds / static_cast<double>(rounds * profiles.size());
    std::vector<double> best;
    best.reserve(profiles.size());
    for (const plan::Profile& profile : profiles) best.push_back(seconds_for(profile, 1));
    const Stop is_enough = after_seconds(2 * seconds);
    for (int round = 0; round < rounds && !is_enough(); ++round) {
      for (std::size_t i = 0; i < profiles.size(); ++i) {
        best[i] = std::min(best[i], seconds_for(profiles[i], 1 + static_cast<std::int64_t>(turn / best[i])));
      }
    }
    return {.seconds = best};
  }

 private:
  double seconds_for(const plan::Profile& profile, std::int64_t calls) {
    const routines::UsingProfiles only({&profile, 1});
    return instance_.seconds_for(calls);
  }

  std::string call_;
  Problem problem_;
  Verifier verifier_;
  Instance instance_;
  bool is_ready_for_timing_ = false;
};

class Server {
 public:
  Reply answer(const Request& request) {
    try {
      return request.task == Task::build || request.task == Task::assemble ? build(request) : run(request);
    } catch (const runtime::KernelWrong& error) {
      return {Status::wrong, error.what()};
    } catch (const runtime::KernelRejected& error) {
      return {Status::rejected, error.what()};
    } catch (const std::exception& error) {
      return {Status::failed, error.what()};
    }
  }

 private:
  Reply build(const Request& request) {
    runtime::Source source = request.source;
    source.proof = [&] { return request.proof; };
    const runtime::Compiler compiler{device_->context(), device_->id(), device_->capabilities(), settings_};
    const runtime::Binary binary = compiler.binary(source);
    if (!binary.empty()) compiler.prove(source, binary);  // it may be from a cache
    return {Status::done, request.task == Task::assemble ? assembled(compiler, source, binary) : binary};
  }

  // The binary as it is works too, and only loads more slowly.
  runtime::Binary assembled(const runtime::Compiler& compiler, const runtime::Source& source,
                            const runtime::Binary& binary) {
    const int architecture = compiler.capabilities.ptx_architecture;
    if (architecture == 0 || binary.starts_with("\177ELF")) return binary;
    try {
      if (!assembler_) assembler_.emplace(architecture);
      runtime::Binary code = assembler_->machine_code(binary);
      compiler.prove(source, code);
      return code;
    } catch (const std::runtime_error& error) {
      fmt::print(stderr, "warning: {} stays PTX: {}\n", source.label, error.what());
      return binary;
    }
  }

  Reply run(const Request& request) {
    for (const auto& [key, binary] : request.binaries) runtime::keep_binary(nullptr, key, binary);
    std::vector<plan::Profile> profiles;
    for (const auto& [name, json] : request.profiles) {
      // The name stands for what a file does not hold.
      const auto base = std::ranges::find(profiles_, name, &plan::Profile::name);
      profiles.push_back(plan::parse_profile(json, name, base != profiles_.end() ? *base : profiles_.front()));
    }
    if (!experiment_ || experiment_->call() != request.call) experiment_.emplace(library_, request.call);
    return request.task == Task::verify ? experiment_->verify(profiles.at(0))
                                        : experiment_->time(profiles, request.seconds);
  }

  runtime::Settings settings_ = runtime::Settings::from_environment();
  std::shared_ptr<Device> device_ = std::make_shared<Device>();
  std::vector<plan::Profile> profiles_ = routines::device_profiles(device_->capabilities(), settings_);
  Library library_ = kilnblas(device_);
  std::optional<Experiment> experiment_;
  std::optional<NvidiaAssembler> assembler_;
};

}  // namespace

void work() {
  Server server;
  serve([&](const Request& request) { return server.answer(request); });
}

}  // namespace kiln::cli
