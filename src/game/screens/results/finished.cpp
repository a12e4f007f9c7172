// The bird has landed on the perch of a made course. After the last of the journey, this is the ending.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "assets/shapes.hpp"
#include "game/journey_progress.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

class Finished : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::over; }

  void lay_out(ui::Layout& layout) override {
    const std::string title = is_ending() ? tr("Journey's end!") : tr("Finished!");
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::low)).heading(title);
    panel.head(up_to(Detail::minimal)).caption(title, std::to_string(round().world().score));
    add_result(panel.body(from(Detail::low)));
    add_details(panel.body(from(Detail::medium)));
    panel.buttons(buttons());
    show_beside_bird(layout, panel, round());
    add_usual_bar(layout, *this);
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
    if (index_) {
      const int won = profile::stars_of(run);
      rows.row(40).add({.role = ui::Role::picture,
                        .label = tr("Stars {stars}", {{"stars", won}}),
                        .art = ui::Stars{won, run.speed == replay::full_speed ? 0 : won}});
      return;
    }
    rows.row(62).big_number(scores.new_best() ? tr("New best!") : tr("Score"), run.result.score);
    if (series.best() > run.result.score) rows.big_number(tr("Best"), series.best());
  }

  void add_details(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    if (is_ending()) rows.paragraph(tr("Over the rooftops and past the last crane, the kingfisher is home."));
    if (const std::size_t all = run.course.made->dragonflies().size(); all > 0)
      rows.caption(tr("Dragonflies: {caught} of {total}",
                      {{"caught", round().world().caught.count()}, {"total", all}}));
    present::add_speed_if_slowed(rows, tr("Game speed"), run);
    if (scores.new_trail()) rows.caption(tr("Your bird has a new trail!")).icon = Icon::star;
  }

  std::vector<ui::Button> buttons() {
    const ui::Button again = retry_button(*this, tr("Try again"));
    const ui::Button watch = watch_button(*this, round().run());
    const ui::Button pass_on = share_button(*this, round().run());
    const ui::Button map = map_button(*this);
    if (!map.action || is_ending()) return {again, map, pass_on, watch};
    const ui::Button next{tr("Next course"), Icon::play, [this] {
                            const int index =
                                JourneyProgress(profile.records()).next_after(index_.value_or(0));
                            go_to_course(*this, sim::journey()[index]);
                          }};
    return {next, again, map, watch, pass_on};
  }

  std::optional<int> index_ = series.journey_index();
  mutable std::array<present::OtherPlayer, max_players> visitors_{};  ///< The frame points into it.
};

}  // namespace

ScreenPtr finished_screen(const Model& model) { return std::make_unique<Finished>(model); }

}  // namespace wingbeat::game
