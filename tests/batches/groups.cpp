#include <deque>

#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

namespace by_columns = blas::column_major;

constexpr Type single = Type::float32;
template <class Value>
using Three = std::array<Value, 3>;

// Groups of two entries, of none and of one. Each entry has room for six elements.
struct ThreeGroups {
  explicit ThreeGroups(cl_command_queue_properties properties = 0)
      : device(Configuration::device_default, properties) {}
  ~ThreeGroups() {
    for (void* const address : registered) unregister(address);
  }

  // The entries start with these values, and go on with NaN.
  const Array& operand(const Three<Values>& entries) {
    return arrays.emplace_back(device, single, Shape::vector(6).batched(3, 1), padded(entries));
  }

  Table<float> table_of(const Array& array) {
    registered.push_back(register_buffer(array.buffer()));
    Three<float*> pointers{};
    for (int i = 0; i < 3; ++i) pointers.at(i) = static_cast<float*>(registered.back()) + array.offset() + i * 7;
    return {tables.emplace_back(device.context, sizeof(pointers), CL_MEM_COPY_HOST_PTR, pointers.data()).get()};
  }
  Table<float> input(const Three<Values>& entries) { return table_of(operand(entries)); }

  static Values padded(const Three<Values>& entries) {
    Values all;
    for (Values entry : entries) {
      entry.resize(6, nan);
      all.insert(all.end(), entry.begin(), entry.end());
    }
    return all;
  }

  Device device;
  std::deque<Array> arrays;
  std::vector<compute::buffer> tables;
  std::vector<void*> registered;

  // The empty group's arguments are bad, which must not matter.
  const Three<int64_t> sizes{2, 0, 1}, ones{1, -1, 1}, two_then_one{2, -1, 1}, one_then_two{1, -1, 2};
  const Three<float> alpha{2, 0, 3}, beta{1, 0, -1};
  const Three<Op> ops{Op::none, Op::none, Op::transpose};
  const Three<Uplo> uplos{Uplo::lower, Uplo::lower, Uplo::upper};
};

}  // namespace

TEST_CASE_METHOD(ThreeGroups, "each group of vectors has its own arguments", "[batch][groups]") {
  const Table<float> x = input({{{1, 2}, {3, 4}, {5, nan, 6}}});
  const Array& y = operand({});
  const Table<float> ys = table_of(y);
  const Three<int64_t> n{2, -1, 2};
  by_columns::copy_batch(device.queue, n.data(), x, one_then_two.data(), ys, two_then_one.data(), 3, sizes.data());
  CHECK(y.holds_exactly(padded({{{1, nan, 2}, {3, nan, 4}, {5, 6}}})));
  by_columns::axpy_batch(device.queue, two_then_one.data(), alpha.data(), x, one_then_two.data(), ys,
                         two_then_one.data(), 3, sizes.data());
  CHECK(y.holds_exactly(padded({{{3, nan, 6}, {9, nan, 12}, {20, 6}}})));
}

TEST_CASE_METHOD(ThreeGroups, "each group of products has its own arguments", "[batch][groups]") {
  // op(A) is 2 x 1 in the first group, and 1 x 2 in the last.
  const Table<float> a = input({{{1, 2}, {3, 4}, {5, 6}}}), b = input({{{7}, {8}, {1, 2}}});
  const Three<int64_t> twos{2, -1, 2};
  const Three<Op> plain{};
  const Values expected = padded({{{15, 29}, {49, 65}, {50}}});

  const Array& c = operand({{{1, 1}, {1, 1}, {1}}});
  by_columns::gemm_batch(device.queue, ops.data(), plain.data(), two_then_one.data(), ones.data(), one_then_two.data(),
                         alpha.data(), a, twos.data(), b, one_then_two.data(), beta.data(), table_of(c),
                         two_then_one.data(), 3, sizes.data());
  CHECK(c.holds_exactly(expected));

  const Array& y = operand({{{1, 1}, {1, 1}, {1}}});
  by_columns::gemv_batch(device.queue, ops.data(), twos.data(), ones.data(), alpha.data(), a, twos.data(), b,
                         ones.data(), beta.data(), table_of(y), ones.data(), 3, sizes.data());
  CHECK(y.holds_exactly(expected));

  const Array& square = operand({{{1, 1, nan, 1}, {1, 1, nan, 1}, {1}}});
  by_columns::syrk_batch(device.queue, uplos.data(), ops.data(), two_then_one.data(), one_then_two.data(), alpha.data(),
                         a, twos.data(), beta.data(), table_of(square), two_then_one.data(), 3, sizes.data());
  CHECK(square.holds_exactly(padded({{{3, 5, nan, 9}, {19, 25, nan, 33}, {182}}})));
}

TEST_CASE_METHOD(ThreeGroups, "each group of solves has its own arguments, in either layout", "[batch][groups]") {
  const Table<float> a = input({{{1, nan, 3, 2}, {2, nan, 1, 4}, {nan, 5, nan, nan}}});
  const Array& b = operand({{{1, 4}, {2, 7}, {11, 2}}});
  const Three<Side> sides{Side::left, Side::left, Side::right};
  const Three<Diag> diags{Diag::non_unit, Diag::non_unit, Diag::unit};
  const Three<int64_t> twos{2, -1, 2};
  blas::row_major::trsm_batch(device.queue, sides.data(), uplos.data(), ops.data(), diags.data(), two_then_one.data(),
                              one_then_two.data(), alpha.data(), a, twos.data(), table_of(b), one_then_two.data(), 3,
                              sizes.data());
  CHECK(b.holds_exactly(padded({{{2, 1}, {2, 3}, {3, 6}}})));
}

TEST_CASE("one event covers all groups, which wait for the dependencies", "[batch][groups]") {
  ThreeGroups groups(out_of_order());
  const Array& y = groups.operand({});
  const Table<float> xs = groups.input({{{1}, {2}, {3}}}), ys = groups.table_of(y);
  const int64_t* const ones = groups.ones.data();
  for (const int64_t count : {0, 2, 3}) {
    Gate gate(groups.device);
    const Event done =
        by_columns::copy_batch(groups.device.queue, ones, xs, ones, ys, ones, count, groups.sizes.data(), {gate});
    CHECK(stays_pending(done));
    gate.open();
    CHECK(finishes(done));
  }
  CHECK(y.holds_exactly(ThreeGroups::padded({{{1}, {2}, {3}}})));
}

TEST_CASE_METHOD(ThreeGroups, "bad groups are refused", "[batch][groups][bad input]") {
  const Table<float> xs = input({{{1}, {2}, {3}}}), ys = input({});
  const auto refuses = [&](std::string_view part, In x, const int64_t* incy, int64_t count, const int64_t* group_size) {
    const Three<int64_t> n{1, 1, 2};
    return throws(part,
                  [&] { by_columns::copy_batch(device.queue, n.data(), x, ones.data(), ys, incy, count, group_size); });
  };
  const Three<int64_t> zeros{};
  CHECK(refuses("copy_batch: group_count is -1", xs, ones.data(), -1, sizes.data()));
  CHECK(refuses("group_size is null", xs, ones.data(), 3, nullptr));
  CHECK(refuses("group_size[1] is -1", xs, ones.data(), 3, ones.data()));
  CHECK(refuses("incy is null", xs, nullptr, 3, sizes.data()));
  CHECK(refuses("x holds numbers, but must be a table", arrays.front(), ones.data(), 3, sizes.data()));
  CHECK(refuses("y is written and has 2 elements (in group 2)", xs, zeros.data(), 3, sizes.data()));
  CHECK(arrays.back().is_unchanged());
}

}  // namespace kiln::test
