// The parts of the shell that need no display.
#include <algorithm>
#include <cmath>
#include <iterator>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "desktop/keyboard.hpp"
#include "desktop/mixer.hpp"
#include "desktop/saver.hpp"
#include "desktop/system.hpp"
#include "desktop/window.hpp"
#include "present/sound.hpp"
#include "tests/desktop/process.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;
using test::has;
using test::read_file;
using ui::Key;

KeyMeaning meaning(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers = 0) {
  return meaning_of({.type = SDL_KEYDOWN, .keysym = {place, symbol, modifiers}});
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
  EXPECT_EQ(meaning(SDL_SCANCODE_SPACE, SDLK_SPACE, KMOD_NUM | KMOD_CAPS), KeyMeaning{Key::confirm});
}

TEST(Window, OpensWithinTheScreenAtAWholeScale) {
  for (int height = 500; height <= 4320; ++height) {
    for (const int width : {height * 9 / 16 + 10, height * 16 / 9}) {
      const Size size = opening_size({width, height});
      const auto [picture, scene, target, control_side] = ui::fit({size});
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
  game.change(&game::Session::set_system_languages, system_languages());
  return game.session().texts().tag;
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

/// A player's sitting, without a window.
struct Sitting {
  Sitting() { saver.flush(); }

  void play_round() {
    game.restart();
    game.flap(time);
    while (game.state() != game::State::over) game.advance(time += 100'000);
  }

  game::Game game{{.seed = 1, .intro = false}};
  Saver saver{game, "data"};
  ui::Microseconds time = 0;
};

class Saving : public testing::Test {
 protected:
  static bool saved_rounds_are(int count) {
    return has(read_file("data/save.txt"), "\nrounds " + std::to_string(count) + " ");
  }

  static void play_and_save(int rounds) {
    Sitting sitting;
    for (int round = 0; round < rounds; ++round) {
      sitting.play_round();
      sitting.saver.flush();
    }
  }

  /// A write past this size ends the process, or, if the signal is ignored, fails as on a full disk.
  static void limit_files_to(rlim_t bytes) {
    rlimit limit{};
    setrlimit(RLIMIT_CORE, &limit);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
  }

 private:
  test::Scratch scratch_;
};

TEST_F(Saving, TwoWritersLoseNoRound) {
  std::thread other(play_and_save, 25);
  play_and_save(25);
  other.join();
  EXPECT_TRUE(saved_rounds_are(50)) << read_file("data/save.txt");
}

TEST_F(Saving, AKillInMidWriteLeavesTheOldSaveAndNoLock) {
  play_and_save(1);
  const std::string before = read_file("data/save.txt");
  EXPECT_EXIT((limit_files_to(20), play_and_save(1)), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(fs::file_size("data/save.txt.new"), 20);
  EXPECT_EQ(read_file("data/save.txt"), before);

  play_and_save(1);
  EXPECT_TRUE(saved_rounds_are(2));
  EXPECT_FALSE(fs::exists("data/save.txt.new"));
}

TEST_F(Saving, AFullDiskOnlyDelaysTheSave) {
  play_and_save(1);
  Sitting sitting;
  sitting.play_round();
  std::signal(SIGXFSZ, SIG_IGN);
  limit_files_to(20);
  sitting.saver.flush();
  limit_files_to(RLIM_INFINITY);
  std::signal(SIGXFSZ, SIG_DFL);
  EXPECT_EQ(sitting.game.session().outbox.notice(), "Cannot save. Records last until you leave.");
  EXPECT_TRUE(saved_rounds_are(1));
  EXPECT_FALSE(fs::exists("data/save.txt.new"));

  sitting.saver.flush();
  EXPECT_TRUE(saved_rounds_are(2));
}

TEST_F(Saving, WhereNoLockCanBeMadeTheSaveIsReadAndLeftAlone) {
  // Permissions would not stop root, so a folder stands in the lock's way.
  fs::create_directories("data/save.lock");
  const std::string save = "wingbeat-save 1\nscore 12 2000 5 100 classic\nend\n";
  test::write_file("data/save.txt", save);
  Sitting sitting;
  EXPECT_EQ(sitting.game.session().best(), 12);
  sitting.play_round();
  sitting.saver.flush();
  EXPECT_EQ(read_file("data/save.txt"), save);
}

TEST_F(Saving, EachDamagedSaveIsKept) {
  fs::create_directory("data");
  for (const char* damaged : {"first", "second"}) {
    test::write_file("data/save.txt", damaged);
    play_and_save(1);
    EXPECT_TRUE(saved_rounds_are(1));
  }
  EXPECT_EQ(read_file("data/save.damaged-1.txt"), "first");
  EXPECT_EQ(read_file("data/save.damaged-2.txt"), "second");
}

TEST_F(Saving, ANewerOrUnreadableSaveIsLeftAlone) {
  fs::create_directory("data");
  test::write_file("data/save.txt", "wingbeat-save 99\n");
  play_and_save(1);
  EXPECT_EQ(read_file("data/save.txt"), "wingbeat-save 99\n");

  fs::remove("data/save.txt");
  ASSERT_EQ(mkfifo("data/save.txt", 0600), 0);
  play_and_save(1);
  EXPECT_TRUE(fs::is_fifo("data/save.txt"));
}

TEST_F(Saving, ALinkedSaveStaysALink) {
  play_and_save(1);
  fs::rename("data/save.txt", "elsewhere.txt");
  fs::create_symlink("../elsewhere.txt", "data/save.txt");
  play_and_save(1);
  EXPECT_TRUE(fs::is_symlink("data/save.txt"));
  EXPECT_TRUE(saved_rounds_are(2));
}

TEST_F(Saving, FramesGoOnWhileAnotherWindowHoldsTheLock) {
  Sitting sitting;
  sitting.play_round();
  {
    const SaveFile held("data");
    sitting.saver.request();
    for (int frame = 0; frame < 3; ++frame) sitting.saver.update();
    EXPECT_TRUE(sitting.saver.busy());
  }
  sitting.saver.flush();
  EXPECT_TRUE(saved_rounds_are(1));
}

}  // namespace
}  // namespace wingbeat::desktop
