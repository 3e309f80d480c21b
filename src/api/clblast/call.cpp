#include "api/clblast/call.hpp"

#include <clblast/clblast_c.h>
#include <kiln/blas/level1.hpp>

#include "generator/families/patches.hpp"
#include "platform/compiler.hpp"

namespace kiln::clblast {

using api::refuse;

const Role as_a{"A", CLBlastInvalidMatrixA, CLBlastInvalidLeadDimA, CLBlastInsufficientMemoryA};
const Role as_b{"B", CLBlastInvalidMatrixB, CLBlastInvalidLeadDimB, CLBlastInsufficientMemoryB};
const Role as_c{"C", CLBlastInvalidMatrixC, CLBlastInvalidLeadDimC, CLBlastInsufficientMemoryC};
const Role as_x{"x", CLBlastInvalidVectorX, CLBlastInvalidIncrementX, CLBlastInsufficientMemoryX};
const Role as_y{"y", CLBlastInvalidVectorY, CLBlastInvalidIncrementY, CLBlastInsufficientMemoryY};
const Role as_z{"z", CLBlastInvalidVectorZ, CLBlastInvalidIncrementZ, CLBlastInsufficientMemoryZ};

size_t reach(size_t first, size_t steps, size_t stride) {
  size_t end = 0;
  return platform::multiply_overflows(steps, stride, end) || platform::add_overflows(end, first, end) ? SIZE_MAX : end;
}

Queue ClblastCall::queue() const {
  const Queue queue = Queue(*queue_).owned_by(owner()).without_access_checks();
  return event_ != nullptr ? queue : queue.without_events();
}

Layout ClblastCall::layout(const char* name, int value) const {
  return ordinal(name, value, CLBlastLayoutRowMajor, 2) == 0 ? Layout::row_major : Layout::column_major;
}

// The other enumerations have the order of ours.
Op ClblastCall::op(const char* name, int value) const { return Op{ordinal(name, value, CLBlastTransposeNo, 3)}; }
Uplo ClblastCall::uplo(const char* name, int value) const {
  return Uplo{ordinal(name, value, CLBlastTriangleUpper, 2)};
}
Diag ClblastCall::diag(const char* name, int value) const {
  return Diag{ordinal(name, value, CLBlastDiagonalNonUnit, 2)};
}
Side ClblastCall::side(const char* name, int value) const { return Side{ordinal(name, value, CLBlastSideLeft, 2)}; }
KernelMode ClblastCall::mode(const char* name, int value) const {
  return KernelMode{ordinal(name, value, CLBlastKernelModeCrossCorrelation, 2)};
}

void ClblastCall::require_batch(const char* name, size_t count) const {
  if (count == 0 || !std::in_range<std::int32_t>(count))
    refuse(function_, CLBlastInvalidBatchCount, "{} is {}, but must be from 1 to 2^31 - 1", name, count);
}

void ClblastCall::require_positive(const char* name, size_t size) const {
  if (size == 0) refuse(function_, CLBlastInvalidDimension, "{} is 0, but must be at least 1", name);
}

size_t ClblastCall::highest(const char* name, const size_t* offsets, size_t count) const {
  if (offsets == nullptr) refuse(function_, CLBlastInvalidValue, "{} is null", name);
  return *std::max_element(offsets, offsets + count);
}

void ClblastCall::check_matrix(const Role& role, Place place, size_t ld, rules::Lines<size_t> lines) const {
  if (ld < lines.length) {
    refuse(function_, role.bad_spacing, "the leading dimension of {} is {}, but must be at least {}", role.name, ld,
           lines.length);
  }
  require_room(role, place, type_, reach(lines.length, lines.count - 1, ld));
}

void ClblastCall::check_packed(const Role& role, Place place, size_t order) const {
  require_room(role, place, type_, reach(order, order, order) / 2);
}

void ClblastCall::check_numbers(const char* name, Place place, Type held, size_t count) const {
  require_room({name, CLBlastInvalidVectorScalar, 0, CLBlastInsufficientMemoryScalar}, place, held, count);
}

void ClblastCall::check_convolution(size_t channels, Axis down, Axis across, size_t kernel_count, size_t image_count,
                                    Place kernels, Place maps) const {
  size_t weights = reach(0, kernel_count, channels), pixels = reach(0, kernel_count, image_count);
  for (const auto& [size, taps, pad, stride, dilation] : {down, across}) {
    if (std::max({size, taps, pad, stride, dilation}) > generator::max_patch_extent) return;  // the C++ API says which
    const auto whole = [](size_t number) { return static_cast<std::int64_t>(number); };
    const generator::Axis axis{whole(size), whole(taps), whole(pad), whole(stride), whole(dilation)};
    weights = reach(0, weights, taps);
    pixels = reach(0, pixels, axis.positions());
  }
  require_room({"kernels", as_b.not_a_buffer, 0, as_b.too_small}, kernels, type_, weights);
  require_room({"maps", as_c.not_a_buffer, 0, as_c.too_small}, maps, type_, pixels);
}

Vector ClblastCall::vector(const Role& role, Place place, size_t inc, size_t length, bool may_descend) const {
  const auto step = static_cast<std::ptrdiff_t>(inc);
  if (step == 0 || step == PTRDIFF_MIN || (step < 0 && !may_descend))
    refuse(function_, role.bad_spacing, "the increment of {} is {}, but must be positive", role.name, step);
  const size_t spread = reach(0, length - 1, std::abs(step));
  if (step < 0 && spread > place.offset)
    refuse(function_, role.too_small, "{} walks {} elements down from an offset of {}", role.name, spread,
           place.offset);
  if (step < 0) place.offset -= spread;
  require_room(role, place, type_, reach(1, spread, 1));
  return {elements(place), step};
}

Address ClblastCall::real_part(Place place) const {
  if (!generator::is_complex(type_)) return elements(place);
  return {generator::real_type(type_), place.buffer, nullptr, 2 * place.offset};
}

Event ClblastCall::size_temp_buffer(size_t* bytes) const {
  if (bytes == nullptr) refuse(function_, CLBlastInvalidValue, "temp_buffer_size is null");
  *bytes = generator::size_of(type_);  // not 0, because callers make a buffer of this size
  return {};
}

void ClblastCall::require_queue() const {
  if (queue_ == nullptr || *queue_ == nullptr) refuse(function_, CLBlastInvalidCommandQueue, "queue is null");
}

cl_int ClblastCall::precision_or(cl_int status) const noexcept {
  if (!generator::is_double(type_) || status == CLBlastInvalidCommandQueue) return status;
  // The C++ API refuses a type that the device lacks, even in a call that has nothing to do.
  const Queue quiet = queue().without_events();
  const cl_int probe = api::status_code_of([&] { blas::scal(quiet, 0, 1, Address{type_}, 1); });
  return probe == CL_INVALID_DEVICE ? CLBlastNoDoublePrecision : status;
}

int ClblastCall::ordinal(const char* name, int value, int first, int count) const {
  if (value < first || value >= first + count)
    refuse(function_, CLBlastInvalidValue, "{} is {}, but must be from {} to {}", name, value, first,
           first + count - 1);
  return value - first;
}

void ClblastCall::require_room(const Role& role, Place place, Type held, size_t elements) const {
  size_t bytes = 0;
  if (place.buffer == nullptr ||
      clGetMemObjectInfo(place.buffer, CL_MEM_SIZE, sizeof(bytes), &bytes, nullptr) != CL_SUCCESS) {
    refuse(function_, role.not_a_buffer, "{} is not a buffer", role.name);
  }
  if (const size_t room = bytes / generator::size_of(held); reach(place.offset, elements, 1) > room) {
    refuse(function_, role.too_small, "{} needs {} elements after an offset of {}, but its buffer holds {}", role.name,
           elements, place.offset, room);
  }
}

}  // namespace kiln::clblast
