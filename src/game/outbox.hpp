#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/events.hpp"
#include "ui/input.hpp"

namespace wingbeat::game {

/// What the game has to say: events for the shell, and a notice for the player.
class Outbox {
 public:
  void send(Event event);
  void play(present::Cue cue) { send(Sound{cue}); }
  void announce(std::string_view text) { send(Announcement{std::string(text)}); }
  std::optional<Event> take();

  /// Announces it, and shows it for a few seconds.
  void tell(std::string_view text);
  /// Empty where there is none.
  std::string_view notice() const { return notice_; }
  /// The notice has been on show for this much longer. Tells whether that ended it.
  bool age_notice(ui::Microseconds elapsed);

 private:
  std::vector<Event> events_;
  std::string notice_;
  ui::Microseconds notice_left_ = 0;
};

}  // namespace wingbeat::game
