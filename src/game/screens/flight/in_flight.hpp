#pragma once

#include "game/screen.hpp"

namespace wingbeat::game {

/// What the player's round shows from the count-in to the crash: the bar, the tags and the practice's marks.
class InFlight : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::playing; }
  void lay_out(ui::Layout& layout) override;
  void decorate_frame(present::Frame& frame) const override;

 protected:
  /// Adds a count-in's number, or the word that ends it.
  static void add_countdown(ui::Layout& layout, const std::string& word, const std::string& number = {});
};

}  // namespace wingbeat::game
