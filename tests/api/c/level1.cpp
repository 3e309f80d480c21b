// The precisions of a routine share all but a type, so each routine runs in one, and each prefix on one routine.
#include "api/c/forms.hpp"
#include "batches/entries.hpp"
#include "support/reference.hpp"

namespace kiln::test::c {
namespace {

constexpr Type S = Type::float32, D = Type::float64, C = Type::complex_float32, Z = Type::complex_float64;
constexpr int n = 7;

template <class Reference>
Expectation of_each_entry(const Values& x, const Values& y, Reference reference) {
  Expectation expected;
  for (int i = 0; i < Batch::count; ++i) expected.push_back(reference(entry_of(x, n, i), entry_of(y, n, i)));
  return expected;
}

// Each entry has the same numbers, times 1, 2 and 4.
Values doubling(const Values& first) {
  Values all;
  for (int i = 0; i < Batch::count; ++i) {
    for (const Number number : first) all.push_back(number * Real(1 << i));
  }
  return all;
}

Expectation about(Type type, const Values& values) {
  Expectation expected;
  for (const Number value : values) expected.push_back(nearly(type, value, 8));
  return expected;
}

TEST_CASE("C axpy has all its forms", "[c]") {
  for_each_form(Z, [](Batch& batch) {
    const Values old_x = batch.draw(Z, n), old_y = batch.draw(Z, n);
    const auto x = batch.vectors(Z, old_x, 2), y = batch.vectors(Z, old_y, -3);
    REQUIRE(batch.run(FORMS_OF(kilnblasZaxpy), n, batch.scalar(Z, {2, -1}), x, y));
    CHECK(y.holds(exactly(reference::axpby(Z, {2, -1}, old_x, 1, old_y))));
    CHECK(x.is_unchanged());
  });
}

TEST_CASE("C swap, copy and axpby have all their forms", "[c]") {
  for_each_form(S, [](Batch& batch) {
    const Values first = batch.draw(S, n), second = batch.draw(S, n);
    const auto x = batch.vectors(S, first, -2), y = batch.vectors(S, second, 3);
    REQUIRE(batch.run(FORMS_OF(kilnblasSswap), n, x, y));
    CHECK(x.holds_exactly(second));
    CHECK(y.holds_exactly(first));
    REQUIRE(batch.run(FORMS_OF(kilnblasSaxpby), n, batch.scalar(S, 3), x, batch.scalar(S, -2), y));
    CHECK(y.holds(exactly(reference::axpby(S, 3, second, -2, first))));
    REQUIRE(batch.run(FORMS_OF(kilnblasScopy), n, x, y));
    CHECK(y.holds_exactly(second));
  });
}

TEST_CASE("C scal has all its forms, with a complex or a real factor", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const Values old = batch.draw(C, n);
    const auto x = batch.vectors(C, old, 2);
    REQUIRE(batch.run(FORMS_OF(kilnblasCscal), n, batch.scalar(C, {2, -1}), x));
    REQUIRE(batch.run(FORMS_OF(kilnblasCsscal), n, batch.scalar(S, 3), x));
    CHECK(x.holds(exactly(reference::axpby(C, {6, -3}, old, 0, old))));
  });
}

TEST_CASE("C dot products have all their forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const auto check = [&](const auto& forms, Type type, bool conjugates) {
      const Values xs = batch.draw(type, n), ys = batch.draw(type, n);
      const auto results = batch.results(type);
      REQUIRE(batch.run(forms, n, batch.vectors(type, xs, -2), batch.vectors(type, ys, 3), results));
      CHECK(results.holds(
          exactly(of_each_entry(conjugates ? reference::conjugated(xs) : xs, ys,
                                [&](const auto& x, const auto& y) { return reference::dot(x, y).in(type); }))));
    };
    check(FORMS_OF(kilnblasSdot), S, false);
    check(FORMS_OF(kilnblasCdotu), C, false);
    check(FORMS_OF(kilnblasCdotc), C, true);
  });
}

TEST_CASE("C norms and searches have all their forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const Values xs = Random().values(C, int64_t{n} * Batch::count);
    const auto x = batch.vectors(C, xs, 2);
    const auto check = [&](const auto& forms, Type type, Expected (*reference)(Type, const Values&)) {
      const auto results = batch.results(type);
      REQUIRE(batch.run(forms, n, x, results));
      CHECK(results.holds(of_each_entry(xs, xs, [&](const auto& entry, const auto&) { return reference(C, entry); })));
    };
    check(FORMS_OF(kilnblasScnrm2), S, reference::nrm2);
    check(FORMS_OF(kilnblasScasum), S, reference::asum);
    check(FORMS_OF(kilnblasIcamax), batch.index_type(),
          [](Type type, const Values& entry) { return Expected{reference::iamax(type, entry) + 1}; });
    check(FORMS_OF(kilnblasIcamin), batch.index_type(),
          [](Type type, const Values& entry) { return Expected{reference::iamin(type, entry) + 1}; });
  });
}

TEST_CASE("C rot has all its forms, with a complex or a real sine", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const auto check = [&](const auto& forms, Type sine_type, Number s) {
      const Values old_x = batch.draw(C, n), old_y = batch.draw(C, n);
      const auto x = batch.vectors(C, old_x, 2), y = batch.vectors(C, old_y, -3);
      REQUIRE(batch.run(forms, n, x, y, batch.scalar(S, 2), batch.scalar(sine_type, s)));
      CHECK(x.holds(exactly(reference::axpby(C, 2, old_x, s, old_y))));
      CHECK(y.holds(exactly(reference::axpby(C, -std::conj(s), old_x, 2, old_y))));
    };
    check(FORMS_OF(kilnblasCrot), C, {3, -1});
    check(FORMS_OF(kilnblasCsrot), S, 3);
  });
}

TEST_CASE("C rotg has all its forms", "[c]") {
  for_each_form(C, [](Batch& batch) {
    const auto a = batch.numbers(C, {3, 5, 8}), b = batch.numbers(C, {{0, 4}, 12, {0, -15}});
    const auto c = batch.numbers(S, Values(3, nan)), s = batch.numbers(C, Values(3, nan));
    REQUIRE(batch.run(FORMS_OF(kilnblasCrotg), a, b, c, s));
    CHECK(a.holds(about(C, {5, 13, 17})));
    CHECK(b.is_unchanged());
    CHECK(c.holds(about(S, {3 / 5.L, 5 / 13.L, 8 / 17.L})));
    CHECK(s.holds(about(C, {{0, -4 / 5.L}, 12 / 13.L, {0, 15 / 17.L}})));
  });
}

TEST_CASE("C rotmg and rotm have all their forms", "[c]") {
  for_each_form(S, [](Batch& batch) {
    // With d1 * x1^2 > d2 * y1^2 the flag is 0, h21 = -y1 / x1 and h12 = d2 * y1 / (d1 * x1). The 9s must stay.
    const auto d1 = batch.numbers(S, doubling({2})), d2 = batch.numbers(S, doubling({4}));
    const auto x1 = batch.numbers(S, {2, 4, -8}), y1 = batch.numbers(S, {1, 1, 1});
    const auto param = batch.numbers(S, Values(15, 9));
    REQUIRE(batch.run(FORMS_OF(kilnblasSrotmg), d1, d2, x1, y1, param));
    const Values h{0, 9, -0.5, 1, 9, 0, 9, -0.25, 0.5, 9, 0, 9, 0.125, -0.25, 9};
    CHECK(param.holds(about(S, h)));
    CHECK(d1.holds(about(S, {2 / 1.5L, 4 / 1.125L, 8 / 1.03125L})));
    CHECK(d2.holds(about(S, {4 / 1.5L, 8 / 1.125L, 16 / 1.03125L})));
    CHECK(x1.holds(about(S, {3, 4.5, -8.25})));
    CHECK(y1.is_unchanged());

    const Values old_x = batch.draw(S, n), old_y = batch.draw(S, n);
    const auto x = batch.vectors(S, old_x, 2), y = batch.vectors(S, old_y, -3);
    REQUIRE(batch.run(FORMS_OF(kilnblasSrotm), n, x, y, batch.numbers(S, h)));
    Values new_x = old_x, new_y = old_y;
    for (std::size_t i = 0; i < old_x.size(); ++i) {
      new_x[i] += h[i / n * 5 + 3] * old_y[i];
      new_y[i] += h[i / n * 5 + 2] * old_x[i];
    }
    CHECK(x.holds_exactly(new_x));
    CHECK(y.holds_exactly(new_y));
  });
}

TEST_CASE("each prefix of a C function means its types", "[c]") {
  Front front;
  front.device.require(D);
  const auto check = [&](Type type, auto scal, auto nrm2, auto amax) {
    const DeviceVector x(front, type, {3, -4});
    const Operand norm(front, Role::results, real_type(type), {});
    int index = 0;
    REQUIRE(succeeds(scal(front, 2, HostScalar(2), x.pointer(), 1)));
    REQUIRE(succeeds(nrm2(front, 2, x.pointer(), 1, norm.entry())));
    REQUIRE(succeeds(amax(front, 2, x.pointer(), 1, &index)));
    CHECK(norm.holds(about(type, {10})));
    CHECK(index == 2);
  };
  check(S, kilnblasSscal, kilnblasSnrm2, kilnblasIsamax);
  check(D, kilnblasDscal, kilnblasDnrm2, kilnblasIdamax);
  check(Z, kilnblasZdscal, kilnblasDznrm2, kilnblasIzamax);

  // In float, the 1 would be lost.
  const DeviceVector x(front, S, {1 << 30, 1, -(1 << 30)}), y(front, S, {1, 1, 1});
  double wide = 0;
  float narrow = 0;
  REQUIRE(succeeds(kilnblasDsdot(front, 2, x.pointer(), 1, y.pointer(), 1, &wide)));
  REQUIRE(succeeds(kilnblasSdsdot(front, 3, HostScalar(0.5), x.pointer(), 1, y.pointer(), 1, &narrow)));
  CHECK(wide == (1 << 30) + 1);
  CHECK(narrow == 1.5F);
}

}  // namespace
}  // namespace kiln::test::c
