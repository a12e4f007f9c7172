// The result of a round flown alone or against ghosts, beside the crash and the coach's advice.
#include <utility>
#include <vector>

#include "base/strings.hpp"
#include "game/screens/advice.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Detail;
using ui::Role;

struct Button {
  Action action;
  const char* label;
  Icon icon;
};

class GameOver : public Screen {
 public:
  GameOver(Session& shared, std::optional<pilot::Coach> coach)
      : Screen(shared), coach_(std::move(coach)), plumage_(session.scorekeeper.take_new_plumage()) {
    if (sim::medal_for(score()) > 0 || session.scorekeeper.new_best() || won())
      session.outbox.play(present::Cue::medal);
  }

  State state() const override { return State::over; }
  ui::Microseconds input_delay() const override { return time_to_read_result; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(around_bird(round(), layout.viewport()), [&](ui::Panel& panel) {
      add_result(panel);
      if (panel.detail == Detail::full) add_details(panel.body);
      if (panel.detail >= Detail::low) add_plumage(panel.foot);
      add_buttons(panel);
    });
    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    add_score(layout, session);
    if (const pilot::Advice* given = advice())
      layout.floating_text(Role::tag, words_of(*given, round().run(), texts()));
  }

  Transition handle(ui::Command command) override {
    if (command.action == Action::flap) command = {buttons().front().action};
    switch (command.action) {
      case Action::leave_race:
        return Screen::handle({Action::next_course});
      case Action::watch:
        return {Transition::Kind::push, replay_screen(session, round().run(), true)};
      case Action::share:
        answered_ = true;
        return share(session, round().run());
      case Action::wear_plumage:
        session.preferences.choose(profile::Setting::plumage, plumage_);
        return {};
      default:
        return Screen::handle(command);
    }
  }

  Transition tick() override {
    Screen::tick();
    if (!coach_ || coach_->done()) return {};
    coach_->think();
    return {coach_->done() ? Transition::Kind::refresh : Transition::Kind::stay};
  }

  void decorate_frame(present::Frame& frame) const override {
    frame.scene.look.previewed_plumage = plumage_;
    if (const pilot::Advice* given = advice()) show_advice(frame, *given, session.viewport);
  }

 private:
  int score() const { return round().world().score; }
  const present::Flock& flock() const { return round().flock(); }
  /// Null unless the round was a race against someone else.
  const replay::Run* rival() const { return flock().is_own_best() ? nullptr : flock().to_beat(); }
  bool won() const { return rival() != nullptr && round().ghost_beaten(); }

  const pilot::Advice* advice() const {
    if (!coach_ || !coach_->done()) return nullptr;
    const std::optional<pilot::Advice>& found = coach_->advice();
    return found ? &*found : nullptr;
  }

  const char* verdict() const {
    if (!rival()) return texts().game_over;
    return won() ? texts().won : score() == rival()->result.score ? texts().tied : texts().lost;
  }

  std::string place() const {
    return text::fill(texts().place, std::to_string(flock().place_of(round().run().result)),
                      std::to_string(flock().size() + 1));
  }

  void add_result(ui::Panel& panel) const {
    const bool among_many = flock().size() > 1;
    // Fifth of a hundred is no defeat, so a flock's verdict is the place.
    const bool placed = among_many && !flock().challenger() && !won();
    const std::string title = placed ? place() : verdict();
    if (panel.detail < Detail::medium) {
      const std::string scores =
          rival() ? std::to_string(score()) + " : " + present::score_text(*rival()) : "";
      if (panel.detail > Detail::buttons_only) panel.head.line(Role::caption, title, scores);
      return;
    }
    panel.head.heading(title);
    ui::Rows& rows = panel.body;
    rows.row(62);
    if (rival()) {
      rows.add(Role::big_number, texts().you, std::to_string(score()));
      rows.add(Role::big_number, flock().challenger() ? texts().rival : texts().leader,
               std::to_string(rival()->result.score));
      present::add_speed_if_slowed(rows, Role::field, texts().rival_speed, *rival());
    } else {
      present::add_medal(rows, score(), texts());
      rows.add(Role::big_number, texts().score, std::to_string(score()));
      rows.add(Role::big_number, texts().best,
               std::to_string(session.scorekeeper.best(session.series.round())));
    }
    present::add_speed_if_slowed(rows, Role::field, texts().speed, round().run());
    if (among_many && !placed) rows.line(Role::caption, place());
    if (session.scorekeeper.new_best() && (!flock().challenger() || won()))
      rows.line(Role::caption, texts().new_best).icon = Icon::star;
  }

  void add_details(ui::Rows& rows) const {
    const int medal = sim::medal_for(score());
    if (rival()) {
      if (medal > 0)
        rows.line(Role::caption, text::fill(texts().medal_won, texts().ranks[medal])).icon = Icon::star;
    } else if (round().ghost_beaten()) {
      rows.line(Role::caption, texts().ghost_beaten).icon = Icon::star;
    } else if (const replay::Run* ghost = flock().worth_beating()) {
      rows.line(Role::field, texts().to_beat, present::score_text(*ghost));
    }
    if (session.series.on_daily_course()) {
      rows.line(
          Role::field, texts().today,
          std::to_string(session.scorekeeper.table_of(round().run()).best_on(round().run().course.seed)));
      add_daily_lines(rows, Role::field, session);
    } else if (!rival()) {
      if (medal < sim::medal_count)
        rows.line(Role::field, texts().next_medal, std::to_string((medal + 1) * sim::points_per_medal));
      rows.line(Role::field, texts().course, std::to_string(round().run().course.seed));
    }
    rows.row(4);
  }

  void add_plumage(ui::Rows& rows) const {
    if (plumage_ == 0) return;
    rows.control_row();
    const std::string label = text::fill(texts().wear, texts().ranks[plumage_]);
    rows.add_control(Role::plumage_button, {Action::wear_plumage}, label).on =
        session.preferences.get(profile::Setting::plumage) == plumage_;
  }

  /// The main one first. The last two share a row, and the first of those is the first to go.
  std::vector<Button> buttons() const {
    const Button next{Action::next_course, texts().next_course, Icon::play};
    const Button again{Action::retry, texts().try_again, Icon::restart};
    const Button watch{Action::watch, texts().watch_replay, Icon::eye};
    const Button pass_on{Action::share, texts().share, Icon::share};
    if (flock().challenger()) {
      const Button leave{Action::leave_race, texts().leave_race, Icon::close};
      if (!won()) return {again, pass_on, watch, leave};
      const Button answer{Action::share, texts().send_answer, Icon::share};
      return {answered_ ? again : answer, answered_ ? answer : again, watch, leave};
    }
    if (session.host.fixed_course) return {again, watch, pass_on};
    if (rival()) return {again, next, watch, pass_on};
    return {next, {Action::retry, texts().retry, Icon::restart}, watch, pass_on};
  }

  void add_buttons(ui::Panel& panel) const {
    const std::vector<Button> all = buttons();
    const bool one_row = panel.detail <= Detail::minimal;
    ui::Rows& rows = panel.foot;
    rows.main_button({all.front().action}, all.front().label, all.front().icon);
    for (std::size_t index = 1; index < all.size(); ++index) {
      const auto [action, label, icon] = all[index];
      const bool begins_pair = index == all.size() - 2;
      if (one_row) {
        if (!begins_pair) rows.add_icon_button({action}, label, icon);
        continue;
      }
      if (index == 1 || (begins_pair && panel.detail == Detail::full)) rows.control_row();
      if (panel.detail == Detail::full || index == 1)
        rows.add_control(Role::button, {action}, label, icon,
                         begins_pair && panel.detail == Detail::full ? 136 : 0);
      else
        rows.add_icon_button({action}, label, icon);
    }
  }

  std::optional<pilot::Coach> coach_;
  int plumage_;            ///< Won in this round, or 0.
  bool answered_ = false;  ///< The run has been shared.
};

}  // namespace

ScreenPtr game_over_screen(Session& session, std::optional<pilot::Coach> coach) {
  return std::make_unique<GameOver>(session, std::move(coach));
}

}  // namespace wingbeat::game
