// A kernel's source and its proof, as the fields of a message to a worker.
#pragma once

#include <span>

#include "cli/workers/channel.hpp"
#include "runtime/programs/source.hpp"

namespace kiln::cli {

void append_source(Message& message, runtime::Source source);
runtime::Source source_from(std::span<const std::string> fields);

}  // namespace kiln::cli
