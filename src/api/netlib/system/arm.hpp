// The calling convention of 32-bit ARM with hardware floats, as processor.hpp describes it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// clang-format off
#define KILN_INSTRUCTION_SET ".arm\n"

#define KILN_ENTRY_CODE(symbol) \
  "ldr ip, 2f\n"                \
  "1: add ip, pc, ip\n"         \
  "ldr pc, [ip]\n"              \
  "2: .word " symbol " - (1b + 8)\n"

#define KILN_GATE_CODE      \
  ".fnstart\n"              \
  "push {r0-r3, ip, lr}\n"  \
  ".save {r0-r3, ip, lr}\n" \
  "vpush {d0-d7}\n"         \
  ".pad #64\n"              \
  "mov r0, ip\n"            \
  "mov r1, sp\n"            \
  "bl kiln_route\n"         \
  "str r0, [sp, #80]\n"     \
  "vpop {d0-d7}\n"          \
  "pop {r0-r3, ip, lr}\n"   \
  "cmp ip, #0\n"            \
  "bxeq lr\n"               \
  "bx ip\n"                 \
  ".fnend\n"
// clang-format on

namespace kiln::netlib {

struct Registers {
  std::array<std::byte, 64> floats;  // d0 to d7, which are also s0 to s15
  std::array<std::intptr_t, 4> integers;
  std::intptr_t ip;
  const void* return_address;

  // No function of the BLAS takes both floats and doubles by value.
  std::byte* float_argument(std::size_t index, std::size_t bytes) { return &floats[index * bytes]; }
  std::byte* float_result(std::size_t part, std::size_t bytes) { return float_argument(part, bytes); }
  std::intptr_t& integer_result() { return integers[0]; }
};

inline bool has_usual_arithmetic() {
  constexpr std::uint32_t rounding = 3 << 22, inexact_trap = 1 << 12, underflow_trap = 1 << 11;
  std::uint32_t control = 0;
  asm volatile("vmrs %0, fpscr" : "=r"(control));
  return (control & (rounding | inexact_trap | underflow_trap)) == 0;
}

}  // namespace kiln::netlib
