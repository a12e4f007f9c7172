#pragma once

#include "game/host_config.hpp"
#include "game/outbox.hpp"
#include "game/round_series.hpp"
#include "profile/profile.hpp"

namespace wingbeat::game {

/// Changes the courses that the player has made and received, and has each change saved.
class MyCourses {
 public:
  MyCourses(const HostConfig& host, profile::Profile& profile, const RoundSeries& series, Outbox& outbox)
      : host_(host), profile_(profile), series_(series), outbox_(outbox) {}

  /// Adds a received course, unless it is there or the host allows none. False if there is no room.
  bool keep(const sim::Course& course) {
    if (!series_.may_leave_course()) return true;
    outbox_.send(SaveWanted{});
    return profile_.add_course(course, profile::CourseOrigin::received, host_.date).has_value();
  }

  /// See `profile::Profile::update_course`.
  void update(profile::SavedCourse& saved, const sim::Course& course) {
    if (saved.course == course) return;
    profile_.update_course(saved, course, host_.date);
    outbox_.send(SaveWanted{});
  }

  void remove(const profile::SavedCourse& saved) {
    profile_.remove_course(saved, host_.date);
    outbox_.send(SaveWanted{});
  }

 private:
  const HostConfig& host_;
  profile::Profile& profile_;
  const RoundSeries& series_;
  Outbox& outbox_;
};

}  // namespace wingbeat::game
