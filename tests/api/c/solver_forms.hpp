// Runs one batch through each of the three forms of a solver. The solvers' arguments follow other rules than those of
// forms.hpp: pivots and tau have no increment, pivots are never a table, and info comes before batchCount.
#pragma once

#include "api/c/forms.hpp"

#define SOLVER_FORMS(name) std::make_tuple(name, name##Batched, name##StridedBatched)
#define SOLVER_PAIR(real, complex)                                                                                \
  std::make_tuple(SOLVER_FORMS(kilnblasS##real), SOLVER_FORMS(kilnblasD##real), SOLVER_FORMS(kilnblasC##complex), \
                  SOLVER_FORMS(kilnblasZ##complex))
#define SOLVER(name) SOLVER_PAIR(name, name)

namespace kiln::test::c {

class SolverBatch {
 public:
  static constexpr int count = 3;

  enum class Part { matrices, tau, pivots, info };
  template <Part part>
  struct Given : Operand {
    Given(Front& front, Type type, const Shape& shape, const Values& values)
        : Operand(front, part == Part::matrices ? Role::matrix : Role::vector, type, shape, values) {}
  };
  struct NoPivots {};

  SolverBatch(Front& front, Type type, CallForm form) : front_(front), type_(type), form_(form) {}

  // Each has its own gaps, so that leading dimensions and strides cannot be mixed up.
  Given<Part::matrices> matrices(int64_t rows, int64_t columns, const Values& values = {}) {
    return {front_, type_, spread(Shape::matrix(rows, columns, Layout::column_major, Op::none, gap_)), values};
  }
  Given<Part::tau> tau(int64_t length) { return {front_, type_, spread(Shape::vector(length)), {}}; }
  Given<Part::pivots> pivots(int64_t n) {
    const Shape one = Shape::vector(n);
    return {front_, Type::int32, form_ == CallForm::batched ? one.batched(count, 0) : spread(one), {}};
  }
  Given<Part::info> info() { return {front_, Type::int32, Shape().batched(count, 0), {}}; }

  // The arguments are those of the plain form, less the handle and leading dimensions.
  template <class Precisions, class... Arguments>
  Verdict run(const Precisions& precisions, const Arguments&... arguments) const {
    if (type_ == Type::float32) return in_form(std::get<0>(precisions), arguments...);
    if (type_ == Type::float64) return in_form(std::get<1>(precisions), arguments...);
    if (type_ == Type::complex_float32) return in_form(std::get<2>(precisions), arguments...);
    return in_form(std::get<3>(precisions), arguments...);
  }

 private:
  Shape spread(const Shape& shape) { return shape.batched(count, gap_++); }

  // A plain form is called for each entry.
  template <class Forms, class... Arguments>
  Verdict in_form(const Forms& forms, const Arguments&... arguments) const {
    if (form_ == CallForm::batched) return call<CallForm::batched>(std::get<1>(forms), 0, arguments...);
    if (form_ == CallForm::strided) return call<CallForm::strided>(std::get<2>(forms), 0, arguments...);
    for (int entry = 0; entry < count; ++entry) {
      if (Verdict verdict = call<CallForm::plain>(std::get<0>(forms), entry, arguments...); !verdict) return verdict;
    }
    return {};
  }

  template <CallForm form, class Function, class... Arguments>
  Verdict call(Function function, int entry, const Arguments&... arguments) const {
    return succeeds(
        std::apply(function, std::tuple_cat(std::tuple<kilnblasHandle_t>(front_), unfolded<form>(arguments, entry)...,
                                            only_if<form != CallForm::plain>(count))));
  }

  template <CallForm form, class Value>
  static auto unfolded(const Value& value, int /*entry*/) {
    if constexpr (std::is_same_v<Value, NoPivots>)
      return std::tuple_cat(std::tuple(nullptr), only_if<form == CallForm::strided>(0));
    else
      return std::tuple(value);
  }

  template <CallForm form, Part part>
  static auto unfolded(const Given<part>& operand, int entry) {
    constexpr bool is_table = form == CallForm::batched && (part == Part::matrices || part == Part::tau);
    return std::tuple_cat(std::tuple(is_table ? operand.table() : operand.entry(entry)),
                          only_if<part == Part::matrices>(operand.spacing()),
                          only_if < form == CallForm::strided && part != Part::info > (operand.shape().batch_stride));
  }

  Front& front_;
  Type type_;
  CallForm form_;
  int64_t gap_ = 1;
};

// Skips the case if the device lacks the type.
inline void for_each_solver_form(Type type, const std::function<void(SolverBatch&)>& body) {
  Front front;
  front.device.require(type);
  for (const CallForm form : {CallForm::plain, CallForm::batched, CallForm::strided}) {
    CAPTURE(form);
    SolverBatch batch(front, type, form);
    body(batch);
  }
}

}  // namespace kiln::test::c
