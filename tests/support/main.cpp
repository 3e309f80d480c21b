#define CATCH_CONFIG_RUNNER
#include <cstdlib>
#include <iostream>
#include <set>

#include "faults/layer/layer.hpp"
#include "platform/environment.hpp"
#include "runtime/programs/compiler.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace kiln::test {
namespace {

std::set<std::string>& skipped() {
  static std::set<std::string> reasons;
  return reasons;
}

}  // namespace

void skip(const std::string& reason) {
  skipped().insert(Catch::getResultCapture().getCurrentTestName() + ": " + reason);
  throw Catch::TestFailureException();  // unwinds, and records no failure by itself
}

}  // namespace kiln::test

int main(int argc, char** argv) {
  for (const char* name : {"KILN_CACHE", "KILN_PROFILE"}) {  // keeps the user's files out of it
    if (kiln::platform::variable(name).empty()) kiln::platform::set_variable(name, "off");
  }
  kiln::test::remember_program(argv[0]);
  kiln::test::layer::install();
  bool passed = Catch::Session().run(argc, argv) == 0;
  // The fallback would hide it. A case that provokes such a failure takes it off the count.
  if (kiln::runtime::build_counts().failed_proofs != 0) {
    std::cout << "A kernel failed its proof. KILN_LOG=1 says which.\n";
    passed = false;
  }
  // CTest looks for the first of these words, which would hide a failure.
  for (const std::string& reason : kiln::test::skipped())
    std::cout << (passed ? "Skipped: " : "Not run: ") << reason << '\n';
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
