#include "api/cpp/overlap.hpp"

#include "api/cpp/fused_call.hpp"

namespace kiln::api {
namespace {

using generator::MatrixView;
using std::int64_t;

// So many copies of something, `stride` bytes apart.
struct Repeats {
  int64_t count;
  int64_t stride;

  [[nodiscard]] int64_t reach() const { return (count - 1) * stride; }
};

// The bytes of an operand, as runs that repeat at two levels: its lines and its entries, the wider apart outside.
struct Footprint {
  Footprint(const MatrixView& matrix, int64_t batch) {
    const MatrixView by_lines = matrix.row_stride == 1 ? matrix : matrix.transposed();
    const int64_t size = generator::size_of(matrix.type);
    const Region region = region_of(matrix.memory, matrix.type);
    allocation = region.allocation;
    start = static_cast<int64_t>(region.begin);
    run = by_lines.row_stride == 0 ? size : by_lines.rows * size;
    inner = repeats(by_lines.columns, by_lines.column_stride * size);
    outer = repeats(batch, matrix.batch_stride * size);
    if (outer.stride < inner.stride) std::swap(inner, outer);
  }

  [[nodiscard]] int64_t span() const { return inner.reach() + run; }  // of one outer copy
  [[nodiscard]] int64_t end() const { return start + outer.reach() + span(); }

  // The first and last outer copy that reach into a range of addresses.
  [[nodiscard]] std::pair<int64_t, int64_t> copies_in(int64_t begin, int64_t end) const {
    return copies_within(outer, begin - start - span(), end - start);
  }

  [[nodiscard]] bool meets(int64_t begin, int64_t end) const {
    const auto [first, last] = copies_in(begin, end);
    for (int64_t copy = first; copy <= last; ++copy) {
      const int64_t origin = start + copy * outer.stride;
      const auto [first_run, last_run] = copies_within(inner, begin - origin - run, end - origin);
      if (first_run <= last_run) return true;
    }
    return false;
  }

  [[nodiscard]] bool meets(const Footprint& other) const {
    auto [first, last] = copies_in(other.start, other.end());
    // Blocks of one matrix repeat in step, so what two copies do not meet, none does.
    if (outer.stride == other.outer.stride && std::max(span(), other.span()) <= outer.stride)
      last = std::min(last, first + 1);
    for (int64_t copy = first; copy <= last; ++copy) {
      for (int64_t line = 0; line < inner.count; ++line) {
        const int64_t begin = start + copy * outer.stride + line * inner.stride;
        if (other.meets(begin, begin + run)) return true;
      }
    }
    return false;
  }

  const void* allocation;
  int64_t start, run;
  Repeats inner{}, outer{};

 private:
  static Region region_of(const generator::Memory& memory, Type type) {
    Address address{.type = type};
    if (memory.is_svm) address.svm = memory.handle;
    if (!memory.is_svm) address.buffer = static_cast<cl_mem>(const_cast<void*>(memory.handle));
    address.offset = memory.offset;
    return Region::of(address, generator::size_of(type));
  }

  // Counted from the lowest address.
  Repeats repeats(int64_t count, int64_t stride) {
    if (count == 1 || stride == 0) return {1, 1};
    if (stride < 0) start += (count - 1) * stride;
    return {count, std::abs(stride)};
  }

  // The first and last copy whose offset lies strictly between two bounds.
  static std::pair<int64_t, int64_t> copies_within(Repeats repeats, int64_t low, int64_t high) {
    if (high <= 0) return {0, -1};
    return {low < 0 ? 0 : low / repeats.stride + 1, std::min(repeats.count - 1, (high - 1) / repeats.stride)};
  }
};

bool has_same_steps(const MatrixView& first, const MatrixView& second) {
  return first.type == second.type && first.rows == second.rows && first.columns == second.columns &&
         (first.rows == 1 || first.row_stride == second.row_stride) &&
         (first.columns == 1 || first.column_stride == second.column_stride) &&
         first.batch_stride == second.batch_stride;
}

// The least block that has all the elements of a view. Its first and last corners then exist.
MatrixView trimmed(const MatrixView& view) {
  const int64_t row = std::max<int64_t>(-view.above, 0), column = std::max<int64_t>(-view.below, 0);
  return view.block(row, column, std::min(view.rows, view.columns + view.below) - row,
                    std::min(view.columns, view.rows + view.above) - column);
}

// These two are for trimmed views with contiguous columns.
bool is_general(const MatrixView& view) {
  return view.columns == 1 ||
         (view.below >= view.rows - 1 && view.above >= view.columns - 1 && view.column_stride_growth == 0);
}

MatrixView general_around(const MatrixView& view) {
  if (view.column_stride_growth == 0) return view;
  const int64_t length = view.block(view.rows - 1, view.columns - 1, 1, 1).memory.offset + 1 - view.memory.offset;
  return {view.memory, view.type, length, 1, 1, length, view.batch_stride};
}

}  // namespace

Overlap overlap_of(const MatrixView& first, const MatrixView& second, int64_t batch) {
  if (first.memory.handle == nullptr || second.memory.handle == nullptr) return Overlap::none;
  if (first.memory.is_table() || second.memory.is_table()) return Overlap::unknown;
  const Footprint a(first, batch), b(second, batch);
  if (a.allocation != b.allocation) return Overlap::none;
  if (a.start == b.start && has_same_steps(first, second)) return Overlap::same_elements;
  return (a.outer.count <= b.outer.count ? a.meets(b) : b.meets(a)) ? Overlap::partial : Overlap::none;
}

// A triangle or a band is halved until its parts are general matrices, or lie apart from the other view.
bool share_elements(const MatrixView& first, const MatrixView& second) {
  for (const MatrixView* view : {&first, &second}) {
    if (!view->has_elements() || view->below + view->above < 0) return false;
  }
  MatrixView a = trimmed(first.has_contiguous_columns() ? first : first.transposed());
  MatrixView b = trimmed(second.has_contiguous_columns() ? second : second.transposed());
  const Overlap around = overlap_of(general_around(a), general_around(b), first.batch);
  if (around == Overlap::none || around == Overlap::unknown) return false;
  if (is_general(a) && is_general(b)) return true;

  if (is_general(a) || (!is_general(b) && b.columns > a.columns)) std::swap(a, b);
  const int64_t half = a.columns / 2;
  return share_elements(a.block(0, 0, a.rows, half), b) ||
         share_elements(a.block(0, half, a.rows, a.columns - half), b);
}

}  // namespace kiln::api
