// The report of a benchmark as JSON.
#include <nlohmann/json.hpp>

#include "cli/bench/report.hpp"

namespace kiln::cli {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

Json describe(const Outcome& outcome) {
  Json json{{"status", to_text(outcome.status)}};
  if (outcome.error) json["error"] = *outcome.error;
  if (outcome.verified()) {
    json["first_call_seconds"] = outcome.first_call_seconds;
    json["seconds"] = outcome.seconds();
    json["batches"] = outcome.batches;
  } else {
    json["reason"] = outcome.reason;
  }
  return json;
}

Json describe(const Report& report, const Measurement& measurement) {
  const Problem& problem = *measurement.problem;
  Json results;
  for (std::size_t library = 0; library < report.libraries.size(); ++library) {
    Json& result = results[report.libraries[library].name] = describe(measurement.outcomes[library]);
    if (library != 0) result["share"] = or_null(measurement.share(library));
  }
  return {{"case", problem.label()},
          {"bytes", problem.bytes()},
          {"flops", problem.flops() != 0 ? Json(problem.flops()) : Json()},
          {"kernels", measurement.kernels},
          {"share_of_ceiling", or_null(report.share_of_ceiling(measurement))},
          {"host_seconds", or_null(measurement.host_seconds)},
          {"results", results}};
}

Json summary_of(const Report& report, Part part) {
  Json means = Json::object(), medians = means, worst = means, clear_losses = means;
  for (std::size_t peer = 1; peer < report.libraries.size(); ++peer) {
    const std::string& name = report.libraries[peer].name;
    const std::optional<Shares> shares = report.shares(peer, part);
    means[name] = shares ? Json(shares->mean) : Json();
    medians[name] = shares ? Json(shares->median) : Json();
    worst[name] = shares ? Json(shares->worst) : Json();
    clear_losses[name] = shares ? shares->clear_losses : 0;
  }
  return {{"mean_shares", means}, {"median_shares", medians}, {"worst_shares", worst}, {"clear_losses", clear_losses}};
}

}  // namespace

std::string to_json(const Report& report) {
  Json libraries;
  for (const Library& library : report.libraries) libraries[library.name] = library.description;
  Json cases = Json::array();
  for (const Measurement& measurement : report.measurements) cases.push_back(describe(report, measurement));
  const runtime::Capabilities& device = report.device;
  Json all{{"device", {{"name", device.name}, {"platform", device.platform}, {"driver", device.driver}}},
           {"libraries", libraries},
           {"memory_ceiling", or_null(report.memory_ceiling)},
           {"cases", cases}};
  all.update(summary_of(report, Part::all));
  if (report.has_two_parts()) {
    all["single"] = summary_of(report, Part::single_matrices);
    all["batches"] = summary_of(report, Part::batches);
  }
  return all.dump(2) + "\n";
}

}  // namespace kiln::cli
