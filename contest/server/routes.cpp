#include "contest/server/routes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "assets/font.hpp"
#include "base/strings.hpp"
#include "contest/server/actions.hpp"
#include "contest/server/secrets.hpp"
#include "contest/server/system.hpp"
#include "contest/server/wire.hpp"
#include "course_file/course_file.hpp"

namespace wingbeat::contest {
namespace {

constexpr std::string_view contest_path = "/api/contest";
constexpr std::string_view runs_path = "/api/runs";
// Only the server's own pages and scripts use /internal/, so it may change with any version.
constexpr std::string_view internal_prefix = "/internal/";
constexpr std::string_view owner_prefix = "/internal/owner/";
constexpr std::string_view state_path = "/internal/state";
constexpr std::string_view enter_path = "/internal/enter";

/// The posts that write to the store, or take some work.
constexpr std::array<std::string_view, 6> rate_limited{
    runs_path, enter_path, "/internal/name", "/internal/join", "/internal/hand-in", "/internal/qr"};

bool is_same_origin(const Request& request) {
  // Browsers always tell the origin of a post. Other programs could claim any, so they need not.
  if (request.origin.empty()) return true;
  // The browser's own word holds even where a proxy has changed the host. It gives it only over HTTPS.
  if (!request.fetch_site.empty()) return request.fetch_site == "same-origin";
  const std::string_view scheme = request.origin.starts_with("https:") ? "https://" : "http://";
  return origin_of(std::string(scheme).append(request.host)) == request.origin;
}

Action action_at(std::string_view path) {
  if (path.starts_with(owner_prefix)) return owner_action(path.substr(owner_prefix.size()));
  return path.starts_with(internal_prefix) ? player_action(path.substr(internal_prefix.size())) : nullptr;
}

std::function<Reply(Store&)> task_of(Action action, const Json& body, Time now) {
  return [=](Store& store) {
    try {
      return json_reply(200, to_line(action(store, body, now)));
    } catch (const course_file::CourseError& error) {
      throw Refusal(reasons::course, error.what());
    }
  };
}

bool is_from_owner(const Request& request, std::string_view key) {
  constexpr std::string_view scheme = "Bearer ";
  return is_same_origin(request) && request.authorization.starts_with(scheme) &&
         is_owner_key(request.authorization.substr(scheme.size()), key);
}

Reply refuse_method(const Request& request) {
  const std::string methods = request.path == runs_path ? "GET, HEAD, POST, OPTIONS" : "GET, HEAD";
  Reply reply = refusal_reply(Refusal(reasons::method, "This address takes only " + methods + "."));
  reply.headers.emplace_back("Allow", methods);
  return reply;
}

Reply refuse_origin(const Request& request) {
  return refusal_reply(Refusal(reasons::origin,
                               "This site may not enter runs. The contest's owner can allow it "
                               "with --allow-origin " +
                                   std::string(request.origin.substr(0, 300))));
}

Reply refuse_path() {
  return refusal_reply(Refusal(reasons::path, "There is nothing here. Try /, /api/contest or /api/runs."));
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

/// The game's pixel font, as rows of "#" and "." for each letter.
SharedContent font_content() {
  Json letters = Json::array();
  for (const assets::Glyph& glyph : assets::letters()) {
    std::vector<std::string> rows(16);
    for (int y = 0; y < 16; ++y) {
      for (int x = 0; x < glyph.width; ++x) rows[y] += (glyph.rows[y] & (0x8000U >> x)) != 0 ? '#' : '.';
    }
    letters.push_back({{"code", static_cast<int>(glyph.code)}, {"rows", rows}});
  }
  return std::make_shared<Content>(json_type, to_line({{"letters", letters}}));
}

}  // namespace

Routes::Routes(Settings settings)
    : settings_(std::move(settings)), rate_limit_(settings_.rate), store_(settings_.file, settings_.uptime) {
  settings_.files["/internal/font"] = font_content();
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
  if (request.path == "/internal/room" && request.method == "GET")
    return {200, nullptr, {{"X-Accel-Buffering", "no"}}, room_.listen()};
  SharedContent content = content_for(request, now);
  if (!content) return refuse_path();
  if (request.method != "GET" && request.method != "HEAD") return refuse_method(request);
  Reply reply = content_reply(content, request);
  // A page counts the time left by the server's clock.
  if (request.path == state_path) reply.headers.emplace_back("Access-Control-Expose-Headers", "Date");
  if (request.path == "/owner") reply.headers.emplace_back("X-Frame-Options", "DENY");
  return reply;
} catch (const Refusal& refusal) {
  return refusal_reply(refusal);
}

SharedContent Routes::content_for(const Request& request, Time now) {
  if (request.path == runs_path) return store_.snapshot(now)->runs(list_length(request));
  if (request.path == contest_path) return store_.snapshot(now)->contest();
  if (request.path == state_path) return store_.snapshot(now)->state();
  const auto file = settings_.files.find(request.path);
  return file == settings_.files.end() ? nullptr : file->second;
}

void Routes::post(const Request& request, Time now, Respond respond) {
  if (!request.path.starts_with(owner_prefix)) {
    respond = [reader = cors_origin_for(request), inner = std::move(respond)](Reply reply) {
      inner(with_cors_headers(reader, std::move(reply)));
    };
  }
  if (auto refusal = check_post(request, now)) return respond(std::move(*refusal));
  try {
    StoreThread::Job job{.time = now, .respond = respond, .is_public = request.path == runs_path};
    if (request.path == runs_path || request.path == enter_path) {
      job.submission = read_submission(request.body);
    } else if (const Action action = action_at(request.path)) {
      job.task = task_of(action, read_object(request.body), now);
    } else {
      return respond(answer_at_once(request, now));
    }
    store_.submit(std::move(job));
  } catch (const Refusal& refusal) {
    respond(refusal_reply(refusal));
  }
}

/// The posts that need no store, and so never wait for the disk.
Reply Routes::answer_at_once(const Request& request, Time now) {
  Json reply = Json::object();
  if (request.path == "/internal/report") {
    reply = room_.report(read_object(request.body));
  } else if (request.path == "/internal/round") {
    const Json body = read_object(request.body);
    store_.note_round(number_member(body, "contest"), secret_member(body), is_true(body, "flying"), now);
  } else if (request.path == "/internal/addresses") {
    // Anyone else has an address that works, and no business with the machine's others.
    const bool may_know = is_same_origin(request) && is_this_machine(request.peer, request.forwarded_for);
    reply["addresses"] = may_know ? settings_.network_addresses() : std::vector<std::string>();
  } else if (request.path == "/internal/owner/hold") {
    room_.set_held(is_true(read_object(request.body), "held"));
  } else if (request.path == "/internal/owner/host") {
    reply = control_host(read_object(request.body));
  } else {
    return content_for(request, now) ? refuse_method(request) : refuse_path();
  }
  return json_reply(200, to_line(reply));
}

/// Does the body's `action`, which is "open", "stop" or "look", and tells who can reach the server.
Json Routes::control_host(const Json& body) const {
  wire::Host host{.lan = {}, .store = settings_.file, .wsl = is_under_wsl()};
  if (Listener* listener = settings_.listener) {
    const std::string action = text_member(body, "action");
    if (action == "open") listener->open_to_network();
    if (action == "stop") settings_.stop();
    host.lan = {listener->is_open_to_network(), listener->network_addresses(), listener->devices()};
  }
  return host;
}

/// Returns a refusal if the post's key, origin, size or rate is wrong.
std::optional<Reply> Routes::check_post(const Request& request, Time now) {
  if (request.path.starts_with(owner_prefix) && !is_from_owner(request, settings_.owner_key))
    return refusal_reply(Refusal(reasons::key, "This needs the owner's link, which is new at each start."));
  // A site that may not enter runs may still show the list, with its visitor's row.
  if (request.path != "/internal/standing" && !may_post(request)) return refuse_origin(request);
  if (request.too_large) {
    return refusal_reply(
        Refusal(reasons::size, "A request's body has at most " + std::to_string(max_body_bytes) + " bytes."));
  }
  if (std::ranges::find(rate_limited, request.path) == rate_limited.end()) return std::nullopt;
  const Time wait = rate_limit_.seconds_to_wait(client_of(request.peer, request.forwarded_for), now);
  if (wait == 0) return std::nullopt;
  Reply reply = refusal_reply(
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
