#include "present/files/replay_frames.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "present/round/round_widgets.hpp"

namespace wingbeat::present {
namespace {

Round round_of(std::span<const replay::Run> runs, std::span<const std::string> names) {
  const replay::Run& longest =
      *std::ranges::max_element(runs, {}, [](const replay::Run& run) { return run.result.ticks; });
  std::vector<Ghost> others;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (&runs[i] != &longest) others.push_back({runs[i], i < names.size() ? names[i] : ""});
  }
  return Round(longest, 1, Flock(std::move(others), Flock::Kind::followers));
}

/// On the panel it would run into the frame.
void add_logo_above(ui::Layout& layout, const Rect& panel) {
  ui::Rows rows = layout.rows();
  rows.row(88);
  rows.add(ui::Role::logo, "Wingbeat");
  layout.stack(rows, {panel.left, panel.top - rows.height(), panel.width, rows.height()});
}

}  // namespace

ReplayFrames::ReplayFrames(std::span<const replay::Run> runs, const ui::Viewport& viewport,
                           const text::Texts& texts, std::span<const std::string> names)
    : round_(round_of(runs, names)), viewport_(viewport), texts_(texts) {}

Frame ReplayFrames::at(std::int32_t tick) {
  round_.seek(tick);
  layout_.start(viewport_);
  layout_.bar_score(texts_.score, round_.world().score);
  if (round_.flock().size() > 0)
    layout_.bar_label(texts_.still_flying, std::to_string(birds_in_flight(round_)));
  else
    layout_.bar_label(texts_.replay);
  add_flight_tags(layout_, round_, texts_, false);
  return frame({});
}

Frame ReplayFrames::postcard(const Look& look) {
  constexpr int spark_ticks = 10;
  round_.seek(run().result.ticks + spark_ticks);
  layout_.start(viewport_);
  layout_.panel(around_bird(round_, viewport_), [&](ui::Panel& panel) {
    panel.body.row(62);
    // A course that is sent without a run.
    if (run().result.ticks == 0 && run().course.made) {
      panel.body.add(ui::Role::course_picture, {}).course = run().course;
      return;
    }
    add_medal(panel.body, run().result.score, texts_);
    panel.body.add(ui::Role::big_number, texts_.score, std::to_string(run().result.score));
    add_speed_if_slowed(panel.body, ui::Role::field, texts_.speed, run());
  });
  add_logo_above(layout_, layout_.widgets().front().rect);
  return frame(look);
}

Frame ReplayFrames::frame(const Look& look) {
  Frame made = frame_of(round_, {.scene_width = viewport_.scene_size.width, .look = look}, layout_);
  made.revision = ++revision_;
  return made;
}

}  // namespace wingbeat::present
