// `kiln source`: prints the kernels that a call would launch.
#include <set>

#include "cli/commands.hpp"
#include "cli/libraries/device.hpp"
#include "runtime/trace.hpp"

namespace kiln::cli {

void source(const std::vector<Case>& cases) {
  const auto device = std::make_shared<Device>();
  const Library library = kilnblas(device);
  for (const Case& written : cases) {
    const Problem problem(written, {});
    device->require_room(problem, 1);
    const runtime::Trace trace(runtime::Trace::Mode::dry_run);
    Instance(library, problem).call();

    std::set<std::string> printed;
    for (std::size_t number = 1; const auto& launch : trace.launches()) {
      fmt::print("// {} on {}\n// Launch {} of {}: {}, in {} groups of {}\n", problem.label(),
                 device->capabilities().name, number++, trace.launches().size(), launch.source.label, launch.groups,
                 launch.source.group_size);
      fmt::print("{}\n", printed.insert(launch.source.text).second ? launch.source.text : "// The source is above.\n");
    }
  }
}

}  // namespace kiln::cli
