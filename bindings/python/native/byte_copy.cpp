#include "byte_copy.hpp"

#include "api/cpp/checked_call.hpp"
#include "routines/byte_copy.hpp"

namespace kiln::python {

Event copy_bytes(const Queue& queue, std::int64_t n, const Address& x, std::int64_t incx, std::int64_t stridex,
                 const Address& y, std::int64_t incy, std::int64_t stridey, std::int64_t batch_size,
                 const Dependencies& dependencies) {
  api::CheckedCall call("copy", {}, Type::int8, queue, dependencies);
  generator::VectorView from = call.vector("x", In(x), n, incx), to = call.vector("y", Out(y), n, incy);
  from.batch_stride = stridex;
  to.batch_stride = stridey;
  from.batch = to.batch = batch_size;
  routines::copy_bytes(call, {n, from, to});
  return call.finish();
}

}  // namespace kiln::python
