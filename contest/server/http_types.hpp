#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What passes between HTTP and the routes.
namespace wingbeat::contest {

/// The parts of an HTTP request that the routes read. A header that was not sent is empty.
struct Request {
  std::string_view method;
  std::string_view path;
  std::optional<std::string_view> limit;  ///< From the query.
  std::string_view host;
  std::string_view origin;
  std::string_view fetch_site;
  std::string_view if_none_match;
  std::string_view accept_encoding;

  // Only for POST:
  std::string peer;
  std::string forwarded_for;
  std::string_view authorization;
  std::string body;
  bool too_large = false;  ///< The body is past the limit, and was not kept.
};

inline constexpr const char* json_type = "application/json";

/// A body that many replies can share.
struct Content {
  Content(const char* media_type, std::string text)
      : type(media_type),
        bytes(std::move(text)),
        tag('"' + std::to_string(std::hash<std::string>{}(bytes)) + '"') {}

  const char* type;
  std::string bytes;
  std::string tag;  ///< Its ETag.
  /// Each with the name of its encoding, best first.
  std::vector<std::pair<const char*, std::shared_ptr<const Content>>> compressed;
};
using SharedContent = std::shared_ptr<const Content>;

class EventStream;

struct Reply {
  unsigned status = 0;
  SharedContent content;  ///< May be null.
  std::vector<std::pair<const char*, std::string>> headers;
  std::shared_ptr<EventStream> events{};  ///< In place of the content: server-sent events.
};

inline Reply json_reply(unsigned status, std::string json) {
  return {status, std::make_shared<Content>(json_type, std::move(json)), {}};
}

using Respond = std::function<void(Reply)>;

}  // namespace wingbeat::contest
