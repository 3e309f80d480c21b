// The part of the layer that holds work back until its queue is flushed.
#pragma once

#include <CL/cl_icd.h>

namespace kiln::test::layer {

// Wraps the functions of the table that HoldingWork needs.
void allow_holding(cl_icd_dispatch& table);

}  // namespace kiln::test::layer
