// The formulas are tested elsewhere. Here each C function must agree with the C++ kernel of its name.
#include <kiln/fused.hpp>

#include <deque>

#include "api/c/adapters.hpp"
#include "api/c/front.hpp"
#include "routines/fused_definition.hpp"

namespace kiln::test::c {
namespace {

constexpr Type single = Type::float32, complex = Type::complex_float32;
constexpr int64_t n = 11;

struct Declared {
  Type type;
  bool is_written;
};

using Caller = std::function<kilnblasStatus_t(kilnblasHandle_t, const std::vector<Pointer>&)>;

void compare(Front& front, const char* name, const std::vector<Declared>& declared, const Caller& caller) {
  INFO(name << (front.is_host_mode() ? " in host mode" : " in device mode"));
  const fused::AnyKernel& kernel = kiln::c::adapters::named_kernel(name);
  const fused::Definition& definition = *fused::Internals::definition(kernel);
  const bool has_results = !definition.results.empty();
  REQUIRE(declared.size() == definition.parameters.size() + (has_results ? 1 : 0));
  for (const auto& vector : definition.vectors) CHECK(declared[vector.parameter].is_written == vector.is_written());

  Random random;
  std::deque<Operand> operands;
  std::deque<Array> twins;  // aligned as the operands are, so that sums take the same order
  std::vector<fused::Argument> arguments;
  for (const auto& parameter : definition.parameters) {
    using Kind = fused::Definition::Role;
    const bool is_vector = parameter.role == Kind::vector;
    const Type type = parameter.role == Kind::real ? single : complex;
    const Values values = random.values(type, is_vector ? n : 1);
    operands.emplace_back(front, is_vector ? Role::vector : Role::scalar, type, Shape::vector(std::ssize(values)),
                          values);
    arguments.push_back(fused::Input(twins.emplace_back(front.device, type, values, Placement{.offset = 1})));
  }
  std::optional<Out> results;
  if (has_results) {
    const Type type = declared.back().type;
    const int reals = kernel.variant(std::array{fused::Storage(complex)}).result_reals();
    const Shape shape = Shape::vector(reals / generator::components(type));
    operands.emplace_back(front, Role::results, type, shape);
    results = twins.emplace_back(front.device, type, shape, Values());
  }

  std::vector<Pointer> pointers;
  for (const Operand& operand : operands) pointers.push_back(operand.entry());
  REQUIRE(succeeds(caller(front, pointers)));
  kernel.run(front.device.queue, n, arguments, results);
  for (std::size_t i = 0; i < operands.size(); ++i) CHECK(operands[i].holds_exactly(twins[i].read()));
}

template <class... Pointee>
void compare(Front& front, const char* name, kilnblasStatus_t (*function)(kilnblasHandle_t, int64_t, Pointee*...)) {
  const Caller caller = [=](kilnblasHandle_t handle, const std::vector<Pointer>& pointers) {
    auto next = pointers.begin();
    return std::apply(function, std::tuple{handle, n, static_cast<Pointee*>(*next++)...});
  };
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    front.set_mode(mode);
    compare(front, name, {{type_of_c<Pointee>(), !std::is_const_v<Pointee>}...}, caller);
  }
}

#define COMPARE(name) compare(front, #name, kilnblasFusedC##name)

TEST_CASE("C fused updates are the named kernels", "[c]") {
  Front front;
  COMPARE(ax);
  COMPARE(xpy);
  COMPARE(mxpy);
  COMPARE(xpay);
  COMPARE(axpby);
  COMPARE(caxpby);
  COMPARE(cxpaypbz);
  COMPARE(axpyBzpcx);
  COMPARE(axpyZpbx);
  COMPARE(caxpbypz);
  COMPARE(caxpbypczpw);
  COMPARE(caxpbypzYmbw);
  COMPARE(cabxpyAx);
  COMPARE(caxpyXmaz);
  COMPARE(tripleCGUpdate);
}

TEST_CASE("C fused reductions are the named kernels", "[c]") {
  Front front;
  COMPARE(caxpbypzYmbwcDotProductUYNormY);
  COMPARE(axpyNorm);
  COMPARE(caxpyNorm);
  COMPARE(xmyNorm);
  COMPARE(caxpyXmazNormX);
  COMPARE(cabxpyAxNorm);
  COMPARE(xpaycDotzy);
  COMPARE(caxpyDotzy);
  COMPARE(axpyCGNorm);
  COMPARE(norm2);
  COMPARE(reDotProduct);
  COMPARE(cDotProduct);
  COMPARE(cDotProductNormA);
  COMPARE(cDotProductNormB);
  COMPARE(tripleCGReduction);
}

TEST_CASE("a dot product of real vectors is one result of a C fused kernel", "[c]") {
  Front front(each_memory());
  const DeviceVector x(front, single, {1, 2}), y(front, single, {3, -5});
  std::array<float, 3> results{9, 9, 9};
  REQUIRE(succeeds(kilnblasFusedScDotProductNormB(front, 2, x.pointer(), y.pointer(), results.data())));
  CHECK(results == std::array<float, 3>{-7, 34, 9});
}

TEST_CASE("C fused kernels look at no input if n <= 0", "[c]") {
  Front front;
  for (const int64_t length : {0, -1}) {
    float norm = 9;
    kilnblasComplex product{9, 9};
    CHECK(succeeds(kilnblasFusedCax(front, length, nullptr, nullptr)));
    CHECK(succeeds(kilnblasFusedCblockAxpy(front, length, 1, 1, nullptr, nullptr, nullptr)));
    CHECK(succeeds(kilnblasFusedCblockAxpyScaled(front, length, 1, 1, nullptr, nullptr, nullptr, nullptr)));
    CHECK(succeeds(kilnblasFusedCaxpyNorm(front, length, nullptr, nullptr, nullptr, &norm)));
    CHECK(succeeds(kilnblasFusedCblockDot(front, length, 1, 1, nullptr, nullptr, &product)));
    CHECK(std::array{norm, product.x, product.y} == std::array<float, 3>{});
  }
}

TEST_CASE("C block kernels take sets of vectors", "[c]") {
  Front front(each_memory());
  for (const auto mode : {KILNBLAS_POINTER_MODE_HOST, KILNBLAS_POINTER_MODE_DEVICE}) {
    front.set_mode(mode);
    const DeviceVector x(front, complex, {1, 2, {0, 1}, 3}), y(front, complex, {5, 7});
    const std::array<const kilnblasComplex*, 2> xs{x.pointer(), x.pointer() + 2};
    kilnblasComplex* const ys = y.pointer();
    const Operand products(front, Role::results, complex, Shape::vector(2));
    const Operand a(front, Role::numbers, complex, Shape::vector(2), {2, {0, -1}});

    REQUIRE(succeeds(kilnblasFusedCblockDot(front, 2, 2, 1, xs.data(), &ys, products.entry())));
    CHECK(products.holds_exactly({19, {21, -5}}));
    REQUIRE(succeeds(kilnblasFusedCblockAxpy(front, 2, 2, 1, a.entry(), xs.data(), &ys)));
    CHECK(y.holds_exactly({8, {11, -3}}));
    const Operand alpha(front, Role::numbers, complex, Shape::vector(1), {-2});
    REQUIRE(succeeds(kilnblasFusedCblockAxpyScaled(front, 2, 2, 1, alpha.entry(), a.entry(), xs.data(), &ys)));
    CHECK(y.holds_exactly({2, {3, 3}}));

    CHECK(succeeds(kilnblasFusedCblockAxpy(front, 2, 0, 1, nullptr, nullptr, nullptr)));
    CHECK(is_refused(kilnblasFusedCblockDot(front, 2, 2, -1, xs.data(), &ys, products.entry()), "yCount is -1"));
    CHECK(is_refused(kilnblasFusedCblockDot(front, 2, 2, 1, x.pointer(), &ys, products.entry()), "x is device memory"));
  }
}

}  // namespace
}  // namespace kiln::test::c
