// The module kilnblas._native: what it offers, and how the library's errors become Python's.
#include "module.hpp"

#include <kiln/error.hpp>

#include "api/cpp/prepare.hpp"

namespace kiln::python {
namespace {

void raise_as(const char* name, const Error& error) {
  const nb::object type = nb::module_::import_("kilnblas._errors").attr(name);
  PyErr_SetObject(type.ptr(), type(error.what(), error.status()).ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const InvalidArgument& error) {
    PyErr_SetString(PyExc_ValueError, error.what());
  } catch (const Unsupported& error) {
    raise_as("UnsupportedError", error);
  } catch (const Error& error) {
    raise_as("Error", error);
  }
}

void check_interrupt() {
  const nb::gil_scoped_acquire acquire;
  if (is_exit_pending()) PyErr_SetNone(PyExc_SystemExit);  // which ends a thread silently
  if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw nb::python_error();
}

nb::object prepare_selection(ArrayCall& call, Given selection) {
  if (!nb::isinstance<nb::str>(selection)) call.refuse_class("selection", selection, "a string");
  const char* const text = nb::cast<const char*>(selection);
  const Queue queue = call.queue();
  // A notebook replaces sys.stderr, and the terminal of its server is not the user's.
  const bool has_own_stderr = PySys_GetObject("stderr") == PySys_GetObject("__stderr__");
  {
    const nb::gil_scoped_release release;
    runtime::ProgressLine progress;
    api::prepare(queue, text, routines::Helpers::of_c_and_python, check_interrupt,
                 has_own_stderr ? &progress : nullptr);
  }
  return nb::none();
}

}  // namespace
}  // namespace kiln::python

NB_MODULE(_native, module) {
  using namespace kiln::python;
  // A program may keep its fused kernels to the end.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  imports();
  watch_for_exit();

  module.attr("version") = KILN_VERSION;
  module.def("default_queue", default_queue);
  define(module, "prepare", prepare_selection);
  define_routines(module);
  define_rotations(module);
  define_products(module);
  define_images(module);
  define_linalg(module);
  define_fused(module);
}
