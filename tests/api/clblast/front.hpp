// Calls the C functions of our libclblast with arguments that are sorted by their types.
#pragma once

#include <clblast/clblast_c.h>

#include <deque>
#include <tuple>

#include "routines/matrix_call.hpp"

namespace kiln::test {

struct ClblastDevice : Device {
  using Device::Device;
  ClblastDevice(const ClblastDevice&) = delete;
  ClblastDevice& operator=(const ClblastDevice&) = delete;
  ~ClblastDevice() { CLBlastClearCache(); }

  cl_command_queue handle = queue.get();
};

// Each parameter of a function takes the next argument of its kind.
struct ClblastArguments {
  ClblastArguments(const MatrixCall& call, Type type, cl_command_queue* on) : queue(on) {
    const reference::Signature& signature = call.which.signature(type);
    const reference::DeviceArguments given = call.arguments();
    options = given.options;
    ops = {options.transa, options.transb};
    for (const auto& [name, size] : {std::pair{"m", options.m},
                                     {"n", options.n},
                                     {"k", options.k},
                                     {"band", options.band},
                                     {"kl", options.kl},
                                     {"ku", options.ku}}) {
      if (signature.takes(name)) sizes.push_back(size);
    }
    for (const Scalar& scalar : given.scalars) scalars.emplace_back(scalar.value());
    const std::vector<Form> forms = signature.forms(options);
    for (std::size_t i = 0; const auto& [address, ld, stride] : given.operands) {
      const Form& form = forms[i++];
      buffers.push_back(address.buffer);
      sizes.push_back(address.offset + (ld < 0 ? (1 - form.rows) * ld : 0));  // CLBlast walks down from the offset
      if (form.packing != reference::Packing::packed) sizes.push_back(ld);
    }
  }

  template <class Status, class... Parameters>
  int call(Status (*function)(Parameters...)) const {
    ClblastArguments left = *this;
    return static_cast<int>(std::apply(function, std::tuple<Parameters...>{left.take<Parameters>()...}));
  }

  reference::Options options;
  std::deque<Op> ops;
  std::deque<std::size_t> sizes;
  std::deque<Number> scalars;
  std::deque<cl_mem> buffers;
  cl_command_queue* queue;
  cl_event* event = nullptr;

 private:
  static auto pop(auto& list) {
    const auto first = list.at(0);
    list.pop_front();
    return first;
  }

  template <class T>
  T take() {
    if constexpr (std::same_as<T, CLBlastLayout>) {
      return options.layout == Layout::row_major ? CLBlastLayoutRowMajor : CLBlastLayoutColMajor;
    } else if constexpr (std::same_as<T, CLBlastTranspose>) {
      return std::array{CLBlastTransposeNo, CLBlastTransposeYes, CLBlastTransposeConjugate}.at(
          static_cast<int>(pop(ops)));
    } else if constexpr (std::same_as<T, CLBlastTriangle>) {
      return options.uplo == Uplo::upper ? CLBlastTriangleUpper : CLBlastTriangleLower;
    } else if constexpr (std::same_as<T, CLBlastDiagonal>) {
      return options.diag == Diag::unit ? CLBlastDiagonalUnit : CLBlastDiagonalNonUnit;
    } else if constexpr (std::same_as<T, CLBlastSide>) {
      return options.side == Side::left ? CLBlastSideLeft : CLBlastSideRight;
    } else if constexpr (std::same_as<T, std::size_t>) {
      return pop(sizes);
    } else if constexpr (std::same_as<T, cl_mem>) {
      return pop(buffers);
    } else if constexpr (std::same_as<T, cl_command_queue*>) {
      return queue;
    } else if constexpr (std::same_as<T, cl_event*>) {
      return event;
    } else {
      T number;
      store(type_of<T>().value_or(Type::float16), pop(scalars), reinterpret_cast<std::byte*>(&number));
      return number;
    }
  }
};

}  // namespace kiln::test

// X(routine) for those that have a real and a complex form, only a real one, and only a complex one.
#define KILN_CLBLAST_GENERAL(X) \
  X(gemv) X(gbmv) X(trmv) X(tbmv) X(tpmv) X(gemm) X(symm) X(syrk) X(syr2k) X(trmm) X(omatcopy)
#define KILN_CLBLAST_SOLVES(X) X(trsv) X(tbsv) X(tpsv) X(trsm)
#define KILN_CLBLAST_REAL(X) X(symv) X(sbmv) X(spmv) X(ger) X(syr) X(spr) X(syr2) X(spr2)
#define KILN_CLBLAST_COMPLEX(X) \
  X(hemv) X(hbmv) X(hpmv) X(geru) X(gerc) X(her) X(hpr) X(her2) X(hpr2) X(hemm) X(herk) X(her2k)
