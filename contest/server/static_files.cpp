#include "contest/server/static_files.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace wingbeat::contest {
namespace {

const char* type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".wasm")) return "application/wasm";
  if (name.ends_with(".webmanifest")) return "application/manifest+json";
  return "image/png";
}

std::string path_of(std::string_view name) {
  for (const std::string_view ending : {"index.html", ".html"}) {
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
  }
  return std::string("/").append(name);
}

/// Whether a header such as "gzip, br;q=0" allows an encoding.
bool allows(std::string_view accept_encoding, std::string_view encoding) {
  while (!accept_encoding.empty()) {
    std::string_view item = take_until(accept_encoding, ",");
    if (!equals_ignoring_case(trim(take_until(item, ";")), encoding)) continue;
    return trim(item).empty() || item.find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

struct Compression {
  const char* encoding;
  std::string_view ending;
};

/// Best first. Browsers ask for Brotli only over HTTPS and on loopback, so a classroom needs gzip.
constexpr std::array<Compression, 2> compressions{{{"br", ".br"}, {"gzip", ".gz"}}};

}  // namespace

Files files_to_serve(std::span<const StaticFile> built) {
  Files files;
  for (const StaticFile& file : built) {
    const auto is_its = [&](const Compression& compression) {
      return file.name.ends_with(compression.ending);
    };
    if (std::ranges::any_of(compressions, is_its)) continue;
    const auto content = std::make_shared<Content>(type_of(file.name), std::string(file.bytes));
    for (const auto& [encoding, ending] : compressions) {
      const std::string name = std::string(file.name).append(ending);
      const auto compressed = std::ranges::find(built, name, &StaticFile::name);
      if (compressed == built.end()) continue;
      content->compressed.emplace_back(
          encoding, std::make_shared<Content>(content->type, std::string(compressed->bytes)));
    }
    files[path_of(file.name)] = content;
    // A service worker asks for the page by its file's name.
    if (file.name.ends_with("/index.html")) files[std::string("/").append(file.name)] = content;
  }
  return files;
}

Reply content_reply(const SharedContent& content, const Request& request) {
  Reply reply{200, content, {}};
  if (!content->compressed.empty()) reply.headers.emplace_back("Vary", "Accept-Encoding");
  for (const auto& [encoding, compressed] : content->compressed) {
    if (!allows(request.accept_encoding, encoding)) continue;
    reply.content = compressed;
    reply.headers.emplace_back("Content-Encoding", encoding);
    break;
  }
  reply.headers.emplace_back("ETag", reply.content->tag);
  // A proxy that compresses may have put W/ before the tag.
  if (request.if_none_match.find(reply.content->tag) != std::string_view::npos) reply.status = 304;
  return reply;
}

}  // namespace wingbeat::contest
