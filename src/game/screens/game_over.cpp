// The result of a round flown alone or against ghosts, beside the crash and the coach's advice.
#include <string>
#include <utility>
#include <vector>

#include "game/screens/advice.hpp"
#include "game/screens/course_names.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Role;

using ui::Detail;

class GameOver : public Screen {
 public:
  GameOver(Session& shared, pilot::Coach coach)
      : Screen(shared), coach_(std::move(coach)), plumage_(session.scorekeeper.take_new_plumage()) {
    if (medal_of(round().run()) > 0 || (session.scorekeeper.new_best() && !finished()) || won())
      session.outbox.play(present::Cue::medal);
  }
  GameOver(const GameOver&) = delete;
  GameOver& operator=(const GameOver&) = delete;
  ~GameOver() override { session.has_explained_dots = session.has_explained_dots || advice() != nullptr; }

  State state() const override { return State::over; }
  ui::Microseconds input_delay() const override { return time_to_read_result; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) {
      add_result(panel);
      if (panel.detail == Detail::full) add_details(panel.body);
      add_buttons(panel, buttons(), layout.viewport());
      if (panel.detail >= Detail::low) add_plumage(panel.body);
    });
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    if (const pilot::Advice* given = advice()) {
      advice_view_ = lay_out_advice(layout, round(), *given, words_of(*given, texts()),
                                    session.has_explained_dots ? "" : texts().dots);
    }
  }

  Transition handle(const ui::Command& given) override {
    const ui::Command command = given.action == Action::flap ? ui::Command{buttons().front().action} : given;
    switch (command.action) {
      case Action::practise:
        return start_practice(session, coach_);
      case Action::choose_journey_course:
        return fly_journey_course(session, 0);
      case Action::wear_plumage:
        session.preferences.choose(profile::Setting::plumage, plumage_);
        return {};
      default:
        return Screen::handle(command);
    }
  }

  Transition tick() override {
    Screen::tick();
    if (coach_.done()) return {};
    coach_.think();
    return {coach_.done() ? Transition::Kind::refresh : Transition::Kind::stay};
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.scene.look.previewed_plumage = plumage_;
    if (const pilot::Advice* given = advice()) show_advice(frame, *given, advice_view_);
  }

 private:
  int score() const { return round().world().score; }
  bool finished() const { return round().world().finished; }
  const present::Flock& flock() const { return round().flock(); }

  /// Whether the result is a place among several. A page that fixes the course and gives the flock holds a
  /// contest, whose own list has the only rank.
  bool placed() const {
    const bool contest = session.host.fixed_course && !session.series.racing();
    return flock().size() > 0 && !flock().challenger() && !flock().is_own_best() && !contest;
  }

  /// The run to compare scores with. Null unless the round was a race against someone else.
  const replay::Run* rival() const { return flock().challenger() || placed() ? flock().to_beat() : nullptr; }

  bool won() const {
    return placed() ? flock().place_of(round().run()) == 1
                    : rival() != nullptr && score() > rival()->result.score;
  }

  const pilot::Advice* advice() const {
    const std::optional<pilot::Advice>& found = coach_.advice();
    const bool wanted = session.preferences.is_on(profile::Setting::coach);
    return wanted && found && !found->flap_places.empty() ? &*found : nullptr;
  }

  std::string title() const {
    if (won()) return texts().won;
    // Fifth of a hundred is no defeat, so a flock's verdict is the place.
    if (placed())
      return text::fill(texts().place, std::to_string(flock().place_of(round().run())),
                        std::to_string(flock().ranked() + 1));
    if (rival()) return score() == rival()->result.score ? texts().tied : texts().lost;
    return finished() ? texts().finished : texts().game_over;
  }

  void add_result(ui::Panel& panel) const {
    const std::string points = std::to_string(score());
    if (panel.detail <= Detail::minimal) {
      panel.head.line(Role::caption, title(),
                      rival() ? points + " : " + present::score_text(*rival()) : points);
      return;
    }
    panel.head.heading(title());
    ui::Rows& rows = panel.body;
    rows.row(62);
    if (rival()) {
      rows.add(Role::big_number, texts().you, points);
      rows.add(Role::big_number, flock().challenger() ? texts().rival : texts().leader,
               std::to_string(rival()->result.score));
    } else {
      if (!round().run().course.made) present::add_medal(rows, score(), texts());
      const bool new_best = session.scorekeeper.new_best();
      rows.add(Role::big_number, new_best ? texts().new_best : texts().score, points);
      if (best_to_show(session) > score())
        rows.add(Role::big_number, texts().best, std::to_string(best_to_show(session)));
    }
  }

  void add_details(ui::Rows& rows) const {
    const replay::Run& run = round().run();
    if (rival()) {
      present::add_speed_if_slowed(rows, Role::field, texts().rival_speed, *rival());
      if (const int medal = medal_of(run); medal > 0)
        rows.line(Role::caption, text::fill(texts().medal_won, texts().ranks[medal])).icon = Icon::star;
    }
    present::add_speed_if_slowed(rows, Role::field, texts().speed, run);
    if (placed() && run.speed != replay::full_speed) rows.line(Role::caption, texts().slowed_rank);
    if (session.series.on_daily_course()) {
      if (const int today = session.profile.records().best_on(run.course, run.speed).score;
          today > score() && today != best_to_show(session))
        rows.line(Role::field, texts().today, std::to_string(today));
      rows.line(Role::field, texts().streak,
                std::to_string(session.profile.records().streaks.days_on(session.host.date.local_day())));
    } else if (session.series.daily_day()) {
      rows.line(Role::caption, course_name(session)).icon = Icon::calendar;
    }
  }

  void add_plumage(ui::Rows& rows) const {
    if (plumage_ == 0) return;
    rows.control_row();
    const std::string label = text::fill(texts().wear, texts().ranks[plumage_]);
    rows.add_control(Role::plumage_button, {Action::wear_plumage}, label).on =
        session.preferences.get(profile::Setting::plumage) == plumage_;
  }

  /// Whether a new player has had three rounds without a point, this one among them.
  bool struggling() const {
    const profile::Records& records = session.profile.records();
    return score() == 0 && records.scoreless_rounds() >= 3 && records.highest_medal() == 0 &&
           records.journey.empty();
  }

  /// The main one first. They never change while the screen is up, so a double click cannot hit another.
  std::vector<Button> buttons() const {
    const bool one_course = session.host.fixed_course || session.series.racing() ||
                            session.series.daily_day() || round().run().course.made;
    std::vector<Button> all;
    if (one_course || rival())
      all.push_back({Action::retry, texts().try_again, Icon::restart});
    else
      all.push_back({Action::next_course, texts().play_again, Icon::play});
    if (struggling() && !one_course)
      all.push_back({Action::choose_journey_course, texts().easier_course, Icon::flag});
    const bool answers = flock().challenger() && score() > 0;
    if (answers) all.push_back({Action::share, texts().send_answer, Icon::share});
    if (!finished()) all.push_back({Action::practise, texts().practise, Icon::target});
    if (session.series.racing())
      all.push_back({Action::leave_race, texts().leave_race, Icon::close});
    else if (journey_index(session) && !session.host.fixed_course)
      all.push_back({Action::open_journey, texts().map, Icon::flag});
    else if (!one_course && !struggling())
      all.push_back(rival() ? Button{Action::next_course, texts().new_course, Icon::play}
                            : Button{Action::retry, texts().same_course, Icon::restart});
    all.push_back({Action::watch, texts().watch_replay, Icon::eye});
    if (!answers && score() > 0) all.push_back({Action::share, texts().share, Icon::share});
    return all;
  }

  pilot::Coach coach_;
  int plumage_;                     ///< Won in this round, or 0.
  mutable AdviceView advice_view_;  ///< Found with the layout, as it depends on the panel's size.
};

}  // namespace

ScreenPtr game_over_screen(Session& session, pilot::Coach coach) {
  return std::make_unique<GameOver>(session, std::move(coach));
}

}  // namespace wingbeat::game
