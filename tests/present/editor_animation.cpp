// Writes the animation of docs/editor.md: a finger draws a course, makes it a tunnel, repeats a stretch and
// watches it flown.
#include <fstream>
#include <iostream>
#include <span>
#include <vector>

#include "assets/shapes.hpp"
#include "cli/gif.hpp"
#include "present/painter.hpp"
#include "tests/support/editing.hpp"

namespace wingbeat {
namespace {

constexpr Size size{576, 512};
constexpr int frame_ms = 60;

class Recording {
 public:
  Recording() {
    player_.game.resize({size, 100, true});
    player_.pick_card("Make a course");
    player_.look();
  }

  void wait(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= frame_ms) record_frame();
  }

  /// Between two pixels of the world.
  void drag(Point from, Point to) {
    slide_finger(testing::in_editor(player_, from), false);
    player_.touch(finger_);
    slide_finger(testing::in_editor(player_, to), true);
    player_.game.release();
    wait(400);
  }

  /// Between two columns of the world.
  void draw_wave(int left, int right) {
    const auto on_wave = [&](int x) {
      return testing::in_editor(player_, {x, 200 - assets::wave((x - left) / 3) / 3});
    };
    slide_finger(on_wave(left), false);
    player_.touch(finger_);
    for (int x = left; x <= right; x += 25) {
      finger_ = on_wave(x);
      player_.game.drag(finger_);
      record_frame();
    }
    player_.game.release();
    wait(600);
  }

  void tap(std::string_view label) {
    slide_finger(player_.place_of(label), false);
    player_.touch(finger_);
    wait(500);
  }

  std::string finish() && { return std::move(gif_).finish(); }

 private:
  void slide_finger(Point to, bool down) {
    const Point from = finger_;
    const int steps = from == to ? 1 : down ? 18 : 7;
    for (int step = 1; step <= steps; ++step) {
      finger_ = {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps};
      if (down) player_.game.drag(finger_);
      record_frame();
    }
  }

  void record_frame() {
    player_.wait(frame_ms);
    const std::span<const present::Pixel> painted = painter_.paint(player_.game.frame());
    std::vector<present::Pixel> pixels(painted.begin(), painted.end());
    for (int index = 0; index < std::ssize(pixels) && player_.game.takes_drags(); ++index) {
      const Point away{index % size.width - finger_.x, index / size.width - finger_.y};
      const int squared = away.x * away.x + away.y * away.y;
      if (squared < 121) pixels[index] = squared < 81 ? 0xffffffff : 0xff000000;
    }
    gif_.add(pixels, frame_ms / 10);
  }

  testing::Player player_;
  present::Painter painter_;
  cli::GifEncoder gif_{size};
  Point finger_{100, 380};
};

}  // namespace
}  // namespace wingbeat

int main(int argc, char** argv) try {
  using namespace wingbeat;
  if (argc != 2) throw std::invalid_argument("Usage: editor_animation FILE.gif");
  Recording recording;
  recording.draw_wave(100, 1000);
  recording.tap("Build");
  recording.tap("Build");
  recording.tap("Tools");
  recording.tap("Select");
  recording.drag({300, 60}, {700, 60});
  recording.tap("Repeat");
  recording.tap("Mirror");
  recording.wait(500);
  recording.tap("Fix it");
  recording.wait(900);
  recording.tap("Done");
  recording.tap("More");
  recording.tap("Show me");
  recording.wait(1800);
  return (std::ofstream(argv[1], std::ios::binary) << std::move(recording).finish()) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
