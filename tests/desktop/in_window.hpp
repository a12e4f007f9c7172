#pragma once

#include <optional>
#include <string>
#include <utility>

#include "desktop/shell.hpp"
#include "replay/course_code.hpp"
#include "tests/desktop/screen.hpp"

namespace wingbeat::desktop {

using game::State;
using test::eventually;
using test::has;
using test::read_file;

/// The real window, with input from the X server. The tests own the clock, so a busy machine stalls nothing.
class InWindow : public test::OnScreen {
 protected:
  void SetUp() override {
    OnScreen::SetUp();
    open();
  }

  void open() {
    shell.reset();
    shell.emplace(game, false);
    on_window("windowfocus");
    ASSERT_TRUE(until([] { return SDL_GetKeyboardFocus() != nullptr; }));
  }

  /// Takes input while the game's time stands still.
  bool until(auto condition) {
    return eventually([&] {
      shell->frame(time);
      return condition();
    });
  }

  bool reaches(State state) {
    return until([&] { return game.state() == state; });
  }

  /// Sends input, and after it an M. Once that has arrived, so has the rest.
  void send(const std::string& commands) {
    for (const std::string& each : {commands + " key m", std::string("key m")}) {
      const bool muted = game.config().muted;
      xdotool(each);
      ASSERT_TRUE(until([&] { return game.config().muted != muted; }));
    }
  }

  void push(SDL_Event event) {
    SDL_PushEvent(&event);
    shell->frame(time);
  }

  void pass(int tenths_of_a_second) {
    for (int step = 0; step < tenths_of_a_second; ++step) shell->frame(time += 100'000);
  }

  replay::Run finish_round() {
    pass(40);
    EXPECT_EQ(game.state(), State::over);
    return game.round().run();
  }

  Point middle_of(std::string_view label) const {
    for (const ui::Widget& widget : game.widgets()) {
      const Rect rect = widget.rect;
      if (widget.is_control() && widget.label == label)
        return {rect.left + rect.width / 2, rect.top + rect.height / 2};
    }
    ADD_FAILURE() << "no such control";
    return {};
  }

  static void move_mouse(Point to) {
    on_window("mousemove --window %1 " + std::to_string(to.x) + " " + std::to_string(to.y));
  }

  void click(std::string_view label, int scale = 1) {
    move_mouse(middle_of(label) * scale);
    send("click 1");
  }

  void open_editor() {
    for (const char* label : {"Ways to play", "Make a course", "Tools", "Zoom"}) {
      click(label);
      pass(10);
    }
    // The strip's left end leads to the start.
    move_mouse({40, 16});
    send("click 1");
  }

  /// The top and bottom of the first gap of the course in the save file.
  static std::optional<std::pair<int, int>> saved_gap() {
    const sim::Course course = replay::decode_course(read_file("data/save.txt")).course;
    if (!course.made) return std::nullopt;
    return std::pair(course.made->obstacles()[0].gap_top, course.made->obstacles()[0].gap_bottom);
  }

  void resize(Size size) {
    on_window("windowsize " + std::to_string(size.width) + " " + std::to_string(size.height));
    ASSERT_TRUE(until([&] { return game.viewport().window_rect == ui::fit({size}).window_rect; }));
  }

  game::Game game{{.first_seed = 4711, .intro = false}};
  std::optional<Shell> shell;
  ui::Microseconds time = 0;
};

}  // namespace wingbeat::desktop
