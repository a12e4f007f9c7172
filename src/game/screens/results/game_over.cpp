// The result of a round flown alone or against ghosts, beside the crash and the coach's advice.
#include <string>
#include <utility>
#include <vector>

#include "game/messages.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/results/advice.hpp"
#include "game/screens/results/duel.hpp"
#include "game/screens/screens.hpp"
#include "sim/journey.hpp"

namespace wingbeat::game {
namespace {

class GameOver : public Screen {
 public:
  GameOver(const Model& model, pilot::Coach coach) : Screen(model), coach_(std::move(coach)) {
    if (medal_of(run()) > 0 || (scores.new_best() && !finished()) || won()) outbox.play(present::Cue::medal);
  }

  State state() const override { return State::over; }

  void lay_out(ui::Layout& layout) override {
    const std::string points = std::to_string(score());
    ui::Panel panel = layout.panel();
    panel.head(from(Detail::low)).heading(title());
    panel.head(up_to(Detail::minimal))
        .caption(title(), rival() ? points + " : " + present::score_text(*rival()) : points);
    add_scores(panel.body(from(Detail::low)));
    if (rival()) Duel{run(), *rival()}.add_tie_break(panel.body(from(Detail::minimal)), tr);
    add_details(panel.body(from(Detail::full)));
    if (plumage_ > 0) add_plumage(panel.body(from(Detail::low)));
    panel.buttons(buttons());
    show_beside_bird(layout, panel, round());
    add_usual_bar(layout, *this);
    if (const pilot::Advice* given = advice()) {
      layout.close_up = lay_out_advice(layout, round(), *given, words_of(*given, tr),
                                       explains_dots_ ? tr("The dots show a way through.") : "");
    }
  }

  void update() override {
    if (advice()) preferences.meet_coach();
  }

  void tick() override {
    series.step();
    if (coach_.done()) return;
    coach_.think();
    if (coach_.done()) screens.lay_out_again();
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.scene.look.previewed_plumage = plumage_;
    if (const pilot::Advice* given = advice()) show_advice(frame, *given);
  }

 private:
  const replay::Run& run() const { return series.round().run(); }
  const present::Flock& flock() const { return series.round().flock(); }
  int score() const { return run().result.score; }
  bool finished() const { return series.round().world().finished; }

  /// The run to compare scores with. Null unless the round was a race against someone else.
  const replay::Run* rival() const {
    return flock().challenger() || series.ranks_among_ghosts() ? flock().to_beat() : nullptr;
  }

  bool won() const {
    return series.ranks_among_ghosts() ? flock().place_of(run()) == 1
                                       : rival() && std::is_gt(Duel{run(), *rival()}.outcome());
  }

  const pilot::Advice* advice() const {
    const std::optional<pilot::Advice>& found = coach_.advice();
    return preferences.is_on(profile::Setting::coach) && found && !found->flap_places.empty() ? &*found
                                                                                              : nullptr;
  }

  std::string title() const {
    if (won()) return tr("You won!");
    // Fifth of a hundred is no defeat, so a flock's verdict is the place.
    if (series.ranks_among_ghosts())
      return tr("Place {place} of {count}",
                {{"place", flock().place_of(run())}, {"count", flock().ranked() + 1}});
    if (rival()) return Duel{run(), *rival()}.verdict(tr);
    return finished() ? tr("Finished!") : tr("Game Over");
  }

  void add_scores(ui::Rows& rows) const {
    if (rival())
      return Duel{run(), *rival()}.add_scores(rows, flock().challenger() ? tr("Friend") : tr("Best rival"),
                                              tr);
    rows.row(62);
    if (!run().course.made) present::add_medal(rows, score(), tr);
    rows.big_number(scores.new_best() ? tr("New best!") : tr("Score"), score());
    if (series.best() > score()) rows.big_number(tr("Best"), series.best());
  }

  void add_details(ui::Rows& rows) const {
    if (rival()) {
      present::add_speed_if_slowed(rows, tr("Their speed"), *rival());
      if (const int medal = medal_of(run()); medal > 0)
        rows.caption(medal_message(medal, tr)).icon = Icon::star;
    }
    present::add_speed_if_slowed(rows, tr("Game speed"), run());
    if (series.ranks_among_ghosts() && run().speed != replay::full_speed)
      rows.caption(tr("Slowed runs rank after the others"));
    if (series.on_daily_course()) {
      const int today = profile.records().best_on(run().course, run().speed).score;
      if (today > score() && today != series.best())
        rows.fact(tr("Today's Daily best"), std::to_string(today));
      rows.fact(tr("Daily streak"), std::to_string(profile.records().streaks.days_on(host.date.local_day())));
    } else if (series.daily_day()) {
      rows.caption(course_name(*this)).icon = Icon::calendar;
    }
  }

  void add_plumage(ui::Rows& rows) {
    rows.control_row().add({.role = ui::Role::toggle,
                            .label = tr("Wear {medal} plumage", {{"medal", text::rank_name(tr, plumage_)}}),
                            .art = ui::PlumagePreview{},
                            .on = preferences.get(profile::Setting::plumage) == plumage_},
                           [this] { preferences.choose(profile::Setting::plumage, plumage_); });
  }

  /// Whether a new player has had three rounds without a point, this one among them.
  bool struggling() const {
    const profile::Records& records = profile.records();
    return score() == 0 && records.scoreless_rounds() >= 3 && records.highest_medal() == 0 &&
           records.journey.empty();
  }

  ui::Button next_course_button(const std::string& label) {
    return {label, Icon::play, [this] {
              series.next_course();
              go_home(*this);
            }};
  }

  /// They never change while the screen is up, so a double click cannot hit another.
  std::vector<ui::Button> buttons() {
    const bool endless = !series.repeats_course();
    std::vector all{endless && !rival() ? next_course_button(tr("Play again"))
                                        : retry_button(*this, tr("Try again"))};
    if (endless && struggling())
      all.push_back(
          {tr("Try an easier course"), Icon::flag, [this] { go_to_course(*this, sim::journey()[0]); }});
    if (flock().challenger())
      all.push_back({tr("Send your answer"), Icon::share,
                     [this] { share(*this, scores.best_run_like(run()).value_or(run())); }});
    if (!finished()) all.push_back({tr("Practise"), Icon::target, [this] { start_practice(*this, coach_); }});
    all.push_back(next_in_list_button(*this, run().course));
    all.push_back(series.racing() ? leave_race_button(*this) : map_button(*this));
    if (endless && !struggling())
      all.push_back(rival() ? next_course_button(tr("New course")) : retry_button(*this, tr("Same course")));
    all.push_back(watch_button(*this, run()));
    if (!flock().challenger()) all.push_back(share_button(*this, run()));
    return all;
  }

  pilot::Coach coach_;
  int plumage_ = series.take_new_plumage();  ///< Won in this round, or 0.
  bool explains_dots_ = !preferences.has_met_coach();
};

}  // namespace

ScreenPtr game_over_screen(const Model& model, pilot::Coach coach) {
  return std::make_unique<GameOver>(model, std::move(coach));
}

}  // namespace wingbeat::game
