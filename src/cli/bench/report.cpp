// The report of a benchmark as a table.
#include "cli/bench/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "cli/units.hpp"

namespace kiln::cli {
namespace {

using Row = std::vector<std::string>;

std::string time_of(const Outcome& outcome) {
  return outcome.verified() ? in_seconds(outcome.seconds()) : std::string(to_text(outcome.status));
}

std::string rate_of(const Problem& problem, const Outcome& outcome) {
  if (!outcome.verified() || problem.is_small()) return "";
  const double rate = (problem.is_memory_bound() ? problem.bytes() : problem.flops()) / outcome.seconds() / 1e9;
  return fmt::format("{:.{}f} {}", rate, rate < 100 ? 1 : 0, problem.is_memory_bound() ? "GB/s" : "GFLOP/s");
}

std::string ratio(std::optional<double> value) {
  return value ? fmt::format("{:.{}f}", *value, *value < 0.1 ? 3 : 2) : "";
}

bool shows_errors(const Report& report) {
  return std::ranges::any_of(report.measurements, &Problem::shows_error, &Measurement::problem);
}

// Each library's columns end with its error, if the report has any.
Row row_of(const Report& report, const Measurement& measurement) {
  const Outcome& ours = measurement.ours();
  Row row{measurement.problem->label(),
          ours.verified() ? in_seconds(ours.first_call_seconds) : "",
          time_of(ours),
          rate_of(*measurement.problem, ours),
          ratio(report.share_of_ceiling(measurement)),
          measurement.host_seconds ? in_seconds(*measurement.host_seconds) : ""};
  for (std::size_t library = 0; library < report.libraries.size(); ++library) {
    const Outcome& outcome = measurement.outcomes[library];
    if (library != 0) row.insert(row.end(), {time_of(outcome), ratio(measurement.share(library))});
    if (shows_errors(report)) row.push_back(outcome.error ? fmt::format("{:.1e}", *outcome.error) : "");
  }
  Row kernels;
  for (const std::string& kernel : measurement.kernels) {
    if (std::ranges::count(kernels, kernel) == 0) kernels.push_back(kernel);
  }
  row.insert(row.end(), {fmt::to_string(measurement.kernels.size()), fmt::to_string(fmt::join(kernels, " + "))});
  return row;
}

// The first and last columns hold text, and the others numbers.
std::string aligned(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  widths.back() = 0;
  std::string text;
  for (const Row& row : rows) {
    text += fmt::format("{:{}}", row.front(), widths.front());
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

// Each figure goes into the column of its peer's shares.
void add_summary(std::vector<Row>& rows, const Report& report, Part part, std::string_view prefix) {
  const Row names{"geometric mean", "median", "worst", fmt::format("below {}", Shares::clear_loss)};
  std::vector<Row> totals;
  for (const std::string& name : names) totals.push_back({fmt::format("{}{}", prefix, name)});
  for (std::size_t peer = 1; peer < report.libraries.size(); ++peer) {
    const auto shares = report.shares(peer, part);
    if (!shares) continue;
    const Row figures{ratio(shares->mean), ratio(shares->median), ratio(shares->worst),
                      fmt::format("{}/{}", shares->clear_losses, shares->cases)};
    const auto column = std::ranges::find(rows.front(), report.libraries[peer].name) + 1 - rows.front().begin();
    for (std::size_t i = 0; i < figures.size(); ++i) {
      totals[i].resize(column);
      totals[i].push_back(figures[i]);
    }
  }
  rows.insert(rows.end(), totals.begin(), totals.end());
}

std::string notes(const Report& report) {
  std::string text;
  for (const Measurement& measurement : report.measurements) {
    for (std::size_t library = 0; library < report.libraries.size(); ++library) {
      const Outcome& outcome = measurement.outcomes[library];
      if (outcome.verified() || (library > 0 && measurement.problem->work.peer_routine.empty())) continue;
      text += fmt::format("{}, {}: {}: {}\n", measurement.problem->label(), report.libraries[library].name,
                          to_text(outcome.status), outcome.reason);
    }
  }
  return text.empty() ? text : "\n" + text;
}

}  // namespace

std::optional<double> Report::share_of_ceiling(const Measurement& measurement) const {
  if (!memory_ceiling || !measurement.problem->is_memory_bound() || !measurement.ours().verified()) return std::nullopt;
  return measurement.problem->bytes() / measurement.ours().seconds() / *memory_ceiling;
}

bool Report::has_two_parts() const {
  const auto is_solver = [](const Measurement& each) { return each.problem->written().is_solver(); };
  const auto batches = std::ranges::count_if(measurements, &Problem::is_batch, &Measurement::problem);
  return std::ranges::all_of(measurements, is_solver) && batches != 0 && batches != std::ssize(measurements);
}

std::optional<Shares> Report::shares(std::size_t library, Part part) const {
  std::vector<double> all;
  double logarithms = 0;
  for (const Measurement& measurement : measurements) {
    if (part != Part::all && measurement.problem->is_batch() != (part == Part::batches)) continue;
    if (const std::optional<double> share = measurement.share(library))
      logarithms += std::log(all.emplace_back(*share));
  }
  if (all.empty()) return std::nullopt;
  return {{std::exp(logarithms / static_cast<double>(all.size())), median(all), std::ranges::min(all),
           std::ranges::count_if(all, [](double share) { return share < Shares::clear_loss; }), std::ssize(all)}};
}

std::string_view to_text(Outcome::Status status) {
  constexpr std::array names{"verified", "wrong", "failed", "unavailable"};
  return names.at(static_cast<std::size_t>(status));
}

std::string summary(const Report& report, const Measurement& measurement) {
  std::string text = time_of(measurement.ours());
  for (std::size_t peer = 1; peer < report.libraries.size(); ++peer) {
    text += fmt::format(", {} {}", report.libraries[peer].name, time_of(measurement.outcomes[peer]));
  }
  return text;
}

std::string to_table(const Report& report) {
  std::string text =
      fmt::format("Device: {} ({}, driver {})\n", report.device.name, report.device.platform, report.device.driver);
  for (const Library& library : report.libraries) text += fmt::format("{}: {}\n", library.name, library.description);
  if (report.memory_ceiling) text += fmt::format("Memory ceiling: {:.1f} GB/s\n", *report.memory_ceiling / 1e9);

  Row heading{"case", "first call", "time", "rate", "of ceiling", "host"};
  if (shows_errors(report)) heading.emplace_back("error");
  for (std::size_t peer = 1; peer < report.libraries.size(); ++peer) {
    heading.insert(heading.end(), {report.libraries[peer].name, "share"});
    if (shows_errors(report)) heading.emplace_back("error");
  }
  heading.insert(heading.end(), {"launches", "kernels"});

  std::vector<Row> rows{heading};
  for (const Measurement& measurement : report.measurements) rows.push_back(row_of(report, measurement));
  if (report.libraries.size() > 1 && report.has_two_parts()) {
    add_summary(rows, report, Part::single_matrices, "single: ");
    add_summary(rows, report, Part::batches, "batches: ");
  } else if (report.libraries.size() > 1) {
    add_summary(rows, report, Part::all, "");
  }
  return text + "\n" + aligned(rows) + notes(report);
}

}  // namespace kiln::cli
