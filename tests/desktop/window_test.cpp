// The real window, with input from the X server. The tests own the clock, so a busy machine stalls nothing.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

#include "desktop/shell.hpp"
#include "pilot/fly_to.hpp"
#include "replay/flight.hpp"
#include "tests/desktop/screen.hpp"

namespace wingbeat::desktop {
namespace {

using game::State;
using test::eventually;
using test::has;
using test::read_file;
using ui::Action;

std::string code_on(sim::Seed seed) {
  return replay::encode(replay::fly({.course = {.seed = seed}, .flaps = {0, 40}}));
}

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

  Point middle_of(Action action) const {
    for (const ui::Widget& widget : game.widgets()) {
      const Rect rect = widget.rect;
      if (widget.command.action == action) return {rect.left + rect.width / 2, rect.top + rect.height / 2};
    }
    ADD_FAILURE() << "no such control";
    return {};
  }

  void click(Action action, int scale = 1) {
    const auto [x, y] = middle_of(action);
    on_window("mousemove --window %1 " + std::to_string(x * scale) + " " + std::to_string(y * scale));
    send("click 1");
  }

  void resize(Size size) {
    on_window("windowsize " + std::to_string(size.width) + " " + std::to_string(size.height));
    ASSERT_TRUE(until([&] { return game.viewport().target == ui::fit({size}).target; }));
  }

  SDL_Joystick* plug_in(SDL_JoystickType type, int axes, int buttons) {
    const int index = SDL_JoystickAttachVirtual(type, axes, buttons, 0);
    shell->frame(time);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  void tap(SDL_Joystick* pad, int button) {
    for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
      SDL_JoystickSetVirtualButton(pad, button, state);
      shell->frame(time);
    }
  }

  void key_for_stick(SDL_Joystick* pad, int axis, std::initializer_list<Sint16> values) {
    for (const Sint16 value : values) {
      SDL_JoystickSetVirtualAxis(pad, axis, value);
      shell->frame(time);
    }
  }

  game::Game game{{.seed = 4711, .intro = false}};
  std::optional<Shell> shell;
  ui::Microseconds time = 0;
};

TEST_F(InWindow, KeysPlayARoundToGameOverAndStartTheNext) {
  for (const char* key : {"space", "x", "Up"}) {
    send(std::string("key ") + key);
    pass(2);
  }
  // Tick 24 is run at 0.2 s, so a press at that moment goes to the next.
  EXPECT_EQ(finish_round().flaps, (std::vector{0, 25, 49}));
  EXPECT_TRUE(until([] { return has(read_file("data/save.txt"), "rounds 1 "); }));

  send("key space");
  EXPECT_EQ(game.state(), State::ready);
  EXPECT_EQ(game.course().seed, 4712);
  send("key space");
  EXPECT_EQ(game.state(), State::playing);
  send("key r");
  EXPECT_EQ(game.state(), State::ready);
}

TEST_F(InWindow, AHeldKeyIsOneFlapAndChordsAreNone) {
  send("key Shift_L Control_L Super_L alt+Tab ctrl+c");
  EXPECT_EQ(game.state(), State::ready);

  xdotool("keydown space");
  ASSERT_TRUE(reaches(State::playing));
  pass(2);
  bool repeated = false;
  const SDL_EventFilter watch = [](void* seen, SDL_Event* event) {
    if (event->type == SDL_KEYDOWN && event->key.repeat != 0) *static_cast<bool*>(seen) = true;
    return 0;
  };
  SDL_AddEventWatch(watch, &repeated);
  EXPECT_TRUE(until([&] { return repeated; }));
  SDL_DelEventWatch(watch, &repeated);
  EXPECT_EQ(finish_round().flaps.size(), 1);
}

TEST_F(InWindow, TheMouseFlapsAndFindsButtonsAtAnyScale) {
  on_window("windowmove 0 0");
  resize({1000, 1024});
  send("mousemove 20 300 click 1");
  EXPECT_EQ(game.state(), State::playing);
  click(Action::pause, 2);
  EXPECT_EQ(game.state(), State::paused);
}

TEST_F(InWindow, AReplayGoesOnOnceItsKnobIsLetGo) {
  game.watch(replay::encode(pilot::fly_to(20, {.course = {.seed = 7}}, [](int) {})));
  pass(10);
  const auto [x, y] = middle_of(Action::seek);
  on_window("mousemove --window %1 " + std::to_string(x) + " " + std::to_string(y));
  send("mousedown 1");
  const int held_at = game.round().world().tick;
  pass(10);
  EXPECT_EQ(game.round().world().tick, held_at);
  send("mouseup 1");
  pass(10);
  EXPECT_NEAR(game.round().world().tick, held_at + sim::ticks_per_second, 2);
}

TEST_F(InWindow, OneTouchIsOneFlap) {
  push({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = 0.05F, .y = 0.4F}});
  pass(1);
  push({.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .x = 20, .y = 200}});
  EXPECT_EQ(finish_round().flaps.size(), 1);
}

TEST_F(InWindow, AGamepadFlapsAndPausesWhenUnplugged) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  ASSERT_NE(pad, nullptr);
  tap(pad, SDL_CONTROLLER_BUTTON_A);
  pass(2);
  key_for_stick(pad, SDL_CONTROLLER_AXIS_LEFTY, {32000, 0});
  pass(2);
  key_for_stick(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, {-32768, 32767, -32768});
  EXPECT_EQ(finish_round().flaps, (std::vector{0, 49}));

  tap(pad, SDL_CONTROLLER_BUTTON_A);
  tap(pad, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game.state(), State::playing);
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  EXPECT_TRUE(reaches(State::paused));
}

TEST_F(InWindow, StickAndPadMoveTheFocusOneStepAtATime) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  tap(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  const ui::ControlId first = game.focused();
  EXPECT_NE(first, 0);
  key_for_stick(pad, SDL_CONTROLLER_AXIS_LEFTY, {0, 21000, 18000, 22000, 32000, 0});
  EXPECT_NE(game.focused(), first);
  tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(game.focused(), first);
}

TEST_F(InWindow, AGamepadKeepsTheScreenSaverOffUntilAMinuteAfterItsLastPress) {
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
  for (int press = 0; press < 2; ++press) {
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    shell->frame(time += 59'000'000);
    EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_FALSE);
  }
  shell->frame(time += 2'000'000);
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

TEST_F(InWindow, ASingleSwitchFlaps) {
  tap(plug_in(SDL_JOYSTICK_TYPE_UNKNOWN, 0, 1), 0);
  EXPECT_EQ(game.state(), State::playing);
}

TEST_F(InWindow, LosingFocusPausesAndRegainingItReadsTheSave) {
  send("key space");
  const Owned<SDL_Window, SDL_DestroyWindow> other{SDL_CreateWindow("Other", 0, 0, 10, 10, 0)};
  xdotool("search --sync --onlyvisible --name '^Other$' windowfocus");
  EXPECT_TRUE(reaches(State::paused));
  ASSERT_TRUE(until([] { return has(read_file("data/save.txt"), "\nunfinished "); }));

  test::write_file("data/save.txt", "wingbeat-save 1\nscore 12 2000 5 100 classic\nend\n");
  on_window("windowfocus");
  EXPECT_TRUE(until([&] { return game.best() == 12; }));
}

TEST_F(InWindow, PausedItDrawsOnlyToRepairAndALongPauseDoesNoHarm) {
  send("key space key p");
  EXPECT_TRUE(eventually([&] { return !shell->frame(time += 100'000); }));
  SDL_Event exposed{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
  SDL_PushEvent(&exposed);
  EXPECT_TRUE(shell->frame(time));

  xdotool("key space");
  EXPECT_TRUE(eventually([&] {
    shell->frame(time += 60'000'000);
    return game.state() == State::playing;
  }));
  pass(2);
  EXPECT_EQ(game.state(), State::playing);
}

TEST_F(InWindow, OutOfSightItDrawsNothing) {
  EXPECT_TRUE(shell->frame(time += 100'000));
  on_window("windowunmap");
  EXPECT_TRUE(eventually([&] { return !shell->frame(time += 100'000); }));
}

TEST_F(InWindow, ShareCopiesTheCodeForOtherPrograms) {
  // A score of 0 has no Share.
  const replay::Run run = pilot::fly_to(1, {.course = game.course()}, [](int) {});
  for (const std::int32_t flap : run.flaps) {
    const ui::Microseconds due =
        time + std::max(0, flap - game.round().world().tick) * 1'000'000 / sim::ticks_per_second;
    while (time + 100'000 < due) game.advance(time += 100'000);
    game.press({.time = time = due, .key = ui::Key::space});
  }
  const std::string code = replay::encode(finish_round());
  click(Action::share);
  const test::Process reader("exec xclip -out -selection clipboard >pasted");
  EXPECT_TRUE(
      until([&] { return read_file("pasted") == "I scored 1 in Wingbeat. Can you beat that? " + code; }));
}

TEST_F(InWindow, PastingALinkStartsARace) {
  test::write_file("link", "Beat this: https://example.org/#replay=" + code_on(99) + ".\n");
  const test::Process owner("exec xclip -quiet -selection clipboard link 2>/dev/null");
  ASSERT_TRUE(eventually([] { return has(test::run("xclip -out -selection clipboard").out, "Beat"); }));
  // SDL gives the owner a second to answer, which a busy machine may miss.
  EXPECT_TRUE(eventually([&] {
    send("key ctrl+v");
    return game.course().seed == 99;
  }));
}

TEST_F(InWindow, DroppedFilesAndWrappedTextStartARace) {
  const auto drop = [&](Uint32 type, const std::vector<std::string>& items) {
    for (const std::string& item : items) push({.drop = {.type = type, .file = SDL_strdup(item.c_str())}});
    push({.drop = {.type = SDL_DROPCOMPLETE}});
  };
  test::write_file("läuft.txt", code_on(1));
  drop(SDL_DROPFILE, {"läuft.txt"});
  EXPECT_EQ(game.course().seed, 1);
  drop(SDL_DROPTEXT, {code_on(2).substr(0, 12), code_on(2).substr(12)});
  EXPECT_EQ(game.course().seed, 2);

  drop(SDL_DROPFILE, {"."});
  EXPECT_EQ(game.widgets().back().label, "That file cannot be read.");
  EXPECT_EQ(game.state(), State::ready);
}

TEST_F(InWindow, RecordsAreSavedToAndLoadedFromTheDownloadsFolder) {
  const auto notice_after = [&](Action action) {
    pass(10);
    click(action);
    return game.widgets().back().label;
  };
  notice_after(Action::open_records);
  EXPECT_TRUE(has(notice_after(Action::load_records), "Drop your records file"));
  test::write_file("home", "not a folder");
  EXPECT_TRUE(has(notice_after(Action::save_records), "cannot be saved"));
  std::filesystem::remove("home");
  EXPECT_EQ(notice_after(Action::save_records), "Look for wingbeat-records.txt in your downloads.");

  const std::string first = read_file("home/Downloads/wingbeat-records.txt");
  const char* from_browser = "home/Downloads/wingbeat-records (1).txt";
  test::write_file(from_browser, "wingbeat-save 3\nscore 12 2000 5 100 classic 1\nend\n");
  std::filesystem::last_write_time(from_browser,
                                   std::filesystem::last_write_time(from_browser) + std::chrono::seconds{5});
  EXPECT_TRUE(has(notice_after(Action::load_records), "have been added"));
  EXPECT_TRUE(until([] { return has(read_file("data/save.txt"), "\nscore 12 "); }));
  EXPECT_TRUE(has(notice_after(Action::save_records), "wingbeat-records-2.txt"));
  EXPECT_TRUE(has(read_file("home/Downloads/wingbeat-records-2.txt"), "\nscore 12 "));
  EXPECT_EQ(read_file("home/Downloads/wingbeat-records.txt"), first);

  test::write_file("large.txt", "wingbeat-save 3\n" + std::string(replay::max_text_bytes, ' ') +
                                    "score 15 2000 5 100 classic 1\nend\n");
  push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("large.txt")}});
  push({.drop = {.type = SDL_DROPCOMPLETE}});
  EXPECT_EQ(game.best(), 15);
}

TEST_F(InWindow, ARoundSurvivesTheSmallestAndAnEightKWindow) {
  send("key space");
  for (const Size size : {Size{1, 1}, Size{7680, 4320}, Size{3000, 2}, Size{390, 844}}) {
    resize(size);
    EXPECT_TRUE(shell->frame(time += 10'000));
    EXPECT_EQ(game.state(), State::paused);
  }
  game.resume();
  EXPECT_EQ(finish_round().flaps.size(), 1);
}

TEST_F(InWindow, SeveralDroppedFilesAreAFlock) {
  for (const int flap : {30, 40}) {
    const std::string name = std::to_string(flap);
    test::write_file(name, replay::encode(replay::fly({.course = {.seed = 3}, .flaps = {0, flap}})));
    push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(name.c_str())}});
  }
  push({.drop = {.type = SDL_DROPCOMPLETE}});
  EXPECT_EQ(game.round().flock().size(), 2);
}

TEST_F(InWindow, TwoGamepadsAreTwoPlayers) {
  game::HostConfig config = game.config();
  config.players = 2;
  game.configure(config);
  SDL_Joystick* first = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  SDL_Joystick* second = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15);
  tap(first, SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(game.state(), State::ready);
  tap(second, SDL_CONTROLLER_BUTTON_A);
  pass(25);
  tap(second, SDL_CONTROLLER_BUTTON_A);
  finish_round();
  EXPECT_EQ(game.round().winner(), 1);
}

TEST_F(InWindow, SoundIsAudibleAndDoesNotClip) {
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", "sound", 1);
  open();
  xdotool("key space");
  ASSERT_TRUE(reaches(State::playing));
  finish_round();

  const auto peak = [] {
    const std::string bytes = read_file("sound");
    float highest = 0;
    for (std::size_t at = 0; at + sizeof(float) <= bytes.size(); at += sizeof(float)) {
      float sample = 0;
      std::memcpy(&sample, &bytes[at], sizeof sample);
      highest = std::max(highest, std::abs(sample));
    }
    return highest;
  };
  const std::size_t a_second_later = read_file("sound").size() + 44100 * sizeof(float);
  ASSERT_TRUE(eventually([&] { return std::filesystem::file_size("sound") > a_second_later; }));
  EXPECT_GT(peak(), 0.05F);
  EXPECT_LT(peak(), 1.0F);
}

TEST_F(InWindow, WithoutAnAudioDeviceItPlaysSilently) {
  setenv("SDL_AUDIODRIVER", "absent", 1);
  open();
  send("key space");
  EXPECT_EQ(finish_round().flaps.size(), 1);
}

TEST_F(InWindow, ClosingTheWindowSavesTheRoundUnderWay) {
  send("key space");
  pass(2);
  push({.type = SDL_QUIT});
  shell->run();
  EXPECT_TRUE(has(read_file("data/save.txt"), "rounds 1 "));
}

using Program = test::OnScreen;

TEST_F(Program, PlaysRoundAfterRoundWithOneKeyAndEndsCleanly) {
  test::Process game("exec wingbeat --seed 4711 --mode chimneys --lang de_AT.UTF-8");
  on_window("windowfocus");
  // Each burst ends a round at the ceiling, or resumes it after a stall.
  EXPECT_TRUE(eventually([] {
    xdotool("key --repeat 16 --repeat-delay 50 space sleep 1");
    const std::string save = read_file("data/save.txt");
    return has(save, "\nrounds ") && !has(save, "\nrounds 0 ") && !has(save, "\nrounds 1 ");
  }));
  EXPECT_EQ(game.stop(), 0);
}

TEST_F(Program, ClosingItsTerminalSavesTheRoundUnderWay) {
  const test::Process game("sh -c 'echo $$ >pid; exec wingbeat --no-intro --mode chimneys'; echo $? >status");
  on_window("windowfocus");
  EXPECT_TRUE(eventually([] {
    xdotool("key space p");
    return has(read_file("data/save.txt"), "unfinished");
  }));
  test::run("kill -HUP $(cat pid)");
  EXPECT_TRUE(eventually([] { return read_file("status") == "0\n"; }));
  EXPECT_TRUE(has(read_file("data/save.txt"), "rounds 1 "));
}

}  // namespace
}  // namespace wingbeat::desktop
