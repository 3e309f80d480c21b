// Follows the ELF loader's rules to the system's BLAS, and wraps dlclose to learn when the answer may change.
#include "api/netlib/system/loader.hpp"

#include <dlfcn.h>
#include <kiln/export.h>
#include <link.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <span>
#include <string>

#include "api/netlib/complaints.hpp"
#include "platform/linux/elf.hpp"
#include "runtime/devices/variable.hpp"
#include "runtime/words.hpp"

namespace kiln::netlib {
namespace {

using platform::for_each_elf_library;

Addresses addresses_of(const dl_phdr_info& library) {
  Addresses addresses{.begin = Addresses().end, .end = 0};
  for (const auto& segment : std::span(library.dlpi_phdr, library.dlpi_phnum)) {
    if (segment.p_type != PT_LOAD) continue;
    const std::uintptr_t begin = library.dlpi_addr + segment.p_vaddr;
    addresses = {std::min(addresses.begin, begin), std::max<std::uintptr_t>(addresses.end, begin + segment.p_memsz)};
  }
  return addresses;
}

std::span<const ElfW(Dyn)> dynamic_entries(const dl_phdr_info& library) {
  const std::span segments(library.dlpi_phdr, library.dlpi_phnum);
  const auto dynamic = std::ranges::find(segments, ElfW(Word){PT_DYNAMIC}, &ElfW(Phdr)::p_type);
  if (dynamic == segments.end()) return {};
  return {reinterpret_cast<const ElfW(Dyn)*>(library.dlpi_addr + dynamic->p_vaddr),
          dynamic->p_memsz / sizeof(ElfW(Dyn))};
}

// The names of its symbols and of the libraries that it needs, each with a 0 after it.
std::string_view names_in(const dl_phdr_info& library) {
  std::uintptr_t start = 0;
  std::size_t size = 0;
  for (const auto& entry : dynamic_entries(library)) {
    if (entry.d_tag == DT_STRTAB) start = entry.d_un.d_ptr;
    if (entry.d_tag == DT_STRSZ) size = entry.d_un.d_val;
  }
  if (start < library.dlpi_addr) start += library.dlpi_addr;  // the loader relocates only writable tables
  return {reinterpret_cast<const char*>(start), size};
}

std::vector<std::string> needed_by(const dl_phdr_info& library) {
  std::vector<std::string> needed;
  for (const auto& entry : dynamic_entries(library)) {
    if (entry.d_tag == DT_NEEDED) needed.emplace_back(&names_in(library)[entry.d_un.d_val]);
  }
  return needed;
}

// In the order of loading.
std::vector<Library> loaded_libraries() {
  std::vector<Library> libraries;
  for_each_elf_library([&](const dl_phdr_info& library) {
    libraries.push_back({library.dlpi_name, addresses_of(library), needed_by(library)});
  });
  return libraries;
}

// Leaves no error for the program's next dlerror.
void* quietly(void* result) {
  if (result == nullptr) dlerror();
  return result;
}

Dl_info place_of(const void* address) {
  Dl_info place{};
  dladdr(address, &place);
  return place;
}

void* handle_of(const char* path) { return *path != '\0' ? quietly(dlopen(path, RTLD_LAZY | RTLD_NOLOAD)) : nullptr; }

// Never our own function: this library may be among those that it needs, or be installed under the system's name.
// The library that has the function stays open.
void* lookup(void* library, const char* name) {
  void* const function = library != nullptr ? quietly(dlsym(library, name)) : nullptr;
  if (function == nullptr) return nullptr;
  const Dl_info place = place_of(function);
  if (place.dli_fbase == place_of(reinterpret_cast<void*>(&lookup)).dli_fbase) return nullptr;
  handle_of(place.dli_fname);
  return function;
}

// In a loaded library, and in those that it needs.
void* lookup_by_path(const char* path, const char* name) {
  void* const library = handle_of(path);
  void* const function = lookup(library, name);
  if (library != nullptr) dlclose(library);
  return function;
}

// The system's BLAS or its LAPACK, for calls that find none in the process or are told to look elsewhere.
class SystemLibrary {
 public:
  constexpr SystemLibrary(const char* variable, const char* usual_name)
      : variable_(variable), usual_name_(usual_name) {}

  // Whether the process has that library only because we opened it.
  [[nodiscard]] bool is_opened_as(const Library& library) const { return library.addresses.contain(opened_); }

  // If the variable decides it: the function of the library that it names, or no function for `none`.
  std::optional<Binding> chosen_binding(const char* name) {
    const std::optional<void*> library = chosen();
    if (library && *library == nullptr) return Binding();
    void* const function = lookup(library.value_or(nullptr), name);
    return function != nullptr ? std::optional(Binding{function}) : std::nullopt;
  }

  void* last_resort(const char* name) {
    const std::optional<void*> library = chosen();
    return lookup(library ? *library : quietly(open(usual_name_)), name);
  }

 private:
  void* open(const char* path) {
    if (void* const loaded = handle_of(path)) return loaded;
    void* const library = dlopen(path, RTLD_LAZY);
    link_map* map = nullptr;
    if (library != nullptr && dlinfo(library, RTLD_DI_LINKMAP, &map) == 0) opened_ = map->l_ld;
    return library;
  }

  // The library that the variable names, which is null for `none`. Nothing if it names no usable one.
  std::optional<void*> chosen() {
    const char* const path = secure_getenv(variable_);
    if (path == nullptr || *path == '\0') return std::nullopt;
    if (runtime::plain_words(path) == "none") return nullptr;
    if (void* const library = open(path)) return library;
    const char* const error = dlerror();
    if (!has_complained_.test_and_set()) complain("{} is passed over: {}", variable_, error);
    return std::nullopt;
  }

  const char* variable_;
  const char* usual_name_;
  std::atomic<const void*> opened_ = nullptr;
  std::atomic_flag has_complained_;
};

constinit SystemLibrary system_blas(runtime::Variable{"KILN_HOST_BLAS"}.name, "libblas.so.3");
constinit SystemLibrary system_lapack(runtime::Variable{"KILN_HOST_LAPACK"}.name, "liblapack.so.3");

// The library whose opening brought this one in. The loader searches from there for what this one calls.
const Library& plugin_of(const Library& library, const std::vector<Library>& libraries) {
  const std::span earlier(libraries.data(), &library);
  const auto user = std::ranges::find_if(earlier, [&](const Library& each) { return each.needs(library); });
  return user != earlier.end() ? plugin_of(*user, libraries) : library;
}

// A tail call leaves no trace of the plugin that made it. So these are the functions of all plugins that use the name
// and do not define it. None if the caller uses the name itself.
std::vector<void*> functions_for_tail_call(const char* name, const Library& caller) {
  std::vector<Library> users;
  for_each_elf_library([&](const dl_phdr_info& library) {
    if (names_in(library).find(std::string_view(name, std::strlen(name) + 1)) != std::string_view::npos)
      users.push_back({library.dlpi_name, addresses_of(library), {}});
  });
  std::vector<void*> functions;
  for (const Library& user : users) {
    if (user.addresses == caller.addresses) return {};
    void* const function = lookup_by_path(user.path.c_str(), name);
    if (function != nullptr && !user.addresses.contain(function)) functions.push_back(function);
  }
  return functions;
}

// Follows the loader: the libraries that all can see come first, and then those of the caller's plugin. A program that
// links ours in place of a BLAS has neither.
Binding bind_in_process(const char* name, const Origin& origin, SystemLibrary& system) {
  if (void* const next = lookup(RTLD_NEXT, name)) return {next};

  Binding binding{.callers = origin.library.addresses};
  if (!system_blas.is_opened_as(origin.plugin) && !system_lapack.is_opened_as(origin.plugin))
    binding.function = lookup_by_path(origin.plugin.path.c_str(), name);
  if (binding.function == nullptr) binding.rivals = functions_for_tail_call(name, origin.library);
  if (!binding.rivals.empty()) binding.function = binding.rivals.front();
  const std::vector<Library> libraries = loaded_libraries();
  for (auto any = libraries.begin(); any != libraries.end() && binding.function == nullptr; ++any)
    binding.function = lookup_by_path(any->path.c_str(), name);
  if (binding.function == nullptr) binding.function = system.last_resort(name);
  return binding;
}

}  // namespace

std::vector<Addresses> addresses_of_libraries() {
  std::vector<Addresses> all;
  for_each_elf_library([&](const dl_phdr_info& library) { all.push_back(addresses_of(library)); });
  return all;
}

unsigned long long count_of_loads() {
  unsigned long long count = 0;
  // Every library reports it, so this stops at the first. Each tail call asks.
  platform::iterate_elf_libraries(
      [](dl_phdr_info* library, std::size_t /*size*/, void* result) {
        *static_cast<unsigned long long*>(result) = library->dlpi_adds;
        return 1;
      },
      &count);
  return count;
}

bool Library::needs(const Library& other) const {
  return std::ranges::any_of(
      needed, [&](const std::string& name) { return other.path == name || other.path.ends_with('/' + name); });
}

Origin origin_of(const void* caller) {
  const std::vector<Library> libraries = loaded_libraries();
  const auto own = std::ranges::find_if(libraries, [&](const Library& each) { return each.addresses.contain(caller); });
  if (own != libraries.end()) return {*own, plugin_of(*own, libraries)};
  const auto address = reinterpret_cast<std::uintptr_t>(caller);
  Origin generated;  // code that was made at run time is in no library
  generated.library.addresses = {address, address + 1};
  return generated;
}

constinit std::atomic<unsigned> closings_begun = 0;
constinit std::atomic<unsigned> closings_ended = 0;

Binding bind_routine(const char* name, const Origin& origin) {
  const std::optional<Binding> chosen = system_blas.chosen_binding(name);
  return chosen ? *chosen : bind_in_process(name, origin, system_blas);
}

// Many a BLAS has LAPACK in it.
Binding bind_solver(const char* name, const Origin& origin) {
  std::optional<Binding> chosen = system_lapack.chosen_binding(name);
  if (!chosen) chosen = system_blas.chosen_binding(name);
  return chosen ? *chosen : bind_in_process(name, origin, system_lapack);
}

Binding bind_auxiliary(const char* name, const Origin& origin) { return bind_in_process(name, origin, system_blas); }

// A profiler may wrap only a few functions of the BLAS that follows it.
void* companion_of(void* function, const char* name) {
  void* const companion = lookup_by_path(place_of(function).dli_fname, name);
  return companion != nullptr ? companion : lookup(RTLD_NEXT, name);
}

// Our sigaction may need it before a sanitizer has started.
[[gnu::no_sanitize("thread")]] void* wrapped_function(const char* name) {
  void* const next = dlsym(RTLD_NEXT, name);
  return next != nullptr ? next : dlsym(RTLD_DEFAULT, name);
}

}  // namespace kiln::netlib

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" KILN_API int dlclose(void* library) noexcept {
  using namespace kiln::netlib;
  ++closings_begun;
  const int status = reinterpret_cast<int (*)(void*)>(wrapped_function("dlclose"))(library);
  ++closings_ended;
  return status;
}
