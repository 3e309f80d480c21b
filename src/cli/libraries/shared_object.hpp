// Calls the functions of a library that is found at run time, and may be missing.
#pragma once

#include <optional>

#include "cli/libraries/library.hpp"
#include "platform/libraries.hpp"

namespace kiln::cli {

class SharedObject {
 public:
  // The first of the files that loads.
  explicit SharedObject(const std::vector<std::string>& files) {
    std::string first_reason;
    for (const std::string& file : files) {
      try {
        library_.emplace(file);
        return;
      } catch (const std::runtime_error& error) {
        if (first_reason.empty()) first_reason = error.what();
      }
    }
    throw Unavailable(first_reason);
  }

  [[nodiscard]] bool exports(const char* name) const { return library_->symbol(name) != nullptr; }

  [[nodiscard]] void* symbol(const std::string& name) const {
    void* const address = library_->symbol(name.c_str());
    if (address == nullptr) throw Unavailable("no " + name);
    return address;
  }

  // The arguments must have the very types of the function's parameters.
  template <class Returned, class... Arguments>
  Returned call(const std::string& name, Arguments... arguments) const {
    return reinterpret_cast<Returned (*)(Arguments...)>(symbol(name))(arguments...);
  }

 private:
  std::optional<platform::SharedLibrary> library_;
};

// With one of its lower-case letters in upper case.
inline std::string with_capital(std::string name, std::size_t place) {
  name.at(place) = static_cast<char>(name.at(place) - 'a' + 'A');
  return name;
}

}  // namespace kiln::cli
