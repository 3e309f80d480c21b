// The part of `Call` for batches whose tables the host reads.
//
// The tables can be read only once the work before the call is done, and that work may wait for an event which the
// caller sets after the call. So the call waits only briefly. Then it leaves its place in the queue to a user event,
// and a thread does the work on the side queue.
#include <cstdio>
#include <thread>

#include "routines/call.hpp"
#include "runtime/waiting.hpp"

namespace kiln::routines {

using runtime::Owned;

struct Call::Deferred {
  [[nodiscard]] cl_int run() const noexcept {
    try {
      Call call(*this);
      call.run_slices(call.read_tables(call.queue(), start, batch), batch, routine);
      call.finish();
      return runtime::wait_for(call.queue());
    } catch (const Error& error) {
      return error.status();
    } catch (const std::exception&) {
      return CL_OUT_OF_HOST_MEMORY;
    }
  }

  void end(cl_int status) const {
    const bool can_fail_event = !caller->target->capabilities().aborts_on_failed_events;
    if (status != CL_SUCCESS) {
      caller->deferred_failure = status;
      // There may be no next call to report it.
      if (!can_fail_event)
        std::fprintf(stderr, "kiln: %s failed with OpenCL error %d after it had returned\n", name.c_str(), status);
    }
    --caller->deferred_calls;
    clSetUserEventStatus(work.get(), can_fail_event ? status : CL_COMPLETE);
  }

  std::string name;
  std::shared_ptr<runtime::QueueState> caller;
  std::vector<plan::Profile> profiles;
  ComputeMode compute_mode;
  std::vector<VectorView> tables;
  std::shared_ptr<const runtime::Reachable> pinned;
  std::vector<Owned<cl_mem>> buffers;
  std::int64_t batch;
  SliceRoutine routine;
  Event start;
  Event work;
};

Call::Call(const Deferred& deferred)
    : pinned_(deferred.pinned),
      tables_to_read_(deferred.tables),
      name_(deferred.name),
      submission_(deferred.caller->side_queue.get(), deferred.caller->target),
      profiles_(deferred.profiles),
      compute_mode_(deferred.compute_mode) {}

void Call::note_table(const VectorView& table) const {
  if (!reachable_ && tables_to_read_.empty()) {
    auto all = runtime::reachable_in(target().context(), queue());
    if (can_name_all(*all)) reachable_ = std::move(all);
  }
  if (!reachable_) tables_to_read_.push_back(table);
}

void Call::read_tables_and_slice(std::int64_t batch, const SliceRoutine& routine) {
  constexpr std::chrono::milliseconds patience(100);
  auto* const side_queue = submission_.side_queue();
  const Event start = submission_.mark_start();
  std::optional<std::vector<HostTable>> tables;
  submission_.while_unlocked([&] {
    const bool must_wait = runtime::Trace::active() != nullptr;  // a trace sees only the launches of its own thread
    if (must_wait || (submission_.state()->deferred_calls == 0 && runtime::ends_within({&start, 1}, patience)))
      tables = read_tables(side_queue, start, batch);
  });

  // Only now, so that freeing other memory does not wait for the tables.
  pinned_ = runtime::reachable_in(target().context(), queue());
  tables ? run_slices(*tables, batch, routine) : defer(batch, routine);
}

// Not on the caller's queue, to which other threads may have added work that waits.
std::vector<HostTable> Call::read_tables(cl_command_queue side_queue, const Event& start, std::int64_t batch) const {
  runtime::check(runtime::wait_beside_caller(start, target().capabilities()), "waiting for a dependency");
  std::vector<HostTable> tables;
  for (const VectorView& table : tables_to_read_) tables.emplace_back(side_queue, table, batch);
  return tables;
}

void Call::run_slices(std::span<const HostTable> tables, std::int64_t batch, const SliceRoutine& routine) {
  for (std::int64_t first = 0; first < batch;) {
    auto [slice, memory] = slice_from(first, batch, tables, *pinned_);
    set_reachable(std::move(memory));
    first += slice.count;
    routine(*this, slice);
  }
}

void Call::defer(std::int64_t batch, const SliceRoutine& routine) {
  // A rehearsal, so that a call without kernels still fails where its caller can see it.
  stage_ = Stage::rehearsing;
  set_reachable({});
  routine(*this, Slice{0, batch});

  std::vector<Owned<cl_mem>> buffers;
  for (cl_mem buffer : buffers_) buffers.push_back(runtime::retain(buffer));
  cl_int created = CL_SUCCESS;
  deferred_work_ = Event(clCreateUserEvent(target().context(), &created));
  runtime::check(created, "clCreateUserEvent");
  Deferred deferred{std::string(name_),
                    submission_.state(),
                    std::vector(profiles_.begin(), profiles_.end()),
                    compute_mode_,
                    tables_to_read_,
                    pinned_,
                    std::move(buffers),
                    batch,
                    routine,
                    submission_.mark_start(),
                    deferred_work_};
  std::thread([deferred = std::move(deferred)] { deferred.end(deferred.run()); }).detach();
  ++submission_.state()->deferred_calls;
  submission_.wait_also_for(deferred_work_.get());
}

}  // namespace kiln::routines
