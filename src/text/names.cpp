#include "text/names.hpp"

#include <array>
#include <chrono>

#include "assets/emblems.hpp"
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

constexpr std::array months{
    translatable("Jan"), translatable("Feb"), translatable("Mar"), translatable("Apr"),
    translatable("May"), translatable("Jun"), translatable("Jul"), translatable("Aug"),
    translatable("Sep"), translatable("Oct"), translatable("Nov"), translatable("Dec"),
};

}  // namespace

std::string mode_name(const Language& tr, int mode) { return tr(mode_words[mode].name); }

std::string mode_description(const Language& tr, int mode) { return tr(mode_words[mode].description); }

std::string rank_name(const Language& tr, int rank) { return tr(ranks[rank]); }

std::string journey_name(const Language& tr, int index) { return tr(sim::journey_english_name(index)); }

std::string date_text(const Language& tr, int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return tr("{day} {month} {year}", {{"day", static_cast<unsigned>(date.day())},
                                     {"month", tr(months[static_cast<unsigned>(date.month()) - 1])},
                                     {"year", static_cast<int>(date.year())}});
}

}  // namespace wingbeat::text
