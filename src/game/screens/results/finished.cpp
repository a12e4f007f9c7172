// The bird has landed on the perch of a made course. After the last course that was missing from the journey
// or from Wild Skies, this is the ending.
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
    const std::string title = milestones_.ended_journey      ? tr("Journey's end!")
                              : milestones_.ended_wild_skies ? tr("Skies tamed!")
                                                             : tr("Finished!");
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::low)).heading(title);
    panel.head(up_to(Detail::minimal)).caption(title, is_ending() ? "" : points_and_flaps(round().run()));
    add_result(panel.body(from(Detail::low)));
    add_flaps(panel.body(from(Detail::low)));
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
  bool is_ending() const { return milestones_.ended_journey || milestones_.ended_wild_skies; }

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
  }

  std::string flaps_of(const replay::Run& run) const {
    return tr.plural("{count} flap", "{count} flaps", std::ssize(run.flaps));
  }

  std::string points_and_flaps(const replay::Run& run) const {
    return tr.plural("{count} point", "{count} points", run.result.score) + ", " + flaps_of(run);
  }

  /// Fewer flaps win only at equal points, so the points are shown too where they differ.
  void add_flaps(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    const replay::Run best = scores.best_run_like(run).value_or(run);
    // Off the journey, the score above already says "New best!".
    if (scores.new_best()) return rows.fact(index_ ? tr("New best!") : tr("This flight"), flaps_of(run));
    const bool same_points = best.result.score == run.result.score;
    rows.fact(tr("This flight"), same_points ? flaps_of(run) : points_and_flaps(run));
    rows.fact(tr("Best"), same_points ? flaps_of(best) : points_and_flaps(best));
  }

  void add_details(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    if (const std::size_t all = run.course.made->dragonflies().size(); all > 0)
      rows.fact(tr("Dragonflies"),
                std::to_string(round().world().caught.count()) + "/" + std::to_string(all));
    present::add_speed_if_slowed(rows, tr("Game speed"), run);
    if (index_ && run.speed != replay::full_speed) rows.caption(tr("Blue stars: won at a lower speed"));
    if (milestones_.ended_journey)
      rows.paragraph(tr("Over the rooftops and past the last crane, the kingfisher is home."));
    if (milestones_.new_trail) rows.caption(tr("Your bird has a new trail!")).icon = Icon::star;
  }

  std::vector<ui::Button> buttons() {
    const ui::Button again = retry_button(*this, tr("Try again"));
    const ui::Button watch = watch_button(*this, round().run());
    const ui::Button pass_on = share_button(*this, round().run());
    const ui::Button map = map_button(*this);
    if (const ui::Button next = next_in_list_button(*this, round().run().course); next.action)
      return {next, again, pass_on, watch};
    if (!map.action) return {again, pass_on, watch};
    if (is_ending()) return {map, again, watch, pass_on};
    const ui::Button next{tr("Next course"), Icon::play, [this] {
                            const int index = JourneyProgress(profile.records()).next_from(index_);
                            go_to_course(*this, sim::designed_courses()[index]);
                          }};
    if (!milestones_.opened_wild_skies) return {next, again, map, watch, pass_on};
    const ui::Button wild{tr("New: Wild Skies!"), Icon::cloud,
                          [this] { go_to_course(*this, sim::wild_skies().front()); }};
    return {next, wild, again, watch, pass_on};
  }

  std::optional<int> index_ = series.journey_index();
  Milestones milestones_ = scores.milestones();
  mutable std::array<present::OtherPlayer, max_players> visitors_{};  ///< The frame points into it.
};

}  // namespace

ScreenPtr finished_screen(const Model& model) { return std::make_unique<Finished>(model); }

}  // namespace wingbeat::game
