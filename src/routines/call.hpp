#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "generator/tables.hpp"
#include "routines/binding.hpp"
#include "routines/device_profiles.hpp"
#include "routines/manifest_check.hpp"
#include "routines/slices.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/submission.hpp"
#include "runtime/trace.hpp"

namespace kiln::routines {

using generator::MatrixView;
using generator::VectorView;
using runtime::Step;

runtime::Source to_source(generator::GeneratedKernel kernel);

// What a routine works through: the device's profiles, workspace and launches of one call.
class Call {
 public:
  // Errors know the call by `name` and manifests by `routine`. Both must outlive it.
  Call(const Queue& queue, std::span<const cl_event> wait_list, std::string_view name = {},
       std::string_view routine = {})
      : name_(name),
        submission_(queue, wait_list, routine, require_manifest),
        profiles_(UsingProfiles::active()),
        compute_mode_(queue.compute_mode().value_or(target().settings().compute_mode)) {
    if (profiles_.empty()) profiles_ = submission_.target().derived(device_profiles);
  }

  [[nodiscard]] std::string_view name() const { return name_; }

  [[nodiscard]] const runtime::Target& target() const { return submission_.target(); }

  [[nodiscard]] ComputeMode compute_mode() const { return compute_mode_; }

  // Runs `attempt` with the best profile, and with ever plainer ones while it returns false. An attempt that fails
  // must have written nothing but workspace.
  template <class Attempt>
  void with_best_profile(Attempt attempt) {
    for (const plan::Profile& profile : profiles_) {
      if (attempt(profile)) return;
    }
    submission_.give_up(name_);
  }

  struct Workspace {
    Memory memory;
    Memory counters;
  };
  // Valid until the next request.
  Workspace workspace(std::int64_t bytes) {
    const runtime::Slot& slot = submission_.workspace(bytes);
    return {{slot.memory.get()}, {slot.counters.get()}};
  }

  // The most that `workspace` can give now.
  [[nodiscard]] std::int64_t workspace_limit() const {
    return limit_beside_temporary_.value_or(target().capabilities().workspace_for_call());
  }

  // Memory of at most half the limit that lasts across launches which use workspace of their own. One at a time.
  class Temporary {
   public:
    Temporary(Call& call, std::int64_t bytes);
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() { call_.limit_beside_temporary_.reset(); }

    // With the same side contiguous, and no padding.
    [[nodiscard]] MatrixView shaped_like(const MatrixView& matrix) const;

   private:
    Call& call_;
    cl_mem buffer_;
    std::int64_t first_byte_;
  };

  // While it lives, no launch is the last of the call, so none needs an event.
  class Interim {
   public:
    explicit Interim(Call& call) : call_(call), outer_(std::exchange(call.step_, Step::interim)) {}
    Interim(const Interim&) = delete;
    Interim& operator=(const Interim&) = delete;
    ~Interim() { call_.step_ = outer_; }

   private:
    Call& call_;
    Step outer_;
  };

  // False if the driver rejects the kernel.
  template <class Kernel, class Arguments>
  [[nodiscard]] bool launch(const Kernel& description, const Arguments& arguments, std::int64_t groups,
                            Step step = Step::final) {
    MemoryKinds kinds;
    list_operands(kinds, description, arguments);
    const auto source = [&] {
      auto generated = kinds.has_table ? with_tables(generate(description)) : generate(description);
      return to_source(fitted(std::move(generated), target().capabilities().parameter_bytes));
    };
    if (runtime::Trace* trace = runtime::Trace::active(); trace != nullptr && trace->is_dry_run()) {
      trace->record(source(), groups);
      return true;
    }
    // A kernel object cannot be told to forget its list of SVM, so calls without such a list use another.
    if (kinds.has_table) kinds.note(!reachable_->svm.empty());
    const std::uint64_t key = description.fingerprint();
    runtime::Kernel* const kernel =
        submission_.kernel(kinds.has_table ? generator::fingerprint_with_tables(key) : key, kinds.svm_pattern, source);
    if (kernel == nullptr) return false;

    const auto list_all = [&]<class List>(List& list) {
      list_operands(list, description, arguments);
      if (!kinds.has_table) return;
      TablePlaces<List> places{{}, list};
      list_operands(places, description, arguments);
      list_buffers(list, listed(*reachable_));
    };
    std::optional<Memory> spill_block;
    if (kernel->source->is_spilled) {
      SpilledArguments spilled;
      list_all(spilled);
      spill_block = store(spilled);
      if (!spill_block) return false;
    }

    std::shared_lock<std::shared_mutex> svm_lock;
    if (kinds.svm_pattern != 0) svm_lock = std::shared_lock(runtime::svm_mutex());
    if (spill_block) {
      KeptArgumentBinder binder(kernel->handle.get());
      list_all(binder);
      binder.pointer("spill_block", "long", generator::Access::read, *spill_block);
    } else {
      ArgumentBinder binder(kernel->handle.get());
      list_all(binder);
    }
    if (kinds.has_table) runtime::declare_svm(kernel->handle.get(), reachable_->svm);
    return submission_.launch(*kernel, groups, step == Step::interim ? step : step_);
  }

  Event finish() { return submission_.finish(); }

 protected:
  [[nodiscard]] cl_command_queue queue() const { return submission_.queue(); }

  // For each operand that is a table of pointers, before anything is launched.
  void note_table(const VectorView& table) const;

  // Calls routine(slice) for slices that cover the batch. Usually one has it all, and nothing is waited for.
  template <class Routine>
  void for_each_slice(std::int64_t batch, const Routine& routine) {
    if (tables_to_read_.empty()) return routine(Slice{0, batch});
    read_tables_and_slice(batch, std::cref(routine));
  }

 private:
  // The block that will hold them for the next kernel. Nothing if the driver rejects the kernel that fills it.
  std::optional<Memory> store(const SpilledArguments& spilled);

  void read_tables_and_slice(std::int64_t batch, const std::function<void(const Slice&)>& routine);

  mutable std::shared_ptr<const runtime::Reachable> reachable_;  // what launches with tables name to the driver
  mutable std::vector<VectorView> tables_to_read_;
  std::string_view name_;
  runtime::Submission submission_;
  std::span<const plan::Profile> profiles_;
  ComputeMode compute_mode_;
  std::optional<std::int64_t> limit_beside_temporary_;
  Step step_ = Step::final;
};

}  // namespace kiln::routines
