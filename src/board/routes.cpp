#include "board/routes.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "base/strings.hpp"
#include "board/json.hpp"

namespace wingbeat::board {
namespace {

constexpr std::string_view contest_path = "/api/contest";
constexpr std::string_view runs_path = "/api/runs";

Reply reply_with(const Entry& entry) {
  return {201, std::make_shared<Content>(json_type, to_json(entry)), {}};
}

Reply reply_with(const Refusal& refusal) {
  return {refusal.reason.status, std::make_shared<Content>(json_type, to_json(refusal)), {}};
}

Reply refuse_method(const Request& request) {
  const std::string methods = request.path == runs_path ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD";
  Reply reply = reply_with(Refusal(reasons::method, "This address takes only " + methods + "."));
  reply.headers.emplace_back("Allow", methods);
  return reply;
}

Reply refuse_origin(const Request& request) {
  return reply_with(Refusal(reasons::origin,
                            "This site may not enter runs. The contest's owner can allow it "
                            "with --allow-origin " +
                                std::string(request.origin.substr(0, 300))));
}

Reply refuse_path() {
  return reply_with(Refusal(reasons::path, "There is nothing here. Try /, /api/contest or /api/runs."));
}

/// Lets the browser give the reply to a page of `reader`.
Reply readable_by(std::string reader, Reply reply) {
  reply.headers.emplace_back("Access-Control-Allow-Origin", std::move(reader));
  reply.headers.emplace_back("Vary", "Origin");
  return reply;
}

int list_length(const Request& request) {
  if (!request.limit) return max_list_length;
  if (const auto length = parse_integer(*request.limit, 1, max_list_length)) return static_cast<int>(*length);
  throw Refusal(reasons::request,
                "\"limit\" must be a whole number from 1 to " + std::to_string(max_list_length) + ".");
}

}  // namespace

Routes::Routes(Settings settings)
    : settings_(std::move(settings)),
      rate_limit_(settings_.rate),
      top_list_(settings_.file),
      writer_(settings_.file, settings_.config) {}

Reply Routes::answer(const Request& request, Time now) {
  if (request.method == "OPTIONS" && request.path == runs_path) {
    if (!may_post(request)) return refuse_origin(request);
    return readable_by(cors_origin_for(request), {204,
                                                  nullptr,
                                                  {{"Access-Control-Allow-Methods", "GET, POST"},
                                                   {"Access-Control-Allow-Headers", "Content-Type"},
                                                   {"Access-Control-Max-Age", "7200"}}});
  }
  return readable_by(cors_origin_for(request), route(request, now));
}

Reply Routes::route(const Request& request, Time now) try {
  SharedContent content = content_for(request, now);
  if (!content) return refuse_path();
  if (request.method != "GET" && request.method != "HEAD") return refuse_method(request);
  // A proxy that compresses may have put W/ before the tag.
  const bool is_known = request.if_none_match.find(content->tag) != std::string_view::npos;
  std::string tag = content->tag;
  return {is_known ? 304U : 200U, std::move(content), {{"ETag", std::move(tag)}}};
} catch (const Refusal& refusal) {
  return reply_with(refusal);
} catch (const StoreError& error) {
  std::cerr << "wingbeat-board: cannot read the list: " << error.what() << '\n';
  return reply_with(Refusal(reasons::store, "The server cannot read the list now. Try again later."));
}

SharedContent Routes::content_for(const Request& request, Time now) {
  const Contest contest = settings_.config.contest_at(now);
  if (request.path == runs_path) {
    const int length = list_length(request);
    return top_list_.get(contest, length, written_.exchange(false));
  }
  if (request.path == contest_path) {
    if (std::exchange(cached_contest_, contest) != contest) {
      cached_contest_json_ = std::make_shared<Content>(json_type, to_json(contest));
    }
    return cached_contest_json_;
  }
  const auto file = settings_.page.find(request.path);
  return file == settings_.page.end() ? nullptr : file->second;
}

void Routes::post(Request request, Time now, Respond respond) {
  std::string reader = cors_origin_for(request);
  if (auto refusal = early_refusal(request, now)) return respond(readable_by(reader, std::move(*refusal)));
  auto on_done = [this, reader = std::move(reader), respond = std::move(respond)](const Outcome& outcome) {
    written_ = true;
    respond(readable_by(reader, std::visit([](const auto& one) { return reply_with(one); }, outcome)));
  };
  writer_.submit({std::move(request.body), now, std::move(on_done)});
}

/// The refusals that need no look at the body.
std::optional<Reply> Routes::early_refusal(const Request& request, Time now) {
  if (request.path != runs_path) {
    const bool exists = request.path == contest_path || settings_.page.contains(request.path);
    return exists ? refuse_method(request) : refuse_path();
  }
  if (!may_post(request)) return refuse_origin(request);
  if (request.too_large) {
    return reply_with(
        Refusal(reasons::size, "A request's body has at most " + std::to_string(max_body_bytes) + " bytes."));
  }
  const Time wait = rate_limit_.seconds_to_wait(client_of(request.peer, request.forwarded_for), now);
  if (wait == 0) return std::nullopt;
  Reply reply = reply_with(
      Refusal(reasons::rate, "This address has sent its " + std::to_string(settings_.rate) +
                                 " entries for this minute. Try again in " + std::to_string(wait) + " s."));
  reply.headers.emplace_back("Retry-After", std::to_string(wait));
  return reply;
}

bool Routes::is_allowed_origin(std::string_view origin) const {
  return std::ranges::find(settings_.origins, origin) != settings_.origins.end();
}

bool Routes::may_post(const Request& request) const {
  // Browsers always tell the origin of a post. Other programs could claim any, so they need not.
  if (request.origin.empty() || is_allowed_origin(request.origin)) return true;
  // The browser's own word holds even where a proxy has changed the host. It gives it only over HTTPS.
  if (!request.fetch_site.empty()) return request.fetch_site == "same-origin";
  const std::string_view scheme = request.origin.starts_with("https:") ? "https://" : "http://";
  return origin_of(std::string(scheme).append(request.host)) == request.origin;
}

/// Any page may read the list, which is public, and the reason why it may not post.
std::string Routes::cors_origin_for(const Request& request) const {
  return is_allowed_origin(request.origin) ? std::string(request.origin) : "*";
}

}  // namespace wingbeat::board
