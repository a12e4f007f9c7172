// The logo drops in and the bird flies up. Any press cuts it short.
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"

namespace wingbeat::game {
namespace {

constexpr ui::Microseconds intro_time = 1400 * ui::millisecond;

class Intro : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::intro; }
  void lay_out(ui::Layout& layout) override { add_title(layout, "", layout.size().height); }
  void flap(int /*player*/) override { go_home(*this); }

  bool press(const ui::Press& /*press*/) override {
    go_home(*this);
    return true;
  }

  void update() override {
    if (age >= intro_time) go_home(*this);
  }

  void decorate_frame(present::Frame& frame) const override {
    if (frame.scene.look.reduced_motion) return;
    const int way = ui::bird_column(frame.framing.scene_size.width) + assets::bird_size;
    frame.scene.bird.centre.x -= way * (fraction_one - ease_out(age, intro_time)) / fraction_one;
    frame.motion.logo_entrance = ease_out(age, intro_time * 2 / 3);
  }
};

}  // namespace

ScreenPtr intro_screen(const Model& model) { return std::make_unique<Intro>(model); }

}  // namespace wingbeat::game
