// The routines that a user names for building ahead of time, in the format of docs/deployment.md.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "routines/catalogue.hpp"
#include "routines/manifest_check.hpp"

namespace kiln::routines {

struct Manifest {
  std::string text;
  std::string origin = "the selection";  // for errors
};

Manifest read_manifest(const std::filesystem::path& path);

// What a user gives in a variable: the path of a manifest, or the routines themselves.
Manifest manifest_or_selection(const std::string& value, const std::string& origin);

class Selection {
 public:
  // Throws InvalidArgument for a word that names nothing, and Unsupported for a routine that the device cannot run.
  // Families and groups leave such routines out.
  Selection(const Manifest& manifest, const runtime::Capabilities& device);

  [[nodiscard]] bool is_empty() const { return wishes_.empty(); }
  [[nodiscard]] bool has(std::string_view name) const;

  // Once each, the kernels that the routines need under this profile.
  [[nodiscard]] Sources sources(const plan::Profile& profile, Helpers helpers = Helpers::none) const;

 private:
  struct Wish {
    bool is_whole = false;
    std::set<std::string> labels;  // if not, these kernels and the general ones
  };

  void read_line(std::string_view line, const std::string& place, const runtime::Capabilities& device);
  void read_formula(std::span<const std::string> words, const std::string& place, const runtime::Capabilities& device);
  std::vector<Wish*> wishes_for(const std::string& word, const std::string& place, const runtime::Capabilities& device);

  std::vector<CatalogueEntry> routines_;
  std::map<std::size_t, Wish> wishes_;  // by place among the routines
};

}  // namespace kiln::routines
