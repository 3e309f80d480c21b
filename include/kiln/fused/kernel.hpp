// Fused kernels with typed calls, defined by a function. Include <kiln/fused.hpp>.
#pragma once

#include <kiln/fused/any_kernel.hpp>

#include <array>
#include <functional>

namespace kiln::fused {

template <class Signature>
class Kernel;

namespace detail {

// For each type of parameter, how it is declared and what a call passes for it.
template <class Declared>
struct Parameter;

template <class Passed, auto declaration>
struct ParameterOf {
  using Argument = Passed;
  static constexpr auto declare = declaration;
};
// clang-format off
template <> struct Parameter<Scalar> : ParameterOf<Number, &Builder::scalar> {};
template <> struct Parameter<Real> : ParameterOf<Number, &Builder::real> {};
template <> struct Parameter<In> : ParameterOf<Input, &Builder::in> {};
template <> struct Parameter<InOut> : ParameterOf<Output, &Builder::in_out> {};
// clang-format on

// Takes the next results off a list, in the shape that the formula returned them.
struct HostResults {
  std::vector<std::complex<double>> values;
  std::size_t next = 0;

  std::complex<double> take(std::type_identity<Result> /*kind*/) { return values.at(next++); }
  double take(std::type_identity<RealResult> /*kind*/) { return values.at(next++).real(); }
  template <class... Each>
  auto take(std::type_identity<std::tuple<Each...>> /*kind*/) {
    return std::tuple{take(std::type_identity<Each>())...};
  }
};

inline void add_to(Builder& builder, const Result& result) { builder.add(result); }
template <class... Each>
void add_to(Builder& builder, const std::tuple<Each...>& results) {
  std::apply([&](const auto&... each) { (add_to(builder, each), ...); }, results);
}

template <class Returned, class... Parameters>
Kernel<Returned(std::remove_cvref_t<Parameters>...)> kernel_type(const std::function<Returned(Parameters...)>& steps);
template <class Steps>
using KernelOf = decltype(kernel_type(std::function(std::declval<Steps>())));

template <class Returned, class... Parameters>
AnyKernel record(std::string_view name, const std::function<Returned(Parameters...)>& steps) {
  Builder builder(name);
  // Braces evaluate from left to right.
  std::tuple parameters{std::invoke(Parameter<std::remove_cvref_t<Parameters>>::declare, builder)...};
  const auto run = [&](auto&... each) { return steps(static_cast<Parameters&&>(each)...); };
  if constexpr (std::is_void_v<Returned>) {
    std::apply(run, parameters);
  } else {
    add_to(builder, std::apply(run, parameters));
  }
  return builder.finish();
}

template <class Self, class Typed>
class Calls;

/// What every typed kernel offers.
template <class Self, class Returned, class... Parameters>
class Calls<Self, Kernel<Returned(Parameters...)>> {
 public:
  /// Enqueues a kernel that has no results, for n elements.
  Event operator()(const Queue& queue, std::int64_t n, const typename Parameter<Parameters>::Argument&... arguments,
                   const Dependencies& dependencies = {}) const requires std::is_void_v<Returned> {
    return self().any().run(queue, n, Arguments{arguments...}, {}, dependencies);
  }

  /// Enqueues a kernel that stores its results as adjacent floats or doubles, with two for a complex one.
  Event operator()(const Queue& queue, std::int64_t n, const typename Parameter<Parameters>::Argument&... arguments,
                   const kiln::Out& results, const Dependencies& dependencies = {}) const
      requires(!std::is_void_v<Returned>) {
    return self().any().run(queue, n, Arguments{arguments...}, results, dependencies);
  }

  /// These two do the same for each vector along an axis. See `AnyKernel::run` for where the results lie.
  Event operator()(const Queue& queue, const Along& along,
                   const Array<typename Parameter<Parameters>::Argument>&... arguments,
                   const Dependencies& dependencies = {}) const requires std::is_void_v<Returned> {
    return self().any().run(queue, along, Arrays{arguments...}, {}, dependencies);
  }
  Event operator()(const Queue& queue, const Along& along,
                   const Array<typename Parameter<Parameters>::Argument>&... arguments, const kiln::Out& results,
                   const Dependencies& dependencies = {}) const requires(!std::is_void_v<Returned>) {
    return self().any().run(queue, along, Arrays{arguments...}, results, dependencies);
  }

  /// Waits, and returns a double for a `RealResult`, a complex double for any other, and a tuple for several.
  auto operator()(const Queue& queue, std::int64_t n, const typename Parameter<Parameters>::Argument&... arguments,
                  ToHost /*where*/, const Dependencies& dependencies = {}) const requires(!std::is_void_v<Returned>) {
    HostResults results{self().any().run_to_host(queue, n, Arguments{arguments...}, dependencies)};
    return results.take(std::type_identity<Returned>());
  }

  /// The same formula with other types of arithmetic and sums.
  [[nodiscard]] Kernel<Returned(Parameters...)> with(Precision precision) const {
    return Kernel<Returned(Parameters...)>(self().any().with(precision));
  }

  /// The kernel for one storage of all its vectors, or one for each.
  template <std::convertible_to<Storage>... Each>
  [[nodiscard]] Variant variant(Each... storage) const {
    return self().any().variant(std::array<Storage, sizeof...(Each)>{storage...});
  }

 private:
  using Arguments = std::array<Argument, sizeof...(Parameters)>;
  using Arrays = std::array<AnyArray, sizeof...(Parameters)>;
  [[nodiscard]] const Self& self() const { return static_cast<const Self&>(*this); }
};

}  // namespace detail

/// What `define` returns. Keep it: it remembers the variants that its calls have needed.
template <class Signature>
class Kernel : public detail::Calls<Kernel<Signature>, Kernel<Signature>> {
 public:
  /// Gives typed calls to a kernel that has these parameters and results.
  explicit Kernel(AnyKernel any) : any_(std::move(any)) {}

  [[nodiscard]] const AnyKernel& any() const { return any_; }

 private:
  AnyKernel any_;
};

/// Runs `steps` once, to record what it does to one element. Its parameters are `Scalar`, `Real`, `In` and `InOut`, in
/// any order. It returns nothing, a `Result`, or `results(...)`. For `name`, see `Builder`.
template <class Steps>
detail::KernelOf<Steps> define(std::string_view name, const Steps& steps) {
  return detail::KernelOf<Steps>(detail::record(name, std::function(steps)));
}

template <class Steps>
detail::KernelOf<Steps> define(const Steps& steps) {
  return define("fused kernel", steps);
}

/// A kernel as a constant, which is defined at its first use. `Steps` is a lambda without captures.
template <class Steps>
requires std::is_empty_v<Steps>
class NamedKernel : public detail::Calls<NamedKernel<Steps>, detail::KernelOf<Steps>> {
 public:
  constexpr NamedKernel(std::string_view name, Steps formula) : steps(formula), name_(name) {}

  [[nodiscard]] const AnyKernel& any() const {
    // Never destroyed, so that a static destructor may still call.
    static const auto* const kernel = new AnyKernel(define(name_, steps).any());
    return *kernel;
  }

  /// The formula itself, for use inside another.
  Steps steps;

 private:
  std::string_view name_;
};

}  // namespace kiln::fused
