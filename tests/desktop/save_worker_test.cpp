#include "desktop/save_worker.hpp"

#include <thread>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/desktop/scratch.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;
using test::has;
using test::read_file;

/// A player's window, without a window.
struct Window {
  Window() { saver.flush(); }

  void play_round() {
    game.restart();
    game.flap(time);
    while (game.state() != game::State::over) game.advance(time += 100'000);
  }

  game::Game game{{.first_seed = 1, .intro = false}};
  SaveWorker saver{game, "data"};
  ui::Microseconds time = 0;
};

class Saving : public testing::Test {
 protected:
  static bool saved_rounds_are(int count) {
    return has(read_file("data/save.txt"), "\nrounds " + std::to_string(count) + " ");
  }

  static void play_and_save(int rounds) {
    Window window;
    for (int round = 0; round < rounds; ++round) {
      window.play_round();
      window.saver.flush();
    }
  }

  static void die_after_writing(rlim_t bytes) {
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
    const test::FullDisk full(bytes);
    std::signal(SIGXFSZ, SIG_DFL);
    play_and_save(1);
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
  EXPECT_EXIT(die_after_writing(20), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(fs::file_size("data/save.txt.new"), 20);
  EXPECT_EQ(read_file("data/save.txt"), before);

  play_and_save(1);
  EXPECT_TRUE(saved_rounds_are(2));
  EXPECT_FALSE(fs::exists("data/save.txt.new"));
}

TEST_F(Saving, AFullDiskOnlyDelaysTheSave) {
  play_and_save(1);
  Window window;
  window.play_round();
  {
    const test::FullDisk full(20);
    window.saver.flush();
  }
  EXPECT_EQ(window.game.session().outbox.notice(), "Cannot save. Records last until you leave.");
  EXPECT_TRUE(saved_rounds_are(1));
  EXPECT_FALSE(fs::exists("data/save.txt.new"));

  window.saver.flush();
  EXPECT_TRUE(saved_rounds_are(2));
}

TEST_F(Saving, WhereNoLockCanBeMadeTheSaveIsReadAndLeftAlone) {
  // Permissions would not stop root, so a folder stands in the lock's way.
  fs::create_directories("data/save.lock");
  const std::string save = "wingbeat-save 1\nscore 12 2000 5 100 classic\nend\n";
  test::write_file("data/save.txt", save);
  Window window;
  EXPECT_EQ(window.game.best(), 12);
  window.play_round();
  window.saver.flush();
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
  Window window;
  window.play_round();
  {
    const SaveFile held("data");
    window.saver.request();
    for (int frame = 0; frame < 3; ++frame) window.saver.update();
    EXPECT_TRUE(window.saver.busy());
  }
  window.saver.flush();
  EXPECT_TRUE(saved_rounds_are(1));
}

}  // namespace
}  // namespace wingbeat::desktop
