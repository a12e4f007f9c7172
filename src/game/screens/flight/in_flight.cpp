#include "game/screens/flight/in_flight.hpp"

#include <algorithm>

#include "game/screens/parts.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::game {

void InFlight::lay_out(ui::Layout& layout) {
  layout.bar_buttons({restart_button(*this), {tr("Pause"), Icon::pause, [this] { pause(); }}});
  add_score(layout, *this);
  if (!series.practice()) return present::add_flight_tags(layout, round(), tr, true);
  ui::Rows rows = layout.rows();
  rows.tag(tr("Practice: points do not count"));
  if (layout.size_class() == ui::SizeClass::full) rows.tag(tr("Flap as the bird reaches each arrow."));
  layout.stack_on_ground(rows);
}

void InFlight::decorate_frame(present::Frame& frame) const {
  if (const pilot::Practice* practice = series.practice())
    frame.guide = {practice->path, practice->flap_places};
}

void InFlight::add_countdown(ui::Layout& layout, const std::string& word, const std::string& number) {
  constexpr int height = 64;
  const int width = std::max(height, 2 * text::text_width(word) + 40);
  ui::Rows rows = layout.rows();
  rows.row(height).add({ui::Role::number, ui::Style::main, word, number});
  // To the right of the bird, where it hides neither the bird nor, for long, what comes.
  const int left = std::max((layout.size().width - width) / 2, ui::right_of_bird(layout.viewport()));
  layout.stack(rows, {left, layout.bar_bottom() + 4, width, height});
}

}  // namespace wingbeat::game
