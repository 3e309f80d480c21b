#include "support/environment.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace kiln::test {
namespace {

void assign(const std::string& name, const std::optional<std::string>& value) {
  if (value) {
    setenv(name.c_str(), value->c_str(), /*overwrite=*/1);
  } else {
    unsetenv(name.c_str());
  }
}

}  // namespace

ScopedEnvironment::ScopedEnvironment(std::initializer_list<Variable> variables) {
  for (const auto& [name, value] : variables) set(name, value);
}

ScopedEnvironment::~ScopedEnvironment() {
  for (; !replaced_.empty(); replaced_.pop_back()) assign(replaced_.back().name, replaced_.back().value);
}

void ScopedEnvironment::set(const std::string& name, const std::optional<std::string>& value) {
  const char* const old = std::getenv(name.c_str());
  replaced_.push_back({name, old != nullptr ? std::optional<std::string>(old) : std::nullopt});
  assign(name, value);
}

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::temp_directory_path() / "kiln-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace kiln::test
