// `kiln compile`: builds the kernels of a manifest into a bundle.
#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/units.hpp"
#include "cli/workers/pool.hpp"
#include "plan/profile_file.hpp"
#include "platform/environment.hpp"
#include "platform/paths.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"
#include "runtime/caches/memory_cache.hpp"

namespace kiln::cli {
namespace {

namespace fs = std::filesystem;
using runtime::Bundle;

// A file wins over a routine of the same name.
routines::Manifest manifest_named(const fs::path& input) {
  return fs::exists(input) ? routines::read_manifest(input)
                           : routines::manifest_or_selection(platform::text_of(input), "the selection");
}

// A device that is new to the bundle gets what all the others have.
routines::Manifest manifest_in(const Bundle& bundle, const Bundle::Device* part) {
  routines::Manifest manifest{"", "the manifest in " + bundle.origin};
  for (const Bundle::Device& device : bundle.devices) {
    if (part == nullptr || part == &device) manifest.text += device.manifest;
    if (part == nullptr) manifest.text += '\n';
  }
  return manifest;
}

void add_earlier_lines(routines::Manifest& manifest, const Bundle& bundle, const runtime::Capabilities& device) {
  const Bundle::Device* const part = bundle.part_for(device);
  if (part == nullptr || part->identity != device.identity) return;
  const bool has_all =
      fmt::format("\n{}\n", part->manifest).find(fmt::format("\n{}\n", manifest.text)) != std::string::npos;
  manifest.text = has_all ? part->manifest : fmt::format("{}\n{}", part->manifest, manifest.text);
}

// Renewing in place must not lose what tuning found.
void require_usable_profile(const Bundle::Device& part, const std::string& origin,
                            const runtime::Capabilities& device) {
  if (part.is_tuned && !routines::profile_from(part.profile, "the profile in " + origin, device))
    throw UsageError("the tuned profile in {} is for the other schedule; name a new bundle with -o", origin);
}

// If a kernel fails, calls will fall back on a plainer profile, so its kernels go in too.
void add_kernels(Bundle::Device& part, WorkerPool& pool, const routines::Selection& selection,
                 const std::vector<plan::Profile>& profiles) {
  for (const plan::Profile& profile : profiles) {
    std::vector<runtime::Source> sources;
    for (runtime::KeyedSource& keyed : selection.sources(profile, routines::Helpers::of_c_and_python))
      sources.push_back(std::move(keyed.source));
    pool.build(sources);

    bool is_complete = true;
    for (const runtime::Source& source : sources) {
      const Reply& build = pool.built(source);
      if (build.is_done() && build.contents.empty()) throw std::runtime_error("this driver gives out no binaries");
      if (build.is_done()) part.entries[pool.key_of(source)] = {source.label, build.contents};
      is_complete &= build.is_done();
    }
    if (is_complete) return;
    fmt::print(stderr, "warning: some kernels of the profile \"{}\" failed, so a plainer one is added\n", profile.name);
  }
  throw std::runtime_error("even the plainest kernels fail on " + part.name);
}

}  // namespace

void compile(const CompileOptions& options) {
  for (const char* name : {"KILN_BUNDLE", "KILN_OFFLINE", "KILN_RECORD"}) platform::unset_variable(name);
  const bool renews = fs::exists(options.input) && runtime::looks_like_bundle(options.input);
  if (!renews && options.output.empty()) throw UsageError("name the bundle to write with -o");
  const fs::path output = writable(options.output.empty() ? options.input : options.output);
  if (has_contents(output) && !runtime::looks_like_bundle(output)) {
    throw UsageError("{} exists and is not a bundle, so it is not replaced", platform::text_of(output));
  }
  const Bundle old = renews ? runtime::read_bundle(options.input) : Bundle();
  Bundle bundle = options.appends && has_contents(output) ? runtime::read_bundle(output) : old;

  const auto device = std::make_shared<Device>();
  const runtime::Capabilities& can = device->capabilities();
  const Bundle::Device* const old_part = old.part_for(can);
  routines::Manifest manifest = renews ? manifest_in(old, old_part) : manifest_named(options.input);
  if (routines::Selection(manifest, can).is_empty())
    throw UsageError("{} names no routine that {} can run", manifest.origin, can.name);
  if (options.appends) add_earlier_lines(manifest, bundle, can);
  const routines::Selection selection(manifest, can);
  if (options.output.empty() && old_part != nullptr) require_usable_profile(*old_part, old.origin, can);

  // So that the bundle's profile ranks as it does in a program.
  runtime::keep_bundle(nullptr, std::make_shared<Bundle>(renews ? old : bundle));
  const std::vector<plan::Profile> profiles = routines::device_profiles(can, runtime::Settings::from_environment());
  const bool is_tuned = profiles.size() > plan::profiles_for(can).size();
  Bundle::Device part{can.name, can.driver, can.identity, manifest.text, to_json(profiles.front(), can.name),
                      is_tuned, {}};
  fmt::print(stderr, "for {}, with the profile \"{}\"\n", can.name, profiles.front().name);
  WorkerPool pool(device, options.jobs, WorkerPool::Binaries::machine_code);
  add_kernels(part, pool, selection, profiles);

  const std::string replaced = old_part != nullptr && !options.appends ? old_part->identity : can.identity;
  if (replaced != can.identity) fmt::print("The kernels for driver {} are replaced.\n", old_part->driver);
  std::erase_if(bundle.devices, [&](const Bundle::Device& other) { return other.identity == replaced; });
  bundle.devices.push_back(std::move(part));
  runtime::write_bundle(output, bundle);

  fmt::print("{}: {}\n", platform::text_of(output), in_bytes(static_cast<double>(fs::file_size(output))));
  for (const Bundle::Device& each : bundle.devices) {
    fmt::print("  {} kernels for {}, driver {}\n", each.entries.size(), each.name, each.driver);
  }
}

}  // namespace kiln::cli
