#pragma once

#define STAND_IN_MARK (-12345.0)
