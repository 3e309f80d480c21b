// A 64-bit key for each kernel description, by which a warm call finds its kernel.
#pragma once

#include <xxhash.h>

#include <array>
#include <cstdint>

namespace kiln::generator {

enum class Family {
  stream,
  spill,
  givens,
  modified_givens,
  gemm,
  gemm_finish,
  tile_map,
  matvec,
  symmetric_matvec,
  vector_solve,
  block_solve,
  small_level_2,
  small_product,
  repack,
  rescale,
  patch_copy,
  byte_copy,
  panel,
  row_swaps,
  unit_triangle,
  first_zero,
  axis
};

template <class... Fields>
std::uint64_t hash_of(Fields... fields) {
  const std::array words{static_cast<std::uint64_t>(fields)...};
  return XXH3_64bits(words.data(), sizeof(words));
}

// Tells kernel descriptions apart within a process, without generating their text.
template <class... Fields>
std::uint64_t fingerprint_of(Family family, Fields... fields) {
  return hash_of(family, fields...);
}

}  // namespace kiln::generator
