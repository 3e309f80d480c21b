#include "runtime/address_space.hpp"
