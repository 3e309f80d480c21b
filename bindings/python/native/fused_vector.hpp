// A contiguous vector of a fused call: an array, or block-scaled storage.
#pragma once

#include <kiln/fused/arguments.hpp>

#include "module.hpp"

namespace kiln::python {

// The base of kilnblas.fused.BlockScaled.
struct BlockScaled {
  nb::object memory;  // a vector of float32
  fused::Storage storage;
  int64_t length;
};

class FusedVector {
 public:
  FusedVector(ArrayCall& call, const char* name, Given given, bool is_written, Form form = Form::vector) {
    BlockScaled* blocks = nullptr;
    if (!is_array(given) && nb::try_cast(given, blocks) && blocks != nullptr) given = blocks->memory;
    const Types types = blocks != nullptr ? Type::float32 : floats;
    operand_ = is_written ? &call.output(name, given, types, form) : &call.input(name, given, types, form);
    storage_ = blocks != nullptr ? blocks->storage : operand_->type;
    length_ = blocks != nullptr ? blocks->length : operand_->length();
    if (blocks != nullptr)
      call.require_shape(*operand_, {static_cast<int64_t>(storage_.bytes(length_)) / operand_->item_size()});
  }

  [[nodiscard]] fused::Storage storage() const { return storage_; }
  [[nodiscard]] int64_t length() const { return length_; }

  void require_length(const ArrayCall& call, int64_t length) const {
    if (length_ != length)
      call.refuse("{} has shape ({},), but must have shape ({},)", operand_->name, length_, length);
  }

  [[nodiscard]] fused::Output place(ArrayCall& call) const { return {contiguous(call, *operand_), storage_, length_}; }

 private:
  Operand* operand_;
  fused::Storage storage_;
  int64_t length_;
};

}  // namespace kiln::python
