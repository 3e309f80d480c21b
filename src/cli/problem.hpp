// A case made concrete, in terms that no library owns: operands, cost, call and expected results.
#pragma once

#include <deque>
#include <functional>

#include "cli/case.hpp"
#include "cli/operand.hpp"
#include "cli/sum.hpp"

namespace kiln::cli {

// The kinds of argument, besides sizes and Op. dialects.hpp has how each library takes them.
struct Number : Exact {
  Type type;
};
struct RealNumber : Number {};
struct Array {
  const Operand* operand;

  Exact operator()(std::int64_t row, std::int64_t column = 0) const { return operand->value(row, column); }
};
struct Vector : Array {};
struct Result : Array {};
struct Matrix : Array {
  // An entry of op(matrix).
  [[nodiscard]] Exact entry(Op op, std::int64_t i, std::int64_t j) const {
    if (op == Op::none) return (*this)(i, j);
    return op == Op::transpose ? (*this)(j, i) : std::conj((*this)(j, i));
  }
};

enum class Use { read, write, update };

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

  // `defaults` stand in for the options that the case lacks. Throws UsageError for options that do not fit.
  Problem(Case written, const CaseOptions& defaults);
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
  Vector vector(std::string_view name, std::int64_t length, Use use);
  Matrix matrix(std::string_view name, std::int64_t rows, std::int64_t columns, Use use, Op op = Op::none);
  Array constants(std::string_view name, std::initializer_list<double> values);
  Result result(Type type);
  void plant(Array array, std::int64_t row, std::int64_t column, Exact value);
  void multiply_adds(double count);  // of elements; needless where memory is the bound at any size
  void call(Binder binder) { binder_ = std::move(binder); }
  void expect(Matrix output, std::function<Sum(std::int64_t, std::int64_t)> entry);
  void expect(Vector output, std::function<Sum(std::int64_t)> entry);
  void expect(Result output, std::function<Sum()> value);

  // For running it.
  [[nodiscard]] const std::string& routine() const { return case_.name; }
  [[nodiscard]] const std::string& label() const { return label_; }
  [[nodiscard]] const std::deque<Operand>& operands() const { return operands_; }
  [[nodiscard]] const std::vector<Expectation>& expectations() const { return expectations_; }
  [[nodiscard]] Call bind(Binding& binding) const { return binder_(binding); }
  [[nodiscard]] bool has_host_numbers() const { return has_host_numbers_; }
  [[nodiscard]] double flops() const { return flops_; }
  [[nodiscard]] double bytes() const { return bytes_; }
  // The cost of the call itself matters more than its work.
  [[nodiscard]] bool is_small() const { return bytes_ <= 1 << 20; }
  [[nodiscard]] bool is_memory_bound() const { return !is_small() && flops_ < 4 * bytes_; }

 private:
  Operand& add(std::string_view name, Type type, std::int64_t rows, std::int64_t columns);
  Operand& add_data(std::string_view name, std::int64_t rows, std::int64_t columns, Use use);
  void label_list(std::string_view key, const std::vector<std::int64_t>& list, std::size_t operands, bool own);

  Case case_;
  CaseOptions options_;
  std::string label_;
  std::deque<Operand> operands_;  // arguments point into it
  std::vector<Expectation> expectations_;
  Binder binder_;
  std::size_t data_operands_ = 0;
  std::size_t vectors_ = 0;
  bool has_beta_ = false;
  bool has_host_numbers_ = false;
  double flops_ = 0;
  double bytes_ = 0;
};

}  // namespace kiln::cli
