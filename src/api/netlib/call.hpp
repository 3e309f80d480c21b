// Checks a call as the reference BLAS does, and offers it to the device.
#pragma once

#include <kiln/event.hpp>

#include <array>
#include <tuple>

#include "api/netlib/frame.hpp"
#include "api/netlib/magnitudes.hpp"
#include "api/netlib/offload.hpp"
#include "api/netlib/xerbla.hpp"

namespace kiln::netlib {

// The members that return a bool say whether the call is over. If it is not, the host must do it.
// Those of the three levels take a function of the C++ API and its arguments, in the order of the reference BLAS too.
class HostCall : public Frame {
 public:
  HostCall(const Symbol& symbol, const Namesake& namesake, Registers& registers)
      : Frame(registers, symbol.is_cblas()), symbol_(symbol), namesake_(namesake) {}

  [[nodiscard]] bool is_cblas() const { return symbol_.is_cblas(); }
  [[nodiscard]] bool has_namesake() const { return namesake_.function != nullptr; }
  [[nodiscard]] HostBlas host_blas() const { return {symbol_, namesake_}; }
  [[nodiscard]] Option<Layout> layout() const { return layout_; }
  [[nodiscard]] IndexBase index_base() const { return is_cblas() ? IndexBase::zero : IndexBase::one; }

  // The call is still checked, which the fallback relies on.
  void keep_from_device(std::string_view reason) { hindrance_ = reason; }

  void read_layout() {
    if (is_cblas()) layout_ = option(code(), layout_codes);
  }

  // These three take the sizes of a matrix as it is stored.
  [[nodiscard]] SpacedOperand matrix(const Array& array, int rows, int columns,
                                     Region::Part part = Region::Part::whole) const {
    const auto lines = rules::lines_of<int64_t>(any_layout(), rows, columns);
    return array.lines(lines, !rules::check_ld<int64_t>("", array.spacing, any_layout(), lines), part);
  }
  [[nodiscard]] SpacedOperand triangle(const Array& array, Option<Uplo> uplo, int n) const {
    const bool lines_grow = (layout_ == Layout::column_major) == (uplo == Uplo::upper);
    return matrix(array, n, n, lines_grow ? Region::Part::heads : Region::Part::tails);
  }
  [[nodiscard]] SpacedOperand band(const Array& array, int rows, int columns, int below, int above = 0) const {
    const bool is_legal = below >= 0 && above >= 0 && !rules::check_band_ld("", array.spacing, below, above);
    return array.lines({rules::lines_of(any_layout(), rows, columns).count, int64_t{below} + 1 + above}, is_legal);
  }

  // Where one BLAS differs from another, the program must get what its own does.
  [[nodiscard]] bool leave_to_host() const {
    return decline(symbol_, namesake_, "an argument is illegal, or a special case");
  }
  [[nodiscard]] bool do_nothing() const { return !has_namesake() || leave_to_host(); }

  // Level 1 has no illegal arguments.
  template <class Routine, class... Arguments>
  [[nodiscard]] bool level1(Routine routine, Arguments... arguments) {
    return offer({}, routine, arguments...);
  }

  template <class Routine, class... Arguments>
  [[nodiscard]] bool level2(Routine routine, Arguments... arguments) {
    if (const auto position = first_illegal(arguments...)) return refuse(*position);
    return (is_empty(arguments) || ...) ? do_nothing() : offer({}, routine, layout_, arguments...);
  }

  template <class Routine, class... Arguments>
  [[nodiscard]] bool level3(const Work& work, Routine routine, Arguments... arguments) {
    if (const auto position = first_illegal(arguments...)) return refuse(*position);
    return offer(work, routine, layout_, arguments...);
  }

  // Of a call that is over. It may run the program's code or its BLAS, so the thread must have its own state again.
  void conclude() {
    if (illegal_position_) report_illegal(symbol_, *illegal_position_);
    if (remainder_) remainder_->finish_on_host(host_blas().namesake());
    return_result();
  }

 private:
  friend class SolverCall;

  template <class Argument>
  static constexpr bool is_operand = std::derived_from<Argument, Operand>;

  // An illegal one is reported before any argument that depends on it.
  [[nodiscard]] Layout any_layout() const { return layout_.value_or(Layout::column_major); }

  static bool is_legal(int size) { return !rules::check_size("", size); }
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
        layout_ && ((position += std::same_as<Arguments, SpacedOperand> ? 2 : 1, is_legal(arguments)) && ...);
    if (is_fine) return std::nullopt;
    return position + (is_cblas() ? 1 : 0);  // CBLAS starts with the layout
  }

  // The system's BLAS may allow more than the reference does, and a program may rely on that.
  [[nodiscard]] bool refuse(int position) {
    if (has_namesake()) return leave_to_host();
    illegal_position_ = position;
    return true;
  }

  template <class Argument>
  static bool is_empty(const Argument& argument) {
    if constexpr (is_operand<Argument>) return argument.region.is_empty();
    return false;
  }

  // The special cases are an empty operand, an increment of 0, alpha = 0 and an extreme scalar.
  template <class Argument>
  static bool is_special(const Argument& argument) {
    if constexpr (is_operand<Argument>) {
      return is_empty(argument) || !argument.is_legal || !(argument.is_read() || argument.is_written);
    } else if constexpr (std::same_as<Argument, Number>) {
      return !are_moderate(argument.type, argument.data, generator::size_of(argument.type));
    } else {
      return false;
    }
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
  bool offer(const Work& work, Routine routine, Arguments&... arguments) {
    if (!hindrance_.empty()) return decline(symbol_, namesake_, hindrance_);
    if (has_namesake() && (has_huge_integer() || (is_special(arguments) || ...))) return leave_to_host();
    std::array<Operand*, (std::size_t{is_operand<Arguments>} + ...)> operands{};
    auto next = operands.begin();
    const auto list = [&]<class Argument>(Argument& argument) {
      if constexpr (is_operand<Argument>) *next++ = &argument;
    };
    (list(arguments), ...);
    const auto launch = [&](const Queue& queue) {
      return std::apply(routine,
                        std::tuple_cat(std::tuple(queue), for_device(arguments)..., std::tuple(Dependencies())));
    };
    return offload({symbol_, namesake_, work, operands, std::cref(launch), remainder_});
  }

  const Symbol& symbol_;
  const Namesake& namesake_;
  Option<Layout> layout_ = Layout::column_major;
  std::string_view hindrance_;
  std::optional<int> illegal_position_;
  std::optional<Tiles> remainder_;
};

}  // namespace kiln::netlib
