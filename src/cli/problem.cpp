#include "cli/problem.hpp"

#include <fmt/format.h>

#include "cli/routines.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// A list of the wrong length is refused once the operands have been counted.
std::int64_t pick(const std::vector<std::int64_t>& list, std::size_t which, std::int64_t usual) {
  return list.empty() ? usual : list[which % list.size()];
}

}  // namespace

Problem::Problem(Case written, const CaseOptions& defaults)
    : case_(std::move(written)), options_(case_.options), label_(case_.text()) {
  const CaseOptions& own = case_.options;
  if (own.offsets.empty()) options_.offsets = defaults.offsets;
  if (own.increments.empty()) options_.increments = defaults.increments;
  if (!own.beta) options_.beta = defaults.beta;

  case_.routine->define(*this);

  label_list("offset", options_.offsets, data_operands_, !own.offsets.empty());
  label_list("inc", options_.increments, vectors_, !own.increments.empty());
  if (own.beta && !has_beta_) throw UsageError("{} has no beta", routine());
  if (options_.beta && has_beta_) label_ += fmt::format(" beta={}", *options_.beta);
  // BLAS takes such a vector for an empty one.
  if (data_operands_ == 1 && operands_.front().increment < 0) {
    throw UsageError("{} has one vector, so its increment must be positive", routine());
  }
}

void Problem::label_list(std::string_view key, const std::vector<std::int64_t>& list, std::size_t operands, bool own) {
  if (list.empty() || (operands == 0 && !own)) return;
  if (operands == 0) throw UsageError("{} has no {}", routine(), key);
  if (list.size() != 1 && list.size() != operands) {
    throw UsageError("{} has {} values, but {} takes one for all operands or one for each of {}", key, list.size(),
                     routine(), operands);
  }
  label_ += fmt::format(" {}={}", key, fmt::join(list, ","));
}

Number Problem::number(double real, double imaginary) {
  has_host_numbers_ = true;
  return {decode(type(), encode(type(), {real, imaginary})), type()};
}

RealNumber Problem::real_number(double value) { return {{number(value, 0), generator::real_type(type())}}; }

Number Problem::beta(double usual) {
  has_beta_ = true;
  return number(options_.beta.value_or(usual), 0);
}

Operand& Problem::add(std::string_view name, Type type, std::int64_t rows, std::int64_t columns) {
  return operands_.emplace_back(Operand{name, operands_.size(), type, rows, columns});
}

Operand& Problem::add_data(std::string_view name, std::int64_t rows, std::int64_t columns, Use use) {
  Operand& operand = add(name, type(), rows, columns);
  operand.offset = pick(options_.offsets, data_operands_++, 0);
  bytes_ += static_cast<double>(rows * columns) * generator::size_of(type()) * (use == Use::update ? 2 : 1);
  return operand;
}

Vector Problem::vector(std::string_view name, std::int64_t length, Use use) {
  Operand& operand = add_data(name, length, 1, use);
  operand.increment = pick(options_.increments, vectors_++, 1);
  return {{&operand}};
}

Matrix Problem::matrix(std::string_view name, std::int64_t rows, std::int64_t columns, Use use, Op op) {
  if (op != Op::none) std::swap(rows, columns);
  return {{&add_data(name, rows, columns, use)}};
}

Array Problem::constants(std::string_view name, std::initializer_list<double> values) {
  const Array array{&add(name, type(), std::ssize(values), 1)};
  for (std::int64_t row = 0; const double value : values) plant(array, row++, 0, value);
  return array;
}

Result Problem::result(Type type) { return {{&add("result", type, 1, 1)}}; }

void Problem::plant(Array array, std::int64_t row, std::int64_t column, Exact value) {
  Operand& operand = operands_.at(array.operand->index);
  operand.planted[operand.position(row, column)] = decode(operand.type, encode(operand.type, value));
}

void Problem::multiply_adds(double count) { flops_ = count * (generator::is_complex(type()) ? 8 : 2); }

void Problem::expect(Matrix output, std::function<Sum(std::int64_t, std::int64_t)> entry) {
  expectations_.push_back({output.operand, std::move(entry)});
}

void Problem::expect(Vector output, std::function<Sum(std::int64_t)> entry) {
  expectations_.push_back({output.operand, [entry = std::move(entry)](auto row, auto) { return entry(row); }});
}

void Problem::expect(Result output, std::function<Sum()> value) {
  expectations_.push_back({output.operand, [value = std::move(value)](auto, auto) { return value(); }});
}

}  // namespace kiln::cli
