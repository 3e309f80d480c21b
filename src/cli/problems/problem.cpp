#include "cli/problems/problem.hpp"

#include <fmt/format.h>

#include <random>

#include "cli/problems/narrow.hpp"
#include "cli/problems/routines.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// A list of the wrong length is refused once the operands have been counted.
std::int64_t pick(const std::vector<std::int64_t>& list, std::size_t which, std::int64_t usual) {
  return list.empty() ? usual : list[which % list.size()];
}

}  // namespace

Problem::Problem(Case written, const CaseOptions& defaults, std::int64_t member)
    : case_(std::move(written)), options_(case_.options.or_else(defaults)), member_(member), label_(case_.text()) {
  case_.routine->define(*this);

  if (is_batch() && !has_batched_form()) throw UsageError("{} has no batched form", routine());
  if (options_.operands && !is_batch()) throw UsageError("{} takes operands only with batch=COUNT", routine());
  for (const auto& [key, value] : case_.options.given()) {
    if (!keys_.contains(key)) throw UsageError("{} has no {}", routine(), key);
  }
  for (const auto& [key, value] : options_.given()) {
    if (keys_.contains(key)) label_ += fmt::format(" {}={}", key, value);
  }
  require_length("offset", options_.offsets, data_operands_);
  require_length("pad", options_.pads, data_operands_);
  require_length("inc", options_.increments, vectors_);
  // BLAS takes such a vector for an empty one.
  if (data_operands_ == 1 && operands_.front().increment < 0) {
    throw UsageError("{} has one vector, so its increment must be positive", routine());
  }
}

void Problem::require_length(std::string_view key, const std::vector<std::int64_t>& list, std::size_t operands) const {
  if (operands == 0 || list.size() <= 1 || list.size() == operands) return;
  throw UsageError("{} has {} values, but {} takes one for all operands or one for each of {}", key, list.size(),
                   routine(), operands);
}

// Few where each has long sums for the host to work out.
std::deque<Problem> Problem::checked_members() const {
  const std::int64_t count = std::min<std::int64_t>(members(), bytes_ > 1 << 17 ? 4 : 32);
  std::set<std::int64_t> chosen{0, members() - 1};
  std::mt19937_64 random(members());
  while (std::ssize(chosen) < count) chosen.insert(static_cast<std::int64_t>(random() % members()));
  std::deque<Problem> problems;
  for (const std::int64_t member : chosen) problems.emplace_back(*this, member);
  return problems;
}

Number Problem::number(double real, double imaginary) {
  has_host_numbers_ = true;
  return {decode(type(), encode(type(), {real, imaginary})), type()};
}

RealNumber Problem::real_number(double value) { return {{number(value, 0), generator::real_type(type())}}; }

Number Problem::beta(double usual) {
  keys_.insert("beta");
  return number(options_.beta.value_or(usual), 0);
}

void Problem::allow_modes() {
  if (!generator::is_double(type())) keys_.insert("mode");
}

void Problem::allow_data(Matrix a, Op transa, Matrix b, Op transb) {
  keys_.insert("data");
  Operand &left = operands_.at(a.operand->index), &right = operands_.at(b.operand->index);
  left.data = right.data = options_.data.value_or(Data::uniform);
  left.is_summed_down = transa != Op::none;
  right.is_summed_down = transb == Op::none;
  right.sign_of_second_half = -1;
  // The host takes a longer sum to repeat with the usual period.
  const std::int64_t k = right.is_summed_down ? right.rows : right.columns;
  if (right.data == Data::cancelling && (k % 2 != 0 || k > data_period)) {
    throw UsageError("{}: data=cancelling needs an even k below {}", label_, data_period);
  }
}

Side Problem::side() {
  keys_.insert("side");
  return options_.side.value_or(Side::left);
}

Uplo Problem::uplo() {
  keys_.insert("uplo");
  return options_.uplo.value_or(Uplo::lower);
}

Diag Problem::diag() {
  keys_.insert("diag");
  return options_.diag.value_or(Diag::non_unit);
}

const std::vector<std::int64_t>& Problem::band_widths(std::size_t most) {
  keys_.insert("band");
  if (options_.band.empty() || options_.band.size() > most) {
    throw UsageError("{} needs band=WIDTH{}", routine(), most == 2 ? " or band=BELOW,ABOVE" : "");
  }
  return options_.band;
}

Operand& Problem::add(Operand operand) {
  operand.index = operands_.size();
  operand.members = members();
  operand.member = member_;
  if (operand.stride() > (std::numeric_limits<std::int64_t>::max() - largest_size) / members()) {
    throw UsageError("{}: {} has more elements than can be counted", label_, operand.name);
  }
  return operands_.emplace_back(std::move(operand));
}

Operand& Problem::add_data(Operand operand, Use use, std::optional<Type> element) {
  keys_.insert("offset");
  operand.type = element.value_or(case_.element);
  operand.is_only_read = use == Use::read;
  operand.offset = pick(options_.offsets, data_operands_++, 0);
  const int passes = use == Use::update ? 2 : use == Use::none ? 0 : 1;
  bytes_ += passes * (operand.narrow ? static_cast<double>(operand.narrow->bytes(operand.rows))
                                     : static_cast<double>(operand.entries()) * generator::size_of(operand.type));
  return add(std::move(operand));
}

Operand& Problem::add_padded(Operand operand, Use use, std::optional<Type> element) {
  keys_.insert("pad");
  operand.pad = pick(options_.pads, data_operands_, 0);
  if (operand.pad != 0 && operand.leading_dimension() > largest_size) {
    throw UsageError("{}: with its pad, a column of {} is longer than {}", label_, operand.name, largest_size);
  }
  return add_data(std::move(operand), use, element);
}

Vector Problem::vector(std::string_view name, std::int64_t length, Use use) {
  keys_.insert("inc");
  return {{&add_padded({.name = name, .rows = length, .increment = pick(options_.increments, vectors_++, 1)}, use)}};
}

fused::Storage Problem::storage() const {
  return options_.storage.empty() ? type() : narrow_storage(options_.storage, type());
}

Vector Problem::contiguous(std::string_view name, std::int64_t length, Use use) {
  keys_.insert("storage");
  const auto narrow = options_.storage.empty() ? std::nullopt : std::optional(storage());
  const Operand& operand = add_data({.name = name, .rows = length, .narrow = narrow}, use);
  if (storage().block != 0 && operand.offset != 0) throw UsageError("a block-scaled vector takes no offset");
  return {{&operand}};
}

Matrix Problem::matrix(std::string_view name, std::int64_t rows, std::int64_t columns, Use use, Op op) {
  return matrix_of(case_.element, name, rows, columns, use, op);
}

Matrix Problem::matrix_of(Type type, std::string_view name, std::int64_t rows, std::int64_t columns, Use use, Op op) {
  if (op != Op::none) std::swap(rows, columns);
  return {{&add_padded({.name = name, .rows = rows, .columns = columns}, use, type)}};
}

Matrix Problem::unpadded(std::string_view name, std::int64_t rows, std::int64_t columns, Use use) {
  return {{&add_data({.name = name, .rows = rows, .columns = columns}, use)}};
}

Matrix Problem::band(std::string_view name, std::int64_t rows, std::int64_t columns, Use use) {
  const std::int64_t below = band_widths(2).front(), above = band_widths(2).back();
  return {{&add_padded(
      {.name = name, .rows = rows, .columns = columns, .below = below, .above = above, .packing = Packing::band},
      use)}};
}

Matrix Problem::triangle(std::string_view name, std::int64_t order, Use use, Packing packing) {
  Operand operand{.name = name, .rows = order, .columns = order, .below = 0, .above = 0, .packing = packing};
  (uplo() == Uplo::lower ? operand.below : operand.above) =
      packing == Packing::band ? band_widths(1).front() : order - 1;
  return {{packing == Packing::packed ? &add_data(std::move(operand), use) : &add_padded(std::move(operand), use)}};
}

Matrix Problem::mirrored(std::string_view name, std::int64_t order, Use use, Mirror mirror, Packing packing) {
  return {{triangle(name, order, use, packing).operand}, mirror};
}

Matrix Problem::factor(std::string_view name, std::int64_t order, Packing packing) {
  const Operand* const operand = triangle(name, order, Use::read, packing).operand;
  operands_.back().is_factor = true;
  if (diag() == Diag::unit) bytes_ -= static_cast<double>(order) * generator::size_of(type());
  return {{operand}, Mirror::none, diag()};
}

Array Problem::constants(std::string_view name, std::initializer_list<double> values) {
  const Array array{&add({.name = name, .type = type(), .rows = std::ssize(values), .is_constant = true})};
  for (std::int64_t row = 0; const double value : values) plant(array, row++, 0, value);
  return array;
}

Result Problem::result(Type type) {
  if (is_batch()) bytes_ += generator::size_of(type);  // beside a short vector, it counts
  return {{&add({.name = "result", .type = type, .is_result = true})}};
}

Array Problem::cell(std::string_view name, Type type, double value) {
  const Array cell{&add({.name = name, .type = type, .is_constant = true})};
  plant(cell, 0, 0, value);
  return cell;
}

Vector Problem::results(std::int64_t reals, std::int64_t rooted_row) {
  return {{&add({.name = "results", .type = generator::real_type(type()), .rows = reals, .rooted_row = rooted_row})}};
}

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

void Problem::expect(Array output, std::function<Sum()> value) {
  expectations_.push_back({output.operand, [value = std::move(value)](auto, auto) { return value(); }});
}

void Problem::expect_solution(Array output, decltype(Equations::residual) residual) {
  equations_ = Equations{output.operand, std::move(residual)};
}

}  // namespace kiln::cli
