#include "desktop/records_file.hpp"

#include "desktop/files.hpp"
#include "profile/save_format.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stem = "wingbeat-records";

bool is_records_file(const fs::directory_entry& entry) {
  const std::u8string name = entry.path().filename().u8string();
  return name.starts_with(std::u8string(stem.begin(), stem.end())) && name.ends_with(u8".txt") &&
         entry.is_regular_file();
}

}  // namespace

std::string write_records_file(const fs::path& folder, std::string_view text) {
  fs::create_directories(folder);
  std::string name = std::string(stem).append(".txt");
  for (int number = 2; fs::exists(fs::symlink_status(folder / name)); ++number)
    name = std::string(stem).append("-").append(std::to_string(number)).append(".txt");
  replace_file(folder / name, text);
  return name;
}

std::optional<std::string> read_newest_records_file(const fs::path& folder) {
  if (!fs::is_directory(folder)) return std::nullopt;
  std::optional<fs::directory_entry> newest;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_records_file(entry) && (!newest || entry.last_write_time() > newest->last_write_time()))
      newest = entry;
  }
  if (!newest) return std::nullopt;
  return read_plain_file(newest->path(), profile::max_save_bytes + 1);
}

}  // namespace wingbeat::desktop
