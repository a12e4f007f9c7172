#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

// Whatever fails here throws `std::system_error`.
namespace wingbeat::desktop {

/// For names that come from SDL.
std::filesystem::path utf8_path(std::string_view name);

/// Stops after `limit` bytes, so an endless source costs no more than that.
std::string read_at_most(std::FILE* file, std::size_t limit);
/// Likewise, but it refuses pipes and devices, which might never answer.
std::string read_plain_file(const std::filesystem::path& path, std::size_t limit);

/// Writes `draft`, beside the file, and renames it: whatever happens, `path` is the old file or the new,
/// whole.
void replace_file(const std::filesystem::path& path, const std::filesystem::path& draft,
                  std::string_view bytes);

}  // namespace wingbeat::desktop
