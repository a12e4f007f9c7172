// The parts of the shell that need no display.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "desktop/keyboard.hpp"
#include "desktop/mixer.hpp"
#include "desktop/system.hpp"
#include "desktop/window.hpp"
#include "game/game.hpp"
#include "present/sound.hpp"

namespace wingbeat::desktop {
namespace {

using ui::Key;

KeyMeaning meaning(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = 0) {
  return command_for({.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers}});
}

TEST(Keyboard, LettersGoByTheirSymbolInLatinLayoutsAndByTheirPlaceInOthers) {
  EXPECT_EQ(meaning(SDL_SCANCODE_R, SDLK_p), KeyMeaning{Key::pause});      // Dvorak
  EXPECT_EQ(meaning(SDL_SCANCODE_M, SDLK_COMMA), KeyMeaning{Key::other});  // French
  EXPECT_EQ(meaning(SDL_SCANCODE_R, U'ı'), KeyMeaning{Key::other});        // Turkish F
  EXPECT_EQ(meaning(SDL_SCANCODE_P, U'з'), KeyMeaning{Key::pause});
  EXPECT_EQ(meaning(SDL_SCANCODE_R, U'ρ'), KeyMeaning{Key::restart});
  EXPECT_EQ(meaning(SDL_SCANCODE_M, U'צ'), KeyMeaning{Key::mute});
  EXPECT_EQ(meaning(SDL_SCANCODE_V, U'м', KMOD_LCTRL), KeyMeaning{Shortcut::paste});
}

TEST(Keyboard, ModifiersChordsAndMediaKeysAreNoPresses) {
  for (const SDL_Keycode symbol : {SDLK_LSHIFT, SDLK_RCTRL, SDLK_LALT, SDLK_LGUI, SDLK_MODE, SDLK_CAPSLOCK,
                                   SDLK_VOLUMEUP, SDLK_AUDIOPLAY, SDLK_BRIGHTNESSUP, SDLK_PRINTSCREEN,
                                   SDLK_F20, SDLK_APPLICATION, SDLK_MENU, SDLK_F24, SDLK_UNKNOWN}) {
    EXPECT_EQ(meaning(SDL_SCANCODE_UNKNOWN, symbol), KeyMeaning{Shortcut::none}) << symbol;
  }
  EXPECT_EQ(meaning(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT), KeyMeaning{Shortcut::none});
  EXPECT_EQ(meaning(SDL_SCANCODE_V, SDLK_v, KMOD_LGUI), KeyMeaning{Shortcut::paste});
  EXPECT_EQ(meaning(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT), KeyMeaning{Key::previous});
  EXPECT_EQ(meaning(SDL_SCANCODE_SPACE, SDLK_SPACE, KMOD_NUM | KMOD_CAPS), KeyMeaning{Key::space});
}

TEST(Keyboard, BothUsualChordsRedoAndAltGrUndoesNothing) {
  EXPECT_EQ(meaning(SDL_SCANCODE_Y, SDLK_y, KMOD_LCTRL), KeyMeaning{Key::redo});
  EXPECT_EQ(meaning(SDL_SCANCODE_Z, SDLK_z, KMOD_LGUI | KMOD_LSHIFT), KeyMeaning{Key::redo});
  EXPECT_EQ(meaning(SDL_SCANCODE_Z, SDLK_z, KMOD_LCTRL | KMOD_RALT), KeyMeaning{Shortcut::none});
}

TEST(Window, OpensWithinTheScreenAtAWholeScale) {
  for (int height = 500; height <= 4320; ++height) {
    for (const int width : {height * 9 / 16 + 10, height * 16 / 9}) {
      const Size size = opening_size({width, height});
      const auto [picture, scene, target, control_side, widget_scale, bar_rows] = ui::fit({size});
      ASSERT_TRUE(size.width <= width && size.height < height) << width << 'x' << height;
      ASSERT_TRUE(target.width == size.width && target.height == size.height) << width << 'x' << height;
      ASSERT_EQ(target.width % picture.width, 0) << width << 'x' << height;
    }
  }
}

std::string language_with(const std::vector<std::pair<const char*, const char*>>& variables) {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) unsetenv(name);
  for (const auto& [name, value] : variables) setenv(name, value, 1);
  game::Game game({});
  game.configure({.system_languages = system_languages()});
  return std::string(game.preferences().language().tag());
}

TEST(System, TheDateKnowsThePlayersZone) {
  for (const auto& [zone, minutes] :
       {std::pair{"PST8", -480}, {"NPT-5:45", 345}, {"LINT-14", 840}, {"UTC0", 0}}) {
    setenv("TZ", zone, 1);
    EXPECT_EQ(date().zone_minutes, minutes) << zone;
  }
}

TEST(System, LanguageVariablesRankAsInOtherPrograms) {
  EXPECT_EQ(language_with({}), "en");
  EXPECT_EQ(language_with({{"LANG", "de_AT.UTF-8"}}), "de");
  EXPECT_EQ(language_with({{"LANG", "de_DE"}, {"LC_MESSAGES", "zh_CN.UTF-8"}}), "zh");
  EXPECT_EQ(language_with({{"LANG", "de_DE"}, {"LC_ALL", "C"}}), "en");
  EXPECT_EQ(language_with({{"LANG", "en_US.UTF-8"}, {"LANGUAGE", "fr:de"}}), "de");
}

std::vector<float> mix(Mixer& mixer, int samples) {
  std::vector<float> out(samples);
  mixer.mix(out);
  return out;
}

TEST(Mixer, PlaysACueAsItWasMade) {
  Mixer mixer;
  mixer.set_volume(100);
  mix(mixer, 1000);
  const std::vector<float> cue = present::synthesise(present::Cue::point);
  mixer.play(present::Cue::point);
  EXPECT_EQ(mix(mixer, static_cast<int>(cue.size())), cue);
  EXPECT_EQ(mix(mixer, 100), std::vector<float>(100));
}

TEST(Mixer, APileOfCuesStaysBelowFullScale) {
  Mixer mixer;
  mixer.set_volume(100);
  float peak = 0;
  for (int sample = 0; sample < present::sample_rate; ++sample) {
    mixer.play(present::Cue::crash);
    peak = std::max(peak, std::abs(mix(mixer, 1).front()));
  }
  EXPECT_GT(peak, 3 * present::max_amplitude);
  EXPECT_LT(peak, 1);
}

TEST(Mixer, MutingFadesWhatIsSounding) {
  Mixer mixer;
  mixer.set_volume(100);
  mixer.play(present::Cue::medal);
  mix(mixer, 1000);
  mixer.set_volume(0);
  const std::vector<float> cue = present::synthesise(present::Cue::medal);
  const std::vector<float> fading = mix(mixer, 500);
  for (int i = 0; i < 40; ++i) EXPECT_NEAR(fading[i], cue[1000 + i], std::abs(cue[1000 + i]) / 10);
  EXPECT_EQ(mix(mixer, 100), std::vector<float>(100));
}

}  // namespace
}  // namespace wingbeat::desktop
