#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "base/date.hpp"

namespace wingbeat::desktop {

/// The time now, with the machine's time zone.
Date date();

/// Random bits from the system, to draw seeds from.
std::uint64_t entropy();

/// The user's language tags, best first, between colons.
std::string system_languages();

/// `WINGBEAT_DATA_DIR`, or else the user's data folder. Empty where there is neither.
std::filesystem::path data_folder();

/// The folder that the system uses for downloads, wherever it is and whatever it is called. Empty where there
/// is no home folder.
std::filesystem::path downloads_folder();

}  // namespace wingbeat::desktop
