// Every choice here is saved at once.
#include <string>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::Setting;

class Settings : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.menu_title(tr("Settings"), back_button(*this));
    ui::Rows& rows = panel.body();
    const int language = preferences.get(Setting::language);
    add_choice(rows, Setting::volume, tr("Volume"),
               preferences.volume() == 0 ? tr("Off") : percent(preferences.volume()));
    add_choice(rows, Setting::language, tr("Language"),
               language == profile::automatic_language ? tr("Auto")
                                                       : std::string(text::languages()[language - 1].name()));
    add_choice(rows, Setting::speed, tr("Game speed"), percent(preferences.speed()));
    if (profile.records().highest_medal() > 0)
      add_choice(rows, Setting::plumage, tr("Plumage"),
                 text::rank_name(tr, preferences.get(Setting::plumage)));
    else
      rows.control_row().add(
          {.role = ui::Role::field, .label = tr("Plumage"), .value = tr("Score 10 to win one")});
    add_switch(rows, Setting::coach, tr("Coach"));
    add_switch(rows, Setting::reduced_motion, tr("Reduced motion"));
    add_switch(rows, Setting::high_contrast, tr("High contrast"));
    add_switch(rows, Setting::show_collisions, tr("Show collisions"));
    layout.show(panel);
  }

 private:
  ui::Action step(Setting setting) {
    return [this, setting](int direction) {
      preferences.step(setting, direction);
      series.renew();
    };
  }

  void add_choice(ui::Rows& rows, Setting setting, const std::string& label, const std::string& value) {
    rows.control_row().add({ui::Role::choice, ui::Style::sunken, label, value}, step(setting));
  }

  void add_switch(ui::Rows& rows, Setting setting, const std::string& label) {
    rows.control_row().add({ui::Role::toggle, ui::Style::sunken, label}, step(setting)).on =
        preferences.is_on(setting);
  }
};

}  // namespace

ScreenPtr settings_screen(const Model& model) { return std::make_unique<Settings>(model); }

}  // namespace wingbeat::game
