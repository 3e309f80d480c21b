#include "runtime/submission.hpp"

#include "runtime/failure.hpp"
#include "runtime/grid.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/trace.hpp"
#include "runtime/waiting.hpp"

namespace kiln::runtime {
namespace {

bool is_out_of_order(cl_command_queue queue) {
  const auto properties = query<cl_command_queue_properties>(clGetCommandQueueInfo, queue, CL_QUEUE_PROPERTIES);
  return (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0;
}

// OpenCL wants a null pointer for an empty list.
const cl_event* data_of(std::span<const cl_event> events) { return events.empty() ? nullptr : events.data(); }

cl_event enqueue_marker(cl_command_queue queue, std::span<const cl_event> wait_list) {
  cl_event marker = nullptr;
  check(clEnqueueMarkerWithWaitList(queue, static_cast<cl_uint>(wait_list.size()), data_of(wait_list), &marker),
        "clEnqueueMarkerWithWaitList");
  return marker;
}

// Unlike a marker, it waits for no earlier command of an out-of-order queue but its barriers.
cl_event enqueue_idle_fill(cl_command_queue queue, std::span<const cl_event> wait_list) {
  constexpr cl_int zero = 0;
  const auto buffer = create("clCreateBuffer", clCreateBuffer, context_of(queue), cl_mem_flags{CL_MEM_READ_WRITE},
                             sizeof zero, nullptr);
  cl_event fill = nullptr;
  check(clEnqueueFillBuffer(queue, buffer.get(), &zero, sizeof zero, 0, sizeof zero,
                            static_cast<cl_uint>(wait_list.size()), data_of(wait_list), &fill),
        "clEnqueueFillBuffer");
  return fill;
}

}  // namespace

Submission::Submission(const Queue& queue, std::span<const cl_event> wait_list, std::string_view routine,
                       ManifestCheck check_manifest)
    : queue_(queue.get()),
      routine_(routine),
      check_manifest_(check_manifest),
      wants_event_(queue.wants_events()),
      out_of_order_(is_out_of_order(queue_)),
      state_(state_of(queue_, queue.owner())),
      lock_(state_->mutex),
      wait_list_(wait_list) {
  state_->report_deferred_failure();
}

Submission::Submission(cl_command_queue queue, std::shared_ptr<Target> target)
    : queue_(queue), state_(std::make_shared<QueueState>(std::move(target))), lock_(state_->mutex) {}

cl_command_queue Submission::side_queue() {
  if (!state_->side_queue)
    state_->side_queue = create("clCreateCommandQueue", clCreateCommandQueue, target().context(), target().device(), 0);
  return state_->side_queue.get();
}

Event Submission::mark_start() {
  Event start(out_of_order_ ? enqueue_idle_fill(queue_, wait_list_) : enqueue_marker(queue_, wait_list_));
  flush(queue_);
  return start;
}

const Slot& Submission::workspace(std::int64_t bytes) {
  if (slot_ != nullptr && slot_->bytes >= bytes) return *slot_;
  return_slot();
  slot_ = &state_->workspace.acquire(bytes);
  return *slot_;
}

cl_mem Submission::spill_block(std::size_t bytes) {
  workspace(1);  // whose slot keeps other calls off the block
  if (!slot_->spill_block) {
    slot_->spill_block = create("allocating workspace", clCreateBuffer, target().context(),
                                cl_mem_flags{CL_MEM_READ_WRITE}, bytes, nullptr);
  }
  return slot_->spill_block.get();
}

Kernel* Submission::kernel(std::uint64_t key, std::uint64_t svm_pattern, const std::function<Source()>& generate) {
  enqueue_held(false);  // before its kernel gets other arguments
  Kernel& kernel = state_->kernels[key + svm_pattern];
  if (!kernel.handle && !kernel.rejection.holds()) {
    try {
      const Program& program = target().program(key, generate);
      kernel.source = &program.source;
      kernel.takes_svm = svm_pattern != 0;
      kernel.handle = create_kernel(program.source, program.handle.get());
    } catch (const KernelRejected& rejection) {
      log("falling back to a plainer kernel");
      kernel.rejection.remember(rejection);
    }
  }
  if (!kernel.handle) {
    if (!rejection_) rejection_ = kernel.rejection.reason();
    return nullptr;
  }
  state_->recording.note(routine_, kernel.source, check_manifest_);
  has_used_kernel_ = true;
  return &kernel;
}

bool Submission::launch(Kernel& kernel, std::int64_t groups) {
  enqueue_held(false);
  if (slot_ != nullptr && !slot_used_ && slot_->last_use.get() != nullptr) wait_also_for(slot_->last_use.get());

  Trace* const trace = Trace::active();
  if (trace != nullptr && trace->skips_enqueue()) return true;
  const Launch launch{&kernel, host_size<Error>("the number of work-items", groups * kernel.source->group_size)};
  // A first launch is never held: only the driver's answer tells whether the call must fall back on another kernel.
  if (wants_event_ && !out_of_order_ && kernel.has_run) {
    held_ = launch;
  } else if (const cl_int status = enqueue(launch, wants_event_ || out_of_order_); rejects_kernel(status)) {
    const KernelRejected reason = failed_launch(*kernel.source, status);
    log("falling back to a plainer kernel");
    if (!rejection_) rejection_ = reason;
    if (status == CL_OUT_OF_RESOURCES) return false;  // they may be there next time
    kernel.handle.reset();
    kernel.rejection.remember(reason);
    return false;
  } else {
    check(status, "clEnqueueNDRangeKernel");
  }
  has_launched_ = true;
  slot_used_ = slot_ != nullptr;
  if (trace != nullptr) trace->record(*kernel.source, groups);
  return true;
}

cl_int Submission::enqueue(const Launch& launch, bool needs_event) {
  Kernel& kernel = *launch.kernel;
  std::shared_lock<std::shared_mutex> svm_lock;
  if (kernel.takes_svm) svm_lock = std::shared_lock(svm_mutex());
  cl_event event = nullptr;
  const cl_int status = enqueue_grid(target().capabilities(), queue_, kernel.handle.get(), launch.items,
                                     kernel.source->group_size, wait_list_, needs_event ? &event : nullptr);
  kernel.has_run = status == CL_SUCCESS;
  if (kernel.has_run) follow(event);
  return status;
}

void Submission::enqueue_held(bool needs_event) {
  if (const auto launch = std::exchange(held_, std::nullopt))
    check(enqueue(*launch, needs_event), "clEnqueueNDRangeKernel");
}

void Submission::give_up(std::string_view name) const {
  const std::string reason =
      fmt::format("{}: the device can run none of the kernels for this call: {}", name, rejection_.value().what());
  if (has_launched_) fail(rejection_->status(), "{}", reason);
  fail<Unsupported>(rejection_->status(), "{}", reason);
}

Event Submission::finish() {
  enqueue_held(true);
  if (!has_used_kernel_) state_->recording.note(routine_, nullptr, check_manifest_);
  return_slot();
  // With nothing to do, the caller still gets an event, and an in-order queue still waits for the wait list.
  if (last_handle_ == nullptr && (wants_event_ || !wait_list_.empty())) follow(enqueue_marker(queue_, wait_list_));
  if (!wants_event_) return {};
  // The caller may poll the event, or have another queue wait for it.
  flush(queue_, target().capabilities().finish_overlooks_flushed_work);
  return std::move(last_);
}

void Submission::wait_also_for(cl_event event) {
  longer_wait_list_ = std::vector(wait_list_.begin(), wait_list_.end());
  longer_wait_list_.push_back(event);
  wait_list_ = longer_wait_list_;
}

void Submission::follow(cl_event command) {
  last_ = Event(command);
  last_handle_ = command;
  wait_list_ = {&last_handle_, out_of_order_ ? 1U : 0U};
}

void Submission::return_slot() {
  if (slot_used_) slot_->last_use = out_of_order_ ? last_ : Event();
  slot_ = nullptr;
  slot_used_ = false;
}

}  // namespace kiln::runtime
