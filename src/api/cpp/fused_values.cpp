// Records what a formula's author does, as a Definition.
#include "api/cpp/fused_values.hpp"

#include <algorithm>
#include <cmath>

#include "generator/formula/rules.hpp"

namespace kiln::fused {
namespace {

using generator::Operation;
using generator::Reducer;
using Inputs = Term::Inputs;
using Owner = std::weak_ptr<Definition>;
using Role = Definition::Role;

// Which operations count against a formula's limit is known only once it is finished. This stops a function that runs
// away before then.
constexpr int max_recorded_steps = 100'000;

template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> format, Values&&... values) {
  runtime::fail<InvalidArgument>(CL_INVALID_VALUE, format, std::forward<Values>(values)...);
}

// Even once they have expired.
bool same(const Owner& a, const Owner& b) { return !a.owner_before(b) && !b.owner_before(a); }

Definition& unfinished(const std::shared_ptr<Definition>& definition) {
  if (!definition) refuse("a formula uses a parameter that has been moved from, as by std::swap or std::exchange");
  if (definition->is_finished) definition->refuse("the kernel is finished, so its formula cannot change");
  return *definition;
}

void record_step(Definition& definition) {
  if (definition.recorded_steps == max_recorded_steps)
    definition.refuse("the limit is {} operations and assignments, used or not", max_recorded_steps);
  ++definition.recorded_steps;
}

const TermPointer& present(const TermPointer& term) {
  if (!term) refuse("a formula uses a value that has been moved from");
  return term;
}

const TermPointer& owned_by(const std::shared_ptr<Definition>& definition, const TermPointer& term) {
  if (!same(present(term)->owner, {}) && !same(term->owner, definition))
    definition->refuse("the formula uses a value of another kernel");
  definition->needs_axis |= term->needs_axis;
  return term;
}

template <class Handle>
Handle handle_of(Term term) {
  for (const TermPointer& input : term.inputs) {
    const bool is_total = present(input)->combine == nullptr && input->reducer != Reducer::none;
    term.is_uniform &= input->is_uniform && !is_total;
    term.varies |= input->varies && !is_total;
    term.needs_axis |= input->needs_axis || is_total;
    if (same(input->owner, {})) continue;
    if (!same(term.owner, {}) && !same(term.owner, input->owner)) refuse("a formula mixes values of two kernels");
    term.owner = input->owner;
  }
  const std::shared_ptr<Definition> owner = term.owner.lock();
  if (owner && !owner->is_finished && !term.inputs.empty()) record_step(*owner);
  return Internals::make<Handle>(std::make_shared<const Term>(term));
}

template <class Handle = Value, class... Operands>
Handle combined(Term::Combine combine, const Operands&... operands) {
  return handle_of<Handle>({.inputs = {Internals::term(operands)...}, .combine = combine});
}

template <Operation operation>
generator::Expression applied(const Inputs& in) {
  return in[0].builder->apply(operation, in[0], in[1], in[2]);
}

Result reduced(Reducer reducer, const Value& value) {
  return handle_of<Result>({.inputs = {Internals::term(value)}, .reducer = reducer});
}

Value constant_of(double number) {
  if (std::isnan(number)) refuse("a constant of a formula is nan, but must be a number");
  return handle_of<Value>({.constant = number});
}

Value position_of(int kind) {
  const bool varies = kind <= generator::own_position;
  return handle_of<Value>(
      {.leaf = Operation::position, .operand = kind, .is_uniform = false, .varies = varies, .needs_axis = true});
}

std::size_t declare(Definition& definition, Role role) {
  const std::size_t index = definition.parameters.size();
  const bool is_vector = role == Role::vector;
  const std::size_t others = is_vector ? definition.vectors.size() : index - definition.vectors.size();
  const std::size_t most = is_vector ? generator::max_vectors : generator::max_scalars;
  if (others == most) definition.refuse("the limit is {} {}", most, is_vector ? "vectors" : "scalars");
  const bool is_named = index < definition.given_names.size();
  definition.parameters.push_back(
      {role, is_named ? definition.given_names[index] : fmt::format("argument {}", index + 1)});
  return index;
}

Value declare_scalar(const std::shared_ptr<Definition>& definition, Role role) {
  const auto parameter = static_cast<int>(declare(unfinished(definition), role));
  return handle_of<Value>({.leaf = Operation::scalar, .operand = parameter, .owner = definition});
}

}  // namespace

Value::Value(double constant) : Value(constant_of(constant)) {}
Value::Value(std::complex<double> constant) : Value(make_complex(constant.real(), constant.imag())) {}
// The result itself may be returned by a plain call, but as a value it is an input of whatever comes next.
Value::Value(const Result& result) : Value(combined([](const Inputs& in) { return in[0]; }, result)) {}

In::operator Value() const {
  Definition& definition = unfinished(definition_);
  const std::size_t time = definition.vectors[vector_].last_read = definition.assignments.size();
  return handle_of<Value>({.leaf = Operation::vector,
                           .operand = vector_,
                           .time = time,
                           .owner = definition_,
                           .is_uniform = false,
                           .varies = true});
}

InOut& InOut::operator=(const Value& value) {
  const auto& shared = Internals::definition<In>(*this);
  Definition& definition = unfinished(shared);
  const int vector = Internals::vector(*this);
  record_step(definition);
  definition.assignments.push_back({vector, owned_by(shared, Internals::term(value))});
  std::size_t& first_write = definition.vectors[vector].first_write;
  first_write = std::min(first_write, definition.assignments.size());
  return *this;
}

Value operator+(const Value& a, const Value& b) { return combined(applied<Operation::add>, a, b); }
Value operator-(const Value& a, const Value& b) { return combined(applied<Operation::subtract>, a, b); }
Value operator*(const Value& a, const Value& b) { return combined(applied<Operation::multiply>, a, b); }
Value operator-(const Value& a) { return combined(applied<Operation::negate>, a); }
Value make_complex(const Value& real_part, const Value& imaginary_part) {
  return combined(applied<Operation::make_complex>, real_part, imaginary_part);
}
Value norm(const Value& a) { return combined(applied<Operation::real_dot>, a, a); }
Value sqrt(const Value& a) { return combined(applied<Operation::square_root>, a); }
Value exp(const Value& a) { return combined(applied<Operation::exponential>, a); }
Value tanh(const Value& a) { return combined(applied<Operation::hyperbolic_tangent>, a); }
Value rsqrt(const Value& a) { return combined(applied<Operation::inverse_square_root>, a); }
Value log(const Value& a) { return combined(applied<Operation::logarithm>, a); }
Value log1p(const Value& a) { return combined(applied<Operation::logarithm_of_one_plus>, a); }
Value expm1(const Value& a) { return combined(applied<Operation::exponential_minus_one>, a); }
Value erf(const Value& a) { return combined(applied<Operation::error_function>, a); }
Value sin(const Value& a) { return combined(applied<Operation::sine>, a); }
Value cos(const Value& a) { return combined(applied<Operation::cosine>, a); }
Value pow(const Value& a, const Value& b) { return combined(applied<Operation::power>, a, b); }
Value min(const Value& a, const Value& b) { return combined(applied<Operation::minimum>, a, b); }
Value max(const Value& a, const Value& b) { return combined(applied<Operation::maximum>, a, b); }

// What these become depends on whether their inputs turn out to be complex.
// clang-format off
Value operator/(const Value& a, const Value& b) { return combined([](const Inputs& in) { return in[0] / in[1]; }, a, b); }
Value conj(const Value& a) { return combined([](const Inputs& in) { return generator::conj(in[0]); }, a); }
Value real(const Value& a) { return combined([](const Inputs& in) { return real_part(in[0]); }, a); }
Value imag(const Value& a) { return combined([](const Inputs& in) { return imaginary_part(in[0]); }, a); }
Value abs(const Value& a) { return combined([](const Inputs& in) { return modulus(in[0]); }, a); }
// clang-format on

Condition operator==(const Value& a, const Value& b) { return combined<Condition>(applied<Operation::equal>, a, b); }
Condition operator<(const Value& a, const Value& b) { return combined<Condition>(applied<Operation::less>, a, b); }
Condition operator<=(const Value& a, const Value& b) {
  return combined<Condition>(applied<Operation::less_equal>, a, b);
}
Condition operator&&(const Condition& a, const Condition& b) {
  return combined<Condition>(applied<Operation::both>, a, b);
}
Condition operator||(const Condition& a, const Condition& b) {
  return combined<Condition>(applied<Operation::either>, a, b);
}
Condition operator!(const Condition& a) { return combined<Condition>(applied<Operation::opposite>, a); }

Value select(const Condition& condition, const Value& if_true, const Value& if_false) {
  return combined(applied<Operation::select>, condition, if_true, if_false);
}

Value position() { return position_of(generator::own_position); }
Value batch_position() { return position_of(generator::batch_position); }
Value length() { return position_of(generator::vector_length); }

Value position(int axis) {
  if (axis < -generator::max_rank || axis >= generator::max_rank)
    refuse("position: axis is {}, but arrays have at most {} axes", axis, generator::max_rank);
  return position_of(axis);
}

void skip_if(const Condition& condition) {
  const TermPointer& term = present(Internals::term(condition));
  const std::shared_ptr<Definition> owner = term->owner.lock();
  if (!owner) refuse("skip_if: the condition must depend on a scalar of the kernel that is being defined");
  if (!term->is_uniform) owner->refuse("skip_if depends on a vector, but must be a function of scalars");
  record_step(unfinished(owner));
  owner->skip_conditions.push_back(term);
}

Result::Result(const Value& value) : Result(reduced(Reducer::none, value)) {
  if (term_->varies)
    refuse("a result depends on a vector, so it must come from a sum, dot, re_dot, norm2, maximum or minimum");
}

Result sum(const Value& a) { return reduced(Reducer::sum, a); }
RealResult re_dot(const Value& a, const Value& b) {
  return RealResult(sum(combined(applied<Operation::real_dot>, a, b)));
}
RealResult maximum(const Value& a) { return RealResult(reduced(Reducer::maximum, a)); }
RealResult minimum(const Value& a) { return RealResult(reduced(Reducer::minimum, a)); }

std::vector<Result> record_again(const Definition& definition, const std::function<Value(std::size_t)>& read,
                                 const std::function<void(std::size_t, const Value&)>& assign) {
  std::vector<std::vector<TermPointer>> states;  // of the parameters, at each time
  const auto note_state = [&] {
    std::vector<TermPointer>& state = states.emplace_back();
    while (state.size() < definition.parameters.size()) state.push_back(Internals::term(read(state.size())));
  };
  const std::function<TermPointer(const TermPointer&)> again = [&](const TermPointer& term) {
    if (term->leaf == Operation::scalar) return states.front()[term->operand];
    if (term->leaf == Operation::vector) return states[term->time][definition.vectors[term->operand].parameter];
    if (term->inputs.empty()) return term;
    Term copy{.combine = term->combine, .reducer = term->reducer};
    for (const TermPointer& input : term->inputs) copy.inputs.push_back(again(input));
    return TermPointer(Internals::term(handle_of<Value>(copy)));
  };

  note_state();
  for (const auto& [vector, term] : definition.assignments) {
    assign(definition.vectors[vector].parameter, Internals::make<Value>(again(term)));
    note_state();
  }
  std::vector<Result> results;
  results.reserve(definition.results.size());
  for (const TermPointer& term : definition.results) results.push_back(Internals::make<Result>(again(term)));
  return results;
}

Builder::Builder(std::string_view name) : definition_(std::make_shared<Definition>()) {
  // It goes into logs and manifests, on one line.
  if (std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; }))
    refuse("the name of a fused kernel has a control character");
  std::size_t end = name.find('(');
  definition_->name = name.substr(0, end);
  constexpr std::string_view separators = "(, )";
  for (std::size_t start = 0; (start = name.find_first_not_of(separators, end)) != std::string_view::npos;) {
    end = name.find_first_of(separators, start);
    definition_->given_names.emplace_back(name.substr(start, end - start));
  }
}

Scalar Builder::scalar() { return declare_scalar(definition_, Role::scalar); }
Real Builder::real() { return declare_scalar(definition_, Role::real); }

In Builder::in() {
  Definition& definition = unfinished(definition_);
  definition.vectors.push_back({declare(definition, Role::vector)});
  return Internals::make<In>(definition_, static_cast<int>(definition.vectors.size()) - 1);
}

InOut Builder::in_out() { return Internals::make<InOut>(in()); }

void Builder::add(const Result& result) {
  Definition& definition = unfinished(definition_);
  if (definition.results.size() == generator::max_reductions)
    definition.refuse("the limit is {} results", generator::max_reductions);
  definition.results.push_back(owned_by(definition_, Internals::term(result)));
}

AnyKernel Builder::finish() {
  Definition& definition = unfinished(definition_);
  if (definition.vectors.empty()) definition.refuse("the formula has no vector");
  if (definition.assignments.empty() && definition.results.empty())
    definition.refuse("the formula writes no vector and has no result");
  definition.is_finished = true;
  return Internals::make<AnyKernel>(definition_);
}

}  // namespace kiln::fused
