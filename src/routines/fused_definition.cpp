#include "routines/fused_definition.hpp"

#include <xxhash.h>

#include <algorithm>
#include <mutex>

#include "generator/families/gemm/epilogue.hpp"
#include "generator/formula/line.hpp"
#include "generator/formula/rules.hpp"

namespace kiln::fused {
namespace {

using generator::Expression;
using generator::FormulaBuilder;
using generator::Operation;
using generator::Reducer;
using generator::Summation;

bool any_vector(const Types& types, bool (*has)(Type)) {
  return std::ranges::any_of(types.vectors, [&](const Types::Vector& vector) { return has(vector.storage.type); });
}

Type arithmetic_of(const Types& types) {
  const Arithmetic chosen = types.precision.arithmetic;
  const bool is_double =
      chosen == Arithmetic::automatic ? any_vector(types, generator::is_double) : chosen == Arithmetic::float64;
  return is_double ? Type::float64 : Type::float32;
}

// The axis family keeps maxima in the type of its sums. With an axis they are short, so by default none is wider.
Summation summation_of(const Types& types, bool is_along_axis) {
  if (is_along_axis && arithmetic_of(types) == Type::float64) return Summation::float64;
  if (types.has_axis && types.precision.sums == Sums::automatic) return Summation::float32;
  switch (types.precision.sums) {
    case Sums::float32: return Summation::float32;
    case Sums::float64: return Summation::float64;
    case Sums::compensated_float32: return Summation::compensated;
    default: return types.has_double ? Summation::float64 : Summation::compensated;
  }
}

std::uint64_t key_of(const Types& types) {
  const std::array rest{static_cast<int>(types.precision.arithmetic), static_cast<int>(types.precision.sums),
                        int{types.has_double}, int{types.has_axis},
                        static_cast<int>(types.coefficients.value_or(Type::int32))};
  static_assert(std::has_unique_object_representations_v<Types::Vector>);
  return XXH3_64bits_withSeed(
      types.vectors.data(), types.vectors.size() * sizeof(Types::Vector),
      XXH3_64bits_withSeed(rest.data(), sizeof(rest), std::hash<std::string_view>()(types.epilogue_of)));
}

// Goes through a definition's steps with typed operands. The order of the nodes follows from the terms alone, and not
// from the order in which the author's compiler evaluated them.
class Replay {
 public:
  Replay(const Definition& definition, const Types& types)
      : definition_(definition),
        types_(types),
        wide_(types.has_double ? Type::float64 : Type::float32),
        f_(definition.name, arithmetic_of(types),
           generator::Fusion{wide_, summation_of(types, is_along_axis()), types.coefficients, is_along_axis()}),
        writes_(types.vectors.size()) {}

  generator::Formula formula() && {
    for (const Types::Vector& vector : types_.vectors)
      loaded_.push_back(f_.vector(vector.storage.type, vector.storage.block));
    for (const auto& [role, name] : definition_.parameters) {
      const bool is_complex = role == Definition::Role::scalar && types_.is_complex();
      operands_.push_back(role == Definition::Role::vector ? FormulaBuilder::nothing : f_.scalar(wide(is_complex)));
    }
    for (const auto& [vector, term] : definition_.assignments) {
      const Expression value = assigned_.emplace_back(evaluate(*term));
      generator::require(!f_.is_complex(value) || f_.is_complex(loaded_[vector]),
                         "{} is real, but is assigned a complex number", definition_.name_of_vector(vector));
      f_.store(vector, value);
      writes_[vector].push_back(assigned_.size());
    }
    for (const TermPointer& result : definition_.results) {
      const Expression input = evaluate(is_along_axis() ? *result : *result->inputs.front());
      f_.reduce(is_along_axis() ? Reducer::none : result->reducer, input, wide(f_.is_complex(input)));
    }
    std::optional<Expression> skips;
    for (const TermPointer& condition : definition_.skip_conditions) {
      const Expression holds = evaluate(*condition);
      skips = skips ? f_.apply(Operation::either, *skips, holds) : holds;
    }
    if (skips) f_.skip_if(*skips);
    return std::move(f_).finish();
  }

 private:
  [[nodiscard]] bool is_along_axis() const { return types_.has_axis || definition_.needs_axis; }
  [[nodiscard]] Type wide(bool is_complex) const { return is_complex ? generator::complex_type(wide_) : wide_; }

  // Depth first, with a stack of its own, because a chain of terms may be longer than the thread's stack allows.
  Expression evaluate(const Term& root) {
    const auto is_evaluated = [&](const TermPointer& term) { return evaluated_.contains(term.get()); };
    for (std::vector path{&root}; !evaluated_.contains(&root);) {
      const Term& term = *path.back();
      if (const auto next = std::ranges::find_if_not(term.inputs, is_evaluated); next != term.inputs.end()) {
        path.push_back(next->get());
      } else {
        evaluated_.emplace(&term, combined(term));
        path.pop_back();
      }
    }
    return evaluated_.at(&root);
  }

  Expression combined(const Term& term) {
    Term::Inputs inputs{FormulaBuilder::nothing, FormulaBuilder::nothing, FormulaBuilder::nothing};
    for (std::size_t i = 0; i < term.inputs.size(); ++i) inputs.at(i) = evaluated_.at(term.inputs[i].get());
    if (term.combine != nullptr) return term.combine(inputs);
    return term.inputs.empty() ? leaf(term) : total(term.reducer, inputs.front());
  }

  Expression total(Reducer reducer, Expression terms) {
    if (reducer == Reducer::none) return terms;
    if (reducer != Reducer::minimum)
      return f_.apply(reducer == Reducer::sum ? Operation::sum_of : Operation::maximum_of, terms);
    return f_.apply(Operation::negate, total(Reducer::maximum, f_.apply(Operation::negate, terms)));
  }

  Expression leaf(const Term& term) {
    if (term.leaf == Operation::constant) return f_.constant(term.constant);
    if (term.leaf == Operation::coefficient) return f_.coefficient(term.operand);
    if (term.leaf == Operation::position) return f_.position(term.operand);
    if (term.leaf == Operation::scalar) return operands_[term.operand];
    const int follows = types_.vectors[term.operand].follows, vector = follows >= 0 ? follows : term.operand;
    const auto later = std::ranges::upper_bound(writes_[vector], term.time);
    return later == writes_[vector].begin() ? loaded_[vector] : assigned_[*std::prev(later) - 1];
  }

  const Definition& definition_;
  const Types& types_;
  Type wide_;
  FormulaBuilder f_;
  std::vector<std::vector<std::size_t>> writes_;  // by vector, the times just after it was assigned
  std::vector<Expression> loaded_;                // by vector
  std::vector<Expression> operands_;              // by parameter
  std::vector<Expression> assigned_;              // by time
  std::unordered_map<const Term*, Expression> evaluated_;
};

}  // namespace

Term::~Term() {
  std::vector<TermPointer> pending = std::move(inputs);
  while (!pending.empty()) {
    const TermPointer term = std::move(pending.back());
    pending.pop_back();
    if (term.use_count() == 1) pending.insert(pending.end(), term->inputs.begin(), term->inputs.end());
  }
}

bool Types::is_complex() const { return any_vector(*this, generator::is_complex); }

bool Types::needs_double() const {
  return any_vector(*this, generator::is_double) || precision.arithmetic == Arithmetic::float64 ||
         precision.sums == Sums::float64 || (coefficients && generator::is_double(*coefficients));
}

const Specialised& Definition::specialised(const Types& types) const {
  const std::uint64_t key = key_of(types);
  {
    const std::shared_lock lock(mutex_);
    if (const auto found = made_.find(key); found != made_.end()) return found->second;
  }
  try {
    generator::Formula formula = Replay(*this, types).formula();
    const bool is_epilogue = !types.epilogue_of.empty();
    if (is_epilogue) generator::validate_epilogue(formula, types.vectors.front().storage.type);
    const std::string head = is_epilogue ? fmt::format("epilogue {}", types.epilogue_of) : "formula";
    std::string routine = fmt::format("{} {}", head, generator::to_text(formula));
    // So that a bundle can be compiled for the other kind of device too.
    if (!types.needs_double()) {
      Types elsewhere = types;
      elsewhere.has_double = !types.has_double;
      routine += fmt::format("\n{} {}", head, generator::to_text(Replay(*this, elsewhere).formula()));
    }
    if (general != nullptr) {
      Types ends = types;
      ends.vectors = {types.vectors.front(), types.vectors.back()};
      routine += fmt::format("\n{}", general->specialised(ends).routine);
    }
    const std::lock_guard lock(mutex_);
    return made_.try_emplace(key, Specialised{std::move(formula), std::move(routine)}).first->second;
  } catch (const std::invalid_argument& cause) {
    refuse("{}", cause.what());
  }
}

}  // namespace kiln::fused
