// Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`.
// clang-format off

// The group forms of the `_batch` routines. <kiln/blas.hpp> includes this once for each layout.
//
// A group is a batch with its own options, sizes and scalars, which are arrays of group_count values on the host. Each
// vector or matrix is one table of pointers in device memory, with the group_size[i] entries of each group in turn.
//
// Every group is a call of its own, behind the one before. All are checked before the first is enqueued.

inline Event copy_batch(const Queue& queue, const std::int64_t* n, In x, const std::int64_t* incx, Out y,
                        const std::int64_t* incy, std::int64_t group_count, const std::int64_t* group_size,
                        const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return copy_batch(group.queue, n[i], group.part_of(x), incx[i], 1, group.part_of(y), incy[i], 1, group.size,
                      group.dependencies);
  };
  return detail::Groups{"copy_batch", group_count, group_size}.run(
      queue, {{"n", n}, {"incx", incx}, {"incy", incy}},
      {{"x", x}, {"y", y}}, dependencies, enqueue);
}

template <class Factor>
Event axpy_batch(const Queue& queue, const std::int64_t* n, const Factor* alpha, In x, const std::int64_t* incx, Out y,
                 const std::int64_t* incy, std::int64_t group_count, const std::int64_t* group_size,
                 const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return axpy_batch(group.queue, n[i], alpha[i], group.part_of(x), incx[i], 1, group.part_of(y), incy[i], 1,
                      group.size, group.dependencies);
  };
  return detail::Groups{"axpy_batch", group_count, group_size}.run(
      queue, {{"n", n}, {"alpha", alpha}, {"incx", incx}, {"incy", incy}},
      {{"x", x}, {"y", y}}, dependencies, enqueue);
}

template <class Factor>
Event gemv_batch(const Queue& queue, const Op* trans, const std::int64_t* m, const std::int64_t* n, const Factor* alpha,
                 In a, const std::int64_t* lda, In x, const std::int64_t* incx, const Factor* beta, Out y,
                 const std::int64_t* incy, std::int64_t group_count, const std::int64_t* group_size,
                 const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return gemv_batch(group.queue, trans[i], m[i], n[i], alpha[i], group.part_of(a), lda[i], 1, group.part_of(x),
                      incx[i], 1, beta[i], group.part_of(y), incy[i], 1, group.size, group.dependencies);
  };
  return detail::Groups{"gemv_batch", group_count, group_size}.run(
      queue, {{"trans", trans}, {"m", m}, {"n", n}, {"alpha", alpha}, {"lda", lda}, {"incx", incx}, {"beta", beta},
              {"incy", incy}},
      {{"A", a}, {"x", x}, {"y", y}}, dependencies, enqueue);
}

template <class Factor>
Event gemm_batch(const Queue& queue, const Op* transa, const Op* transb, const std::int64_t* m, const std::int64_t* n,
                 const std::int64_t* k, const Factor* alpha, In a, const std::int64_t* lda, In b,
                 const std::int64_t* ldb, const Factor* beta, Out c, const std::int64_t* ldc, std::int64_t group_count,
                 const std::int64_t* group_size, const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return gemm_batch(group.queue, transa[i], transb[i], m[i], n[i], k[i], alpha[i], group.part_of(a), lda[i], 1,
                      group.part_of(b), ldb[i], 1, beta[i], group.part_of(c), ldc[i], 1, group.size,
                      group.dependencies);
  };
  return detail::Groups{"gemm_batch", group_count, group_size}.run(
      queue, {{"transa", transa}, {"transb", transb}, {"m", m}, {"n", n}, {"k", k}, {"alpha", alpha}, {"lda", lda},
              {"ldb", ldb}, {"beta", beta}, {"ldc", ldc}},
      {{"A", a}, {"B", b}, {"C", c}}, dependencies, enqueue);
}

template <class Factor>
Event syrk_batch(const Queue& queue, const Uplo* uplo, const Op* trans, const std::int64_t* n, const std::int64_t* k,
                 const Factor* alpha, In a, const std::int64_t* lda, const Factor* beta, Out c, const std::int64_t* ldc,
                 std::int64_t group_count, const std::int64_t* group_size, const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return syrk_batch(group.queue, uplo[i], trans[i], n[i], k[i], alpha[i], group.part_of(a), lda[i], 1, beta[i],
                      group.part_of(c), ldc[i], 1, group.size, group.dependencies);
  };
  return detail::Groups{"syrk_batch", group_count, group_size}.run(
      queue, {{"uplo", uplo}, {"trans", trans}, {"n", n}, {"k", k}, {"alpha", alpha}, {"lda", lda}, {"beta", beta},
              {"ldc", ldc}},
      {{"A", a}, {"C", c}}, dependencies, enqueue);
}

template <class Factor>
Event trsm_batch(const Queue& queue, const Side* side, const Uplo* uplo, const Op* trans, const Diag* diag,
                 const std::int64_t* m, const std::int64_t* n, const Factor* alpha, In a, const std::int64_t* lda,
                 Out b, const std::int64_t* ldb, std::int64_t group_count, const std::int64_t* group_size,
                 const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return trsm_batch(group.queue, side[i], uplo[i], trans[i], diag[i], m[i], n[i], alpha[i], group.part_of(a), lda[i],
                      1, group.part_of(b), ldb[i], 1, group.size, group.dependencies);
  };
  return detail::Groups{"trsm_batch", group_count, group_size}.run(
      queue, {{"side", side}, {"uplo", uplo}, {"trans", trans}, {"diag", diag}, {"m", m}, {"n", n}, {"alpha", alpha},
              {"lda", lda}, {"ldb", ldb}},
      {{"A", a}, {"B", b}}, dependencies, enqueue);
}

template <class Factor>
Event omatcopy_batch(const Queue& queue, const Op* trans, const std::int64_t* m, const std::int64_t* n,
                     const Factor* alpha, In a, const std::int64_t* lda, Out b, const std::int64_t* ldb,
                     std::int64_t group_count, const std::int64_t* group_size, const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return omatcopy_batch(group.queue, trans[i], m[i], n[i], alpha[i], group.part_of(a), lda[i], 1, group.part_of(b),
                          ldb[i], 1, group.size, group.dependencies);
  };
  return detail::Groups{"omatcopy_batch", group_count, group_size}.run(
      queue, {{"trans", trans}, {"m", m}, {"n", n}, {"alpha", alpha}, {"lda", lda}, {"ldb", ldb}},
      {{"A", a}, {"B", b}}, dependencies, enqueue);
}

template <class Factor>
Event imatcopy_batch(const Queue& queue, const Op* trans, const std::int64_t* m, const std::int64_t* n,
                     const Factor* alpha, Out ab, const std::int64_t* lda, const std::int64_t* ldb,
                     std::int64_t group_count, const std::int64_t* group_size, const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return imatcopy_batch(group.queue, trans[i], m[i], n[i], alpha[i], group.part_of(ab), lda[i], ldb[i], 1, group.size,
                          group.dependencies);
  };
  return detail::Groups{"imatcopy_batch", group_count, group_size}.run(
      queue, {{"trans", trans}, {"m", m}, {"n", n}, {"alpha", alpha}, {"lda", lda}, {"ldb", ldb}},
      {{"AB", ab}}, dependencies, enqueue);
}

inline Event dgmm_batch(const Queue& queue, const Side* side, const std::int64_t* m, const std::int64_t* n, In a,
                        const std::int64_t* lda, In x, const std::int64_t* incx, Out c, const std::int64_t* ldc,
                        std::int64_t group_count, const std::int64_t* group_size,
                        const Dependencies& dependencies = {}) {
  const auto enqueue = [&](const detail::Group& group) {
    const std::int64_t i = group.index;
    return dgmm_batch(group.queue, side[i], m[i], n[i], group.part_of(a), lda[i], 1, group.part_of(x), incx[i], 1,
                      group.part_of(c), ldc[i], 1, group.size, group.dependencies);
  };
  return detail::Groups{"dgmm_batch", group_count, group_size}.run(
      queue, {{"side", side}, {"m", m}, {"n", n}, {"lda", lda}, {"incx", incx}, {"ldc", ldc}},
      {{"A", a}, {"x", x}, {"C", c}}, dependencies, enqueue);
}
