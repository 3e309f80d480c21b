#include "routines/matrix_sweep.hpp"

#include <set>

#include "routines/matrix_call.hpp"

namespace kiln::test {
namespace {

constexpr int64_t most_multiplications_when_slow = 400'000;
constexpr std::array every_op{Op::none, Op::transpose, Op::conjugate_transpose};
constexpr int option_combinations = 2 * 2 * 2 * 2 * 3 * 3;

void set_options(MatrixCase& which, std::uint64_t combination) {
  const auto digit = [&](std::uint64_t base) { return std::exchange(combination, combination / base) % base; };
  which.layout = digit(2) == 0 ? Layout::column_major : Layout::row_major;
  which.side = digit(2) == 0 ? Side::left : Side::right;
  which.uplo = digit(2) == 0 ? Uplo::upper : Uplo::lower;
  which.diag = digit(2) == 0 ? Diag::non_unit : Diag::unit;
  which.transa = every_op.at(digit(3));
  which.transb = every_op.at(digit(3));
}

}  // namespace

DimensionList squares(const std::vector<int64_t>& orders, int64_t k) {
  DimensionList list;
  for (const int64_t order : orders) list.push_back({order, order, k, k});
  return list;
}

std::vector<int64_t> edges_up_to(int64_t last) {
  std::vector<int64_t> edges{0, 1, 2};
  for (int64_t power = 4; power <= last; power *= 2) edges.insert(edges.end(), {power - 1, power, power + 1});
  return edges;
}

MatrixSweep::MatrixSweep(Configuration configuration, Type type, cl_command_queue_properties properties)
    : device(configuration, properties),
      type_(type),
      is_slow_(device.is_slow()),
      dice_(10 * static_cast<int>(configuration) + static_cast<int>(type)) {
  device.require(type);
}

void MatrixSweep::sample(const Routines& routines, const DimensionList& list, int draws,
                         const std::function<void(MatrixCase&)>& adjust) {
  for (int round = 0; round < draws; ++round) {
    for (MatrixCase& which : draw(routines, list)) {
      if (adjust) adjust(which);
      check(which);
    }
  }
}

void MatrixSweep::every_option(const Routines& routines, const DimensionList& list) {
  for (const MatrixCase& drawn : draw(routines, list)) {
    std::set<std::tuple<Layout, Side, Uplo, Diag, Op, Op>> seen;
    for (int combination = 0; combination < option_combinations; ++combination) {
      MatrixCase which = draw(drawn.routine, drawn.dimensions);
      set_options(which, combination);
      which = which.normalised(type_);
      if (seen.emplace(which.layout, which.side, which.uplo, which.diag, which.transa, which.transb).second) {
        check(which);
      }
    }
  }
}

void MatrixSweep::every_scalar(const Routines& routines, const DimensionList& list) {
  const Values factors{0, 1, {0, 1}, {-0.7L, 1.3L}};
  for (const Number alpha : factors) {
    for (const Number beta : factors) {
      for (const bool on_device : {false, true}) {
        for (MatrixCase& which : draw(routines, list)) {
          if (!signature_of(which.routine).takes("beta") && beta != factors.front()) continue;
          which.alpha = alpha;
          which.beta = beta;
          which.device_scalars = on_device;
          check(which);
        }
      }
    }
  }
}

void MatrixSweep::on_svm(const Routines& routines, const DimensionList& list) {
  device.require_svm();
  sample(routines, list, 2, [](MatrixCase& which) { which.svm = true; });
}

void MatrixSweep::repeat(const Routines& routines, const DimensionList& list) {
  for (const MatrixCase& which : draw(routines, list)) {
    MatrixCall call(device, type_, which);
    CHECK(call.run().verdict());
    const std::vector<std::byte> first = call.result().bytes;
    for (int round = 0; round < 5; ++round) {
      call.c.restore();
      const bool same_bits = call.run().result().bytes == first;
      INFO(call.which.description());
      CHECK(same_bits);
    }
  }
}

void MatrixSweep::at_random(const Routines& routines, int64_t most) {
  const bool has_svm = device.capabilities().svm;
  for_each_round(3, [&](Dice& dice) {
    dice_ = dice;
    for (const Routine routine : routines) {
      sample({routine}, {{dice_.size(most), dice_.size(most), dice_.size(most), dice_.size(most) - 1}}, 1,
             [&](MatrixCase& which) { which.svm = dice_.below(8) == 0 && has_svm; });
    }
  });
}

std::vector<MatrixCase> MatrixSweep::draw(const Routines& routines, const DimensionList& list) {
  std::vector<MatrixCase> cases;
  for (const Routine routine : routines) {
    if (!exists(routine, type_)) continue;
    for (const Dimensions& dimensions : list) {
      const MatrixCase which = draw(routine, dimensions);
      if (!is_slow_ || which.multiplications() <= most_multiplications_when_slow) cases.push_back(which);
    }
  }
  return cases;
}

// Kernels choose their loads by alignment, so a third of the cases have every operand aligned.
MatrixCase MatrixSweep::draw(Routine routine, const Dimensions& dimensions) {
  MatrixCase which{.routine = routine, .dimensions = dimensions, .stays_symmetric = stays_symmetric};
  set_options(which, dice_.bits());
  const bool all_aligned = dice_.one_of({true, false, false});
  for (Spacing& spacing : which.spacing) {
    spacing = all_aligned ? Spacing{.aligned = true}
                          : Spacing{dice_.one_of({0, 0, 1, 2, 3}), dice_.one_of({0, 0, 1, 3}),
                                    dice_.one_of({true, false, false}), dice_.one_of({1, 1, -1, 2, -3})};
  }
  which.beta = dice_.one_of<Number>({which.beta, which.beta, 0, 1});
  which.device_scalars = dice_.one_of({true, false, false});
  return which.normalised(type_);
}

void MatrixSweep::check(const MatrixCase& which) {
  INFO(signature_of(which.routine).name);  // for an exception
  CHECK(MatrixCall(device, type_, which).run().verdict());
}

}  // namespace kiln::test
