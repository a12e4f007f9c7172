// The records file, which carries a player's records and courses from one device to another.
#include <algorithm>
#include <utility>

#include "profile/profile.hpp"

namespace wingbeat::profile {
namespace {

/// Loading stops at this size, well before the save would be too large to read back.
constexpr std::size_t max_merged_bytes = max_save_bytes / 4;
constexpr std::size_t most_files_at_once = 50;

}  // namespace

std::string Profile::records_file() {
  if (device_ == this_device) device_ = new_id();
  Save file{.records = shown_, .library = library_, .device = device_};
  // Another window's unfinished round may yet end with a different medal, so it is not counted.
  file.records.counts = records_.counts;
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

  const auto finished_counts = file.records.counts;
  for (const Unfinished& round : file.unfinished) file.records.add(round.outcome, today);
  file.records.counts = finished_counts;
  load_counts(file);

  Save merged{.records = records_, .library = library_};
  load_courses(file.library, merged.library);
  merged.records.merge(file.records, today);
  merged.records.forget_old_bests(merged.library);
  const bool is_new = merged.records != records_ || merged.library.list() != courses();
  if (is_new && write_save(merged).size() > max_merged_bytes) return LoadResult::too_large;

  records_ = std::move(merged.records);
  library_ = std::move(merged.library);
  shown_.merge(records_, today);
  if (health == SaveHealth::damaged) return LoadResult::partly_merged;
  return is_new ? LoadResult::merged : LoadResult::nothing_new;
}

/// Renames the devices in the file's counts to what they are called here.
void Profile::load_counts(Save& file) const {
  std::map<DeviceId, RoundCounts> renamed;
  for (const auto& [named, counts] : file.records.counts) {
    const DeviceId device = named == this_device ? file.device : named;
    if (device != this_device) renamed[device == device_ ? this_device : device].merge(counts);
  }
  // The rounds of a save without an id may be among ours already, so only those beyond our total are new.
  if (file.device == this_device) {
    Records together{};
    together.counts = records_.counts;
    for (const auto& [device, counts] : renamed) together.counts[device].merge(counts);
    const RoundCounts excess = file.records.total_counts().excess_over(together.total_counts());
    if (excess != RoundCounts{}) {
      renamed[this_device] = together.counts[this_device];
      renamed[this_device].add(excess);
    }
  }
  file.records.counts = std::move(renamed);
}

/// Edits travel with a file, but removals do not: the player may have removed a course to make room, knowing
/// that the file or the other device still has it.
void Profile::load_courses(const Library& theirs, Library& own) {
  own.merge(theirs);
  for (const Library* side : {&std::as_const(library_), &theirs}) {
    for (SavedCourse saved : side->list()) {
      if (own.still_has_course(saved.id) || own.has_code(saved.code)) continue;
      const auto gone = own.entries().find(saved.id);
      saved.id = new_id();
      if (gone != own.entries().end())
        own.put(gone->second.tombstone(std::min(gone->second.changed + 1, max_minutes), saved.id));
      own.put(saved);
    }
  }
}

}  // namespace wingbeat::profile
