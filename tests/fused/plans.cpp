#include "fused/stored_vector.hpp"
#include "plan/devices.hpp"
#include "plan/stream.hpp"
#include "routines/named_kernels.hpp"

namespace kiln::test {

TEST_CASE("fused plans stay within every device's limits, whatever n is", "[fused]") {
  fused::Builder builder;
  const fused::In x = builder.in();
  for (int i = 0; i < 256; ++i) builder.add(sum(x * i));
  const fused::AnyKernel widest = builder.finish();

  std::vector<const generator::Formula*> formulas;
  for (const fused::AnyKernel* kernel : {&widest, &routines::named_kernels().front().kernel}) {
    const fused::Definition& definition = *fused::Internals::definition(*kernel);
    for (const Storage storage :
         {Storage(Type::complex_float64), Storage(Type::float16), Storage::block_scaled(2),
          Storage::complex_block_scaled(6), Storage::block_scaled(24), Storage::block_scaled(64)}) {
      const std::vector<fused::Types::Vector> vectors(definition.vectors.size(), {storage});
      formulas.push_back(&definition.specialised({vectors}).formula);
    }
  }
  for (const runtime::Capabilities& device : synthetic_devices()) {
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      for (const generator::Formula* formula : formulas) {
        CAPTURE(device.name, profile.name, formula->name, formula->vectors.front().block);
        const generator::StreamKernel kernel = plan::stream_kernel(profile, *formula, true);
        const int64_t totals = generator::bytes_of_totals(*formula);
        REQUIRE(kernel.fingerprint() == plan::stream_kernel(profile, *formula, false).fingerprint());
        REQUIRE(kernel.group_size <= device.max_group_size);
        REQUIRE((kernel.group_size == 1 || kernel.group_size * totals < device.local_memory));
        REQUIRE(formula->rescaled_elements() % (kernel.team * kernel.lanes) == 0);
        REQUIRE((kernel.team == 1 || (device.ptx_architecture != 0 && kernel.group_size % 32 == 0)));
        REQUIRE(2 * totals * plan::stream_parts(profile, kernel, int64_t{1} << 50, 1, device.workspace_for_call()) <=
                device.workspace_for_call());
      }
    }
  }
}

}  // namespace kiln::test
