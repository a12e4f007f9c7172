// Lies behind the system's share sheet, which may have nothing to share to and does not say what it did.
#include <utility>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

using assets::Icon;
using ui::Action;

class Sharing : public Screen {
 public:
  Sharing(Session& shared, replay::Run run) : Screen(shared), run_(std::move(run)) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) const override {
    layout.panel(std::nullopt, [&](ui::Panel& panel) {
      add_title_and_back(panel, texts().share, texts());
      const std::string sentence = share_of(run_, false, session).sentence;
      for (std::string_view lines = sentence; panel.detail > ui::Detail::minimal && !lines.empty();)
        panel.head.paragraph(std::string(take_until(lines, "\n")));
      panel.body.control_row();
      panel.body.add_control(ui::Role::button, {Action::copy}, texts().copy, Icon::copy);
      panel.body.add_control(ui::Role::button, {Action::share}, texts().share, Icon::share);
    });
  }

  Transition handle(const ui::Command& command) override {
    if (command.action == Action::flap) return {Transition::Kind::pop};
    if (command.action != Action::copy && command.action != Action::share) return Screen::handle(command);
    session.outbox.send(share_of(run_, command.action == Action::share, session));
    return {};
  }

 private:
  replay::Run run_;
};

}  // namespace

ScreenPtr share_screen(Session& session, const replay::Run& run) {
  return std::make_unique<Sharing>(session, run);
}

}  // namespace wingbeat::game
