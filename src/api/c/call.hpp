// What the generated wrappers share: it turns their arguments into those of the C++ API.
#pragma once

#include <kiln/memory.hpp>

#include <vector>

#include "api/c/ex_types.hpp"
#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "api/cpp/checked_call.hpp"

namespace kiln::c {

using std::int64_t;

// What tells a function from the others of its routine.
struct Variant {
  Type type = Type::float32;  // an Ex function learns it from its arguments
  bool real_scalar = false;   // as in Csscal
  bool wide = false;          // a _64 form
  bool tables = false;        // a Batched form
};

struct Function {
  const char* name;
  kilnblasHandle_t handle;
  Variant variant;
};

// An operand of a few adjacent numbers for each entry, which follows the pointer mode.
struct Numbers {
  const char* name;
  const void* pointer;
  Type type;
  int64_t width;
  bool is_written;
  int64_t stride = 0;
  int64_t entries = 1;
};

struct Strided {
  Address address;
  int64_t stride;
};

class HandleCall {
 public:
  explicit HandleCall(const Function& function);
  ~HandleCall();

  void adopt(const Types& types) { types_ = types; }

  // An empty matrix call still goes to the C++ API, to have its sizes checked, but its scalars are not read.
  void set_empty(bool is_empty) { is_empty_ = is_empty; }

  [[nodiscard]] Queue queue() const { return types_.mode ? handle_.queue().with(*types_.mode) : handle_.queue(); }

  [[nodiscard]] Type type() const { return types_.element; }
  [[nodiscard]] Type real_type() const;
  [[nodiscard]] Type scalar_type() const { return types_.scalar; }
  [[nodiscard]] Type real_scalar_type() const;
  [[nodiscard]] Type output_type() const { return types_.output; }
  [[nodiscard]] Type index_type() const { return variant_.wide ? Type::int64 : Type::int32; }

  // A vector or matrix, or a table of them. The C++ API checks it.
  [[nodiscard]] Address memory(const void* pointer, Type type) const {
    return {type, nullptr, pointer, 0, variant_.tables};
  }
  [[nodiscard]] Address memory(const void* pointer) const { return memory(pointer, type()); }
  // The pivots or the info of a solver, which are never a table.
  [[nodiscard]] Address indices(const void* pointer) const { return {index_type(), nullptr, pointer}; }

  // The C++ API takes no 16-bit scalar from device memory, so this widens those.
  [[nodiscard]] Scalar scalar(const char* name, const void* pointer, Type type);
  // Only if the host can tell.
  [[nodiscard]] bool is_zero(const char* name, const void* scalar) const;

  // In host mode, these two give device memory that stands in for the caller's until `finish`.
  [[nodiscard]] Address results(const char* name, void* pointer, Type type, int64_t count);
  [[nodiscard]] Strided numbers(const Numbers& numbers);

  // Flushes the queue, and waits for whatever the host is to receive.
  void finish();

 private:
  struct StandIn {
    Numbers numbers;
    runtime::Owned<cl_mem> buffer;
  };
  struct Results {
    void* pointer = nullptr;
    std::size_t bytes = 0;
  };

  [[nodiscard]] bool is_host_mode() const { return handle_.pointer_mode == KILNBLAS_POINTER_MODE_HOST; }
  [[nodiscard]] std::byte* host_entry(const Numbers& numbers, int64_t entry) const;
  void read(cl_mem buffer, void* to, std::size_t bytes) const;

  Handle& handle_;
  Variant variant_;
  Types types_;
  bool is_empty_ = false;
  Results results_;
  std::size_t floats_taken_ = 0;
  std::vector<StandIn> stand_ins_;
};

template <class Body>
kilnblasStatus_t run(const Function& function, const Body& body) noexcept {
  return guarded(function.name, [&] {
    HandleCall call(function);
    body(call);
    call.finish();
  });
}

void require_size(const char* name, int64_t size);

Op to_op(const char* name, int value);
Uplo to_uplo(const char* name, int value);
Diag to_diag(const char* name, int value);
Side to_side(const char* name, int value);
KernelMode to_mode(const char* name, int value);

}  // namespace kiln::c
