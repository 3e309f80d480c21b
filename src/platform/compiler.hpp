// What each C++ compiler spells in its own way.
#pragma once

#include <concepts>
#include <type_traits>

namespace kiln::platform {

#ifdef __x86_64__
inline constexpr bool is_x86_64 = true;
#else
inline constexpr bool is_x86_64 = false;
#endif

// Both store their result, and return true if it did not fit.
template <std::integral Integer>
[[nodiscard]] bool add_overflows(std::type_identity_t<Integer> a, std::type_identity_t<Integer> b, Integer& sum) {
  return __builtin_add_overflow(a, b, &sum);
}

template <std::integral Integer>
[[nodiscard]] bool multiply_overflows(std::type_identity_t<Integer> a, std::type_identity_t<Integer> b,
                                      Integer& product) {
  return __builtin_mul_overflow(a, b, &product);
}

}  // namespace kiln::platform
