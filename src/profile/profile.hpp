#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "profile/save_format.hpp"

namespace wingbeat::profile {

/// What a shell must do with its storage, in this order.
struct SaveStep {
  bool back_up = false;  ///< What is stored is damaged: keep a copy under another name.
  std::string text;      ///< Store this, unless it is empty.
};

/// What came of loading a records file. Of several files, the result that is listed last is told.
enum class LoadResult : std::uint8_t {
  nothing_new,
  merged,
  partly_merged,  ///< The file is damaged, and its good lines were merged.
  not_records,
  newer_version,
  too_large,
};

/// The player's records, courses and settings, and what of them has yet to reach a save that other windows
/// share.
class Profile {
 public:
  /// `window_id` tells this window from all others.
  explicit Profile(std::int64_t window_id)
      : window_id_(window_id), ids_(static_cast<std::uint64_t>(window_id)) {}

  /// The records to show. They include the rounds that other windows have left unfinished, as they may never
  /// come back.
  const Records& records() const { return shown_; }
  const Settings& settings() const { return settings_; }
  const std::string& last_run() const { return last_run_; }
  /// Whether the save was whole, damaged or too new when `sync` last read it.
  SaveHealth health() const { return health_; }

  /// Notes the round under way as it would end now. It stands in the save until `record` replaces it.
  void keep_unfinished(const Outcome& outcome) { unfinished_ = outcome; }
  void record(const Outcome& outcome);
  void choose(Setting setting, int value);

  /// "My courses", the last changed first. After changing them, ask the shell to save.
  std::vector<SavedCourse> courses() const { return library_.list(); }
  bool courses_full() const { return courses().size() >= Library::capacity; }
  /// Adds a made course, which need not be possible to fly. Returns nothing if the library is full.
  /// Receiving a course that is already there returns that one.
  std::optional<SavedCourse> add_course(const sim::Course& course, CourseOrigin origin, Date now);
  /// Saves an edit, and is never refused. `saved` is the caller's copy of what was edited, and becomes the
  /// new revision, perhaps with a new id: keep it for the next edit. If another window has changed the course
  /// meanwhile, both versions stay. So does a received course, beside its edited copy.
  void update_course(SavedCourse& saved, const sim::Course& course, Date now);
  void remove_course(const SavedCourse& saved, Date now);

  /// The records and courses, without the settings, as a text for `load_records_file` on any device.
  /// Save afterwards, as this may have given the device its id.
  std::string records_file();
  /// Merges each records file, or save of any version, in the text. Loading it again changes nothing.
  LoadResult load_records_file(std::string_view text, Date today);

  /// Merges the stored text with this window's changes, and returns what the shell must write.
  SaveStep sync(std::string_view stored, Date today);
  /// Call this once the text that `sync` returned has been stored.
  void confirm_saved();

  /// For storage without a lock, where two windows that close together overwrite each other and neither is
  /// left to mend it: a save of only this window's unfinished round, to be stored apart. Empty if there is
  /// none.
  std::string unfinished_save() const;
  /// Takes a text from `unfinished_save`, whose round the next `sync` adds to the save if it is missing.
  /// Returns false if the text is unreadable.
  bool merge_unfinished_save(std::string_view note);

 private:
  /// Bests can be merged any number of times, but a round must be counted once, and a setting may
  /// overwrite another window's only when it was chosen since.
  struct Changes {
    std::vector<Outcome> rounds;
    Settings settings;
  };

  void sync_unfinished(Save& save, Date today) const;
  void sync_settings(Save& save);
  std::int64_t new_id();
  std::int64_t change_time(Date now) const;
  LoadResult load_save(std::string_view text, Date today);
  void load_counts(Save& file) const;
  void load_courses(const Library& theirs, Library& own);

  std::int64_t window_id_;
  Random ids_;
  DeviceId device_ = this_device;
  Library library_;
  std::set<std::int64_t> own_course_ids_;  ///< The ids that this window chose.
  Records records_;
  Records shown_;
  Settings settings_;
  std::string last_run_;
  std::optional<Outcome> unfinished_;
  std::vector<Unfinished> left_by_others_;
  Changes unsaved_;
  Changes being_saved_;
  SaveHealth health_ = SaveHealth::ok;
  bool loaded_ = false;
};

}  // namespace wingbeat::profile
