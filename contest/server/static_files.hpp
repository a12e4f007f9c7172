#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "contest/server/http_types.hpp"

namespace wingbeat::contest {

/// A file of the server's pages, as the web build made it.
struct StaticFile {
  std::string_view name;
  std::string_view bytes;
};

/// The files to serve, by their URL paths.
using Files = std::map<std::string, SharedContent, std::less<>>;

/// Gives each file its path: index.html is /, owner.html is /owner, and play/index.html is /play/. A file
/// that ends in .br or .gz is a compressed copy of another.
Files files_to_serve(std::span<const StaticFile> built);

/// Answers a GET with the smallest form of `content` that the client takes, or says that it has that already.
Reply content_reply(const SharedContent& content, const Request& request);

/// The files compiled into the program; embed_files.cmake writes this function.
std::span<const StaticFile> embedded_files();

}  // namespace wingbeat::contest
