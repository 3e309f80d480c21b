#include "api/cpp/fused_launch.hpp"

#include "api/cpp/axis_launch.hpp"
#include "plan/stream.hpp"
#include "routines/stream.hpp"

namespace kiln::api {
namespace {

using fused::Argument;
using fused::Definition;
using generator::components;
using generator::size_of;

// A launch whose arguments have passed their checks. It holds the queue's state locked while it lives.
class CheckedLaunch {
 public:
  CheckedLaunch(const FusedLaunch& launch, const Queue& queue, const Dependencies& dependencies)
      : launch_(launch),
        definition_(launch.definition),
        regions_(regions_of_vectors()),
        specialised_(specialised_for(queue, definition_, types())),
        call_(definition_.name, specialised_.routine, queue, launch.n, dependencies) {
    vectors_.reserve(regions_.size());
    scalars_.reserve(formula().scalars.size());
    for (std::size_t i = 0; i < regions_.size(); ++i) {
      const Access access = definition_.vectors[i].is_written() ? Access::write : Access::read;
      vectors_.push_back(call_.vector(definition_.name_of_vector(i).c_str(), vector(i), access));
    }
    for (std::size_t i = 0; i < regions_.size(); ++i) check_sharing(i);
    for (std::size_t i = 0; i < launch.arguments.size(); ++i) {
      if (definition_.parameters[i].role != Definition::Role::vector) add_scalar(i);
    }
  }

  [[nodiscard]] const generator::Formula& formula() const { return specialised_.formula; }

  [[nodiscard]] generator::VectorView results(const Address& address) const {
    const generator::VectorView view =
        checked_reals(call_, "results", address, Access::write, formula().result_reals());
    require_apart("results", Region::of(address, std::uint64_t{1} * formula().result_reals() * size_of(view.type)),
                  true);
    return view;
  }

  // Behind the totals of the groups, which get the start of the same memory.
  [[nodiscard]] generator::VectorView results_in_workspace() {
    const Type wide = formula().fusion->wide;
    const std::int64_t first = plan::most_partial_bytes(formula(), call_.workspace_limit());
    const std::int64_t bytes = std::int64_t{formula().result_reals()} * size_of(wide);
    return {call_.workspace(first + bytes).memory + first / size_of(wide), wide};
  }

  Event run(const generator::VectorView& results, bool stores_if_skipped) {
    generator::StreamArguments arguments{launch_.n, vectors_, scalars_, {&results, 1}};
    arguments.stores_if_skipped = stores_if_skipped;
    if (launch_.coefficients)
      arguments.coefficients = checked_reals(call_, "a", *launch_.coefficients, Access::read, 1).memory;
    routines::stream_arguments(call_, formula(), arguments);
    return call_.finish();
  }

 private:
  [[nodiscard]] const Argument& vector(std::size_t index) const {
    return launch_.arguments[definition_.vectors[index].parameter];
  }

  [[nodiscard]] std::vector<Region> regions_of_vectors() const {
    require_arguments(definition_, launch_.arguments.size());
    std::vector<Region> regions(definition_.vectors.size());
    for (std::size_t i = 0; i < regions.size(); ++i) {
      const std::string& name = definition_.name_of_vector(i);
      if (!vector(i).memory) definition_.refuse("{} is a number, but must be a vector", name);
      check_storage(definition_.name, name, vector(i).storage);
      regions[i] = Region::of(*vector(i).memory, bytes_of(vector(i).storage, launch_.n));
    }
    return regions;
  }

  [[nodiscard]] bool is_same(std::size_t i, std::size_t j) const {
    return regions_[i].overlaps(regions_[j]) && regions_[i] == regions_[j] && vector(i).storage == vector(j).storage;
  }

  [[nodiscard]] fused::Types types() const {
    fused::Types types = types_with(
        definition_, launch_.precision, [&](std::size_t i) { return vector(i).storage; },
        [&](std::size_t i, std::size_t j) { return is_same(i, j); });
    if (const auto& table = launch_.coefficients)
      types.coefficients = types.is_complex() ? generator::complex_type(table->type) : table->type;
    return types;
  }

  void check_sharing(std::size_t written) const {
    if (!definition_.vectors[written].is_written()) return;
    for (std::size_t other = 0; other < regions_.size(); ++other) {
      if (other == written || !regions_[other].overlaps(regions_[written])) continue;
      require_same_and_read(definition_, definition_.name_of_vector(written), definition_.name_of_vector(other),
                            is_same(other, written), definition_.vectors[other].is_written());
    }
  }

  void add_scalar(std::size_t parameter) {
    const Argument& number = launch_.arguments[parameter];
    const std::string& name = definition_.parameters[parameter].name;
    scalars_.push_back(
        checked_number(call_, name.c_str(), number, generator::is_complex(formula().scalars[scalars_.size()])));
    if (number.memory) require_apart(name, Region::of(*number.memory, size_of(number.storage.type)), false);
  }

  void require_apart(std::string_view name, const Region& region, bool is_written) const {
    for (std::size_t i = 0; i < regions_.size(); ++i) {
      if ((is_written || definition_.vectors[i].is_written()) && region.overlaps(regions_[i]))
        definition_.refuse("{} and {} overlap, but one is written", name, definition_.name_of_vector(i));
    }
  }

  const FusedLaunch& launch_;
  const Definition& definition_;
  std::vector<Region> regions_;
  const fused::Specialised& specialised_;
  FusedCall call_;
  std::vector<generator::VectorView> vectors_;
  std::vector<generator::ScalarOperand> scalars_;
};

// Enqueues a copy of results from the queue's workspace. On an out-of-order queue, the barrier keeps later calls from
// reusing that memory before it is read.
Event read_from_workspace(const Queue& queue, const generator::VectorView& results, const Event& stored,
                          std::span<std::byte> to) {
  const auto properties =
      runtime::query<cl_command_queue_properties>(clGetCommandQueueInfo, queue.get(), CL_QUEUE_PROPERTIES);
  const bool is_in_order = (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
  const cl_event after = stored.get();
  cl_event read = nullptr;
  runtime::check(
      clEnqueueReadBuffer(queue.get(), static_cast<cl_mem>(const_cast<void*>(results.memory.handle)), CL_FALSE,
                          results.memory.offset * size_of(results.type), to.size(), to.data(), 1, &after, &read),
      "reading results");
  Event done(read);
  if (!is_in_order && clEnqueueBarrierWithWaitList(queue.get(), 1, &read, nullptr) != CL_SUCCESS) done.wait();
  return done;
}

// Calls use(launch) with the kind of launch that the formula needs.
template <class Use>
auto with_checked(const FusedLaunch& launch, const Queue& queue, const Dependencies& dependencies, const Use& use) {
  if (!launch.definition.needs_axis) {
    CheckedLaunch plain(launch, queue, dependencies);
    return use(plain);
  }
  check_length(launch.definition.name, launch.n);
  const fused::Along along({launch.n});
  std::vector<fused::AnyArray> arrays;
  for (const Argument& argument : launch.arguments) arrays.push_back({argument});
  AxisLaunch one_vector(launch.definition, launch.precision, along, arrays, /*has_axis=*/false, queue, dependencies);
  return use(one_vector);
}

}  // namespace

void require_arguments(const Definition& definition, std::size_t count) {
  if (count != definition.parameters.size())
    definition.refuse("there are {} arguments, but the kernel has {} parameters", count, definition.parameters.size());
}

void require_memory_for_results(const Definition& definition, bool is_given) {
  if (is_given == definition.results.empty())
    definition.refuse("the kernel has {} results, but is given {}memory for them", definition.results.size(),
                      is_given ? "" : "no ");
}

void require_same_and_read(const Definition& definition, std::string_view written, std::string_view other, bool is_same,
                           bool is_written) {
  if (!is_same) definition.refuse("{} is written and overlaps {}, but is not the same vector", written, other);
  if (is_written) definition.refuse("{} and {} are the same vector, but both are written", written, other);
}

Event FusedLaunch::to_device(const Queue& queue, const std::optional<Address>& results,
                             const Dependencies& dependencies) const {
  require_memory_for_results(definition, results.has_value());
  return with_checked(*this, queue, dependencies, [&](auto& launch) {
    return launch.run(results ? launch.results(*results) : generator::VectorView{}, false);
  });
}

std::vector<std::complex<double>> FusedLaunch::to_host(const Queue& queue, const Dependencies& dependencies) const {
  if (definition.results.empty()) definition.refuse("the kernel has no results to bring to the host");
  std::vector<double> doubles;
  std::vector<float> floats;
  const generator::Formula* formula = nullptr;
  const Event read = with_checked(*this, queue.with_events(), dependencies, [&](auto& launch) {
    formula = &launch.formula();
    const Type wide = formula->fusion->wide;
    generator::is_double(wide) ? doubles.resize(formula->result_reals()) : floats.resize(formula->result_reals());
    const auto bytes =
        floats.empty() ? std::as_writable_bytes(std::span(doubles)) : std::as_writable_bytes(std::span(floats));
    const generator::VectorView results = launch.results_in_workspace();
    return read_from_workspace(queue, results, launch.run(results, true), bytes);
  });
  read.wait();  // with the queue unlocked, so that other threads can use it

  doubles.insert(doubles.end(), floats.begin(), floats.end());
  std::vector<std::complex<double>> values;
  for (auto real = doubles.begin(); const generator::Reduction& reduction : formula->reductions) {
    values.emplace_back(real[0], generator::is_complex(reduction.result) ? real[1] : 0);
    real += components(reduction.result);
  }
  return values;
}

const fused::Specialised& specialised_for(const Queue& queue, const Definition& definition, fused::Types types) {
  const auto state = runtime::state_of(checked(queue, definition.name).get(), queue.owner());
  const runtime::Capabilities& device = state->target->capabilities();
  types.has_double = device.double_precision;
  if (types.needs_double() && !types.has_double)
    definition.refuse<Unsupported>("{} has no double precision", device.name);
  return definition.specialised(types);
}

}  // namespace kiln::api
