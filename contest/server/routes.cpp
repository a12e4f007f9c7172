#include "contest/server/routes.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "contest/server/hand_in_routes.hpp"
#include "contest/server/json.hpp"
#include "contest/server/owner_routes.hpp"
#include "contest/server/page_routes.hpp"
#include "contest/server/player_routes.hpp"
#include "contest/server/secrets.hpp"

namespace wingbeat::contest {
namespace {

constexpr std::string_view contest_path = "/api/contest";
constexpr std::string_view runs_path = "/api/runs";
// Only the server's own pages and scripts use these, so they may change with any version.
constexpr std::string_view state_path = "/internal/state";
constexpr std::string_view standing_path = "/internal/standing";
constexpr std::string_view enter_path = "/internal/enter";
constexpr std::string_view name_path = "/internal/name";
constexpr std::string_view round_path = "/internal/round";
constexpr std::string_view hand_in_path = "/internal/hand-in";
constexpr std::string_view join_path = "/internal/join";
constexpr std::string_view report_path = "/internal/report";
constexpr std::string_view room_path = "/internal/room";
constexpr std::string_view hold_path = "/internal/owner/hold";
constexpr std::string_view qr_path = "/internal/qr";
constexpr std::string_view addresses_path = "/internal/addresses";
constexpr std::string_view host_path = "/internal/owner/host";
constexpr std::string_view owner_prefix = "/internal/owner/";

Reply reply_with(const Refusal& refusal) { return json_reply(refusal.reason.status, to_json(refusal)); }

bool is_same_origin(const Request& request) {
  // Browsers always tell the origin of a post. Other programs could claim any, so they need not.
  if (request.origin.empty()) return true;
  // The browser's own word holds even where a proxy has changed the host. It gives it only over HTTPS.
  if (!request.fetch_site.empty()) return request.fetch_site == "same-origin";
  const std::string_view scheme = request.origin.starts_with("https:") ? "https://" : "http://";
  return origin_of(std::string(scheme).append(request.host)) == request.origin;
}

bool is_entry(std::string_view path) { return path == runs_path || path == enter_path; }

/// These need no store, so they never wait behind the disk.
bool is_answered_at_once(std::string_view path) {
  return path == round_path || path == report_path || path == hold_path;
}

StoreThread::Task task_for(std::string_view path) {
  if (path == standing_path) return standing_reply;
  if (path == name_path) return name_reply;
  if (path == hand_in_path) return hand_in_reply;
  if (path == join_path) return join_reply;
  if (path == qr_path) return qr_reply;
  return path.starts_with(owner_prefix) ? owner_task(path.substr(owner_prefix.size())) : nullptr;
}

bool is_from_owner(const Request& request, std::string_view key) {
  constexpr std::string_view scheme = "Bearer ";
  return is_same_origin(request) && request.authorization.starts_with(scheme) &&
         is_owner_key(request.authorization.substr(scheme.size()), key);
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
Reply with_cors_headers(std::string reader, Reply reply) {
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
    : settings_(std::move(settings)), rate_limit_(settings_.rate), store_(settings_.file, settings_.uptime) {
  settings_.page["/internal/font"] = font_content();
}

Reply Routes::answer(const Request& request, Time now) {
  if (request.method == "OPTIONS" && request.path == runs_path) {
    if (!may_post(request)) return refuse_origin(request);
    return with_cors_headers(cors_origin_for(request), {204,
                                                        nullptr,
                                                        {{"Access-Control-Allow-Methods", "GET, POST"},
                                                         {"Access-Control-Allow-Headers", "Content-Type"},
                                                         {"Access-Control-Max-Age", "7200"}}});
  }
  return with_cors_headers(cors_origin_for(request), route(request, now));
}

Reply Routes::route(const Request& request, Time now) try {
  if (request.path == "/play") return {308, nullptr, {{"Location", "play/"}}};
  // Without this header, nginx would hold events back.
  if (request.path == room_path && request.method == "GET")
    return {200, nullptr, {{"X-Accel-Buffering", "no"}}, live_.listen()};
  SharedContent content = content_for(request, now);
  if (!content) return refuse_path();
  if (request.method != "GET" && request.method != "HEAD") return refuse_method(request);
  Reply reply = content_reply(content, request);
  // A page counts the time left by the server's clock.
  if (request.path == state_path) reply.headers.emplace_back("Access-Control-Expose-Headers", "Date");
  if (request.path == "/owner") reply.headers.emplace_back("X-Frame-Options", "DENY");
  return reply;
} catch (const Refusal& refusal) {
  return reply_with(refusal);
}

SharedContent Routes::content_for(const Request& request, Time now) {
  if (request.path == runs_path) return store_.snapshot(now)->runs(list_length(request));
  if (request.path == contest_path) return store_.snapshot(now)->contest();
  if (request.path == state_path) return store_.snapshot(now)->state();
  const auto file = settings_.page.find(request.path);
  return file == settings_.page.end() ? nullptr : file->second;
}

void Routes::post(Request request, Time now, Respond respond) {
  if (!request.path.starts_with(owner_prefix)) {
    respond = [reader = cors_origin_for(request), inner = std::move(respond)](Reply reply) {
      inner(with_cors_headers(reader, std::move(reply)));
    };
  } else if (!is_from_owner(request, settings_.owner_key)) {
    return respond(
        reply_with(Refusal(reasons::key, "This needs the owner's link, which is new at each start.")));
  }
  if (request.path == host_path) return respond(host_reply(settings_.host, request.body));
  if (request.path == addresses_path) {
    // Anyone else has an address that works, and no business with the machine's others.
    const bool may_know = is_same_origin(request) && is_this_machine(request.peer, request.forwarded_for);
    return respond(addresses_reply(may_know ? settings_.network_addresses() : std::vector<std::string>()));
  }

  StoreThread::Task task = task_for(request.path);
  if (!task && !is_entry(request.path) && !is_answered_at_once(request.path)) {
    const bool exists = request.path == contest_path || settings_.page.contains(request.path);
    return respond(exists ? refuse_method(request) : refuse_path());
  }
  if (auto refusal = early_refusal(request, now)) return respond(std::move(*refusal));
  if (is_answered_at_once(request.path)) return respond(answer_at_once(request, now));
  store_.submit(
      {std::move(task), std::move(request.body), now, std::move(respond), request.path == runs_path});
}

Reply Routes::answer_at_once(const Request& request, Time now) try {
  if (request.path == report_path) return json_reply(200, live_.report(request.body));
  const Json body = read_object(request.body);
  if (request.path == hold_path) {
    live_.set_held(is_true(body, "held"));
  } else {
    store_.note_round(number_member(body, "contest"), secret_member(body), is_true(body, "flying"), now);
  }
  return json_reply(200, "{}");
} catch (const Refusal& refusal) {
  return reply_with(refusal);
}

/// The refusals that need no look at the body.
std::optional<Reply> Routes::early_refusal(const Request& request, Time now) {
  const bool writes = is_entry(request.path) || request.path == name_path || request.path == join_path ||
                      request.path == hand_in_path;
  if ((writes || is_answered_at_once(request.path)) && !may_post(request)) return refuse_origin(request);
  if (request.too_large) {
    return reply_with(
        Refusal(reasons::size, "A request's body has at most " + std::to_string(max_body_bytes) + " bytes."));
  }
  // Next to writing, only making a QR code is work worth limiting.
  if (!writes && request.path != qr_path) return std::nullopt;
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
  return is_allowed_origin(request.origin) || is_same_origin(request);
}

/// Any page may read the list, which is public, and the reason why it may not post.
std::string Routes::cors_origin_for(const Request& request) const {
  return is_allowed_origin(request.origin) ? std::string(request.origin) : "*";
}

}  // namespace wingbeat::contest
