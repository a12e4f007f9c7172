#pragma once

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "tests/desktop/process.hpp"

namespace wingbeat::test {

/// Gives each test an X server of its own, and keeps it away from the user's desktop, sound and save.
class OnScreen : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(eventually([] { return read_file("display").ends_with('\n'); })) << read_file("server.log");
    const std::string number = read_file("display");
    setenv("DISPLAY", std::string(":").append(number, 0, number.size() - 1).c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    setenv("WINGBEAT_DATA_DIR", "data", 1);
    setenv("HOME", "home", 1);
    unsetenv("XDG_CONFIG_HOME");
    setenv("LANGUAGE", "en", 1);
  }

  static void xdotool(const std::string& commands) {
    const Outcome outcome = run("timeout 120 xdotool " + commands);
    ASSERT_EQ(outcome.status, 0) << commands << '\n' << outcome.err;
  }

  static void on_window(const std::string& commands) {
    xdotool("search --sync --onlyvisible --name '^Wingbeat$' " + commands);
  }

 private:
  Scratch scratch_;
  Process server_{
      "exec timeout 900 Xvfb -displayfd 3 -screen 0 1024x768x24 -nolisten tcp -noreset 3>display >server.log "
      "2>&1"};
};

}  // namespace wingbeat::test
