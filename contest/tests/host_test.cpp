// The parts of a start by double click. tests/release/lesson.mjs tries the whole, in a network of its own.
#include <filesystem>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "contest/server/doors.hpp"
#include "contest/server/home.hpp"
#include "contest/server/page.hpp"
#include "contest/tests/fixture.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

/// Whether a device at the loopback address `from` gets through to 127.0.0.2.
bool gets_through(Doors& doors, int port, const char* from) {
  const auto address_at = [](const char* host, int number) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(number))};
    inet_pton(AF_INET, host, &address.sin_addr);
    return address;
  };
  const sockaddr_in own = address_at(from, 0);
  const sockaddr_in door = address_at("127.0.0.2", port);
  const int device = socket(AF_INET, SOCK_STREAM, 0);
  const bool connects = bind(device, reinterpret_cast<const sockaddr*>(&own), sizeof own) == 0 &&
                        connect(device, reinterpret_cast<const sockaddr*>(&door), sizeof door) == 0;
  bool arrived = false;
  doors.admit([&](const Listener::Arrival& arrival) { arrived = close(arrival.socket) == 0; });
  close(device);
  return connects && arrived;
}

TEST(ContestDoors, NobodyGetsThroughUntilTheyOpenAndThenEachOtherDeviceCountsOnce) {
  const Listener loopback("127.0.0.1", 0);
  const int port = loopback.port();
  Doors doors(port, [] { return std::vector<std::string>{"127.0.0.2"}; });
  EXPECT_FALSE(gets_through(doors, port, "127.0.0.3"));
  EXPECT_TRUE(doors.addresses().empty());

  doors.open();
  EXPECT_EQ(doors.addresses(), std::vector{"http://127.0.0.2:" + std::to_string(port) + "/"});
  EXPECT_TRUE(gets_through(doors, port, "127.0.0.2"));
  EXPECT_EQ(doors.devices(), 0);
  for (const char* device : {"127.0.0.3", "127.0.0.4", "127.0.0.3"})
    EXPECT_TRUE(gets_through(doors, port, device));
  EXPECT_EQ(doors.devices(), 2);
}

TEST(ContestDoors, TheyFollowALaptopThatJoinsANetworkLater) {
  const Listener loopback("127.0.0.1", 0);
  std::vector<std::string> hosts;
  Doors doors(loopback.port(), [&] { return hosts; });
  doors.open();
  EXPECT_TRUE(doors.addresses().empty());
  hosts = {"127.0.0.2"};
  for (int look = 0; look < 50 && doors.addresses().empty(); ++look) doors.admit({});
  EXPECT_TRUE(gets_through(doors, loopback.port(), "127.0.0.3"));
}

TEST(ContestHome, ASecondStartLearnsTheFirstsLinkAndAfterItsEndTakesItsPlace) {
  const test::Scratch scratch;
  {
    const Home first("data/Klasse 7ü");
    EXPECT_TRUE(first.is_first());
    first.leave_link("first link");
    const Home second("data/Klasse 7ü");
    EXPECT_FALSE(second.is_first());
    EXPECT_EQ(second.await_link(), "first link");
    EXPECT_EQ(fs::status(first.folder()).permissions(), fs::perms::owner_all);
  }
  const Home later("data/Klasse 7ü");
  EXPECT_TRUE(later.is_first());
  later.leave_link("new");
  EXPECT_EQ(Home("data/Klasse 7ü").await_link(), "new");
}

TEST(ContestFiles, EachBrowserGetsTheSmallestCopyThatItTakes) {
  const Files files = files_to_serve(std::array{BuiltFile{"play/index.html", "plain"},
                                                BuiltFile{"play/index.html.br", "brotli"},
                                                BuiltFile{"play/index.html.gz", "gzip"}});
  const auto reply_to = [&](std::string_view accepted, std::string_view known = "") {
    return content_reply(files.at("/play/"), {.if_none_match = known, .accept_encoding = accepted});
  };
  EXPECT_EQ(reply_to("gzip, deflate, br, zstd").content->bytes, "brotli");
  EXPECT_EQ(reply_to("gzip, deflate").content->bytes, "gzip");
  EXPECT_EQ(reply_to("br;q=0, GZIP; q=0.5").content->bytes, "gzip");
  EXPECT_EQ(reply_to("").content->bytes, "plain");
  EXPECT_EQ(reply_to("br", reply_to("br").content->tag).status, 304U);
  EXPECT_EQ(reply_to("gzip", reply_to("br").content->tag).status, 200U);
}

using ContestHandIns = ContestStore;

TEST_F(ContestHandIns, EachPlayerHasTheirLatestAndWhatIsRemovedOrKeptOutStaysSo) {
  const auto listed = [] {
    std::string text;
    for (const HandIn& one : Store(store_file, Access::copy).hand_ins(9))
      text += one.maker + "=" + one.code + " ";
    return text;
  };
  const Entry ann = enter("Ann", testing::run_scoring(2, 1));
  enter("Bob", testing::run_scoring(2, 2));
  store.hand_in("Ann", "first", "en");
  store.hand_in("Bob", "his", "en");
  store.hand_in("Ann", "second", "en");
  EXPECT_EQ(listed(), "Ann=second Bob=his ");

  store.set_hand_in_removed(store.hand_ins(1).front().id, true);
  store.hand_in("Ann", "second", "en");
  EXPECT_EQ(listed(), "Bob=his ");

  set_status(ann, Status::kept_out);
  EXPECT_TRUE(test::has(error_of([&] { store.hand_in("Ann", "third", "en"); }), "kept you out"));
  EXPECT_EQ(listed(), "Bob=his ");
}

}  // namespace
}  // namespace wingbeat::contest
