#include "batches/entries.hpp"

namespace kiln::test {

std::ostream& operator<<(std::ostream& out, Naming naming) {
  return out << std::array{"strided", "buffer table", "SVM table", "many buffers"}.at(static_cast<std::size_t>(naming));
}

Entries::Entries(Device& device, Naming naming, Type type, const Shape& shape, const Values& values)
    : Array(device, type, shape, values, {.svm = naming == Naming::svm_table}) {
  if (naming == Naming::stride) return;
  const int64_t size = generator::size_of(type);
  if (naming == Naming::svm_table) {
    registered_ = {const_cast<std::byte*>(static_cast<const std::byte*>(address().svm)) - offset() * size};
    register_svm(device.context, registered_.front(), bytes().size());
  } else {
    registered_.resize(naming == Naming::many_buffers ? most_buffers_behind_tables + 1 : 1);
    for (void*& each : registered_) each = register_buffer(buffer());
  }
  Values pointers;
  for (int64_t entry = 0; entry < shape.batch; ++entry) {
    const void* const base = registered_[entry % registered_.size()];
    pointers.emplace_back(reinterpret_cast<std::uintptr_t>(base) + (offset() + entry * shape.batch_stride) * size);
  }
  table_.emplace(device, sizeof(void*) == 8 ? Type::int64 : Type::uint32, Shape::vector(shape.batch, -2), pointers,
                 Placement{.svm = naming == Naming::svm_table});
}

Entries::~Entries() {
  for (void* const each : registered_) unregister(each);
}

Address Entries::argument() const {
  if (!table_) return address();
  Address first = table_->address(std::max<int64_t>(table_->shape().extent() - 1, 0));
  first.type = address().type;
  first.is_table = true;
  return first;
}

}  // namespace kiln::test
