#include "api/netlib/symbol.hpp"

#include "api/netlib/system/interlude.hpp"

namespace kiln::netlib {

const Namesake& Symbol::seek_namesake(const void* caller) {
  const Interlude interlude;
  const unsigned closings = closings_ended;
  const Origin origin = origin_of(caller);
  for (const Namesake* each = namesakes; each != nullptr; each = each->next) {
    if (each->origin != origin) continue;
    each->closings = closings;
    return *each;
  }
  const Binding binding = kind == Kind::auxiliary ? bind_auxiliary(name, origin) : bind_routine(name, origin);
  auto* const found = new Namesake{binding, origin, closings};
  while (!namesakes.compare_exchange_weak(found->next, found)) {
  }
  return *found;
}

}  // namespace kiln::netlib
