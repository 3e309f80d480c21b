#include "api/c/call.hpp"

#include <kiln/fused/kernels.hpp>

#include <cstring>
#include <limits>

#include "api/cpp/host_scalar.hpp"
#include "generator/types.hpp"
#include "runtime/failure.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/waiting.hpp"

namespace kiln::c {
namespace {

using generator::size_of;

// Dereferencing the address of a buffer would end the process.
const void* on_host(const char* name, const void* pointer) {
  if (runtime::find_allocation(non_null(name, pointer), nullptr)) {
    refuse("{} is device memory, but the pointer mode is host", name);
  }
  return pointer;
}

Scalar host_scalar(const char* name, const void* pointer, Type type) {
  return api::host_scalar(type, on_host(name, pointer));
}

// The C++ API would refuse it too, but only after memory was set aside for so many.
void require_batch_count(int64_t count) {
  constexpr int64_t most = std::numeric_limits<std::int32_t>::max();
  if (count > most) refuse("batchCount is {}, but the limit is {}", count, most);
}

[[noreturn]] void refuse_enum(const char* name, int value, const char* choices, bool is_enumerator = false) {
  throw Refusal(is_enumerator ? KILNBLAS_STATUS_INVALID_VALUE : KILNBLAS_STATUS_INVALID_ENUM,
                fmt::format("{} is {}, but must be {}", name, value, choices));
}

}  // namespace

HandleCall::HandleCall(const Function& function)
    : handle_(checked(function.handle)),
      variant_(function.variant),
      types_{variant_.type, variant_.real_scalar ? generator::real_type(variant_.type) : variant_.type, variant_.type} {
}

HandleCall::~HandleCall() = default;

Type HandleCall::real_type() const { return generator::real_type(type()); }

Type HandleCall::real_scalar_type() const {
  return generator::is_complex(scalar_type()) ? generator::real_type(scalar_type()) : scalar_type();
}

Scalar HandleCall::scalar(const char* name, const void* pointer, Type type) {
  if (is_empty_) return 1;
  if (is_host_mode()) return host_scalar(name, pointer, type);
  const Address given{type, nullptr, non_null(name, pointer)};
  if (!generator::is_16_bit(type)) return given;
  // The conversion would check it too, but not under the caller's name.
  std::ignore =
      api::CheckedCall("convert", {}, Type::float32, queue(), {}).memory(name, given, api::Access::read, type);
  const Address widened{Type::float32, handle_.float_stand_ins(), nullptr, floats_taken_++};
  fused::kernels::convert(queue(), 1, given, widened);
  return widened;
}

bool HandleCall::is_zero(const char* name, const void* scalar) const {
  return is_host_mode() && host_scalar(name, scalar, scalar_type()).value() == 0.0;
}

Address HandleCall::results(const char* name, void* pointer, Type type, int64_t count) {
  if (!is_host_mode()) return {type, nullptr, pointer};
  on_host(name, pointer);
  require_batch_count(count);
  results_ = {pointer, runtime::host_size("the size of the results", count * size_of(type))};
  return {type, handle_.result_buffer(results_.bytes)};
}

// Entries are packed one by one, because the operands of a call may be interleaved on the host.
Strided HandleCall::numbers(const Numbers& numbers) {
  if (!is_host_mode()) return {{numbers.type, nullptr, numbers.pointer, 0, variant_.tables}, numbers.stride};
  on_host(numbers.name, numbers.pointer);
  require_batch_count(numbers.entries);
  if (numbers.is_written && numbers.stride == 0 && numbers.entries > 1) {
    refuse("stride{0} is 0, but {0} is written and has {1} entries", numbers.name, numbers.entries);
  }
  const std::size_t entry_bytes = numbers.width * size_of(numbers.type);
  std::vector<std::byte> packed(runtime::host_size("the size of the scalars", numbers.entries * entry_bytes));
  for (int64_t i = 0; i < numbers.entries; ++i)
    std::memcpy(&packed[i * entry_bytes], host_entry(numbers, i), entry_bytes);

  // Unlike a write, making a buffer copies at once and does not wait for the queue.
  stand_ins_.push_back(
      {numbers, runtime::create("clCreateBuffer", clCreateBuffer, handle_.context(),
                                CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, packed.size(), packed.data())});
  return {{numbers.type, stand_ins_.back().buffer.get()}, numbers.width};
}

void HandleCall::finish() {
  handle_.flush();  // as in a stream of HIP, work starts without being waited for
  if (results_.pointer != nullptr) read(handle_.result_buffer(results_.bytes), results_.pointer, results_.bytes);
  for (const auto& [numbers, buffer] : stand_ins_) {
    if (!numbers.is_written) continue;
    const std::size_t entry_bytes = numbers.width * size_of(numbers.type);
    std::vector<std::byte> packed(numbers.entries * entry_bytes);
    read(buffer.get(), packed.data(), packed.size());
    for (int64_t i = 0; i < numbers.entries; ++i)
      std::memcpy(host_entry(numbers, i), &packed[i * entry_bytes], entry_bytes);
  }
}

std::byte* HandleCall::host_entry(const Numbers& numbers, int64_t entry) const {
  if (!variant_.tables) {
    return static_cast<std::byte*>(const_cast<void*>(numbers.pointer)) + entry * numbers.stride * size_of(numbers.type);
  }
  void* const pointer = static_cast<void* const*>(numbers.pointer)[entry];
  if (pointer == nullptr || runtime::find_allocation(pointer, nullptr)) {
    refuse("{}[{}] is {}, but must be host memory in this pointer mode", numbers.name, entry, pointer);
  }
  return static_cast<std::byte*>(pointer);
}

// Not a blocking read, from which Mesa 22.3 returns early if another thread flushes the queue.
void HandleCall::read(cl_mem buffer, void* to, std::size_t bytes) const {
  cl_event event = nullptr;
  runtime::check(clEnqueueReadBuffer(queue().get(), buffer, CL_FALSE, 0, bytes, to, 0, nullptr, &event),
                 "reading results");
  Event(event).wait();
}

void require_size(const char* name, int64_t size) {
  if (const auto fault = rules::check_size(name, size)) refuse("{}", rules::reason_for(*fault));
}

Op to_op(const char* name, int value) {
  switch (value) {
    case KILNBLAS_OP_N: return Op::none;
    case KILNBLAS_OP_T: return Op::transpose;
    case KILNBLAS_OP_C: return Op::conjugate_transpose;
    default: refuse_enum(name, value, "KILNBLAS_OP_N, _T or _C");
  }
}

Uplo to_uplo(const char* name, int value) {
  switch (value) {
    case KILNBLAS_FILL_MODE_UPPER: return Uplo::upper;
    case KILNBLAS_FILL_MODE_LOWER: return Uplo::lower;
    default: refuse_enum(name, value, "KILNBLAS_FILL_MODE_UPPER or _LOWER", value == KILNBLAS_FILL_MODE_FULL);
  }
}

Diag to_diag(const char* name, int value) {
  switch (value) {
    case KILNBLAS_DIAG_NON_UNIT: return Diag::non_unit;
    case KILNBLAS_DIAG_UNIT: return Diag::unit;
    default: refuse_enum(name, value, "KILNBLAS_DIAG_NON_UNIT or _UNIT");
  }
}

Side to_side(const char* name, int value) {
  switch (value) {
    case KILNBLAS_SIDE_LEFT: return Side::left;
    case KILNBLAS_SIDE_RIGHT: return Side::right;
    default: refuse_enum(name, value, "KILNBLAS_SIDE_LEFT or _RIGHT", value == KILNBLAS_SIDE_BOTH);
  }
}

KernelMode to_mode(const char* name, int value) {
  switch (value) {
    case KILNBLAS_CROSS_CORRELATION: return KernelMode::cross_correlation;
    case KILNBLAS_CONVOLUTION: return KernelMode::convolution;
    default: refuse_enum(name, value, "KILNBLAS_CROSS_CORRELATION or KILNBLAS_CONVOLUTION");
  }
}

}  // namespace kiln::c
