// Times the plans that the planner weighs for a GEMM, and reports how much longer its choice takes than the fastest.
// It reads the output of `kiln bench --list`, and passes over all but plain products. With -v it prints every plan.
//
//   kiln bench --set applications --list | planner_loss
#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <random>
#include <regex>

#include "plan/gemm_narrow.hpp"
#include "plan/gemm_search.hpp"
#include "reference/numbers.hpp"
#include "routines/gemm.hpp"

namespace kiln {
namespace {

using generator::MatrixView;
using std::int64_t;

constexpr int64_t most_bytes = int64_t{1} << 31;  // of one operand
constexpr double hopeless = 3;                    // times the cycles of the choice

class Bench {
 public:
  // Nothing unless the line is a GEMM that fits, and that the planner takes as it is.
  std::optional<generator::GemmArguments> product_of(const std::string& line) {
    static const std::regex form(R"(([sdczhb])gemm ([NT])([NT]) (\d+)x(\d+)x(\d+)(?: beta=(\d))?(?: batch=(\d+))?)");
    std::smatch match;
    if (!std::regex_match(line, match, form)) return std::nullopt;
    const auto number = [&](int group, int64_t otherwise = 0) {
      return match[group].matched ? std::stoll(match[group]) : otherwise;
    };
    const Type type = *std::ranges::find(generator::named_types, match.str(1).front(), generator::blas_letter);
    const int64_t m = number(4), n = number(5), k = number(6), batch = number(8, 1);
    if (std::max({m * n, m * k, k * n}) * batch * generator::size_of(type) > most_bytes) return std::nullopt;
    const auto view = [&](cl_mem buffer, int64_t rows, int64_t columns, bool is_transposed) {
      const int64_t stride = batch > 1 ? rows * columns : 0;
      return MatrixView{{buffer}, type, rows, columns, is_transposed ? columns : 1, is_transposed ? 1 : rows,
                        stride,   batch};
    };
    return {{{0.75},
             view(random_numbers(type, 0), m, k, match[2] == 'T'),
             view(random_numbers(type, 1), k, n, match[3] == 'T'),
             {static_cast<double>(number(7))},
             view(random_numbers(type, 2), m, n, false)}};
  }

  // The plans and their predicted cycles, the best first.
  auto plans_for(const generator::GemmArguments& product) {
    std::vector<std::pair<plan::GemmPlan, double>> plans;
    routines::Call call(queue(), {});
    call.with_best_profile([&](const plan::Profile& profile) {
      plan::GemmSearch search(profile, routines::problem_of(call, product));
      const plan::GemmProblem& problem = search.problem;
      search.all = &plans;
      if (problem.format.is_plain()) {
        for (const plan::GemmChoice& choice : profile.tiles(problem.format.storage)) search.consider(choice);
      } else if (problem.a.is_aligned && problem.b.is_aligned) {
        for (const plan::GemmChoice& choice : plan::narrow_choices(profile, problem)) search.consider(choice);
      }
      return true;
    });
    std::ranges::stable_sort(plans, {}, [](const auto& plan) { return plan.second; });
    return plans;
  }

  // The median of three series of about a millisecond.
  double seconds_of(const generator::GemmArguments& product, const plan::GemmPlan& plan) {
    const auto series = [&](int calls) {
      const auto start = std::chrono::steady_clock::now();
      for (int i = 0; i < calls; ++i) {
        routines::Call call(queue(), {});
        call.with_best_profile(
            [&](const plan::Profile& profile) { return routines::multiply(call, profile, plan, product); });
        call.finish();
      }
      runtime::check(clFinish(queue_.get()), "clFinish");
      return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / calls;
    };
    series(1);
    const int calls = static_cast<int>(1.5e-3 / series(2)) + 1;
    std::array times{series(calls), series(calls), series(calls)};
    std::ranges::sort(times);
    return times[1];
  }

 private:
  [[nodiscard]] Queue queue() const { return Queue(queue_.get()).without_events(); }

  cl_mem random_numbers(Type type, int operand) {
    runtime::Owned<cl_mem>& buffer = buffers_[{type, operand}];
    if (buffer) return buffer.get();
    buffer = runtime::create("clCreateBuffer", clCreateBuffer, context_.get(), cl_mem_flags{CL_MEM_READ_WRITE},
                             std::size_t{most_bytes}, nullptr);
    std::vector<std::byte> bytes(1 << 20);
    std::uniform_real_distribution<double> value(-1, 1);
    for (std::size_t i = 0; i < bytes.size(); i += generator::size_of(type))
      reference::store(type, {value(random_), value(random_)}, &bytes[i]);
    runtime::check(
        clEnqueueWriteBuffer(queue_.get(), buffer.get(), CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr, nullptr),
        "writing");
    for (std::size_t done = bytes.size(); done < most_bytes; done *= 2)
      runtime::check(clEnqueueCopyBuffer(queue_.get(), buffer.get(), buffer.get(), 0, done, done, 0, nullptr, nullptr),
                     "copying");
    return buffer.get();
  }

  cl_device_id device_ = default_device();
  runtime::Owned<cl_context> context_ =
      runtime::create("clCreateContext", clCreateContext, nullptr, 1U, &device_, nullptr, nullptr);
  runtime::Owned<cl_command_queue> queue_ =
      runtime::create("clCreateCommandQueue", clCreateCommandQueue, context_.get(), device_, 0UL);
  std::map<std::pair<Type, int>, runtime::Owned<cl_mem>> buffers_;
  std::mt19937 random_{1};
};

std::string text_of(const plan::GemmPlan& plan) {
  const generator::GemmTile& tile = plan.kernel.tile;
  return fmt::format("{} {}x{}x{} workers {}x{} stages {} parts {}{}", tile.inner->name, plan.division.block_m,
                     plan.division.block_n, tile.k, tile.worker_m, tile.worker_n, tile.stages, plan.division.parts,
                     plan.combines ? " combined" : "");
}

void report(bool prints_all) {
  Bench bench;
  std::vector<double> losses;
  for (std::string line; std::getline(std::cin, line);) {
    const auto product = bench.product_of(line);
    const auto plans = product ? bench.plans_for(*product) : decltype(bench.plans_for(*product))();
    std::vector<double> times;
    for (const auto& [plan, cycles] : plans) {
      if (cycles > hopeless * plans.front().second) break;
      times.push_back(bench.seconds_of(*product, plan));
      if (prints_all)
        fmt::print("  {}: {}: {:.0f} cycles, {:.2f} us\n", line, text_of(plan), cycles, times.back() * 1e6);
    }
    if (times.empty()) continue;
    const auto fastest = std::ranges::min_element(times);
    losses.push_back(100 * (times.front() / *fastest - 1));
    fmt::print("{}: {:.1f} us by {}; {:.1f} us by {}\n", line, times.front() * 1e6, text_of(plans.front().first),
               *fastest * 1e6, text_of(plans[fastest - times.begin()].first));
  }
  if (losses.empty()) throw std::runtime_error("the input has no plain GEMM");
  std::ranges::sort(losses);
  fmt::print("Over {} products the choice loses {:.1f}% on average, {:.1f}% at the median and {:.1f}% at worst\n",
             losses.size(), std::reduce(losses.begin(), losses.end()) / static_cast<double>(losses.size()),
             losses[losses.size() / 2], losses.back());
}

}  // namespace
}  // namespace kiln

int main(int count, char** arguments) try {
  kiln::report(count > 1 && std::span(arguments, count).back() == std::string_view("-v"));
} catch (const std::exception& error) {
  fmt::print(stderr, "planner_loss: {}\n", error.what());
  return 1;
}
