#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <unordered_set>

#include "runtime/source.hpp"

namespace kiln::runtime {

// Adds to a manifest the kernels that one queue uses. Each line is written as soon as it is known, so nothing depends
// on how the program ends, and many processes may share the file.
class Recording {
 public:
  // An empty path records nothing.
  explicit Recording(const std::filesystem::path& manifest) : manifest_(manifest) {}

  // `kernel` is null for a call that had nothing to do.
  void note(std::string_view routine, const Source* kernel) {
    if (!manifest_.empty() && !routine.empty()) note_once(routine, kernel);
  }

  // The lines of a selection that the program prepares, and so will ask for again.
  void note_selection(std::string_view text) const;

 private:
  void note_once(std::string_view routine, const Source* kernel);

  const std::filesystem::path& manifest_;
  std::unordered_set<std::uint64_t> written_;
};

}  // namespace kiln::runtime
