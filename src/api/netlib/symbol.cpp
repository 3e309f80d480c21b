#include "api/netlib/symbol.hpp"

#include "api/netlib/system/interlude.hpp"

namespace kiln::netlib {

const Namesake& Symbol::seek_namesake(const void* caller) {
  const Interlude interlude;
  auto* const found = new Namesake{kind == Kind::auxiliary ? bind_auxiliary(name, caller) : bind_routine(name, caller)};
  while (!namesakes.compare_exchange_weak(found->next, found)) {
  }
  return *found;
}

}  // namespace kiln::netlib
