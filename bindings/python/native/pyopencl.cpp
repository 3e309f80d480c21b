// Imports PyOpenCL's classes, and ties the library's state for a context to the Python objects that use it.
#include "pyopencl.hpp"

#include <map>

#include "exit.hpp"
#include "runtime/devices/driver_faults.hpp"
#include "runtime/fork.hpp"
#include "runtime/handles.hpp"

namespace kiln::python {
namespace {

// Borrowed: a capsule takes itself out. The GIL guards the map.
std::map<cl_context, nb::handle>& living_owners() {
  static auto* const owners = new std::map<cl_context, nb::handle>;
  return *owners;
}

void forget_queue(void* queue) noexcept {
  living_queues().erase(living_queues().find(static_cast<cl_command_queue>(queue)));
}

void delete_owner(void* pointer) noexcept {
  const auto* const owner = static_cast<ContextOwner*>(pointer);
  living_owners().erase(owner->context);
  const ExitGuard guard;
  const nb::gil_scoped_release release;  // a driver may wait for work in flight while it frees
  delete owner;
}

bool is_of_nvidia(cl_context context) {
  auto* const device = runtime::query_list<cl_device_id>(clGetContextInfo, context, CL_CONTEXT_DEVICES).front();
  return runtime::platform_text(device, CL_PLATFORM_NAME) == runtime::nvidia;
}

nb::object shared_owner(cl_context context) {
  if (const auto found = living_owners().find(context); found != living_owners().end())
    return nb::borrow(found->second);
  nb::capsule owner(new ContextOwner{context, is_of_nvidia(context), {}}, delete_owner);
  living_owners()[context] = owner;
  return owner;
}

nb::handle imported(const char* module, const char* name) {
  return nb::getattr(nb::module_::import_(module), name).release();
}

}  // namespace

const Imports& imports() {
  static const Imports all{imported("numpy", "ndarray"),
                           imported("pyopencl.array", "Array"),
                           imported("pyopencl", "CommandQueue"),
                           imported("pyopencl", "Event"),
                           imported("pyopencl", "Buffer"),
                           imported("pyopencl", "SVMPointer"),
                           nb::module_::import_("kilnblas._arrays").release()};
  return all;
}

nb::object wrapper_of(const Event& event) {
  return imports().event.attr("from_int_ptr")(reinterpret_cast<std::intptr_t>(event.get()));
}

// PyOpenCL makes a new Context object each time it is asked for one, so no single object stands for a context's life.
const ContextOwner& owner_of(nb::handle queue_or_context) {
  nb::object owner = nb::getattr(queue_or_context, "_kilnblas_owner", nb::none());
  if (owner.is_none()) {
    const bool is_queue = is_instance(queue_or_context, imports().queue);
    const nb::object context = is_queue ? nb::getattr(queue_or_context, "context") : nb::borrow(queue_or_context);
    owner = shared_owner(handle_of<cl_context>(context));
    nb::setattr(queue_or_context, "_kilnblas_owner", owner);
    if (is_queue) note_living(queue_or_context);
  }
  return *static_cast<const ContextOwner*>(nb::cast<nb::capsule>(owner).data());
}

cl_command_queue note_living(nb::handle queue) {
  nb::object life = nb::getattr(queue, "_kilnblas_life", nb::none());
  if (life.is_none()) {
    auto* const handle =
        reinterpret_cast<cl_command_queue>(nb::cast<std::intptr_t>(imports().arrays.attr("handle_of")(queue)));
    living_queues().insert(handle);
    life = nb::capsule(handle, forget_queue);
    nb::setattr(queue, "_kilnblas_life", life);
  }
  return static_cast<cl_command_queue>(nb::cast<nb::capsule>(life).data());
}

std::multiset<cl_command_queue>& living_queues() {
  static auto* const queues = new std::multiset<cl_command_queue>;
  return *queues;
}

nb::object default_queue() {
  const ExitGuard guard;
  runtime::refuse_if_stranded();
  static nb::handle queue;  // never released
  if (!queue.is_valid()) {
    cl_device_id device = nullptr;
    {
      const nb::gil_scoped_release release;
      device = default_device();
    }
    nb::object made = imports().arrays.attr("queue_on")(reinterpret_cast<std::intptr_t>(device));
    if (!queue.is_valid()) queue = made.release();  // unless another thread was faster
  }
  return nb::borrow(queue);
}

}  // namespace kiln::python
