#include "cli/source.hpp"

#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "cli/values.hpp"
#include "desktop/files.hpp"
#include "desktop/native_file.hpp"

namespace wingbeat::cli {

Source::Source(const std::string& argument) : name(argument == "-" ? "standard input" : quote(argument)) {
  constexpr std::size_t limit = replay::max_text_bytes + 1;
  try {
    std::error_code error;
    if (argument == "-") {
      text = desktop::read_at_most(stdin, limit);
    } else if (std::filesystem::exists(argument, error) || error == std::errc::permission_denied) {
      text = desktop::read_at_most(desktop::open_file(argument, "rb").get(), limit);
    } else {
      text = argument;
      is_argument = true;
    }
  } catch (const std::system_error& error) {
    read_error = "It cannot be read: " + error.code().message() + ".";
  }
}

std::string Source::explain(replay::Fault fault) const {
  if (!read_error.empty()) return read_error;
  const bool maybe_a_name = is_argument && fault == replay::Fault::not_a_replay;
  return std::string(replay::describe(fault)) + (maybe_a_name ? " Nor is there a file of this name." : "");
}

replay::Run Source::run() const {
  replay::Reading reading = replay::verify(text);
  if (reading.fault != replay::Fault::none) throw std::runtime_error(name + ": " + explain(reading.fault));
  return std::move(reading.run);
}

}  // namespace wingbeat::cli
