// What goes into and out of the real window: the clipboard, dropped files and downloads.
#include <algorithm>

#include "pilot/fly_to.hpp"
#include "replay/flight.hpp"
#include "tests/desktop/in_window.hpp"

namespace wingbeat::desktop {
namespace {

std::string code_on(sim::Seed seed) {
  return replay::encode(replay::fly({.course = {.seed = seed}, .flaps = {0, 40}}));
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
  click("Share");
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

TEST_F(InWindow, SeveralDroppedFilesAreAFlock) {
  for (const int flap : {30, 40}) {
    const std::string name = std::to_string(flap);
    test::write_file(name, replay::encode(replay::fly({.course = {.seed = 3}, .flaps = {0, flap}})));
    push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(name.c_str())}});
  }
  push({.drop = {.type = SDL_DROPCOMPLETE}});
  EXPECT_EQ(game.round().flock().size(), 2);
}

TEST_F(InWindow, RecordsAreSavedToAndLoadedFromTheDownloadsFolder) {
  const auto notice_after = [&](std::string_view label) {
    pass(10);
    click(label);
    return game.widgets().back().label;
  };
  notice_after("Records");
  EXPECT_TRUE(has(notice_after("Load from a file"), "Drop your records file"));
  test::write_file("home", "not a folder");
  EXPECT_TRUE(has(notice_after("Save to a file"), "cannot be saved"));
  std::filesystem::remove("home");
  EXPECT_EQ(notice_after("Save to a file"), "Look for wingbeat-records.txt in your downloads.");

  const std::string first = read_file("home/Downloads/wingbeat-records.txt");
  const char* from_browser = "home/Downloads/wingbeat-records (1).txt";
  test::write_file(from_browser, "wingbeat-save 3\nscore 12 2000 5 100 classic 1\nend\n");
  std::filesystem::last_write_time(from_browser,
                                   std::filesystem::last_write_time(from_browser) + std::chrono::seconds{5});
  EXPECT_TRUE(has(notice_after("Load from a file"), "have been added"));
  EXPECT_TRUE(until([] { return has(read_file("data/save.txt"), "\nscore 12 "); }));
  EXPECT_TRUE(has(notice_after("Save to a file"), "wingbeat-records-2.txt"));
  EXPECT_TRUE(has(read_file("home/Downloads/wingbeat-records-2.txt"), "\nscore 12 "));
  EXPECT_EQ(read_file("home/Downloads/wingbeat-records.txt"), first);

  test::write_file("large.txt", "wingbeat-save 3\n" + std::string(replay::max_text_bytes, ' ') +
                                    "score 15 2000 5 100 classic 1\nend\n");
  push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("large.txt")}});
  push({.drop = {.type = SDL_DROPCOMPLETE}});
  EXPECT_EQ(game.best(), 15);
}

}  // namespace
}  // namespace wingbeat::desktop
