#include "game/sheet.hpp"

#include "base/strings.hpp"
#include "ui/viewport.hpp"

namespace wingbeat::game {
namespace {

constexpr int panel_width = 272;
constexpr int panel_padding = 10;
constexpr int control_gap = 2;  // On each side.
constexpr int bar_button_width = 36;

}  // namespace

Sheet::Sheet(const Model& shown, std::vector<Widget>& widgets)
    : model(shown), texts(shown.texts()), widgets_(widgets) {
  widgets_.clear();
}

void Sheet::column(int top, int width) { row_ = {(model.size.width - width) / 2, top, width, 0}; }

void Sheet::row(int height) {
  row_.top += row_.height;
  row_.height = height;
  x_ = row_.left;
}

Widget& Sheet::place(Role role, const char* label, Rect rect) {
  return widgets_.emplace_back(Widget{.role = role, .rect = rect, .label = label});
}

Widget& Sheet::add(Role role, const char* label, int width) {
  const Rect rect{x_, row_.top, width == 0 ? row_.left + row_.width - x_ : width, row_.height};
  x_ += rect.width;
  return place(role, label, rect);
}

Widget& Sheet::add_number(Role role, const char* label, std::int64_t number, int width) {
  Widget& widget = add(role, label, width);
  widget.value = decimal(number);
  return widget;
}

Widget& Sheet::add_control(Role role, Action action, const char* label, assets::Icon icon, int width) {
  Widget& widget = add(role, label, width);
  widget.rect = inset(widget.rect, control_gap);
  widget.action = action;
  widget.icon = icon;
  return widget;
}

Widget& Sheet::add_setting(Setting setting, const char* label, int width) {
  const bool toggle = setting >= Setting::reduced_motion;
  Widget& widget =
      add_control(toggle ? Role::toggle : Role::choice, action_of(setting), label, assets::Icon::none, width);
  widget.number = setting == Setting::plumage ? model.look().plumage : model.setting(setting);
  if (setting == Setting::volume && model.muted) widget.number = 0;
  widget.value = value_text(setting, widget.number);
  return widget;
}

void Sheet::add_button_row(Role role, Action action, const char* label, assets::Icon icon) {
  row(role == Role::main_button ? row_height + 6 : row_height);
  add_control(role, action, label, icon);
}

std::string Sheet::value_text(Setting setting, int value) const {
  switch (setting) {
    case Setting::mode:
      return std::string(texts.modes[value] ? texts.modes[value] : sim::modes[value].name);
    case Setting::volume:
    case Setting::speed:
      return value == 0 ? texts.off : decimal(value).append("%");
    case Setting::language:
      return value == automatic_language ? texts.automatic : languages()[value - 1].name;
    case Setting::plumage:
      return texts.ranks[value];
    default:
      return value == 0 ? texts.off : texts.on;
  }
}

void Sheet::open_panel() {
  column(0, panel_width - 2 * panel_padding);
  panel_ = widgets_.size();
  place(Role::panel, "", {row_.left - panel_padding, -panel_padding / 2, panel_width, 0});
}

void Sheet::close_panel() {
  Rect& panel = widgets_[panel_].rect;
  panel.height = row_.top + row_.height + panel_padding - panel.top;
  const int shift = bar_height + (sim::field_height - panel.height) / 2 - panel.top;
  for (std::size_t index = panel_; index < widgets_.size(); ++index) widgets_[index].rect.top += shift;
}

void Sheet::open_tray(int height, int width) {
  constexpr int margin = 4;
  const int top = model.size.height - height - 2 * margin;
  place(Role::tray, "", {0, top, model.size.width, height + 2 * margin});
  column(top + margin, width);
}

Widget& Sheet::add_to_bar(const char* label) { return place(Role::best, label, {4, 5, 100, 20}); }

void Sheet::add_score_to_bar() {
  place(Role::score, texts.score, {model.size.width / 2 - 36, 0, 72, bar_height}).value =
      decimal(model.shown().world().score);
}

Widget& Sheet::add_button_to_bar(Action action, const char* label, assets::Icon icon) {
  ++bar_buttons_;
  Widget& widget =
      place(Role::icon_button, label,
            {model.size.width - bar_buttons_ * bar_button_width, 2, bar_button_width - 4, bar_height - 5});
  widget.action = action;
  widget.icon = icon;
  return widget;
}

}  // namespace wingbeat::game
