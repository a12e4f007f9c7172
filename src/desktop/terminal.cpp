#include "desktop/terminal.hpp"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <cstdio>
#include <sstream>

#include <SDL.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace wingbeat::desktop {

#ifdef _WIN32

namespace {

/// A console shows every script only if it is given UTF-16.
class ConsoleBuffer : public std::stringbuf {
  int sync() override {
    const std::string text = str();
    str("");
    const int size = static_cast<int>(text.size());
    std::wstring wide(text.size(), 0);
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    return WriteConsoleW(console_, wide.data(), length, nullptr, nullptr) ? 0 : -1;
  }

  HANDLE console_ =
      CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
};

bool is_redirected(DWORD stream) {
  const HANDLE handle = GetStdHandle(stream);
  DWORD mode = 0;
  return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

bool has_console() { return GetConsoleOutputCP() != 0; }

void connect(std::ostream& stream, std::FILE* file, bool redirected) {
  if (redirected) {
    _setmode(_fileno(file), _O_BINARY);
  } else if (has_console()) {
    stream.rdbuf(new ConsoleBuffer);  // The stream is in use until the process ends.
    stream << std::unitbuf;
  }
}

/// Windows calls this on a thread of its own, and ends the process when it returns or after five seconds.
BOOL WINAPI on_console_event(DWORD kind) {
  if (kind != CTRL_CLOSE_EVENT) return FALSE;
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&quit);
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void connect_terminal() {
  const bool in = is_redirected(STD_INPUT_HANDLE);
  const bool out = is_redirected(STD_OUTPUT_HANDLE);
  const bool errors = is_redirected(STD_ERROR_HANDLE);
  if (AttachConsole(ATTACH_PARENT_PROCESS) && !in) std::freopen("CONIN$", "r", stdin);
  if (in) _setmode(_fileno(stdin), _O_BINARY);
  connect(std::cout, stdout, out);
  connect(std::cerr, stderr, errors);
}

void quit_when_terminal_closes() { SetConsoleCtrlHandler(on_console_event, TRUE); }

#else

void connect_terminal() {}

void quit_when_terminal_closes() {
  // SDL turns only SIGINT and SIGTERM into its event. Under nohup, the signal stays ignored.
  if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

#endif

void show_error(const std::string& message) {
  std::cerr << "wingbeat: " << message << '\n';
#ifdef _WIN32
  if (!has_console() && !is_redirected(STD_ERROR_HANDLE)) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Wingbeat", message.c_str(), nullptr);
  }
#endif
}

}  // namespace wingbeat::desktop
