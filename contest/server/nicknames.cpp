#include "contest/server/nicknames.hpp"

#include <iterator>
#include <sstream>
#include <vector>

#include "text/language.hpp"

namespace wingbeat::contest {
namespace {

std::vector<std::string> split(const std::string& list) {
  std::istringstream text(list);
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  if (words.empty()) words.emplace_back();
  return words;
}

}  // namespace

std::string nickname(std::int64_t player, std::string_view language) {
  const text::Language& tr = text::languages()[text::find_language(language).value_or(0)];
  const std::vector<std::string> things =
      split(tr("Maple Comet Mango Pepper Clover Rocket Cocoa Pixel Amber Thunder Lemon Cloud "
               "Turbo Honey Jungle Moon Copper Berry River Disco Frost Sunny Velvet Meadow"));
  const std::vector<std::string> birds =
      split(tr("Finch Robin Owl Falcon Puffin Heron Wren Swift Toucan Eagle Raven Lark "
               "Kiwi Parrot Swan Crane Condor Dove Pelican Sparrow Kestrel Penguin Magpie Ibis"));
  // Both words change from one player to the next, and no pair comes again until all have been used.
  const std::int64_t thing = player % std::ssize(things);
  const std::int64_t bird = (7 * thing + player / std::ssize(things)) % std::ssize(birds);
  return tr("{thing} {bird}", {{"thing", things[thing]}, {"bird", birds[bird]}});
}

}  // namespace wingbeat::contest
