#include "fused/stored_vector.hpp"
#include "plan/axis.hpp"
#include "plan/devices.hpp"
#include "plan/formulas.hpp"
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

TEST_CASE("a plan along an axis has a prepared kernel that reaches every element", "[fused][axis]") {
  const generator::Formula formula = weighted_along_axis(GENERATE("half", "s"), "half");
  for (const runtime::Capabilities& device : synthetic_devices()) {
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      const std::vector<generator::AxisKernel> prepared = plan::axis_kernels(profile, formula);
      for (int64_t n = 1; n < int64_t{1} << 33; n += n / 3 + 1) {
        for (const auto& [length, batch] : {std::pair{n, 1}, {n, 1000}, {8 * n, 1}, {8 * n, 1000}}) {
          CAPTURE(device.name, profile.name, length, batch);
          generator::AxisArguments arguments{length, {batch, 1, 1}, {3, {.increment = 1, .strides = {length}}}};
          const generator::AxisKernel kernel = plan::plan_axis(profile, formula, 1 << 20, arguments);
          const int64_t group_size = kernel.stream.group_size, lanes = kernel.stream.lanes;
          REQUIRE(std::ranges::count(prepared, kernel.fingerprint(), &generator::AxisKernel::fingerprint) == 1);
          REQUIRE((kernel.reads_again || arguments.team * kernel.spans * lanes >= length));
          REQUIRE((kernel.spans == 0 || (arguments.parts == 1 && length < 1 << 30)));
          REQUIRE((!kernel.is_one_team() || arguments.team == group_size));
          REQUIRE((profile.cpu_schedule || arguments.share * arguments.team == group_size));
          REQUIRE((kernel.is_ragged ? length >= generator::least_ragged_spans * lanes
                                    : profile.cpu_schedule || length % lanes == 0));
        }
      }
    }
  }
}

}  // namespace kiln::test
