#include "runtime/programs/prover.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <optional>

#include "runtime/grid.hpp"

namespace kiln::runtime {
namespace {

using Answer = KnownAnswerTest::Answer;

// Floating-point numbers of any width order like their bits, once those are read as a sign and a magnitude.
template <class Bits>
bool is_in_range(const Answer& answer, const char* found) {
  const auto rank = [&](const char* at) -> std::int64_t {
    Bits bits = 0;
    std::memcpy(&bits, at, sizeof(bits));
    return bits < 0 && answer.kind == Answer::Kind::floating_point ? std::numeric_limits<Bits>::min() - bits : bits;
  };
  return rank(answer.least.data()) <= rank(found) && rank(found) <= rank(answer.most.data());
}

bool is_right(const Answer& answer, const char* found) {
  if (answer.kind == Answer::Kind::anything) return true;
  switch (answer.bytes) {
    case 1: return is_in_range<std::int8_t>(answer, found);
    case 2: return is_in_range<std::int16_t>(answer, found);
    case 4: return is_in_range<std::int32_t>(answer, found);
    default: return is_in_range<std::int64_t>(answer, found);
  }
}

std::optional<std::string> fault_in(const KnownAnswerTest::Buffer& buffer, std::string found) {
  for (const Answer& answer : buffer.answers) {
    if (!is_right(answer, &found[answer.first_byte]))
      return fmt::format("it leaves a wrong number at byte {} of {}", answer.first_byte, buffer.name);
    std::copy_n(&buffer.contents[answer.first_byte], answer.bytes, &found[answer.first_byte]);
  }
  if (found == buffer.contents) return std::nullopt;
  return fmt::format("it overwrites byte {} of {}", std::ranges::mismatch(found, buffer.contents).in1 - found.begin(),
                     buffer.name);
}

class Prover {
 public:
  Prover(const Compiler& compiler, const Source& source, cl_program program)
      : compiler_(compiler),
        source_(source),
        kernel_(create_kernel(source, program)),
        queue_(create("clCreateCommandQueue", clCreateCommandQueue, compiler.context, compiler.device, 0UL)) {}

  std::optional<std::string> fault_in(KnownAnswerTest& test) {
    buffers_.clear();
    for (KnownAnswerTest::Buffer& buffer : test.buffers) {
      buffers_.push_back(create("allocating memory for a proof", clCreateBuffer, compiler_.context,
                                cl_mem_flags{CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR}, buffer.contents.size(),
                                buffer.contents.data()));
    }
    for (const KnownAnswerTest::Launch& each : test.launches) launch(each);
    for (std::size_t index = 0; const KnownAnswerTest::Buffer& buffer : test.buffers) {
      std::string found(buffer.contents.size(), '\0');
      check(clEnqueueReadBuffer(queue_.get(), buffers_[index++].get(), CL_TRUE, 0, found.size(), found.data(), 0,
                                nullptr, nullptr),
            "reading the result of a proof");
      if (auto fault = runtime::fault_in(buffer, std::move(found))) return fault;
    }
    return std::nullopt;
  }

 private:
  void launch(const KnownAnswerTest::Launch& launch) {
    for (cl_uint index = 0; const auto& [value, buffer] : launch.arguments) {
      cl_mem memory = buffer >= 0 ? buffers_.at(buffer).get() : nullptr;
      check(value.empty() ? clSetKernelArg(kernel_.get(), index++, sizeof(cl_mem), &memory)
                          : clSetKernelArg(kernel_.get(), index++, value.size(), value.data()),
            "clSetKernelArg");
    }
    const cl_int status = enqueue_grid(compiler_.capabilities, queue_.get(), kernel_.get(),
                                       launch.groups * source_.group_size, source_.group_size);
    if (rejects_kernel(status)) throw failed_launch(source_, status);
    check(status, "clEnqueueNDRangeKernel");
  }

  const Compiler& compiler_;
  const Source& source_;
  Owned<cl_kernel> kernel_;
  Owned<cl_command_queue> queue_;
  std::vector<Owned<cl_mem>> buffers_;
};

}  // namespace

void prove(const Compiler& compiler, const Source& source, cl_program program) {
  Prover prover(compiler, source, program);
  for (KnownAnswerTest& test : source.proof()) {
    const std::optional<std::string> fault = prover.fault_in(test);
    if (!fault) continue;
    ++build_counts().failed_proofs;
    const Capabilities& device = compiler.capabilities;
    fail<KernelWrong>(CL_BUILD_PROGRAM_FAILURE,
                      "{} fails its proof on {}, with the driver {} {}: {}. `kiln check` reports on this driver",
                      source.label, device.name, device.platform, device.driver, *fault);
  }
}

}  // namespace kiln::runtime
