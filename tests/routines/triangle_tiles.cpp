// Every GEMM tile of a GPU with a triangle for a factor or the output, whether or not the planner would choose it.
#include <set>

#include "narrow/tensor_cores.hpp"
#include "plan/gemm.hpp"
#include "routines/gemm.hpp"
#include "routines/infinities.hpp"
#include "routines/level3.hpp"
#include "routines/matrix_call.hpp"

namespace kiln::test {
namespace {

using generator::MatrixView;
using enum Routine;

// Of op(matrix), which is column-major.
MatrixView view_of(const StoredMatrix& matrix, Op op = Op::none) {
  const Form& form = matrix.initial().form;
  MatrixView view{matrix.array().vector_view().memory, matrix.initial().type, form.rows, form.columns, 1, form.ld};
  if (form.structure != Structure::general) view = view.triangle(form.above == 0 ? Uplo::lower : Uplo::upper);
  if (form.structure == Structure::hermitian) view = view.hermitian();
  return op == Op::none ? view : op == Op::transpose ? view.transposed() : view.adjoint();
}

// The routine has no profile but this to fall back on.
void run_with(const plan::Profile& profile, Device& device, const MatrixCall& operands) {
  const MatrixCase& which = operands.which;
  const auto sided = [&](const MatrixView& view) { return which.side == Side::left ? view : view.transposed(); };
  const MatrixView a = sided(view_of(operands.a, which.transa)), b = sided(view_of(operands.b, which.transb));
  const MatrixView c = sided(view_of(operands.c));
  const generator::ScalarOperand alpha = operands.alpha.operand(), beta = operands.beta.operand();

  const routines::UsingProfiles forced({&profile, 1});
  routines::Call call(device.queue, {});
  switch (which.routine) {
    case gemmt: routines::gemm(call, alpha, a, b, beta, c); break;
    case her2k: routines::rank_2k_update(call, alpha, a, b, beta, c); break;
    case symm: routines::add_two_products(call, {alpha, a, b, beta, c}, {alpha, a.mirrored(), b, {1}, c}); break;
    case hemm: routines::symm(call, alpha, a, b, beta, c); break;
    default: routines::trmm(call, alpha, a, which.diag, c);
  }
  call.finish();
}

// On real numbers, hemm and her2k are the symmetric routines. symm stands for masked factors, whatever the sizes.
std::vector<MatrixCase> arrangements(const Dimensions& dimensions) {
  constexpr Layout layout = Layout::column_major;
  constexpr Op none = Op::none, adjoint = Op::conjugate_transpose;
  std::vector<MatrixCase> cases;
  for (const Uplo uplo : {Uplo::upper, Uplo::lower}) {
    for (const Op op : {none, adjoint}) {
      const Side side = op == none ? Side::left : Side::right;
      const Diag diag = uplo == Uplo::upper ? Diag::unit : Diag::non_unit;
      cases.push_back({gemmt, dimensions, layout, Side::left, uplo, op, op});
      cases.push_back({her2k, dimensions, layout, Side::left, uplo, op});
      cases.push_back({symm, dimensions, layout, side, uplo});
      cases.push_back({hemm, dimensions, layout, side, uplo});
      cases.push_back({trmm, dimensions, layout, side, uplo, none, none, diag});
    }
  }
  return cases;
}

void check_tile(Device& device, Type type, plan::Profile profile, const generator::GemmTile& tile) {
  INFO(profile.name << ": " << generate(plan::gemm_kernels(profile, {type}).front()).label);
  const auto check = [&](const Dimensions& dimensions, const Spacing& spacing) {
    for (MatrixCase& which : arrangements(dimensions)) {
      which.spacing.fill(spacing);
      const MatrixCall operands(device, type, which);
      run_with(profile, device, operands);
      CHECK(operands.verdict());
    }
  };
  const Spacing aligned{.aligned = true}, odd{.offset = 1, .padding = 1};
  const int64_t side = std::max(tile.m, tile.n), k = tile.k;

  profile.compute_units = 1;
  profile.gemm.launch_cycles = 1 << 20;  // so that k is never split
  check({side - 1, side - 1, k + 1}, odd);
  check({side, side, k}, aligned);
  check({2 * side + 1, 2 * side + 3, 2 * k + 1}, aligned);
  {
    const routines::UsingProfiles forced({&profile, 1});
    check_products_with_infinities(device, type, 2 * side + 1);
  }

  profile.compute_units = 1000;
  profile.gemm.launch_cycles = 0;  // and now eagerly
  check({530, 9, 2100}, odd);
}

}  // namespace

PRECISIONS_CASE("every gemm tile of a GPU on triangles", "[level3][tiles]") {
  Device device(Configuration::gpu);
  device.require(type);
  if ((device.device.type() & CL_DEVICE_TYPE_CPU) != 0) skip("these kernels compile slowly on a CPU");
  std::set<std::uint64_t> seen;
  for (const plan::Profile& profile : plan::profiles_for(device.capabilities())) {
    for (const plan::GemmChoice& choice : profile.tiles(type)) {
      plan::Profile forced = profile;
      forced.gemm.choices.at(generator::ordinal(type)) = {choice};
      if (seen.insert(plan::gemm_kernels(forced, {type}).front().fingerprint()).second) {
        check_tile(device, type, forced, choice.tile);
      }
    }
  }
  CHECK_FALSE(seen.empty());
}

// The workspace is so small that the largest of these go slab by slab.
FLOAT_CASE("every tile of the tensor cores on triangles, in split mode", "[level3][tiles][modes]") {
  const ScopedEnvironment environment{{"KILN_COMPUTE_MODE", "split"}, {"KILN_MAX_WORKSPACE", "4M"}};
  Device device;
  const plan::GemmKind kind{{type, ComputeMode::split}};
  for (const plan::Profile& profile : forcing_each_narrow_tile(device, kind)) {
    const runtime::Trace trace;
    check_tile(device, type, profile, plan::narrow_choices(profile, kind).front().tile);
    CHECK(used_tensor_cores(trace));
  }
}

FLOAT_CASE("every tile of the tensor cores on triangles with infinities, in tf32 mode", "[level3][tiles][modes]") {
  const ScopedEnvironment environment{{"KILN_COMPUTE_MODE", "tf32"}};
  Device device;
  for (const plan::Profile& profile : forcing_each_narrow_tile(device, {{type, ComputeMode::tf32}})) {
    const runtime::Trace trace;
    const routines::UsingProfiles forced({&profile, 1});
    check_products_with_infinities(device, type, 300);
    CHECK(used_tensor_cores(trace));
  }
}

}  // namespace kiln::test
