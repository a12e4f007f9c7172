// Keys, mouse, focus, size and sound in the real window.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "pilot/fly_to.hpp"
#include "present/scene/editor_painter.hpp"
#include "tests/desktop/in_window.hpp"

namespace wingbeat::desktop {
namespace {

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
  click("Pause", 2);
  EXPECT_EQ(game.state(), State::paused);
}

TEST_F(InWindow, AReplayGoesOnOnceItsKnobIsLetGo) {
  game.watch(replay::encode(pilot::fly_to(20, {.course = {.seed = 7}}, [](int) {})));
  pass(10);
  move_mouse(middle_of("Position"));
  send("mousedown 1");
  const int held_at = game.round().world().tick;
  pass(10);
  EXPECT_EQ(game.round().world().tick, held_at);
  send("mouseup 1");
  pass(10);
  EXPECT_NEAR(game.round().world().tick, held_at + sim::ticks_per_second, 2);
}

TEST_F(InWindow, TheMouseDragsAGapsEdgeInTheEditor) {
  open_editor();
  move_mouse(game.frame().to_ui({206, 280}));
  send("mousedown 1 mousemove_relative 0 40 mouseup 1");
  EXPECT_TRUE(until([] { return saved_gap() == std::pair(120, 320); }));
  send("key ctrl+z");
  EXPECT_TRUE(until([] { return saved_gap() == std::pair(120, 280); }));
  send("click 5");
  EXPECT_TRUE(until([&] { return game.frame().editor->zoom > fraction_one; }));
}

TEST_F(InWindow, AFingerDragsAGapsEdgeInTheEditor) {
  open_editor();
  const auto touch = [&](Uint32 type, Point in_world) {
    const Point at = game.frame().to_ui(in_world);
    const Size size = game.viewport().ui_size;
    push({.tfinger = {.type = type,
                      .touchId = 1,
                      .x = (static_cast<float>(at.x) + 0.5F) / static_cast<float>(size.width),
                      .y = (static_cast<float>(at.y) + 0.5F) / static_cast<float>(size.height)}});
  };
  touch(SDL_FINGERDOWN, {206, 280});
  touch(SDL_FINGERMOTION, {206, 320});
  touch(SDL_FINGERUP, {206, 320});
  EXPECT_TRUE(until([] { return saved_gap() == std::pair(120, 320); }));
}

TEST_F(InWindow, OneTouchIsOneFlap) {
  push({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = 0.05F, .y = 0.4F}});
  pass(1);
  push({.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .x = 20, .y = 200}});
  EXPECT_EQ(finish_round().flaps.size(), 1);
}

TEST_F(InWindow, LosingFocusPausesAndRegainingItReadsTheSave) {
  send("key space");
  const Owned<SDL_Window, SDL_DestroyWindow> other{SDL_CreateWindow("Other", 0, 0, 10, 10, 0)};
  xdotool("search --sync --onlyvisible --name '^Other$' windowfocus");
  EXPECT_TRUE(reaches(State::paused));
  ASSERT_TRUE(until([] { return has(read_file("data/save.txt"), "\nrounds 1 "); }));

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
    return has(read_file("data/save.txt"), "rounds 1 ");
  }));
  test::run("kill -HUP $(cat pid)");
  EXPECT_TRUE(eventually([] { return read_file("status") == "0\n"; }));
  EXPECT_TRUE(has(read_file("data/save.txt"), "rounds 1 "));
}

}  // namespace
}  // namespace wingbeat::desktop
