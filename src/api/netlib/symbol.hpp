#pragma once

#include <atomic>
#include <string_view>

namespace kiln::netlib {

// A function that we export, and the way to its namesake in the system's BLAS.
class Symbol {
 public:
  explicit constexpr Symbol(const char* name) : name_(name) {}

  [[nodiscard]] const char* name() const { return name_; }
  [[nodiscard]] bool is_cblas() const { return std::string_view(name_).starts_with("cblas_"); }

  // Null if the system has none.
  [[nodiscard]] void* namesake() const {
    if (!is_sought_.load(std::memory_order_acquire)) seek();
    return namesake_.load(std::memory_order_relaxed);
  }

  template <class Result = void, class... Arguments>
  Result hand_off(Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(namesake())(arguments...);
  }

 private:
  void seek() const;

  const char* name_;
  // No lock, because a child of fork could inherit it held.
  mutable std::atomic<void*> namesake_ = nullptr;
  mutable std::atomic<bool> is_sought_ = false;
};

// The length of a Fortran string, which follows all other arguments.
inline constexpr std::size_t one_letter = 1;

}  // namespace kiln::netlib
