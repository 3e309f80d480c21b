// Checks the operands of a fused kernel: their types, their extents and how they overlap.
#pragma once

#include "api/cpp/checked_call.hpp"
#include "routines/fused_definition.hpp"

namespace kiln::api {

// Some bytes of device memory, in terms that sub-buffers share with their parents.
struct Region {
  const void* allocation = nullptr;  // null for SVM
  std::uint64_t begin = 0;
  std::uint64_t end = 0;

  // Means nothing if the address turns out to be bad.
  static Region of(const Address& address, std::uint64_t bytes);

  bool operator==(const Region&) const = default;
  [[nodiscard]] bool overlaps(const Region& other) const {
    return allocation == other.allocation && std::max(begin, other.begin) < std::min(end, other.end);
  }
};

// What memory of `storage` takes for n elements, for any storage and n.
std::uint64_t bytes_of(fused::Storage storage, std::int64_t n);

// Checks that need no queue.
void check_storage(std::string_view routine, std::string_view name, fused::Storage storage);
void check_length(std::string_view routine, std::int64_t n);
void check_precision(std::string_view routine, fused::Precision precision);

// In memory, it may be the first of `count`, with so many before it.
generator::ScalarOperand checked_number(const CheckedCall& call, const char* name, const fused::Argument& number,
                                        bool is_complex, std::int64_t count = 1, std::int64_t before = 0);

// So many adjacent floats or doubles, in memory that holds real or complex numbers. The view counts reals.
generator::VectorView checked_reals(const CheckedCall& call, const char* name, const Address& address, Access access,
                                    std::int64_t count, std::int64_t before = 0);

// A call with the arguments of fused kernels.
class FusedCall : public CheckedCall {
 public:
  FusedCall(std::string_view name, std::string_view routine, const Queue& queue, std::int64_t n,
            const Dependencies& dependencies);

  // The storage must have been checked.
  [[nodiscard]] generator::VectorView vector(const char* name, const fused::Argument& vector, Access access) const;

 private:
  [[nodiscard]] generator::VectorView blocks(const char* name, const fused::Argument& vector, Access access) const;

  std::int64_t n_;
};

}  // namespace kiln::api
