#include "support/process.hpp"

#include "platform/environment.hpp"

namespace kiln::test {
namespace {

std::string program;
std::vector<std::string> variables_at_start;

}  // namespace

void remember_program(const char* path) {
  program = path;
  variables_at_start = platform::all_variables();
}

platform::ChildProcess start_case(const std::string& name, std::vector<std::string> variables) {
  variables.insert(variables.end(), variables_at_start.begin(), variables_at_start.end());
  return {{program, name}, std::move(variables)};
}

std::string ending_of(platform::ChildProcess&& child) {
  child.pipe().wait_for_hangup();
  return child.end();
}

}  // namespace kiln::test
