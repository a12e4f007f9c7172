// The bird has landed on the perch of a made course. After the last of the journey, this is the ending.
#include <array>
#include <optional>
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
using ui::Detail;
using ui::Role;

class Finished : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::over; }
  ui::Microseconds input_delay() const override { return time_to_read_result; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) {
      const char* title = is_ending() ? texts().journey_done : texts().finished;
      if (panel.detail >= Detail::low)
        panel.head.heading(title);
      else
        panel.head.line(Role::caption, title, std::to_string(round().world().score));
      if (panel.detail >= Detail::low) add_result(panel.body);
      if (panel.detail >= Detail::medium) add_details(panel.body);
      add_buttons(panel, buttons(), layout.viewport());
    });
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
  }

  Transition handle(const ui::Command& given) override {
    const ui::Command command = given.action == Action::flap ? ui::Command{buttons().front().action} : given;
    if (command.action != Action::choose_journey_course) return Screen::handle(command);
    return fly_journey_course(session,
                              JourneyProgress(session.profile.records()).next_after(index_.value_or(0)));
  }

  void decorate_frame(present::Frame& frame) const override {
    if (!is_ending()) return;
    // Night falls, the confetti keeps coming, and the birds of all four players join the kingfisher.
    constexpr int confetti_ticks = 150;
    constexpr int night = 3 * present::points_per_theme * fraction_one;
    present::Scene& scene = frame.scene;
    const int falling = ease_out(age, 3000 * ui::millisecond);
    if (scene.daylight < night) scene.daylight += (night - scene.daylight) * falling / fraction_one;
    scene.since_finish = static_cast<int>(scene.clock % confetti_ticks);
    for (int index = 0; present::OtherPlayer & visitor : visitors_) {
      const int turn = static_cast<int>(scene.clock / 2 % 256) + 64 * index++;
      const Point around{assets::wave(turn + 64) * 56 / 256, assets::wave(turn) * 18 / 256 - 44};
      const auto wings = static_cast<assets::Wings>((scene.clock / 10 + index) % assets::wing_count);
      visitor = {{scene.bird.centre + around, assets::pose_of(wings, 0)}, index};
    }
    if (!scene.look.reduced_motion) scene.other_players = visitors_;
  }

 private:
  bool is_ending() const { return index_ == sim::journey_length - 1; }

  void add_result(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    if (!index_) {
      rows.row(62);
      rows.add(Role::big_number, session.scorekeeper.new_best() ? texts().new_best : texts().score,
               std::to_string(run.result.score));
      if (const int best = best_to_show(session); best > run.result.score)
        rows.add(Role::big_number, texts().best, std::to_string(best));
      return;
    }
    const int won = profile::stars_of(run);
    rows.row(40);
    ui::Widget& stars = rows.add(Role::stars, text::fill(texts().star_count, std::to_string(won)));
    stars.stars = won;
    stars.slowed_stars = run.speed == replay::full_speed ? 0 : won;
  }

  void add_details(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    if (is_ending()) rows.paragraph(texts().journey_story);
    if (const std::size_t all = run.course.made->dragonflies.size(); all > 0)
      rows.line(Role::caption, text::fill(texts().dragonflies, std::to_string(round().world().caught.count()),
                                          std::to_string(all)));
    present::add_speed_if_slowed(rows, Role::field, texts().speed, run);
    if (session.scorekeeper.new_trail()) rows.line(Role::caption, texts().new_trail).icon = Icon::star;
  }

  std::vector<Button> buttons() const {
    const Button again{Action::retry, texts().try_again, Icon::restart};
    const Button watch{Action::watch, texts().watch_replay, Icon::eye};
    const Button pass_on{Action::share, texts().share, Icon::share};
    const Button map{Action::open_journey, texts().map, Icon::flag};
    if (!index_ || session.host.fixed_course) return {again, pass_on, watch};
    if (is_ending()) return {again, map, pass_on, watch};
    return {{Action::choose_journey_course, texts().next_course, Icon::play}, again, map, watch, pass_on};
  }

  std::optional<int> index_ = journey_index(session);
  mutable std::array<present::OtherPlayer, max_players> visitors_{};
};

}  // namespace

ScreenPtr finished_screen(Session& session) { return std::make_unique<Finished>(session); }

}  // namespace wingbeat::game
