#include "cli/source.hpp"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "base/options.hpp"
#include "desktop/files.hpp"
#include "desktop/native_file.hpp"

namespace wingbeat::cli {
namespace {

constexpr std::size_t max_file_megabytes = 100;

/// The list of flaps in our JSON repeats the code at ten times its length, which may be past a replay's
/// limit.
std::string without_flap_lists(std::string_view text) {
  constexpr std::string_view key = "\"flaps\":[";
  std::string kept;
  for (std::size_t at = 0; (at = text.find(key)) != std::string_view::npos;) {
    kept += text.substr(0, at + key.size());
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("0123456789,", at + key.size())));
  }
  return kept += text;
}

/// Leaves the ASCII of UTF-16, as PowerShell writes it, and makes every line end in a line feed.
void normalise(std::string& text) {
  std::erase(text, '\0');
  for (std::size_t at = 0; (at = text.find('\r', at)) != std::string::npos; ++at) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
}

}  // namespace

Source::Source(const std::string& argument) : name(argument == "-" ? "standard input" : quote(argument)) {
  constexpr std::size_t limit = max_file_megabytes * 1'000'000;
  try {
    std::error_code error;
    const std::filesystem::path path = desktop::utf8_path(argument);
    if (argument == "-") {
      text = desktop::read_at_most(stdin, limit + 1);
    } else if (std::filesystem::exists(path, error) || error == std::errc::permission_denied) {
      text = desktop::read_at_most(desktop::open_file(path, "rb").get(), limit + 1);
    } else {
      text = argument;
      is_argument = true;
    }
  } catch (const std::system_error& error) {
    read_error = "It cannot be read: " + error.code().message() + ".";
  }
  if (text.size() > limit) {
    read_error =
        "It is too long: a file may hold " + std::to_string(max_file_megabytes) + " MB, and a replay 1 MB.";
    text.clear();
  }
  normalise(text);
  text = without_flap_lists(text);
}

std::string Source::explain(replay::Fault fault) const {
  if (!read_error.empty()) return read_error;
  const bool maybe_a_name = is_argument && fault == replay::Fault::not_a_replay;
  return std::string(replay::describe(fault)) + (maybe_a_name ? " Nor is there a file of this name." : "");
}

replay::Run Source::run() const {
  replay::Verdict reading = replay::verify(text);
  if (reading.fault != replay::Fault::none) throw std::runtime_error(name + ": " + explain(reading.fault));
  return std::move(reading.run);
}

}  // namespace wingbeat::cli
