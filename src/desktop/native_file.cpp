#include "desktop/native_file.hpp"

#include <cerrno>
#include <system_error>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace wingbeat::desktop {
namespace {

void require(bool success) {
  if (!success) throw std::system_error(errno, std::generic_category());
}

}  // namespace

#ifdef _WIN32

File open_file(const std::filesystem::path& path, const char* mode) {
  File file{_wfopen(path.c_str(), std::filesystem::path(mode).c_str())};
  require(file != nullptr);
  return file;
}

bool try_lock(std::FILE* file) { return _locking(_fileno(file), _LK_NBLCK, 1) == 0 || errno != EACCES; }

void flush_to_disk(std::FILE* file) { require(std::fflush(file) == 0 && _commit(_fileno(file)) == 0); }

// Here a new file takes its rights from its folder.
void copy_access_rights(const std::filesystem::path&, std::FILE*) {}

SignalBlocker::SignalBlocker() { std::signal(SIGINT, SIG_IGN); }
SignalBlocker::~SignalBlocker() { std::signal(SIGINT, SIG_DFL); }

#else

File open_file(const std::filesystem::path& path, const char* mode) {
  File file{std::fopen(path.c_str(), mode)};
  require(file != nullptr);
  return file;
}

bool try_lock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void flush_to_disk(std::FILE* file) { require(std::fflush(file) == 0 && fsync(fileno(file)) == 0); }

void copy_access_rights(const std::filesystem::path& model, std::FILE* file) {
  struct stat rights{};
  if (stat(model.c_str(), &rights) != 0) return;
  // Anyone may give a file to a group of theirs, but only root to another user.
  std::ignore = fchown(fileno(file), static_cast<uid_t>(-1), rights.st_gid);
  std::ignore = fchown(fileno(file), rights.st_uid, static_cast<gid_t>(-1));
  fchmod(fileno(file), rights.st_mode & 0777U);
}

SignalBlocker::SignalBlocker() {
  sigset_t delayed;
  sigemptyset(&delayed);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&delayed, signal);
  pthread_sigmask(SIG_BLOCK, &delayed, &before_);
}

SignalBlocker::~SignalBlocker() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

#endif

}  // namespace wingbeat::desktop
