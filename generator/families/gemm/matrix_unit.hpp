// Matrix instructions as data. One computes D = A B + D, with the three matrices spread over the lanes of a warp.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "generator/types.hpp"

namespace kiln::generator {

// Each lane holds a few elements of a matrix, which are its fragment. In every instruction that we know, an element's
// row and column are made of bits of the lane's number and bits of the element's place in the fragment.
struct Bits {
  enum Source { lane, element };

  Source source = lane;
  int first = 0;
  int count = 0;
};

// From the least significant bits up.
struct Index {
  std::array<Bits, 3> fields;

  [[nodiscard]] constexpr int size() const { return 1 << (fields[0].count + fields[1].count + fields[2].count); }
};

// A factor's outer index is a row of A or a column of B, and its inner index is the step along k. D's outer index is
// its row, and its inner index is its column.
struct Fragment {
  Index outer;
  Index inner;

  [[nodiscard]] constexpr int elements() const {
    int bits = 0;
    for (const Index& index : {outer, inner}) {
      for (const Bits& field : index.fields) bits += field.source == Bits::element ? field.count : 0;
    }
    return 1 << bits;
  }
  // So many elements in turn are neighbours along the inner index.
  [[nodiscard]] constexpr int run() const {
    const Bits& lowest = inner.fields.front();
    return lowest.source == Bits::element && lowest.first == 0 ? 1 << lowest.count : 1;
  }
};

struct MatrixInstruction {
  Type factors;
  Fragment a;
  Fragment b;
  Fragment d;
  // OpenCL C that adds to `d`, a vector of sums. The fragments `a` and `b` are uints, or vectors of them.
  std::string_view statement;
};

// The instructions of one generation of chips, for narrow types or for float and double.
struct MatrixUnit {
  std::string_view name;  // as Capabilities::matrix_unit has it
  int lanes;
  int sum_bytes_of_lane;  // that its registers have room for
  std::span<const MatrixInstruction> instructions;
  std::string_view preamble{};
  double speedup = 4;  // an estimate, over sgemm by FMA, for halves. int8 counts as twice as fast

  // Null if it has none for that type.
  [[nodiscard]] const MatrixInstruction* instruction_for(Type factors) const {
    const auto found = std::ranges::find(instructions, factors, &MatrixInstruction::factors);
    return found != instructions.end() ? &*found : nullptr;
  }
};

}  // namespace kiln::generator
