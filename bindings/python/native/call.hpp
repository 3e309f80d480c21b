// One call from Python. A routine first declares all its arrays, then places them, runs and finishes.
// So whatever is refused is refused before an array is written.
#pragma once

#include <list>
#include <tuple>

#include "events.hpp"
#include "exit.hpp"
#include "operand.hpp"
#include "other_queues.hpp"

namespace kiln::python {

class ArrayCall : public Refusal {
 public:
  ArrayCall(const char* routine, nb::handle queue, nb::handle wait_for);
  ~ArrayCall();

  Operand& input(const char* name, nb::handle array, Types types, Form form);
  Operand& output(const char* name, nb::handle array, Types types, Form form, Access access = Access::update);

  struct Result {
    Type type;
    Shape shape;
    Access access = Access::write;
    Layout layout = Layout::row_major;  // of a new array
    Types other_types = type;           // that a given array may have
  };
  // An output that is made if the caller gave None: on the device, unless all the arrays so far are NumPy's.
  Operand& result(const char* name, nb::handle array, const Result& wanted);

  void require_shape(const Operand& operand, const Shape& shape) const;
  void require_context(const Operand& operand);

  // Lets an input be the very same view as an output, which is safe if elements do not depend on others.
  void set_elementwise() { is_elementwise_ = true; }

  void set_compute_mode(ComputeMode mode) { compute_mode_ = mode; }

  // Where the library finds the operand. That is a dense copy if it is on the host, if its strides do not fit the
  // routine, or if it is read while an output overlaps it.
  const View& place(Operand& operand, bool strides_fit = true, Layout layout = Layout::row_major);

  // A host number, or an array of one element. Both declares and places.
  Scalar scalar(const char* name, nb::handle number, Types types);

  // Calls function(queue, arguments..., dependencies) without the GIL. A tuple stands for its elements.
  template <class Function, class... Arguments>
  void run(const Function& function, const Arguments&... arguments) {
    const Queue on = queue();
    const nb::gil_scoped_release release;
    const Dependencies after = events_.dependencies(*this, on.get(), owner_->context);
    events_.follow(std::apply(function, std::tuple_cat(std::tie(on), spread(arguments)..., std::tie(after))));
  }

  // The caller's queue, else that of an output, else that of an input, else the default one.
  Queue queue();
  // The same as a pyopencl.CommandQueue.
  nb::object python_queue();

  // Writes copies back and leaves the call's event with each device array. Waits if an output is on the host.
  void finish();
  // The same, and returns that output.
  nb::object finish(const Operand& output);

  // Multiplies a placed output by beta.
  void scale(const View& view, const Scalar& beta);
  // Between placed views of one shape, with any strides.
  void copy(const View& from, const View& to);

 private:
  template <class Argument>
  static auto spread(const Argument& argument) {
    return std::tie(argument);
  }
  template <class... Each>
  static const auto& spread(const std::tuple<Each...>& arguments) {
    return arguments;
  }

  Operand& declare(const char* name, nb::handle array, Types types, Form form, Access access);
  [[nodiscard]] const Operand* first_on_device() const;
  nb::object allocate(const Result& wanted, const Operand* like);
  nb::object queue_of_arrays() const;
  void make_copy(Operand& operand, Layout layout);
  void publish();

  ExitGuard guard_;  // first, so that it outlives the Python objects
  nb::object queue_;
  cl_command_queue queue_handle_ = nullptr;
  const ContextOwner* owner_ = nullptr;
  std::optional<ComputeMode> compute_mode_;
  std::list<Operand> operands_;
  Events events_;
  OtherQueues other_queues_;
  bool is_published_ = false;
  bool is_elementwise_ = false;
};

}  // namespace kiln::python
