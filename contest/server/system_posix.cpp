#ifndef _WIN32

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "contest/server/limits.hpp"
#include "contest/server/system.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS declares it nowhere.

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

#ifdef __APPLE__
constexpr const char* opener = "open";
constexpr const char* data_in_home = "Library/Application Support";
#else
constexpr const char* opener = "xdg-open";
constexpr const char* data_in_home = ".local/share";
#endif

fs::path variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

/// The program gets a process group of its own, or Ctrl+C would close the browser too.
bool start(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawn_file_actions_t files{};
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &files, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  return error == 0;
}

}  // namespace

void prepare_output() {}
void show_failure(const std::string& /*message*/) {}

void catch_stop_signals(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGTERM, handler);
  // Under nohup, the server is meant to outlive its terminal.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, handler);
  // A closed pipe and a file past its quota are errors to report, not reasons to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

unsigned claim_connections() {
  constexpr rlim_t kept_for_store = 32;
  constexpr rlim_t wanted = max_connections + kept_for_store;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min(files.rlim_max, wanted);
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<unsigned>(std::clamp(files.rlim_cur, kept_for_store + 1, wanted) - kept_for_store);
}

fs::path data_folder() {
  if (fs::path chosen = variable("WINGBEAT_DATA_DIR"); !chosen.empty()) return chosen;
  if (const fs::path data = variable("XDG_DATA_HOME"); data.is_absolute()) return data / "wingbeat";
  const fs::path home = variable("HOME");
  if (home.empty()) throw std::runtime_error("you have no home folder; name a folder in WINGBEAT_DATA_DIR");
  return home / data_in_home / "wingbeat";
}

void make_private(const fs::path& path) {
  std::error_code ignored;
  fs::permissions(path, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void create_private(const fs::path& file) {
  const int made = open(file.c_str(), O_CREAT | O_EXCL | O_WRONLY, S_IRUSR | S_IWUSR);
  if (made >= 0) close(made);
}

std::shared_ptr<void> try_lock(const fs::path& file) {
  const int descriptor = open(file.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category(), file.string());
  std::shared_ptr<int> lock(new int(descriptor), [](const int* held) {
    close(*held);
    delete held;
  });
  // A network's file system may have no locks. Two servers are then better than none.
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return nullptr;
  return lock;
}

bool open_in_browser(const std::string& link, const fs::path& folder) {
  // A system within WSL belongs to one user of Windows, whose browser cannot read its files.
  if (is_under_wsl()) return start({"cmd.exe", "/c", "start", link});

  // Every user can read a program's arguments, so the browser gets a private page that leads on to the link.
  // Ubuntu's browsers are snaps, which may not look into hidden folders.
  const fs::path home = variable("HOME");
  std::error_code ignored;
  const fs::path page = (fs::exists(home / "snap", ignored) ? home : folder) / "wingbeat-contest.html";
  fs::remove(page, ignored);
  create_private(page);
  std::ofstream(page)
      << R"(<!doctype html><title>Wingbeat</title><meta http-equiv="refresh" content="0; url=)" << link
      << "\">\n";
  return start({opener, page.string()});
}

bool is_under_wsl() { return !variable("WSL_DISTRO_NAME").empty(); }

}  // namespace wingbeat::contest

#endif
