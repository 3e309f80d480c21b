// A call of a fused kernel along an axis. A plain call whose formula needs the axis family is one with a single vector.
#pragma once

#include "api/cpp/fused_launch.hpp"
#include "routines/axis.hpp"

namespace kiln::api {

// Checks the arguments, and holds the queue's state locked while it lives.
class AxisLaunch {
 public:
  // Without a real axis, the sums have the default type of any plain call.
  AxisLaunch(const fused::Definition& definition, fused::Precision precision, const fused::Along& along,
             std::span<const fused::AnyArray> arrays, bool has_axis, const Queue& queue,
             const Dependencies& dependencies);

  [[nodiscard]] const generator::Formula& formula() const { return specialised_.formula; }

  [[nodiscard]] generator::VectorView results(const Address& address) const;
  [[nodiscard]] generator::VectorView results_in_workspace();

  Event run(const generator::VectorView& results, bool stores_if_skipped);

 private:
  // An argument, with a stride for each axis of the call.
  struct Layout {
    fused::Sizes strides;
    std::int64_t before = 0, after = 0;  // the elements that it reaches around its first
    Region region{};
  };

  [[nodiscard]] std::vector<Layout> layouts() const;
  [[nodiscard]] Layout layout_of(std::size_t parameter) const;
  [[nodiscard]] bool is_vector(std::size_t parameter) const;
  [[nodiscard]] bool is_same(std::size_t first, std::size_t second) const;
  [[nodiscard]] bool may_meet(std::size_t first, std::size_t second) const;
  [[nodiscard]] fused::Types types(fused::Precision precision, bool has_axis) const;
  void require_unshared(std::size_t written) const;
  void add_vector(std::size_t parameter, Access access);
  void add_position(int kind);
  void add_scalar(std::size_t parameter);
  void add_strides(std::vector<generator::Strided>& list, const generator::Memory& first, const fused::Sizes& strides);

  const fused::Definition& definition_;
  const fused::Sizes& shape_;
  std::size_t axis_;
  std::int64_t count_;  // of the vectors
  std::span<const fused::AnyArray> arrays_;
  std::vector<Layout> layouts_;
  const fused::Specialised& specialised_;
  FusedCall call_;
  std::optional<routines::Call::Temporary> results_aside_;
  std::vector<generator::ScalarOperand> numbers_;
  std::vector<routines::BatchAxis> batch_;
  generator::AxisArguments arguments_;
};

}  // namespace kiln::api
