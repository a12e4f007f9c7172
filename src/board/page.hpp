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

/// By path.
using Files = std::map<std::string, SharedContent, std::less<>>;

Files page_for(const Plan& plan, std::span<const BuiltFile> built);

/// Those in the program itself; cmake/embed_files.cmake writes this function.
std::span<const BuiltFile> embedded_files();

}  // namespace wingbeat::board
