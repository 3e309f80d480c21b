// What the definitions of the C++ API are written in. bindings/generate/cpp_entries.py writes one for each row of the
// table of routines, and each calls the definition in src/routines that its row names.
#pragma once

#include "api/cpp/checked_epilogue.hpp"
#include "api/cpp/formula_call.hpp"
#include "api/cpp/matrix_call.hpp"
#include "api/cpp/solver_call.hpp"
#include "routines/factor.hpp"
#include "routines/gemm.hpp"
#include "routines/level3.hpp"
#include "routines/linear_systems.hpp"
#include "routines/matvec.hpp"
#include "routines/reflectors.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"
