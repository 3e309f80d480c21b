// Sets up one small problem for a kernel: its operands, and its launches.
//
// Operands hold small integers, so that most results are exact in every type. Guard zones lie around them, and those
// and all padding hold NaN, so that a stray read spoils a result.
#pragma once

#include <deque>
#include <functional>
#include <random>

#include "generator/spill.hpp"
#include "generator/tables.hpp"
#include "plan/profile.hpp"
#include "proof/cell.hpp"

namespace kiln::proof {

// A plain problem takes a kernel's fast paths: its lines are aligned, and its scalars are passed by value. An awkward
// one has odd offsets and strides, scalars in memory, a batch, and tables of pointers if the kernel takes those.
enum class Style { plain, awkward };

enum class Placement { aligned, odd, behind_table };

// The shapes of operands, which have no memory yet.
MatrixView dense(Type type, int64_t rows, int64_t columns, Placement placement);
MatrixView packed(Type type, int64_t n, Uplo uplo);

// For the plans: a device of two compute units, so that a little work makes several work-groups.
plan::Profile small_device(bool cpu_schedule);
inline constexpr int64_t ample_workspace = 1 << 30;

// The spill block of a kernel holds these numbers: calls visit(cell, value) for each.
void for_each_spilled(const Memory& block, const generator::SpilledArguments& spilled,
                      const std::function<void(const Cell&, Complex)>& visit);

class Problem {
 public:
  Problem(const generator::Form& form, Style style)
      : batch(style == Style::plain ? 1 : 2), form_(form), style_(style) {}

  // For the operands that follow.
  int64_t batch;
  bool has_negative_numbers = true;

  [[nodiscard]] bool is_awkward() const { return style_ == Style::awkward; }
  // Of an operand that the kernel can take through a table, and of one that it cannot.
  [[nodiscard]] Placement placement() const;
  [[nodiscard]] Placement strided() const { return is_awkward() ? Placement::odd : Placement::aligned; }

  // Each part is from 1 to 3 in magnitude.
  Complex draw(Type type);

  // These hold drawn numbers.
  MatrixView matrix(std::string name, MatrixView shape, Placement placement);
  VectorView vector(std::string name, Type type, int64_t n, int64_t increment, Placement placement);
  // A real type drops the imaginary part.
  ScalarOperand scalar(std::string name, Type type, Complex value);
  ScalarOperand fused_scalar(Type type, Complex value);

  // These start their buffers. The kernel may leave anything in scratch memory, and must leave the counters 0.
  Memory blank(std::string name, int64_t bytes);
  Memory scratch(int64_t bytes);
  Memory counters();

  template <class Kernel, class Arguments>
  void launch(const Kernel& kernel, const Arguments& arguments, int64_t groups) {
    const auto list_all = [&](auto& list) {
      list_operands(list, kernel, arguments);
      if (form_.has_tables) list_tables(list, kernel, arguments, listed_);
    };
    auto& launch = launches_.emplace_back();
    launch.groups = groups;
    if (!form_.spills) {
      Recorder recorder(launch.arguments);
      return list_all(recorder);
    }
    generator::SpilledArguments spilled;
    list_all(spilled);
    generator::KeptArguments<Recorder> recorder(launch.arguments);
    list_all(recorder);
    recorder.pointer("spill_block", "long", generator::Access::read, block_of(spilled));
  }

  runtime::KnownAnswerTest finish() &&;

 private:
  // A list of operands that notes their values.
  class Recorder : public generator::Passing {
   public:
    explicit Recorder(std::vector<runtime::KnownAnswerTest::Argument>& arguments) : arguments_(arguments) {}

    void integer(generator::Name name, int64_t value);
    void number(generator::Name name, Type type, Complex value);
    void pointer(generator::Name name, std::string_view pointee, generator::Access access, const Memory& memory);
    void fused_scalar(generator::Name name, Type type, const ScalarOperand& scalar) {
      list_fused_scalar(*this, name, type, scalar);
    }

   private:
    std::vector<runtime::KnownAnswerTest::Argument>& arguments_;
  };

  MatrixView behind_table(MatrixView matrix);
  Memory block_of(const generator::SpilledArguments& spilled);

  generator::Form form_;
  Style style_;
  std::minstd_rand random_;  // with its default seed, so that a proof is the same every time
  std::deque<Buffer> buffers_;
  std::vector<runtime::KnownAnswerTest::Launch> launches_;
  generator::ListedBuffers listed_{};
  std::size_t tables_ = 0;
  int odd_operands_ = 0;
};

// Those of one kernel.
class Problems {
 public:
  explicit Problems(const generator::Form& form) : form_(form) {}

  Problem& add(Style style) { return problems_.emplace_back(form_, style); }
  std::array<std::reference_wrapper<Problem>, 2> add_both_styles() { return {add(Style::plain), add(Style::awkward)}; }
  runtime::Proof finish() &&;

 private:
  generator::Form form_;
  std::deque<Problem> problems_;
};

}  // namespace kiln::proof
