// The checks of a CLBlast routine. bindings/generate/clblast_bodies.py writes the routines, and has their order.
#pragma once

#include <kiln/blas/batch_at.hpp>

#include "api/rules.hpp"
#include "api/status_code.hpp"

namespace kiln::clblast {

using std::size_t;

// On whose account all calls are made, until the cache is cleared.
const Owner& owner();

// The statuses with which an operand is refused.
struct Role {
  const char* name;
  cl_int not_a_buffer;
  cl_int bad_spacing;
  cl_int too_small;
};
extern const Role as_a, as_b, as_c, as_x, as_y, as_z;

struct Place {
  cl_mem buffer;
  size_t offset;
};

// As BLAS has it, at its lowest address.
struct Vector {
  Address address;
  std::int64_t inc;
};

// Of an image and a kernel.
struct Axis {
  size_t size, taps, pad, stride, dilation;
};

// first + steps * stride, or the largest size if that overflows.
size_t reach(size_t first, size_t steps, size_t stride);

inline rules::Lines<size_t> band_of(rules::Lines<size_t> whole, size_t below, size_t above = 0) {
  return {whole.count, reach(reach(1, below, 1), above, 1)};
}

// A rank update takes either transpose for the one that its output needs.
inline Op fitting(Op op, rules::Mirror mirror) {
  if (op == Op::none) return op;
  return mirror == rules::Mirror::hermitian ? Op::conjugate_transpose : Op::transpose;
}

class ClblastCall {
 public:
  ClblastCall(const char* function, Type type, const cl_command_queue* queue, cl_event* event)
      : function_(function), type_(type), queue_(queue), event_(event) {}

  // `routine` checks its arguments and returns the event of its work.
  template <class Routine>
  [[nodiscard]] cl_int run(Routine routine) const noexcept {
    const cl_int status = api::status_code_of([&] {
      require_queue();
      Event done = routine();
      if (event_ != nullptr) *event_ = done.release();
    });
    // CLBlast asks this first, but a call that succeeds need not ask at all.
    return status == CL_SUCCESS ? status : precision_or(status);
  }

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] Queue queue() const;

  [[nodiscard]] Layout layout(const char* name, int value) const;
  [[nodiscard]] Op op(const char* name, int value) const;
  [[nodiscard]] Uplo uplo(const char* name, int value) const;
  [[nodiscard]] Diag diag(const char* name, int value) const;
  [[nodiscard]] Side side(const char* name, int value) const;
  [[nodiscard]] KernelMode mode(const char* name, int value) const;

  void require_batch(const char* name, size_t count) const;
  void require_positive(const char* name, size_t size) const;
  [[nodiscard]] size_t highest(const char* name, const size_t* offsets, size_t count) const;

  void check_matrix(const Role& role, Place place, size_t ld, rules::Lines<size_t> lines) const;
  void check_packed(const Role& role, Place place, size_t order) const;
  void check_numbers(const char* name, Place place, Type held, size_t count) const;
  void check_convolution(size_t channels, Axis down, Axis across, size_t kernel_count, size_t image_count,
                         Place kernels, Place maps) const;
  // An increment that is negative as a signed number walks down from the offset, as it does in CLBlast's kernels.
  [[nodiscard]] Vector vector(const Role& role, Place place, size_t inc, size_t length, bool may_descend) const;

  [[nodiscard]] Address elements(Place place) const { return {type_, place.buffer, nullptr, place.offset}; }
  [[nodiscard]] static Address index(Place place) { return {Type::uint32, place.buffer, nullptr, place.offset}; }
  [[nodiscard]] Address real_part(Place place) const;

  [[nodiscard]] Event size_temp_buffer(size_t* bytes) const;

 private:
  void require_queue() const;
  [[nodiscard]] cl_int precision_or(cl_int status) const noexcept;
  // The place of `value` among `count` enumerators that start at `first`.
  [[nodiscard]] int ordinal(const char* name, int value, int first, int count) const;
  void require_room(const Role& role, Place place, Type held, size_t elements) const;

  const char* function_;
  Type type_;
  const cl_command_queue* queue_;
  cl_event* event_;
};

}  // namespace kiln::clblast
