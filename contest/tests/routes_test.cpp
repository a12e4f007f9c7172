// contest/tests/browser/server.test.mjs tries the whole program. These need a clock or a peer of their own,
// or are here for the sanitizers.
#include "contest/server/routes.hpp"

#include <atomic>
#include <future>
#include <thread>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "contest/server/http.hpp"
#include "contest/tests/fixture.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"
#include "sim/seeds.hpp"
#include "text/names.hpp"

namespace wingbeat::contest {
namespace {

using test::has;
using testing::run_scoring;

constexpr Time midnight = 20'000 * seconds_per_day;

/// A scratch folder with a store in it.
struct Site {
  explicit Site(const Plan& plan = plan_on(4711)) { Store(store_file, Access::create).start(plan, 0); }

  test::Scratch scratch;
};

std::string body_for(const std::string& name, const replay::Run& run) {
  return R"({"name":")" + name + R"(","player":"0123456789abcdef)" + name + R"(","replay":")" +
         replay::encode(run) + "\"}";
}

Reply post(Routes& routes, Request request, Time now = midnight) {
  const auto reply = std::make_shared<std::promise<Reply>>();
  request.method = "POST";
  if (request.path.empty()) request.path = "/api/runs";
  routes.post(request, now, [reply](Reply given) { reply->set_value(std::move(given)); });
  return reply->get_future().get();
}

std::string get(Routes& routes, std::string_view path, Time now) {
  return routes.answer({.method = "GET", .path = path}, now).content->bytes;
}

TEST(ContestRoutes, ADailyListTurnsOverWithTheCourseAndOldDaysStay) {
  const Site site({Contest::daily(0, midnight - 99), true});
  Routes routes({.file = store_file});
  const replay::Run old_course{.course = {.seed = sim::daily_seed(19'999)}};
  const replay::Run new_course{.course = {.seed = sim::daily_seed(20'000)}};
  EXPECT_EQ(post(routes, {.body = body_for("Ann", run_scoring(2, 1, old_course))}, midnight - 9).status,
            201U);
  EXPECT_TRUE(has(get(routes, "/api/contest", midnight - 1), std::to_string(old_course.course.seed)));
  EXPECT_TRUE(has(get(routes, "/api/runs", midnight - 1), "Ann"));

  EXPECT_TRUE(has(get(routes, "/api/contest", midnight), std::to_string(new_course.course.seed)));
  EXPECT_EQ(get(routes, "/api/runs", midnight), R"({"runs":[]})");
  EXPECT_EQ(post(routes, {.body = body_for("Bob", run_scoring(3, 2, old_course))}, midnight + 2).status,
            201U);
  EXPECT_EQ(get(routes, "/api/runs", midnight + 2), R"({"runs":[]})");
  EXPECT_EQ(post(routes, {.body = body_for("Ann", run_scoring(1, 3, new_course))}, midnight + 9).status,
            201U);

  std::string all;
  Store store(store_file, Access::copy);
  for (const Contest& contest : store.contests()) {
    store.for_each(contest.id, [&](const Entry& entry) {
      all += std::to_string(contest.day.value_or(0)) + entry.name + std::to_string(entry.score) + " ";
    });
  }
  EXPECT_EQ(all, "20000Ann1 19999Bob3 19999Ann2 ");
}

TEST(ContestRoutes, AClockThatWasAYearAheadLeavesTodaysListAsItWas) {
  const Site site({Contest::daily(0, midnight), true});
  Routes routes({.file = store_file});
  const replay::Run today{.course = {.seed = sim::daily_seed(20'000)}};
  post(routes, {.body = body_for("Ann", run_scoring(2, 1, today))});
  EXPECT_FALSE(has(get(routes, "/api/runs", midnight + 365 * seconds_per_day), "Ann"));
  EXPECT_TRUE(has(get(routes, "/api/runs", midnight + 9), "Ann"));
  EXPECT_EQ(post(routes, {.body = body_for("Bob", run_scoring(3, 2, today))}, midnight + 9).status, 201U);
}

/// A contest that ends at `midnight`, on a server whose clocks the test moves.
struct ContestEnd : ::testing::Test {
  ContestEnd() {
    Store(store_file, Access::write).reopen(1, midnight, false, 0);
    start();
  }

  void start() {
    started = now.load();
    routes =
        std::make_unique<Routes>(Settings{.file = store_file, .uptime = [this] { return now - started; }});
  }
  void tell(const std::string& name, bool flying) {
    post(*routes,
         {.path = "/internal/round",
          .body = R"({"contest":1,"player":"0123456789abcdef)" + name + R"(","flying":)" +
                  (flying ? "true}" : "false}")},
         now);
  }
  /// The run is long enough to have begun before the end.
  bool enters(const std::string& name, int hand) {
    std::string body = body_for(name, run_scoring(2, hand)).insert(1, R"("roundAge":800,)");
    return post(*routes, {.body = std::move(body)}, now).status == 201;
  }
  bool is_final_at(Time seconds) {
    now = midnight + seconds;
    return has(get(*routes, "/internal/state", now), R"("settled":true)");
  }

  Site site;
  std::atomic<Time> now = midnight - 20;
  std::atomic<Time> started = 0;
  std::unique_ptr<Routes> routes;
};

TEST_F(ContestEnd, ItWaitsOnlyForRoundsThatWereInTheAir) {
  tell("Ann", true);
  EXPECT_FALSE(is_final_at(20));
  tell("Bot", true);
  EXPECT_FALSE(enters("Bot", 1));
  EXPECT_TRUE(enters("Ann", 2));
  tell("Ann", false);
  EXPECT_TRUE(is_final_at(21));
  start();
  EXPECT_FALSE(enters("Ann", 3));
}

TEST_F(ContestEnd, ItWaitsTwoMinutesAtMost) {
  for (Time seconds = 0; seconds < max_grace_seconds; seconds += 7) {
    ASSERT_FALSE(is_final_at(seconds));
    tell("Ann", true);
  }
  EXPECT_TRUE(is_final_at(max_grace_seconds));
  EXPECT_FALSE(enters("Ann", 1));
}

TEST_F(ContestEnd, ItGivesUpOnAPageThatHasFallenSilent) {
  tell("Ann", true);
  EXPECT_FALSE(is_final_at(20));
  EXPECT_TRUE(is_final_at(30));
}

TEST_F(ContestEnd, AServerThatWasDownAtTheEndStillWaits) {
  now = midnight + 600;
  start();
  EXPECT_FALSE(is_final_at(605));
  EXPECT_TRUE(enters("Ann", 1));
  EXPECT_TRUE(is_final_at(610));
}

TEST(ContestRoutes, TheRateIsEachClientsAndOnlyALocalProxyIsBelieved) {
  const Site site;
  Routes routes({.file = store_file, .rate = 1});
  const auto is_limited = [&](const char* peer, const char* forwarded_for, Time seconds = 0) {
    return post(routes, {.peer = peer, .forwarded_for = forwarded_for}, midnight + seconds).status == 429;
  };
  EXPECT_FALSE(is_limited("192.0.2.1", ""));
  EXPECT_TRUE(is_limited("192.0.2.1", "192.0.2.99"));
  EXPECT_TRUE(is_limited("::ffff:192.0.2.1", ""));
  EXPECT_TRUE(is_limited("127.0.0.1", "192.0.2.99, 192.0.2.1"));
  EXPECT_TRUE(is_limited("::1", "192.0.2.1:5555"));
  EXPECT_FALSE(is_limited("127.0.0.1", "192.0.2.2"));
  EXPECT_FALSE(is_limited("2001:db8::1", ""));
  EXPECT_TRUE(is_limited("127.0.0.1", "[2001:db8::2]:5555"));
  EXPECT_FALSE(is_limited("2001:db8:0:1::1", ""));
  EXPECT_TRUE(is_limited("192.0.2.1", "", 59));
  EXPECT_FALSE(is_limited("192.0.2.1", "", 60));
}

TEST(ContestRoutes, OnlyItsOwnPageAndNamedSitesMayPost) {
  const Site site;
  Routes routes(
      {.file = store_file, .origins = {origin_of(" HTTPS://Club.example:443/game/ ").value_or("")}});
  const auto may_post = [&](const char* origin, const char* host, const char* fetch_site = "") {
    return post(routes, {.host = host, .origin = origin, .fetch_site = fetch_site}).status != 403;
  };
  EXPECT_TRUE(may_post("", "contest.example"));
  EXPECT_TRUE(may_post("https://club.example", "contest.example", "cross-site"));
  EXPECT_TRUE(may_post("http://192.0.2.1:4712", "192.0.2.1:4712"));
  EXPECT_TRUE(may_post("https://contest.example", "contest.example"));
  EXPECT_TRUE(may_post("https://contest.example", "127.0.0.1:4712", "same-origin"));
  EXPECT_FALSE(may_post("http://192.0.2.1:8000", "192.0.2.1:4712"));
  EXPECT_FALSE(may_post("https://blog.contest.example", "contest.example", "same-site"));
  for (const char* other :
       {"http://club.example", "https://club.example.net", "https://club.example:8443", "null"}) {
    EXPECT_FALSE(may_post(other, "contest.example")) << other;
  }
  for (const char* vague : {"club.example", "*", "https://*.example", "https://", "ftp://club.example"}) {
    EXPECT_EQ(origin_of(vague), std::nullopt);
  }
}

TEST(ContestRoutes, OnlyThisMachineLearnsItsNetworkAddresses) {
  const Site site;
  Routes routes({.file = store_file, .network_addresses = [] { return std::vector<std::string>{"found"}; }});
  const auto learns = [&](const char* peer, const char* forwarded_for, const char* origin = "") {
    const Request request{
        .path = "/internal/addresses", .origin = origin, .peer = peer, .forwarded_for = forwarded_for};
    return has(post(routes, request).content->bytes, "found");
  };
  EXPECT_TRUE(learns("127.0.0.1", ""));
  EXPECT_FALSE(learns("127.0.0.1", "", "https://club.example"));
  EXPECT_FALSE(learns("127.0.0.1", "192.0.2.1"));
  EXPECT_FALSE(learns("192.0.2.1", "127.0.0.1"));
}

TEST(ContestRoutes, ATimedContestEndsByItselfAndTheOwnersMistakesAreRefused) {
  const Site site;
  Routes routes({.file = store_file, .owner_key = "key"});
  const auto act = [&](const std::string& action, const char* body) {
    const std::string path = "/internal/owner/" + action;
    return post(routes, {.path = path, .authorization = "Bearer key", .body = body}).status;
  };
  EXPECT_EQ(act("end", R"({"minutes":10})"), 200U);
  EXPECT_TRUE(has(get(routes, "/api/contest", midnight), R"("ends":"2024-10-04T00:10:00Z")"));
  EXPECT_EQ(post(routes, {.body = body_for("Ann", run_scoring(2, 1))}, midnight + 602).status, 201U);
  EXPECT_EQ(post(routes, {.body = body_for("Bob", run_scoring(2, 2))}, midnight + 630).status, 422U);

  const std::string before = get(routes, "/internal/state", midnight + 630);
  for (const char* action :
       {"start", "end", "close", "status", "rename", "run", "csv", "overview", "settle", "wish", "preview"}) {
    for (const char* body :
         {"", "[]", R"({"contest":9,"id":9,"ids":[9],"status":"removed"})",
          R"({"contest":"1","minutes":-1,"id":1.5,"ids":[[1]],"status":"removed","kind":"daily"})"}) {
      EXPECT_EQ(act(action, body), 400U) << action << body;
    }
  }
  EXPECT_EQ(act("end", R"({"minutes":9007199254740992})"), 400U);
  EXPECT_EQ(act("rename", R"({"id":1,"name":" "})"), 422U);
  EXPECT_EQ(get(routes, "/internal/state", midnight), before);
}

TEST(ContestRoutes, AHandedInCourseHasItsMakersNameInItsContest) {
  const Site site;
  Routes routes({.file = store_file, .owner_key = "key"});
  const auto ask = [&](const char* path, const std::string& body) {
    return post(routes, {.path = path, .authorization = "Bearer key", .body = body}).content->bytes;
  };
  sim::Course course = sim::journey().front();
  course.name = {2, 3};
  const std::string code = replay::encode_course(course);
  const std::string title = R"("title":")" + text::course_name({}, {2, 3});
  const std::string body = R"({"player":"0123456789abcdef","kind":"made","course":")" + code + "\"}";
  EXPECT_EQ(ask("/internal/hand-in", body), R"({"name":"Comet Swift"})");
  EXPECT_TRUE(has(ask("/internal/owner/handIns", "{}"), title));
  EXPECT_TRUE(has(ask("/internal/owner/preview", body), title));
  ask("/internal/owner/start", body);
  EXPECT_TRUE(has(ask("/internal/owner/overview", "{}"), title));
  EXPECT_TRUE(has(get(routes, "/api/contest", midnight), code));
  const replay::Run unnamed = replay::fly({.course = course.unnamed()});
  EXPECT_EQ(post(routes, {.body = body_for("Ann", unnamed)}).status, 201U);
  EXPECT_TRUE(has(ask("/internal/owner/start", R"({"kind":"made","course":"?"})"), R"("reason":"course")"));
}

TEST(ContestRoutes, OnlyTheOwnerStartsAHeatOrStopsTheServer) {
  const Site site;
  Routes routes({.file = store_file, .owner_key = "key"});
  for (const char* path : {"/internal/owner/hold", "/internal/owner/host"}) {
    EXPECT_EQ(post(routes, {.path = path, .authorization = "Bearer yek", .body = "{}"}).status, 403U);
    EXPECT_EQ(post(routes, {.path = path, .authorization = "Bearer key", .body = "{}"}).status, 200U);
  }
}

/// Whether the room says `text` within half a minute, while Ann's page keeps reporting.
bool room_says(Routes& routes, std::string_view text) {
  const std::shared_ptr<EventStream> events =
      routes.answer({.method = "GET", .path = "/internal/room"}, 0).events;
  std::string heard;
  for (int look = 0; look < 1500 && !has(heard, text); ++look) {
    post(routes, {.path = "/internal/report", .body = R"({"player":"0123456789abcdefAnn"})"});
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    std::array<char, 4096> piece{};
    heard.append(piece.data(), events->read(piece, [] {}, [] {}).value_or(0));
  }
  return has(heard, text);
}

TEST(ContestRoutes, AfterARestartInMidHeatTheRoomKnowsItsPlayersAndWaitsForTheOwner) {
  const Site site({{.course = {.rules = 1, .mode = "classic"}, .heats = 2}});
  {
    Routes routes({.file = store_file, .owner_key = "key"});
    post(routes, {.path = "/internal/join", .body = R"({"player":"0123456789abcdefAnn"})"});
    post(routes,
         {.path = "/internal/owner/hold", .authorization = "Bearer key", .body = R"({"held":false})"});
    EXPECT_TRUE(room_says(routes, R"("racing":true)"));
  }
  Routes routes({.file = store_file});
  EXPECT_TRUE(
      room_says(routes, R"("held":true,"broken":true,"present":[{"player":1,"row":1,"name":"Comet Swift")"));
}

/// Sends the bytes to loopback, and returns all that comes back.
std::string exchange(int port, const std::string& bytes) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  const int line = socket(AF_INET, SOCK_STREAM, 0);
  if (line < 0) return "";
  const timeval patience{.tv_sec = 30};
  setsockopt(line, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  std::string reply;
  if (connect(line, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0) {
    send(line, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    std::array<char, 4096> piece{};
    for (ssize_t size = 0; (size = read(line, piece.data(), piece.size())) > 0;)
      reply.append(piece.data(), size);
  }
  close(line);
  return reply;
}

std::string posting(const std::string& body, std::size_t announced = 0) {
  return "POST /api/runs HTTP/1.0\r\nContent-Length: " + std::to_string(std::max(announced, body.size())) +
         "\r\n\r\n" + body;
}

TEST(ContestHttp, EveryKindOfRequestGetsItsAnswer) {
  const Site site;
  Listener listener("127.0.0.1", 0);
  Routes routes({.file = store_file});
  const HttpServer server(listener, routes);
  const auto status = [&](const std::string& bytes) { return exchange(listener.port(), bytes).substr(9, 3); };

  std::string longest = body_for("Ann", run_scoring(2, 1));
  longest.resize(max_body_bytes, ' ');
  EXPECT_EQ(status(posting(longest)), "201");
  EXPECT_EQ(status(posting(longest + " ")), "413");
  EXPECT_EQ(status(posting("", 1'000'000'000'000)), "413");
  EXPECT_EQ(status(posting(R"({"a":)" + std::string(30'000, '[') + std::string(30'000, ']') + R"(,"b":1})")),
            "400");
  EXPECT_EQ(status("GET /api/runs?limit=1 HTTP/1.0\r\n\r\n"), "200");
  EXPECT_EQ(status("GET /../contest.db HTTP/1.0\r\n\r\n"), "404");
  EXPECT_EQ(status("DELETE /api/runs HTTP/1.0\r\n\r\n"), "405");
}

TEST(ContestHttp, StoppingInARushKeepsEveryEntryThatWasAccepted) {
  const Site site;
  std::vector<std::future<std::string>> replies;
  {
    Listener listener("127.0.0.1", 0);
    Routes routes({.file = store_file});
    const HttpServer server(listener, routes);
    for (int hand = 0; hand < 40; ++hand) {
      const std::string request = posting(body_for(std::to_string(hand), run_scoring(3, hand)));
      replies.push_back(std::async(std::launch::async, exchange, listener.port(), request));
    }
    replies.front().wait();
  }
  const auto accepted =
      std::ranges::count_if(replies, [](auto& reply) { return reply.get().starts_with("HTTP/1.1 201"); });
  EXPECT_GT(accepted, 0);
  Store store(store_file, Access::write);
  EXPECT_GE(std::ssize(store.top(1, 100)), accepted);
}

}  // namespace
}  // namespace wingbeat::contest
