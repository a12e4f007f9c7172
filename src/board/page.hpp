#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "board/contest.hpp"
#include "board/messages.hpp"

namespace wingbeat::board {

/// A file of the contest page, as the web build made it.
struct BuiltFile {
  std::string_view name;
  std::string_view bytes;
};

/// The files to serve, by their URL paths.
using Files = std::map<std::string, SharedContent, std::less<>>;

/// The files of the contest page, filled in for this contest.
Files page_for(const ContestConfig& config, std::span<const BuiltFile> built);

/// The files compiled into the program; cmake/embed_files.cmake writes this function.
std::span<const BuiltFile> embedded_files();

}  // namespace wingbeat::board
