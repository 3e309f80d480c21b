// Broadcasts the stacks of a call's arrays, as NumPy does.
#include "stack.hpp"

namespace kiln::python {
namespace {

// Counted from the innermost axis of the stack.
int64_t size_at(const Stack::Member& member, int place) {
  return member.operand.axis_from_end(member.rank + place).size;
}

}  // namespace

Stack::Stack(ArrayCall& call, std::initializer_list<Member> members) : call_(call) {
  int axes = 0;
  for (const auto& [operand, rank] : members) axes = std::max(axes, operand.rank() - rank);
  shape_.reserve(axes);
  for (int place = axes - 1; place >= 0; --place) {
    const Member* leader = members.begin();
    for (const Member& member : members) {
      if (size_at(*leader, place) == 1) leader = &member;
      if (size_at(member, place) == 1 || size_at(member, place) == size_at(*leader, place)) continue;
      call.refuse("{} has shape {} and {} has shape {}, whose stacks do not broadcast", leader->operand.name,
                  text_of(leader->operand.shape()), member.operand.name, text_of(member.operand.shape()));
    }
    shape_.push_back(size_at(*leader, place));
  }
  for (const auto& [operand, rank] : members) {
    const auto stack = std::span(operand.axes).first(operand.rank() - rank);
    if (operand.is_written() && !std::ranges::equal(stack, shape_, {}, &Axis::size))
      call.refuse("{} has shape {}, but is written, so it cannot be broadcast to the stack {}", operand.name,
                  text_of(operand.shape()), text_of(shape_));
  }
}

Stack::Stack(ArrayCall& call, std::initializer_list<Member> inputs, nb::handle output, int rank_of_entry)
    : Stack(call, inputs) {
  if (rank_of_entry == 0 || !is_array(output)) return;
  const nb::tuple sizes(output.attr("shape"));
  Shape stack;
  for (std::size_t i = 0; i + rank_of_entry < sizes.size(); ++i) stack.push_back(nb::cast<int64_t>(sizes[i]));
  const auto broadcasts = [](int64_t size, int64_t to) { return size == to || size == 1; };
  if (stack.size() >= shape_.size() && std::equal(shape_.rbegin(), shape_.rend(), stack.rbegin(), broadcasts))
    shape_ = std::move(stack);
}

Stack::Stack(ArrayCall& call, const Entries& leader) : call_(call) {
  for (int i = 0; i + leader.rank < leader.view.rank(); ++i) shape_.push_back(leader.view.axes[i].size);
}

Shape Stack::of(std::initializer_list<int64_t> entry) const {
  Shape shape;
  shape.reserve(shape_.size() + entry.size());
  shape.assign(shape_.begin(), shape_.end());
  shape.insert(shape.end(), entry);
  return shape;
}

}  // namespace kiln::python
