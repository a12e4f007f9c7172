#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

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
/// share. After any change, ask the shell to save.
class Profile {
 public:
  /// `window_id` tells this window from all others.
  explicit Profile(std::int64_t window_id) : window_id_(window_id), device_(window_id + 1) {}

  const Records& records() const { return records_; }
  const Settings& settings() const { return settings_; }
  const SavedRun& last_run() const { return own_.last_run; }
  /// Which try of its day a run on a daily course was, or 0 if that is not known.
  int tries_for(const replay::Run& run) const;
  /// Whether the save was whole, damaged or too new when `sync` last read it.
  SaveHealth health() const { return health_; }

  /// Records a paused round as it would end now. Recording it again later only adds what it has gained since.
  void record_so_far(const Outcome& outcome);
  /// Records a round at its end.
  void record(const Outcome& outcome);
  /// Keeps a run that the player has sent to somebody.
  void record_sent(const replay::Run& run, Date now) { records_.add_sent(run, now); }
  void choose(Setting setting, int value) { settings_[setting] = unsaved_settings_[setting] = value; }

  /// "My courses". They need not be possible to fly.
  Library& library() { return own_.library; }
  const Library& library() const { return own_.library; }
  std::vector<SavedCourse> courses() const { return own_.library.list(); }
  /// Those of "My courses" that are known to be in storage.
  const Library& stored_library() const { return stored_.library; }

  /// The records and courses, without the settings, as a text for `load_records_file` on any device.
  std::string records_file() const;
  /// Merges each records file, or save of any version, in the text. That only ever adds.
  LoadResult load_records_file(std::string_view text, Date today);

  /// Merges the stored text with this window's changes, and returns what the shell must write.
  SaveStep sync(std::string_view stored, Date today);
  /// Call this once the text that `sync` returned has been stored.
  void confirm_saved();

  // Where storage has no lock, windows that close together overwrite each other's last write, and none is
  // left to mend it. So each also leaves a note in a place of its own.

  /// While this is on, a new round counts under an id that no other window has, so that those of all notes
  /// add up.
  void set_closing(bool closing) { closing_ = closing; }
  /// The records, as a text for `merge_note`. Empty unless a paused round has been recorded.
  std::string parting_note() const;
  /// Merges another window's note, which may be done any number of times. False if it is too new.
  bool merge_note(std::string_view note, Date today);

 private:
  /// Bests can be merged any number of times. These cannot, so only the difference between `own_` and
  /// `stored_` is applied to the save.
  struct Work {
    RoundCounts counts;  ///< Of this window's rounds alone.
    Library library;
    SavedRun last_run;
  };

  /// The round that has been recorded at a pause, and may go on.
  struct OpenRound {
    RoundId id = 0;
    bool apart = false;  ///< It counts under this window's own id, and so must a medal that it wins later.
    RoundCounts counted;
  };

  void record(const Outcome& outcome, const RoundCounts& counts);
  void sync_settings(Save& save);
  LoadResult load_save(std::string_view text, Date today);

  std::int64_t window_id_;
  DeviceId device_;
  Records records_;
  OpenRound open_round_;
  Work own_;
  Work stored_;
  Work being_saved_;
  Settings settings_;
  Settings unsaved_settings_;  ///< A setting may overwrite another window's only if it was chosen since.
  Settings settings_being_saved_;
  SaveHealth health_ = SaveHealth::ok;
  bool loaded_ = false;
  bool closing_ = false;
};

}  // namespace wingbeat::profile
