#include "desktop/translation_file.hpp"

#include <string>
#include <system_error>

#include "base/strings.hpp"
#include "desktop/files.hpp"
#include "desktop/sdl.hpp"
#include "text/preview.hpp"

namespace wingbeat::desktop {
namespace {

namespace fs = std::filesystem;

std::string utf8_name(const fs::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

/// The program holds only its own languages' letters. The downloads have all others in a file beside it.
void load_all_letters() {
  constexpr std::size_t most_bytes = 16 << 20;
  const Owned<char, SDL_free> program_folder{SDL_GetBasePath()};
  for (const fs::path& folder :
       {utf8_path(program_folder ? program_folder.get() : "") / "po", fs::path("/usr/share/unifont")}) {
    try {
      return text::load_unifont(read_plain_file(folder / "unifont.hex", most_bytes));
    } catch (const std::system_error&) {
      continue;
    }
  }
}

text::Preview preview_of(const fs::path& path) {
  const std::string name = utf8_name(path.filename());
  try {
    return text::preview(name, read_plain_file(path, text::max_mo_file_bytes + 1));
  } catch (const std::system_error&) {
    return {{}, "Waiting for " + name + ". Poedit makes it when you save " + utf8_name(path.stem()) + ".po."};
  }
}

}  // namespace

bool TranslationFile::follow(fs::path path) {
  const std::string extension = utf8_name(path.extension());
  if (equals_ignoring_case(extension, ".pot")) {
    game_.show_translation({{}, "That is the template. Make a translation of it in Poedit, and drop that."});
    return true;
  }
  // The game reads the .mo that Poedit saves beside the .po. Either will do, as Windows hides their endings.
  if (equals_ignoring_case(extension, ".po"))
    path.replace_extension(".mo");
  else if (!equals_ignoring_case(extension, ".mo"))
    return false;
  if (path_.empty()) load_all_letters();
  path_ = std::move(path);
  read_again();
  return true;
}

bool TranslationFile::update() {
  if (path_.empty()) return false;
  std::error_code missing;
  const std::pair now(fs::last_write_time(path_, missing), fs::file_size(path_, missing));
  if (std::exchange(seen_, now) == now) return false;
  game_.show_translation(preview_of(path_));
  return true;
}

}  // namespace wingbeat::desktop
