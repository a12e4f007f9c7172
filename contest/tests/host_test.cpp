// The parts of a start by double click. tests/release/lesson.mjs tries the whole, in a network of its own.
#include <filesystem>

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "contest/server/listener.hpp"
#include "contest/server/single_instance.hpp"
#include "contest/server/static_files.hpp"
#include "contest/tests/fixture.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;

/// Whether a device at the loopback address `from` gets through to the address `to`.
bool gets_through(Listener& listener, const char* from, const char* to = "127.0.0.2") {
  const auto address_at = [](const char* host, int number) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(number))};
    inet_pton(AF_INET, host, &address.sin_addr);
    return address;
  };
  const sockaddr_in own = address_at(from, 0);
  const sockaddr_in server = address_at(to, listener.port());
  listener.accept({});
  const int device = socket(AF_INET, SOCK_STREAM, 0);
  const bool connects = bind(device, reinterpret_cast<const sockaddr*>(&own), sizeof own) == 0 &&
                        connect(device, reinterpret_cast<const sockaddr*>(&server), sizeof server) == 0;
  bool arrived = false;
  listener.accept(
      [&](Socket socket, const sockaddr* /*peer*/, int /*size*/) { arrived = close(socket) == 0; });
  close(device);
  return connects && arrived;
}

TEST(ContestListener, NobodyGetsThroughUntilItOpensAndThenEachOtherDeviceCountsOnce) {
  Listener listener("127.0.0.1", 0);
  EXPECT_FALSE(gets_through(listener, "127.0.0.3"));
  EXPECT_TRUE(listener.network_addresses().empty());

  listener.open_to_network();
  EXPECT_TRUE(gets_through(listener, "127.0.0.1", "127.0.0.1"));
  EXPECT_EQ(listener.devices(), 0);
  for (const char* device : {"127.0.0.3", "127.0.0.4", "127.0.0.3"})
    EXPECT_TRUE(gets_through(listener, device));
  EXPECT_EQ(listener.devices(), 2);
}

TEST(ContestListener, ItStaysOnLoopbackIfAnotherProgramHasItsPortElsewhere) {
  Listener listener("127.0.0.1", 0);
  const Listener other("127.0.0.2", listener.port());
  listener.open_to_network();
  EXPECT_TRUE(gets_through(listener, "127.0.0.1", "127.0.0.1"));
  EXPECT_FALSE(listener.is_open_to_network());
}

TEST(ContestSingleInstance, ASecondStartLearnsTheFirstsLinkAndAfterItsEndTakesItsPlace) {
  const test::Scratch scratch;
  {
    const SingleInstance first("data/Klasse 7ü");
    EXPECT_TRUE(first.is_first());
    first.publish_link("first link");
    const SingleInstance second("data/Klasse 7ü");
    EXPECT_FALSE(second.is_first());
    EXPECT_EQ(second.await_link(), "first link");
    EXPECT_EQ(fs::status(first.folder()).permissions(), fs::perms::owner_all);
  }
  const SingleInstance later("data/Klasse 7ü");
  EXPECT_TRUE(later.is_first());
  later.publish_link("new");
  EXPECT_EQ(SingleInstance("data/Klasse 7ü").await_link(), "new");
}

TEST(ContestFiles, EachBrowserGetsTheSmallestCopyThatItTakes) {
  const Files files = files_to_serve(std::array{StaticFile{"play/index.html", "plain"},
                                                StaticFile{"play/index.html.br", "brotli"},
                                                StaticFile{"play/index.html.gz", "gzip"}});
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
  EXPECT_TRUE(test::has(error_of([&] { store.hand_in("Ann", "third", "en"); }), "keeps this player out"));
  EXPECT_EQ(listed(), "Bob=his ");
}

}  // namespace
}  // namespace wingbeat::contest
