// The records of one mode and speed at a time. Browsing through them changes no setting.
#include <vector>

#include "base/strings.hpp"
#include "game/messages.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using profile::Setting;
using ui::Action;
using ui::Role;

/// The subjects of `Action::browse`.
enum Browsed : std::uint8_t { modes, speeds, runs, rules_versions };

struct NamedRun {
  const char* name;
  std::string_view code;
  int score;
};

class Records : public Screen {
 public:
  explicit Records(Session& shared) : Screen(shared), shown_(profile::table_key(round().run())) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      add_title_and_back(panel, texts().records, texts());
      add_choices(panel.body);
      add_top_scores(panel.body);
      add_counts(panel.body);
      add_saved_run(panel.body);
      add_file_buttons(panel.body);
    });
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::browse) browse(static_cast<Browsed>(command.subject), command.value);
    if (command.action == Action::save_records) session.save.save_records();
    if (command.action == Action::load_records) session.outbox.send(RecordsFileWanted{});
    if (command.action != Action::watch && command.action != Action::share) return Screen::handle(command);

    const std::vector<NamedRun> saved = saved_runs();
    const replay::Verdict reading = replay::verify(saved.empty() ? "" : saved[run_ % saved.size()].code);
    if (reading.fault != replay::Fault::none) {
      session.outbox.show_notice(message_for(reading.fault, texts()));
      return {};
    }
    if (command.action == Action::share) return share(session, reading.run);
    return {Transition::Kind::push, replay_screen(session, reading.run, true)};
  }

 private:
  const profile::ScoreTable& table() const { return session.profile.records().table(shown_); }
  bool flown_today() const {
    return !table().daily.code.empty() && table().daily.day == session.host.date.course_day();
  }

  std::vector<NamedRun> saved_runs() const {
    std::vector<NamedRun> saved;
    if (!table().best.code.empty())
      saved.push_back({texts().best_run, table().best.code, table().best.entry.score});
    if (flown_today()) saved.push_back({texts().daily_run, table().daily.code, table().daily.entry.score});
    const replay::Verdict last = replay::decode(session.profile.last_run());
    if (last.fault == replay::Fault::none && !last.run.course.made && profile::table_key(last.run) == shown_)
      saved.push_back({texts().last_run, session.profile.last_run(), last.run.result.score});
    return saved;
  }

  void browse(Browsed through, int direction) {
    const int newest = sim::newest_ruleset().version;
    const int saved = static_cast<int>(saved_runs().size());
    run_ = through == runs && saved > 0 ? (run_ + saved + direction) % saved : 0;
    if (through == modes)
      shown_.mode = static_cast<sim::Mode>(profile::range_of(Setting::mode).next(shown_.mode, direction));
    if (through == speeds) shown_.speed = profile::range_of(Setting::speed).next(shown_.speed, direction);
    if (through == rules_versions)
      shown_.rules_version = (shown_.rules_version - 1 + newest + direction) % newest + 1;
  }

  void add_choices(ui::Rows& rows) const {
    rows.control_row();
    rows.add_control(Role::bare_choice, {Action::browse, modes}, texts().mode, Icon::none, 146).value =
        value_text(Setting::mode, shown_.mode, texts());
    rows.add_control(Role::bare_choice, {Action::browse, speeds}, texts().speed).value =
        percent(shown_.speed);
    if (sim::rulesets().size() == 1) return;
    rows.control_row();
    rows.add_control(Role::choice, {Action::browse, rules_versions}, texts().rules).value =
        std::to_string(shown_.rules_version);
  }

  void add_top_scores(ui::Rows& rows) const {
    constexpr int height = 17;
    for (int place = 0; place < profile::ScoreTable::places; ++place) {
      // Two to a row and in reading order, which holds wherever a column or a page ends.
      if (place % 2 == 0) rows.row(height);
      const int score = table().top[place].score;
      rows.add(Role::entry, std::to_string(place + 1) + ".", score > 0 ? std::to_string(score) : "-");
    }
  }

  void add_counts(ui::Rows& rows) const {
    const profile::MedalCounts counts = session.profile.records().medal_counts(shown_);
    std::int64_t rounds = counts[0];
    rows.row(70);
    for (int medal = 1; medal <= sim::medal_count; ++medal) {
      const int won = counts[medal];
      rounds += won;
      rows.add(Role::medal, texts().ranks[medal], std::to_string(won)).number = won > 0 ? medal : -medal;
    }
    rows.line(Role::field, texts().rounds, std::to_string(rounds));
    rows.line(Role::field, texts().today, flown_today() ? std::to_string(table().daily.entry.score) : "-");
    add_daily_lines(rows, Role::field, session);
  }

  void add_saved_run(ui::Rows& rows) const {
    const std::vector<NamedRun> saved = saved_runs();
    rows.control_row();
    if (saved.empty()) return;
    const char* name = saved[run_ % saved.size()].name;
    if (saved.size() > 1)
      rows.add_control(Role::bare_choice, {Action::browse, runs}, texts().replay).value = name;
    else
      rows.add(Role::caption, name);
    // Beside two buttons that large, the name would not fit.
    if (session.viewport.control_side > 66) rows.control_row();
    rows.add_icon_button({Action::watch}, texts().watch_replay, Icon::eye);
    if (saved[run_ % saved.size()].score > 0)
      rows.add_icon_button({Action::share}, texts().share, Icon::share);
  }

  void add_file_buttons(ui::Rows& rows) const {
    rows.control_row();
    rows.add_control(Role::button, {Action::save_records}, texts().save_records);
    rows.add_control(Role::button, {Action::load_records}, texts().load_records);
  }

  profile::ScoreTableKey shown_;
  int run_ = 0;
};

}  // namespace

ScreenPtr records_screen(Session& session) { return std::make_unique<Records>(session); }

}  // namespace wingbeat::game
