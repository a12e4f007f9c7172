// The journey's map: one place at a time, with its eight courses along a path over its own scenery.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "assets/shapes.hpp"
#include "game/journey_progress.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

/// Each place has the obstacles of the mode with its number, and a time of day: noon, dusk and dawn.
constexpr std::array time_of_place{1, 2, 0};
constexpr int places = time_of_place.size();
constexpr int courses_per_place = sim::journey_length / places;

/// A waiting round of a place's mode, whose few low obstacles only decorate the map.
present::Round backdrop_of(int place) {
  std::vector<sim::Obstacle> course;
  for (int index = 0; index < 14; ++index)
    course.push_back(
        {index, sim::least_first_x + 148 * index, 0, 372 - index * 11 % 3 * 14, sim::Layout::bottom});
  return present::Round({.course = sim::make_course(static_cast<sim::Mode>(place), course)});
}

/// The centres of a place's stops: a line that winds up through `area` in as few rows as suit its shape.
std::array<Point, courses_per_place> stop_centres(const Rect& area, int side) {
  const int columns = area.width >= courses_per_place * (side + 4) ? courses_per_place
                      : area.height >= 3 * (side + 30)             ? 3
                                                                   : 4;
  const int rows = (courses_per_place + columns - 1) / columns;
  const Size cell{std::min(area.width / columns, 104), std::min(area.height / rows, rows == 1 ? 220 : 124)};
  const Point corner = area.centre() - Point{cell.width * columns / 2, cell.height * rows / 2};
  std::array<Point, courses_per_place> centres{};
  for (int index = 0; Point & centre : centres) {
    const int row = index / columns;
    const int along = index % columns;
    const int column = row % 2 == 0 ? along : columns - 1 - along;
    const int spare = (cell.height - side) / 2;
    const int rise = rows == 1 ? assets::wave(index * 88) * spare * 2 / 3 / 256
                               : (2 * along + 1 - columns) * spare / columns;
    centre = corner + Point{column * cell.width + cell.width / 2,
                            (rows - 1 - row) * cell.height + cell.height / 2 - rise};
    ++index;
  }
  return centres;
}

class JourneyMap : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  std::string summary() override { return tr("Journey") + ": " + text::mode_name(tr, place_); }
  const present::Round& round() const override { return backdrop_; }
  int speed_percent() const override { return replay::full_speed; }
  void tick() override { backdrop_.step(); }

  void lay_out(ui::Layout& layout) override {
    const JourneyProgress progress(profile.records());
    const int side =
        std::max(layout.viewport().control_side, layout.size_class() == ui::SizeClass::strip ? 44 : 52);
    Rect area{0, layout.bar_bottom(), layout.size().width, layout.size().height - layout.bar_bottom()};
    if (area.height >= 2 * side + 70) {
      add_captions(layout);
      // The bird needs room above the highest stop, and the ground stays clear where there is height to
      // spare.
      const int ground = layout.row_of(sim::field_height - 40);
      const int top = area.top + (area.height > 300 ? 60 : 28);
      area = {0, top, area.width,
              std::clamp(ground - top, 2 * side, area.bottom() - ui::tag_height - 4 - top)};
    }
    for (int index = place_ * courses_per_place; const Point centre : stop_centres(area, side)) {
      const profile::Stars stars = progress.stars[index];
      const bool open = progress.is_open(index);
      layout.place({.role = ui::Role::button,
                    .label = journey_course_name(index, tr),
                    .value = open ? tr("Stars {stars}", {{"stars", stars.best()}})
                                  : tr("Finish an earlier course first."),
                    .art = ui::MapStop{index + 1, {stars.best(), stars.best() - stars.full_speed}},
                    .on = open,
                    .rect = {centre.x - side / 2, centre.y - side / 2, side, side}},
                   [this, index, open] {
                     if (open) return go_to_course(*this, sim::journey()[index]);
                     outbox.show_notice(tr("Finish an earlier course first."));
                   });
      ++index;
    }
    layout.bar_buttons({back_button(*this, Icon::close),
                        {tr("Next place"), Icon::right, [this] { step_place(1); }},
                        {tr("Previous place"), Icon::left, [this] { step_place(-1); }}});
    layout.bar_label(tr("Stars {stars}", {{"stars", progress.total}}));
  }

  bool press(const ui::Press& press) override {
    if (press.key != ui::Key::confirm) return Screen::press(press);
    go_to_course(*this, sim::journey()[next_]);
    return true;
  }

  void decorate_frame(present::Frame& frame) const override {
    std::vector<Point> stops;
    for (const ui::Widget& widget : frame.widgets) {
      if (widget.shows<ui::MapStop>()) stops.push_back(widget.rect.centre());
    }
    present::Scene& scene = frame.scene;
    scene.daylight = time_of_place[place_] * present::points_per_theme * fraction_one;
    scene.camera = sim::least_first_x - 30;
    scene.travelled = 700 * place_;
    scene.trail = {};
    const auto in_world = [&](Point at) { return frame.framing.to_world(at, scene.camera, frame.size); };
    path_.clear();
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
      constexpr int steps = 48;
      for (int step = 0; step <= steps; ++step) {
        // An arc, as a flap makes.
        const Point straight = stops[leg - 1] + (stops[leg] - stops[leg - 1]) * step / steps;
        const int arc = std::abs(stops[leg].x - stops[leg - 1].x) * step * (steps - step) / (steps * steps);
        path_.push_back(in_world({straight.x, straight.y - 4 - arc}));
      }
    }
    frame.guide = {path_};
    // The bird hovers over the course to fly next.
    const Point stop = stops[next_ % courses_per_place];
    const int bobbing = scene.bird.centre.y - sim::start_height;
    const Point above = in_world({stop.x, stop.y - 26});
    scene.bird.centre = {above.x,
                         next_ / courses_per_place == place_ ? above.y - 14 + bobbing : -sim::field_height};
  }

 private:
  void step_place(int direction) {
    place_ = (place_ + places + direction) % places;
    backdrop_ = backdrop_of(place_);
    outbox.announce(summary());
  }

  /// The place's name at the top, and at the bottom what comes next.
  void add_captions(ui::Layout& layout) {
    ui::Rows top = layout.rows();
    top.banner(summary());
    layout.stack(top, layout.bar_bottom() + 3, layout.size().height);

    ui::Rows bottom = layout.rows();
    bottom.tag(tr("Next:"), journey_course_name(next_, tr));
    const std::size_t trails = trail_for(profile.records());
    if (trails < stars_for_trails.size() && layout.size_class() == ui::SizeClass::full) {
      bottom.tag(tr.plural("{count} star wins a sparkling trail", "{count} stars win a sparkling trail",
                           stars_for_trails[trails]));
    }
    layout.stack(bottom, layout.size().height - bottom.height() - 3, layout.size().height);
  }

  int next_ = JourneyProgress(profile.records()).next_after(sim::journey_length);
  int place_ = next_ / courses_per_place;
  present::Round backdrop_ = backdrop_of(place_);
  mutable std::vector<Point> path_;  ///< The frame points into it.
};

}  // namespace

ScreenPtr journey_map_screen(const Model& model) { return std::make_unique<JourneyMap>(model); }

}  // namespace wingbeat::game
