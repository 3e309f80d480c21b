// Runs one batch through each of the six forms of a routine, in both pointer modes.
#pragma once

#include <functional>
#include <tuple>

#include "api/c/front.hpp"

#define FORMS_OF(name) \
  std::make_tuple(name, name##_64, name##Batched, name##Batched_64, name##StridedBatched, name##StridedBatched_64)

namespace kiln::test::c {

enum class CallForm { plain, batched, strided };

// The kinds of operand, as types, because each has its own parameters.
template <Role its_role>
struct Argument : Operand {
  Argument(Front& front, Type type, const Shape& shape, const Values& values)
      : Operand(front, its_role, type, shape, values) {}
};

template <bool is_present>
auto only_if(int64_t value) {
  if constexpr (is_present)
    return std::tuple(value);
  else
    return std::tuple();
}

class Batch {
 public:
  static constexpr int count = 3;

  Batch(Front& front, CallForm form, bool is_wide) : front_(front), form_(form), is_wide_(is_wide) {}

  [[nodiscard]] Type index_type() const { return is_wide_ ? Type::int64 : Type::int32; }

  // For all entries. They are small integers, so that sums are exact.
  Values draw(Type type, int64_t each) { return random_.integers(type, each * count); }

  // Each has its own gap between entries, so that strides cannot be mixed up.
  Argument<Role::vector> vectors(Type type, const Values& values, int64_t inc) {
    return {front_, type, spread(Shape::vector(std::ssize(values) / count, inc)), values};
  }
  // The values are those of op(matrix), which is rows x columns.
  Argument<Role::matrix> matrices(Type type, const Values& values, int64_t rows, int64_t columns, Op op = Op::none) {
    return {front_, type, spread(Shape::matrix(rows, columns, Layout::column_major, op, gap_)), values};
  }
  Argument<Role::numbers> numbers(Type type, const Values& values) {
    return {front_, type, spread(Shape::vector(std::ssize(values) / count)), values};
  }
  Argument<Role::scalar> scalar(Type type, Number value) { return {front_, type, {}, {value}}; }
  Argument<Role::results> results(Type type) { return {front_, type, Shape().batched(count, 0), {}}; }

  // The arguments are those of the plain form, less the handle, increments and leading dimensions. A plain form is
  // called for each entry.
  template <class Forms, class... Arguments>
  Verdict run(const Forms& forms, const Arguments&... arguments) const {
    if (form_ == CallForm::batched) return call<CallForm::batched>(forms, 0, arguments...);
    if (form_ == CallForm::strided) return call<CallForm::strided>(forms, 0, arguments...);
    for (int entry = 0; entry < count; ++entry) {
      if (Verdict verdict = call<CallForm::plain>(forms, entry, arguments...); !verdict) return verdict;
    }
    return {};
  }

 private:
  Shape spread(const Shape& shape) { return shape.batched(count, gap_++); }

  template <CallForm form, class Forms, class... Arguments>
  Verdict call(const Forms& forms, int entry, const Arguments&... arguments) const {
    const auto given = std::tuple_cat(std::tuple<kilnblasHandle_t>(front_), unfolded<form>(arguments, entry)...);
    const auto all = [&] {
      constexpr bool has_results = (std::is_same_v<Arguments, Argument<Role::results>> || ...);
      if constexpr (form == CallForm::plain || has_results)
        return given;
      else
        return std::tuple_cat(given, std::tuple(count));
    }();
    constexpr int narrow = 2 * static_cast<int>(form);
    return succeeds(is_wide_ ? std::apply(std::get<narrow + 1>(forms), all) : std::apply(std::get<narrow>(forms), all));
  }

  template <CallForm form, class Value>
  static auto unfolded(const Value& value, int /*entry*/) {
    return std::tuple(value);
  }

  template <CallForm form, Role role>
  static auto unfolded(const Argument<role>& operand, int entry) {
    if constexpr (role == Role::scalar) {
      return std::tuple(operand.entry());
    } else if constexpr (role == Role::results) {
      return std::tuple_cat(only_if<form != CallForm::plain>(count), std::tuple(operand.entry(entry)));
    } else {
      return std::tuple_cat(std::tuple(form == CallForm::batched ? operand.table() : operand.entry(entry)),
                            only_if<role != Role::numbers>(operand.spacing()),
                            only_if<form == CallForm::strided>(operand.shape().batch_stride));
    }
  }

  Front& front_;
  CallForm form_;
  bool is_wide_;
  Random random_;
  int64_t gap_ = 1;
};

// With each kind of memory too. Skips the case if the device lacks the type.
inline void for_each_form(Type type, const std::function<void(Batch&)>& body) {
  Front front(each_memory());
  front.device.require(type);
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    front.set_mode(mode);
    for (const CallForm form : {CallForm::plain, CallForm::batched, CallForm::strided}) {
      for (const bool is_wide : {false, true}) {
        CAPTURE(mode, form, is_wide);
        Batch batch(front, form, is_wide);
        body(batch);
      }
    }
  }
}

}  // namespace kiln::test::c
