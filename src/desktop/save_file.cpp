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
    if (!fs::exists(path)) return path;
  }
}

}  // namespace

SaveFile::SaveFile(const fs::path& folder) : folder_(folder) {
  if (folder.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
  lock_ = lock_folder(folder);
  if (fs::exists(folder / save_name)) stored_ = read_plain_file(folder / save_name, app::max_save_bytes + 1);
}

void SaveFile::apply(const app::SaveStep& step) const {
  if (!lock_) throw std::system_error(std::make_error_code(std::errc::no_lock_available));
  // A save that is a link, say into a synchronised folder, stays one.
  const fs::path path = fs::weakly_canonical(folder_ / save_name);
  if (step.set_aside) fs::rename(path, unused_name_for_damaged(path.parent_path()));
  if (!step.text.empty()) replace_file(path, fs::path(path) += ".new", step.text);
}

}  // namespace wingbeat::desktop
