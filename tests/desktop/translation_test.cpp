// A translator's file, dropped on the real window. gettext's msgfmt saves it, as it does for Poedit.
#include <algorithm>

#include "tests/desktop/in_window.hpp"
#include "text/glyphs.hpp"

namespace wingbeat::desktop {
namespace {

constexpr std::string_view usual_header =
    R"(Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural=n==1 ? 0 : n<5 ? 1 : 2;\n)";

std::string entry(std::string_view english, std::string_view translated) {
  return std::string("msgid \"").append(english).append("\"\nmsgstr \"").append(translated).append("\"\n");
}

class Translating : public InWindow {
 protected:
  static void save(const std::string& entries, std::string_view header = usual_header) {
    test::write_file("cs.po", entry("", header) + entries);
    const test::Outcome outcome = test::run("msgfmt -o cs.mo cs.po");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
  }

  /// Returns the notice that follows.
  std::string drop(const char* name) {
    push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(name)}});
    push({.drop = {.type = SDL_DROPCOMPLETE}});
    return game.widgets().back().label;
  }

  bool shows(std::string_view label) const {
    return std::ranges::count(game.widgets(), label, &ui::Widget::label) > 0;
  }
};

TEST_F(Translating, ANewLanguageShowsAtOnceAndAfterEachSaveUntilAnotherIsChosen) {
  save(entry("Settings", "Možnosti") +
       "msgid \"{count} bird\"\nmsgid_plural \"{count} birds\"\n"
       "msgstr[0] \"jeden pták\"\nmsgstr[1] \"{count} ptáci\"\nmsgstr[2] \"{count} ptáků\"\n");
  EXPECT_EQ(drop("cs.po"), "Showing cs.mo.");
  EXPECT_TRUE(shows("Možnosti"));
  const text::Language tr = game.preferences().language();
  EXPECT_EQ(tr.plural("{count} bird", "{count} birds", 7), "7 ptáků");

  save(entry("Settings", "Nastavení"));
  ASSERT_TRUE(until([&] { return shows("Nastavení"); }));
  click("Nastavení");
  pass(10);
  EXPECT_TRUE(shows("Nastavení"));
  click("Language");
  EXPECT_FALSE(shows("Nastavení"));
}

TEST_F(Translating, AFaultyTextStaysEnglishAndIsNamed) {
  const auto report_on = [&](const std::string& entries) {
    save(entries + entry("Records", "Rekordy"));
    const std::string report = drop("cs.mo");
    EXPECT_TRUE(shows("Rekordy") && shows("Settings") && text::has_glyphs(report)) << report;
    return report;
  };
  EXPECT_EQ(report_on(entry("Settings", "{x}") + entry("Player {number}", "Hráč {číslo}")),
            "cs.mo: 2 texts stay in English. Your \"Player {number}\" needs the same blanks in braces as the "
            "English.");
  EXPECT_PRED2(has, report_on(entry("Settings", "a {")), "has \"{\", which the game cannot draw");
  EXPECT_PRED2(has, report_on(entry("Settings", "a\\nb")), "has a line break");
  for (const char* words : {"🖖", "הגדרות"})
    EXPECT_PRED2(has, report_on(entry("Settings", words)), "\"Settings\" has a letter that the game cannot");
  EXPECT_PRED2(has, report_on("msgid \"bird\"\nmsgid_plural \"birds\"\nmsgstr[0] \"pták\"\n"),
               "plural forms");
  EXPECT_EQ(report_on("msgctxt \"contest\"\n" + entry("Stop", "🖖")), "Showing cs.mo.");
}

TEST_F(Translating, TheReportComesAgainWhenTheWindowGetsTheFocus) {
  save(entry("Settings", "Volby"));
  const std::string report = drop("cs.mo");
  pass(100);
  EXPECT_FALSE(shows(report));
  push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
  EXPECT_TRUE(shows(report));
}

TEST_F(Translating, ABadFileIsExplainedAndTheLastGoodOneStays) {
  EXPECT_EQ(drop("cs.po"), "Waiting for cs.mo. Poedit makes it when you save cs.po.");
  save(entry("Settings", "Volby"));
  ASSERT_TRUE(until([&] { return shows("Volby"); }));

  const std::string whole = read_file("cs.mo");
  test::write_file("cs.mo", whole.substr(0, whole.size() - 3));
  EXPECT_PRED2(has, drop("cs.mo"), "cs.mo is damaged");
  // A newer msgfmt converts every file to UTF-8, so this one is relabelled afterwards.
  test::write_file("cs.mo", std::string(whole).replace(whole.find("UTF-8"), 5, "CP852"));
  EXPECT_PRED2(has, drop("cs.mo"), "is not in UTF-8");
  save(entry("Settings", "x"), R"(charset=UTF-8\nPlural-Forms: nplurals=2; plural=EXPRESSION;\n)");
  EXPECT_PRED2(has, drop("cs.mo"), "has no rule for plurals");
  EXPECT_PRED2(has, drop("wingbeat.pot"), "That is the template");
  EXPECT_TRUE(shows("Volby"));
}

}  // namespace
}  // namespace wingbeat::desktop
