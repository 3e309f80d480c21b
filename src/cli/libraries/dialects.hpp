// Every peer takes a routine's arguments in the order of the reference BLAS, and spells each kind of argument in its
// own way. So the table of routines gives the list, and the C types of a peer's function follow from the spelling.
#pragma once

#include <cstring>

#include "cli/libraries/library.hpp"
#include "generator/types.hpp"

namespace kiln::cli::dialects {

// The kinds of argument, besides sizes and the enums of the C++ interface.
struct Scalar {
  Number value;
};
struct RealScalar : Scalar {};
struct Array {
  const Operand* operand;
};
struct Vector : Array {};
struct Result : Array {};
struct Matrix : Array {};
struct Packed : Matrix {};   // has no leading dimension
struct InPlace : Matrix {};  // is both input and output, which cuBLAS's trmm takes apart
struct Stride : Array {};    // follows an array in a batched routine
struct NamedLayout {};       // leads the arguments of a routine that names its layout even in Fortran
struct SpareInfo {};         // LAPACK's `info`, where it can only report a bad argument

// LAPACK's `work` and `lwork`. Its blocks have at most 64 columns, and ormqr also keeps one block's triangle.
struct Workspace {
  const reference::Options& of;

  [[nodiscard]] int64_t elements() const {
    return std::min(65 * ((of.side == Side::right ? of.m : of.n) + of.nrhs + 64), largest_size);
  }
};

// Values of any types, which it hands to a function. It compiles several times faster than tuple_cat and apply.
template <class... Values>
auto pack(Values... values) {
  return [=](const auto& function) { return function(values...); };
}

template <class First, class... Rest>
auto join(First first, Rest... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return first;
  } else {
    return first([&](auto... head) { return join(rest...)([&](auto... tail) { return pack(head..., tail...); }); });
  }
}

template <class Returned>
struct Foreign {
  void* function;

  template <class... Values>
  Returned operator()(Values... values) const {
    return reinterpret_cast<Returned (*)(Values...)>(function)(values...);
  }
};

template <class Kind, class... Arguments>
inline constexpr bool has = (std::derived_from<Arguments, Kind> || ...);

inline void require_success(int status) {
  if (status != 0) throw std::runtime_error(fmt::format("status {}", status));
}

inline const Operand* result_among(const auto&... arguments) {
  const Operand* result = nullptr;
  const auto look_at = [&]<class Argument>(const Argument& argument) {
    if constexpr (std::same_as<Argument, Result>) result = argument.operand;
  };
  (look_at(arguments), ...);
  return result;
}

inline void* first_element(const Binding& binding, const Operand& operand) {
  return static_cast<std::byte*>(binding.buffer(operand)) + operand.offset * generator::size_of(operand.type);
}

struct Cublas {
  Binding& binding;

  [[nodiscard]] void* address(Array array) const {
    return binding.takes_tables ? binding.table(*array.operand) : first_element(binding, *array.operand);
  }
  auto operator()(int64_t size) const { return pack(int(size)); }
  auto operator()(Op op) const { return pack(op == Op::none ? 0 : op == Op::transpose ? 1 : 2); }
  auto operator()(Side side) const { return pack(side == Side::left ? 0 : 1); }
  auto operator()(Uplo uplo) const { return pack(uplo == Uplo::lower ? 0 : 1); }
  auto operator()(Diag diag) const { return pack(diag == Diag::non_unit ? 0 : 1); }
  auto operator()(NamedLayout /*implied*/) const { return pack(); }
  auto operator()(Scalar scalar) const { return pack(binding.keep(binding.type, scalar.value)); }
  auto operator()(Array array) const { return pack(address(array)); }
  auto operator()(Vector vector) const { return pack(address(vector), int(vector.operand->form.ld)); }
  auto operator()(Matrix matrix) const { return pack(address(matrix), int(matrix.operand->form.ld)); }
  auto operator()(Packed matrix) const { return pack(address(matrix)); }
  auto operator()(Stride stride) const { return pack(static_cast<long long>(stride.operand->stride())); }
  auto operator()(InPlace matrix) const { return join((*this)(Matrix(matrix)), (*this)(Matrix(matrix))); }

  Call call_with(const auto&... packs) const {
    return [function = Foreign<int>{binding.function}, all = join(pack(binding.handle), packs...)] {
      require_success(all(function));
    };
  }
  Call bind(const auto&... arguments) const { return call_with((*this)(arguments)...); }
};

// Everything goes by address, and a result is returned. A batch is a loop over its members.
struct Fortran {
  Binding& binding;

  struct Addresses {
    std::byte* first;
    int64_t step;
  };
  static void* of_member(Addresses all, int64_t member) { return all.first + member * all.step; }
  static const void* of_member(const void* shared, int64_t /*member*/) { return shared; }

  [[nodiscard]] Addresses address(Array array) const {
    const Operand& operand = *array.operand;
    return {static_cast<std::byte*>(first_element(binding, operand)),
            operand.stride() * generator::size_of(operand.type)};
  }
  [[nodiscard]] const void* integer(int64_t value) const { return binding.keep(Type::int32, value); }
  auto operator()(int64_t size) const { return pack(integer(size)); }
  auto operator()(Op op) const {  // LAPACK refuses C for a real matrix
    return pack(&(generator::is_complex(binding.type) ? "NTC" : "NTT")[static_cast<int>(op)]);
  }
  auto operator()(Side side) const { return pack(side == Side::left ? "L" : "R"); }
  auto operator()(Uplo uplo) const { return pack(uplo == Uplo::lower ? "L" : "U"); }
  auto operator()(Diag diag) const { return pack(diag == Diag::non_unit ? "N" : "U"); }
  auto operator()(NamedLayout /*column-major*/) const { return pack("C"); }
  auto operator()(Scalar scalar) const { return pack(binding.keep(binding.type, scalar.value)); }
  auto operator()(Array array) const { return pack(address(array)); }
  auto operator()(Vector vector) const { return pack(address(vector), integer(vector.operand->form.ld)); }
  auto operator()(Matrix matrix) const { return pack(address(matrix), integer(matrix.operand->form.ld)); }
  auto operator()(Packed matrix) const { return pack(address(matrix)); }
  auto operator()(Result /*returned*/) const { return pack(); }
  auto operator()(SpareInfo /*unread*/) const { return pack(binding.workspace(sizeof(int))); }
  auto operator()(Workspace work) const {
    return pack(binding.workspace(work.elements() * generator::size_of(binding.type)), integer(work.elements()));
  }

  template <class Returned>
  Call loop(auto all, Addresses results = {}) const {
    return [=, function = Foreign<Returned>{binding.function}, members = binding.batch.value_or(1)] {
      for (int64_t member = 0; member < members; ++member) {
        const auto call = [&](auto... values) { return function(of_member(values, member)...); };
        if constexpr (std::is_void_v<Returned>) {
          all(call);
        } else {
          const Returned value = all(call);
          std::memcpy(of_member(results, member), &value, sizeof(value));
        }
      }
    };
  }

  template <class... Arguments>
  Call bind(const Arguments&... arguments) const {
    const auto all = join((*this)(arguments)...);
    if constexpr (has<Result, Arguments...>) {
      switch (const Array result{result_among(arguments...)}; result.operand->type) {
        case Type::float32: return loop<float>(all, address(result));
        case Type::float64: return loop<double>(all, address(result));
        case Type::complex_float32: return loop<std::complex<float>>(all, address(result));
        case Type::complex_float64: return loop<std::complex<double>>(all, address(result));
        default: return loop<std::int32_t>(all, address(result));
      }
    } else {
      return loop<void>(all);
    }
  }
};

// Numbers go by value, a layout leads where there is a matrix, and a result follows the first size.
template <class Element, class Part>
struct Clblast {
  static constexpr int column_major = 102;
  static constexpr int not_implemented = -1024;
  Binding& binding;

  template <class Value>
  auto by_value(Scalar scalar) const {
    Value value;
    std::memcpy(&value, Cell(binding.type, scalar.value).bytes.data(), sizeof(value));
    return pack(value);
  }
  auto memory(const Operand& operand, auto... stride) const {
    return pack(binding.buffer(operand), std::size_t(operand.offset), std::size_t(stride)...);
  }
  auto operator()(int64_t size) const { return pack(std::size_t(size)); }
  auto operator()(Op op) const { return pack(op == Op::none ? 111 : op == Op::transpose ? 112 : 113); }
  auto operator()(Side side) const { return pack(side == Side::left ? 141 : 142); }
  auto operator()(Uplo uplo) const { return pack(uplo == Uplo::upper ? 121 : 122); }
  auto operator()(Diag diag) const { return pack(diag == Diag::non_unit ? 131 : 132); }
  auto operator()(NamedLayout /*implied*/) const { return pack(); }
  auto operator()(Scalar scalar) const { return by_value<Element>(scalar); }
  auto operator()(RealScalar scalar) const { return by_value<Part>(scalar); }
  auto operator()(Array array) const { return memory(*array.operand); }
  auto operator()(Vector vector) const { return memory(*vector.operand, vector.operand->form.ld); }
  auto operator()(Matrix matrix) const { return memory(*matrix.operand, matrix.operand->form.ld); }
  auto operator()(Packed matrix) const { return memory(*matrix.operand); }
  auto operator()(Stride stride) const { return pack(std::size_t(stride.operand->stride())); }
  auto operator()(Result /*moved*/) const { return pack(); }

  template <class First, class... Rest>
  auto start(const First& first, const Rest&... rest) const {
    if constexpr (has<Matrix, Rest...>) {
      return join(pack(column_major), (*this)(first));
    } else if constexpr (has<Result, Rest...>) {
      return join((*this)(first), memory(*result_among(rest...)));
    } else {
      return (*this)(first);
    }
  }

  Call bind(const auto& first, const auto&... rest) const {
    const auto all =
        join(start(first, rest...), (*this)(rest)..., pack(binding.handle, static_cast<cl_event*>(nullptr)));
    return [function = Foreign<int>{binding.function}, all] {
      const int status = all(function);
      if (status == not_implemented) throw Unavailable("not implemented");
      require_success(status);
    };
  }
};

Call bind_clblast(Binding& binding, const auto&... arguments) {
  switch (binding.type) {
    case Type::float32: return Clblast<float, float>{binding}.bind(arguments...);
    case Type::float64: return Clblast<double, double>{binding}.bind(arguments...);
    case Type::complex_float32: return Clblast<cl_float2, float>{binding}.bind(arguments...);
    default: return Clblast<cl_double2, double>{binding}.bind(arguments...);
  }
}

Call plain(Binding& binding, const auto&... arguments) {
  if (binding.dialect == Dialect::cublas) return Cublas{binding}.bind(arguments...);
  if (binding.dialect == Dialect::fortran) return Fortran{binding}.bind(arguments...);
  return bind_clblast(binding, arguments...);
}

template <class Argument>
auto with_stride(const Argument& argument) {
  if constexpr (std::derived_from<Argument, Array>) {
    return pack(argument, Stride{argument.operand});
  } else {
    return pack(argument);
  }
}

// A batched routine takes the arguments of the plain one, with a stride after each array and the count at the end.
Call plain_or_batched(Binding& binding, const auto&... arguments) {
  if (!binding.batch || binding.dialect == Dialect::fortran) return plain(binding, arguments...);
  if (binding.takes_tables) return Cublas{binding}.bind(arguments..., *binding.batch);
  return join(with_stride(arguments)..., pack(*binding.batch))([&](const auto&... strided) {
    return binding.dialect == Dialect::cublas ? Cublas{binding}.bind(strided...) : bind_clblast(binding, strided...);
  });
}

}  // namespace kiln::cli::dialects
