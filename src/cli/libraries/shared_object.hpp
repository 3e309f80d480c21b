#pragma once

#include <dlfcn.h>

#include "cli/libraries/library.hpp"

namespace kiln::cli {

// A library found at run time. It is never unloaded, as it may have started threads.
class SharedObject {
 public:
  // The first of the files that loads.
  explicit SharedObject(const std::vector<std::string>& files) {
    std::string first_reason;
    for (const std::string& file : files) {
      handle_ = dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL);
      if (handle_ != nullptr) return;
      if (first_reason.empty()) first_reason = dlerror();
    }
    throw Unavailable(first_reason);
  }

  [[nodiscard]] void* symbol(const std::string& name) const {
    void* const address = dlsym(handle_, name.c_str());
    if (address == nullptr) throw Unavailable("no " + name);
    return address;
  }

  // The arguments must have the very types of the function's parameters.
  template <class Returned, class... Arguments>
  Returned call(const std::string& name, Arguments... arguments) const {
    return reinterpret_cast<Returned (*)(Arguments...)>(symbol(name))(arguments...);
  }

 private:
  void* handle_ = nullptr;
};

// With one of its lower-case letters in upper case.
inline std::string with_capital(std::string name, std::size_t place) {
  name.at(place) = static_cast<char>(name.at(place) - 'a' + 'A');
  return name;
}

}  // namespace kiln::cli
