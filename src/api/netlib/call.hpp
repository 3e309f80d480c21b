// Checks a call as the reference BLAS does, and offers it to the device.
#pragma once

#include <kiln/event.hpp>

#include <array>
#include <tuple>

#include "api/netlib/offload.hpp"
#include "api/netlib/xerbla.hpp"

namespace kiln::netlib {

// The members that return a bool say whether the call is over. If it is not, the system's BLAS must do it.
// They take a function of the C++ API and its arguments, which are in the order of the reference BLAS too.
struct Call {
  const Symbol& symbol;
  Option<Layout> layout = Layout::column_major;

  [[nodiscard]] SpacedOperand matrix(const Array& array, int rows, int columns, Option<Op> op = Op::none) const {
    return is_by_columns() == (op == Op::none) ? array.lines(columns, rows) : array.lines(rows, columns);
  }
  [[nodiscard]] SpacedOperand triangle(const Array& array, Option<Uplo> uplo, int n) const {
    return array.lines(n, n, is_by_columns() == (uplo == Uplo::upper) ? Region::Part::heads : Region::Part::tails);
  }
  [[nodiscard]] SpacedOperand band(const Array& array, int rows, int columns, int64_t outer_diagonals) const {
    return array.lines(is_by_columns() ? columns : rows, outer_diagonals + 1);
  }

  // Level 1 has no illegal arguments.
  template <class Routine, class... Arguments>
  [[nodiscard]] bool level1(Routine routine, const Arguments&... arguments) const {
    return may_offload(symbol, 0) && offer({symbol}, routine, arguments...);
  }

  template <class Routine, class... Arguments>
  [[nodiscard]] bool level2(Routine routine, const Arguments&... arguments) const {
    if (!may_offload(symbol, 0)) return false;
    if (const auto position = first_illegal(arguments...)) return refuse(*position);
    return (is_empty(arguments) || ...) || offer({symbol}, routine, layout, arguments...);
  }

  template <class Routine, class... Arguments>
  [[nodiscard]] bool level3(const Work& work, Routine routine, const Arguments&... arguments) const {
    if (!may_offload(symbol, work.multiply_adds)) return false;
    if (const auto position = first_illegal(arguments...)) return refuse(*position);
    return offer({symbol, work}, routine, layout, arguments...);
  }

 private:
  template <class Argument>
  static constexpr bool is_operand = std::derived_from<Argument, Operand>;

  [[nodiscard]] bool is_by_columns() const { return layout == Layout::column_major; }

  static bool is_legal(int size) { return size >= 0; }
  static bool is_legal(const Number& /*number*/) { return true; }
  static bool is_legal(const Operand& operand) { return operand.is_legal; }
  template <class Value>
  static bool is_legal(const Option<Value>& option) {
    return option.has_value();
  }

  template <class... Arguments>
  [[nodiscard]] std::optional<int> first_illegal(const Arguments&... arguments) const {
    int position = 0;
    const bool is_fine =
        layout && ((position += std::same_as<Arguments, SpacedOperand> ? 2 : 1, is_legal(arguments)) && ...);
    if (is_fine) return std::nullopt;
    return position + (symbol.is_cblas() ? 1 : 0);  // CBLAS starts with the layout
  }

  // The system's BLAS may allow more than the reference does, and a program may rely on that.
  [[nodiscard]] bool refuse(int position) const {
    if (symbol.namesake() != nullptr) return false;
    report_illegal(symbol, position);
    return true;
  }

  template <class Argument>
  static bool is_empty(const Argument& argument) {
    if constexpr (is_operand<Argument>) return argument.region.is_empty();
    return false;
  }

  static auto for_device(const SpacedOperand& operand) { return std::tuple(operand.address, operand.device_spacing); }
  static auto for_device(const Operand& operand) { return std::tuple(operand.address); }
  static auto for_device(const Number& number) { return std::tuple(number.scalar()); }
  static auto for_device(int size) { return std::tuple(int64_t{size}); }
  template <class Value>
  static auto for_device(const Option<Value>& option) {
    return std::tuple(*option);
  }

  template <class Routine, class... Arguments>
  [[gnu::noinline]] static bool offer(Job job, Routine routine, Arguments... arguments) {
    std::array<Operand*, (std::size_t{is_operand<Arguments>} + ...)> operands{};
    auto next = operands.begin();
    const auto list = [&]<class Argument>(Argument& argument) {
      if constexpr (is_operand<Argument>) *next++ = &argument;
    };
    (list(arguments), ...);
    const auto launch = [&](const Queue& queue) {
      std::apply(routine, std::tuple_cat(std::tuple(queue), for_device(arguments)..., std::tuple(Dependencies())));
    };
    job.operands = operands;
    job.launch = std::cref(launch);
    return offload(job);
  }
};

}  // namespace kiln::netlib
