#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// SDL 2 has no file dialog, so the records file has a fixed place. What fails here throws
// `std::system_error`.
namespace wingbeat::desktop {

/// Writes `wingbeat-records.txt` in the folder, with a number in its name if that is taken: the file that is
/// there may be the only copy of another device's records. Returns the name.
std::string write_records_file(const std::filesystem::path& folder, std::string_view text);

/// The text of the newest `wingbeat-records*.txt` in the folder, which also finds a browser's download.
/// Nothing if there is none.
std::optional<std::string> read_newest_records_file(const std::filesystem::path& folder);

}  // namespace wingbeat::desktop
