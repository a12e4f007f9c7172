// The bird hovers until the first flap.
#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;
using ui::Role;

class Start : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::ready; }

  void lay_out(ui::Layout& layout) const override {
    // The tray comes last in reading order, but the rest must know where it begins.
    const ui::Rows choices = tray_rows(layout);
    const int bottom = layout.tray_top(choices);
    const int hint_top = std::min(below_hovering_bird(layout), bottom - hint_height);
    add_title(layout, texts().rule, hint_top);
    layout.stack(tags(layout), hint_top, bottom);
    const std::size_t side_by_side = choices.all().front().cells.size();
    if (side_by_side > 0) layout.tray(choices, side_by_side > 2 ? 2 * group_width : group_width);

    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    layout.bar_button({Action::open_records}, texts().records, Icon::trophy);
    layout.bar_label(texts().best, std::to_string(session.scorekeeper.best(session.series.round())));
  }

  Transition handle(ui::Command command) override {
    switch (command.action) {
      case Action::flap:
        return start_flying();
      case Action::daily:
        session.series.toggle_daily();
        return {};
      case Action::players:
        session.series.set_players(2);
        return {};
      case Action::watch_autopilot:
        return {Transition::Kind::push, autopilot_screen(session)};
      default:
        return Screen::handle(command);
    }
  }

  Transition update() override {
    return round().solo() && !round().flock().challenger() ? Transition{} : go_home();
  }

 private:
  static constexpr int hint_height = 28;
  static constexpr int group_width = 272;

  ui::Rows tags(const ui::Layout& layout) const {
    ui::Rows rows = layout.rows();
    rows.row(hint_height);
    rows.add(Role::tag, flap_hint(session.host, texts()));
    rows.row(4);
    present::add_speed_if_slowed(rows, Role::tag, texts().speed, round().run());
    if (const replay::Run* to_beat = round().flock().worth_beating())
      rows.line(Role::tag, texts().to_beat, present::score_text(*to_beat));
    if (session.series.on_daily_course()) add_daily_lines(rows, Role::tag, session);
    return rows;
  }

  ui::Rows tray_rows(const ui::Layout& layout) const {
    const ui::Viewport& viewport = layout.viewport();
    const bool wide = layout.size().width >= 2 * group_width;
    const bool too_small_to_play_well = viewport.picture.height * 8 < viewport.scene.height * 7;
    const bool offers_full_screen = too_small_to_play_well && session.host.can_fullscreen;
    ui::Rows rows = layout.rows();
    rows.control_row();
    if (!session.host.fixed_course && (wide || !offers_full_screen)) {
      add_setting(rows, session.preferences, profile::Setting::mode, texts().mode).role = Role::bare_choice;
      rows.add_control(Role::toggle_button, {Action::daily}, texts().daily, Icon::calendar).on =
          session.series.on_daily_course();
      if (!wide && too_small_to_play_well) return rows;
      if (!wide) rows.control_row();
    }
    if (offers_full_screen) {
      rows.add_control(Role::button, {Action::fullscreen, 1}, texts().bigger, Icon::fullscreen, group_width);
    } else if (!session.host.fixed_course) {
      rows.add_control(Role::button, {Action::watch_autopilot}, texts().autopilot, Icon::eye);
      rows.add_control(Role::button, {Action::players}, texts().together, Icon::people);
    }
    return rows;
  }
};

}  // namespace

ScreenPtr start_screen(Session& session) { return std::make_unique<Start>(session); }

}  // namespace wingbeat::game
