// The System V calling convention of x86-64, as processor.hpp describes it.
#pragma once

#include <xmmintrin.h>

#include <array>
#include <cstddef>
#include <cstdint>

// clang-format off
#define KILN_INSTRUCTION_SET ""

#define KILN_ENTRY_CODE(symbol)  \
  ".cfi_startproc\n"             \
  "endbr64\n"                    \
  "lea " symbol "(%rip), %r11\n" \
  "jmp *(%r11)\n"                \
  ".cfi_endproc\n"

#define KILN_GATE_CODE                           \
  ".cfi_startproc\n"                             \
  "endbr64\n"                                    \
  ".irp name, rax, r9, r8, rcx, rdx, rsi, rdi\n" \
  "  push %\\name\n"                             \
  "  .cfi_adjust_cfa_offset 8\n"                 \
  ".endr\n"                                      \
  "sub $128, %rsp\n"                             \
  ".cfi_adjust_cfa_offset 128\n"                 \
  ".irp i, 0, 1, 2, 3, 4, 5, 6, 7\n"             \
  "  movups %xmm\\i, 16 * \\i(%rsp)\n"           \
  ".endr\n"                                      \
  "mov %r11, %rdi\n"                             \
  "mov %rsp, %rsi\n"                             \
  "call kiln_route\n"                            \
  "mov %rax, %r11\n"                             \
  ".irp i, 0, 1, 2, 3, 4, 5, 6, 7\n"             \
  "  movups 16 * \\i(%rsp), %xmm\\i\n"           \
  ".endr\n"                                      \
  "add $128, %rsp\n"                             \
  ".cfi_adjust_cfa_offset -128\n"                \
  ".irp name, rdi, rsi, rdx, rcx, r8, r9, rax\n" \
  "  pop %\\name\n"                              \
  "  .cfi_adjust_cfa_offset -8\n"                \
  ".endr\n"                                      \
  "test %r11, %r11\n"                            \
  "jz 1f\n"                                      \
  "jmp *%r11\n"                                  \
  "1: ret\n"                                     \
  ".cfi_endproc\n"
// clang-format on

namespace kiln::netlib {

struct Registers {
  std::array<std::byte, 128> floats;  // xmm0 to xmm7
  std::array<std::intptr_t, 6> integers;
  std::intptr_t rax;
  const void* return_address;

  std::byte* float_argument(std::size_t index, std::size_t /*bytes*/) { return &floats[16 * index]; }
  // The parts of a complex float share a register.
  std::byte* float_result(std::size_t part, std::size_t bytes) { return &floats[part * (bytes == 4 ? 4 : 16)]; }
  std::intptr_t& integer_result() { return rax; }
};

inline bool has_usual_arithmetic() {
  constexpr unsigned masked = _MM_MASK_INEXACT | _MM_MASK_UNDERFLOW;
  return (_mm_getcsr() & (_MM_ROUND_MASK | masked)) == (_MM_ROUND_NEAREST | masked);
}

}  // namespace kiln::netlib
