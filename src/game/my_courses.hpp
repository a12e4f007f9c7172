#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "game/host_config.hpp"
#include "game/outbox.hpp"
#include "game/save_sync.hpp"
#include "profile/profile.hpp"

namespace wingbeat::game {

/// Changes the courses that the player has made and received, and has each change saved.
class MyCourses {
 public:
  MyCourses(const HostConfig& host, profile::Profile& profile, const SaveSync& save, Outbox& outbox)
      : host_(host), profile_(profile), save_(save), outbox_(outbox) {}

  /// Adds received courses, unless they are there already.
  void keep(std::span<const sim::Course> courses);
  void keep(const sim::Course& course) { keep({&course, 1}); }
  /// Saves an edit. `saved` is the caller's copy of what was edited, and becomes the new version: keep it for
  /// the next edit. The old version stays too, unless it was a draft. The player's own course keeps its name,
  /// and any other gets a new one, whatever the name in `course`.
  void update(profile::SavedCourse& saved, const sim::Course& course);
  void rename(profile::SavedCourse& saved, sim::CourseName name);
  /// The course under the name that it has in "My courses", if it is there.
  sim::Course named(const sim::Course& course) const;
  /// A random name that none of "My courses" has.
  sim::CourseName unused_name();
  /// Whether the course is one of "My courses" that could not be saved, as when the storage is full.
  bool is_unsaved(const sim::Course& course) const;
  /// Keeps a run that is being sent, or only its course if it has no flaps, safe from later edits.
  void record_sent(const replay::Run& run);

  void remove(const sim::Course& course);
  bool can_undo_removal() const { return !removed_.empty(); }
  /// Brings back the course that was removed last.
  void undo_removal();

  /// Sets the courses that came in one message, to be played in order.
  void set_playlist(std::vector<sim::Course> courses) { playlist_ = std::move(courses); }
  /// The course that follows this one in the playlist, or null.
  const sim::Course* next_after(const sim::Course& course) const;

 private:
  profile::Library& library() const { return profile_.library(); }

  const HostConfig& host_;
  profile::Profile& profile_;
  const SaveSync& save_;
  Outbox& outbox_;
  Random random_{host_.entropy, 2};
  std::vector<profile::SavedCourse> removed_;
  std::vector<sim::Course> playlist_;
};

}  // namespace wingbeat::game
