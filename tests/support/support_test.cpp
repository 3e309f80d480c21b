// The other tests are worth only as much as these checks, so each is shown to fail when it should.
#include "support/array.hpp"
#include "support/reference.hpp"

namespace kiln::test {

PRECISIONS_CASE("an array notices a write to its elements, padding or guards", "[support]") {
  Device device;
  const Values values = Random().values(type, 3);
  const int size = generator::size_of(type);
  for (const int64_t place : {-1, 0, 1, 4, 5}) {
    CAPTURE(place);
    const Array array(device, type, Shape::vector(3, -2), values, {.offset = 1});
    CHECK(array.holds_exactly(values));
    CHECK(array.is_unchanged());

    const std::vector<char> zero(size);
    device.queue.enqueue_write_buffer(boost::compute::buffer(array.buffer()), (array.offset() + place) * size, size,
                                      zero.data());
    CHECK_FALSE(array.holds_exactly(values));
    CHECK_FALSE(array.is_unchanged());
    CHECK((array.read().front() == Number()) == (place == 4));
  }
}

TEST_CASE("the error bound of a sum notices one lost term", "[support]") {
  Random random;
  const Values x = random.values(Type::float32, 100'000), y = random.values(Type::float32, 100'000);
  const Expected expected = reference::dot(x, y).in(Type::float32);
  float sum = 0;
  for (std::size_t i = 0; i < x.size(); ++i) sum += static_cast<float>((x[i] * y[i]).real());
  CHECK(matches({sum}, {expected}));
  CHECK_FALSE(matches({sum - 0.25F}, {expected}));
  CHECK_FALSE(matches({nan}, {expected}));
  CHECK_FALSE(matches({sum}, {nearly(Type::float32, infinity, 1)}));
}

TEST_CASE("the error bound of a complex sum is on the modulus of the error", "[support]") {
  const Expected expected = Sum().add({3, 4}).in(Type::complex_float32);
  const Real step = 0.8L * expected.tolerance;
  CHECK(expected.admits({3 + step, 4}));
  CHECK(expected.admits({3, 4 - step}));
  CHECK_FALSE(expected.admits({3 + step, 4 - step}));
}

TEST_CASE("the reference knows the norms and ranks of extreme numbers", "[support]") {
  CHECK(std::isnan(reference::nrm2(Type::float32, {0, nan, 1}).value.real()));
  CHECK(reference::nrm2(Type::float32, {1, infinity}).value == Number(infinity));
  CHECK(reference::iamax(Type::complex_float32, {1, {2e38, 2e38}, {3e38, 3e38}, 1}) == 2);
}

TEST_CASE("the reference reads one period of data that repeats, and its planted element", "[support]") {
  using reference::Routine;
  constexpr int64_t n = 3'000'000'001, period = 3, planted = 2'000'000'000;
  const auto element = [](int64_t row, int64_t) { return Number(row == planted ? -7 : 1 + row % period); };
  const reference::Matrix x{Type::float32, reference::Form::vector(n), element, period, planted};
  const auto result_of = [&](Routine routine) {
    return definition(routine, {{}, {}, {&x, &x, &x}}).front().at(0, 0).value();
  };
  constexpr int64_t whole_periods = n / period;
  CHECK(result_of(Routine::dot) == Number(14.0L * whole_periods + 1));
  CHECK(result_of(Routine::iamax) == Number(planted + 1));
  CHECK(result_of(Routine::iamin) == Number(1));
}

}  // namespace kiln::test
