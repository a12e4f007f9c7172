#include "desktop/system.hpp"

#include <chrono>
#include <cstdlib>
#include <ctime>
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

Date date() {
  using namespace std::chrono;
  const auto now = floor<minutes>(system_clock::now());
  const std::time_t stamp = system_clock::to_time_t(now);
  const std::tm local = *std::localtime(&stamp);
  const auto on_the_wall = sys_days(year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday) +
                           hours(local.tm_hour) + minutes(local.tm_min);
  return {now.time_since_epoch().count(), static_cast<int>((on_the_wall - now).count())};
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
#ifdef _WIN32
  // SDL's way of reading a variable cuts non-ASCII text short under Wine.
  if (const wchar_t* chosen = _wgetenv(L"WINGBEAT_DATA_DIR"); chosen && *chosen) return chosen;
#endif
  if (const std::string chosen = variable("WINGBEAT_DATA_DIR"); !chosen.empty()) return utf8_path(chosen);
  const Owned<char, SDL_free> usual{SDL_GetPrefPath("", "wingbeat")};
  return utf8_path(usual ? usual.get() : "");
}

std::filesystem::path downloads_folder() {
#ifdef _WIN32
  const wchar_t* profile = _wgetenv(L"USERPROFILE");
  const std::filesystem::path home = profile ? profile : L"";
#else
  const std::filesystem::path home = utf8_path(variable("HOME"));
#endif
  return home.empty() ? home : home / "Downloads";
}

}  // namespace wingbeat::desktop
