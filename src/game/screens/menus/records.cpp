// The records of one mode and speed at a time. Browsing through them changes no setting.
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "game/messages.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "sim/medals.hpp"

namespace wingbeat::game {
namespace {

using profile::Setting;

struct NamedRun {
  std::string name;
  std::string code;
  int score;
};

class Records : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.menu_title(tr("Records"), back_button(*this));
    add_choices(panel.body());
    add_top_scores(panel.body());
    add_counts(panel.body());
    add_saved_run(panel.body());
    panel.body().buttons(
        {{tr("Save to a file"), Icon::none, [this] { save.save_records(); }},
         {tr("Load from a file"), Icon::none, [this] { outbox.send(RecordsFileWanted{}); }}});
    layout.show(panel);
  }

 private:
  const profile::ScoreTable& table() const { return profile.records().table(shown_); }
  bool flown_today() const {
    return !table().daily.code.empty() && table().daily.day == host.date.course_day();
  }

  std::vector<NamedRun> saved_runs() const {
    std::vector<NamedRun> saved;
    if (!table().best.code.empty())
      saved.push_back({tr("Best run"), table().best.code, table().best.entry.score});
    if (flown_today()) saved.push_back({tr("Today's run"), table().daily.code, table().daily.entry.score});
    const replay::Verdict last = replay::decode(profile.last_run().code);
    if (last.fault == replay::Fault::none && !last.run.course.made && profile::table_key(last.run) == shown_)
      saved.push_back({tr("Last run"), profile.last_run().code, last.run.result.score});
    return saved;
  }

  /// The run of a saved code. Where that is damaged, it tells the player.
  std::optional<replay::Run> verified(const std::string& code) {
    const replay::Verdict verdict = replay::verify(code);
    if (verdict.fault == replay::Fault::none) return verdict.run;
    outbox.show_notice(message_for(verdict.fault, tr));
    return std::nullopt;
  }

  void add_choices(ui::Rows& rows) {
    const auto step_mode = [this](int direction) {
      shown_.mode = static_cast<sim::Mode>(profile::range_of(Setting::mode).next(shown_.mode, direction));
      run_ = 0;
    };
    rows.control_row().stepper(tr("Mode"), text::mode_name(tr, shown_.mode), step_mode, 146);
    rows.stepper(tr("Game speed"), percent(shown_.speed), [this](int direction) {
      shown_.speed = profile::range_of(Setting::speed).next(shown_.speed, direction);
      run_ = 0;
    });
    if (sim::rulesets().size() == 1) return;
    rows.control_row().add(
        {ui::Role::choice, ui::Style::sunken, tr("Rules"), std::to_string(shown_.rules_version)},
        [this](int direction) {
          const int newest = sim::newest_ruleset().version;
          shown_.rules_version = 1 + wrapped(shown_.rules_version - 1 + direction, newest);
          run_ = 0;
        });
  }

  void add_top_scores(ui::Rows& rows) const {
    constexpr int height = 17;
    for (int place = 0; place < profile::ScoreTable::places; ++place) {
      // Two to a row and in reading order, which holds wherever a column or a page ends.
      if (place % 2 == 0) rows.row(height);
      const int score = table().top[place].score;
      rows.add({ui::Role::field, ui::Style::sunken, std::to_string(place + 1) + ".",
                score > 0 ? std::to_string(score) : "-"});
    }
  }

  void add_counts(ui::Rows& rows) const {
    const profile::MedalCounts counts = profile.records().medal_counts(shown_);
    std::int64_t rounds = counts[0];
    rows.row(70);
    for (int rank = 1; rank <= sim::medal_count; ++rank) {
      rounds += counts[rank];
      rows.add({.role = ui::Role::picture,
                .label = text::rank_name(tr, rank),
                .value = std::to_string(counts[rank]),
                .art = ui::Medal{rank, counts[rank] > 0}});
    }
    rows.fact(tr("Rounds played"), std::to_string(rounds));
    rows.fact(tr("Today's Daily best"), flown_today() ? std::to_string(table().daily.entry.score) : "-");
    add_daily_facts(rows, *this);
  }

  void add_saved_run(ui::Rows& rows) {
    const std::vector<NamedRun> saved = saved_runs();
    const int count = static_cast<int>(saved.size());
    rows.control_row();
    if (count == 0) return;
    const NamedRun& chosen = saved[run_ % count];
    if (count > 1)
      rows.stepper(tr("Replay"), chosen.name,
                   [this, count](int direction) { run_ = wrapped(run_ + direction, count); });
    else
      rows.add({.label = chosen.name});
    // Beside two buttons that large, the name would not fit.
    if (rows.control_side() > 66) rows.control_row();
    rows.icon_button({tr("Watch"), Icon::eye, [this, code = chosen.code] {
                        if (const auto run = verified(code)) screens.push(replay_screen(*this, *run, true));
                      }});
    if (chosen.score == 0) return;
    rows.icon_button({tr("Share"), Icon::share, [this, code = chosen.code] {
                        if (const auto run = verified(code)) share(*this, *run);
                      }});
  }

  profile::ScoreTableKey shown_ = profile::table_key(series.round().run());
  int run_ = 0;
};

}  // namespace

ScreenPtr records_screen(const Model& model) { return std::make_unique<Records>(model); }

}  // namespace wingbeat::game
