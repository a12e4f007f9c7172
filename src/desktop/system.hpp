#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace wingbeat::desktop {

/// Days since 1970-01-01, in UTC.
int today();

std::uint64_t entropy();

/// The user's language tags, best first, between colons.
std::string system_languages();

/// `WINGBEAT_DATA_DIR`, or else the user's data folder. Empty where there is neither.
std::filesystem::path data_folder();

}  // namespace wingbeat::desktop
