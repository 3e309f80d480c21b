// The library's batches have one stride for each operand, and arrays have one for each axis.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace kiln::python {

enum class BatchAxis { longest, innermost };

template <std::size_t operands>
class Batches {
 public:
  using Bytes = std::array<std::int64_t, operands>;

  // From the outermost axis to the innermost. Those that continue one another in every operand become one.
  void add_axis(std::int64_t size, const Bytes& strides) {
    if (size == 1) return;
    const auto continues = [&](std::int64_t outer, std::int64_t inner) { return outer == size * inner; };
    if (!axes_.empty() && std::ranges::equal(axes_.back().strides, strides, continues)) {
      axes_.back() = {axes_.back().size * size, strides};
    } else {
      axes_.push_back({size, strides});
    }
  }

  // Calls launch(offsets, size, strides), with one axis as the batch, for each index of the others.
  template <class Launch>
  void for_each(const Launch& launch, BatchAxis which = BatchAxis::longest) && {
    Axis batch{1, {}};
    if (!axes_.empty()) {
      const auto chosen =
          which == BatchAxis::longest ? std::ranges::max_element(axes_, {}, &Axis::size) : std::prev(axes_.end());
      batch = *chosen;
      axes_.erase(chosen);
    }
    std::int64_t launches = 1;
    for (const Axis& axis : axes_) launches *= axis.size;
    for (std::int64_t index = 0; index < launches; ++index) {
      Bytes offsets{};
      for (std::int64_t rest = index; const Axis& axis : axes_) {
        for (std::size_t i = 0; i < operands; ++i) offsets[i] += rest % axis.size * axis.strides[i];
        rest /= axis.size;
      }
      launch(offsets, batch.size, batch.strides);
    }
  }

 private:
  struct Axis {
    std::int64_t size;
    Bytes strides;
  };

  std::vector<Axis> axes_;
};

}  // namespace kiln::python
