// The batch form of every matrix routine. Each entry is a plain case, which is copied into the batch and back.
#include <list>
#include <map>

#include "routines/matrix_call.hpp"
#include "routines/matrix_sweep.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

namespace compute = boost::compute;

// One operand of all the entries, with their guard zones. A table lists them from the last to the first.
class Stacked {
 public:
  Stacked(Device& device, const Address& first, int64_t count, bool by_table)
      : queue_(device.queue),
        bytes_(compute::buffer(first.buffer).size()),
        all_(device.context, bytes_ * count),
        operand_{{first.type, all_.get(), nullptr, first.offset},
                 0,
                 static_cast<int64_t>(bytes_) / generator::size_of(first.type)} {
    if (!by_table) return;
    base_ = register_buffer(all_.get());
    std::vector<char*> pointers;
    for (int64_t entry = count - 1; entry >= 0; --entry)
      pointers.push_back(static_cast<char*>(base_) + entry * bytes_ + first.offset * generator::size_of(first.type));
    table_ = compute::buffer(device.context, count * sizeof(void*), CL_MEM_COPY_HOST_PTR, pointers.data());
    operand_ = {{first.type, table_.get(), nullptr, 0, true}, 0, 1};
  }
  Stacked(const Stacked&) = delete;
  Stacked& operator=(const Stacked&) = delete;
  ~Stacked() {
    if (base_ != nullptr) unregister(base_);
  }

  void take(int64_t entry, cl_mem from) {
    queue_.enqueue_copy_buffer(compute::buffer(from), all_, 0, entry * bytes_, bytes_);
  }
  void give(int64_t entry, cl_mem to) {
    queue_.enqueue_copy_buffer(all_, compute::buffer(to), entry * bytes_, 0, bytes_);
  }
  [[nodiscard]] reference::DeviceArguments::Operand operand(int64_t ld) const {
    return {operand_.address, ld, operand_.stride};
  }

 private:
  compute::command_queue queue_;
  std::size_t bytes_;
  compute::buffer all_, table_;
  void* base_ = nullptr;
  reference::DeviceArguments::Operand operand_;
};

// Returns the number of launches. The entries repeat after `distinct`, and the last of each kind is checked.
std::size_t check_batch(Device& device, Type type, MatrixCase which, int64_t count, bool by_table) {
  const int64_t distinct = std::min<int64_t>(count, 3);
  std::list<MatrixCall> entries;
  for (which.seed = 0; which.seed < distinct; ++which.seed) entries.emplace_back(device, type, which);
  reference::DeviceArguments batch = entries.front().arguments();
  batch.batch_size = count;
  std::map<cl_mem, Stacked> by_first_buffer;
  std::vector<Stacked*> stacked;
  for (auto& operand : batch.operands) {
    stacked.push_back(
        &by_first_buffer.try_emplace(operand.address.buffer, device, operand.address, count, by_table).first->second);
    operand = stacked.back()->operand(operand.ld);
  }
  const auto copy_from = [&](int64_t first, auto direction) {
    for (int64_t entry = first; entry < count; ++entry) {
      const auto operands = std::next(entries.begin(), entry % distinct)->arguments().operands;
      for (std::size_t i = 0; i < operands.size(); ++i) (stacked[i]->*direction)(entry, operands[i].address.buffer);
    }
  };

  copy_from(0, &Stacked::take);
  const runtime::Trace trace;
  which.signature(type).call_batch(device.queue, batch);
  copy_from(count - distinct, &Stacked::give);
  INFO(count << (by_table ? " entries in tables" : " entries a stride apart"));
  for (const MatrixCall& entry : entries) CHECK(entry.verdict());
  return trace.launches().size();
}

Routines routines_in(Type type) {
  Routines routines;
  for (const reference::Signature& signature : reference::signatures()) {
    if (signature.takes("layout") && std::ranges::count(signature.variants, type, &reference::Variant::element) != 0)
      routines.push_back(signature.routine);
  }
  return routines;
}

void check_every_routine(Type type, bool by_table) {
  MatrixSweep sweep(each_schedule(), type);
  sweep.stays_symmetric = true;
  for (const Routine routine : routines_in(type)) {
    for (const auto& [sizes, count] : {std::pair<Dimensions, int64_t>{{5, 7, 3, 1}, 70},
                                       {{13, 16, 40, 0}, 17},
                                       {{24, 19, 6, 2}, 37},
                                       {{32, 32, 33, 9}, 16},
                                       {{67, 70, 3, 20}, 19},
                                       {{128, 141, 2, 1}, 16},
                                       {{70, 67, 33, 5}, 5},
                                       {{141, 150, 9, 40}, 2},
                                       {{3, 1, 0, 0}, 4}}) {
      for (int draw = 0; draw < 3; ++draw) check_batch(sweep.device, type, sweep.draw(routine, sizes), count, by_table);
    }
  }
}

}  // namespace

TEMPLATE_TEST_CASE("every matrix routine runs in strided batches", "[batch]", float, double, ComplexFloat,
                   ComplexDouble, Half) {
  check_every_routine(*type_of<TestType>(), false);
}

TEMPLATE_TEST_CASE("every matrix routine runs on tables of pointers", "[batch]", float, ComplexDouble, Half) {
  check_every_routine(*type_of<TestType>(), true);
}

TEST_CASE("every batch takes only a few launches", "[batch]") {
  MatrixSweep sweep(each_schedule(), Type::float32);
  for (const Routine routine : routines_in(Type::float32)) {
    for (const int64_t side : {8, 70}) {
      const MatrixCase which = sweep.draw(routine, {side, side, 5, 2});
      INFO(which.description());
      for (const int64_t count : {12, 300}) CHECK(check_batch(sweep.device, Type::float32, which, count, false) < 10);
    }
  }
}

}  // namespace kiln::test
