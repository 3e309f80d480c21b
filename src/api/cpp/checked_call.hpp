// What all calls of the C++ API share: the checks of their queue, events, scalars and memory.
#pragma once

#include <kiln/memory.hpp>

#include <optional>

#include "api/rules.hpp"
#include "routines/call.hpp"
#include "routines/names.hpp"

namespace kiln::api {

using generator::Access;
using generator::MatrixView;
using generator::name_of;
using generator::ScalarOperand;
using generator::VectorView;
using routines::Slice;

template <class InOrOut>
inline constexpr Access access_of = std::same_as<InOrOut, Out> ? Access::write : Access::read;

// The count of a `_batch` routine, and nothing for any other.
using Batch = std::optional<std::int64_t>;

// A call of the C++ API. It checks each argument as it turns it into an operand, so that a routine starts only with
// good ones. An error names the routine, the argument, its value and the rule.
class CheckedCall : public routines::Call {
 public:
  // `precision` is that of the argument which picks the routine among `names`. Manifests know the call by that
  // routine, unless it has `manifest_lines`.
  CheckedCall(const routines::Names& names, Type precision, const Queue& queue, const Dependencies& dependencies,
              Batch batch = {}, std::string_view manifest_lines = {});
  CheckedCall(std::string_view name, std::string_view routine, Type precision, const Queue& queue,
              const Dependencies& dependencies);

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] std::int64_t batch() const { return batch_.value_or(1); }

  // One of the type of the routine's sums, unless another is given.
  [[nodiscard]] generator::ScalarOperand scalar(const char* name, const Scalar& scalar,
                                                std::optional<Type> type = {}) const;

  // `count` adjacent elements, and so many before the first.
  [[nodiscard]] generator::Memory memory(const char* name, const Address& address, Access access, Type type,
                                         std::int64_t count = 1, std::int64_t before = 0) const;

  // The same for each entry of the batch, in the routine's type unless another is given. Only this takes a table.
  [[nodiscard]] generator::VectorView entries(const char* name, const Address& address, Access access,
                                              std::int64_t count, std::int64_t stride,
                                              std::optional<Type> type = {}) const;

  // Runs and finishes a call that may have tables of pointers, once all its operands have been checked.
  // routine(call, slice) must work on the slice's part of each operand, and capture by value.
  template <class Routine>
  Event run_batch(const Routine& routine) {
    if (const runtime::Trace* trace = runtime::Trace::active(); trace != nullptr && trace->only_checks()) return {};
    for_each_slice(batch(), routine);
    return finish();
  }

  template <class Integer>
  void require(const rules::Outcome<Integer>& fault) const {
    if (fault) refuse(CL_INVALID_VALUE, "{}", rules::reason_for(*fault));
  }
  void require_size(const char* name, std::int64_t size) const { require(rules::check_size(name, size)); }
  void require_batch_limit(std::int64_t batch) const;
  void require_double() const;

  // Refuses an input that shares elements with the output, unless it is the output and may be.
  void require_apart(const char* name, const MatrixView& input, const char* output_name, const MatrixView& output,
                     bool may_be_output = false) const {
    if (may_overlap(input.memory, output.memory)) compare_elements(name, input, output_name, output, may_be_output);
  }
  // Refuses an output whose entries share elements.
  void require_separate_entries(const char* name, const MatrixView& output) const;

  [[nodiscard]] bool may_overlap(const generator::Memory& first, const generator::Memory& second) const {
    return first.handle != nullptr &&
           (first.handle == second.handle || has_sub_buffer_ || (first.is_svm && second.is_svm));
  }

  // first + steps * stride, refused if that many elements could not be addressed.
  [[nodiscard]] std::int64_t reach(const char* name, std::uint64_t first, std::uint64_t steps,
                                   std::uint64_t stride) const;

  template <class Enum>
  void require_enum(const char* name, Enum value, Enum last) const {
    if (static_cast<unsigned>(value) > static_cast<unsigned>(last)) {
      refuse(CL_INVALID_VALUE, "{} is {}, but its enumerators are 0 to {}", name, static_cast<int>(value),
             static_cast<int>(last));
    }
  }

  template <class Exception = InvalidArgument, class... Values>
  [[noreturn]] void refuse(cl_int status, fmt::format_string<Values...> format, Values&&... values) const {
    runtime::fail<Exception>(status, "{}: {}", name(), fmt::format(format, std::forward<Values>(values)...));
  }

 protected:
  [[nodiscard]] MatrixView view_of(const ScalarOperand& scalar, Type type) const {
    return {scalar.memory, type, 1, 1, 1, 1, scalar.batch_stride, batch()};
  }

  [[nodiscard]] generator::VectorView vector(const char* name, const Address& address, Access access, std::int64_t n,
                                             std::int64_t inc, std::int64_t stride, Type type) const;

 private:
  // What an argument reaches around its start, in units of so many bytes.
  struct Extent {
    std::int64_t unit;
    std::int64_t after;
    std::int64_t before = 0;
  };

  [[nodiscard]] generator::Memory locate(const char* name, const Address& address, Access access, Extent extent) const;
  [[nodiscard]] generator::Memory in_buffer(cl_mem buffer, std::int64_t offset) const;
  void compare_elements(const char* name, const MatrixView& input, const char* output_name, const MatrixView& output,
                        bool may_be_output) const;
  void require_type(const char* name, const Address& address, Type type) const;
  void check_buffer(const char* name, cl_mem buffer, Access access) const;
  void check_room(const char* name, std::uint64_t offset, Extent extent, std::size_t bytes,
                  const char* container) const;
  void check_events(std::span<const cl_event> events) const;

  Type type_;
  bool checks_access_;
  Batch batch_;
  mutable bool has_sub_buffer_ = false;  // among the operands so far; without one, different buffers lie apart
};

// Refuses a null queue.
const Queue& checked(const Queue& queue, std::string_view routine);

// Refuses a type for which there is none.
std::string_view routine_name(const routines::Names& names, Type precision);

}  // namespace kiln::api
