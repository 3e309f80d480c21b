// Places a problem's operands as its options say, and refuses the options that its routine does not take.
#include "cli/problems/problem.hpp"

#include <fmt/format.h>

#include <random>

namespace kiln::cli {
namespace {

// A list of the wrong length is refused once the operands have been counted.
int64_t pick(const std::vector<int64_t>& list, std::size_t which, int64_t usual) {
  return list.empty() ? usual : list[which % list.size()];
}

}  // namespace

Problem::Problem(Case written, const CaseOptions& defaults, int64_t member)
    : case_(std::move(written)), options_(case_.options.or_else(defaults)), member_(member), label_(case_.text()) {
  work = case_.routine->define(*this);

  if (is_batch() && !has_batched_form()) throw UsageError("{} has no batched form", routine());
  if (options_.operands && !is_batch()) throw UsageError("{} takes operands only with batch=COUNT", routine());
  for (const auto& [key, value] : case_.options.given()) {
    if (!keys_.contains(key)) throw UsageError("{} has no {}", routine(), key);
  }
  for (const auto& [key, value] : options_.given()) {
    if (keys_.contains(key)) label_ += fmt::format(" {}={}", key, value);
  }
  require_length("offset", options_.offsets, offsets_);
  require_length("pad", options_.pads, offsets_);
  require_length("inc", options_.increments, increments_);
  // BLAS takes such a vector for an empty one.
  if (offsets_ == 1 && operands_.front().form.ld < 0) {
    throw UsageError("{} has one vector, so its increment must be positive", routine());
  }
}

void Problem::require_length(std::string_view key, const std::vector<int64_t>& list, std::size_t operands) const {
  if (operands == 0 || list.size() <= 1 || list.size() == operands) return;
  throw UsageError("{} has {} values, but {} takes one for all operands or one for each of {}", key, list.size(),
                   routine(), operands);
}

// Few where each has long sums for the host to work out.
std::deque<Problem> Problem::checked_members() const {
  const int64_t count = std::min<int64_t>(members(), work.bytes > 1 << 17 ? 4 : 32);
  std::set<int64_t> chosen{0, members() - 1};
  std::mt19937_64 random(members());
  while (std::ssize(chosen) < count) chosen.insert(static_cast<int64_t>(random() % members()));
  std::deque<Problem> problems;
  for (const int64_t member : chosen) problems.emplace_back(*this, member);
  return problems;
}

const CaseOptions& Problem::take(std::string_view key) {
  keys_.insert(key);
  return options_;
}

Operand& Problem::add(std::string_view name, Type type, const Form& form) {
  Operand& operand = operands_.emplace_back(name, type, form);
  operand.buffer = operands_.size() - 1;
  operand.members = members();
  operand.member = member_;
  if (form.extent() > (std::numeric_limits<int64_t>::max() - largest_size) / members() - largest_size) {
    throw UsageError("{}: {} has more elements than can be counted", label_, name);
  }
  return operand;
}

Operand& Problem::add_with_offset(std::string_view name, Type type, const Form& form) {
  Operand& operand = add(name, type, form);
  operand.offset = pick(take("offset").offsets, offsets_++, 0);
  return operand;
}

Operand& Problem::add_matrix(std::string_view name, Type type, const Form& form) {
  const int64_t pad = pick(take("pad").pads, offsets_, 0);
  if (pad != 0 && form.line_length() + pad > largest_size) {
    throw UsageError("{}: with its pad, a column of {} is longer than {}", label_, name, largest_size);
  }
  Operand& operand = add_with_offset(name, type, form.by_columns() ? form.padded(pad) : form);
  operand.pad = pad;
  return operand;
}

Operand& Problem::add_vector(std::string_view name, Type type, int64_t length) {
  return add_matrix(name, type, Form::vector(length, pick(take("inc").increments, increments_++, 1)));
}

Operand& Problem::add_overlay(std::string_view name, const Operand& under, const Form& form) {
  Operand& operand = overlays_.emplace_back(name, under.type, form);
  operand.buffer = under.buffer;
  operand.offset = under.offset;
  operand.members = members();
  operand.member = member_;
  return operand;
}

}  // namespace kiln::cli
