// The parsers on damaged input. Checksums are made right again, so that the damage reaches what lies behind them.
#include "plan/profile.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"
#include "runtime/caches/bundle.hpp"
#include "runtime/caches/container.hpp"
#include "runtime/caches/disk_cache.hpp"
#include "runtime/files.hpp"
#include "runtime/probes.hpp"
#include "support/rounds.hpp"

#include <xxhash.h>

namespace kiln::test {
namespace {

constexpr std::size_t header_bytes = 32;

std::string stored(const std::string& name) { return contents_of(KILN_TESTS_FOLDER "/stored/" + name); }

std::string mutated(std::string bytes, Dice& dice) {
  constexpr std::array numbers{"0", "1", "2", "3", "7", "64", "-1", "4096", "2147483648", "1e999", "nan", "0.5", ""};
  for (std::int64_t changes = dice.size(4); changes > 0 && !bytes.empty(); --changes) {
    const auto place = static_cast<std::size_t>(dice.below(bytes.size()));
    const std::size_t digits = bytes.find_first_of("0123456789", place), word = bytes.find(' ', place);
    const std::string piece = bytes.substr(dice.below(bytes.size()), dice.size(40));
    switch (dice.below(8)) {
      case 0: bytes[place] = static_cast<char>(dice.bits()); break;
      case 1: bytes.erase(place, dice.size(40)); break;
      case 2: bytes.insert(place, piece); break;
      case 3:
        if (word == std::string::npos) break;
        if (const std::size_t other = bytes.find(' ', dice.below(bytes.size())); other != std::string::npos) {
          const auto name_at = [&](std::size_t space) { return bytes.find_first_of(" (\n", space + 1) - space; };
          bytes.replace(word, name_at(word), bytes.substr(other, name_at(other)));
        }
        break;
      default:
        if (digits == std::string::npos) break;
        bytes.replace(digits, bytes.find_first_not_of("0123456789", digits) - digits, dice.among(numbers));
    }
  }
  return bytes;
}

std::string with_mutated_body(const std::string& container, Dice& dice) {
  const std::string body = mutated(container.substr(header_bytes), dice);
  runtime::ContainerWriter length_and_checksum;
  length_and_checksum.number(body.size());
  length_and_checksum.number(XXH3_64bits(body.data(), body.size()));
  return container.substr(0, header_bytes / 2) + length_and_checksum.body() + body;
}

// `parse` must return, or refuse with a message that names `origin`.
void fuzz(int rounds, const std::string& origin, const std::function<std::string(Dice&)>& damaged,
          const std::function<void(const std::string&)>& parse) {
  for_each_round(rounds, [&](Dice& dice) {
    const std::string bytes = damaged(dice);
    CAPTURE(bytes);
    try {
      parse(bytes);
    } catch (const Error& error) {
      CHECK(contains(error.what(), origin));
    }
  });
}

runtime::Capabilities any_gpu() {
  runtime::Capabilities can = Device(Configuration::gpu).capabilities();
  can.name = "first card";
  can.double_precision = true;
  return can;
}

}  // namespace

TEST_CASE("damaged bundles with right checksums", "[fuzz]") {
  const std::string whole = stored("format-1.bundle");
  fuzz(
      5000, "the file", [&](Dice& dice) { return with_mutated_body(whole, dice); },
      [](const std::string& bytes) { runtime::parse_bundle(bytes, "the file"); });
}

TEST_CASE("damaged cache entries with right checksums", "[fuzz]") {
  const ScopedCache folder;
  const runtime::DiskCache cache(runtime::Settings::from_environment());
  cache.store(std::string(runtime::key_digits, 'a'), {"a label", "a device", "some code"});
  const std::filesystem::path path = cache.items().at(0).path;
  const std::string whole = contents_of(path);
  fuzz(
      1000, path.string(), [&](Dice& dice) { return with_mutated_body(whole, dice); },
      [&](const std::string& bytes) { runtime::DiskCache::read(write_file(path, bytes)); });
}

TEST_CASE("damaged manifests are refused or give kernels", "[fuzz]") {
  const runtime::Capabilities can = any_gpu();
  const plan::Profile profile = plan::profiles_for(can).front();
  const std::array texts{stored("format-1.manifest"),
                         std::string("sdot # a comment\nsgemm: sgemm local 64x64x16 NN\n")};
  fuzz(
      2000, "the file", [&](Dice& dice) { return mutated(dice.among(texts), dice); },
      [&](const std::string& text) {
        const routines::Selection selection({runtime::tidy_text(text, "the file"), "the file"}, can);
        CHECK(selection.sources(profile).empty() == selection.is_empty());
      });
}

TEST_CASE("damaged profiles are refused or give kernels", "[fuzz]") {
  const runtime::Capabilities can = any_gpu();
  const routines::Selection selection({"sgemm, zgemm, sdot, sgemv, strsv"}, can);
  const std::string whole = stored("format-1.json");
  fuzz(
      1000, "the file", [&](Dice& dice) { return mutated(whole, dice); },
      [&](const std::string& text) {
        const auto profile = routines::profile_from(text, "the file", can);
        if (profile) CHECK_FALSE(selection.sources(*profile).empty());
      });
}

}  // namespace kiln::test
