// What src/platform promises on every system.
#include <array>

#include "platform/child_process.hpp"
#include "platform/compiler.hpp"
#include "platform/files.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

using namespace std::chrono_literals;
using platform::File;

// Until the other end has gone.
std::string all_from(platform::Pipe pipe) {
  std::string text;
  for (std::array<char, 64> part{}; const auto bytes = pipe.read(std::as_writable_bytes(std::span(part)), 1s);) {
    text.append(part.data(), *bytes);
  }
  return text;
}

}  // namespace

TEST_CASE("a file's lock excludes others until it is closed", "[platform]") {
  const TemporaryFolder folder;
  const std::string path = write_file(folder.path() / "file", "");
  const File other(path, File::Mode::read);
  {
    const File holder(path, File::Mode::append);
    CHECK(holder.try_lock());
    CHECK_FALSE(other.try_lock());
  }
  CHECK(other.try_lock());
}

TEST_CASE("a file is created only where there is none, and then takes another's place", "[platform]") {
  const TemporaryFolder folder;
  const std::string path = write_file(folder.path() / "file", "old");
  CHECK_THROWS_AS(File(path, File::Mode::create), std::system_error);

  const File reader(path, File::Mode::read), draft(folder.path() / "draft", File::Mode::create_private);
  draft.append("new");
  draft.replace(path);
  CHECK(contents_of(path) == "new");
  CHECK(reader.head(100) == "old");
  CHECK(platform::exposure_of(path) == platform::Exposure::none);
}

TEST_CASE("a child process answers through its pipe, and tells how it ended", "[platform]") {
  platform::ChildProcess child({"sh", "-c", "read -r word; echo $GREETING $word >&0; exit 3"}, {"GREETING=hello"});
  std::array<std::byte, 1> room{};
  CHECK(child.pipe().read(room, 10ms) == 0);

  constexpr std::string_view word = "world\n";
  CHECK(child.pipe().write(std::as_bytes(std::span(word)), 1s) == word.size());
  CHECK(all_from(child.pipe()) == "hello world\n");
  CHECK_FALSE(child.pipe().write(room, 1s));
  CHECK(child.end() == "exit status 3");
}

TEST_CASE("a program that does not exist starts no child process", "[platform]") {
  const TemporaryFolder folder;
  CHECK_THROWS_AS(platform::ChildProcess({(folder.path() / "missing").string()}, {}), std::system_error);
}

TEST_CASE("an overflow is noticed at the limit of the result's type", "[platform]") {
  std::int64_t result = 0;
  CHECK((!platform::add_overflows(INT64_MAX - 1, 1, result) && result == INT64_MAX));
  CHECK(platform::add_overflows(INT64_MAX, 1, result));
  CHECK((!platform::multiply_overflows(INT64_MIN / 2, 2, result) && result == INT64_MIN));
  CHECK(platform::multiply_overflows(INT64_MIN / 2, -2, result));
}

}  // namespace kiln::test
