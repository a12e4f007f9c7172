#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

// The three things about files that standard C++ cannot do. All else in the program is portable.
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

/// Returns once what was written is on the disk. On failure it returns false and sets `errno`.
bool flush_to_disk(std::FILE* file);

}  // namespace wingbeat::desktop
