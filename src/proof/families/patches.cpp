// Problems for im2col and col2im.
#include "proof/patches.hpp"

#include "proof/families/families.hpp"

namespace kiln::proof {

void pose(Problems& problems, const generator::PatchCopyKernel& kernel) {
  for (Problem& problem : problems.add_both_styles()) {
    problem.batch = 1;
    const int64_t tasks_of_group = int64_t{kernel.group_size} * kernel.run;
    generator::Patches patches = patches_for(tasks_of_group / 3 + 9, 18, problem.is_awkward());
    if (problem.is_awkward()) std::swap(patches.down, patches.across);
    const int64_t rows = patches.rows(), columns = patches.columns();
    const VectorView image = problem.vector("the image", kernel.type, patches.image_size(), 1, problem.strided());
    const VectorView matrix = problem.vector("the matrix", kernel.type, rows * columns, 1, problem.strided());
    problem.launch(kernel, generator::PatchCopyArguments{patches, image.memory, matrix.memory}, kernel.groups(patches));

    std::vector<Complex> added(patches.image_size());
    for (int64_t index = 0; index < rows * columns; ++index) {
      const Cell cell(matrix, 0, index);
      const std::optional<int64_t> pixel = pixel_at(patches, index % rows, index / rows);
      if (!kernel.to_image) cell.expect(pixel ? Cell(image, 0, *pixel).value() : 0);
      if (pixel) added[*pixel] += cell.value();
    }
    for (int64_t pixel = 0; kernel.to_image && pixel < patches.image_size(); ++pixel)
      Cell(image, 0, pixel).expect(Cell(image, 0, pixel).value() + added[pixel]);
  }
}

}  // namespace kiln::proof
