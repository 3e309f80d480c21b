// Fills a library's copy of the operands, and reads its results.
#include "cli/libraries/library.hpp"

#include <cstring>

#include "cli/stopwatch.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// Up to this size, one read is quicker than a read for each entry of a sample.
constexpr std::size_t most_bytes_read_whole = 4 << 20;

}  // namespace

Address Binding::address(const Operand& operand) const {
  if (void* const pointers = table(operand)) return {operand.type, static_cast<cl_mem>(pointers), nullptr, 0, true};
  return {operand.type, static_cast<cl_mem>(buffer(operand)), nullptr, std::size_t(operand.offset)};
}

void* Binding::workspace(std::size_t bytes) {
  return buffers.emplace_back(storage->allocate(std::max(bytes, sizeof(Cell)))).get();
}

Instance::Instance(const Library& library, const Problem& problem)
    : library_(library), problem_(problem), binding_(library.prepare(problem)) {
  binding_.type = problem.type();
  binding_.storage = library.storage.get();
  binding_.mode = problem.mode();
  if (problem.is_batch()) binding_.batch = problem.members();
  for (const Operand& operand : problem.operands()) {
    const fused::Storage storage = storage_of(operand);
    const std::size_t bytes =
        storage.block != 0 ? storage.bytes(operand.extent()) : bytes_of(operand, operand.extent());
    // CLBlast stores the norm of a complex vector as a complex number.
    binding_.buffers.push_back(library.storage->allocate(std::max(bytes, sizeof(Cell))));
    const bool is_strided = operand.is_result || (operand.is_only_read && problem.has_strided_inputs());
    if (binding_.takes_tables) binding_.tables.push_back(is_strided ? nullptr : make_table(operand));
  }
  call_ = problem.work.bind(binding_);
}

fused::Storage Instance::storage_of(const Operand& operand) const {
  return is_ours() ? operand.narrow.value_or(operand.type) : operand.type;
}

std::size_t Instance::bytes_of(const Operand& operand, int64_t elements) const {
  return static_cast<std::size_t>(elements) * reference::bytes_per_element(storage_of(operand));
}

double Instance::seconds_for(int64_t calls) const {
  const int64_t in_a_row = problem_.needs_restoring() ? 1 : calls;
  double seconds = 0;
  for (int64_t done = 0; done < calls; done += in_a_row) {
    if (problem_.needs_restoring()) restore();
    const Stopwatch watch;
    for (int64_t call = 0; call < in_a_row; ++call) call_();
    library_.storage->finish();
    seconds += watch.seconds();
  }
  return seconds / static_cast<double>(calls);
}

void Instance::keep_originals() {
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_only_read) continue;
    const std::size_t bytes = bytes_of(operand, operand.extent());
    const auto& original = originals_[operand.buffer] = library_.storage->allocate(bytes);
    library_.storage->copy(original.get(), 0, binding_.buffer(operand), bytes);
  }
}

void Instance::restore() const {
  for (const auto& [buffer, original] : originals_) {
    const Operand& operand = problem_.operands()[buffer];
    library_.storage->copy(binding_.buffer(operand), 0, original.get(), bytes_of(operand, operand.extent()));
  }
  library_.storage->finish();
}

std::shared_ptr<void> Instance::make_table(const Operand& operand) {
  Storage& storage = *library_.storage;
  const auto& pointer = pointers_.emplace_back(storage.pointer_to(binding_.buffers.at(operand.buffer)));
  const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(pointer.get()) + bytes_of(operand, operand.offset);
  const std::size_t step = bytes_of(operand, operand.stride());
  std::vector<std::uintptr_t> addresses(operand.members);
  for (std::size_t member = 0; member < addresses.size(); ++member) addresses[member] = first + member * step;
  const std::span<const std::byte> bytes = std::as_bytes(std::span(addresses));
  std::shared_ptr<void> table = storage.allocate(bytes.size());
  storage.write(table.get(), 0, bytes);
  return table;
}

void Instance::fill() {
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_factor) {
      fill_factor(operand, Phase::check);
    } else if (operand.offset == 0 && operand.is_wholly_planted()) {
      plant(operand);
      repeat_start(operand, operand.stride());
    } else {
      fill_random(operand);
    }
  }
  for (const Problem& member : problem_.checked_members()) {
    for (const Operand& operand : member.operands()) plant(operand);
  }
  if (problem_.needs_restoring()) keep_originals();
  library_.storage->finish();
}

void Instance::prepare_for_timing() {
  if (problem_.needs_restoring()) return;
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_factor) fill_factor(operand, Phase::timing);
  }
  library_.storage->finish();
}

void Instance::write(const Operand& operand, int64_t position, std::span<const std::byte> bytes) {
  library_.storage->write(binding_.buffer(operand), bytes_of(operand, position), bytes);
}

void Instance::plant(const Operand& operand) {
  for (const auto& [position, value] : operand.planted) {
    const Cell cell(operand.type, value);
    write(operand, position, std::span(cell.bytes).first(bytes_of(operand, 1)));
  }
}

void Instance::repeat_start(const Operand& operand, int64_t period) {
  const std::size_t total = bytes_of(operand, operand.extent());
  for (std::size_t filled = bytes_of(operand, period); filled < total; filled *= 2) {
    library_.storage->copy(binding_.buffer(operand), filled, binding_.buffer(operand),
                           std::min(filled, total - filled));
  }
}

void Instance::fill_random(const Operand& operand) {
  const fused::Storage storage = storage_of(operand);
  write(operand, 0, operand.random_block(storage, Phase::check));
  repeat_start(operand, std::min(operand.period, operand.extent()));
  if (storage.block == 0) return;
  // Every scale is 1, so that the values repeat although the blocks do not line up with their period.
  const std::vector<float> scales(reference::block_count(storage, operand.extent()), 1);
  library_.storage->write(binding_.buffer(operand), reference::byte_of_scale(storage, operand.extent(), 0),
                          std::as_bytes(std::span(scales)));
}

// The diagonal does not repeat with the data, so each period is put together on the host.
void Instance::fill_factor(const Operand& operand, Phase phase) {
  const std::vector<std::byte> rest = operand.random_block(operand.type, phase),
                               diagonal = operand.diagonal_block(phase);
  const std::size_t size = bytes_of(operand, 1);
  // Counts along the diagonal of one member after another.
  const auto position_of = [&, stride = operand.stride(),
                            order = std::min(operand.form.rows, operand.form.columns)](int64_t step) {
    return operand.position(step % order, step % order) + step / order * stride;
  };
  std::vector<std::byte> period;
  for (int64_t start = 0, step = 0; start < operand.extent(); start += data_period) {
    period = rest;
    const int64_t end = std::min(start + data_period, operand.extent());
    period.resize(bytes_of(operand, end - start));
    for (int64_t position = position_of(step); position < end; position = position_of(++step)) {
      std::memcpy(&period[(position - start) * size], &diagonal[(position - start) * size], size);
    }
    write(operand, start, period);
  }
}

reference::Matrix Instance::read(const Operand& operand) const {
  std::vector<std::byte> bytes(bytes_of(operand, operand.stride()));
  read(operand, Moment::after_call, 0, bytes);
  return {operand.type, operand.form, [this, &operand, bytes = std::move(bytes)](int64_t row, int64_t column) {
            return reference::load(storage_of(operand), &bytes[bytes_of(operand, operand.form.place(row, column))]);
          }};
}

void Instance::read(const Operand& operand, Moment moment, int64_t first, std::span<std::byte> bytes) const {
  const bool is_overwritten = moment == Moment::before_call && !operand.is_only_read;
  library_.storage->read(is_overwritten ? originals_.at(operand.buffer).get() : binding_.buffer(operand),
                         bytes_of(operand, operand.start() + first), bytes);
}

reference::Matrix Instance::peek(const Operand& operand) const {
  const bool is_plain = storage_of(operand).block == 0 && !operand.is_result && operand.rooted_row < 0;
  if (is_plain && bytes_of(operand, operand.stride()) <= most_bytes_read_whole) return read(operand);
  return {operand.type, operand.form, std::bind_front(&Instance::read_one, this, std::cref(operand))};
}

Number Instance::read_one(const Operand& operand, int64_t row, int64_t column) const {
  const fused::Storage storage = storage_of(operand);
  const auto load = [&](fused::Storage kind, std::size_t place) {
    std::vector<std::byte> bytes(reference::bytes_per_element(kind));
    library_.storage->read(binding_.buffer(operand), place, bytes);
    return reference::load(kind, bytes.data());
  };
  const Number value = load(storage, bytes_of(operand, operand.position(row, column)));
  if (storage.block != 0) {
    const int64_t block = row * generator::components(operand.type) / storage.block;
    return value * load(Type::float32, reference::byte_of_scale(storage, operand.extent(), block));
  }
  if (row == operand.rooted_row && !is_ours()) return std::norm(value);
  return operand.is_result && generator::is_integer(operand.type) ? value + Real(1 - library_.first_index) : value;
}

}  // namespace kiln::cli
