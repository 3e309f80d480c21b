// A fused formula as its author wrote it, before any vector has a type, and the typed formulas that calls make of it.
#pragma once

#include <kiln/fused/any_kernel.hpp>

#include <limits>
#include <unordered_map>

#include "generator/formula/formula.hpp"
#include "platform/shared_mutex.hpp"
#include "runtime/failure.hpp"

namespace kiln::fused {

using TermPointer = std::shared_ptr<const Term>;

// A node of an expression. It never changes, so expressions share their parts.
struct Term {
  using Inputs = std::array<generator::Expression, 3>;
  using Combine = generator::Expression (*)(const Inputs& inputs);

  // A term that has inputs combines them, or else is a result. Any other is a leaf.
  std::vector<TermPointer> inputs{};
  Combine combine = nullptr;
  generator::Reducer reducer = generator::Reducer::none;
  generator::Operation leaf = generator::Operation::constant;
  int operand = 0;
  std::size_t time = 0;  // for a vector, how many assignments came before it was read
  double constant = 0;

  std::weak_ptr<Definition> owner{};  // empty for a function of constants
  bool is_uniform = true;             // a function of scalars
  bool varies = false;                // from element to element
  bool needs_axis = false;            // it has a position, or takes a reduction as an input

  ~Term();  // without recursion, for chains of any length
};

// All that decides which typed formula a call needs.
struct Types {
  struct Vector {
    Storage storage;
    int follows = -1;  // the vector in the same memory whose updates this one must see
  };
  std::vector<Vector> vectors;
  Precision precision{};
  bool has_double = true;
  std::optional<Type> coefficients{};
  std::string_view epilogue_of{};  // the routine that the formula is to follow, if any
  bool has_axis = false;

  [[nodiscard]] bool is_complex() const;
  [[nodiscard]] bool needs_double() const;
};

struct Specialised {
  generator::Formula formula;
  std::string routine;  // as manifests name it, in one or more lines
};

struct Definition {
  enum class Role { scalar, real, vector };
  struct Parameter {
    Role role;
    std::string name;
  };
  struct Vector {
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
    std::size_t parameter;
    std::size_t last_read = 0;  // both count assignments, as a term's time does
    std::size_t first_write = never;

    [[nodiscard]] bool is_written() const { return first_write != never; }
  };
  struct Assignment {
    int vector;
    TermPointer value;
  };

  std::string name;
  std::vector<std::string> given_names;
  std::vector<Parameter> parameters;
  std::vector<Vector> vectors;
  std::vector<Assignment> assignments;
  std::vector<TermPointer> results;
  std::vector<TermPointer> skip_conditions;
  int recorded_steps = 0;  // whether or not they are used
  bool is_finished = false;
  bool needs_axis = false;  // as some term does, so that even a plain call goes to the axis family
  const Definition* general =
      nullptr;  // of only the first and last vector; it stands in offline, so it is recorded too

  [[nodiscard]] const std::string& name_of_vector(std::size_t index) const {
    return parameters[vectors[index].parameter].name;
  }

  // Made at the first request, and kept as long as the definition. Throws InvalidArgument for types that do not fit.
  [[nodiscard]] const Specialised& specialised(const Types& types) const;

  template <class Exception = InvalidArgument, class... Values>
  [[noreturn]] void refuse(fmt::format_string<Values...> format, Values&&... values) const {
    const cl_int status = std::is_same_v<Exception, Unsupported> ? CL_INVALID_DEVICE : CL_INVALID_VALUE;
    runtime::fail<Exception>(status, "{}: {}", name, fmt::format(format, std::forward<Values>(values)...));
  }

 private:
  mutable platform::SharedMutex mutex_;
  mutable std::unordered_map<std::uint64_t, Specialised> made_;
};

// Refuses a kernel that was moved from.
const Definition& definition_of(const AnyKernel& kernel);

// The library's way into the public handles.
struct Internals {
  template <class Handle, class... Parts>
  static Handle make(Parts&&... parts) {
    return Handle(std::forward<Parts>(parts)...);
  }
  template <class Handle>
  static const TermPointer& term(const Handle& handle) {
    return handle.term_;
  }
  template <class Handle>
  static const auto& definition(const Handle& handle) {
    return handle.definition_;
  }
  static int vector(const In& handle) { return handle.vector_; }
  static Precision precision(const AnyKernel& kernel) { return kernel.precision_; }
};

}  // namespace kiln::fused
