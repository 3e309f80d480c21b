// How the system's BLAS passes integers and returns results, which differs among compilers and builds.
#pragma once

#include "api/netlib/symbol.hpp"

namespace kiln::netlib {

// Learns it at the first request, from small calls to the system's BLAS that are harmless under every convention.
Convention convention_of(const Symbol& symbol, const Namesake& namesake);

}  // namespace kiln::netlib
