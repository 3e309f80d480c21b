// Access control lists, and the rule that an open file cannot be replaced.
#include "platform/windows/win32.hpp"

// After windows.h.
#include <sddl.h>

#include "platform/files.hpp"
#include "runtime/small_cache.hpp"

namespace kiln::test {

TEST_CASE("an entry that everyone can write is passed over", "[runtime][cache]") {
  const TemporaryFolder folder;
  const runtime::DiskCache cache = cache_in(folder.path());
  cache.store(numbered_key(1), holding("code"));
  CHECK(cache.load(numbered_key(1)) == "code");

  PSECURITY_DESCRIPTOR descriptor = nullptr;
  REQUIRE(
      ConvertStringSecurityDescriptorToSecurityDescriptorW(L"D:(A;;FA;;;WD)", SDDL_REVISION_1, &descriptor, nullptr));
  const platform::LocalMemory owned(descriptor);
  REQUIRE(SetFileSecurityW(entry_of(folder.path(), 1).c_str(), DACL_SECURITY_INFORMATION, descriptor));
  CHECK_FALSE(cache.load(numbered_key(1)));
}

TEST_CASE("an entry that is held open stays whole when it cannot be replaced", "[runtime][cache]") {
  const TemporaryFolder folder;
  const runtime::DiskCache cache = cache_in(folder.path());
  cache.store(numbered_key(1), holding("old"));
  const platform::File reader(entry_of(folder.path(), 1), platform::File::Mode::read);
  cache.store(numbered_key(1), holding("new"));
  CHECK(cache.load(numbered_key(1)) == "old");
  CHECK(cache.items().size() == 1);
}

}  // namespace kiln::test
