// How each kind of operand becomes kernel parameters.
//
// Every kernel family has one `list_operands` function. The generator runs it on a Signature, which notes the names
// and types; the host runs it on a binder, which sets the values. So the two cannot disagree.
#pragma once

#include "generator/views.hpp"

namespace kiln::generator {

// A parameter's name, kept in pieces because the host must not build strings: {"v", 2, "_inc"} is v2_inc.
struct Name {
  Name(const char* stem, int number = -1, const char* suffix = "") : stem(stem), number(number), suffix(suffix) {}
  Name operator+(const char* new_suffix) const { return {stem, number, new_suffix}; }

  const char* stem;
  int number;
  const char* suffix;
};

enum class Access { read, write };

// Every List has these members. This one takes no notice of any operand.
struct Passing {
  void integer(Name /*name*/, std::int64_t /*value*/) {}
  void number(Name /*name*/, Type /*type*/, std::complex<double> /*value*/) {}
  void pointer(Name /*name*/, std::string_view /*pointee*/, Access /*access*/, const Memory& /*memory*/) {}
  void fused_scalar(Name /*name*/, Type /*type*/, const ScalarOperand& /*scalar*/) {}
  void may_be_table(Name /*name*/, const Memory& /*memory*/) {}
};

template <class List>
void list_memory(List& list, Name name, Type type, Access access, const Memory& memory) {
  list.pointer(name, opencl_name(type), access, memory);
  list.integer(name + "_offset", memory.offset);
}

// What ENTRY of common/entries.cl needs beside the memory.
template <class List>
void list_entries(List& list, Name name, const Memory& memory, std::int64_t batch_stride) {
  list.integer(name + "_batch_stride", batch_stride);
  list.may_be_table(name, memory);
}

template <class List>
void list_scalar(List& list, Name name, Type type, const ScalarOperand& scalar) {
  const bool is_in_memory = scalar.memory.handle != nullptr;
  list.number(name + "_value", type, is_in_memory ? std::complex<double>(0, scalar.imaginary_factor) : scalar.value);
  list_memory(list, name, type, Access::read, scalar.memory);
}

// For STRIDED_SCALAR of common/prelude.cl.
template <class List>
void list_strided_scalar(List& list, Name name, Type type, const ScalarOperand& scalar) {
  list_scalar(list, name, type, scalar);
  list.integer(name + "_batch_stride", scalar.batch_stride);
}

// The parameters that a List's fused_scalar stands for. What its memory holds is an argument.
template <class List>
void list_fused_scalar(List& list, Name name, Type type, const ScalarOperand& scalar) {
  list.number(name + "_value", type, scalar.value);
  list_memory(list, name, Type::float32, Access::read, scalar.memory);
  list.integer(name + "_type", static_cast<std::int64_t>(scalar.held));
}

template <class List>
void list_matrix(List& list, Name name, Type type, Access access, const MatrixView& matrix) {
  list_memory(list, name, type, access, matrix.memory);
  list.integer(name + "_row_stride", matrix.row_stride);
  list.integer(name + "_column_stride", matrix.column_stride);
  list_entries(list, name, matrix.memory, matrix.batch_stride);
}

template <class List>
void list_vector(List& list, Name name, Type type, Access access, const VectorView& vector) {
  list_memory(list, name, type, access, vector.memory);
  list.integer(name + "_increment", vector.increment);
}

// What a narrow output of common/output.cl holds.
template <class List>
void list_output_type(List& list, Name name, Type type) {
  list.integer(name + "_type", type == Type::float16 ? 1 : type == Type::bfloat16 ? 2 : 0);
}

// Which elements of a matrix exist.
template <class List>
void list_mask(List& list, Name name, const MatrixView& matrix) {
  list.integer(name + "_below", matrix.below);
  list.integer(name + "_above", matrix.above);
  list.integer(name + "_real_diagonal", matrix.real_diagonal);
}

// The parameters of common/band.cl: any matrix with contiguous columns.
template <class List>
void list_band(List& list, Type type, const MatrixView& matrix, Access access = Access::read) {
  list_memory(list, "a", type, access, matrix.memory);
  list.integer("a_rows", matrix.rows);
  list.integer("a_columns", matrix.columns);
  list.integer("a_stride", matrix.column_stride);
  list.integer("a_stride_growth", matrix.column_stride_growth);
  list.integer("a_conjugate", matrix.conjugate);
  list_mask(list, "a", matrix);
}

}  // namespace kiln::generator
