// The records file, which carries a player's records and courses from one device to another.
#include <algorithm>
#include <utility>

#include "profile/profile.hpp"

namespace wingbeat::profile {
namespace {

/// Loading stops at this size, well before the save would be too large to read back.
constexpr std::size_t max_merged_bytes = max_save_bytes / 4;
constexpr std::size_t most_files_at_once = 50;

/// Whether a best round of `file` is among the top ten of `own`.
bool shares_a_best(const Records& own, const Records& file) {
  return std::ranges::any_of(file.tables(), [&](const ScoreTable& table) {
    return table.top[0].score > 0 && std::ranges::count(own.table(table.key).top, table.top[0]) > 0;
  });
}

}  // namespace

std::string Profile::records_file() const {
  Save file;
  file.records = records_;
  file.library = own_.library;
  file.device = device_;
  return write_save(file);
}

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

  // A save of 1.0 or 1.1 names no device. If its best round is here, it is an earlier copy of a save that has
  // been counted.
  if (file.device == no_device && shares_a_best(records_, file.records)) file.records.counts.clear();

  Save merged;
  merged.records = records_;
  merged.library = own_.library;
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
