#include "desktop/system.hpp"

#include <chrono>
#include <random>

#include "desktop/files.hpp"
#include "desktop/sdl.hpp"

namespace wingbeat::desktop {
namespace {

std::string variable(const char* name) {
  const char* value = SDL_getenv(name);
  return value ? value : "";
}

std::string preferred_locales() {
  std::string tags;
  const Owned<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
  for (const SDL_Locale* locale = locales.get(); locale && locale->language; ++locale) {
    tags += locale->language;
    if (locale->country) tags.append("_").append(locale->country);
    tags += ':';
  }
  return tags;
}

}  // namespace

int today() {
  const auto day = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  return static_cast<int>(day.time_since_epoch().count());
}

std::uint64_t entropy() {
  std::random_device source;
  return std::uniform_int_distribution<std::uint64_t>{}(source);
}

std::string system_languages() {
  // SDL overlooks LC_ALL and LC_MESSAGES, and ranks LANGUAGE below LANG. Other programs do neither.
  std::string locale = variable("LC_ALL");
  if (locale.empty()) locale = variable("LC_MESSAGES");
  if (locale.empty()) locale = preferred_locales();
  const std::string wishes = variable("LANGUAGE");
  return wishes.empty() ? locale : wishes + ':' + locale;
}

std::filesystem::path data_folder() {
  if (const std::string chosen = variable("WINGBEAT_DATA_DIR"); !chosen.empty()) return utf8_path(chosen);
  const Owned<char, SDL_free> usual{SDL_GetPrefPath("", "wingbeat")};
  return utf8_path(usual ? usual.get() : "");
}

}  // namespace wingbeat::desktop
