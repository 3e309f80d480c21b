// hipBLAS's getrs, geqrf and gels say which argument is bad, as LAPACK does. The C++ API checks in another order and
// knows no positions, so their wrappers run these checks first.
#pragma once

#include <kiln/enums.hpp>

#include <cstdint>
#include <initializer_list>

namespace kiln::c {

// A check that fails throws, and leaves minus its position in `info`. The argument after the handle has position 1.
class ArgumentChecks {
 public:
  explicit ArgumentChecks(void* info);

  void op(int position, const char* name, int value) const;
  // Allows only the kind of transpose that is the adjoint in this type.
  void adjoint_op(int position, const char* name, int value, Type type) const;
  void size(int position, const char* name, std::int64_t size) const;
  // The pointer may be null if one of its operand's sizes is 0.
  void memory(int position, const char* name, const void* pointer, std::initializer_list<std::int64_t> sizes) const;
  void ld(int position, const char* matrix, std::int64_t ld, std::int64_t rows) const;

 private:
  template <class Check>
  void at(int position, const Check& check) const;

  int* info_;
};

}  // namespace kiln::c
