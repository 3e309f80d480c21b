#include "api/c/front.hpp"

#include <fmt/format.h>

namespace kiln::test::c {

using generator::size_of;

Verdict gives(kilnblasStatus_t status, kilnblasStatus_t wanted, std::string_view part) {
  const std::string_view message = status == KILNBLAS_STATUS_SUCCESS ? "" : kilnblasGetLastErrorMessage();
  if (status == wanted && message.find(part) != std::string_view::npos) return {};
  return {fmt::format("{} ({}), not {} ({})", kilnblasStatusToString(status), message, kilnblasStatusToString(wanted),
                      part)};
}

Front::Front(Memory kind)
    : memory(kind),
      label_(Catch::MessageBuilder("INFO", CATCH_INTERNAL_LINEINFO, Catch::ResultWas::Info)
             << (kind == Memory::svm ? "SVM" : "registered buffers")) {
  if (memory == Memory::svm) {
    device.require_svm();
  } else {
    const char* const disabled = std::getenv("KILN_DISABLE");
    environment_.set("KILN_DISABLE", std::string("svm ") + (disabled != nullptr ? disabled : ""));
  }
  REQUIRE(succeeds(kilnblasCreate(&handle_, device.queue)));
}

Front::~Front() { CHECK(succeeds(kilnblasDestroy(handle_))); }

void Front::set_mode(kilnblasPointerMode_t mode) const { REQUIRE(succeeds(kilnblasSetPointerMode(handle_, mode))); }

bool Front::is_host_mode() const {
  kilnblasPointerMode_t mode{};
  REQUIRE(succeeds(kilnblasGetPointerMode(handle_, &mode)));
  return mode == KILNBLAS_POINTER_MODE_HOST;
}

Pointer Pointer::operator+(int64_t elements) const {
  return {static_cast<std::byte*>(value) + elements * size_of(type), type};
}

void Pointer::require_type(Type declared) const { REQUIRE(declared == type); }

Registration::Registration(const Front& front, const Array& array) : handle_(front) {
  const Address address = array.address();
  const auto offset = static_cast<int64_t>(array.offset());
  if (address.svm != nullptr) {
    base_ = (Pointer{const_cast<void*>(address.svm), address.type} + -offset).value;
    REQUIRE(succeeds(kilnblasRegisterSvm(handle_, base_, array.bytes().size())));
  } else {
    REQUIRE(succeeds(kilnblasRegisterBuffer(handle_, array.buffer(), &base_)));
  }
  first_ = Pointer{base_, address.type} + offset;
}

Registration::~Registration() { CHECK(succeeds(kilnblasUnregister(handle_, base_))); }

Operand::Operand(Front& front, Role its_role, Type type, const Shape& shape, const Values& values)
    : Array(front.device, type, shape, values, {.offset = 1, .svm = front.memory == Memory::svm}),
      role(its_role),
      handle_(front),
      registration_(front, *this) {
  if (role != Role::vector && role != Role::matrix && front.is_host_mode()) on_host_ = bytes();
}

Operand::~Operand() { CHECK(succeeds(kilnblasFree(handle_, device_table_))); }

Pointer Operand::entry(int64_t index) const {
  const Pointer first = on_host_.empty() ? registration_.first()
                                         : Pointer{on_host_.data(), address().type} + static_cast<int64_t>(offset());
  return first + index * shape().batch_stride;
}

Pointer Operand::table() const {
  const int count = static_cast<int>(shape().batch);
  pointers_.resize(count);
  for (int i = 0; i < count; ++i) pointers_[i] = entry(i).value;
  if (!on_host_.empty()) return {pointers_.data(), address().type};
  if (device_table_ == nullptr) REQUIRE(succeeds(kilnblasMalloc(handle_, &device_table_, count * sizeof(void*))));
  REQUIRE(succeeds(kilnblasSetVector(count, sizeof(void*), pointers_.data(), 1, device_table_, 1)));
  return {device_table_, address().type};
}

const Array& Operand::on_device() const {
  const int count = static_cast<int>(on_host_.size());
  REQUIRE(succeeds(kilnblasSetVector(count, 1, on_host_.data(), 1, registration_.base(), 1)));
  return *this;
}

}  // namespace kiln::test::c
