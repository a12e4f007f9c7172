#include "game/still.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"

namespace wingbeat::game {
namespace {

Round round_of(std::span<const replay::Run> runs) {
  const replay::Run& longest =
      *std::ranges::max_element(runs, {}, [](const replay::Run& run) { return run.result.ticks; });
  Opponents others;
  for (const replay::Run& run : runs) {
    if (&run != &longest) others.ghosts.push_back({run});
  }
  return Round(longest, 1, std::move(others));
}

/// On the panel it would run into the frame.
void add_logo_above(ui::Layout& layout, Rect panel) {
  ui::Rows rows = layout.rows();
  rows.row(88);
  rows.add(ui::Role::logo, "Wingbeat");
  layout.stack(rows, {panel.left, panel.top - rows.height(), panel.width, rows.height()});
}

}  // namespace

Still::Still(std::span<const replay::Run> runs, const ui::Viewport& viewport, const text::Texts& texts)
    : round_(round_of(runs)), viewport_(viewport), texts_(texts) {}

present::Frame Still::at(std::int32_t tick) {
  round_.seek(tick);
  layout_.start(viewport_);
  layout_.bar_score(texts_.score, round_.world().score);
  if (round_.flock().size() > 0)
    layout_.bar_label(texts_.still_flying, decimal(birds_in_flight(round_)));
  else
    layout_.bar_label(texts_.replay);
  add_flight_tags(layout_, round_, texts_, false);
  return frame({});
}

present::Frame Still::postcard(const present::Look& look) {
  constexpr int spark_ticks = 10;
  round_.seek(run().result.ticks + spark_ticks);
  layout_.start(viewport_);
  layout_.panel(around_bird(round_, viewport_), [&](ui::Panel& panel) {
    panel.body.row(62);
    add_medal(panel.body, run().result.score, texts_);
    panel.body.add(ui::Role::figure, texts_.score, decimal(run().result.score));
    add_speed_if_slowed(panel.body, ui::Role::field, texts_.speed, run());
  });
  add_logo_above(layout_, layout_.widgets().front().rect);
  return frame(look);
}

present::Frame Still::frame(const present::Look& look) {
  present::Frame made = frame_of(round_, {.scene_width = viewport_.scene.width, .look = look}, layout_);
  made.revision = ++revision_;
  return made;
}

}  // namespace wingbeat::game
