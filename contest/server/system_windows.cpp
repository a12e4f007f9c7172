#ifdef _WIN32

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// These need windows.h before them.
#include <sddl.h>
#include <shellapi.h>

#include "contest/server/system.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

using Local = std::unique_ptr<void, decltype(&LocalFree)>;

/// A security descriptor that gives all rights to the user, passes them on to new files, and inherits none.
Local only_this_user() {
  HANDLE token = nullptr;
  OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token);
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  const bool is_known = GetTokenInformation(token, TokenUser, user.data(), user.size(), &size);
  CloseHandle(token);

  wchar_t* id = nullptr;
  void* descriptor = nullptr;
  if (is_known && ConvertSidToStringSidW(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &id)) {
    const std::wstring rights = L"D:P(A;OICI;FA;;;" + std::wstring(id) + L")";
    LocalFree(id);
    ConvertStringSecurityDescriptorToSecurityDescriptorW(rights.c_str(), SDDL_REVISION_1, &descriptor,
                                                         nullptr);
  }
  if (!descriptor) throw std::runtime_error("cannot tell which user this is");
  return {descriptor, LocalFree};
}

}  // namespace

void prepare_output() {
  SetConsoleOutputCP(CP_UTF8);
  // A CSV file has its own line ends.
  _setmode(_fileno(stdout), _O_BINARY);
}

void show_failure(const std::string& message) {
  DWORD process = 0;
  const bool has_own_console = GetConsoleProcessList(&process, 1) == 1 && _isatty(_fileno(stderr));
  // The manifest makes this function take UTF-8.
  if (has_own_console) MessageBoxA(nullptr, message.c_str(), "Wingbeat", MB_ICONERROR);
}

void catch_stop_signals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGBREAK}) std::signal(signal, handler);
}

// On Windows, libmicrohttpd can watch 2,048 sockets.
unsigned claim_connections() { return 2000; }

fs::path data_folder() {
  if (const wchar_t* chosen = _wgetenv(L"WINGBEAT_DATA_DIR"); chosen && *chosen) return chosen;
  if (const wchar_t* data = _wgetenv(L"APPDATA"); data && *data) return fs::path(data) / "wingbeat";
  throw std::runtime_error("you have no folder for data; name one in WINGBEAT_DATA_DIR");
}

void make_private(const fs::path& path) {
  SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, only_this_user().get());
}

void create_private(const fs::path& file) {
  const Local descriptor = only_this_user();
  SECURITY_ATTRIBUTES security{sizeof security, descriptor.get(), FALSE};
  const HANDLE made = CreateFileW(file.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, 0, nullptr);
  if (made != INVALID_HANDLE_VALUE) CloseHandle(made);
}

std::shared_ptr<void> try_lock(const fs::path& file) {
  const HANDLE unshared = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, 0, nullptr);
  if (unshared != INVALID_HANDLE_VALUE) return {unshared, CloseHandle};
  const DWORD error = GetLastError();
  if (error == ERROR_SHARING_VIOLATION) return nullptr;
  throw std::system_error(static_cast<int>(error), std::system_category(), file.string());
}

// Windows shows a program's arguments to no other user.
bool open_in_browser(const std::string& link, const fs::path& /*folder*/) {
  constexpr INT_PTR last_error_code = 32;
  const auto result = ShellExecuteA(nullptr, "open", link.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(result) > last_error_code;
}

bool is_under_wsl() { return false; }

}  // namespace wingbeat::contest

#endif
