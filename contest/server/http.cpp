#include "contest/server/http.hpp"

#include <algorithm>
#include <ctime>
#include <new>
#include <tuple>
#include <utility>

#include <microhttpd.h>

#include "base/strings.hpp"
#include "contest/server/system.hpp"

namespace wingbeat::contest {
namespace {

/// A client that is still sending may miss an early reply, so a body that is only somewhat too large is read
/// to its end first.
constexpr std::int64_t max_drained_bytes = 4 << 20;

/// The page loads nothing from elsewhere and runs nothing inline, whatever a name may hold.
constexpr const char* page_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'";

/// One request, over the several calls in which libmicrohttpd hands it over.
struct Exchange {
  std::string body;
  std::int64_t body_size = 0;  ///< Also of what was not kept.
  std::optional<Reply> reply;
};

std::string_view header(MHD_Connection* connection, const char* name) {
  const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value ? value : "";
}

/// Some proxies add a line of their own instead of adding to the client's.
std::string last_forwarded_for(MHD_Connection* connection) {
  std::string last;
  const auto note = [](void* found, MHD_ValueKind /*kind*/, const char* name, const char* value) {
    if (value && equals_ignoring_case(name, "x-forwarded-for")) *static_cast<std::string*>(found) = value;
    return MHD_YES;
  };
  MHD_get_connection_values(connection, MHD_HEADER_KIND, note, &last);
  return last;
}

Request read_request(MHD_Connection* connection, std::string_view method, std::string_view path) {
  Request request{.method = method,
                  .path = path,
                  .host = header(connection, "Host"),
                  .origin = header(connection, "Origin"),
                  .fetch_site = header(connection, "Sec-Fetch-Site"),
                  .if_none_match = header(connection, "If-None-Match"),
                  .accept_encoding = header(connection, "Accept-Encoding")};
  if (const char* limit = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "limit")) {
    request.limit = limit;
  }
  return request;
}

/// The connection is suspended while its stream has nothing to say.
MHD_Response* response_of_events(MHD_Connection* connection, const std::shared_ptr<EventStream>& events) {
  struct Source {
    MHD_Connection* connection;
    std::shared_ptr<EventStream> events;
  };
  const auto read = [](void* source, std::uint64_t /*position*/, char* buffer, std::size_t room) -> ssize_t {
    const Source& own = *static_cast<Source*>(source);
    const auto size = own.events->read(
        {buffer, room}, [&] { MHD_suspend_connection(own.connection); },
        [suspended = own.connection] { MHD_resume_connection(suspended); });
    return size ? static_cast<ssize_t>(*size) : MHD_CONTENT_READER_END_OF_STREAM;
  };
  const auto release = [](void* source) {
    const std::unique_ptr<Source> own(static_cast<Source*>(source));
    own->events->end();
  };
  auto source = std::make_unique<Source>(Source{connection, events});
  MHD_Response* response =
      MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 16 * 1024, read, source.get(), release);
  if (!response) return nullptr;
  std::ignore = source.release();
  MHD_add_response_header(response, "Content-Type", "text/event-stream");
  MHD_add_response_header(response, "Cache-Control", "no-store");
  return response;
}

MHD_Response* response_of_content(const SharedContent& content) {
  const auto release = [](void* share) { delete static_cast<SharedContent*>(share); };
  const std::string_view bytes = content ? std::string_view(content->bytes) : "";
  auto share = std::make_unique<SharedContent>(content);
  // Older versions ask for a buffer that is not const, but never write to it.
  MHD_Response* response = MHD_create_response_from_buffer_with_free_callback_cls(
      bytes.size(), const_cast<char*>(bytes.data()), release, share.get());
  if (response) std::ignore = share.release();
  return response;
}

MHD_Result send(MHD_Connection* connection, const Reply& reply) {
  MHD_Response* response =
      reply.events ? response_of_events(connection, reply.events) : response_of_content(reply.content);
  if (!response) return MHD_NO;

  for (const auto& [name, value] : reply.headers) MHD_add_response_header(response, name, value.c_str());
  if (reply.content) {
    const std::string_view type = reply.content->type;
    MHD_add_response_header(response, "Content-Type", reply.content->type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", "no-cache");
    if (type.starts_with("text/html")) {
      MHD_add_response_header(response, "Content-Security-Policy", page_policy);
      MHD_add_response_header(response, "Referrer-Policy", "same-origin");
    }
  }
  const MHD_Result result = MHD_queue_response(connection, reply.status, response);
  MHD_destroy_response(response);
  return result;
}

/// The connection is suspended until the reply is there. libmicrohttpd then calls `handle` again.
MHD_Result post(Routes& routes, MHD_Connection* connection, Request request, Exchange& exchange) {
  request.peer =
      numeric_host(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
  request.forwarded_for = last_forwarded_for(connection);
  request.authorization = header(connection, "Authorization");
  request.body = std::move(exchange.body);
  request.too_large = std::cmp_greater(exchange.body_size, max_body_bytes);
  MHD_suspend_connection(connection);
  routes.post(request, std::time(nullptr), [connection, &exchange](Reply reply) {
    exchange.reply = std::move(reply);
    MHD_resume_connection(connection);
  });
  return MHD_YES;
}

/// Called for the headers, for each piece of the body, and at the end.
MHD_Result handle(void* routes, MHD_Connection* connection, const char* path, const char* method,
                  const char* /*version*/, const char* piece, std::size_t* piece_size,
                  void** state) noexcept {
  const bool is_first_call = *state == nullptr;
  if (is_first_call) *state = new (std::nothrow) Exchange;
  if (!*state) return MHD_NO;
  Exchange& exchange = *static_cast<Exchange*>(*state);

  if (exchange.reply) return send(connection, *exchange.reply);
  if (is_first_call) {
    const auto huge = parse_integer(header(connection, "Content-Length"), max_drained_bytes + 1, INT64_MAX);
    if (!huge) return MHD_YES;
    exchange.body_size = *huge;
  } else if (*piece_size > 0) {
    const std::size_t size = std::exchange(*piece_size, 0);
    exchange.body_size += static_cast<std::int64_t>(size);
    if (std::cmp_less_equal(exchange.body_size, max_body_bytes)) exchange.body.append(piece, size);
    return exchange.body_size <= max_drained_bytes ? MHD_YES : MHD_NO;
  }

  Request request = read_request(connection, method, path);
  if (request.method == "POST")
    return post(*static_cast<Routes*>(routes), connection, std::move(request), exchange);
  return send(connection, static_cast<Routes*>(routes)->answer(request, std::time(nullptr)));
}

void finish(void* /*routes*/, MHD_Connection* /*connection*/, void** state,
            MHD_RequestTerminationCode /*why*/) {
  delete static_cast<Exchange*>(std::exchange(*state, nullptr));
}

}  // namespace

// The daemon could not change its listening socket, so it has none and is handed each connection.
HttpServer::HttpServer(Listener& listener, Routes& routes)
    : routes_(&routes),
      daemon_(
          MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_NO_LISTEN_SOCKET,
                           0, nullptr, nullptr, handle, &routes,              //
                           MHD_OPTION_CONNECTION_LIMIT, claim_connections(),  //
                           MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,       //
                           MHD_OPTION_NOTIFY_COMPLETED, finish, nullptr,      //
                           MHD_OPTION_END)) {
  if (!daemon_) throw std::runtime_error("cannot start the HTTP server");
  acceptor_ = std::thread([this, &listener] {
    const auto adopt = [this](Socket socket, const sockaddr* peer, int size) {
      MHD_add_connection(daemon_, socket, peer, size);
    };
    while (!is_stopping_) listener.accept(adopt);
  });
}

HttpServer::~HttpServer() {
  is_stopping_ = true;
  acceptor_.join();
  // The daemon may not stop while a connection is suspended.
  routes_->close();
  MHD_stop_daemon(daemon_);
}

}  // namespace wingbeat::contest
