#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

// Whatever fails here throws `std::system_error`.
namespace wingbeat::desktop {

/// Makes a path of a UTF-8 name, such as an argument or one from SDL. On Windows, `path` itself would take
/// them for another encoding.
std::filesystem::path utf8_path(std::string_view name);

/// Reads to the end of the file or to `limit` bytes, so an endless source costs no more than that.
std::string read_at_most(std::FILE* file, std::size_t limit);
/// Reads up to `limit` bytes of a regular file. It refuses pipes and devices, which might never answer.
std::string read_plain_file(const std::filesystem::path& path, std::size_t limit);

/// The file that `path` leads to through any links, whether or not that file exists.
std::filesystem::path follow_links(std::filesystem::path path);

/// Finds out, before some long work, whether `replace_file` would be allowed.
void check_replaceable(const std::filesystem::path& path);

/// Writes a draft beside the file and renames it: whatever happens, `path` is the old file or the new, whole.
/// Links, permissions and the owner stay, and a read-only file is refused. A caller that holds a lock may
/// name the draft, so that it replaces any that a crash left behind.
void replace_file(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& draft_name = {});

}  // namespace wingbeat::desktop
