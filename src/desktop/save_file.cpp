#include "desktop/save_file.hpp"

#include <chrono>
#include <system_error>
#include <thread>

#include "desktop/files.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr const char* save_name = "save.txt";

/// It gives up in the end, because the holder may be a suspended process.
File lock_folder(const fs::path& folder) {
  try {
    fs::create_directories(folder);
    File file = open_file(folder / "save.lock", "ab");
    for (auto waited = 0ms; waited < 5s; waited += 5ms) {
      if (try_lock(file.get())) return file;
      std::this_thread::sleep_for(5ms);
    }
    return nullptr;
  } catch (const std::system_error&) {
    return nullptr;
  }
}

fs::path unused_name_for_damaged(const fs::path& folder) {
  for (int number = 1;; ++number) {
    fs::path path = folder / ("save.damaged-" + std::to_string(number) + ".txt");
    if (!fs::exists(fs::symlink_status(path))) return path;
  }
}

}  // namespace

SaveFile::SaveFile(const fs::path& folder) : folder_(folder) {
  if (folder.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
  lock_ = lock_folder(folder);
  if (fs::exists(folder / save_name))
    stored_ = read_plain_file(folder / save_name, profile::max_save_bytes + 1);
}

void SaveFile::apply(const profile::SaveStep& step) const {
  if (step.text.empty()) return;
  if (!lock_) throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  const fs::path path = follow_links(folder_ / save_name);
  const fs::path draft_name = path.filename() += ".new";
  if (!step.back_up) return replace_file(path, step.text, draft_name);

  // A damaged save is copied, not moved: until the new one is whole, it alone holds the good records.
  const fs::path copy = unused_name_for_damaged(path.parent_path());
  try {
    fs::copy_file(path, copy);
    flush_to_disk(open_file(copy, "r+b").get());
    replace_file(path, step.text, draft_name);
  } catch (const std::system_error&) {
    fs::remove(copy);
    throw;
  }
}

}  // namespace wingbeat::desktop
