/* What renaming makes of <hipblas/hipblas.h>. */
#pragma once

#include "../kilnblas.h"
