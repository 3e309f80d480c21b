// The form of a kernel whose parameters exceed the device's limit, which may be as low as 1,024 bytes.
//
// Its integers and its fused scalars are spilled: they come from a block of device memory, which is its last parameter.
// Launches of SpillKernel fill the block first. That kernel also fetches the scalars that are in device memory, since
// the largest formula has more pointers than the limit has room for.
#pragma once

#include <span>
#include <vector>

#include "generator/fingerprint.hpp"
#include "generator/formula/rules.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// The block is an array of longs. It starts with room for a complex double for each scalar.
inline constexpr std::int64_t longs_of_spilled_scalar = 2;
inline constexpr std::int64_t first_spilled_integer = longs_of_spilled_scalar * max_scalars;
// Room for 896 integers. The largest epilogue has about 400.
inline constexpr std::int64_t spill_block_bytes = 8 << 10;

struct SpillKernel {
  // What one launch stores.
  static constexpr int integers = 48;
  static constexpr int scalars = 12;

  Type wide = Type::float32;  // the real type of the scalars

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, wide); }
};

struct SpillArguments {
  Memory block{};
  std::span<const std::int64_t> integers{};  // all that the kernel spills
  std::span<const ScalarOperand> scalars{};
  std::int64_t part = 0;  // which launch this is
};

template <class List>
void list_operands(List& list, const SpillKernel& kernel, const SpillArguments& arguments) {
  const auto part_of = [&](auto all, std::size_t length) {
    const auto rest = all.subspan(std::min<std::size_t>(arguments.part * length, all.size()));
    return rest.first(std::min(length, rest.size()));
  };
  const auto integers = part_of(arguments.integers, SpillKernel::integers);
  const auto scalars = part_of(arguments.scalars, SpillKernel::scalars);
  list.pointer("block", "long", Access::write, arguments.block);
  list.integer("part", arguments.part);
  list.integer("integer_count", std::ssize(integers));
  list.integer("scalar_count", std::ssize(scalars));
  for (int i = 0; i < SpillKernel::integers; ++i) list.integer({"i", i}, i < std::ssize(integers) ? integers[i] : 0);
  for (int i = 0; i < SpillKernel::scalars; ++i)
    list.fused_scalar({"s", i}, complex_type(kernel.wide), i < std::ssize(scalars) ? scalars[i] : ScalarOperand());
}

GeneratedKernel generate(const SpillKernel& kernel);

// Hands its list the arguments that the spilled form of a kernel has kept.
template <class List>
struct KeptArguments : List {
  using List::List;
  void integer(Name /*name*/, std::int64_t /*value*/) {}
  void fused_scalar(Name /*name*/, Type /*type*/, const ScalarOperand& /*scalar*/) {}
};

// Collects the others.
struct SpilledArguments : Passing {
  void integer(Name /*name*/, std::int64_t value) { integers.push_back(value); }
  void fused_scalar(Name /*name*/, Type type, const ScalarOperand& scalar) {
    kernel.wide = real_type(type);
    scalars.push_back(scalar);
  }

  SpillKernel kernel;
  std::vector<std::int64_t> integers;
  std::vector<ScalarOperand> scalars;
};

// The kernel itself if its parameters take no more than so many bytes, and else its spilled form.
GeneratedKernel fitted(GeneratedKernel kernel, std::int64_t parameter_bytes);

}  // namespace kiln::generator
