// What each C++ compiler spells in its own way.
#pragma once

#include <concepts>
#include <type_traits>

#ifndef __GNUC__
#include <safeint.h>
#endif

namespace kiln::platform {

#if defined(__x86_64__) || defined(_M_X64)
inline constexpr bool is_x86_64 = true;
#else
inline constexpr bool is_x86_64 = false;
#endif

#if defined(__aarch64__) || defined(_M_ARM64)
inline constexpr bool is_arm64 = true;
#else
inline constexpr bool is_arm64 = false;
#endif

// Both store their result, and return true if it did not fit.
template <std::integral Integer>
[[nodiscard]] bool add_overflows(std::type_identity_t<Integer> a, std::type_identity_t<Integer> b, Integer& sum) {
#ifdef __GNUC__
  return __builtin_add_overflow(a, b, &sum);
#else
  return !msl::utilities::SafeAdd(a, b, sum);
#endif
}

template <std::integral Integer>
[[nodiscard]] bool multiply_overflows(std::type_identity_t<Integer> a, std::type_identity_t<Integer> b,
                                      Integer& product) {
#ifdef __GNUC__
  return __builtin_mul_overflow(a, b, &product);
#else
  return !msl::utilities::SafeMultiply(a, b, product);
#endif
}

}  // namespace kiln::platform
