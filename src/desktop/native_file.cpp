#include "desktop/native_file.hpp"

#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace wingbeat::desktop {

File open_file(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
  File file{_wfopen(path.c_str(), std::filesystem::path(mode).c_str())};
#else
  File file{std::fopen(path.c_str(), mode)};
#endif
  if (!file) throw std::system_error(errno, std::generic_category());
  return file;
}

bool try_lock(std::FILE* file) {
#ifdef _WIN32
  return _locking(_fileno(file), _LK_NBLCK, 1) == 0 || errno != EACCES;
#else
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#endif
}

bool flush_to_disk(std::FILE* file) {
#ifdef _WIN32
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

}  // namespace wingbeat::desktop
