// A BLAS under test, ours or a peer, and a problem's operands in its memory.
#pragma once

#include <array>
#include <memory>
#include <span>

#include "cli/problems/problem.hpp"

namespace kiln::cli {

// How a library spells an argument list.
enum class Dialect { kiln, cublas, fortran, clblast };

// The library is not installed, or has no way to make the call.
class Unavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One scalar of any type, as a library sees it.
struct alignas(16) Cell {
  Cell(Type type, Number value) { reference::store(type, value, bytes.data()); }

  std::array<std::byte, 16> bytes{};
};

// Each list is in the order of the routine's signature.
struct PeerArguments {
  reference::Options options;
  std::vector<Number> scalars;
  std::vector<Operand*> operands;
};

class Storage;

// What turns a problem's arguments into a call to one library. It must outlive that call.
struct Binding {
  Dialect dialect = Dialect::kiln;
  void* function = nullptr;
  void* handle = nullptr;  // cuBLAS's, or the address of an OpenCL queue
  Type type = Type::float32;
  std::vector<std::shared_ptr<void>> buffers{};  // one for each operand, and then any workspace
  bool takes_tables = false;
  std::vector<std::shared_ptr<void>> tables{};  // then one for each operand, and null where it is strided
  std::optional<int64_t> batch{};
  ComputeMode mode = ComputeMode::standard;
  std::deque<Cell> constants{};
  std::function<void*(const std::string& routine)> find{};     // a peer's function, for a problem of several calls
  Call (*own_call)(Binding&, const PeerArguments&) = nullptr;  // where the function does not follow its dialect
  Storage* storage = nullptr;

  [[nodiscard]] void* buffer(const Operand& operand) const { return buffers.at(operand.buffer).get(); }
  [[nodiscard]] void* table(const Operand& operand) const {
    return takes_tables ? tables.at(operand.buffer).get() : nullptr;
  }
  // For a value that is passed by address.
  const void* keep(Type kind, Number value) { return &constants.emplace_back(kind, value); }
  // Memory of the library's kind, which lasts as long as the binding.
  void* workspace(std::size_t bytes);

  // For KilnBLAS. The peers make no events either.
  [[nodiscard]] Queue queue() const {
    return Queue(*static_cast<cl_command_queue*>(handle)).without_events().with(mode);
  }
  [[nodiscard]] Address address(const Operand& operand) const;
};

// Where a library's operands live. Commands take effect in order, and places are in bytes.
class Storage {
 public:
  virtual ~Storage() = default;
  virtual std::shared_ptr<void> allocate(std::size_t bytes) = 0;
  // The buffer's address, as a table of pointers holds it.
  virtual std::shared_ptr<void> pointer_to(const std::shared_ptr<void>& buffer) { return buffer; }
  virtual void write(void* buffer, std::size_t place, std::span<const std::byte> bytes) = 0;
  virtual void read(void* buffer, std::size_t place, std::span<std::byte> bytes) = 0;
  // From the start of `source`, which may be the buffer itself.
  virtual void copy(void* buffer, std::size_t place, void* source, std::size_t bytes) = 0;
  // Waits for all commands and calls.
  virtual void finish() = 0;
};

struct Library {
  std::string name;
  std::string description;
  std::shared_ptr<Storage> storage;
  // Readies the library for a problem and says how to call it, leaving out the buffers.
  std::function<Binding(const Problem&)> prepare;
  int first_index = 1;
  double busy_seconds = 0;  // how long its threads keep spinning after a call
};

enum class Moment { before_call, after_call };

// One library's copy of a problem.
class Instance {
 public:
  // Allocates the operands, but does not fill them.
  Instance(const Library& library, const Problem& problem);
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;

  void fill();
  // Swaps each triangular factor for one that can be applied again and again.
  void prepare_for_timing();
  // For looking at some of an operand's member, however large. An index comes back counted from 1.
  [[nodiscard]] reference::Matrix peek(const Operand& operand) const;
  // All of an operand's member, brought to the host at once.
  [[nodiscard]] reference::Matrix read(const Operand& operand) const;

  // Part of an operand's member, from its element `first` on. Only a problem that needs restoring keeps the past.
  void read(const Operand& operand, Moment moment, int64_t first, std::span<std::byte> bytes) const;

  void call() const { call_(); }
  // The time of one among so many calls, counted until the device has finished them all. If the input needs
  // restoring, the clock stops for that, and so each call is waited for.
  double seconds_for(int64_t calls) const;
  [[nodiscard]] bool is_ours() const { return binding_.dialect == Dialect::kiln; }

 private:
  [[nodiscard]] fused::Storage storage_of(const Operand& operand) const;
  [[nodiscard]] std::size_t bytes_of(const Operand& operand, int64_t elements) const;
  std::shared_ptr<void> make_table(const Operand& operand);
  void write(const Operand& operand, int64_t position, std::span<const std::byte> bytes);
  void keep_originals();
  void restore() const;
  void plant(const Operand& operand);
  void repeat_start(const Operand& operand, int64_t period);
  void fill_random(const Operand& operand);
  void fill_factor(const Operand& operand, Phase phase);
  [[nodiscard]] Number read_one(const Operand& operand, int64_t row, int64_t column) const;

  const Library& library_;
  const Problem& problem_;
  Binding binding_;
  std::vector<std::shared_ptr<void>> pointers_;             // that the tables lead to
  std::map<std::size_t, std::shared_ptr<void>> originals_;  // of the buffers that need restoring
  Call call_;
};

}  // namespace kiln::cli
