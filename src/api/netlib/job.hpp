// One call of the host BLAS, once its arguments have been checked.
#pragma once

#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include <functional>
#include <span>

#include "api/netlib/arguments.hpp"
#include "api/netlib/magnitudes.hpp"
#include "api/netlib/symbol.hpp"
#include "api/netlib/tiles.hpp"

namespace kiln::netlib {

// What gemm needs beside its operands to run in tiles.
struct Product {
  Option<Layout> layout;
  Option<Op> transa;
  Option<Op> transb;
};

// The arithmetic of a call of level 3, or of LAPACK.
struct Work {
  double multiply_adds = 0;
  const Product* product = nullptr;
  // Of a factorisation: the columns that are factored one after another, and their elements that need a search or a
  // norm.
  double panel_columns = 0;
  double panel_elements = 0;
  // If it is set, the last operand is `info`, and this gets a positive one. It may take back outputs, or throw.
  std::function<void(int)> on_failure{};
};

// A legal call.
struct Job {
  const Symbol& symbol;
  const Namesake& namesake;
  Work work;
  std::span<Operand* const> operands;
  std::function<Event(const Queue&)> launch;  // once the operands have their places on the device
  std::optional<Tiles>& remainder;            // of a gemm, from its first change to C until its last

  [[nodiscard]] bool has_namesake() const { return namesake.function != nullptr; }
  [[nodiscard]] bool can_be_tiled() const { return work.product != nullptr && work.multiply_adds > 0; }
  // The device's result is the namesake's only on moderate numbers. With no namesake, there is nothing to differ from.
  [[nodiscard]] Admit admits() const { return has_namesake() ? Admit::moderate_numbers : Admit::all_numbers; }
};

}  // namespace kiln::netlib
