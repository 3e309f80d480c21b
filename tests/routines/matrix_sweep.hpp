// Ways to choose many cases of the matrix routines and check them on one device.
#pragma once

#include "routines/matrix_cases.hpp"
#include "support/rounds.hpp"

namespace kiln::test {

using Routines = std::vector<Routine>;
using DimensionList = std::vector<Dimensions>;

// Square matrices of these orders, with k or as many diagonals on each side.
DimensionList squares(const std::vector<int64_t>& orders, int64_t k = 0);

// 0 to 3, and both sides of every power of two from 4 to `last`. Tiles and thresholds lie at these.
std::vector<int64_t> edges_up_to(int64_t last);

// What is not given is drawn, the same in every run. Routines that the type lacks are left out, and so are large cases
// on a slow device.
class MatrixSweep {
 public:
  MatrixSweep(Configuration configuration, Type type, cl_command_queue_properties properties = 0);

  // `adjust` has the last word on each case.
  void sample(const Routines& routines, const DimensionList& list, int draws = 1,
              const std::function<void(MatrixCase&)>& adjust = {});

  // Every combination of layout, side, triangle, transposes and diagonal.
  void every_option(const Routines& routines, const DimensionList& list);

  // Every pair of 0, 1 and other values, on the host and on the device.
  void every_scalar(const Routines& routines, const DimensionList& list);

  void on_svm(const Routines& routines, const DimensionList& list);

  // The same call gives the same bits again and again.
  void repeat(const Routines& routines, const DimensionList& list);

  // Sizes are drawn too, up to `most`, and every round has its own seed.
  void at_random(const Routines& routines, int64_t most);

  // One case with drawn options.
  [[nodiscard]] MatrixCase draw(Routine routine, const Dimensions& dimensions);

  Device device;
  bool stays_symmetric = false;

 private:
  [[nodiscard]] std::vector<MatrixCase> draw(const Routines& routines, const DimensionList& list);
  void check(const MatrixCase& which);

  Type type_;
  bool is_slow_;
  Dice dice_;
};

}  // namespace kiln::test
