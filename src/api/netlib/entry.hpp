// The macro that defines one Fortran or CBLAS symbol.
#pragma once

#include "api/netlib/symbol.hpp"
#include "api/netlib/system/processor.hpp"

// Exports a function. The other arguments are members of its Symbol.
#define KILN_ENTRY(function, ...)                                                                 \
  extern "C" {                                                                                    \
  [[gnu::used]] constinit ::kiln::netlib::Symbol kiln_##function{.name = #function, __VA_ARGS__}; \
  }                                                                                               \
  KILN_ASSEMBLY_FUNCTION("globl", #function, KILN_ENTRY_CODE("kiln_" #function))
