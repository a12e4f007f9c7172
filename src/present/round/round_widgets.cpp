#include "present/round/round_widgets.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "sim/medals.hpp"
#include "text/names.hpp"

namespace wingbeat::present {

Frame frame_of(const Round& round, const View& view, const ui::Layout& layout) {
  return {.size = layout.size(),
          .widget_scale = layout.viewport().widget_scale,
          .framing = layout.framing,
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

void add_flight_tags(ui::Layout& layout, const Round& round, const text::Language& tr, bool racing) {
  constexpr int two_tags = 400;
  ui::Rows tags = layout.rows();
  add_speed_if_slowed(tags, tr("Game speed"), round.run());
  const replay::Run* to_beat = round.flock().worth_beating();
  if (racing && (to_beat || round.ghost_beaten())) {
    if (tags.all().empty() || layout.size().width < two_tags) tags.row(ui::tag_height);
    if (round.ghost_beaten())
      tags.add({.style = ui::Style::tag, .label = tr("You beat the ghost!")});
    else
      tags.add({.style = ui::Style::tag, .label = tr("Score to beat"), .value = score_text(*to_beat)});
  }
  layout.stack_on_ground(tags, std::min(layout.size().width, two_tags));
}

void add_speed_if_slowed(ui::Rows& rows, const std::string& label, const replay::Run& run) {
  if (run.speed != replay::full_speed) rows.fact(label, percent(run.speed));
}

void add_medal(ui::Rows& rows, int score, const text::Language& tr) {
  const int rank = sim::medal_for(score);
  rows.add({.role = ui::Role::picture,
            .label = rank == 0 ? "" : text::rank_name(tr, rank),
            .art = ui::Medal{std::max(rank, 1), rank > 0}},
           {}, 68);
}

void add_logo(ui::Rows& rows, int height) {
  rows.row(height).add({.role = ui::Role::picture, .label = "Wingbeat", .art = ui::Logo{}});
}

}  // namespace wingbeat::present
