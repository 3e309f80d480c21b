#include "batches/entries.hpp"

namespace kiln::test {

std::ostream& operator<<(std::ostream& out, Naming naming) {
  return out << std::array{"strided", "buffer table", "SVM table"}.at(static_cast<std::size_t>(naming));
}

Entries::Entries(Device& device, Naming naming, Type type, const Shape& shape, const Values& values)
    : Array(device, type, shape, values, {.svm = naming == Naming::svm_table}) {
  if (naming == Naming::stride) return;
  const int64_t size = generator::size_of(type);
  if (naming == Naming::svm_table) {
    registered_ = const_cast<std::byte*>(static_cast<const std::byte*>(address().svm)) - offset() * size;
    register_svm(device.context, registered_, bytes().size());
  } else {
    registered_ = register_buffer(buffer());
  }
  Values pointers;
  for (int64_t entry = 0; entry < shape.batch; ++entry) {
    pointers.emplace_back(reinterpret_cast<std::uintptr_t>(registered_) +
                          (offset() + entry * shape.batch_stride) * size);
  }
  table_.emplace(device, sizeof(void*) == 8 ? Type::int64 : Type::uint32, Shape::vector(shape.batch, -2), pointers,
                 Placement{.svm = naming == Naming::svm_table});
}

Entries::~Entries() {
  if (registered_ != nullptr) unregister(registered_);
}

Address Entries::argument() const {
  if (!table_) return address();
  Address first = table_->address(std::max<int64_t>(table_->shape().extent() - 1, 0));
  first.type = address().type;
  first.is_table = true;
  return first;
}

}  // namespace kiln::test
