// Searches the garbage collector's lists for PyOpenCL's objects.
#include "census.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "runtime/handles.hpp"

namespace kiln::python {
namespace {

using Objects = std::vector<nb::object>;

// Of one generation, or of all for None.
// No Python code may run while we hold all objects: a thread cannot finish building a tuple that has a second owner.
Objects instances_of(nb::handle type, nb::handle generation) {
  Objects instances;
  for (const nb::handle each : nb::module_::import_("gc").attr("get_objects")(generation)) {
    if (is_instance(each, type)) instances.push_back(nb::borrow(each));
  }
  return instances;
}

// Each instance holds a reference to its class, so this changes when a queue is made that we have not noted.
Py_ssize_t unexplained_references() { return Py_REFCNT(imports().queue.ptr()) - std::ssize(living_queues()); }

void note_new_queues() {
  static Py_ssize_t at_last_search = 0;
  if (unexplained_references() == at_last_search) return;
  note_all_queues();
  at_last_search = unexplained_references();
}

auto is_beside(cl_command_queue queue) {
  return [queue](cl_command_queue each) {
    return each != queue && runtime::context_of(each) == runtime::context_of(queue);
  };
}

// By their list of events. A capsule that the members share takes a family out. The GIL guards the map.
std::map<void*, std::vector<nb::weakref>>& families() {
  static auto* const all = new std::map<void*, std::vector<nb::weakref>>;
  return *all;
}

void forget_family(void* events) noexcept { families().erase(events); }

void note_family(PyObject* events, const Objects& members) {
  if (families().contains(events)) return;
  const nb::capsule life(events, forget_family);
  std::vector<nb::weakref> family;
  for (const nb::handle member : members) {
    nb::setattr(member, "_kilnblas_family", life);
    family.emplace_back(member);
  }
  families().emplace(events, std::move(family));
}

std::map<PyObject*, Objects> arrays_by_events(nb::handle generation) {
  std::map<PyObject*, Objects> arrays;
  for (const nb::object& array : instances_of(imports().device_array, generation)) {
    if (nb::hasattr(array, "events")) arrays[nb::getattr(array, "events").ptr()].push_back(array);
  }
  return arrays;
}

// New arrays are found among the few young objects. A search of all objects notes every family, so that it is rare.
void search_for_family(nb::handle events) {
  const Py_ssize_t size = Py_REFCNT(events.ptr()) - 1;  // the caller has one reference
  const Objects young = arrays_by_events(nb::int_(0))[events.ptr()];
  if (std::ssize(young) == size) return note_family(events.ptr(), young);
  for (const auto& [list, members] : arrays_by_events(nb::none())) note_family(list, members);
}

}  // namespace

void note_all_queues() {
  for (const nb::object& queue : instances_of(imports().queue, nb::none())) note_living(queue);
}

std::vector<cl_command_queue> queues_beside(cl_command_queue queue) {
  note_new_queues();
  std::vector<cl_command_queue> others;
  std::ranges::copy_if(living_queues(), std::back_inserter(others), is_beside(queue));
  return others;
}

bool shares_context(cl_command_queue queue) {
  return std::ranges::any_of(living_queues(), is_beside(queue)) || !queues_beside(queue).empty();
}

std::vector<cl_command_queue> queues_of_family(nb::handle events) {
  if (!families().contains(events.ptr())) search_for_family(events);
  const auto found = families().find(events.ptr());
  if (found == families().end()) return {};
  std::vector<cl_command_queue> queues;
  for (const nb::weakref& member : std::vector(found->second)) {  // a copy, because Python code may run
    const nb::object queue = nb::getattr(member(), "queue", nb::none());
    if (!queue.is_none()) queues.push_back(note_living(queue));
  }
  return queues;
}

}  // namespace kiln::python
