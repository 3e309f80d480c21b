// Reads and makes access control lists.
#include "platform/windows/security.hpp"

#include <aclapi.h>
#include <sddl.h>

#include <algorithm>
#include <array>

namespace kiln::platform {
namespace {

constexpr ACCESS_MASK rights_to_change = FILE_WRITE_DATA | FILE_APPEND_DATA | FILE_DELETE_CHILD | DELETE | WRITE_DAC |
                                         WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;

std::wstring name_of(PSID account) {
  wchar_t* name = nullptr;
  checked(ConvertSidToStringSidW(account, &name));
  const LocalMemory owned(name);
  return name;
}

std::wstring this_user() {
  HANDLE token = nullptr;
  checked(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
  const Handle owned(token);
  struct {
    TOKEN_USER user;
    std::array<std::byte, SECURITY_MAX_SID_SIZE> room;
  } answer{};
  DWORD bytes = 0;
  checked(GetTokenInformation(token, TokenUser, &answer, sizeof(answer), &bytes));
  return name_of(answer.user.User.Sid);
}

bool is_trusted(PSID account) {
  constexpr std::array kinds{WinLocalSystemSid, WinBuiltinAdministratorsSid, WinCreatorOwnerRightsSid};
  return std::ranges::any_of(kinds, [&](WELL_KNOWN_SID_TYPE kind) { return IsWellKnownSid(account, kind); }) ||
         name_of(account) == this_user();
}

bool lets_others_change(ACL* list) {
  if (list == nullptr) return true;  // as on FAT
  for (DWORD i = 0; i < list->AceCount; ++i) {
    void* place = nullptr;
    checked(GetAce(list, i, &place));
    auto* const entry = static_cast<ACCESS_ALLOWED_ACE*>(place);
    if (entry->Header.AceType != ACCESS_ALLOWED_ACE_TYPE || (entry->Header.AceFlags & INHERIT_ONLY_ACE) != 0) continue;
    if ((entry->Mask & rights_to_change) != 0 && !is_trusted(&entry->SidStart)) return true;
  }
  return false;
}

}  // namespace

Exposure exposure_of_open(HANDLE file) {
  PSID owner = nullptr;
  ACL* list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  const DWORD error = GetSecurityInfo(file, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                                      &owner, nullptr, &list, nullptr, &descriptor);
  const LocalMemory owned(descriptor);
  if (error != ERROR_SUCCESS || owner == nullptr || !is_trusted(owner)) return Exposure::foreign_owner;
  return lets_others_change(list) ? Exposure::writable_by_others : Exposure::none;
}

// It inherits nothing, and hands all rights down to the user alone.
PrivateAccess::PrivateAccess() {
  const std::wstring text = L"D:P(A;OICI;FA;;;" + this_user() + L")";
  checked(ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1,
                                                               &attributes_.lpSecurityDescriptor, nullptr));
  descriptor_.reset(attributes_.lpSecurityDescriptor);
}

}  // namespace kiln::platform
