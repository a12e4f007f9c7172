// The records of one mode and speed at a time. Leafing through them changes no setting.
#include <vector>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using profile::Setting;
using ui::Action;
using ui::Role;

/// The subjects of `Action::leaf`.
enum Leaf : std::uint8_t { modes, speeds, runs, rules_versions };

struct NamedRun {
  const char* name;
  std::string_view code;
};

class Records : public Screen {
 public:
  explicit Records(Session& shared) : Screen(shared), shown_(profile::board_key(round().run())) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      frame_menu(panel, texts().records, texts());
      add_choices(panel.body);
      add_top_scores(panel.body);
      add_counts(panel.body);
      add_kept_run(panel.body);
    });
  }

  Transition obey(ui::Command command) override {
    if (command.action == Action::leaf) leaf(static_cast<Leaf>(command.subject), command.value);
    if (command.action != Action::watch && command.action != Action::share) return Screen::obey(command);

    const std::vector<NamedRun> kept = kept_runs();
    const replay::Reading reading = replay::verify(kept.empty() ? "" : kept[run_ % kept.size()].code);
    if (reading.fault != replay::Fault::none) {
      session.refuse(reading.fault);
      return {};
    }
    if (command.action == Action::share) return share(session, reading.run);
    return {Transition::Kind::push, replay_screen(session, reading.run, true)};
  }

 private:
  const profile::Board& board() const { return session.records().board(shown_); }
  bool flown_today() const {
    return !board().daily.code.empty() && board().daily.day == session.date().course_day();
  }

  std::vector<NamedRun> kept_runs() const {
    std::vector<NamedRun> kept;
    if (!board().best.code.empty()) kept.push_back({texts().best_run, board().best.code});
    if (flown_today()) kept.push_back({texts().daily_run, board().daily.code});
    const replay::Reading last = replay::decode(session.last_run());
    if (last.fault == replay::Fault::none && profile::board_key(last.run) == shown_)
      kept.push_back({texts().last_run, session.last_run()});
    return kept;
  }

  void leaf(Leaf through, int direction) {
    const int newest = sim::newest_ruleset().version;
    const int kept = static_cast<int>(kept_runs().size());
    run_ = through == runs && kept > 0 ? (run_ + kept + direction) % kept : 0;
    if (through == modes)
      shown_.mode = static_cast<sim::Mode>(profile::range_of(Setting::mode).next(shown_.mode, direction));
    if (through == speeds) shown_.speed = profile::range_of(Setting::speed).next(shown_.speed, direction);
    if (through == rules_versions)
      shown_.rules_version = (shown_.rules_version - 1 + newest + direction) % newest + 1;
  }

  void add_choices(ui::Rows& rows) const {
    rows.control_row();
    rows.add_control(Role::bare_choice, {Action::leaf, modes}, texts().mode, Icon::none, 146).value =
        value_text(Setting::mode, shown_.mode, texts());
    rows.add_control(Role::bare_choice, {Action::leaf, speeds}, texts().speed).value = percent(shown_.speed);
    if (sim::rulesets().size() == 1) return;
    rows.control_row();
    rows.add_control(Role::choice, {Action::leaf, rules_versions}, texts().rules).value =
        decimal(shown_.rules_version);
  }

  void add_top_scores(ui::Rows& rows) const {
    constexpr int height = 17;
    for (int place = 0; place < profile::Board::places; ++place) {
      // Two to a row and in reading order, which holds wherever a column or a page ends.
      if (place % 2 == 0) rows.row(height);
      const int score = board().top[place].score;
      rows.add(Role::entry, decimal(place + 1) + ".", score > 0 ? decimal(score) : "-");
    }
  }

  void add_counts(ui::Rows& rows) const {
    std::int64_t rounds = board().tally[0];
    rows.row(70);
    for (int medal = 1; medal <= profile::medal_count; ++medal) {
      const int won = board().tally[medal];
      rounds += won;
      rows.add(Role::medal, texts().ranks[medal], decimal(won)).number = won > 0 ? medal : -medal;
    }
    rows.line(Role::field, texts().rounds, decimal(rounds));
    rows.line(Role::field, texts().today, flown_today() ? decimal(board().daily.entry.score) : "-");
    add_daily_lines(rows, Role::field, session);
  }

  void add_kept_run(ui::Rows& rows) const {
    const std::vector<NamedRun> kept = kept_runs();
    rows.control_row();
    if (kept.empty()) return;
    rows.add_control(Role::bare_choice, {Action::leaf, runs}, texts().replay).value =
        kept[run_ % kept.size()].name;
    // Beside two buttons that large, the name would not fit.
    if (session.viewport.control_side > 66) rows.control_row();
    rows.add_icon_button({Action::watch}, texts().watch_replay, Icon::eye);
    rows.add_icon_button({Action::share}, texts().share, Icon::share);
  }

  profile::BoardKey shown_;
  int run_ = 0;
};

}  // namespace

ScreenPtr records_screen(Session& session) { return std::make_unique<Records>(session); }

}  // namespace wingbeat::game
