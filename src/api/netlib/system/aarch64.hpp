// The standard calling convention of 64-bit ARM, as processor.hpp describes it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// clang-format off
#define KILN_INSTRUCTION_SET ""

// `hint 34` is `bti c`, in a form that every assembler knows.
#define KILN_ENTRY_CODE(symbol)      \
  ".cfi_startproc\n"                 \
  "hint 34\n"                        \
  "adrp x16, " symbol "\n"           \
  "add x16, x16, :lo12:" symbol "\n" \
  "ldr x17, [x16]\n"                 \
  "br x17\n"                         \
  ".cfi_endproc\n"

#define KILN_EACH_PAIR(instruction)  \
  instruction " q0, q1, [sp, 0]\n"   \
  instruction " q2, q3, [sp, 32]\n"  \
  instruction " q4, q5, [sp, 64]\n"  \
  instruction " q6, q7, [sp, 96]\n"  \
  instruction " x0, x1, [sp, 128]\n" \
  instruction " x2, x3, [sp, 144]\n" \
  instruction " x4, x5, [sp, 160]\n" \
  instruction " x6, x7, [sp, 176]\n" \
  instruction " x8, x30, [sp, 192]\n"

#define KILN_GATE_CODE        \
  ".cfi_startproc\n"          \
  "hint 34\n"                 \
  "sub sp, sp, 208\n"         \
  ".cfi_def_cfa_offset 208\n" \
  KILN_EACH_PAIR("stp")       \
  ".cfi_offset x30, -8\n"     \
  "mov x0, x16\n"             \
  "mov x1, sp\n"              \
  "bl kiln_route\n"           \
  "mov x17, x0\n"             \
  KILN_EACH_PAIR("ldp")       \
  ".cfi_restore x30\n"        \
  "add sp, sp, 208\n"         \
  ".cfi_def_cfa_offset 0\n"   \
  "cbz x17, 1f\n"             \
  "br x17\n"                  \
  "1: ret\n"                  \
  ".cfi_endproc\n"
// clang-format on

namespace kiln::netlib {

struct Registers {
  std::array<std::byte, 128> floats;  // q0 to q7
  std::array<std::intptr_t, 8> integers;
  std::intptr_t x8;
  const void* return_address;

  std::byte* float_argument(std::size_t index, std::size_t /*bytes*/) { return &floats[16 * index]; }
  std::byte* float_result(std::size_t part, std::size_t bytes) { return float_argument(part, bytes); }
  std::intptr_t& integer_result() { return integers[0]; }
};

inline bool has_usual_arithmetic() {
  constexpr std::uint64_t rounding = 3 << 22, inexact_trap = 1 << 12, underflow_trap = 1 << 11;
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  return (control & (rounding | inexact_trap | underflow_trap)) == 0;
}

}  // namespace kiln::netlib
