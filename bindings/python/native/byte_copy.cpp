// Checks the arguments of a copy of bytes, and runs it.
#include "byte_copy.hpp"

#include "api/cpp/checked_call.hpp"
#include "routines/byte_copy.hpp"

namespace kiln::python {
namespace {

class ByteCall : public api::CheckedCall {
 public:
  ByteCall(const Queue& queue, const Dependencies& dependencies)
      : CheckedCall("copy", {}, Type::int8, queue, dependencies) {}

  [[nodiscard]] api::VectorView bytes(const char* name, const Address& address, api::Access access, std::int64_t n,
                                      std::int64_t inc) const {
    return vector(name, address, access, n, inc, /*stride=*/0, Type::int8);
  }
};

}  // namespace

Event copy_bytes(const Queue& queue, std::int64_t n, const Address& x, std::int64_t incx, std::int64_t stridex,
                 const Address& y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                 const Dependencies& dependencies) {
  ByteCall call(queue, dependencies);
  api::VectorView from = call.bytes("x", x, api::Access::read, n, incx);
  api::VectorView to = call.bytes("y", y, api::Access::write, n, incy);
  from.batch_stride = stridex;
  to.batch_stride = stridey;
  from.batch = to.batch = batch_size;
  routines::copy_bytes(call, {n, from, to});
  return call.finish();
}

}  // namespace kiln::python
