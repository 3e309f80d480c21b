// Scalars such as alpha, on the host or on the device.
#pragma once

#include <optional>

#include "support/array.hpp"

namespace kiln::test {

// A scalar argument that is either a host value or an element of device memory.
class ScalarArgument {
 public:
  ScalarArgument(Device& device, Type type, Number value, bool on_device, bool svm = false)
      : type_(type), value_(rounded(type, value)) {
    if (on_device) memory_.emplace(device, type, Values{value_}, Placement{.offset = 1, .svm = svm});
  }

  [[nodiscard]] Number value() const { return value_; }
  [[nodiscard]] generator::ScalarOperand operand() const {
    if (memory_) return {0, memory_->vector_view().memory};
    return {std::complex<double>(value_)};
  }
  operator Scalar() const { return memory_ ? Scalar(*memory_) : host_scalar(type_, value_); }

 private:
  Type type_;
  Number value_;
  std::optional<Array> memory_;
};

}  // namespace kiln::test
