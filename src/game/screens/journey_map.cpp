// The journey's map: one place at a time, with its eight courses along a path over its own scenery.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "assets/shapes.hpp"
#include "game/journey_progress.hpp"
#include "game/screens/course_names.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Role;

constexpr int courses_per_place = sim::journey_length / sim::mode_count;

/// A waiting round of a place's mode, whose few low obstacles only decorate the map.
present::Round backdrop_of(int place) {
  sim::MadeCourse course;
  for (int index = 0; index < 14; ++index)
    course.obstacles.push_back(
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
  std::string summary() const override { return title(); }
  const present::Round& round() const override { return backdrop_; }
  int speed_percent() const override { return replay::full_speed; }

  Transition tick() override {
    backdrop_.step();
    return {};
  }

  void lay_out(ui::Layout& layout) const override {
    const JourneyProgress progress(session.profile.records());
    const Size size = layout.size();
    const int side = std::max(layout.viewport().control_side, size.height < 200 ? 44 : 52);
    Rect area{0, layout.bar_bottom(), size.width, size.height - layout.bar_bottom()};
    if (area.height >= 2 * side + 70) {
      add_captions(layout);
      // The bird needs room above the highest stop, and the ground stays clear where there is height to
      // spare.
      const int ground = layout.viewport().to_ui({0, ui::ground_top - 40, 0, 0}).top;
      const int top = area.top + (area.height > 300 ? 60 : 28);
      area = {0, top, size.width,
              std::clamp(ground - top, 2 * side, area.bottom() - ui::tag_height - 4 - top)};
    }
    stops_ = stop_centres(area, side);
    for (int index = place_ * courses_per_place; const Point centre : stops_) {
      const profile::Stars stars = progress.stars[index];
      ui::Widget& stop = layout.place(Role::map_stop, {centre.x - side / 2, centre.y - side / 2, side, side},
                                      journey_course_name(index, texts()), texts().locked);
      stop.command = {Action::choose_journey_course, index};
      stop.number = index + 1;
      stop.stars = stars.best();
      stop.slowed_stars = stars.best() - stars.full_speed;
      stop.on = progress.is_open(index);
      if (stop.on) stop.value = text::fill(texts().star_count, std::to_string(stars.best()));
      ++index;
    }
    layout.bar_button({Action::back}, texts().back, Icon::close);
    layout.bar_button({Action::browse, 1, 1}, texts().next_place, Icon::right);
    layout.bar_button({Action::browse, 0, -1}, texts().previous_place, Icon::left);
    layout.bar_label(text::fill(texts().star_count, std::to_string(progress.total)));
  }

  ui::Command command_for(const ui::Press& press) const override {
    return press.key == ui::Key::confirm && !press.at ? ui::Command{Action::choose_journey_course, next_}
                                                      : Screen::command_for(press);
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::browse) {
      place_ = (place_ + sim::mode_count + command.value) % sim::mode_count;
      backdrop_ = backdrop_of(place_);
      session.outbox.announce(title());
    }
    if (command.action == Action::choose_journey_course) {
      if (JourneyProgress(session.profile.records()).is_open(command.subject))
        return fly_journey_course(session, command.subject);
      session.outbox.show_notice(texts().locked);
    }
    return Screen::handle(command);
  }

  void decorate_frame(present::Frame& frame) const override {
    // Each place has a time of day of its own: noon, dusk and dawn.
    constexpr std::array<int, sim::mode_count> times{1, 2, 0};
    present::Scene& scene = frame.scene;
    scene.daylight = times[place_] * present::points_per_theme * fraction_one;
    scene.camera = sim::least_first_x - 30;
    scene.travelled = 700 * place_;
    scene.trail = {};
    const auto in_world = [&](Point at) {
      return Point{at.x * frame.framing.scene_size.width / frame.size.width + scene.camera,
                   at.y * frame.framing.scene_size.height / frame.size.height - frame.framing.bar_rows};
    };
    path_.clear();
    for (std::size_t leg = 1; leg < stops_.size(); ++leg) {
      constexpr int steps = 48;
      for (int step = 0; step <= steps; ++step) {
        // An arc, as a flap makes.
        const Point straight = stops_[leg - 1] + (stops_[leg] - stops_[leg - 1]) * step / steps;
        const int arc = std::abs(stops_[leg].x - stops_[leg - 1].x) * step * (steps - step) / (steps * steps);
        path_.push_back(in_world({straight.x, straight.y - 4 - arc}));
      }
    }
    frame.guide = {path_};
    // The bird hovers over the course to fly next.
    const Point stop = stops_[next_ % courses_per_place];
    const int bobbing = scene.bird.centre.y - sim::start_height;
    const Point above = in_world({stop.x, stop.y - 26});
    scene.bird.centre = {above.x,
                         next_ / courses_per_place == place_ ? above.y - 14 + bobbing : -sim::field_height};
  }

 private:
  std::string title() const { return std::string(texts().journey) + ": " + texts().modes[place_]; }

  /// The place's name at the top, and at the bottom what comes next.
  void add_captions(ui::Layout& layout) const {
    ui::Rows top = layout.rows();
    top.row(ui::line_height + 6);
    top.add(Role::banner, title());
    layout.stack(top, layout.bar_bottom() + 3, layout.size().height);

    ui::Rows bottom = layout.rows();
    bottom.line(Role::tag, texts().up_next, journey_course_name(next_, texts()));
    const std::size_t trails = trail_for(session.profile.records());
    if (trails < stars_for_trails.size() && layout.size().height > 400)
      bottom.line(Role::tag, text::fill(texts().trail_at, std::to_string(stars_for_trails[trails])));
    layout.stack(bottom, layout.size().height - bottom.height() - 3, layout.size().height);
  }

  int next_ = JourneyProgress(session.profile.records()).next_after(sim::journey_length);
  int place_ = next_ / courses_per_place;
  present::Round backdrop_ = backdrop_of(place_);
  mutable std::array<Point, courses_per_place> stops_{};  ///< As last laid out.
  mutable std::vector<Point> path_;
};

}  // namespace

Transition fly_journey_course(Session& session, int index) {
  session.series.choose_course(sim::journey()[index]);
  return {Transition::Kind::reset, home_screen(session)};
}

ScreenPtr journey_map_screen(Session& session) { return std::make_unique<JourneyMap>(session); }

}  // namespace wingbeat::game
