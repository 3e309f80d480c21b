// KILN_RECORD: lists the kernels that a program uses in a manifest, from which a bundle can be compiled.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <unordered_set>

#include "runtime/programs/source.hpp"

namespace kiln::runtime {

// Throws InvalidArgument if a text is no manifest. Only the layer above knows the words of one.
using ManifestCheck = void (*)(const std::string& text, const std::string& origin);

// Adds to a manifest the kernels that one queue uses. Each line is written as soon as it is known, so nothing depends
// on how the program ends, and many processes may share the file.
//
// A call may be halfway through its launches, so nothing is thrown. A line that cannot be added leaves the file as it
// was, and the reason goes to standard error.
class Recording {
 public:
  // An empty path records nothing.
  explicit Recording(const std::filesystem::path& manifest) : manifest_(manifest) {}

  // `kernel` is null for a call that had nothing to do.
  void note(std::string_view routine, const Source* kernel, ManifestCheck check) noexcept {
    if (!manifest_.empty() && !routine.empty()) note_once(routine, kernel, check);
  }

  // The lines of a selection that the program prepares, and so will ask for again.
  void note_selection(std::string_view text, ManifestCheck check) const noexcept;

 private:
  void note_once(std::string_view routine, const Source* kernel, ManifestCheck check) noexcept;

  const std::filesystem::path& manifest_;
  std::unordered_set<std::uint64_t> noted_;
};

}  // namespace kiln::runtime
