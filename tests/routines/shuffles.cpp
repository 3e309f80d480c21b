// Reductions and matvec through each kind of shuffle that the device has.
#include <set>

#include "routines/device_profiles.hpp"
#include "support/reference.hpp"
#include "support/scalar.hpp"

namespace kiln::test {
namespace {

// From teams of one item to teams of several sub-groups.
void check_reductions(Device& device, Type type) {
  Random random;
  for (const auto& [n, batch] : {std::pair<int64_t, int64_t>{3, 70}, {100, 33}, {2000, 5}, {50'001, 1}}) {
    CAPTURE(n, batch);
    const Values xs = random.values(type, n * batch);
    const Array x(device, type, xs), sums = Array::blank(device, type, Shape::vector(batch));
    const Array places = Array::blank(device, Type::int32, Shape::vector(batch));
    blas::dotu_batch(device.queue, n, x, 1, n, x, 1, n, sums, batch);
    blas::iamax_batch(device.queue, n, x, 1, n, places, batch);
    Expectation dots;
    Values largest;
    for (auto first = xs.begin(); first != xs.end(); first += n) {
      const Values entry(first, first + n);
      dots.push_back(reference::dot(entry, entry).in(type));
      largest.emplace_back(reference::iamax(type, entry));
    }
    CHECK(sums.holds(dots));
    CHECK(places.holds_exactly(largest));
  }
}

void check_matvec(Device& device, Type type) {
  Random random;
  for (const Op op : {Op::none, Op::transpose}) {
    for (const auto& [m, n] : {std::pair<int64_t, int64_t>{4, 24}, {9, 3001}, {132, 260}}) {
      CAPTURE(op, m, n);
      const Values as = random.values(type, m * n), xs = random.values(type, n);
      const Array a(device, type, Shape::matrix(m, n, Layout::column_major, op), as), x(device, type, xs);
      const Array y = Array::blank(device, type, Shape::vector(m));
      blas::column_major::gemv(device.queue, op, op == Op::none ? m : n, op == Op::none ? n : m, 1, a, a.shape().ld(),
                               x, 1, 0, y, 1);
      CHECK(y.holds(reference::gemm(type, {m, 1, n}, 1, as, xs, 0, Values(m))));
    }
  }
}

}  // namespace

PRECISIONS_CASE("reductions and matvec with each kind of shuffle", "[shuffles]") {
  Device device(Configuration::gpu);
  device.require(type);
  std::set<generator::Shuffles> tried{generator::Shuffles::none};
  for (const plan::Profile& profile : plan::profiles_for(device.capabilities())) {
    if (!tried.insert(profile.shuffles).second) continue;
    INFO(profile.name);
    const routines::UsingProfiles forced({&profile, 1});
    check_reductions(device, type);
    check_matvec(device, type);
  }
  if (tried.size() == 1) skip("the device has neither sub-groups nor PTX");
}

}  // namespace kiln::test
