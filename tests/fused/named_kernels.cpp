#include "routines/named_kernels.hpp"

#include <map>

#include "fused/stored_vector.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

namespace kernels = fused::kernels;

// The arguments of one element, by their names in the specification.
struct Element {
  Number a, b, c, x, y, z, w, u;
};

Number squared(Number value) { return std::norm(value); }
Number inner(Number left, Number right) { return std::conj(left) * right; }
Number re_inner(Number left, Number right) { return inner(left, right).real(); }

// Written apart from the library's formulas. The letters give the arguments, in capitals for complex scalars, and
// then the results: r for real, and z for complex.
struct Specification {
  std::string_view arguments;
  std::string_view results;
  Values (*terms)(Element& e);
};

#define STEPS(steps, ...)                                \
  [](Element& e) -> Values {                             \
    [[maybe_unused]] auto& [a, b, c, x, y, z, w, u] = e; \
    steps;                                               \
    return __VA_ARGS__;                                  \
  }

const std::map<std::string, Specification> specifications{
    {"caxpbypzymbwcdotproductuynormy",
     {"AxByzwu", "zr", STEPS(z += a * x + b * y; y -= b * w, {inner(u, y), squared(y)})}},
    {"convert", {"xy", "", STEPS(y = x, {})}},
    {"ax", {"ax", "", STEPS(x *= a, {})}},
    {"xpy", {"xy", "", STEPS(y += x, {})}},
    {"mxpy", {"xy", "", STEPS(y -= x, {})}},
    {"xpay", {"xay", "", STEPS(y = x + a * y, {})}},
    {"axpby", {"axby", "", STEPS(y = a * x + b * y, {})}},
    {"caxpby", {"AxBy", "", STEPS(y = a * x + b * y, {})}},
    {"cxpaypbz", {"xAyBz", "", STEPS(z = x + a * y + b * z, {})}},
    {"axpybzpcx", {"axybzc", "", STEPS(y += a * x; x = b * z + c * x, {})}},
    {"axpyzpbx", {"axyzb", "", STEPS(y += a * x; x = z + b * x, {})}},
    {"caxpbypz", {"AxByz", "", STEPS(z += a * x + b * y, {})}},
    {"caxpbypczpw", {"AxByCzw", "", STEPS(w += a * x + b * y + c * z, {})}},
    {"caxpbypzymbw", {"AxByzw", "", STEPS(z += a * x + b * y; y -= b * w, {})}},
    {"cabxpyax", {"aBxy", "", STEPS(x *= a; y += b * x, {})}},
    {"caxpyxmaz", {"Axyz", "", STEPS(y += a * x; x -= a * z, {})}},
    {"triplecgupdate", {"abxyzw", "", STEPS(y += a * w; z -= a * x; w = z + b * w, {})}},
    {"norm2", {"x", "r", STEPS(, {squared(x)})}},
    {"redotproduct", {"xy", "r", STEPS(, {re_inner(x, y)})}},
    {"cdotproduct", {"xy", "z", STEPS(, {inner(x, y)})}},
    {"cdotproductnorma", {"xy", "zr", STEPS(, {inner(x, y), squared(x)})}},
    {"cdotproductnormb", {"xy", "zr", STEPS(, {inner(x, y), squared(y)})}},
    {"axpynorm", {"axy", "r", STEPS(y += a * x, {squared(y)})}},
    {"caxpynorm", {"Axy", "r", STEPS(y += a * x, {squared(y)})}},
    {"xmynorm", {"xy", "r", STEPS(y = x - y, {squared(y)})}},
    {"caxpyxmaznormx", {"Axyz", "r", STEPS(y += a * x; x -= a * z, {squared(x)})}},
    {"cabxpyaxnorm", {"aBxy", "r", STEPS(x *= a; y += b * x, {squared(y)})}},
    {"xpaycdotzy", {"xayz", "z", STEPS(y = x + a * y, {inner(z, y)})}},
    {"caxpydotzy", {"Axyz", "z", STEPS(y += a * x, {inner(z, y)})}},
    {"axpycgnorm", {"axy", "rr", STEPS(const Number old = y; y += a * x, {squared(y), re_inner(y, y - old)})}},
    {"triplecgreduction", {"xyz", "rrr", STEPS(, {squared(x), squared(y), re_inner(y, z)})}},
};

constexpr std::string_view vector_letters = "xyzwu";
constexpr std::array scalar_members{&Element::a, &Element::b, &Element::c};
constexpr std::array vector_members{&Element::x, &Element::y, &Element::z, &Element::w, &Element::u};

// Small integers keep all exact, but for those that blocks hold, which are integers only nearly.
void check(Device& device, const routines::NamedKernel& named, const std::vector<Storage>& storage, int64_t n,
           const std::vector<int64_t>& offsets = {0}) {
  CAPTURE(named.name, name_of(storage.front()), n, offsets);
  const Specification& specification = specifications.at(named.name);
  const bool is_complex = generator::is_complex(storage.front().type);
  const Real error = storage.front().block != 0 ? 32 * limits_of(Type::float32).epsilon : 0;

  Random random(n);
  std::vector<Element> elements(n);
  std::map<std::size_t, StoredVector> vectors;
  std::vector<fused::Argument> arguments;
  for (const char letter : specification.arguments) {
    Values values;
    Number Element::*member = nullptr;
    if (const std::size_t which = vector_letters.find(letter); which != std::string_view::npos) {
      const Placement placement{.offset = offsets[which % offsets.size()]};
      const Values integers = random.integers(storage.front().type, n);
      const StoredVector& vector =
          vectors.try_emplace(which, device, storage[which % storage.size()], integers, placement).first->second;
      arguments.push_back(*vector);
      values = vector.read();
      member = vector_members.at(which);
    } else {
      const int index = std::tolower(letter) - 'a';
      const std::complex<double> value(std::array{2, -3, 5}.at(index),
                                       is_complex && std::isupper(letter) ? 1 + index : 0);
      arguments.push_back(value.imag() != 0 ? fused::Number(value) : fused::Number(value.real()));
      values.assign(n, value);
      member = scalar_members.at(index);
    }
    for (int64_t i = 0; i < n; ++i) elements[i].*member = values[i];
  }

  Values sums(specification.results.size());
  for (Element& element : elements)
    std::ranges::transform(sums, specification.terms(element), sums.begin(), std::plus());
  Expectation reals;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    reals.push_back({sums[i].real(), 8 * error * n});
    if (is_complex && specification.results[i] == 'z') reals.push_back({sums[i].imag(), 8 * error * n});
  }

  const Array results =
      Array::blank(device, real_type(storage.front().type), Shape::vector(std::ssize(reals)), {.offset = 1});
  const runtime::Trace trace;
  named.kernel.run(device.queue, n, arguments, reals.empty() ? std::nullopt : std::optional<Out>(results));
  CHECK(trace.launches().size() <= (reals.empty() || device.capabilities().coherent_groups ? 1 : 2));
  CHECK(results.holds(reals));
  for (const auto& [which, vector] : vectors) {
    Values expected;
    for (const Element& element : elements) expected.push_back(element.*vector_members.at(which));
    CAPTURE(vector_letters[which]);
    CHECK(vector.holds(expected, error));
  }
}

void check_lengths(Device& device, const routines::NamedKernel& named, const std::vector<Storage>& storage) {
  for (const int64_t n : {0, 1, 37, 5003}) check(device, named, storage, n);
  check(device, named, storage, 5003, {1, 2, 0});
}

const routines::NamedKernel& bicgstab_step() { return routines::named_kernels().front(); }

}  // namespace

TEST_CASE("each named kernel does what its specification says", "[fused]") {
  const Configuration configuration = each_schedule();
  Device device(configuration);
  REQUIRE(routines::named_kernels().size() == specifications.size());
  // A variant costs a compile, so the kernels take turns at the precisions.
  for (std::size_t turn = configuration == Configuration::cpu ? 0 : 1; const auto& named : routines::named_kernels()) {
    const bool is_wide = turn++ % 2 == 0 && device.capabilities().double_precision;
    const bool is_complex = named.name.find('c') != std::string::npos || turn % 3 == 0;
    check_lengths(device, named, {generator::precisions.at((is_complex ? 2 : 0) + (is_wide ? 1 : 0))});
  }
}

TEST_CASE("the BiCGstab step takes any storage for each vector", "[fused]") {
  Device device(each_schedule());
  device.require(Type::float64);
  const Storage blocks = Storage::complex_block_scaled(24);
  for (const std::vector<Storage>& storage : {std::vector{blocks},
                                              {blocks, blocks, Type::complex_float64, blocks, blocks},
                                              {Storage::complex_block_scaled(6)},
                                              {Type::complex_float16, Type::complex_bfloat16, Type::complex_float32}}) {
    check_lengths(device, bicgstab_step(), storage);
    if (!device.is_slow()) check(device, bicgstab_step(), storage, 100'003);
  }
}

TEST_CASE("the BiCGstab step runs on weak devices", "[fused]") {
  Device device(each_weak_device());
  check_lengths(device, bicgstab_step(), {Type::complex_float32});
  check_lengths(device, bicgstab_step(), {Storage::complex_block_scaled(24)});
}

TEST_CASE("a kernel's costs follow from its formula", "[fused]") {
  const fused::Variant step = kernels::caxpbypzYmbwcDotProductUYNormY.variant(Type::complex_float64);
  CHECK(step.streams() == 7);
  CHECK(step.flops() == 18);
  CHECK(step.bytes(1000) == 7 * 16 * 1000);
  CHECK(step.result_reals() == 3);
  CHECK(step.result_sizes() == std::vector{2, 1});

  const Storage blocks = Storage::complex_block_scaled(24);
  CHECK(kernels::caxpbypzYmbwcDotProductUYNormY.variant(blocks).bytes(25) == 7 * (25 * 4 + 3 * 4));
  CHECK(kernels::convert.variant(Type::float64, Type::float16).bytes(10) == 100);
  CHECK(kernels::convert.variant(Type::float32).flops() == 0);
  CHECK(kernels::axpyNorm.variant(Type::complex_float32).flops() == 4);
  CHECK(kernels::cDotProduct.variant(Type::float32).result_reals() == 1);
}

TEST_CASE("results repeat bit for bit, on the device and on the host", "[fused]") {
  Device device(each_schedule());
  constexpr Type type = Type::complex_float32;
  const int64_t n = device.is_slow() ? 5000 : 200'000;
  Random random;
  const Values x = random.values(type, n), y = random.values(type, n);
  const Array on_device_x(device, type, x), on_device_y(device, type, y);
  Sum dot, norm;
  for (int64_t i = 0; i < n; ++i) dot.add(inner(x[i], y[i])), norm.add(squared(x[i]));

  const auto first = kernels::cDotProductNormA(device.queue, n, on_device_x, on_device_y, fused::to_host);
  const auto [xy, xx] = first;
  CHECK(matches({Number(xy), xx}, {dot.in(type), norm.in(type)}));
  for (int repeat = 0; repeat < 5; ++repeat) {
    CHECK((kernels::cDotProductNormA(device.queue, n, on_device_x, on_device_y, fused::to_host) == first));
  }
  const Type wide = device.capabilities().double_precision ? Type::float64 : Type::float32;
  const Array results = Array::blank(device, wide, Shape::vector(3));
  kernels::cDotProductNormA(device.queue, n, on_device_x, on_device_y, results);
  CHECK(results.holds_exactly({xy.real(), xy.imag(), xx}));
}

}  // namespace kiln::test
