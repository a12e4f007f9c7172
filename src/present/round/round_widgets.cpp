#include "present/round/round_widgets.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "sim/medals.hpp"

namespace wingbeat::present {

using ui::Role;

Frame frame_of(const Round& round, const View& view, const ui::Layout& layout) {
  return {.size = layout.size(),
          .widget_scale = layout.viewport().widget_scale,
          .framing = {layout.viewport().scene_size, layout.viewport().bar_rows, layout.lift()},
          .scene = round.scene(view),
          .widgets = layout.widgets(),
          .dims_scene = !layout.kept_clear()};
}

Rect around_bird(const Round& round, const ui::Viewport& viewport) {
  constexpr int mark_reach = 9;
  const Point centre{ui::bird_column(viewport.scene_size.width), ui::bar_height + round.bird().anchor().y};
  return inset(sim::bird_box(centre), -mark_reach);
}

int birds_in_flight(const Round& round) {
  int count = round.flock().still_flying();
  for (const AnimatedBird& bird : round.birds()) count += bird.world().over() ? 0 : 1;
  return count;
}

std::string score_text(const replay::Run& run) {
  const std::string score = std::to_string(run.result.score);
  return run.speed == replay::full_speed ? score : score + " (" + percent(run.speed) + ")";
}

void add_flight_tags(ui::Layout& layout, const Round& round, const text::Texts& texts, bool racing) {
  constexpr int tag_width = 200;
  const Size size = layout.size();
  ui::Rows tags = layout.rows();
  add_speed_if_slowed(tags, Role::tag, texts.speed, round.run());
  const replay::Run* to_beat = round.flock().worth_beating();
  if (racing && (to_beat || round.ghost_beaten())) {
    if (tags.all().empty() || size.width < 2 * tag_width) tags.row(ui::tag_height);
    if (round.ghost_beaten())
      tags.add(Role::tag, texts.ghost_beaten);
    else
      tags.add(Role::tag, texts.to_beat, score_text(*to_beat));
  }
  const int ground = layout.viewport().to_ui({0, ui::ground_top + 14, 0, 0}).top;
  layout.stack(tags, std::min(ground, size.height - tags.height()), size.height,
               std::min(size.width, 2 * tag_width));
}

void add_speed_if_slowed(ui::Rows& rows, Role role, const char* label, const replay::Run& run) {
  if (run.speed != replay::full_speed) rows.line(role, label, percent(run.speed));
}

void add_medal(ui::Rows& rows, int score, const text::Texts& texts) {
  const int medal = sim::medal_for(score);
  rows.add(Role::medal, medal == 0 ? "" : texts.ranks[medal], {}, 68).number = medal == 0 ? -1 : medal;
}

}  // namespace wingbeat::present
