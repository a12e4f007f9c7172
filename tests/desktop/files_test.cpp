// Replacing files, and the save among them.
#include "desktop/files.hpp"

#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/save_file.hpp"
#include "desktop/system.hpp"
#include "tests/desktop/scratch.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;
using test::file_count;
using test::FullDisk;
using test::read_file;
using test::write_file;

class Replacing : public testing::Test {
  test::Scratch scratch_;
};

TEST(Downloads, TheFolderIsTheOneThatTheDesktopNames) {
  const test::Scratch scratch;
  const fs::path home = fs::current_path();
  setenv("HOME", home.c_str(), 1);
  unsetenv("XDG_CONFIG_HOME");
  EXPECT_EQ(downloads_folder(), home / "Downloads");
  fs::create_directories(".config");
  write_file(
      ".config/user-dirs.dirs",
      "XDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n# XDG_DOWNLOAD_DIR=\"/old\"\nXDG_MUSIC_DIR=\"/m\"\n");
  EXPECT_EQ(downloads_folder(), home / "Téléchargements");
  setenv("XDG_CONFIG_HOME", home.c_str(), 1);
  write_file("user-dirs.dirs", "XDG_DOWNLOAD_DIR=\"/mnt/big disk/new\"\n");
  EXPECT_EQ(downloads_folder(), "/mnt/big disk/new");
}

TEST_F(Replacing, ADamagedSaveStaysInPlaceHoweverSoonTheDiskIsFull) {
  const std::string damaged = "good line\nbad line\n";
  const std::string mended(40, 'x');
  write_file("save.txt", damaged);
  for (rlim_t room = 0; room < mended.size(); ++room) {
    const FullDisk full(room);
    EXPECT_THROW(SaveFile(".").apply({true, mended}), std::system_error);
    ASSERT_EQ(SaveFile(".").stored(), damaged) << room;
    ASSERT_EQ(file_count(), 2) << "the save and its lock";
  }
  SaveFile(".").apply({true, mended});
  EXPECT_EQ(read_file("save.txt"), mended);
  EXPECT_EQ(read_file("save.damaged-1.txt"), damaged);
}

TEST_F(Replacing, AReadOnlySaveIsLeftAloneEvenIfDamaged) {
  write_file("save.txt", "old");
  fs::permissions("save.txt", fs::perms{0444});
  for (const bool damaged : {false, true}) {
    EXPECT_THROW(SaveFile(".").apply({damaged, "new"}), std::system_error);
    EXPECT_EQ(read_file("save.txt"), "old");
    EXPECT_EQ(file_count(), 2);
  }
}

TEST_F(Replacing, LinksStayEvenWhenTheirTargetIsMissing) {
  fs::create_directories("cloud/deep");
  fs::create_symlink("cloud/deep/link", "save.txt");
  fs::create_symlink("../target", "cloud/deep/link");
  for (const bool damaged : {false, true}) {
    SaveFile(".").apply({damaged, "new"});
    EXPECT_TRUE(fs::is_symlink("save.txt") && fs::is_symlink("cloud/deep/link"));
    EXPECT_EQ(read_file("cloud/target"), "new");
  }
}

TEST_F(Replacing, ALinkThatLeadsNowhereWritableIsRefused) {
  fs::create_symlink("unmounted/file", "lost");
  fs::create_symlink("loop", "loop");
  for (const char* link : {"lost", "loop"}) {
    EXPECT_THROW(replace_file(link, "new"), std::system_error);
    EXPECT_TRUE(fs::is_symlink(link));
  }
}

TEST_F(Replacing, PermissionsAndOwnerStay) {
  const uid_t owner = geteuid() == 0 ? 4711 : geteuid();
  for (const fs::perms chosen : {fs::perms{0600}, fs::perms{0664}, fs::perms{0755}}) {
    write_file("file", "old");
    fs::permissions("file", chosen);
    ASSERT_EQ(chown("file", owner, static_cast<gid_t>(-1)), 0);
    replace_file("file", "new");
    struct stat after{};
    stat("file", &after);
    EXPECT_EQ(read_file("file"), "new");
    EXPECT_EQ(fs::status("file").permissions(), chosen);
    EXPECT_EQ(after.st_uid, owner);
  }
}

TEST_F(Replacing, CtrlCInMidWriteLeavesOneWholeFile) {
  const std::string bytes(1'000'000, 'x');
  const auto interrupted = [&] {
    // The write passes this limit, and the signal for that stands in for the key.
    const FullDisk full(1000);
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGXFSZ, [](int) { std::raise(SIGINT); });
    try {
      replace_file("file", bytes);
    } catch (const std::system_error&) {
      std::_Exit(1);
    }
  };
  write_file("file", "old");
  EXPECT_EXIT(interrupted(), testing::KilledBySignal(SIGINT), "");
  EXPECT_EQ(read_file("file"), "old");
  EXPECT_EQ(file_count(), 1);
}

}  // namespace
}  // namespace wingbeat::desktop
