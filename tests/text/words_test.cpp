// The languages of po/, and the font that shows them.
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "profile/save_format.hpp"
#include "sim/journey.hpp"
#include "text/catalog.hpp"
#include "text/glyphs.hpp"
#include "text/names.hpp"
#include "text/plural_rule.hpp"

namespace wingbeat::text {
namespace {

Language language_of(std::string_view tag) { return languages()[find_language(tag).value()]; }

/// The characters of an entry that the font lacks, but for those that are never drawn.
std::string lacking_glyphs(std::string_view entry) {
  constexpr std::string_view never_drawn{"{}\0", 3};
  std::string lacking;
  while (!entry.empty()) {
    const std::string_view before = entry;
    if (!take_glyph(entry) && never_drawn.find(before.front()) == std::string_view::npos)
      lacking += before.substr(0, before.size() - entry.size());
  }
  return lacking;
}

TEST(Words, EachNameOfACourseIsItsOwnInEveryLanguage) {
  constexpr int words = sim::CourseName::words;
  for (const Language& language : languages()) {
    std::set<std::string> names;
    for (int index = 0; index < words * words; ++index)
      names.insert(course_name(language, {index / words, index % words}));
    EXPECT_EQ(names.size(), words * words) << language.tag();
  }
  sim::Course course = sim::journey()[0];
  EXPECT_EQ(course_title(Language(), course), "Wide Gates");
  course.name = {0, 0};
  EXPECT_EQ(course_title(Language(), course), "Windy Stairs");
  EXPECT_EQ(course_title(language_of("de"), course), "Windtreppe");
  EXPECT_EQ(course_title(language_of("es"), course), "Escalera del viento");
}

TEST(Words, EveryFileHasItsPluralRuleAndEveryEntryItsGlyphs) {
  ASSERT_FALSE(catalogs().empty());
  for (const Catalog& catalog : catalogs()) {
    const Dictionary dictionary = read_mo_file(catalog.mo_file).value();
    EXPECT_TRUE(plural_form(dictionary.header_value("plural="), 0))
        << catalog.tag << " has no rule for plurals";
    for (const auto& [english, entry] : dictionary.entries) {
      const std::string lacking = lacking_glyphs(entry.english) + lacking_glyphs(entry.translated);
      if (!lacking.empty())
        ADD_FAILURE() << catalog.tag << ": \"" << english
                      << "\" has letters that the game cannot draw: " << lacking;
    }
  }
}

TEST(Words, EachJourneyCourseHasItsOwnNameInEachLanguage) {
  for (const Language& tr : languages()) {
    std::set<std::string> names;
    for (int index = 0; index < sim::designed_course_count; ++index) {
      if (!names.insert(journey_name(tr, index)).second)
        ADD_FAILURE() << tr.tag() << ": two courses are called " << journey_name(tr, index);
    }
  }
  EXPECT_EQ(journey_name(language_of("de"), 4), "Der Tunnel");
}

TEST(Words, EachLanguageWritesADateInItsOwnWay) {
  constexpr int day = 20'089 + 67;
  EXPECT_EQ(date_text(Language(), day), "9 Mar 2025");
  EXPECT_EQ(date_text(language_of("de"), day), "9.3.2025");
  EXPECT_EQ(date_text(language_of("zh"), day), "2025年3月9日");
}

TEST(Words, ASaveKeepsItsLanguageByTagWhateverFilesAreAdded) {
  for (const Language& language : languages()) {
    const std::string line = "language " + std::string(language.tag()) + "\n";
    profile::Save save;
    EXPECT_EQ(profile::read_save("wingbeat-save 1\n" + line + "end\n", save), profile::SaveHealth::ok);
    EXPECT_EQ(languages()[save.settings[profile::Setting::language] - 1].name(), language.name());
    EXPECT_NE(profile::write_save(save).find(line), std::string::npos) << line;
  }
}

TEST(PluralRule, IsWorkedOutAsInC) {
  constexpr std::string_view slovene_and_more =
      "(n%100==1 ? 0 : n%100==2 || n>=900 && !(n<=950) ? 1 : n%10<5 && n>2 ? 2 : n != 7)";
  for (std::uint64_t n = 0; n < 1000; ++n) {
    const unsigned rest = n % 10 < 5 && n > 2 ? 2 : n != 7 ? 1 : 0;
    EXPECT_EQ(plural_form(slovene_and_more, n), n % 100 == 1 ? 0 : n % 100 == 2 || n > 950 ? 1 : rest) << n;
  }
  EXPECT_EQ(plural_form("n % 0", 5), 0U);
  for (const char* bad : {"", "EXPRESSION", "(n", "n ? 1", "n ==", "n = 1", "n n", "99999999999999999999"})
    EXPECT_FALSE(plural_form(bad, 1)) << bad;
  EXPECT_FALSE(plural_form(std::string(100'000, '!') + "n", 1));
}

assets::Glyph glyph_of(std::string_view letter) { return *take_glyph(letter); }

TEST(Font, AnAccentedLetterIsItsPlainLetterUnderAMark) {
  for (const auto& [accented, plain] :
       {std::pair{"Ü", "U"}, {"Ä", "A"}, {"É", "E"}, {"Ñ", "N"}, {"ñ", "n"}, {"ó", "o"}}) {
    const auto marked = glyph_of(accented).rows;
    const auto bare = glyph_of(plain).rows;
    const auto top = std::ranges::find_if(bare, [](auto row) { return row != 0; }) - bare.begin();
    EXPECT_TRUE(std::equal(bare.begin() + top, bare.end(), marked.begin() + top)) << accented;
    EXPECT_EQ(marked[top - 1], 0) << accented;
    EXPECT_NE(marked[top - 2], 0) << accented;
    EXPECT_EQ(text_width(accented), text_width(plain)) << accented;
  }
}

TEST(Font, ALineBreaksBetweenWordsAndOnlyAWordTooLongWithin) {
  std::string_view text = "Fly through 小鸟小鸟小鸟";
  EXPECT_EQ(take_line(text, text_width("Fly throu")), "Fly");
  EXPECT_EQ(take_line(text, text_width("through")), "through");
  EXPECT_EQ(take_line(text, text_width("小鸟小鸟")), "小鸟小鸟");
  EXPECT_EQ(text, "小鸟");
}

TEST(Font, HasTheLettersOfWesternEurope) {
  EXPECT_EQ(lacking_glyphs("ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØŒÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøœùúûüýÿ¿¡↑"), "");
  EXPECT_EQ(lacking_glyphs("a☃"), "☃");
}

}  // namespace
}  // namespace wingbeat::text
