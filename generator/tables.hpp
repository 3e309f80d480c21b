// The variant of a kernel that finds the entries of a batch through tables of pointers.
#pragma once

#include <kiln/pointers.hpp>

#include "generator/writer.hpp"

namespace kiln::generator {

// A registered buffer, and the addresses that stand for it in tables.
struct ListedBuffer {
  Memory memory{};
  std::int64_t address = 0;
  std::int64_t bytes = 0;
};
using ListedBuffers = std::array<ListedBuffer, most_buffers_behind_tables>;

template <class List>
void list_buffers(List& list, const ListedBuffers& buffers) {
  for (int i = 0; const ListedBuffer& buffer : buffers) {
    const Name name("buffer", i++);
    list.pointer(name, "char", Access::write, buffer.memory);
    list.integer(name + "_address", buffer.address);
    list.integer(name + "_bytes", buffer.bytes);
  }
}

// For each operand that has entries, hands another list 0, or one more than its Memory::table.
template <class List>
struct TablePlaces : Passing {
  void may_be_table(Name name, const Memory& memory) { list.integer(name, memory.table + 1); }

  List& list;
};

// What the variant takes after the kernel's own parameters.
template <class List, class Kernel, class Arguments>
void list_tables(List& list, const Kernel& kernel, const Arguments& arguments, const ListedBuffers& buffers) {
  TablePlaces<List> places{{}, list};
  list_operands(places, kernel, arguments);
  list_buffers(list, buffers);
}

GeneratedKernel with_tables(GeneratedKernel kernel);

constexpr std::uint64_t fingerprint_with_tables(std::uint64_t fingerprint) { return ~fingerprint; }

}  // namespace kiln::generator
