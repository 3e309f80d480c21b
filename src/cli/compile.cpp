#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/lab/lab.hpp"
#include "cli/output_file.hpp"
#include "cli/units.hpp"
#include "plan/profile_file.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"
#include "runtime/shelf.hpp"

namespace kiln::cli {
namespace {

namespace fs = std::filesystem;
using runtime::Bundle;

// A device that is new to the bundle gets what all the others have.
routines::Manifest manifest_in(const Bundle& bundle, const Bundle::Device* part) {
  routines::Manifest manifest{"", "the manifest in " + bundle.origin};
  for (const Bundle::Device& device : bundle.devices) {
    if (part == nullptr || part == &device) manifest.text += device.manifest;
    if (part == nullptr) manifest.text += '\n';
  }
  return manifest;
}

// If a kernel fails, calls will fall back on a plainer profile, so its kernels go in too.
void add_kernels(Bundle::Device& part, Lab& lab, const routines::Selection& selection,
                 const std::vector<plan::Profile>& profiles) {
  for (const plan::Profile& profile : profiles) {
    std::vector<runtime::Source> sources;
    for (runtime::KeyedSource& keyed : selection.sources(profile)) sources.push_back(std::move(keyed.source));
    lab.build(sources);

    bool is_complete = true;
    for (const runtime::Source& source : sources) {
      const Reply& build = lab.built(source);
      if (build.is_done() && build.fields.at(0).empty()) throw std::runtime_error("this driver gives out no binaries");
      if (build.is_done()) part.entries[lab.key_of(source)] = {source.label, build.fields.at(0)};
      is_complete &= build.is_done();
    }
    if (is_complete) return;
    fmt::print(stderr, "warning: some kernels of the profile \"{}\" failed, so a plainer one is added\n", profile.name);
  }
  throw std::runtime_error("even the plainest kernels fail on " + part.name);
}

}  // namespace

void compile(const CompileOptions& options) {
  for (const char* name : {"KILN_BUNDLE", "KILN_OFFLINE", "KILN_RECORD"}) unsetenv(name);
  const bool renews = runtime::looks_like_bundle(options.input);
  if (!renews && options.output.empty()) throw UsageError("name the bundle to write with -o");
  const fs::path output = options.output.empty() ? options.input : options.output;
  require_writable(output);
  if (fs::exists(output) && !runtime::looks_like_bundle(output)) {
    throw UsageError("{} exists and is not a bundle, so it is not replaced", output.string());
  }
  const Bundle old = renews ? runtime::read_bundle(options.input) : Bundle();
  Bundle bundle = options.appends && fs::exists(output) ? runtime::read_bundle(output) : old;

  const auto device = std::make_shared<Device>();
  const runtime::Capabilities& can = device->capabilities();
  const Bundle::Device* const old_part = old.part_for(can);
  const routines::Manifest manifest = renews ? manifest_in(old, old_part) : routines::read_manifest(options.input);
  const routines::Selection selection(manifest, can);
  if (selection.is_empty()) throw UsageError("{} names no routine that {} can run", manifest.origin, can.name);

  // So that the bundle's profile ranks as it does in a program.
  if (renews) runtime::keep_bundle(nullptr, std::make_shared<Bundle>(old));
  const std::vector<plan::Profile> profiles = routines::device_profiles(can, runtime::Settings::from_environment());
  const bool is_tuned = profiles.size() > plan::profiles_for(can).size();
  Bundle::Device part{can.name, can.driver, can.identity, manifest.text, to_json(profiles.front(), can.name),
                      is_tuned, {}};
  fmt::print(stderr, "for {}, with the profile \"{}\"\n", can.name, profiles.front().name);
  Lab lab(device, options.jobs, Lab::Binaries::machine_code);
  add_kernels(part, lab, selection, profiles);

  const std::string replaced = old_part != nullptr && !options.appends ? old_part->identity : can.identity;
  std::erase_if(bundle.devices, [&](const Bundle::Device& other) { return other.identity == replaced; });
  bundle.devices.push_back(std::move(part));
  runtime::write_bundle(output, bundle);

  fmt::print("{}: {}\n", output.string(), in_bytes(static_cast<double>(fs::file_size(output))));
  for (const Bundle::Device& each : bundle.devices) {
    fmt::print("  {} kernels for {}, driver {}\n", each.entries.size(), each.name, each.driver);
  }
}

}  // namespace kiln::cli
