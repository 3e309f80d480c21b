#include "cli/libraries/library.hpp"

#include <cstring>

#include "cli/problems/narrow.hpp"
#include "cli/stopwatch.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

// Up to this size, one read is quicker than a read for each entry of a sample.
constexpr std::size_t most_bytes_read_whole = 4 << 20;

std::size_t bytes_of(const Operand& operand, std::int64_t elements) {
  return static_cast<std::size_t>(elements) * generator::size_of(operand.type);
}

// Where the scale of the block that holds an element lies. The scales come last.
std::size_t place_of_scale(const Operand& operand, std::int64_t row) {
  const std::int64_t elements = operand.narrow->block / generator::components(operand.type);
  const std::int64_t blocks = (operand.rows + elements - 1) / elements;
  return operand.narrow->bytes(operand.rows) - (blocks - row / elements) * sizeof(float);
}

// The diagonal of one member after another.
class DiagonalWalk {
 public:
  explicit DiagonalWalk(const Operand& operand) : operand_(operand), stride_(operand.stride()) {}

  [[nodiscard]] std::int64_t position() const { return position_; }
  void advance() {
    if (++column_ == operand_.columns) {
      column_ = 0;
      passed_ += stride_;
    }
    position_ = passed_ + operand_.position(column_, column_);
  }

 private:
  const Operand& operand_;
  std::int64_t stride_;
  std::int64_t column_ = 0;
  std::int64_t passed_ = 0;
  std::int64_t position_ = operand_.position(0, 0);
};

}  // namespace

Instance::Instance(const Library& library, const Problem& problem)
    : library_(library), problem_(problem), binding_(library.prepare(problem)) {
  binding_.type = problem.type();
  binding_.mode = problem.mode();
  for (const Operand& operand : problem.operands()) {
    const std::size_t bytes =
        is_narrow(operand) ? operand.narrow->bytes(operand.extent()) : bytes_of(operand, operand.extent());
    // CLBlast stores the norm of a complex vector as a complex number.
    binding_.buffers.push_back(library.storage->allocate(std::max(bytes, sizeof(Cell))));
    const bool is_strided = operand.is_result || (operand.is_only_read && problem.has_strided_inputs());
    if (binding_.takes_tables) binding_.tables.push_back(is_strided ? nullptr : make_table(operand));
  }
  call_ = problem.bind(binding_);
}

double Instance::seconds_for(std::int64_t calls) const {
  const Stopwatch watch;
  for (std::int64_t call = 0; call < calls; ++call) call_();
  library_.storage->finish();
  return watch.seconds() / static_cast<double>(calls);
}

std::shared_ptr<void> Instance::make_table(const Operand& operand) {
  Storage& storage = *library_.storage;
  const auto& pointer = pointers_.emplace_back(storage.pointer_to(binding_.buffers.at(operand.index)));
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
    void* const buffer = binding_.buffer(operand);
    if (operand.is_factor) {
      fill_factor(operand, Phase::check);
    } else if (is_narrow(operand)) {
      fill_narrow(operand);
    } else if (operand.is_constant) {
      plant(operand);
      spread(buffer, bytes_of(operand, operand.stride()), bytes_of(operand, operand.extent()));
    } else {
      fill_repeating(buffer, operand.random_block(Phase::check), bytes_of(operand, operand.extent()));
    }
  }
  for (const Problem& member : problem_.checked_members()) {
    for (const Operand& operand : member.operands()) plant(operand);
  }
  library_.storage->finish();
}

void Instance::plant(const Operand& operand) {
  for (const auto& [position, value] : operand.planted) {
    const Cell cell = encode(operand.type, value);
    library_.storage->write(binding_.buffer(operand), bytes_of(operand, position),
                            std::span(cell.bytes).first(bytes_of(operand, 1)));
  }
}

void Instance::spread(void* buffer, std::size_t period, std::size_t total) {
  for (std::size_t filled = period; filled < total; filled *= 2) {
    library_.storage->repeat(buffer, filled, std::min(filled, total - filled));
  }
}

void Instance::fill_repeating(void* buffer, std::span<const std::byte> period, std::size_t total) {
  library_.storage->write(buffer, 0, period);
  spread(buffer, period.size(), total);
}

// Every scale starts as 1, so that the values repeat although the blocks do not line up with their period.
void Instance::fill_narrow(const Operand& operand) {
  const std::size_t parts = generator::components(operand.type);
  std::vector<std::uint16_t> period;
  for (std::int64_t place = 0; place < std::min(operand.extent(), data_period); ++place) {
    const std::complex<double> value(operand.value(place - operand.offset + data_period, 0));
    period.push_back(to_bits(*operand.narrow, value.real()));
    if (parts == 2) period.push_back(to_bits(*operand.narrow, value.imag()));
  }
  void* const buffer = binding_.buffer(operand);
  fill_repeating(buffer, std::as_bytes(std::span(period)), operand.extent() * parts * sizeof(std::uint16_t));
  if (operand.narrow->block == 0) return;
  const std::size_t first = place_of_scale(operand, 0);
  const std::vector<float> scales((operand.narrow->bytes(operand.rows) - first) / sizeof(float), 1);
  library_.storage->write(buffer, first, std::as_bytes(std::span(scales)));
}

Exact Instance::read_narrow(const Operand& operand, std::int64_t row) const {
  const std::size_t parts = generator::components(operand.type);
  std::array<std::uint16_t, 2> bits{};
  float scale = 1;
  void* const buffer = binding_.buffer(operand);
  library_.storage->read(buffer, operand.position(row) * parts * sizeof(bits[0]),
                         std::as_writable_bytes(std::span(bits).first(parts)));
  if (operand.narrow->block != 0) {
    library_.storage->read(buffer, place_of_scale(operand, row), std::as_writable_bytes(std::span(&scale, 1)));
  }
  return {scale * from_bits(*operand.narrow, bits[0]), scale * from_bits(*operand.narrow, bits[1])};
}

void Instance::prepare_for_timing() {
  for (const Operand& operand : problem_.operands()) {
    if (operand.is_factor) fill_factor(operand, Phase::timing);
  }
  library_.storage->finish();
}

// The diagonal does not repeat with the data, so each period is put together on the host.
void Instance::fill_factor(const Operand& operand, Phase phase) {
  const std::vector<std::byte> rest = operand.random_block(phase), diagonal = operand.diagonal_block(phase);
  const std::size_t size = bytes_of(operand, 1);
  DiagonalWalk walk(operand);
  std::vector<std::byte> period;
  for (std::int64_t start = 0; start < operand.extent(); start += data_period) {
    period = rest;
    const std::int64_t end = std::min(start + data_period, operand.extent());
    period.resize(bytes_of(operand, end - start));
    for (; walk.position() < end; walk.advance()) {
      const std::size_t place = (walk.position() - start) * size;
      std::memcpy(&period[place], &diagonal[place], size);
    }
    library_.storage->write(binding_.buffer(operand), bytes_of(operand, start), period);
  }
}

Entries Instance::read(const Operand& operand) const {
  std::vector<std::byte> bytes(bytes_of(operand, operand.stride()));
  library_.storage->read(binding_.buffer(operand), bytes_of(operand, operand.start()), bytes);
  return [&operand, bytes = std::move(bytes)](std::int64_t row, std::int64_t column) {
    Cell cell;
    const std::size_t place = bytes_of(operand, operand.position(row, column) - operand.start());
    std::memcpy(cell.bytes.data(), &bytes[place], bytes_of(operand, 1));
    return decode(operand.type, cell);
  };
}

Entries Instance::peek(const Operand& operand) const {
  const bool is_plain = !is_narrow(operand) && !operand.is_result && operand.rooted_row < 0;
  if (is_plain && bytes_of(operand, operand.stride()) <= most_bytes_read_whole) return read(operand);
  return [this, &operand](std::int64_t row, std::int64_t column) { return read_one(operand, row, column); };
}

Exact Instance::read_one(const Operand& operand, std::int64_t row, std::int64_t column) const {
  if (is_narrow(operand)) return read_narrow(operand, row);
  Cell cell;
  library_.storage->read(binding_.buffer(operand), bytes_of(operand, operand.position(row, column)),
                         std::span(cell.bytes).first(bytes_of(operand, 1)));
  if (row == operand.rooted_row && !is_ours()) return std::norm(decode(operand.type, cell));
  return decode(operand.type, cell) +
         Exact(operand.is_result && is_integer(operand.type) ? 1 - library_.first_index : 0);
}

}  // namespace kiln::cli
