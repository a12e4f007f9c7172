// The bird hovers until the first flap.
#include <algorithm>
#include <string>

#include "game/screens/course_names.hpp"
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
  bool space_flaps() const override { return true; }

  void lay_out(ui::Layout& layout) const override {
    // In a low picture, the bottom is where Game Over has its main button.
    const bool way_out_in_bar = layout.size().height < 300 && layout.viewport().shrinks_scene();
    // The tray comes last in reading order, but the rest must know where it begins.
    const ui::Rows tray = tray_rows(layout, !way_out_in_bar);
    const int bottom = tray.all().empty() ? layout.size().height : layout.tray_top(tray);
    const int hint_top = std::min(below_hovering_bird(layout), bottom - hint_height);
    add_title(layout, course_name(session).c_str(), hint_top);
    layout.stack(tags(layout), hint_top, bottom);
    if (!tray.all().empty()) layout.tray(tray, tray_width);

    add_window_buttons(layout, session);
    layout.bar_button({Action::open_settings}, texts().settings, Icon::gear);
    layout.bar_button({Action::open_records}, texts().records, Icon::trophy);
    if (session.series.course().made)
      layout.bar_button({Action::open_course}, editor_texts().this_course, Icon::flag);
    if (const std::optional<Button> button = way_out(); button && way_out_in_bar)
      layout.bar_button({button->action}, button->label, button->icon);
    layout.bar_label(texts().best, std::to_string(best_to_show(session)));
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::flap) return start_flying();
    if (command.action == Action::open_cards) return {Transition::Kind::push, cards_screen(session)};
    return Screen::handle(command);
  }

  Transition update() override {
    return round().solo() && !is_new_challenge(session.series) && !is_new_course(session.series)
               ? Transition{}
               : go_home();
  }

 private:
  static constexpr int hint_height = 28;
  static constexpr int tray_width = 232;

  /// The one button that leads to anything else, where the page allows that.
  std::optional<Button> way_out() const {
    if (session.series.racing()) return Button{Action::leave_race, texts().leave_race, Icon::close};
    if (session.host.fixed_course) return std::nullopt;
    return Button{Action::open_cards, texts().ways_to_play, Icon::cards};
  }

  ui::Rows tags(const ui::Layout& layout) const {
    ui::Rows rows = layout.rows();
    rows.row(hint_height);
    // A gamepad's A uses the control with the focus.
    if (session.host.device != ui::Device::gamepad || !has_focused_control)
      rows.add(Role::tag, flap_hint(session.host, texts()));
    rows.row(4);
    if (const auto& made = session.series.course().made; made && !made->dragonflies.empty())
      rows.line(Role::tag, text::fill(texts().dragonflies, "0", std::to_string(made->dragonflies.size())));
    const present::Flock& flock = round().flock();
    if (flock.ranked() > flock.size())
      rows.line(Role::tag, text::fill(texts().best_of_flock, std::to_string(flock.size()),
                                      std::to_string(flock.ranked())));
    else if (flock.size() > 1)
      rows.line(Role::tag, text::fill(texts().flock_size, std::to_string(flock.size())));
    if (const replay::Run* to_beat = flock.worth_beating())
      rows.line(Role::tag, texts().to_beat, present::score_text(*to_beat));
    present::add_speed_if_slowed(rows, Role::tag, texts().speed, round().run());
    if (session.series.on_daily_course()) add_daily_lines(rows, Role::tag, session);
    return rows;
  }

  ui::Rows tray_rows(const ui::Layout& layout, bool with_way_out) const {
    ui::Rows rows = layout.rows();
    if (const std::optional<Button> button = way_out(); button && with_way_out) {
      rows.control_row();
      rows.add_control(Role::button, {button->action}, button->label, button->icon);
    }
    return rows;
  }
};

}  // namespace

ScreenPtr start_screen(Session& session) { return std::make_unique<Start>(session); }

}  // namespace wingbeat::game
