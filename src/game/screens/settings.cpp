// Every choice here is saved at once.
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using profile::Setting;

class Settings : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      const auto add = [&](Setting setting, const char* label) {
        panel.body.control_row();
        add_setting(panel.body, session.preferences, setting, label);
      };
      add_title_and_back(panel, texts().settings, texts());
      add(Setting::volume, texts().volume);
      add(Setting::language, texts().language);
      add(Setting::speed, texts().speed);
      if (session.profile.records().highest_medal() > 0) {
        add(Setting::plumage, texts().plumage);
      } else {
        panel.body.control_row();
        panel.body.add(ui::Role::field, texts().plumage, texts().plumage_locked);
      }
      add(Setting::coach, texts().coach);
      add(Setting::reduced_motion, texts().reduced_motion);
      add(Setting::high_contrast, texts().high_contrast);
      add(Setting::show_collisions, texts().show_collisions);
    });
  }
};

}  // namespace

ScreenPtr settings_screen(Session& session) { return std::make_unique<Settings>(session); }

}  // namespace wingbeat::game
