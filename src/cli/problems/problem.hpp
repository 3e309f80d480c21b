// A case made concrete, in terms that no library owns: operands, cost, call and expected results.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include "cli/problems/arguments.hpp"
#include "cli/problems/case.hpp"

namespace kiln::cli {

enum class Use { none, read, write, update };

// An output is not read if its factor is 0.
inline Use use_with(const Number& beta) { return beta == Exact() ? Use::write : Use::update; }

struct Binding;
using Call = std::function<void()>;
using Binder = std::function<Call(Binding&)>;

class Problem {
 public:
  struct Expectation {
    const Operand* output;
    std::function<Sum(std::int64_t row, std::int64_t column)> entry;
  };

  // What is left of one equation when a solution is put into it.
  struct Equations {
    const Operand* solution;
    std::function<Sum(const Entries& solution, std::int64_t row, std::int64_t column)> residual;
  };

  // `defaults` stand in for the options that the case lacks. Throws UsageError for options that do not fit.
  Problem(Case written, const CaseOptions& defaults) : Problem(std::move(written), defaults, 0) {}
  // The same, with the data and expectations of another member of the batch than the first.
  Problem(const Problem& batch, std::int64_t member) : Problem(batch.case_, batch.options_, member) {}
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  // For a routine's definition.
  [[nodiscard]] Type type() const { return case_.type; }
  [[nodiscard]] std::int64_t size(std::size_t which) const { return case_.sizes.at(which); }
  [[nodiscard]] Op transpose(std::size_t which) const { return case_.transposes.at(which); }
  Number number(double real, double imaginary);  // a real routine drops the imaginary part
  RealNumber real_number(double value);
  Number alpha() { return number(0.75, -0.5); }
  Number beta(double usual = 0);
  Side side();
  Uplo uplo();
  Diag diag();
  [[nodiscard]] std::int64_t member() const { return member_; }
  void allow_batches() { keys_.insert({"batch", "operands"}); }
  void allow_modes();
  // Gives the factors of op(A) * op(B) the kind of data that the case asks for.
  void allow_data(Matrix a, Op transa, Matrix b, Op transb);
  Vector vector(std::string_view name, std::int64_t length, Use use);
  // For a fused kernel: in the case's storage, and with no increment.
  Vector contiguous(std::string_view name, std::int64_t length, Use use);
  [[nodiscard]] fused::Storage storage() const;
  Matrix matrix(std::string_view name, std::int64_t rows, std::int64_t columns, Use use, Op op = Op::none);
  Matrix matrix_of(Type type, std::string_view name, std::int64_t rows, std::int64_t columns, Use use,
                   Op op = Op::none);
  Matrix unpadded(std::string_view name, std::int64_t rows, std::int64_t columns, Use use);
  Matrix band(std::string_view name, std::int64_t rows, std::int64_t columns, Use use);
  // These three hold the triangle `uplo()`, or the part of it that lies in the case's band.
  Matrix triangle(std::string_view name, std::int64_t order, Use use, Packing packing = Packing::full);
  Matrix mirrored(std::string_view name, std::int64_t order, Use use, Mirror mirror, Packing packing = Packing::full);
  Matrix factor(std::string_view name, std::int64_t order, Packing packing = Packing::full);
  Array constants(std::string_view name, std::initializer_list<double> values);
  Result result(Type type);
  Array cell(std::string_view name, Type type, double value);        // a number in the device's memory
  Vector results(std::int64_t reals, std::int64_t rooted_row = -1);  // see Operand
  void plant(Array array, std::int64_t row, std::int64_t column, Exact value);
  void multiply_adds(double count);  // of elements; needless where memory is the bound at any size
  // What a peer's binding is made for, if not the routine itself. Empty if the peers have nothing like it.
  void peers_call(std::string routine) { peer_routine_ = std::move(routine); }
  void call(Binder binder) { binder_ = std::move(binder); }
  void expect(Matrix output, std::function<Sum(std::int64_t, std::int64_t)> entry);
  void expect(Vector output, std::function<Sum(std::int64_t)> entry);
  void expect(Array output, std::function<Sum()> value);
  void expect_solution(Array output, decltype(Equations::residual) residual);

  // For running it.
  [[nodiscard]] const std::string& routine() const { return case_.name; }
  [[nodiscard]] const std::string& peer_routine() const { return peer_routine_; }
  [[nodiscard]] const std::string& label() const { return label_; }
  [[nodiscard]] bool has_batched_form() const { return keys_.contains("batch"); }
  [[nodiscard]] bool is_batch() const { return options_.batch.has_value(); }
  [[nodiscard]] std::int64_t members() const { return options_.batch.value_or(1); }
  [[nodiscard]] bool has_tables() const {
    return options_.operands.value_or(Addressing::strided) != Addressing::strided;
  }
  [[nodiscard]] bool has_strided_inputs() const { return options_.operands == Addressing::mixed; }
  [[nodiscard]] ComputeMode mode() const { return has_mode() ? *options_.mode : ComputeMode::standard; }
  // Of 16 or 8 bits, in every library.
  [[nodiscard]] bool has_narrow_factors() const { return operands_.front().type != type(); }
  // Whether accuracy is traded for speed, so that a time means little without the error.
  [[nodiscard]] bool shows_error() const {
    return has_mode() || has_narrow_factors() || (options_.data && keys_.contains("data"));
  }
  // A sample of a large batch, with its first and last members. A plain call is its own only member.
  [[nodiscard]] std::deque<Problem> checked_members() const;
  [[nodiscard]] const std::deque<Operand>& operands() const { return operands_; }
  [[nodiscard]] const std::vector<Expectation>& expectations() const { return expectations_; }
  [[nodiscard]] const std::optional<Equations>& equations() const { return equations_; }
  [[nodiscard]] Call bind(Binding& binding) const { return binder_(binding); }
  [[nodiscard]] bool has_host_numbers() const { return has_host_numbers_; }
  [[nodiscard]] double flops() const { return flops_ * static_cast<double>(members()); }
  [[nodiscard]] double bytes() const { return bytes_ * static_cast<double>(members()); }
  // The cost of the call itself matters more than its work.
  [[nodiscard]] bool is_small() const { return bytes() <= 1 << 20; }
  [[nodiscard]] bool is_memory_bound() const { return !is_small() && flops_ < 4 * bytes_; }

 private:
  Problem(Case written, const CaseOptions& defaults, std::int64_t member);

  [[nodiscard]] bool has_mode() const { return options_.mode && keys_.contains("mode"); }
  Operand& add(Operand operand);
  Operand& add_data(Operand operand, Use use, std::optional<Type> element = {});
  Operand& add_padded(Operand operand, Use use, std::optional<Type> element = {});
  const std::vector<std::int64_t>& band_widths(std::size_t most);
  void require_length(std::string_view key, const std::vector<std::int64_t>& list, std::size_t operands) const;

  Case case_;
  CaseOptions options_;
  std::int64_t member_;
  std::string label_;
  std::string peer_routine_ = case_.name;
  std::deque<Operand> operands_;  // arguments point into it
  std::vector<Expectation> expectations_;
  std::optional<Equations> equations_;
  Binder binder_;
  std::set<std::string_view> keys_;  // of the options that the routine has
  std::size_t data_operands_ = 0;
  std::size_t vectors_ = 0;
  bool has_host_numbers_ = false;
  double flops_ = 0;  // of one member, as are the bytes
  double bytes_ = 0;
};

}  // namespace kiln::cli
