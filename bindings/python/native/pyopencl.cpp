#include "pyopencl.hpp"

#include <map>

namespace kiln::python {
namespace {

// Borrowed: a capsule takes itself out. The GIL guards the map.
std::map<cl_context, nb::handle>& living_owners() {
  static auto* const owners = new std::map<cl_context, nb::handle>;
  return *owners;
}

void delete_owner(void* pointer) noexcept {
  const auto* const owner = static_cast<ContextOwner*>(pointer);
  living_owners().erase(owner->context);
  const nb::gil_scoped_release release;  // a driver may wait for work in flight while it frees
  delete owner;
}

nb::object shared_owner(cl_context context) {
  if (const auto found = living_owners().find(context); found != living_owners().end())
    return nb::borrow(found->second);
  nb::capsule owner(new ContextOwner{context, {}}, delete_owner);
  living_owners()[context] = owner;
  return owner;
}

nb::handle imported(const char* module, const char* name) {
  return nb::getattr(nb::module_::import_(module), name).release();
}

}  // namespace

const Imports& imports() {
  static const Imports all{imported("numpy", "ndarray"),         imported("pyopencl.array", "Array"),
                           imported("pyopencl", "CommandQueue"), imported("pyopencl", "Event"),
                           imported("pyopencl", "SVMPointer"),   nb::module_::import_("kilnblas._arrays").release()};
  return all;
}

// PyOpenCL makes a new Context object each time it is asked for one, so no single object stands for a context's life.
const ContextOwner& owner_of(nb::handle queue_or_context) {
  nb::object owner = nb::getattr(queue_or_context, "_kilnblas_owner", nb::none());
  if (owner.is_none()) {
    const bool is_queue = is_instance(queue_or_context, imports().queue);
    const nb::object context = is_queue ? nb::getattr(queue_or_context, "context") : nb::borrow(queue_or_context);
    owner = shared_owner(handle_of<cl_context>(context));
    nb::setattr(queue_or_context, "_kilnblas_owner", owner);
  }
  return *static_cast<const ContextOwner*>(nb::cast<nb::capsule>(owner).data());
}

nb::object default_queue() {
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
