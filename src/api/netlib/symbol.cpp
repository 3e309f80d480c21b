#include "api/netlib/symbol.hpp"

#include <cstdlib>

#include "api/netlib/complaints.hpp"
#include "api/netlib/conventions.hpp"
#include "api/netlib/system/interlude.hpp"

namespace kiln::netlib {
namespace {

// Any BLAS gives the right result if all have the same conventions. Otherwise a guess could corrupt memory.
void refuse_if_ambiguous(const Symbol& symbol, const Namesake& namesake) {
  for (void* const function : namesake.rivals) {
    Namesake rival;
    rival.function = function;
    if (function == namesake.function || convention_of(symbol, rival) == convention_of(symbol, namesake)) continue;
    complain(
        "a plugin has made a tail call to {}, and plugins with different kinds of BLAS are loaded, so its own BLAS is "
        "unknown; compile the plugins with -fno-optimize-sibling-calls",
        symbol.name);
    std::exit(EXIT_FAILURE);
  }
}

}  // namespace

const Namesake& Symbol::seek_namesake(const void* caller) {
  const Interlude interlude;
  const unsigned closings = closings_ended;
  const Origin origin = origin_of(caller);
  for (const Namesake* each = namesakes; each != nullptr; each = each->next) {
    if (each->origin != origin || each->is_outdated()) continue;
    each->closings = closings;
    return *each;
  }
  const bool is_from_process = kind == Kind::auxiliary || kind == Kind::scalapack;
  const auto bind = is_from_process ? bind_auxiliary : kind == Kind::lapack ? bind_solver : bind_routine;
  auto* const found = new Namesake{bind(name, origin), origin, closings};
  if (kind != Kind::auxiliary) refuse_if_ambiguous(*this, *found);
  while (!namesakes.compare_exchange_weak(found->next, found)) {
  }
  return *found;
}

}  // namespace kiln::netlib
