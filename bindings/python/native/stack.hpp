// A stack is the leading axes of an array, each index of which holds an entry: a vector, a matrix or a number.
#pragma once

#include "batches.hpp"
#include "call.hpp"

namespace kiln::python {

// A placed operand, as the library's routines take it.
struct Entries {
  const View& view;
  int rank;           // of one entry
  int64_t start = 0;  // bytes from an entry's first element to its lowest

  [[nodiscard]] auto alone() const { return std::tuple(view.address(start)); }
  [[nodiscard]] auto batch(int64_t offset, int64_t stride) const {
    return std::tuple(view.address(start + offset), stride / view.item_size());
  }
};

// With an increment or a leading dimension.
struct SpacedEntries : Entries {
  int64_t spacing;

  [[nodiscard]] auto alone() const { return std::tuple(view.address(start), spacing); }
  [[nodiscard]] auto batch(int64_t offset, int64_t stride) const {
    return std::tuple(view.address(start + offset), spacing, stride / view.item_size());
  }
};

// The results of a reduction, which the library stores with no stride.
struct AdjacentEntries : Entries {
  [[nodiscard]] auto batch(int64_t offset, int64_t /*stride*/) const { return std::tuple(view.address(offset)); }
};

// Where the size of the batch goes among the arguments.
struct BatchSize {
  [[nodiscard]] static std::tuple<> alone() { return {}; }
};

// What the stacks of a call's arrays broadcast to.
class Stack {
 public:
  struct Member {
    const Operand& operand;
    int rank;  // of one entry
  };

  // Refuses stacks that do not broadcast, and an output that would be broadcast.
  Stack(ArrayCall& call, std::initializer_list<Member> members);
  // For a routine whose output is optional. If that is given, the inputs may broadcast to its stack.
  Stack(ArrayCall& call, std::initializer_list<Member> inputs, nb::handle output, int rank_of_entry);
  // That of one placed operand, to which the others are known to broadcast.
  Stack(ArrayCall& call, const Entries& leader);

  // The shape of a stack of such entries.
  [[nodiscard]] Shape of(std::initializer_list<int64_t> entry) const;

  // As ArrayCall::run, with a routine and its batch form, which is null if the arrays cannot be stacks.
  // Arguments that are not Entries serve the whole stack.
  template <class Routine, class Batch, class... Arguments>
  void run(const Routine& routine, const Batch& batch, const Arguments&... arguments) const {
    if (shape_.empty()) return call_.run(routine, alone(arguments)...);
    if constexpr (!std::is_null_pointer_v<Batch>) {
      if (std::ranges::count(shape_, 0) == 0) run_batch_form(batch, arguments...);
    }
  }

  // Even for a single entry.
  template <class Batch, class... Arguments>
  void run_batch_form(const Batch& batch, const Arguments&... arguments) const {
    run_batches(std::index_sequence_for<Arguments...>(), batch, arguments...);
  }

 private:
  template <class Argument>
  static decltype(auto) alone(const Argument& argument) {
    if constexpr (requires { argument.alone(); }) {
      return argument.alone();
    } else {
      return argument;
    }
  }

  template <class Argument>
  static decltype(auto) in_batch(const Argument& argument, int64_t offset, int64_t stride, int64_t size) {
    if constexpr (std::derived_from<Argument, Entries>) {
      return argument.batch(offset, stride);
    } else if constexpr (std::same_as<Argument, BatchSize>) {
      return size;
    } else {
      return argument;
    }
  }

  template <class Argument>
  static int64_t stride_of(const Argument& argument, int place) {
    if constexpr (std::derived_from<Argument, Entries>)
      return argument.view.axis_from_end(argument.rank + place).stride;
    return 0;
  }

  template <std::size_t... i, class Batch, class... Arguments>
  void run_batches(std::index_sequence<i...> /*indices*/, const Batch& batch, const Arguments&... arguments) const {
    Batches<sizeof...(Arguments)> batches;
    for (auto place = static_cast<int>(shape_.size()) - 1; const int64_t size : shape_) {
      batches.add_axis(size, {stride_of(arguments, place)...});
      --place;
    }
    const auto launch = [&](const auto& offsets, int64_t size, const auto& strides) {
      call_.run(batch, in_batch(arguments, offsets[i], strides[i], size)...);
    };
    constexpr bool has_results = (... || std::same_as<Arguments, AdjacentEntries>);
    std::move(batches).for_each(launch, has_results ? BatchAxis::innermost : BatchAxis::longest);
  }

  ArrayCall& call_;
  Shape shape_;
};

}  // namespace kiln::python
