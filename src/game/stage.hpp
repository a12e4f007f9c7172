#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "game/flyer.hpp"
#include "present/frame.hpp"
#include "present/sound.hpp"
#include "profile/profile.hpp"
#include "text/texts.hpp"

namespace wingbeat::game {

using namespace present;
using namespace profile;
using namespace text;
using namespace ui;

/// Where the scenery stands. It runs on from one round to the next.
struct Backdrop {
  std::int64_t travelled = 0;  ///< Units flown before this round's start.
  std::int64_t clock = 0;
};

/// One round on show, played or watched: the bird, its ghost and the scenery around them.
class Stage {
 public:
  /// A ghost must have flown the same course.
  explicit Stage(const replay::Run& run, const replay::Run* ghost = nullptr, Backdrop backdrop = {});

  const sim::World& world() const { return bird_.world(); }
  const replay::Run& run() const { return bird_.run(); }
  const Flyer& bird() const { return bird_; }
  /// For the first flap.
  bool waiting() const { return waiting_; }
  bool in_flight() const { return world().tick > 0 && !world().crash; }
  std::optional<int> score_to_beat() const;
  bool ghost_beaten() const { return overtaken_at_.has_value(); }
  /// Ticks since the last point.
  std::optional<int> since_point() const;
  Backdrop backdrop_for_next_round() const;

  void flap();
  /// Runs a tick, in which the bird hovers until its first flap. Tells whether the tick had a flap.
  bool step();
  /// For a stage without a ghost.
  void seek(int age);

  Scene scene(int fraction, int picture_width, Look look) const;

 private:
  /// Pixels from the last point, or the start, to `x` and to the next point.
  std::pair<int, int> progress_to_next_point(int x) const;

  void follow_bird();

  Flyer bird_;
  std::optional<Flyer> ghost_;
  Backdrop backdrop_;
  bool waiting_;
  sim::Obstacle leftmost_;
  mutable present::Ghost shown_ghost_{};
  std::optional<int> overtaken_at_;
};

}  // namespace wingbeat::game
