#include "desktop/system.hpp"

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <random>
#include <sstream>

#ifdef _WIN32
#include <shlobj.h>
#endif

#include "base/strings.hpp"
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

#ifdef _WIN32
std::filesystem::path downloads_folder() {
  wchar_t* name = nullptr;
  const bool found = SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Downloads, KF_FLAG_DONT_VERIFY, nullptr, &name));
  std::filesystem::path folder = found ? name : L"";
  CoTaskMemFree(name);
  return folder;
}
#else
std::filesystem::path downloads_folder() {
  const std::filesystem::path home = utf8_path(variable("HOME"));
  if (home.empty()) return {};
  std::filesystem::path folder = home / "Downloads";
  const std::string config = variable("XDG_CONFIG_HOME");
  // Desktops on Linux write lines such as XDG_DOWNLOAD_DIR="$HOME/Descargas".
  std::ifstream user_dirs((config.empty() ? home / ".config" : utf8_path(config)) / "user-dirs.dirs");
  for (std::string line; std::getline(user_dirs, line);) {
    std::istringstream words(line);
    std::string key;
    std::string name;
    std::getline(words, key, '=') >> std::quoted(name);
    if (trim(key) != "XDG_DOWNLOAD_DIR") continue;
    if (name.starts_with("$HOME")) name.replace(0, name.find('/'), home.string());
    if (name.starts_with('/')) folder = name;
  }
  return folder;
}
#endif

}  // namespace wingbeat::desktop
