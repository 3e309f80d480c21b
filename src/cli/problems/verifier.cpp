// Chooses the entries to check, and the allowance for the arithmetic that a library may use.
#include "cli/problems/verifier.hpp"

#include <random>

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

using reference::Arithmetic;
using reference::Expected;
using reference::Sum;

// What the host spends on an output. The sums of a solve are made anew for each library.
constexpr double flops_for_output = 4e6, flops_for_solution = 1e6;

// In column-major order. Half of them lie next to the corners, where kernels have their special cases.
std::vector<int64_t> choose_places(const Operand& output, int64_t count) {
  const int64_t rows = output.form.rows, size = rows * output.form.columns;
  std::vector<int64_t> places;
  if (size <= count) {
    for (int64_t place = 0; place < size; ++place) places.push_back(place);
    return places;
  }
  for (int64_t step = 0; step < std::min(count / 8, rows); ++step) {
    places.insert(places.end(), {step, rows - 1 - step, size - rows + step, size - 1 - step});
  }
  std::mt19937_64 random(size + output.member);
  while (std::ssize(places) < count) places.push_back(std::uniform_int_distribution<int64_t>(0, size - 1)(random));
  return places;
}

Arithmetic arithmetic_of(const Problem& problem) {
  if (problem.mode() == ComputeMode::tf32) return Arithmetic::tf32;
  const bool is_narrow_product = problem.has_narrow_factors() && problem.written().routine->multiplies_matrices();
  return is_narrow_product || problem.mode() != ComputeMode::standard ? Arithmetic::tensor_cores : Arithmetic::ieee;
}

std::string to_text(Type type, Number value) {
  const std::complex<double> near(value);
  return generator::is_complex(type) ? fmt::format("{}{:+}i", near.real(), near.imag())
                                     : fmt::format("{}", near.real());
}

std::string describe(const Operand& operand, int64_t row, int64_t column, Number found, const Expected& expected) {
  const std::string member = operand.members > 1 ? fmt::format("[{}]", operand.member) : "";
  return fmt::format("{}{}({}, {}) is {}, but should be within {:.2g} of {}", operand.name, member, row, column,
                     to_text(operand.type, found), static_cast<double>(expected.tolerance),
                     to_text(operand.type, expected.value));
}

}  // namespace

Verifier::Verifier(const Problem& problem) : members_(problem.checked_members()) {
  for (const Problem& member : members_) {
    for (const reference::Equation& equation : member.work.equations) {
      const auto& output = static_cast<const Operand&>(*equation.output);
      samples_.push_back(
          {equation, output, choose_entries(output, equation.is_solve ? flops_for_solution : flops_for_output)});
      if (equation.is_solve) continue;
      for (auto& [row, column, sum] : samples_.back().entries) {
        // The other triangle must stay as it was.
        sum = output.form.stores(row, column) ? equation.at(row, column) : Sum(Expected{output.stored(row, column)});
      }
    }
  }
}

// Fewer where each is a long sum, so that checking takes a small part of a second.
std::vector<Verifier::Entry> Verifier::choose_entries(const Operand& output, double flops) const {
  const Form& form = output.form;
  const double flops_for_entry = members_.front().work.flops / static_cast<double>(form.rows * form.columns) + 1;
  const double affordable = flops / flops_for_entry / static_cast<double>(members_.size());
  const auto count = static_cast<int64_t>(std::clamp(affordable, 16.0, members_.size() > 1 ? 64.0 : 512.0));
  std::vector<Entry> entries;
  for (const int64_t place : choose_places(output, count)) {
    Entry& entry = entries.emplace_back(Entry{place % form.rows, place / form.rows});
    if (form.packing == Packing::packed && !form.stores(entry.row, entry.column)) std::swap(entry.row, entry.column);
  }
  return entries;
}

Expected Verifier::expected(Sum sum, Type type, const Instance& instance) const {
  if (!instance.is_ours()) sum.add_in(type);  // OpenBLAS's sdsdot is no more accurate than its result
  Expected expected = sum.in(type, arithmetic_of(members_.front()));
  if (!generator::is_16_bit(type)) return expected;
  // When it splits k, cuBLAS may round each part to the type of the output.
  const Real stored = instance.is_ours() ? std::abs(sum.value()) + expected.tolerance : 8 * sum.typical_partial_sum();
  expected.tolerance += reference::storage_error(type, stored);
  return expected;
}

std::optional<std::string> Verifier::wrong_entry(const Sample& sample, const Instance& instance) const {
  const reference::Matrix results = instance.peek(sample.output);
  for (const auto& [row, column, sum] : sample.entries) {
    const Number found = results.stored(row, column);
    const Expected right = expected(sum, results.type, instance);
    if (!right.admits(found)) return describe(sample.output, row, column, found, right);
  }
  return std::nullopt;
}

std::optional<std::string> Verifier::large_residual(const Sample& sample, const Instance& instance) const {
  const reference::Matrix solution = instance.read(sample.output);
  const reference::Expression product = sample.equation.right_side.replacing(sample.output, solution);
  for (const Entry& entry : sample.entries) {
    const Expected right = expected(product.at(entry.row, entry.column), solution.type, instance);
    const Number given = sample.equation.given(entry.row, entry.column);
    if (std::isfinite(right.tolerance) && right.admits(given)) continue;
    return "the residual at " +
           describe(sample.output, entry.row, entry.column, right.value - given, {0, right.tolerance});
  }
  return std::nullopt;
}

std::optional<std::string> Verifier::mismatch(const Instance& instance) const {
  for (const Sample& sample : samples_) {
    auto reason = sample.equation.is_solve ? large_residual(sample, instance) : wrong_entry(sample, instance);
    if (reason) return reason;
  }
  for (const Problem& member : members_) {
    if (!member.work.judge) continue;
    if (const auto reason = member.work.judge(instance))
      return member.is_batch() ? fmt::format("in entry {}, {}", member.operands().front().member, *reason) : reason;
  }
  return std::nullopt;
}

std::optional<double> Verifier::relative_error(const Instance& instance) const {
  Real errors = 0, values = 0;
  for (const auto& [equation, output, entries] : samples_) {
    if (equation.is_solve) continue;
    const reference::Matrix results = instance.peek(output);
    for (const auto& [row, column, sum] : entries) {
      if (!output.form.stores(row, column)) continue;
      errors += std::norm(results.stored(row, column) - sum.value());
      values += std::norm(sum.value());
    }
  }
  return values != 0 ? std::optional(static_cast<double>(std::sqrt(errors / values))) : std::nullopt;
}

}  // namespace kiln::cli
