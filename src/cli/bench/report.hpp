// The results of a benchmark, and the figures that follow from them.
#pragma once

#include "cli/bench/measure.hpp"
#include "runtime/devices/capabilities.hpp"

namespace kiln::cli {

// Our shares of one peer, over the cases that both got right.
struct Shares {
  static constexpr double clear_loss = 0.9;

  double mean;  // geometric
  double median;
  double worst;
  std::int64_t clear_losses;
  std::int64_t cases;
};

// The cases that a summary covers.
enum class Part { all, single_matrices, batches };

struct Report {
  runtime::Capabilities device;
  std::vector<Library> libraries;        // ours first
  std::optional<double> memory_ceiling;  // bytes in a second
  std::vector<Measurement> measurements;

  [[nodiscard]] std::optional<double> share_of_ceiling(const Measurement& measurement) const;
  [[nodiscard]] std::optional<Shares> shares(std::size_t library, Part part) const;
  // Whether the solvers' single matrices and batches are summed up apart, which they are in a run that has only those.
  [[nodiscard]] bool has_two_parts() const;
};

std::string_view to_text(Outcome::Status status);

// One line, for the progress.
std::string summary(const Report& report, const Measurement& measurement);
std::string to_table(const Report& report);
std::string to_json(const Report& report);

}  // namespace kiln::cli
