// CLBlast's types of number, as those of the C++ API.
#pragma once

#include <kiln/blas/batch_at.hpp>

namespace kiln::clblast {

template <class T>
using Ours = std::conditional_t<std::same_as<T, cl_half>, Half, T>;

template <class T>
inline constexpr Type element_type = *type_of<Ours<T>>();

template <class T>
Scalar scalar(T value) {
  return Ours<T>{value};
}
inline Scalar scalar(cl_float2 value) { return std::complex(value.s[0], value.s[1]); }
inline Scalar scalar(cl_double2 value) { return std::complex(value.s[0], value.s[1]); }

template <class T>
HostScalars scalars(const T* values) {
  return reinterpret_cast<const Ours<T>*>(values);
}

}  // namespace kiln::clblast
