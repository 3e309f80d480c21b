#include "routines/convolution.hpp"

#include "plan/gemm.hpp"
#include "routines/gemm.hpp"

namespace kiln::routines {
namespace {

generator::PatchCopyKernel copy_kernel(const plan::Profile& profile, Type type, bool to_image) {
  return {plan::elementwise_runs(profile), type, to_image};
}

void copy(Call& call, Type type, bool to_image, const generator::PatchCopyArguments& arguments) {
  if (arguments.patches.image_size() == 0) return;
  call.with_best_profile([&](const plan::Profile& profile) {
    if (arguments.patches.taps() > profile.max_steps) {
      runtime::fail<Unsupported>(CL_INVALID_DEVICE, "{}: the kernel has {} taps, but this driver's limit is {}",
                                 call.name(), arguments.patches.taps(), profile.max_steps);
    }
    const generator::PatchCopyKernel kernel = copy_kernel(profile, type, to_image);
    return call.launch(kernel, arguments, kernel.groups(arguments.patches));
  });
}

}  // namespace

void im2col(Call& call, const Patches& patches, const VectorView& image, const VectorView& matrix) {
  copy(call, image.type, false, {patches, image.memory, matrix.memory});
}

void col2im(Call& call, const Patches& patches, const VectorView& matrix, const VectorView& image) {
  copy(call, image.type, true, {patches, image.memory, matrix.memory});
}

void convgemm(Call& call, const Patches& patches, std::int64_t kernel_count, std::int64_t batch,
              const VectorView& images, const VectorView& kernels, const VectorView& result) {
  const std::int64_t m = patches.rows(), n = kernel_count, k = patches.columns();
  gemm(call, {.alpha = {1},
              .a = {images.memory, images.type, m, k, 0, 0, patches.image_size(), batch},
              .b = {kernels.memory, kernels.type, k, n, 1, k, 0, batch},
              .beta = {0},
              .c = {result.memory, result.type, m, n, 1, m, m * n, batch},
              .patches = &patches});
}

void list_im2col(const Variants& variants) { variants.add(copy_kernel(variants.profile, variants.type, false)); }
void list_col2im(const Variants& variants) { variants.add(copy_kernel(variants.profile, variants.type, true)); }

void list_convgemm(const Variants& variants) {
  for (const auto& kernel : plan::gemm_kernels(variants.profile, {.format = {variants.type}, .has_patches = true}))
    variants.add(kernel);
  list_scale(variants);
}

}  // namespace kiln::routines
