#include "routines/vector_cases.hpp"

#include "support/rounds.hpp"

namespace kiln::test {
namespace {

using Pair = std::pair<int64_t, int64_t>;

std::vector<VectorCase> cases_for(const Device& device, Writes writes) {
  const int64_t several_groups = device.is_slow() ? 20'001 : 70'001;
  std::vector<VectorCase> cases;
  for (const int64_t n : {-1, 0, 1, 2, 3, 7, 16, 31, 33, 64, 255, 257, 1024, 2049, 4096, 4999}) {
    for (const auto& [offx, offy] : {Pair{0, 0}, {1, 1}, {3, 3}, {1, 2}, {0, 5}})
      cases.push_back({n, 1, 1, offx, offy});
  }
  for (const int64_t n : {0, 1, 2, 37, 1025, 4100}) {
    for (const auto& [incx, incy] : {Pair{2, 3}, {1, 2}, {3, 1}, {-1, 1}, {1, -1}, {-1, -1}, {2, -3}, {-3, -2}}) {
      cases.push_back({n, incx, incy, 1, 2});
    }
  }
  for (const auto& [offx, offy] : {Pair{0, 0}, {1, 1}, {3, 2}}) cases.push_back({several_groups, 1, 1, offx, offy});
  cases.push_back({several_groups, 2, -1, 1, 0});

  cases.push_back({1, 0, 0});
  if (writes != Writes::both) cases.insert(cases.end(), {{100, 0, 1}, {100, 0, -2}});
  if (writes == Writes::nothing) cases.insert(cases.end(), {{100, 1, 0}, {100, 0, 0}});

  const bool has_svm = device.capabilities().svm;
  for (VectorCase which : {VectorCase{0}, {4099}, {4099, 1, 1, 1, 3}, {130, 2, -1, 1, 0}}) {
    for (const auto& [svm, device_scalars] : {std::pair{false, true}, {true, false}, {true, true}}) {
      which.svm = svm;
      which.device_scalars = device_scalars;
      if (has_svm || !svm) cases.push_back(which);
    }
  }
  return cases;
}

void run(Device& device, Type type, const std::vector<VectorCase>& cases, const VectorCheck& check) {
  device.require(type);
  for (const VectorCase& which : cases) {
    const auto [n, incx, incy, offx, offy, svm, device_scalars] = which;
    CAPTURE(generator::blas_letter(type), n, incx, incy, offx, offy, svm, device_scalars);
    Vectors vectors(device, type, which);
    check(vectors);
  }
}

}  // namespace

Vectors::Vectors(Device& device, Type type, const VectorCase& which)
    : VectorCase(which),
      random(n + 10 * offx + 100 * offy),
      device(device),
      type(type),
      old_x(draw(incx)),
      old_y(draw(incy)),
      x(device, type, Shape::vector(n, incx), old_x, {offx, svm}),
      y(device, type, Shape::vector(n, incy), old_y, {offy, svm}) {}

Values Vectors::draw(int64_t inc) {
  const int64_t count = std::max<int64_t>(n, 0);
  Values values = is_exact() ? random.integers(type, count) : random.values(type, count);
  if (inc == 0) values.assign(count, random.value(type));
  return values;
}

void sweep(Configuration configuration, Type type, Writes writes, const VectorCheck& check) {
  Device device(configuration);
  run(device, type, cases_for(device, writes), check);
  const bool has_svm = device.capabilities().svm;
  for_each_round(5, [&](Dice& dice) {
    const auto increment = [&] { return dice.one_of<int64_t>({1, 1, 1, -1, 2, -3, 17}); };
    const VectorCase which{dice.size(20'000),      increment(), increment(), dice.below(9), dice.below(9),
                           dice.flip() && has_svm, dice.flip()};
    run(device, type, {which}, check);
  });
}

void sweep(Type type, Writes writes, const VectorCheck& check) {
  for (const Configuration schedule : {Configuration::cpu, Configuration::gpu}) sweep(schedule, type, writes, check);
}

void sweep_millions(Type type, const VectorCheck& check) {
  Device device(each_schedule());
  const int64_t n = device.is_slow() ? 300'007 : 3'000'017;
  run(device, type, {{n, 1, 1, 1, 1}, {n, 1, 1, 0, 3}}, check);
}

}  // namespace kiln::test
