// iamax and iamin.
#include <cmath>

#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

void check_searches(Vectors& v, Type width, IndexBase base) {
  CAPTURE(width, base);
  const auto expected = [&](auto search) -> Values {
    if (v.n <= 0 || v.incx <= 0) return {0};
    return {Number(search(v.type, v.old_x) + (base == IndexBase::one ? 1 : 0))};
  };
  const Array largest = v.result(width), smallest = v.result(width);
  blas::iamax(v.device.queue, v.n, v.x, v.incx, largest, base);
  blas::iamin(v.device.queue, v.n, v.x, v.incx, smallest, base);
  CHECK(largest.holds_exactly(expected(reference::iamax)));
  CHECK(smallest.holds_exactly(expected(reference::iamin)));
  CHECK(v.x.is_unchanged());
}

struct Found {
  int64_t largest = 0;
  int64_t smallest = 0;

  bool operator==(const Found&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Found& found) {
    return out << "iamax " << found.largest << ", iamin " << found.smallest;
  }
};

Found search(Device& device, Type type, const Values& values, int64_t inc = 1) {
  const int64_t n = std::ssize(values);
  const Array x(device, type, Shape::vector(n, inc), values, {.offset = 1});
  const Array results = Array::blank(device, Type::int64, Shape::vector(2));
  blas::iamax(device.queue, n, x, inc, results);
  blas::iamin(device.queue, n, x, inc, results.address(1));
  const Values found = results.read();
  return {static_cast<int64_t>(found[0].real()), static_cast<int64_t>(found[1].real())};
}

// Pairs of these fall in one vector register, one item, one group and different groups, whatever the tuning.
constexpr std::array<int64_t, 12> places{0, 1, 30, 33, 34, 63, 290, 1057, 4200, 20'011, 33'000, 40'002};

void check_ties(Device& device, Type type, int64_t inc) {
  CAPTURE(inc);
  const auto same_magnitude = [&](Real size) { return is_complex(type) ? Number(-size / 2, size / 2) : Number(-size); };
  for (std::size_t i = 0; i < places.size(); ++i) {
    const int64_t first = places.at(i);
    const int64_t first_of_the_rest = first == 0 ? 2 : 0;
    const auto with = [&](Number at_first, Number at_later_places) {
      Values x(places.back() + 1, 2);
      x[first] = at_first;
      for (std::size_t later = i + 1; later < places.size(); ++later) x[places.at(later)] = at_later_places;
      return search(device, type, x, inc);
    };
    CHECK(with(3, same_magnitude(3)) == Found{first, first_of_the_rest});
    CHECK(with(same_magnitude(1), 1) == Found{first_of_the_rest, first});
    CHECK(with(-nan, nan) == Found{first, first});
  }
}

}  // namespace

PRECISIONS_CASE("iamax and iamin in every width and base", "[level1][iamax]") {
  sweep(type, Writes::nothing, [](Vectors& v) {
    for (const Type width : {Type::int32, Type::uint32, Type::int64}) {
      for (const IndexBase base : {IndexBase::zero, IndexBase::one}) check_searches(v, width, base);
    }
  });
}

PRECISIONS_CASE("iamax and iamin give the first of equals", "[level1][iamax]") {
  Device device(each_schedule());
  device.require(type);
  for (const int64_t inc : {1, 2}) check_ties(device, type, inc);
  for (const Real all : {Real{0}, Real{7}, infinity, nan}) CHECK(search(device, type, Values(40'000, all)) == Found{});
}

PRECISIONS_CASE("iamax and iamin order special values", "[level1][iamax]") {
  Device device(each_schedule());
  device.require(type);
  const Limits limits = limits_of(type);
  CHECK(search(device, type, {1, limits.largest, -infinity, infinity, -0.0, 0}) == Found{2, 4});
  CHECK(search(device, type, {infinity, limits.largest}) == Found{0, 1});
  CHECK(search(device, type, {infinity, 0, nan, -nan}) == Found{2, 2});
  CHECK(search(device, type, {1, 1 + limits.epsilon, 1 - limits.epsilon}) == Found{1, 2});
  if (device.has_subnormals(type)) {
    CHECK(search(device, type, {limits.subnormal, 2 * limits.subnormal, 0}) == Found{1, 2});
  }
  if (is_complex(type)) {
    CHECK(search(device, type, {infinity, 0, {1, nan}, {nan, 1}}) == Found{2, 2});
    CHECK(search(device, type, {1, {infinity, -infinity}, {0, infinity}}) == Found{1, 0});
    CHECK(search(device, type, {3, {2, -2}, {0, 3.5}, {1.5, 1.25}, {0, -2.5}}) == Found{1, 4});
    const Real top = limits.largest;  // |re| + |im| overflows in most of these
    CHECK(search(device, type, {top, {top * 0.625, -top * 0.625}, {top, top}, {top, top / 2}}) == Found{2, 0});
    CHECK(search(device, type, {{top, top}, infinity, {top, top / 2}}) == Found{1, 2});
  }

  Values far_apart(40'000, 1);
  far_apart[3] = infinity;
  far_apart[4] = 0;
  far_apart.back() = nan;
  CHECK(search(device, type, far_apart) == Found{39'999, 39'999});
}

TEST_CASE("iamax and iamin on millions of elements", "[level1][iamax]") {
  Device device(each_schedule());
  const int64_t n = device.is_slow() ? 300'007 : 3'000'017;
  Values x = Random().values(Type::float32, n);
  x[n - 1] = x[n / 4 * 3] = 2;
  x[n - 2] = 0.25;
  CHECK(search(device, Type::float32, x) == Found{n / 4 * 3, n - 2});
}

TEST_CASE("iamax and iamin on weak devices", "[level1][weak]") {
  const Configuration configuration = each_weak_device();
  sweep(configuration, Type::float32, Writes::nothing,
        [](Vectors& v) { check_searches(v, Type::int32, IndexBase::one); });
  Device device(configuration);
  check_ties(device, Type::float32, 1);
}

}  // namespace kiln::test
