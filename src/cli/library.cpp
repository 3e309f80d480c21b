#include "cli/library.hpp"

#include <cstring>

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

std::size_t bytes_of(const Operand& operand, std::int64_t elements) {
  return static_cast<std::size_t>(elements) * generator::size_of(operand.type);
}

}  // namespace

Instance::Instance(const Library& library, const Problem& problem)
    : library_(library), problem_(problem), binding_(library.prepare(problem)) {
  binding_.type = problem.type();
  for (const Operand& operand : problem.operands()) {
    // CLBlast stores the norm of a complex vector as a complex number.
    binding_.buffers.push_back(library.storage->allocate(std::max(bytes_of(operand, operand.extent()), sizeof(Cell))));
  }
  call_ = problem.bind(binding_);
}

void Instance::fill() {
  Storage& storage = *library_.storage;
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_factor) {
      fill_factor(operand, Phase::check);
      continue;
    }
    void* const buffer = binding_.buffer(operand);
    const std::vector<std::byte> block = operand.random_block(Phase::check);
    const std::size_t total = bytes_of(operand, operand.extent());
    storage.write(buffer, 0, block);
    for (std::size_t filled = block.size(); filled < total; filled *= 2) {
      storage.repeat(buffer, filled, std::min(filled, total - filled));
    }
    for (const auto& [position, value] : operand.planted) {
      const Cell cell = encode(operand.type, value);
      storage.write(buffer, bytes_of(operand, position), std::span(cell.bytes).first(bytes_of(operand, 1)));
    }
  }
  storage.finish();
}

void Instance::prepare_for_timing() {
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_factor) fill_factor(operand, Phase::timing);
  }
  finish();
}

// The diagonal does not repeat with the data, so each period is put together on the host.
void Instance::fill_factor(const Operand& operand, Phase phase) {
  const std::vector<std::byte> rest = operand.random_block(phase), diagonal = operand.diagonal_block(phase);
  std::vector<std::byte> period;
  for (std::int64_t start = 0, column = 0; start < operand.extent(); start += data_period) {
    period = rest;
    period.resize(bytes_of(operand, std::min(data_period, operand.extent() - start)));
    for (; column < operand.columns && operand.position(column, column) < start + data_period; ++column) {
      const std::size_t place = bytes_of(operand, operand.position(column, column) - start);
      std::memcpy(&period[place], &diagonal[place], bytes_of(operand, 1));
    }
    library_.storage->write(binding_.buffer(operand), bytes_of(operand, start), period);
  }
}

Entries Instance::read(const Operand& operand) const {
  std::vector<std::byte> bytes(bytes_of(operand, operand.extent()));
  library_.storage->read(binding_.buffer(operand), 0, bytes);
  return [&operand, bytes = std::move(bytes)](std::int64_t row, std::int64_t column) {
    Cell cell;
    std::memcpy(cell.bytes.data(), &bytes[bytes_of(operand, operand.position(row, column))], bytes_of(operand, 1));
    return decode(operand.type, cell);
  };
}

Exact Instance::read(const Operand& operand, std::int64_t row, std::int64_t column) const {
  Cell cell;
  library_.storage->read(binding_.buffer(operand), bytes_of(operand, operand.position(row, column)),
                         std::span(cell.bytes).first(bytes_of(operand, 1)));
  return decode(operand.type, cell) + Exact(generator::is_index(operand.type) ? 1 - library_.first_index : 0);
}

}  // namespace kiln::cli
