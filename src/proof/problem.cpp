#include "proof/problem.hpp"

#include <cstring>

#include "plan/arithmetic.hpp"

namespace kiln::proof {
namespace {

using generator::size_of;

constexpr int64_t guard_bytes = 256;
constexpr char guard = '\xff';  // a NaN in every floating-point type
// Tables hold such made-up addresses, as they do for registered buffers.
constexpr int64_t addresses_of_buffer = 1 << 26;

// The step to the next line or entry, after so many elements and some padding.
int64_t stride_past(int64_t elements, Type type, Placement placement) {
  const int pack = generator::pack_size(type);
  return plan::round_up(elements, pack) + (placement == Placement::aligned ? pack : 1);
}

}  // namespace

MatrixView dense(Type type, int64_t rows, int64_t columns, Placement placement) {
  return {{}, type, rows, columns, 1, stride_past(rows, type, placement)};
}

MatrixView packed(Type type, int64_t n, Uplo uplo) { return MatrixView{{}, type, n, n}.packed(uplo).triangle(uplo); }

plan::Profile small_device(bool cpu_schedule) {
  plan::Profile profile;
  profile.cpu_schedule = cpu_schedule;
  profile.compute_units = 2;
  profile.map.groups_per_unit = 1;
  profile.matvec.groups_per_unit = 2;
  return profile;
}

void for_each_spilled(const Memory& block, const generator::SpilledArguments& spilled,
                      const std::function<void(const Cell&, Complex)>& visit) {
  const Cell first(block, Type::int64);
  for (int64_t i = 0; const ScalarOperand& scalar : spilled.scalars) {
    const Cell slot = first.as(Type::int64, generator::longs_of_spilled_scalar * i++);
    visit(slot.as(generator::complex_type(spilled.kernel.wide)), scalar.value);
  }
  for (int64_t i = generator::first_spilled_integer; const int64_t integer : spilled.integers)
    visit(first.as(Type::int64, i++), static_cast<double>(integer));
}

Placement Problem::placement() const {
  return is_awkward() && form_.has_tables && tables_ < listed_.size() ? Placement::behind_table : strided();
}

Complex Problem::draw(Type type) {
  const auto part = [&] {
    const auto drawn = static_cast<int>(random_() % 6);
    return (drawn % 3 + 1) * (drawn >= 3 && has_negative_numbers ? -1.0 : 1.0);
  };
  return {part(), generator::is_complex(type) ? part() : 0};
}

MatrixView Problem::matrix(std::string name, MatrixView shape, Placement placement) {
  const auto corner = [&](int64_t row, int64_t column) { return shape.block(row, column, 1, 1).memory.offset; };
  const int64_t bottom = shape.rows - 1, right = shape.columns - 1;
  const auto [lowest, highest] =
      std::minmax({corner(0, 0), corner(bottom, 0), corner(0, right), corner(bottom, right)});
  const int64_t skew = placement == Placement::aligned ? 0 : 1 + 2 * (odd_operands_++ % 2);  // unlike its neighbour's
  const int64_t before = guard_bytes / size_of(shape.type) + skew;
  shape.batch = batch;
  shape.batch_stride = stride_past(highest - lowest + 1, shape.type, placement);
  shape.memory =
      blank(std::move(name), (before + batch * shape.batch_stride) * size_of(shape.type)) + (before - lowest);
  if (placement == Placement::behind_table) shape = behind_table(shape);
  for (int64_t entry = 0; entry < batch; ++entry) {
    for_each_element(shape,
                     [&](int64_t row, int64_t column) { Cell(shape, entry, row, column).set(draw(shape.type)); });
  }
  return shape;
}

// The entries are listed backwards.
MatrixView Problem::behind_table(MatrixView matrix) {
  Buffer& entries = buffer_of(matrix.memory);
  generator::ListedBuffer& listed = listed_.at(tables_++);
  listed = {{&entries}, addresses_of_buffer * static_cast<int64_t>(tables_), std::ssize(entries.contents)};

  Buffer& table = buffer_of(blank("the table for " + entries.name, batch * int{sizeof(std::uintptr_t)}));
  table.pointee = &entries;
  for (int64_t entry = 0; entry < batch; ++entry) {
    table.starts.push_back((batch - 1 - entry) * matrix.batch_stride * size_of(matrix.type));
    const auto address = static_cast<std::uintptr_t>(listed.address + table.starts.back());
    std::memcpy(&table.contents.at(entry * sizeof(address)), &address, sizeof(address));
  }
  matrix.memory = {.handle = &table, .offset = matrix.memory.offset, .table = 0};
  matrix.batch_stride = 1;
  return matrix;
}

VectorView Problem::vector(std::string name, Type type, int64_t n, int64_t increment, Placement placement) {
  return first_column(matrix(std::move(name), {{}, type, n, 1, increment}, placement));
}

ScalarOperand Problem::scalar(std::string name, Type type, Complex value) {
  if (!generator::is_complex(type)) value.imag(0);
  if (!is_awkward()) return {value};
  const Memory memory = blank(std::move(name), int64_t{2} * size_of(type)) + 1;
  Cell(memory, type).set(value);
  return {value, memory};
}

ScalarOperand Problem::fused_scalar(Type type, Complex value) {
  ScalarOperand operand = scalar("a scalar", type, value);
  operand.held = type;
  operand.memory.offset *= generator::components(type);
  return operand;
}

Memory Problem::blank(std::string name, int64_t bytes) {
  buffers_.push_back({{std::move(name), std::string(bytes + guard_bytes, guard)}, static_cast<int>(buffers_.size())});
  return {&buffers_.back()};
}

Memory Problem::scratch(int64_t bytes) {
  const Memory memory = blank("its workspace", bytes);
  buffer_of(memory).answers.push_back({.bytes = static_cast<std::uint32_t>(bytes)});
  return memory;
}

Memory Problem::counters() {
  constexpr int64_t bytes = runtime::counter_count * sizeof(std::uint32_t);
  const Memory memory = blank("its counters", bytes);
  std::fill_n(buffer_of(memory).contents.begin(), bytes, '\0');
  return memory;
}

Memory Problem::block_of(const generator::SpilledArguments& spilled) {
  const Memory block = blank("its spilled arguments", generator::spill_block_bytes);
  for_each_spilled(block, spilled, &Cell::set);
  return block;
}

runtime::KnownAnswerTest Problem::finish() && {
  return {{std::move_iterator(buffers_.begin()), std::move_iterator(buffers_.end())}, std::move(launches_)};
}

void Problem::Recorder::integer(generator::Name /*name*/, int64_t value) {
  arguments_.push_back({{reinterpret_cast<const char*>(&value), sizeof(value)}});
}

void Problem::Recorder::number(generator::Name /*name*/, Type type, Complex value) {
  arguments_.push_back({Encoding(type).encoded(value)});
}

void Problem::Recorder::pointer(generator::Name /*name*/, std::string_view /*pointee*/, generator::Access /*access*/,
                                const Memory& memory) {
  arguments_.push_back({.buffer = memory.handle != nullptr ? buffer_of(memory).index : -1});
}

runtime::Proof Problems::finish() && {
  runtime::Proof proof;
  for (Problem& problem : problems_) proof.push_back(std::move(problem).finish());
  return proof;
}

}  // namespace kiln::proof
