// The journey's map: a tab for each chapter, and the chosen chapter's eight courses along a road.
#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "game/journey_progress.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using sim::chapter_length;

struct Chapter {
  Icon icon;
  int time_of_day;  ///< From 0 for dawn.
};

constexpr std::array<Chapter, sim::chapter_count> chapters{
    {{Icon::pipe, 1}, {Icon::chimney, 2}, {Icon::anchor, 1}, {Icon::cloud, 0}}};

/// The places of a chapter's stops. They zigzag up a high `area`, or across a wide one.
std::array<Rect, chapter_length> stop_rects(const Rect& area, int chapter) {
  constexpr int last = chapter_length - 1;
  constexpr Size full{124, 70};
  const bool upright = area.height > area.width;
  // Every other stop is on the same side, and those must not overlap.
  const Size size{std::min(upright ? area.width / 2 : 2 * area.width / (last + 2), full.width),
                  std::min(upright ? 2 * area.height / (last + 2) : area.height / 2, full.height)};
  const Size spare{area.width - size.width, area.height - size.height};
  const int across = upright ? spare.width : spare.height;
  const int least_apart = upright ? size.width : size.height;
  const int apart = std::min(across, least_apart + 130);
  std::array<Rect, chapter_length> rects{};
  for (int index = 0; Rect & rect : rects) {
    const int stray = (apart - least_apart) * ((index * index + chapter) * 3 % 7) / 14;
    const int side = (across - apart) / 2 + ((index % 2 == 0) == upright ? stray : apart - stray);
    const Point at =
        upright ? Point{side, spare.height * (last - index) / last} : Point{spare.width * index / last, side};
    rect = {area.left + at.x, area.top + at.y, size.width, size.height};
    ++index;
  }
  return rects;
}

class JourneyMap : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  std::string summary() override { return tr("Journey") + ": " + text::chapter_name(tr, chapter_); }
  const present::Round& round() const override { return backdrop_; }
  int speed_percent() const override { return replay::full_speed; }
  void tick() override { backdrop_.step(); }

  void lay_out(ui::Layout& layout) override {
    const JourneyProgress progress(profile.records());
    const Rect area = add_captions(layout, progress);
    for (int index = chapter_ * chapter_length; const Rect rect : stop_rects(area, chapter_))
      add_stop(layout, progress, index++, rect);
    layout.bar_buttons({back_button(*this, Icon::close)});
    add_tabs(layout, progress);
  }

  bool press(const ui::Press& press) override {
    if (press.key != ui::Key::confirm) return Screen::press(press);
    go_to_course(*this, sim::designed_courses()[next_]);
    return true;
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.scene.map_chapter = chapter_;
    frame.scene.daylight = chapters[chapter_].time_of_day * present::points_per_theme * fraction_one;
  }

 private:
  std::string why_locked(const JourneyProgress& progress) const {
    if (progress.is_open(sim::journey_length) || chapter_ * chapter_length < sim::journey_length)
      return tr("Finish an earlier course first.");
    return tr.plural("Finish {count} more course to fly here.", "Finish {count} more courses to fly here.",
                     finishes_for_wild_skies - progress.finished_in_journey());
  }

  void add_stop(ui::Layout& layout, const JourneyProgress& progress, int index, const Rect& rect) {
    const profile::Stars stars = progress.stars[index];
    const sim::Course& course = sim::designed_courses()[index];
    const bool open = progress.is_open(index);
    layout.place({.role = ui::Role::button,
                  .label = journey_course_name(index, tr),
                  .value = open ? tr("Stars {stars}", {{"stars", stars.best()}}) : why_locked(progress),
                  .art = ui::MapStop{sim::journey_number(index),
                                     course,
                                     {stars.best(), stars.best() - stars.full_speed},
                                     index == next_},
                  .on = open,
                  .rect = rect},
                 [this, &course, open, reason = why_locked(progress)] {
                   if (open) return go_to_course(*this, course);
                   outbox.show_notice(reason);
                 });
  }

  /// The tabs fill the bar up to its button. They have names where there is room.
  void add_tabs(ui::Layout& layout, const JourneyProgress& progress) {
    const int room = layout.widgets().back().rect.left;
    const int width = std::min(room / sim::chapter_count, 140);
    for (int chapter = 0; chapter < sim::chapter_count; ++chapter) {
      layout.place({.role = ui::Role::button,
                    .style = chapter == chapter_ ? ui::Style::plain : ui::Style::bar,
                    .label = text::chapter_name(tr, chapter),
                    .value = stars_in(chapter, progress),
                    .icon = chapters[chapter].icon,
                    .on = chapter == chapter_,
                    .hides_label = !names_chapters(layout),
                    .rect = {chapter * width, 0, width, layout.bar_bottom()}},
                   [this, chapter] {
                     chapter_ = chapter;
                     next_ = JourneyProgress(profile.records()).next_in(chapter).value_or(next_);
                     outbox.announce(summary());
                   });
    }
  }

  static bool names_chapters(const ui::Layout& layout) { return layout.size().width >= 460; }

  std::string stars_in(int chapter, const JourneyProgress& progress) const {
    return tr("Stars {stars}", {{"stars", std::to_string(progress.stars_in(chapter)) + "/" +
                                              std::to_string(3 * chapter_length)}});
  }

  /// The one thing that is most worth saying about this chapter.
  std::string hint(const JourneyProgress& progress) const {
    const auto stars = std::span(progress.stars).subspan(chapter_ * chapter_length, chapter_length);
    if (std::ranges::any_of(stars, [](profile::Stars won) { return won.best() > won.full_speed; }))
      return tr("Blue stars: won at a lower speed");
    if (!progress.is_open(chapter_ * chapter_length)) return why_locked(progress);
    const std::size_t trails = trail_for(profile.records());
    if (trails == stars_for_trails.size()) return tr("Catch every dragonfly for three stars");
    return tr.plural("{count} star wins a sparkling trail", "{count} stars win a sparkling trail",
                     stars_for_trails[trails]);
  }

  /// Adds the hint at the bottom and the chapter's name at the top, as far as there is room for them. Returns
  /// what is left for the stops.
  Rect add_captions(ui::Layout& layout, const JourneyProgress& progress) const {
    const int least_height = 2 * std::max(layout.viewport().control_side, 44);
    Rect area{0, layout.bar_bottom(), layout.size().width, layout.size().height - layout.bar_bottom()};
    ui::Rows bottom = layout.rows();
    bottom.tag(hint(progress));
    if (area.height - bottom.height() < least_height) return area;
    area.height -= bottom.height();
    layout.stack(bottom, area.bottom(), layout.size().height, layout.size().width);

    ui::Rows top = layout.rows();
    top.row(26).add({ui::Role::text, ui::Style::banner,
                     names_chapters(layout) ? "" : text::chapter_name(tr, chapter_),
                     stars_in(chapter_, progress)});
    if (area.height - top.height() < least_height + 24) return area;
    layout.stack(top, area.top + 3, area.bottom());
    const int margin = std::clamp((area.width - 600) / 2, 0, 24);
    return {margin, area.top + top.height() + 4, area.width - 2 * margin, area.height - top.height() - 4};
  }

  int next_ = JourneyProgress(profile.records()).next_from(series.journey_index());
  int chapter_ = next_ / chapter_length;
  present::Round backdrop_;  ///< It keeps the time for the water and the bird.
};

}  // namespace

ScreenPtr journey_map_screen(const Model& model) { return std::make_unique<JourneyMap>(model); }

}  // namespace wingbeat::game
