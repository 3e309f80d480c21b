// The checks of the matrix routines must themselves notice a small fault.
#include "routines/matrix_call.hpp"

namespace kiln::test {

TEST_CASE("the check of a matrix routine notices one wrong element", "[level2][level3]") {
  using enum Routine;
  Device device;
  for (const MatrixCase& which : {MatrixCase{gbmv, {37, 45, 5, 2}},
                                  {tpsv, {.n = 300}},
                                  {spr2, {.n = 37}},
                                  {syrk, {.n = 150, .k = 100}},
                                  {trsm, {150, 100}},
                                  {imatcopy, {37, 45}}}) {
    MatrixCall call(device, Type::float32, which);
    INFO(call.which.description());
    REQUIRE(call.run().verdict());

    const HostMatrix right = call.result();
    const auto overwrite = [&](int64_t place, Number value) {
      const auto single = static_cast<float>(value.real());
      device.queue.enqueue_write_buffer(boost::compute::buffer(call.c.array().buffer()), right.byte_of(place),
                                        sizeof(single), &single);
    };
    const int64_t row = 20, column = std::min<int64_t>(30, right.form.columns - 1);
    const int64_t place = right.form.place(row, column);
    for (const Real error : {0.01L, nan, infinity}) {
      overwrite(place, right.stored(row, column) + error);
      CHECK_FALSE(call.verdict());
    }
    overwrite(place, right.stored(row, column));
    CHECK(call.verdict());

    overwrite(which.routine == syrk ? right.form.place(1, 0) : right.form.extent(), 0);
    CHECK_FALSE(call.verdict());
  }
}

}  // namespace kiln::test
