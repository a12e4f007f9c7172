#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>

#include "game/events.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

/// What the game has to say: events for the shell, and a notice for the player.
class Outbox {
 public:
  void send(Event event);
  void play(present::Cue cue) { send(Sound{cue}); }
  /// Has a screen reader speak the text.
  void announce(std::string text) { send(Announcement{std::move(text)}); }
  /// Removes the oldest event and returns it.
  std::optional<Event> take();

  /// Shows the player a line of text for a few seconds, and announces it.
  void show_notice(const std::string& text);
  /// The notice on show, or nothing.
  const std::string& notice() const { return notice_; }
  /// Counts `elapsed` against the notice's time, and tells whether that ended it.
  bool age_notice(ui::Microseconds elapsed);
  /// A notice belongs to the screen on which it was first seen, so call this when that goes.
  void drop_seen_notice();

 private:
  std::deque<Event> events_;
  std::string notice_;
  ui::Microseconds notice_left_ = 0;
  bool notice_seen_ = false;
};

}  // namespace wingbeat::game
