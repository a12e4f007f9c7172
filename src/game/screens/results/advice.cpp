#include "game/screens/results/advice.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <optional>
#include <vector>

#include "present/scene/guide_painter.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::game {
namespace {

using Kind = pilot::Advice::Kind;

/// UI pixels kept clear round a mark.
constexpr int mark_margin = present::flap_mark_radius + 2;

/// The marks, and two corners of the crashed bird.
std::vector<Point> places_to_show(const present::Round& round, const pilot::Advice& advice) {
  constexpr int half = assets::bird_size / 2;
  std::vector<Point> places = advice.flap_places;
  const auto [x, y] = round.world().bird.pixel();
  for (const Point corner : {Point{0, 0}, {-half, -half}, {half, half}, {-half, half}, {half, -half}})
    places.push_back({x + corner.x, std::max(y + corner.y, 0)});
  return places;
}

/// The view nearest to the usual one that has all `places` within `open`, a part of the UI.
ui::CloseUp view_of(std::span<const Point> places, const Rect& open, const ui::Viewport& viewport,
                    int usual_camera) {
  const auto [left, right] = std::ranges::minmax(places, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Point::y);
  const Rect room = inset(open, mark_margin);
  // Scene pixels to a UI pixel.
  const double usual = 1.0 * viewport.scene_size.width / viewport.ui_size.width;
  const double needed = std::max(1.0 * (right.x - left.x) / std::max(room.width, 1),
                                 1.0 * (bottom.y - top.y) / std::max(room.height, 1));
  const double zoom =
      std::clamp(needed, usual, std::max(usual, 1.0 * ui::max_scene.width / viewport.ui_size.width));
  const auto in_scene = [zoom](int pixels) { return static_cast<int>(pixels * zoom); };

  ui::CloseUp view{{viewport.scene_size, viewport.bar_rows}};
  if (zoom > usual)
    view.framing.scene_size = {in_scene(viewport.ui_size.width), in_scene(viewport.ui_size.height)};
  view.camera =
      std::min(std::max(usual_camera, right.x - in_scene(room.right())), left.x - in_scene(room.left));
  // The bar grows if the highest mark would lie under the bar's buttons.
  const int bar_rows = static_cast<int>(viewport.bar_rows * zoom / usual);
  view.framing.bar_rows = std::max(bar_rows, in_scene(room.top) - top.y - in_scene(mark_margin));
  const int least_lift = bottom.y + view.framing.bar_rows - in_scene(room.bottom());
  const int most_lift = top.y + view.framing.bar_rows - in_scene(room.top);
  view.framing.lift =
      least_lift <= 0 ? 0 : std::max(0, std::min(least_lift + in_scene(12), std::max(least_lift, most_lift)));
  return view;
}

Size size_of_speech(const std::string& words, int widest) {
  constexpr int margins = 2 * ui::speech_padding + 2;
  const int lines = text::count_lines(words, widest - margins);
  // As narrow as it can be without another line.
  int width = std::min(widest - margins, text::text_width(words));
  while (width > 40 && text::count_lines(words, width - 4) == lines && lines > 1) width -= 4;
  return {width + margins + 2, lines * text::text_height + 2 * ui::speech_padding};
}

/// The place within `open` that is nearest to the first of `marks`, and covers none of them and few `dots`.
std::optional<Rect> place_for_speech(Size size, const Rect& open, std::span<const Point> marks,
                                     std::span<const Point> dots) {
  constexpr int step = 4;
  std::optional<Rect> best;
  int least_cost = std::numeric_limits<int>::max();
  for (Rect rect{0, open.top + 1, size.width, size.height}; rect.bottom() <= open.bottom();
       rect.top += step) {
    for (rect.left = open.left + 2; rect.right() <= open.right(); rect.left += step) {
      const auto covered = [&](Point at) { return contains(inset(rect, -mark_margin), at); };
      const Point first = marks.front();
      int cost = std::abs(std::clamp(first.x, rect.left + 12, rect.right() - 12) - first.x) +
                 std::abs(std::clamp(first.y, rect.top, rect.bottom()) - first.y);
      if (cost >= least_cost || std::ranges::any_of(marks, covered)) continue;
      cost += 3 * static_cast<int>(std::ranges::count_if(dots, covered));
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = rect;
    }
  }
  return best;
}

}  // namespace

std::string words_of(const pilot::Advice& advice, const text::Language& tr) {
  const std::string first = advice.kind == Kind::sooner      ? tr("Flap sooner, here")
                            : advice.kind == Kind::later     ? tr("Flap later, here")
                            : advice.kind == Kind::skip_flap ? tr("Do not flap here")
                                                             : tr("Next time, flap here");
  return advice.flap_places.size() > 1 ? tr("{advice}. Then flap at each arrow.", {{"advice", first}})
                                       : tr("{advice}.", {{"advice", first}});
}

ui::CloseUp lay_out_advice(ui::Layout& layout, const present::Round& round, const pilot::Advice& advice,
                           const std::string& words, const std::string& explanation) {
  const ui::Viewport& viewport = layout.viewport();
  const Rect open = layout.open_scene();
  const std::vector<Point> places = places_to_show(round, advice);
  const int usual_camera = round.world().bird.pixel().x - ui::bird_column(viewport.scene_size.width);

  const auto try_words = [&](const ui::CloseUp& view, const std::string& said, int widest) {
    const auto in_ui = [&](Point at) { return view.framing.to_ui(at, view.camera, viewport.ui_size); };
    std::vector<Point> marks(places.size());
    std::ranges::transform(places, marks.begin(), in_ui);
    std::vector<Point> dots;
    for (std::size_t index = 0; index < advice.path.size(); index += 8)
      dots.push_back(in_ui(advice.path[index]));
    const auto rect =
        place_for_speech(size_of_speech(said, std::min(widest, open.width - 4)), open, marks, dots);
    if (rect)
      layout.place({.role = ui::Role::paragraph, .style = ui::Style::tag, .label = said, .rect = *rect});
    return rect.has_value();
  };
  // The words first look for a free place. Failing that, the view makes room for them at the side.
  constexpr int side = 112;
  const ui::CloseUp whole = view_of(places, open, viewport, usual_camera);
  const ui::CloseUp narrow = view_of(
      places, {open.left + side + 4, open.top, open.width - side - 4, open.height}, viewport, usual_camera);
  const std::string explained = explanation.empty() ? words : words + " " + explanation;
  for (const std::string& said : {explained, words}) {
    if (try_words(whole, said, 176) || try_words(whole, said, side) || try_words(whole, said, 280))
      return whole;
    if (open.width > 2 * side && try_words(narrow, said, side)) return narrow;
  }
  return whole;
}

void show_advice(present::Frame& frame, const pilot::Advice& advice) {
  const bool skips = advice.kind == Kind::skip_flap;
  frame.guide = {advice.path, std::span(advice.flap_places).subspan(skips ? 1 : 0)};
  if (skips) frame.guide.skipped = advice.flap_places.front();
  // The bird stays where it hit, which is the place that the view holds.
  frame.scene.bird = {frame.scene.world->bird.pixel(), frame.scene.world->bird.pose};
}

}  // namespace wingbeat::game
