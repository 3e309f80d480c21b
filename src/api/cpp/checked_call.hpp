#pragma once

#include <kiln/memory.hpp>

#include <optional>

#include "routines/call.hpp"
#include "routines/names.hpp"

namespace kiln::api {

using generator::Access;

// A call of the C++ API. It checks each argument as it turns it into an operand, so that a routine starts only with
// good ones. An error names the routine, the argument, its value and the rule.
class CheckedCall : public routines::Call {
 public:
  // `precision` is that of the argument which picks the routine among `names`.
  CheckedCall(const routines::Names& names, Type precision, const Queue& queue, const Dependencies& dependencies);
  CheckedCall(std::string_view name, std::string_view routine, Type precision, const Queue& queue,
              const Dependencies& dependencies);

  [[nodiscard]] Type type() const { return type_; }

  // One of the routine's type, unless another is given.
  [[nodiscard]] generator::ScalarOperand scalar(const char* name, const Scalar& scalar,
                                                std::optional<Type> type = {}) const;

  // `count` adjacent elements.
  [[nodiscard]] generator::Memory memory(const char* name, const Address& address, Access access, Type type,
                                         std::int64_t count = 1) const;

  [[nodiscard]] generator::VectorView vector(const char* name, const In& address, std::int64_t n,
                                             std::int64_t inc) const {
    return vector(name, address, Access::read, n, inc);
  }
  [[nodiscard]] generator::VectorView vector(const char* name, const Out& address, std::int64_t n,
                                             std::int64_t inc) const {
    return vector(name, address, Access::write, n, inc);
  }

  void require_size(const char* name, std::int64_t size) const;
  void require_double() const;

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
  // first + steps * stride, refused if that many elements could not be addressed.
  [[nodiscard]] std::int64_t reach(const char* name, std::uint64_t first, std::uint64_t steps,
                                   std::uint64_t stride) const;

 private:
  [[nodiscard]] generator::VectorView vector(const char* name, const Address& address, Access access, std::int64_t n,
                                             std::int64_t inc) const;
  void check_buffer(const char* name, const Address& address, Access access, std::int64_t end) const;
  void check_svm(const char* name, const Address& address) const;
  void check_events(std::span<const cl_event> events) const;

  Type type_;
  bool checks_access_;
};

// Refuses a null queue.
const Queue& checked(const Queue& queue, std::string_view routine);

std::string_view name_of(Type type);

}  // namespace kiln::api
