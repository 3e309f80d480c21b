// A symbol's first instructions are in assembly, because C++ cannot pass on arguments whose types it does not know.
// Each processor's header has these:
//
//   KILN_ENTRY_CODE(symbol)  jumps to the first word of a `Symbol`, whose address it leaves in a scratch register.
//   KILN_GATE_CODE           saves the `Registers`, calls kiln_route and loads them again. It then jumps to the
//                            function that kiln_route chose, or returns if there is none.
//   Registers                those that hold arguments and results. The arguments on the stack follow them in memory.
//   has_usual_arithmetic()   whether this thread rounds to nearest, and traps neither inexact results nor underflow.
#pragma once

#if defined(__x86_64__) && defined(__LP64__)
#include "x86_64.hpp"
#elif defined(__AARCH64EL__) && defined(__LP64__)
#include "aarch64.hpp"
#elif defined(__ARMEL__) && defined(__ARM_PCS_VFP)
#include "arm.hpp"
#else
#error "The host BLAS has no entry code for this processor"
#endif

// Defines a function of an ELF library. The visibility is "globl" or "hidden".
// clang-format off
#define KILN_ASSEMBLY_FUNCTION(visibility, name, code) \
  asm(".pushsection .text\n"                           \
      KILN_INSTRUCTION_SET                             \
      ".p2align 4\n"                                   \
      ".globl " name "\n"                              \
      "." visibility " " name "\n"                     \
      ".type " name ", %function\n"                    \
      name ":\n"                                       \
      code                                             \
      ".size " name ", . - " name "\n"                 \
      ".popsection\n")
// clang-format on
