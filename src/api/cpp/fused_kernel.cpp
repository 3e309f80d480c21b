// The members of fused::AnyKernel, a traced formula that programs can call.
#include "api/cpp/axis_launch.hpp"
#include "generator/formula/cost.hpp"
#include "generator/kernel_files.hpp"
#include "runtime/failure.hpp"

namespace kiln::fused {
namespace {

Types types_of(const AnyKernel& kernel, const std::vector<Storage>& storage) {
  Types types{{}, Internals::precision(kernel)};
  for (const Storage each : storage) types.vectors.push_back({each});
  return types;
}

// The costs are the same on every device.
const generator::Formula& formula_of(const AnyKernel& kernel, const std::vector<Storage>& storage) {
  return definition_of(kernel).specialised(types_of(kernel, storage)).formula;
}

}  // namespace

const Definition& definition_of(const AnyKernel& kernel) {
  const auto& definition = Internals::definition(kernel);
  if (!definition) runtime::fail<InvalidArgument>(CL_INVALID_VALUE, "a fused kernel is used after it was moved from");
  return *definition;
}

std::size_t Storage::bytes(std::int64_t n) const {
  api::check_storage("Storage::bytes", "the storage", *this);
  api::check_length("Storage::bytes", n);
  return runtime::host_size("Storage::bytes: the size", api::bytes_of(*this, n));
}

std::string_view storage_source() {
  // Never destroyed, so that a caller's static destructor may still use it.
  static const auto* const text = new std::string(fmt::format("{}\n{}", generator::kernel_file("common/codecs.cl"),
                                                              generator::kernel_file("common/short_vectors.cl")));
  return *text;
}

Event AnyKernel::run(const Queue& queue, std::int64_t n, std::span<const Argument> arguments,
                     const std::optional<kiln::Out>& results, const Dependencies& dependencies) const {
  return api::FusedLaunch{definition_of(*this), precision_, n, arguments}.to_device(queue, results, dependencies);
}

Event AnyKernel::run(const Queue& queue, const Along& along, std::span<const AnyArray> arguments,
                     const std::optional<kiln::Out>& results, const Dependencies& dependencies) const {
  api::require_memory_for_results(definition_of(*this), results.has_value());
  api::AxisLaunch launch(definition_of(*this), precision_, along, arguments, /*has_axis=*/true, queue, dependencies);
  return launch.run(results ? launch.results(*results) : generator::VectorView{}, false);
}

std::vector<std::complex<double>> AnyKernel::run_to_host(const Queue& queue, std::int64_t n,
                                                         std::span<const Argument> arguments,
                                                         const Dependencies& dependencies) const {
  return api::FusedLaunch{definition_of(*this), precision_, n, arguments}.to_host(queue, dependencies);
}

AnyKernel AnyKernel::with(Precision precision) const {
  api::check_precision(definition_of(*this).name, precision);
  AnyKernel kernel = *this;
  kernel.precision_ = precision;
  return kernel;
}

Variant AnyKernel::variant(std::span<const Storage> storage) const {
  const Definition& definition = definition_of(*this);
  std::vector<Storage> each(storage.begin(), storage.end());
  if (each.size() == 1) each.resize(definition.vectors.size(), storage.front());
  if (each.size() != definition.vectors.size()) {
    definition.refuse("{} storages are given, but the kernel takes one for all vectors or one for each of {}",
                      each.size(), definition.vectors.size());
  }
  for (std::size_t i = 0; i < each.size(); ++i)
    api::check_storage(definition.name, definition.name_of_vector(i), each[i]);
  formula_of(*this, each);  // refuses types that do not fit the formula
  return {*this, std::move(each)};
}

int Variant::streams() const { return generator::streams_of(formula_of(kernel_, storage_)); }

std::int64_t Variant::bytes(std::int64_t n) const {
  api::check_length(definition_of(kernel_).name, n);
  return generator::bytes_of(formula_of(kernel_, storage_), n);
}

double Variant::flops() const {
  return generator::flops_of(formula_of(kernel_, storage_)) / (types_of(kernel_, storage_).is_complex() ? 2.0 : 1.0);
}

int Variant::result_reals() const { return formula_of(kernel_, storage_).result_reals(); }

std::vector<int> Variant::result_sizes() const {
  std::vector<int> sizes;
  for (const generator::Reduction& reduction : formula_of(kernel_, storage_).reductions)
    sizes.push_back(generator::components(reduction.result));
  return sizes;
}

void Variant::prepare(const Queue& queue) const {
  kiln::prepare(queue, api::specialised_for(queue, definition_of(kernel_), types_of(kernel_, storage_)).routine);
}

void Variant::prepare_along_axis(const Queue& queue) const {
  Types types = types_of(kernel_, storage_);
  types.has_axis = true;
  kiln::prepare(queue, api::specialised_for(queue, definition_of(kernel_), std::move(types)).routine);
}

}  // namespace kiln::fused
