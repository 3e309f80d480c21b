// Fused kernels whose parameters are known only at run time. Include <kiln/fused.hpp>.
#pragma once

#include <kiln/event.hpp>
#include <kiln/fused/arrays.hpp>
#include <kiln/fused/values.hpp>
#include <kiln/runtime.hpp>

#include <span>
#include <vector>

namespace kiln::fused {

class Variant;

/// A finished formula. Copies are cheap and share what has been compiled.
class AnyKernel {
 public:
  /// Enqueues the kernel for n elements. There is one argument for each parameter, in order. The results, if the
  /// formula has any, are stored as adjacent floats or doubles, with two for a complex one. They may overwrite
  /// scalars of the same call.
  KILN_API Event run(const Queue& queue, std::int64_t n, std::span<const Argument> arguments,
                     const std::optional<kiln::Out>& results = {}, const Dependencies& dependencies = {}) const;

  /// The same for each vector along an axis. Each result is an array with a number for each vector, whose last axis is
  /// contiguous, and these arrays follow one another. A result may overwrite a scalar that lies exactly as it does.
  KILN_API Event run(const Queue& queue, const Along& along, std::span<const AnyArray> arguments,
                     const std::optional<kiln::Out>& results = {}, const Dependencies& dependencies = {}) const;

  /// Waits, and gives one number for each result. A call that is skipped gives those of empty vectors.
  KILN_API std::vector<std::complex<double>> run_to_host(const Queue& queue, std::int64_t n,
                                                         std::span<const Argument> arguments,
                                                         const Dependencies& dependencies = {}) const;

  /// The same formula with other types of arithmetic and sums.
  [[nodiscard]] KILN_API AnyKernel with(Precision precision) const;

  /// The kernel for one storage of all its vectors, or one for each.
  [[nodiscard]] KILN_API Variant variant(std::span<const Storage> storage) const;

 private:
  friend Internals;
  explicit AnyKernel(std::shared_ptr<const Definition> definition) : definition_(std::move(definition)) {}
  std::shared_ptr<const Definition> definition_;
  Precision precision_;
};

/// A kernel whose vectors have their storage: what it costs, and a way to compile it ahead.
class Variant {
 public:
  /// The vectors that are read, plus those that are written.
  [[nodiscard]] KILN_API int streams() const;
  /// What a call moves to and from memory.
  [[nodiscard]] KILN_API std::int64_t bytes(std::int64_t n) const;
  /// Operations for each real number of a vector, so half those of a complex element.
  [[nodiscard]] KILN_API double flops() const;
  /// The floats or doubles that the results take.
  [[nodiscard]] KILN_API int result_reals() const;
  /// The same for each result: 2 if it is complex, and else 1.
  [[nodiscard]] KILN_API std::vector<int> result_sizes() const;

  /// Builds it for the queue's device, so that calls with distinct vectors do not compile.
  KILN_API void prepare(const Queue& queue) const;
  /// The same for calls along an axis.
  KILN_API void prepare_along_axis(const Queue& queue) const;

 private:
  friend AnyKernel;
  Variant(AnyKernel kernel, std::vector<Storage> storage) : kernel_(std::move(kernel)), storage_(std::move(storage)) {}
  AnyKernel kernel_;
  std::vector<Storage> storage_;
};

/// Makes a kernel step by step: declare its parameters in order, work with them, add the results, and finish.
/// The limits are 64 vectors, 64 scalars, 256 results and 4096 operations.
class Builder {
 public:
  /// Errors and the log use the name. It may list names for the parameters too: "axpy(a, x, y)".
  KILN_API explicit Builder(std::string_view name = "fused kernel");

  KILN_API Scalar scalar();
  KILN_API Real real();
  KILN_API In in();
  KILN_API InOut in_out();
  KILN_API void add(const Result& result);

  /// From then on the builder and its parameters refuse any use.
  KILN_API AnyKernel finish();

 private:
  friend Internals;
  std::shared_ptr<Definition> definition_;
};

}  // namespace kiln::fused
