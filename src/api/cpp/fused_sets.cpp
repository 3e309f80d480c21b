// Block axpy and block dot: a formula for each shape of tile, and tiles that cover sets of any size.
#include <kiln/fused/kernels.hpp>

#include <algorithm>
#include <charconv>
#include <mutex>

#include "api/cpp/fused_launch.hpp"

namespace kiln::fused::kernels {
namespace {

using api::Access;
using api::Region;

// More would not fit a GPU's registers.
constexpr std::size_t max_side = 16, max_entries = 64;

// A call without alpha has a formula of its own, which manifests and bundles hold.
enum class Kind { dot, axpy, scaled_axpy };

Value coefficient(int entry) {
  const Term a{.leaf = generator::Operation::coefficient, .operand = entry, .is_uniform = false};
  return Internals::make<Value>(std::make_shared<const Term>(a));
}

AnyKernel define_axpy(Builder& builder, std::size_t rows, std::size_t columns) {
  std::vector<In> x;
  while (x.size() < rows) x.push_back(builder.in());
  for (int entry = 0; columns-- > 0;) {
    InOut y = builder.in_out();
    for (const In& each : x) y += coefficient(entry++) * each;
  }
  return builder.finish();
}

AnyKernel define_scaled_axpy(Builder& builder, std::size_t rows, std::size_t columns) {
  const Scalar alpha = builder.scalar();
  std::vector<In> x;
  while (x.size() < rows) x.push_back(builder.in());
  for (int entry = 0; columns-- > 0;) {
    Value total = coefficient(entry++) * x.front();
    for (const In& each : std::span(x).subspan(1)) total = total + coefficient(entry++) * each;
    InOut y = builder.in_out();
    y += alpha * total;
  }
  return builder.finish();
}

AnyKernel define_dot(Builder& builder, std::size_t rows, std::size_t columns) {
  std::vector<In> x;
  while (x.size() < rows) x.push_back(builder.in());
  while (columns-- > 0) {
    const In y = builder.in();
    for (const In& each : x) builder.add(dot(each, y));
  }
  return builder.finish();
}

template <Kind kind>
const Definition& definition_of(std::size_t rows, std::size_t columns) {
  struct Shape {
    std::once_flag once;
    std::optional<AnyKernel> kernel;
  };
  // Never destroyed, so that a caller's static destructor may still call.
  static auto* const shapes = new std::array<Shape, max_side * max_side>;
  Shape& shape = shapes->at((rows - 1) * max_side + columns - 1);
  std::call_once(shape.once, [&] {
    Builder builder(kind == Kind::dot ? "block_dot" : kind == Kind::axpy ? "block_axpy" : "block_axpy(alpha)");
    if (rows * columns > 1) Internals::definition(builder)->general = &definition_of<kind>(1, 1);
    constexpr std::array definers{define_dot, define_axpy, define_scaled_axpy};
    shape.kernel = std::get<static_cast<std::size_t>(kind)>(definers)(builder, rows, columns);
  });
  return *Internals::definition(*shape.kernel);
}

// The arguments of a call on two sets. It checks them all before the first tile is enqueued.
template <class Y>
class Sets {
 public:
  static constexpr bool updates = std::is_same_v<Y, Output>;

  Sets(const Queue& queue, std::int64_t n, std::span<const Input> x, std::span<const Y> y,
       const std::optional<Address>& matrix, const Dependencies& dependencies, Precision precision,
       const Number* alpha = nullptr)
      : n_(n), x_(x), y_(y), precision_(precision), alpha_(alpha) {
    api::check_precision(name, precision);
    const api::FusedCall call(name, {}, queue, n, dependencies);
    std::vector<Region> regions;
    check_set(call, 'x', x, Access::read, regions);
    check_set(call, 'y', y, updates ? Access::write : Access::read, regions);
    if (is_empty()) return;
    const Type type = x.front().storage.type;
    if (generator::is_complex(type) != generator::is_complex(y.front().storage.type))
      call.refuse(CL_INVALID_VALUE, "x holds {} and y {}, but both must be real or both complex", api::name_of(type),
                  api::name_of(y.front().storage.type));
    if (matrix) check_matrix(call, *matrix, regions);
    if (alpha != nullptr && alpha->memory &&
        overlaps_any(Region::of(*alpha->memory, generator::size_of(alpha->storage.type)),
                     std::span(regions).subspan(x.size())))
      call.refuse(CL_INVALID_VALUE, "alpha and a vector overlap, but one is written");
  }

  [[nodiscard]] bool is_empty() const { return x_.empty() || y_.empty(); }

  // Calls visit(launch, its part of the matrix, whether it is the last). The entries of a tile must be adjacent, so it
  // has whole columns or a part of one.
  template <class Visit>
  void for_each_tile(Visit visit) const {
    const std::size_t height = std::min(x_.size(), max_side);
    const std::size_t width = height < x_.size() ? 1 : std::min(max_entries / height, max_side);
    for (std::size_t j = 0; j < y_.size(); j += width) {
      for (std::size_t i = 0; i < x_.size(); i += height) {
        visit_tile(visit, i, j, std::min(height, x_.size() - i), std::min(width, y_.size() - j));
      }
    }
  }

  [[nodiscard]] Event enqueue(const Queue& queue, const Dependencies& dependencies) const {
    if (is_empty()) return api::FusedCall(name, {}, queue, n_, dependencies).finish();
    std::optional<Event> last;
    for_each_tile([&](const api::FusedLaunch& launch, const Address& entries, bool is_last) {
      last = launch.to_device(is_last ? queue : queue.with_events(), updates ? std::nullopt : std::optional(entries),
                              last ? Dependencies{*last} : dependencies);
    });
    return *last;
  }

 private:
  static constexpr std::string_view name = updates ? "block_axpy" : "block_dot";

  [[nodiscard]] std::size_t parts() const { return generator::components(x_.front().storage.type); }

  [[nodiscard]] const Definition& definition(std::size_t rows, std::size_t columns) const {
    if (!updates) return definition_of<Kind::dot>(rows, columns);
    return alpha_ != nullptr ? definition_of<Kind::scaled_axpy>(rows, columns)
                             : definition_of<Kind::axpy>(rows, columns);
  }

  // Offline, a shape that was not recorded goes entry by entry.
  template <class Visit>
  void visit_tile(Visit& visit, std::size_t i, std::size_t j, std::size_t rows, std::size_t columns) const {
    std::vector<Argument> arguments(x_.begin() + i, x_.begin() + i + rows);
    arguments.insert(arguments.end(), y_.begin() + j, y_.begin() + j + columns);
    if (alpha_ != nullptr) arguments.insert(arguments.begin(), *alpha_);
    Address entries = matrix_;
    entries.offset += (i + j * x_.size()) * parts();
    api::FusedLaunch launch{definition(rows, columns), precision_, n_, arguments};
    if (updates) launch.coefficients = entries;
    try {
      visit(launch, entries, i + rows == x_.size() && j + columns == y_.size());
    } catch (const Error& error) {
      if (error.status() != CL_COMPILER_NOT_AVAILABLE || rows * columns == 1) throw;
      for (std::size_t entry = 0; entry < rows * columns; ++entry)
        visit_tile(visit, i + entry % rows, j + entry / rows, 1, 1);
    }
  }

  template <class Vector>
  void check_set(const api::FusedCall& call, char set, std::span<const Vector> vectors, Access access,
                 std::vector<Region>& regions) const {
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      std::array<char, 24> label{set, '['};  // as in x[3], with no allocation
      *std::to_chars(&label[2], &label[22], i).ptr = ']';
      api::check_storage(name, label.data(), vectors[i].storage);
      if (vectors[i].storage != vectors.front().storage)
        call.refuse(CL_INVALID_VALUE, "{} has another storage than {}[0], but a set must have one", label.data(), set);
      static_cast<void>(call.vector(label.data(), vectors[i], access));
      const Region region = Region::of(*vectors[i].memory, api::bytes_of(vectors[i].storage, n_));
      if (access == Access::write && overlaps_any(region, regions))
        call.refuse(CL_INVALID_VALUE, "{} is written, but overlaps another vector", label.data());
      regions.push_back(region);
    }
  }

  void check_matrix(const api::FusedCall& call, const Address& matrix, std::span<const Region> regions) {
    const char* const label = updates ? "a" : "results";
    if (generator::is_complex(matrix.type) && parts() == 1)
      call.refuse(CL_INVALID_VALUE, "{} is complex, but the vectors are real", label);
    const auto count = static_cast<std::int64_t>(x_.size() * y_.size() * parts());
    const generator::VectorView reals =
        checked_reals(call, label, matrix, updates ? Access::read : Access::write, count);
    matrix_ = {reals.type, matrix.buffer, matrix.svm, matrix.offset * generator::components(matrix.type)};
    if (overlaps_any(Region::of(matrix_, count * generator::size_of(reals.type)),
                     regions.subspan(updates ? x_.size() : 0)))
      call.refuse(CL_INVALID_VALUE, "{} and a vector overlap, but one is written", label);
  }

  static bool overlaps_any(const Region& region, std::span<const Region> others) {
    return std::ranges::any_of(others, [&](const Region& other) { return other.overlaps(region); });
  }

  std::int64_t n_;
  std::span<const Input> x_;
  std::span<const Y> y_;
  Precision precision_;
  const Number* alpha_;
  Address matrix_;  // as reals
};

}  // namespace

Event block_axpy(const Queue& queue, std::int64_t n, const kiln::In& a, std::span<const Input> x,
                 std::span<const Output> y, const Dependencies& dependencies, Precision precision) {
  return Sets(queue, n, x, y, a, dependencies, precision).enqueue(queue, dependencies);
}

Event block_axpy(const Queue& queue, std::int64_t n, const kiln::Scalar& alpha, const kiln::In& a,
                 std::span<const Input> x, std::span<const Output> y, const Dependencies& dependencies,
                 Precision precision) {
  const Number factor = alpha.address() ? Number(*alpha.address()) : Number(alpha.value());
  return Sets(queue, n, x, y, a, dependencies, precision, &factor).enqueue(queue, dependencies);
}

Event block_dot(const Queue& queue, std::int64_t n, std::span<const Input> x, std::span<const Input> y,
                const kiln::Out& results, const Dependencies& dependencies, Precision precision) {
  return Sets(queue, n, x, y, results, dependencies, precision).enqueue(queue, dependencies);
}

std::vector<std::complex<double>> block_dot(const Queue& queue, std::int64_t n, std::span<const Input> x,
                                            std::span<const Input> y, ToHost /*where*/,
                                            const Dependencies& dependencies, Precision precision) {
  const Sets sets(queue, n, x, y, std::nullopt, dependencies, precision);
  std::vector<std::complex<double>> entries;
  if (sets.is_empty()) return entries;
  sets.for_each_tile([&](const api::FusedLaunch& launch, const Address& /*entries*/, bool /*is_last*/) {
    const std::vector<std::complex<double>> tile = launch.to_host(queue, dependencies);
    entries.insert(entries.end(), tile.begin(), tile.end());
  });
  return entries;
}

}  // namespace kiln::fused::kernels
