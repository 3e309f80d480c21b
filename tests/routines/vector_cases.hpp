// The sizes, increments and placements that every vector routine is tried with.
#pragma once

#include <functional>

#include "support/reference.hpp"
#include "support/scalar.hpp"

namespace kiln::test {

struct VectorCase {
  int64_t n = 0;
  int64_t incx = 1;
  int64_t incy = 1;
  int64_t offx = 0;
  int64_t offy = 0;
  bool svm = false;
  bool device_scalars = false;
};

// Fresh operands for one case.
class Vectors : public VectorCase {
 public:
  Vectors(Device& device, Type type, const VectorCase& which);

  // Beyond this size the data are integers and sums must be exact, as no bound would notice one lost term.
  [[nodiscard]] bool is_exact() const { return n > 5000; }
  [[nodiscard]] Expectation sum(Expected expected) const { return {is_exact() ? Expected{expected.value} : expected}; }

  [[nodiscard]] ScalarArgument scalar(Type of) { return {device, of, random.value(of), device_scalars, svm}; }
  [[nodiscard]] Array result(Type of) const { return Array::blank(device, of, {}, {.offset = offy, .svm = svm}); }

  Random random;
  Device& device;
  Type type;
  Values old_x;
  Values old_y;
  Array x;
  Array y;

 private:
  Values draw(int64_t inc);
};

// A vector that is written cannot have an increment of 0.
enum class Writes { nothing, y, both };

using VectorCheck = std::function<void(Vectors&)>;

// Every case and some random ones, in one configuration or in both schedules.
void sweep(Configuration configuration, Type type, Writes writes, const VectorCheck& check);
void sweep(Type type, Writes writes, const VectorCheck& check);

// A few million elements, so that every group of a large GPU comes round more than once.
void sweep_millions(Type type, const VectorCheck& check);

}  // namespace kiln::test
