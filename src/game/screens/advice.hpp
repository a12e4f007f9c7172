#pragma once

#include <string>

#include "pilot/coach.hpp"
#include "present/frame.hpp"
#include "present/round/round.hpp"
#include "text/texts.hpp"
#include "ui/layout.hpp"

// The coach's advice as the player gets it.
namespace wingbeat::game {

/// What to do at the first mark, and that more marks follow if they do.
std::string words_of(const pilot::Advice& advice, const text::Texts& texts);

/// How the scene is moved and shrunk so that the advice and the crash are in view beside a panel.
struct AdviceView {
  present::Framing framing;
  int camera = 0;
};

/// Call it after the layout's panel has been placed. It finds a view that holds the crash and every mark, and
/// adds `words` beside the first mark, followed by `explanation` if there is room.
AdviceView lay_out_advice(ui::Layout& layout, const present::Round& round, const pilot::Advice& advice,
                          const std::string& words, const std::string& explanation);

/// Adds the path and its marks to a frame, and moves to the view as the panel comes in.
void show_advice(present::Frame& frame, const pilot::Advice& advice, const AdviceView& view);

}  // namespace wingbeat::game
