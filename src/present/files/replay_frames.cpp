#include "present/files/replay_frames.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "present/round/round_widgets.hpp"

namespace wingbeat::present {
namespace {

Round round_of(std::span<const replay::Run> runs) {
  const replay::Run& longest =
      *std::ranges::max_element(runs, {}, [](const replay::Run& run) { return run.result.ticks; });
  std::vector<Ghost> others;
  for (const replay::Run& run : runs) {
    if (&run != &longest) others.push_back({run});
  }
  return Round(longest, 1, Flock(std::move(others), Flock::Kind::followers));
}

/// On the panel it would run into the frame.
void add_logo_above(ui::Layout& layout, const Rect& panel) {
  ui::Rows rows = layout.rows();
  add_logo(rows, 88);
  layout.stack(rows, {panel.left, panel.top - rows.height(), panel.width, rows.height()});
}

}  // namespace

ReplayFrames::ReplayFrames(std::span<const replay::Run> runs, const ui::Viewport& viewport, text::Language tr)
    : round_(round_of(runs)), viewport_(viewport), tr_(tr) {}

Frame ReplayFrames::at(std::int32_t tick) {
  round_.seek(tick);
  layout_ = ui::Layout(viewport_);
  layout_.bar_score(tr_("Score"), round_.world().score);
  if (round_.flock().size() > 0)
    layout_.bar_label(tr_("Flying"), std::to_string(birds_in_flight(round_)));
  else
    layout_.bar_label(tr_("Replay"));
  add_flight_tags(layout_, round_, tr_, false);
  return frame({});
}

Frame ReplayFrames::postcard(const Look& look) {
  constexpr int spark_ticks = 10;
  round_.seek(run().result.ticks + spark_ticks);
  layout_ = ui::Layout(viewport_);
  ui::Panel panel = layout_.panel();
  ui::Rows& rows = panel.body().row(62);
  // A course may be sent without a run.
  if (run().result.ticks == 0 && run().course.made) {
    rows.add({.role = ui::Role::picture, .art = ui::CoursePicture{run().course}});
  } else {
    add_medal(rows, run().result.score, tr_);
    rows.big_number(tr_("Score"), run().result.score);
    add_speed_if_slowed(rows, tr_("Game speed"), run());
  }
  layout_.show(panel, around_bird(round_, viewport_));
  add_logo_above(layout_, layout_.widgets().front().rect);
  return frame(look);
}

Frame ReplayFrames::frame(const Look& look) {
  Frame made = frame_of(round_, {.scene_width = viewport_.scene_size.width, .look = look}, layout_);
  made.revision = ++revision_;
  return made;
}

}  // namespace wingbeat::present
