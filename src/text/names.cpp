#include "text/names.hpp"

#include <array>
#include <chrono>

#include "assets/emblems.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "sim/rules.hpp"

namespace wingbeat::text {
namespace {

struct ModeWords {
  std::string_view name;
  std::string_view description;
};

constexpr std::array mode_words{
    ModeWords{translatable("Classic"), translatable("Pipes, faster and faster")},
    ModeWords{translatable("Chimneys"), translatable("Slow, with floaty flaps")},
    ModeWords{translatable("Cranes"), translatable("The gaps go up and down")},
};
static_assert(mode_words.size() == sim::mode_count, "Each of sim::modes needs its words here.");

constexpr std::array ranks{translatable("Kingfisher"), translatable("Bronze"), translatable("Silver"),
                           translatable("Gold"), translatable("Platinum")};
static_assert(ranks.size() == assets::plumage_count, "Each plumage needs its name here.");

constexpr std::array kind_words{translatable("Obstacle"), translatable("Dragonfly"), translatable("Zone")};
static_assert(kind_words.size() == sim::kind_count, "Each of sim::kinds needs its word here.");

constexpr std::array zone_words{translatable("Upside down"), translatable("Upward wind"),
                                translatable("Downward wind"), translatable("Faster"),
                                translatable("Slower")};
static_assert(zone_words.size() == sim::zone_names.size(), "Each kind of zone needs its words here.");

// Codes store a word's place in its list.
constexpr std::array<std::string_view, sim::CourseName::words> first_words{
    translatable("Windy"),   translatable("Sunny"),   translatable("Misty"),   translatable("Stormy"),
    translatable("Golden"),  translatable("Silvery"), translatable("Frosty"),  translatable("Fiery"),
    translatable("Starry"),  translatable("Moonlit"), translatable("Rainy"),   translatable("Cloudy"),
    translatable("Snowy"),   translatable("Sandy"),   translatable("Mossy"),   translatable("Rocky"),
    translatable("Magic"),   translatable("Dreamy"),  translatable("Lucky"),   translatable("Shady"),
    translatable("Crystal"), translatable("Thunder"), translatable("Morning"), translatable("Autumn"),
};
constexpr std::array<std::string_view, sim::CourseName::words> second_words{
    translatable("Stairs"), translatable("Tunnel"), translatable("Valley"), translatable("Hills"),
    translatable("Gates"),  translatable("Towers"), translatable("Bridge"), translatable("River"),
    translatable("Canyon"), translatable("Garden"), translatable("Forest"), translatable("Island"),
    translatable("Cave"),   translatable("Trail"),  translatable("Waves"),  translatable("Peaks"),
    translatable("Alley"),  translatable("Castle"), translatable("Bay"),    translatable("Meadow"),
    translatable("Cliffs"), translatable("Dance"),  translatable("Flight"), translatable("Voyage"),
};

constexpr std::array months{
    translatable("Jan"), translatable("Feb"), translatable("Mar"), translatable("Apr"),
    translatable("May"), translatable("Jun"), translatable("Jul"), translatable("Aug"),
    translatable("Sep"), translatable("Oct"), translatable("Nov"), translatable("Dec"),
};

}  // namespace

std::string mode_name(const Language& tr, int mode) { return tr(mode_words[mode].name); }

std::string mode_description(const Language& tr, int mode) { return tr(mode_words[mode].description); }

std::string rank_name(const Language& tr, int rank) { return tr(ranks[rank]); }

std::string chapter_name(const Language& tr, int chapter) {
  return chapter * sim::chapter_length < sim::journey_length ? mode_name(tr, chapter) : tr("Wild Skies");
}

std::string journey_name(const Language& tr, int index) { return tr(sim::journey_english_name(index)); }

std::string first_name_word(const Language& tr, int index) { return tr(first_words[index]); }

std::string second_name_word(const Language& tr, int index) { return tr(second_words[index]); }

std::string course_name(const Language& tr, sim::CourseName name) {
  return tr("{first} {second}",
            {{"first", first_name_word(tr, name.first)}, {"second", second_name_word(tr, name.second)}});
}

std::string course_title(const Language& tr, const sim::Course& course) {
  const std::optional<int> index = course.name ? std::nullopt : sim::find_in_journey(course);
  return index ? journey_name(tr, *index) : course_name(tr, replay::name_of(course));
}

std::string kind_name(const Language& tr, sim::Kind kind) {
  return tr(kind_words[static_cast<std::size_t>(kind)]);
}

std::string zone_name(const Language& tr, sim::ZoneKind kind) {
  return tr(zone_words[static_cast<std::size_t>(kind)]);
}

std::string date_text(const Language& tr, int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return tr("{day} {month} {year}", {{"day", static_cast<unsigned>(date.day())},
                                     {"month", tr(months[static_cast<unsigned>(date.month()) - 1])},
                                     {"year", static_cast<int>(date.year())}});
}

}  // namespace wingbeat::text
