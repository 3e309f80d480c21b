// Every call starts here, until its symbol leads straight to the namesake. One that is handed on arrives there by a
// jump, with the caller's registers and stack, so it does not matter what conventions the two have agreed on.
#include <algorithm>

#include "api/netlib/call.hpp"
#include "api/netlib/conventions.hpp"
#include "api/netlib/system/interlude.hpp"

namespace kiln::netlib {
namespace {

// At least the multiply-adds of any call that is worth offloading. It uses no floats, which could raise a flag, and
// only the low half of each size, which is right for integers of either width.
int64_t work_bound(const Symbol& symbol, Registers& registers) {
  Frame frame(registers, symbol.is_cblas());
  frame.skip(symbol.first_size);
  int64_t product = 1, largest = 0;
  int size = 0;
  for (std::size_t i = 1; i <= symbol.size_count; ++i) {
    const bool counts_sides = symbol.factors_and_solves && i == symbol.size_count;
    size = std::clamp(frame.integer(), counts_sides ? size : 0, 1 << 20);
    product *= size;
    largest = std::max<int64_t>(largest, size);
  }
  for (std::size_t i = symbol.size_count; i < 3; ++i) product *= largest;
  return product;
}

bool is_too_small(Symbol& symbol, Registers& registers, const Namesake& namesake) {
  const int64_t least = symbol.kind == Symbol::Kind::auxiliary ? no_work : least_offloaded_work.load();
  if (least == 0) return false;
  if (least != no_work && symbol.size_count > 0) return work_bound(symbol, registers) < least;
  if (namesake.serves_all()) symbol.target = reinterpret_cast<void (*)()>(namesake.function);
  return true;
}

// Why no call of this thread can run on the device now, or empty.
std::string_view hindrance_of_thread() {
  if (Interlude::is_on()) return "it comes from within another call";
  return has_usual_arithmetic() ? "" : "the thread has its own rounding or traps";
}

// Whether we may read the arguments of a call that the namesake could do.
bool is_candidate(Symbol& symbol, Registers& registers, const Namesake& namesake, std::string_view hindrance) {
  read_settings();
  if (is_too_small(symbol, registers, namesake)) return false;
  if (!hindrance.empty()) return decline(symbol, namesake, hindrance);
  if (convention_of(symbol, namesake) == Convention::foreign)
    return decline(symbol, namesake, "its conventions are not ours");
  return true;
}

bool serve_routine(Symbol& symbol, Registers& registers, const Namesake& namesake, HostCall& call) {
  if (call.has_namesake() && Interlude::is_on()) return false;
  const std::string_view hindrance = hindrance_of_thread();
  const Interlude interlude;
  if (call.has_namesake() && !is_candidate(symbol, registers, namesake, hindrance)) return false;
  if (namesake.convention == Convention::int64) call.expect_wide_integers();
  call.keep_from_device(hindrance);
  return symbol.serve(call);
}

// It is served by calls of LAPACK, which must find the thread as it is, and the library that ScaLAPACK itself would.
bool serve_scalapack(Symbol& symbol, Registers& registers, const Namesake& namesake, HostCall& call) {
  if (!call.has_namesake() || !namesake.serves_all() || Interlude::is_on()) return false;
  if (const Interlude interlude; !is_candidate(symbol, registers, namesake, "")) return false;
  return namesake.convention == Convention::int32 && symbol.serve(call);
}

// Apart from kiln_route, so that a small call does not pay for this stack frame.
[[gnu::noinline]] bool serve(Symbol& symbol, Registers& registers, const Namesake& namesake) {
  HostCall call(symbol, namesake, registers);
  const bool is_over = symbol.kind == Symbol::Kind::auxiliary   ? symbol.serve(call)
                       : symbol.kind == Symbol::Kind::scalapack ? serve_scalapack(symbol, registers, namesake, call)
                                                                : serve_routine(symbol, registers, namesake, call);
  if (is_over) call.conclude();
  return is_over;
}

// Like a namesake, the fallback reads the arguments for itself, and runs with the thread's own modes and signals.
[[gnu::noinline]] void fall_back(const Symbol& symbol, Registers& registers, const Namesake& namesake) {
  HostCall call(symbol, namesake, registers);
  symbol.compute(call);
  call.return_result();
}

}  // namespace

// Returns the function to jump to, or null if the call is over.
extern "C" [[gnu::used]] void* kiln_route(Symbol& symbol, Registers& registers) {
  const Namesake& namesake = symbol.namesake_for(registers.return_address);
  if (namesake.function != nullptr && is_too_small(symbol, registers, namesake)) return namesake.function;
  if (serve(symbol, registers, namesake)) return nullptr;
  if (namesake.function == nullptr) fall_back(symbol, registers, namesake);
  return namesake.function;
}

KILN_ASSEMBLY_FUNCTION("hidden", "kiln_gate", KILN_GATE_CODE);

}  // namespace kiln::netlib
