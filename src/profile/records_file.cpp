// The records file, which carries a player's records and courses from one device to another.
#include <algorithm>
#include <utility>

#include "profile/profile.hpp"

namespace wingbeat::profile {
namespace {

/// Loading stops at this size, well before the save would be too large to read back.
constexpr std::size_t max_merged_bytes = max_save_bytes / 4;
constexpr std::size_t most_files_at_once = 50;

/// A save without settings and the last round. g++ 12 warns falsely of a designated initialiser here.
Save save_of(const Records& records, const Library& library, DeviceId device) {
  Save save;
  save.records = records;
  save.library = library;
  save.device = device;
  return save;
}

}  // namespace

std::string Profile::records_file() const { return write_save(save_of(records_, own_.library, device_)); }

LoadResult Profile::load_records_file(std::string_view text, Date today) {
  const std::vector<std::string> saves = find_saves(text);
  if (saves.empty()) return LoadResult::not_records;
  if (text.size() > max_save_bytes || saves.size() > most_files_at_once) return LoadResult::too_large;
  LoadResult result = LoadResult::nothing_new;
  for (const std::string& save : saves) result = std::max(result, load_save(save, today));
  return result;
}

LoadResult Profile::load_save(std::string_view text, Date today) {
  Save file;
  const SaveHealth health = read_save(text, file);
  if (health == SaveHealth::newer) return LoadResult::newer_version;

  Save merged = save_of(records_, own_.library, device_);
  merged.library.merge(file.library);
  merged.records.merge(file.records, today);
  merged.records.forget_old_bests(merged.library);
  const bool is_new = merged.records != records_ || merged.library != own_.library;
  if (is_new && write_save(merged).size() > max_merged_bytes) return LoadResult::too_large;

  records_ = std::move(merged.records);
  own_.library = std::move(merged.library);
  if (health == SaveHealth::damaged) return LoadResult::partly_merged;
  return is_new ? LoadResult::merged : LoadResult::nothing_new;
}

}  // namespace wingbeat::profile
