// What the group forms of in_groups.inc share. Include <kiln/blas.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>
#include <functional>
#include <initializer_list>

namespace kiln::blas::detail {

struct Group {
  std::int64_t index;
  std::int64_t first;  // the entries of all earlier groups
  std::int64_t size;
  const Queue& queue;
  const Dependencies& dependencies;

  [[nodiscard]] Address part_of(Address table) const {
    table.offset += first;
    return table;
  }
};

struct Groups {
  struct Array {
    const char* name;
    const void* values;
  };
  struct Table {
    const char* name;
    const Address& address;
  };

  const char* routine;
  std::int64_t count;
  const std::int64_t* sizes;

  // Checks what all groups share, then enqueues each group behind the one before.
  KILN_API Event run(const Queue& queue, std::initializer_list<Array> arrays, std::initializer_list<Table> tables,
                     const Dependencies& dependencies, const std::function<Event(const Group&)>& enqueue) const;
};

}  // namespace kiln::blas::detail
