// Level 1, for one entry or a batch.
#pragma once

#include "api/cpp/checked_call.hpp"
#include "routines/level1.hpp"

namespace kiln::api {

template <class InOrOut>
struct Strided {
  InOrOut address;
  std::int64_t inc = 1;
  std::int64_t stride = 0;
};

using InVector = Strided<In>;
using OutVector = Strided<Out>;

// Each function is a whole call. They have the C++ API's names and order of arguments.
struct VectorCalls {
  const Queue& queue;
  const Dependencies& dependencies;
  Batch batch{};

  [[nodiscard]] Event swap(std::int64_t n, const OutVector& x, const OutVector& y) const;
  [[nodiscard]] Event scal(std::int64_t n, const Scalar& alpha, const OutVector& x) const;
  [[nodiscard]] Event copy(std::int64_t n, const InVector& x, const OutVector& y) const;
  [[nodiscard]] Event axpy(std::int64_t n, const Scalar& alpha, const InVector& x, const OutVector& y) const;
  [[nodiscard]] Event axpby(std::int64_t n, const Scalar& alpha, const InVector& x, const Scalar& beta,
                            const OutVector& y) const;
  [[nodiscard]] Event dot(std::int64_t n, const InVector& x, const InVector& y, const Out& result) const;
  [[nodiscard]] Event dotc(std::int64_t n, const InVector& x, const InVector& y, const Out& result) const;
  [[nodiscard]] Event sdsdot(std::int64_t n, const Scalar& sb, const InVector& x, const InVector& y,
                             const Out& result) const;
  [[nodiscard]] Event nrm2(std::int64_t n, const InVector& x, const Out& result) const;
  [[nodiscard]] Event asum(std::int64_t n, const InVector& x, const Out& result) const;
  [[nodiscard]] Event rot(std::int64_t n, const OutVector& x, const OutVector& y, const Scalar& c,
                          const Scalar& s) const;
  [[nodiscard]] Event rotm(std::int64_t n, const OutVector& x, const OutVector& y, const InVector& param) const;
  [[nodiscard]] Event rotg(const OutVector& a, const OutVector& b, const OutVector& c, const OutVector& s) const;
  // A batch has its y1 in memory.
  [[nodiscard]] Event rotmg(const OutVector& d1, const OutVector& d2, const OutVector& x1, const Strided<Scalar>& y1,
                            const OutVector& param) const;

  [[nodiscard]] Event product_sum(routines::Level1 which, std::int64_t n, const InVector& x, const InVector& y,
                                  const Out& result) const;
  [[nodiscard]] Event index_search(routines::Level1 which, std::int64_t n, const InVector& x, const Out& result,
                                   IndexBase base) const;
};

}  // namespace kiln::api
