// The header serves C++ as it does C.
#include "names.c"
