// Runs oneMKL's group forms, in which each group is one batch with its own sizes.
#include <kiln/blas/groups.hpp>

#include <limits>

#include "api/cpp/checked_call.hpp"

namespace kiln::blas::detail {
namespace {

// Returns the index after the last group that has entries.
std::int64_t checked_end(const Groups& groups, std::initializer_list<Groups::Array> arrays,
                         std::initializer_list<Groups::Table> tables) {
  const auto refuse = [&](const std::string& reason) {
    runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "{}: {}", groups.routine, reason);
  };
  if (groups.count < 0) refuse(fmt::format("group_count is {}, but must not be negative", groups.count));
  if (groups.count > 0 && groups.sizes == nullptr) refuse("group_size is null");
  std::int64_t end = 0;
  for (std::int64_t i = 0; i < groups.count; ++i) {
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    if (groups.sizes[i] < 0 || groups.sizes[i] > most)
      refuse(fmt::format("group_size[{}] is {}, but must be from 0 to {}", i, groups.sizes[i], most));
    if (groups.sizes[i] > 0) end = i + 1;
  }
  if (end == 0) return end;
  for (const auto& [name, values] : arrays) {
    if (values == nullptr) refuse(fmt::format("{} is null", name));
  }
  for (const auto& [name, address] : tables) {
    if (!address.is_table) refuse(fmt::format("{} holds numbers, but must be a table of pointers", name));
  }
  return end;
}

}  // namespace

Event Groups::run(const Queue& queue, std::initializer_list<Array> arrays, std::initializer_list<Table> tables,
                  const Dependencies& dependencies, const std::function<Event(const Group&)>& enqueue) const {
  const std::int64_t end = checked_end(*this, arrays, tables);
  if (end == 0) return api::CheckedCall(routine, {}, Type::float32, queue, dependencies).finish();

  const auto for_each_group = [&](const auto& visit) {
    for (std::int64_t i = 0, first = 0; i < end; first += sizes[i++]) {
      try {
        if (sizes[i] != 0) visit(i, first);
      } catch (const InvalidArgument& error) {
        throw InvalidArgument(error.status(), fmt::format("{} (in group {})", error.what(), i));
      }
    }
  };
  for_each_group([&](std::int64_t i, std::int64_t first) {
    const runtime::Trace checking(runtime::Trace::Mode::checks_only);
    enqueue({i, first, sizes[i], queue.without_events(), {}});
  });
  Event last;
  for_each_group([&](std::int64_t i, std::int64_t first) {
    last = enqueue({i, first, sizes[i], i + 1 == end ? queue : queue.with_events(),
                    first == 0 ? dependencies : Dependencies{last}});
  });
  return last;
}

}  // namespace kiln::blas::detail
