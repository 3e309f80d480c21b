// ScaLAPACK's LU factors each panel with level 2, and swaps whole rows one by one, so a faster gemm gains it little. On
// a grid with one row of processes both steps are local, and LAPACK can do them. The messages stay the same, so it does
// not matter which ranks come this way.
#include <kiln/export.h>

#include <cstdlib>

#include "api/netlib/call.hpp"
#include "api/netlib/complaints.hpp"
#include "api/netlib/entry.hpp"

using Getrf = void(const int* m, const int* n, void* a, const int* lda, int* ipiv, int* info);
extern "C" KILN_API Getrf sgetrf_, dgetrf_, cgetrf_, zgetrf_;

namespace kiln::netlib {
namespace {

struct Descriptor {
  int kind, context, rows, columns, row_block, column_block, first_row_owner, first_column_owner, ld;
};

// The arguments A, IA, JA and DESCA, with indices from 0.
struct Distributed {
  explicit Distributed(HostCall& call)
      : data(static_cast<std::byte*>(call.pointer())),
        row(int64_t{call.integer()} - 1),
        column(int64_t{call.integer()} - 1),
        whole(*static_cast<const Descriptor*>(call.pointer())) {}

  std::byte* data;
  int64_t row, column;
  Descriptor whole;
};

// Whole columns that this process holds.
struct Share {
  std::byte* data;
  int columns;
};

// Of the first n columns. Nothing if they are divided among processes, or illegal, which is for ScaLAPACK to report.
std::optional<Share> own_share(const HostBlas& library, const Distributed& a, Type type, int n) {
  constexpr int dense = 1;
  const Descriptor& whole = a.whole;
  const HostFunction gridinfo = library.routine("blacs_gridinfo");
  if (!gridinfo || whole.kind != dense) return std::nullopt;
  int grid_rows = 0, grid_columns = 0, own_row = 0, own_column = 0;
  gridinfo(whole.context, &grid_rows, &grid_columns, &own_row, &own_column);
  const bool is_legal = whole.first_row_owner == 0 && whole.first_column_owner >= 0 &&
                        whole.first_column_owner < grid_columns && whole.column_block > 0 && whole.ld >= whole.rows &&
                        a.column >= 0 && n > 0 && a.column + n <= whole.columns;
  if (grid_rows != 1 || !is_legal) return std::nullopt;

  const int64_t block = whole.column_block, cycle = block * grid_columns;
  const int64_t start = (own_column - whole.first_column_owner + grid_columns) % grid_columns * block;
  const auto owned_before = [&](int64_t end) {
    return end / cycle * block + std::clamp<int64_t>(end % cycle - start, 0, block);
  };
  const int64_t first = owned_before(a.column);
  return Share{a.data + first * whole.ld * generator::size_of(type),
               static_cast<int>(owned_before(a.column + n) - first)};
}

// The other processes go on to ScaLAPACK, where they wait for the pivots.
template <Type type, Getrf* getrf>
bool getf2(HostCall& call) {
  const int m = call.integer(), n = call.integer();
  const Distributed a(call);
  auto *const all_pivots = static_cast<int*>(call.pointer()), *const info = static_cast<int*>(call.pointer());
  const HostBlas library = call.host_blas();
  const HostFunction topology_of = library.routine("pb_topget"), broadcast = library.routine("igebs2d");
  const std::optional<Share> share = own_share(library, a, type, n);
  if (!share || share->columns != n || !topology_of || !broadcast) return false;
  const int block = a.whole.column_block;
  const bool is_panel = a.whole.row_block == block && a.row % block == 0 && a.column % block == 0 && n <= block;
  if (!is_panel || a.row < 0 || m <= 0 || a.row + m > a.whole.rows) return false;

  const int count = std::min(m, n);
  const std::span pivots(all_pivots + a.row, count);
  getrf(&m, &n, share->data + a.row * generator::size_of(type), &a.whole.ld, pivots.data(), info);
  for (int& pivot : pivots) pivot += static_cast<int>(a.row);
  char topology = ' ';
  topology_of.exactly(&a.whole.context, "Broadcast", "Row", &topology);
  const int one = 1;
  broadcast.exactly(&a.whole.context, "Row", &topology, &count, &one, pivots.data(), &count);
  return true;
}

template <Type type>
bool laswp(HostCall& call) {
  const char direction = upper_case(call.code().letter), lines = upper_case(call.code().letter);
  const int n = call.integer();
  const Distributed a(call);
  const int first = call.integer(), last = call.integer();
  const HostBlas library = call.host_blas();
  const HostFunction swap_rows = library.routine(generator::blas_letter(type) + std::string("laswp"));
  const std::optional<Share> share = own_share(library, a, type, n);
  if (!share || !swap_rows || direction != 'F' || lines != 'R' || first < 1 || last > a.whole.rows) return false;
  swap_rows(share->columns, share->data, a.whole.ld, first, last, call.pointer(), 1);
  return true;
}

[[noreturn]] void lack_scalapack(HostCall& /*call*/) {
  complain("ScaLAPACK is missing; if it is a static library, link it before libkilnblas_netlib");
  std::exit(EXIT_FAILURE);
}

}  // namespace

#define KILN_SCALAPACK_ENTRIES(letter, type)                                                                      \
  KILN_ENTRY(p##letter##getf2_, .serve = (getf2<type, letter##getrf_>), .compute = lack_scalapack,                \
             .kind = Symbol::Kind::scalapack, .size_count = 2);                                                   \
  KILN_ENTRY(p##letter##laswp_, .serve = laswp<type>, .compute = lack_scalapack, .kind = Symbol::Kind::scalapack, \
             .first_size = 2, .size_count = 1)

KILN_SCALAPACK_ENTRIES(s, Type::float32);
KILN_SCALAPACK_ENTRIES(d, Type::float64);
KILN_SCALAPACK_ENTRIES(c, Type::complex_float32);
KILN_SCALAPACK_ENTRIES(z, Type::complex_float64);

}  // namespace kiln::netlib
