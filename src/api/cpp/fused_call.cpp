#include "api/cpp/fused_call.hpp"

#include "generator/formula/rules.hpp"

namespace kiln::api {
namespace {

using fused::Argument;
using generator::components;
using generator::real_type;
using generator::size_of;

constexpr std::int64_t block_alignment = 16;
constexpr std::int64_t max_length = std::int64_t{1} << 50;  // the bytes of all streams together cannot overflow

}  // namespace

Region Region::of(const Address& address, std::uint64_t bytes) {
  const std::uint64_t offset = address.offset * size_of(address.type);
  if (address.svm != nullptr) {
    const std::uint64_t begin = reinterpret_cast<std::uintptr_t>(address.svm) + offset;
    return {nullptr, begin, begin + bytes};
  }
  cl_mem parent = nullptr;
  std::size_t origin = 0;
  if (address.buffer == nullptr || bytes == 0) return {};
  clGetMemObjectInfo(address.buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof(cl_mem), &parent, nullptr);
  if (parent != nullptr) clGetMemObjectInfo(address.buffer, CL_MEM_OFFSET, sizeof(origin), &origin, nullptr);
  return {parent != nullptr ? parent : address.buffer, origin + offset, origin + offset + bytes};
}

std::uint64_t bytes_of(fused::Storage storage, std::int64_t n) {
  const std::int64_t length = std::clamp<std::int64_t>(n, 0, max_length);
  if (storage.block <= 0) return length * size_of(storage.type);
  const std::int64_t reals = length * components(storage.type);
  return (2 * reals + block_alignment - 1) / block_alignment * block_alignment +
         (reals + storage.block - 1) / storage.block * size_of(Type::float32);
}

void check_storage(std::string_view routine, std::string_view name, fused::Storage storage) {
  const bool is_float = storage.type == Type::float32 || storage.type == Type::complex_float32;
  if (storage.block != 0 && !(is_float && generator::is_block_size(storage.block))) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE,
                                   "{}: {} has blocks of {} reals of {}, but a block is of floats and has {}", routine,
                                   name, std::max(storage.block, 0), name_of(storage.type), generator::block_sizes);
  }
  if (!generator::is_precision(storage.type) && !generator::is_16_bit(storage.type)) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "{}: {} holds {}, but must hold floating-point numbers", routine,
                                   name, name_of(storage.type));
  }
}

void check_length(std::string_view routine, std::int64_t n) {
  if (n < 0 || n > max_length)
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "{}: n is {}, but must be from 0 to {}", routine, n, max_length);
}

void check_precision(std::string_view routine, fused::Precision precision) {
  const auto check = [&](std::string_view name, auto value, auto last) {
    if (static_cast<unsigned>(value) <= static_cast<unsigned>(last)) return;
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "{}: {} is {}, but its enumerators are 0 to {}", routine, name,
                                   static_cast<int>(value), static_cast<int>(last));
  };
  check("arithmetic", precision.arithmetic, fused::Arithmetic::float64);
  check("sums", precision.sums, fused::Sums::compensated_float32);
}

FusedCall::FusedCall(std::string_view name, std::string_view routine, const Queue& queue, std::int64_t n,
                     const Dependencies& dependencies)
    : CheckedCall(name, routine, Type::float32, queue, dependencies), n_(n) {
  check_length(name, n);
}

generator::VectorView FusedCall::vector(const char* name, const Argument& vector, Access access) const {
  if (vector.storage.block != 0) return blocks(name, vector, access);
  return {memory(name, *vector.memory, access, vector.storage.type, n_), vector.storage.type};
}

generator::VectorView FusedCall::blocks(const char* name, const Argument& vector, Access access) const {
  if (vector.length != n_)
    refuse(CL_INVALID_VALUE, "n is {}, but {} is block-scaled with a length of {}", n_, name, vector.length);
  const Address& address = *vector.memory;
  const std::int64_t unit = size_of(address.type), bytes = static_cast<std::int64_t>(bytes_of(vector.storage, n_));
  generator::Memory first = memory(name, address, access, address.type, (bytes + unit - 1) / unit);
  const std::uint64_t place = (first.is_svm ? reinterpret_cast<std::uintptr_t>(first.handle) : 0) + first.offset * unit;
  if (place % block_alignment != 0) {
    refuse(CL_INVALID_VALUE, "{} starts {} bytes past a multiple of {}, but a block-scaled vector must start on one",
           name, place % block_alignment, block_alignment);
  }
  const Type carrier =
      generator::FormulaVector{.storage = vector.storage.type, .block = vector.storage.block}.carrier();
  first.offset = first.offset * unit / size_of(carrier);
  return {first, carrier};
}

generator::ScalarOperand checked_number(const CheckedCall& call, const char* name, const Argument& number,
                                        bool is_complex, std::int64_t count, std::int64_t before) {
  const Type held = number.storage.type;
  if (number.storage.block != 0)
    call.refuse(CL_INVALID_VALUE, "{} is a block-scaled vector, but must be a number", name);
  // The host gets every dot product as a complex number, and may hand it back.
  const bool needs_complex = number.memory ? generator::is_complex(held) : number.value.imag() != 0;
  if (needs_complex && !is_complex) call.refuse(CL_INVALID_VALUE, "{} is complex, but must be real", name);
  if (!number.memory) return {number.value};
  const generator::VectorView view =
      checked_reals(call, name, *number.memory, Access::read, count * components(held), before * components(held));
  return {.value = 0,
          .memory = view.memory,
          .held = generator::is_complex(held) ? generator::complex_type(view.type) : view.type};
}

generator::VectorView checked_reals(const CheckedCall& call, const char* name, const Address& address, Access access,
                                    std::int64_t count, std::int64_t before) {
  if (!generator::is_precision(address.type))
    call.refuse(CL_INVALID_VALUE, "{} holds {}, but must hold floats or doubles", name, name_of(address.type));
  if (generator::is_double(address.type)) call.require_double();
  const int parts = components(address.type);
  generator::Memory first =
      call.memory(name, address, access, address.type, (count + parts - 1) / parts, before / parts);
  first.offset *= parts;
  return {first, real_type(address.type)};
}

}  // namespace kiln::api
