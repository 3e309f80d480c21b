// What every routine works through. A routine launches kernels and calls other routines in any order: the call chains
// their launches, finds the last one, and lends them workspace.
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
#include "routines/source.hpp"
#include "routines/variants.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/submission.hpp"
#include "runtime/trace.hpp"

namespace kiln::routines {

using generator::MatrixView;
using generator::VectorView;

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

  // For a routine that writes its output in several launches, so that it writes nothing if one of them has no kernel.
  // The first time, it is rehearsed: its kernels are built and proved, and none is launched. `facts` are the views and
  // options on which the choice of kernels depends.
  template <class Routine, class... Facts>
  void all_or_nothing(const Routine& routine, const Facts&... facts) {
    if (stage_ != Stage::unrehearsed || is_dry_run()) return routine();
    static char which_routine;  // not const, as in fingerprint_of
    const std::uint64_t key =
        generator::hash_of(std::bit_cast<std::uintptr_t>(&which_routine), compute_mode_, digest_of(facts)...);
    if (submission_.rehearsed(key) != key) {
      stage_ = Stage::rehearsing;
      routine();
      submission_.rehearsed(key) = key;
    }
    stage_ = Stage::rehearsed;
    routine();
    stage_ = Stage::unrehearsed;
  }

  struct Workspace {
    Memory memory;
    Memory counters;
  };
  // Scratch memory for the next launches, of at most `workspace_limit` bytes. It is valid until the next request.
  Workspace workspace(std::int64_t bytes) {
    const runtime::Slot& slot = slot_of(bytes);
    return {{slot.memory.get()}, {slot.counters.get()}};
  }

  // What the temporaries that are alive have left.
  [[nodiscard]] std::int64_t workspace_limit() const {
    return below_temporaries_.value_or(target().capabilities().workspace_for_call());
  }
  [[nodiscard]] std::int64_t temporary_limit() const { return workspace_limit() / 2; }

  // Memory of at most `temporary_limit` bytes that lasts while other routines run. Temporaries form a stack, which
  // grows down from the end of the workspace.
  class Temporary {
   public:
    // The routines that run meanwhile get at least 4 MiB, or `least_beside` bytes if that is more, as far as the cap
    // allows.
    Temporary(Call& call, std::int64_t bytes, std::int64_t least_beside = 0);
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() { call_.below_temporaries_ = below_outer_; }

    // These have no padding. The first has contiguous columns, and the second the same side contiguous as its model.
    [[nodiscard]] MatrixView matrix(Type type, std::int64_t rows, std::int64_t columns, std::int64_t batch = 1) const;
    [[nodiscard]] MatrixView shaped_like(const MatrixView& model) const;

   private:
    Call& call_;
    std::optional<std::int64_t> below_outer_;
    cl_mem buffer_;
    std::int64_t first_byte_;
  };

  // False if the driver rejects the kernel.
  template <class Kernel, class Arguments>
  [[nodiscard]] bool launch(const Kernel& description, const Arguments& arguments, std::int64_t groups) {
    MemoryKinds kinds;
    list_operands(kinds, description, arguments);
    const auto source = [&] {
      return source_of(description,
                       in_form(generate(description), kinds.has_table, target().capabilities().parameter_bytes));
    };
    if (is_dry_run()) {
      runtime::Trace::active()->record(source(), groups);
      return true;
    }
    const std::uint64_t plain_key = description.fingerprint();
    const std::uint64_t key = kinds.has_table ? generator::fingerprint_with_tables(plain_key) : plain_key;
    if (stage_ == Stage::surveying) {
      if (!has_key(unbuilt_, key) && !submission_.target().has_tried(key)) unbuilt_.push_back({key, source()});
      return true;
    }
    // A kernel object cannot be told to forget its list of SVM, so calls without such a list use another.
    if (kinds.has_table) kinds.note(!reachable_->svm.empty());
    if (unsurveyed_ && !submission_.has_kernel(key, kinds.svm_pattern)) build_side_by_side();
    runtime::Kernel* const kernel = submission_.kernel(key, kinds.svm_pattern, source);
    if (kernel == nullptr) return false;

    const auto list_all = [&](auto& list) {
      list_operands(list, description, arguments);
      if (kinds.has_table) list_tables(list, description, arguments, listed(*reachable_));
    };
    std::optional<Memory> spill_block;
    if (kernel->source->is_spilled) {
      generator::SpilledArguments spilled;
      list_all(spilled);
      spill_block = store(spilled);
      if (!spill_block) return false;
    }
    if (stage_ == Stage::rehearsing) return true;

    {
      std::shared_lock<std::shared_mutex> svm_lock;
      if (kernel->takes_svm) svm_lock = std::shared_lock(runtime::svm_mutex());
      if (spill_block) {
        generator::KeptArguments<ArgumentBinder> binder(kernel->handle.get());
        list_all(binder);
        binder.pointer("spill_block", "long", generator::Access::read, *spill_block);
      } else {
        ArgumentBinder binder(kernel->handle.get());
        list_all(binder);
      }
      if (kinds.has_table) runtime::declare_svm(kernel->handle.get(), reachable_->svm);
    }
    return submission_.launch(*kernel, groups);
  }

  // For a call that makes its own tables of pointers: all that they lead to.
  void set_reachable(runtime::Reachable memory) {
    reachable_ = std::make_shared<const runtime::Reachable>(std::move(memory));
  }

  Event finish() { return submission_.finish(); }

 protected:
  [[nodiscard]] cl_command_queue queue() const { return submission_.queue(); }

  // For each operand of a batch, before anything is launched.
  void note_table(const VectorView& table) const;
  void note_buffer(cl_mem buffer) const { buffers_.push_back(buffer); }
  [[nodiscard]] bool reads_tables() const { return !tables_to_read_.empty(); }

  // Calls routine(call, slice) for slices that cover the batch. Usually one has it all. If the host reads the tables,
  // a copy of `routine` may run later, with another call, so it must own what it uses.
  template <class Routine>
  void for_each_slice(std::int64_t batch, const Routine& routine) {
    if (reads_tables()) return read_tables_and_slice(batch, routine);
    const auto whole = [&] { routine(*this, Slice{0, batch}); };
    unsurveyed_ = std::cref(whole);
    whole();
    unsurveyed_ = nullptr;
  }

 private:
  using SliceRoutine = std::function<void(Call&, const Slice&)>;
  struct Deferred;
  enum class Stage { unrehearsed, rehearsing, rehearsed, surveying };

  static bool is_dry_run() { return runtime::Trace::active() != nullptr && runtime::Trace::active()->is_dry_run(); }
  static std::uint64_t digest_of(const MatrixView& view);
  static std::uint64_t digest_of(std::uint64_t option) { return option; }

  const runtime::Slot& slot_of(std::int64_t bytes);

  // When the call first lacks a kernel, this surveys the whole routine for the others that it lacks.
  void build_side_by_side();

  // The block that will hold them for the next kernel. Nothing if the driver rejects the kernel that fills it.
  std::optional<Memory> store(const generator::SpilledArguments& spilled);

  // These are in sliced_call.cpp.
  explicit Call(const Deferred& deferred);
  void read_tables_and_slice(std::int64_t batch, const SliceRoutine& routine);
  [[nodiscard]] std::vector<HostTable> read_tables(cl_command_queue side_queue, const Event& start,
                                                   std::int64_t batch) const;
  void run_slices(std::span<const HostTable> tables, std::int64_t batch, const SliceRoutine& routine);
  void defer(std::int64_t batch, const SliceRoutine& routine);

  mutable std::shared_ptr<const runtime::Reachable> reachable_;  // what launches with tables name to the driver
  std::shared_ptr<const runtime::Reachable> pinned_;  // keeps what the slices lead to alive until they are enqueued
  mutable std::vector<VectorView> tables_to_read_;
  mutable std::vector<cl_mem> buffers_;
  Event deferred_work_;
  std::string_view name_;
  runtime::Submission submission_;
  std::span<const plan::Profile> profiles_;
  ComputeMode compute_mode_;
  std::optional<std::int64_t> below_temporaries_;
  Stage stage_ = Stage::unrehearsed;
  std::function<void()> unsurveyed_;  // the whole routine
  Sources unbuilt_;
};

// Calls work(first, count, memory) for as many entries at a time as get so many bytes of that memory each.
template <class Work>
void with_temporary(Call& call, std::int64_t batch, std::int64_t bytes, const Work& work,
                    std::int64_t least_beside = 0) {
  const std::int64_t most = std::clamp<std::int64_t>(call.temporary_limit() / bytes, 1, batch);
  const Call::Temporary memory(call, most * bytes, least_beside);
  for (std::int64_t first = 0; first < batch; first += most) work(first, std::min(most, batch - first), memory);
}

}  // namespace kiln::routines
