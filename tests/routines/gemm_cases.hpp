// One GEMM with guarded operands, and its check.
#pragma once

#include <array>

#include "plan/profile.hpp"
#include "support/reference.hpp"
#include "support/scalar.hpp"

namespace kiln::test {

using reference::Sizes;

// Kernels choose their loads by the alignment of each operand.
enum class Storage {
  tight,
  aligned,  // padded so that every line is aligned
  odd_ld,
  odd_offset,
  only_a_misaligned,
  only_b_misaligned,
  only_c_misaligned,
};
inline constexpr std::array storages{Storage::tight,
                                     Storage::aligned,
                                     Storage::odd_ld,
                                     Storage::odd_offset,
                                     Storage::only_a_misaligned,
                                     Storage::only_b_misaligned,
                                     Storage::only_c_misaligned};
inline constexpr std::array ops{Op::none, Op::transpose, Op::conjugate_transpose};

struct GemmCase {
  Sizes sizes;
  Op transa = Op::none;
  Op transb = Op::none;
  Layout layout = Layout::column_major;
  Storage storage = Storage::tight;
  Number alpha{0.7L, -1.3L};
  Number beta{-1.1L, 0.4L};
  bool device_scalars = false;
  bool svm = false;
  int64_t batch = 1;
  std::optional<Type> output{};  // if not the type of the sums
  ComputeMode mode = ComputeMode::standard;
};

// An operand whose factor is 0 is full of NaN. A small product is compared with the reference element by element.
// A large or narrow one gets integers, so that it is exact, and is compared through its product with a random vector.
class Gemm {
 public:
  Gemm(Device& device, Type type, const GemmCase& which);

  // Through the public interface, which has no batch.
  Gemm& run();
  // Through routines::gemm. Given a profile, it has no other to fall back on.
  Gemm& run_batch(const plan::Profile* profile = nullptr);

  Verdict verdict() const;
  [[nodiscard]] Values result() const { return c_.read(); }

 private:
  [[nodiscard]] bool is_exact() const;
  [[nodiscard]] Type output() const { return case_.output.value_or(sum_type(type_)); }
  [[nodiscard]] ScalarArgument scalar(Number value) const;
  [[nodiscard]] Values draw(int64_t count, Number factor);
  [[nodiscard]] Array place(char name, int64_t rows, int64_t columns, Op op, const Values& values) const;
  Verdict compare_through_vector() const;
  Verdict compare_rounded() const;

  Device& device_;
  Type type_;
  GemmCase case_;
  Random random_;
  ScalarArgument alpha_, beta_;
  Values op_a_, op_b_, old_c_;
  Array a_, b_, c_;
};

}  // namespace kiln::test
