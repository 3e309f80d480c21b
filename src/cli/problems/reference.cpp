#include "cli/problems/reference.hpp"

#include <algorithm>
#include <random>

#include "cli/problems/narrow.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// Places in column-major order. Half of them lie next to the corners, where kernels have their special cases.
std::vector<std::int64_t> sample(const Operand& output, std::int64_t count) {
  const std::int64_t size = output.rows * output.columns;
  std::vector<std::int64_t> places;
  if (size <= count) {
    for (std::int64_t place = 0; place < size; ++place) places.push_back(place);
    return places;
  }
  for (std::int64_t step = 0; step < std::min(count / 8, output.rows); ++step) {
    const std::int64_t last_column = size - output.rows;
    places.insert(places.end(), {step, output.rows - 1 - step, last_column + step, size - 1 - step});
  }
  std::mt19937_64 random(size + output.member);
  while (std::ssize(places) < count) places.push_back(std::uniform_int_distribution<std::int64_t>(0, size - 1)(random));
  return places;
}

long double epsilon_of(Type type) {
  if (is_integer(type)) return 0;
  return generator::is_double(type) ? std::numeric_limits<double>::epsilon() : std::numeric_limits<float>::epsilon();
}

std::string to_text(Type type, Exact value) {
  const std::complex<double> near(value);
  return generator::is_complex(type) ? fmt::format("{}{:+}i", near.real(), near.imag())
                                     : fmt::format("{}", near.real());
}

std::string place_of(const Operand& operand, std::int64_t row, std::int64_t column) {
  const std::string member = operand.members > 1 ? fmt::format("[{}]", operand.member) : "";
  return fmt::format("{}{}({}, {})", operand.name, member, row, column);
}

}  // namespace

Reference::Reference(const Problem& problem) : members_(problem.checked_members()) {
  for (const Problem& member : members_) {
    for (const auto& [output, entry] : member.expectations()) {
      std::vector<Entry> entries;
      for (const std::int64_t place : sample(*output, sample_size(*output, 4e6))) {
        std::int64_t row = place % output->rows;
        std::int64_t column = place / output->rows;
        if (output->packing == Packing::packed && !output->holds(row, column)) std::swap(row, column);
        // The other triangle must stay as it was.
        const Sum expected = output->holds(row, column) ? entry(row, column) : Sum{output->value(row, column)};
        entries.push_back({row, column, expected});
      }
      samples_.push_back({output, std::move(entries)});
    }
  }
}

// For each member. Fewer where each entry is a long sum, so that checking takes a small part of a second.
std::int64_t Reference::sample_size(const Operand& output, double flops) const {
  const auto entries = static_cast<double>(output.members * output.rows * output.columns);
  const double affordable = flops / (members_.front().flops() / entries + 1) / static_cast<double>(members_.size());
  return static_cast<std::int64_t>(std::clamp(affordable, 16.0, members_.size() > 1 ? 64.0 : 512.0));
}

long double Reference::tolerance_of(const Sum& sum, Type type, const Instance& instance) const {
  const Problem& problem = members_.front();
  const long double epsilon = epsilon_of(type);
  long double tolerance = sum.tolerance(epsilon);
  // Tensor cores cut a sum off after every few terms, where others round it, so these errors do not cancel.
  if (problem.has_narrow_factors() || problem.mode() != ComputeMode::standard) {
    tolerance += epsilon * sum.terms() / 16 * sum.scale();
  }
  if (problem.mode() == ComputeMode::tf32) tolerance += 0x1p-8 * sum.scale();  // each factor keeps 10 bits
  if (!generator::is_16_bit(type)) return tolerance;
  // When it splits k, cuBLAS may round each part to the type of the output.
  const long double stored = instance.is_ours() ? std::abs(sum.value()) + tolerance : 8 * sum.scale();
  return tolerance + storage_error(type, static_cast<double>(stored));
}

// The sums are made anew for each library, so there are fewer of them.
std::optional<std::string> Reference::unsolved(const Instance& instance, const Problem& member) const {
  const auto& [output, residual] = member.equations().value();
  const Entries solution = instance.read(*output);
  for (const std::int64_t place : sample(*output, sample_size(*output, 1e6))) {
    const std::int64_t row = place % output->rows;
    const std::int64_t column = place / output->rows;
    const Sum found = residual(solution, row, column);
    const long double tolerance = tolerance_of(found, output->type, instance);
    if (std::isfinite(tolerance) && std::abs(found.value()) <= tolerance) continue;
    return fmt::format("the residual at {} is {}, but should be within {:.2g} of 0", place_of(*output, row, column),
                       to_text(output->type, found.value()), static_cast<double>(tolerance));
  }
  return std::nullopt;
}

std::optional<std::string> Reference::mismatch(const Instance& instance) const {
  for (const auto& [output, entries] : samples_) {
    const Entries results = instance.peek(*output);
    for (const auto& [row, column, expected] : entries) {
      const Exact found = results(row, column);
      const long double tolerance = tolerance_of(expected, output->type, instance);
      if (std::abs(found - expected.value()) <= tolerance) continue;
      return fmt::format("{} is {}, but should be within {:.2g} of {}", place_of(*output, row, column),
                         to_text(output->type, found), static_cast<double>(tolerance),
                         to_text(output->type, expected.value()));
    }
  }
  for (const Problem& member : members_) {
    if (auto reason = member.equations() ? unsolved(instance, member) : std::nullopt) return reason;
  }
  return std::nullopt;
}

std::optional<double> Reference::relative_error(const Instance& instance) const {
  long double errors = 0, values = 0;
  for (const auto& [output, entries] : samples_) {
    const Entries results = instance.peek(*output);
    for (const auto& [row, column, expected] : entries) {
      if (!output->holds(row, column)) continue;
      errors += std::norm(results(row, column) - expected.value());
      values += std::norm(expected.value());
    }
  }
  return values != 0 ? std::optional(static_cast<double>(std::sqrt(errors / values))) : std::nullopt;
}

}  // namespace kiln::cli
