#pragma once

#include <kiln/runtime.hpp>

#include <functional>
#include <span>

#include "api/netlib/arguments.hpp"
#include "api/netlib/symbol.hpp"

namespace kiln::netlib {

// What gemm needs beside its operands to run in tiles.
struct Product {
  Option<Layout> layout;
  Option<Op> transa;
  Option<Op> transb;
};

// The arithmetic of a call of level 3.
struct Work {
  double multiply_adds = 0;
  const Product* product = nullptr;
};

// A legal call.
struct Job {
  const Symbol& symbol;
  Work work{};
  std::span<Operand* const> operands{};
  std::function<void(const Queue&)> launch{};  // once the operands have their places on the device
};

}  // namespace kiln::netlib
