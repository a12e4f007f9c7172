#pragma once

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>

// What standard C++ cannot do with files.
namespace wingbeat::desktop {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/// `std::fopen` for a name in any script. Throws `std::system_error`.
File open_file(const std::filesystem::path& path, const char* mode);

/// Takes a lock that lasts until the file is closed or the process ends. False while another holds it.
/// A file system that has no locks grants it.
bool try_lock(std::FILE* file);

/// Returns once what was written is on the disk. Throws `std::system_error`.
void flush_to_disk(std::FILE* file);

/// Gives `file` the permissions, owner and group of `model`, if that exists, as far as this user may.
void copy_access_rights(const std::filesystem::path& model, std::FILE* file);

/// While it exists, Ctrl+C and its like do not end the program by way of this thread.
class SignalBlocker {
 public:
  SignalBlocker();
  ~SignalBlocker();
  SignalBlocker(const SignalBlocker&) = delete;
  SignalBlocker& operator=(const SignalBlocker&) = delete;

#ifndef _WIN32
 private:
  sigset_t before_{};
#endif
};

}  // namespace wingbeat::desktop
