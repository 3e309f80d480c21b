// What kernels work on, and how each kind of operand becomes kernel parameters.
//
// Every kernel family has one `list_operands` function. The generator runs it on a Signature, which notes the names
// and types; the host runs it on a binder, which sets the values. So the two cannot disagree.
#pragma once

#include <complex>
#include <cstdint>
#include <utility>

#include "generator/types.hpp"

namespace kiln::generator {

struct Memory {
  const void* handle = nullptr;  // a cl_mem or an SVM pointer
  bool is_svm = false;
  std::int64_t offset = 0;  // offsets and strides count elements
};

// `memory` is the first element, so it is the highest address if the increment is negative.
struct VectorView {
  Memory memory;
  Type type = Type::float32;
  std::int64_t increment = 1;
  std::int64_t batch_stride = 0;
};

struct MatrixView {
  Memory memory;
  Type type = Type::float32;
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::int64_t row_stride = 1;
  std::int64_t column_stride = 1;
  std::int64_t batch_stride = 0;
  bool conjugate = false;

  [[nodiscard]] MatrixView transposed() const {
    MatrixView view = *this;
    std::swap(view.rows, view.columns);
    std::swap(view.row_stride, view.column_stride);
    return view;
  }

  [[nodiscard]] MatrixView adjoint() const {
    MatrixView view = transposed();
    view.conjugate = is_complex(type) && !conjugate;
    return view;
  }
};

// `value`, unless there is `memory`. Kernels take both, so where a scalar lives makes no new variant.
struct ScalarOperand {
  std::complex<double> value;
  Memory memory{};

  [[nodiscard]] bool is_known(double number) const { return memory.handle == nullptr && value == number; }
};

// A parameter's name, kept in pieces because the host must not build strings: {"v", 2, "_inc"} is v2_inc.
struct Name {
  Name(const char* stem, int number = -1, const char* suffix = "") : stem(stem), number(number), suffix(suffix) {}
  Name operator+(const char* new_suffix) const { return {stem, number, new_suffix}; }

  const char* stem;
  int number;
  const char* suffix;
};

enum class Access { read, write };

// A List has integer(name, value), number(name, type, value) and pointer(name, pointee, access, memory).
template <class List>
void list_memory(List& list, Name name, Type type, Access access, const Memory& memory) {
  list.pointer(name, opencl_name(type), access, memory);
  list.integer(name + "_offset", memory.offset);
}

template <class List>
void list_scalar(List& list, Name name, Type type, const ScalarOperand& scalar) {
  list.number(name + "_value", type, scalar.value);
  list_memory(list, name, type, Access::read, scalar.memory);
}

template <class List>
void list_matrix(List& list, Name name, Type type, Access access, const MatrixView& matrix) {
  list_memory(list, name, type, access, matrix.memory);
  list.integer(name + "_row_stride", matrix.row_stride);
  list.integer(name + "_column_stride", matrix.column_stride);
  list.integer(name + "_batch_stride", matrix.batch_stride);
}

}  // namespace kiln::generator
