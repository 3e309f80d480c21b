// A handle, and guarded operands that convert to the pointers of <kilnblas.h>.
#pragma once

#include <kilnblas.h>

#include <array>

#include "support/array.hpp"

namespace kiln::test::c {

enum class Memory {
  svm,
  buffers,  // registered ones, with SVM turned off
};

inline Memory each_memory() { return GENERATE(Memory::svm, Memory::buffers); }

// The status is as wanted. If it is a failure, the last error's message has this part.
Verdict gives(kilnblasStatus_t status, kilnblasStatus_t wanted, std::string_view part = {});
inline Verdict succeeds(kilnblasStatus_t status) { return gives(status, KILNBLAS_STATUS_SUCCESS); }
inline Verdict is_refused(kilnblasStatus_t status, std::string_view part) {
  return gives(status, KILNBLAS_STATUS_INVALID_VALUE, part);
}

class Front {
  ScopedEnvironment environment_;

 public:
  explicit Front(Memory kind = Memory::buffers);
  ~Front();

  void set_mode(kilnblasPointerMode_t mode) const;
  [[nodiscard]] bool is_host_mode() const;
  operator kilnblasHandle_t() const { return handle_; }

  const Memory memory;
  Device device;

 private:
  kilnblasHandle_t handle_ = nullptr;
  Catch::ScopedMessage label_;
};

template <class Pointee>
constexpr Type type_of_c() {
  if (std::is_same_v<std::remove_const_t<Pointee>, kilnblasComplex>) return Type::complex_float32;
  if (std::is_same_v<std::remove_const_t<Pointee>, kilnblasDoubleComplex>) return Type::complex_float64;
  if (std::is_same_v<std::remove_const_t<Pointee>, kilnblasHalf>) return Type::float16;
  return type_of<Pointee>().value_or(Type::bfloat16);
}

// Converts to any pointer, and fails the case if that is declared with another type than the memory holds.
struct Pointer {
  void* value;
  Type type;

  template <class Pointee>
  operator Pointee*() const {
    require_type(type_of_c<std::remove_pointer_t<Pointee>>());
    return static_cast<Pointee*>(value);
  }
  Pointer operator+(int64_t elements) const;
  void require_type(Type declared) const;
};

// A scalar on the host, of whichever type the function takes.
class HostScalar {
 public:
  explicit HostScalar(Number value) : value_(value) {}

  template <class Pointee>
  operator const Pointee*() const {
    store(type_of_c<Pointee>(), value_, bytes_.data());
    return reinterpret_cast<const Pointee*>(bytes_.data());
  }

 private:
  Number value_;
  alignas(double) mutable std::array<std::byte, sizeof(kilnblasDoubleComplex)> bytes_{};
};

// Gives the memory of an array, guards included, a known address.
class Registration {
 public:
  Registration(const Front& front, const Array& array);
  Registration(const Registration&) = delete;
  Registration& operator=(const Registration&) = delete;
  ~Registration();

  [[nodiscard]] void* base() const { return base_; }
  [[nodiscard]] Pointer first() const { return first_; }

 private:
  kilnblasHandle_t handle_;
  void* base_ = nullptr;
  Pointer first_;
};

enum class Role {
  vector,
  matrix,
  // These lie where the pointer mode says.
  scalar,
  numbers,  // a few for each entry
  results,
};

class Operand : private Array {
 public:
  // With no values, the elements start as NaN.
  Operand(Front& front, Role its_role, Type type, const Shape& shape, const Values& values = {});
  ~Operand();

  using Array::shape;
  [[nodiscard]] Pointer entry(int64_t index = 0) const;
  [[nodiscard]] Pointer table() const;
  [[nodiscard]] int64_t spacing() const { return role == Role::matrix ? shape().ld() : shape().row_stride; }

  Verdict holds(const Expectation& expected) const { return on_device().holds(expected); }
  Verdict holds_exactly(const Values& values) const { return on_device().holds_exactly(values); }
  Verdict is_unchanged() const { return on_device().is_unchanged(); }
  [[nodiscard]] Values read() const { return on_device().read(); }

  const Role role;

 private:
  // Takes over the host's copy, if there is one.
  [[nodiscard]] const Array& on_device() const;

  kilnblasHandle_t handle_;
  Registration registration_;
  mutable std::vector<std::byte> on_host_;
  mutable std::vector<void*> pointers_;
  mutable void* device_table_ = nullptr;
};

// A contiguous vector, whose allocation ends with it if `guard` is 0.
class DeviceVector : public Array {
 public:
  DeviceVector(Front& front, Type type, const Values& values, int64_t guard = 64)
      : Array(front.device, type, values, {.svm = front.memory == Memory::svm, .guard = guard}),
        registration_(front, *this) {}

  [[nodiscard]] Pointer pointer() const { return registration_.first(); }

 private:
  Registration registration_;
};

}  // namespace kiln::test::c
