// A heat and the room, on a simulated clock, and what the store keeps of a game.
#include <array>
#include <functional>
#include <map>
#include <sstream>

#include "base/random.hpp"
#include "contest/server/event_stream.hpp"
#include "contest/server/export.hpp"
#include "contest/server/room.hpp"
#include "contest/tests/fixture.hpp"
#include "pilot/fly_to.hpp"
#include "replay/code.hpp"
#include "sim/journey.hpp"

namespace wingbeat::contest {
namespace {

using testing::run_scoring;

std::int32_t tick_at(Millis time, int speed = 100) {
  return static_cast<std::int32_t>(time * sim::ticks_per_second * speed / 100'000);
}

/// When a report that a player sends at some time arrives, if it does.
using Line = std::function<std::optional<Millis>(int player, Millis sent)>;

/// Flies a heat in which each player's page reports its run five times a second.
Heat fly_heat(
    const std::vector<replay::Run>& runs,
    const Line& line = [](int /*player*/, Millis sent) { return sent; }) {
  std::vector<std::int64_t> players;
  while (players.size() < runs.size()) players.push_back(std::ssize(players));
  Heat heat({.course = runs[0].course, .speed = runs[0].speed}, players, 0);
  std::multimap<Millis, std::pair<std::int64_t, std::int32_t>> under_way;
  for (Millis now = 0; !heat.is_decided() && now < 2 * longest_heat; now += 50) {
    for (const std::int64_t player : players) {
      const auto arrival = now % 200 == 0 ? line(static_cast<int>(player), now) : std::nullopt;
      if (arrival) under_way.insert({*arrival, {player, tick_at(now, runs[0].speed)}});
    }
    for (; !under_way.empty() && under_way.begin()->first <= now; under_way.erase(under_way.begin())) {
      const auto [player, tick] = under_way.begin()->second;
      heat.report(player, runs[player].flaps, tick, now);
    }
    heat.advance(now);
  }
  return heat;
}

std::vector<int> places(const Heat& heat) {
  std::vector<int> all;
  all.reserve(heat.racers().size());
  for (const Racer& racer : heat.racers()) all.push_back(racer.place);
  return all;
}

replay::Run autopilot_to(int score, int speed = 100) {
  replay::Run run = pilot::fly_to(score, {.course = {.seed = 4711}}, [](int /*points*/) {});
  run.speed = speed;
  return run;
}

TEST(ContestHeat, TheLastBirdWinsAtOnceAndEqualFlightsShareAPlace) {
  const Heat heat = fly_heat({run_scoring(2, 1), run_scoring(20, 2), run_scoring(2, 1), run_scoring(0, 3)});
  EXPECT_EQ(places(heat), (std::vector{2, 1, 2, 4}));
  EXPECT_LT(heat.racers()[1].tick(), run_scoring(2, 1).result.ticks + 30);
  EXPECT_EQ(heat.racers()[1].points, 7);
  EXPECT_EQ(heat.racers()[3].points, 1);
}

TEST(ContestHeat, AfterTwoMinutesThoseStillFlyingShareTheWin) {
  for (const int speed : {100, 50}) {
    const Heat heat = fly_heat({autopilot_to(150, speed), autopilot_to(3, speed), autopilot_to(160, speed)});
    EXPECT_EQ(places(heat), (std::vector{1, 3, 1}));
    EXPECT_EQ(heat.racers()[0].tick(), tick_at(longest_heat, speed));
  }
}

TEST(ContestHeat, SomeoneAloneFliesUntilTheyCrash) {
  EXPECT_EQ(fly_heat({run_scoring(5, 1)}).racers()[0].flight.run(), run_scoring(5, 1));
}

TEST(ContestHeat, AtAFinishFewerFlapsWin) {
  for (const sim::Course& course : {sim::journey().front(), sim::wild_skies().back()}) {
    const replay::Run plan{.course = course};
    const replay::Run lean = pilot::fly_to(1000, plan, [](int /*points*/) {});
    replay::Run busy = lean;
    busy.flaps.push_back(lean.result.ticks - 1);
    ASSERT_EQ(replay::fly(busy).result, lean.result);
    EXPECT_EQ(places(fly_heat({busy, lean, replay::fly(plan)})), (std::vector{2, 1, 3}));
  }
}

TEST(ContestHeat, DelayJitterLossAndGapsOfThreeSecondsChangeNoPlace) {
  Random random(1);
  for (int round = 0; round < 10; ++round) {
    std::vector<replay::Run> runs;
    std::vector<Millis> gaps;
    for (int player = 0; player < 12; ++player) {
      runs.push_back(run_scoring(random.between(0, 5), 100 * round + player));
      gaps.push_back(random.between(0, 8000));
    }
    const auto bad_line = [&](int player, Millis sent) -> std::optional<Millis> {
      const bool is_lost = random.between(1, 20) == 1 || (sent >= gaps[player] && sent < gaps[player] + 3000);
      return is_lost ? std::nullopt : std::optional(sent + random.between(150, 900));
    };
    EXPECT_EQ(places(fly_heat(runs, bad_line)), places(fly_heat(runs)));
  }
}

TEST(ContestHeat, APageThatFallsSilentOrRunsAheadIsOutAndHoldsNobodyUp) {
  const auto line = [](int player, Millis sent) -> std::optional<Millis> {
    if (player == 0 && sent > 4000) return std::nullopt;
    return sent;
  };
  const Heat heat = fly_heat({run_scoring(20, 1), run_scoring(8, 2), run_scoring(0, 3)}, line);
  EXPECT_EQ(heat.racers()[0].foul, Foul::behind);
  EXPECT_EQ(places(heat), (std::vector{2, 1, 3}));

  Heat rushed({.course = {.seed = 4711}}, std::vector<std::int64_t>{7, 8}, 0);
  rushed.report(7, run_scoring(20, 1).flaps, tick_at(3500), 1000);
  EXPECT_EQ(rushed.racers()[0].foul, Foul::ahead);
  EXPECT_EQ(rushed.racers()[0].tick(), 0);
}

TEST(ContestHeat, AFlapCannotBeAddedToWhatHasBeenFlown) {
  Heat heat({.course = {.seed = 4711}}, std::vector<std::int64_t>{1, 2}, 0);
  heat.report(1, std::vector{50}, 100, 1000);
  heat.report(1, std::vector{20, 50, 110, 110, 105, 500}, 120, 1000);
  EXPECT_EQ(heat.racers()[0].flight.run().flaps, (std::vector{0, 50, 110}));
}

/// A room whose players never flap.
struct ContestRoom : ::testing::Test {
  /// Lets time pass until something happens, or for a minute.
  Room::Event wait() {
    for (const Millis end = now + 60'000; now < end;) {
      now += 100;
      for (const std::int64_t player : players) {
        room.hear_from(player, now);
        if (const auto& heat = room.heat())
          room.report(player, heat->start(), {}, tick_at(now - heat->start()), now);
      }
      if (const Room::Event event = room.advance(now, ++seed); event != Room::Event::none) return event;
    }
    return Room::Event::none;
  }
  Heat heat() const { return room.heat().value_or(Heat({}, {}, 0)); }

  Room room{{}, 3, 0};
  std::vector<std::int64_t> players{1, 2};
  Millis now = 0;
  sim::Seed seed = 0;
};

TEST_F(ContestRoom, HeatsFollowEachOtherOnNewCoursesUnlessTheOwnerHoldsThem) {
  EXPECT_EQ(wait(), Room::Event::none);
  room.go();
  EXPECT_EQ(wait(), Room::Event::heat_begun);
  EXPECT_EQ(heat().start(), now + countdown);
  const sim::Course first = heat().plan().course;
  players = {1, 2, 3};
  EXPECT_EQ(wait(), Room::Event::heat_decided);
  EXPECT_EQ(heat().racers().size(), 2);

  players = {2, 3};
  const Millis decided = now;
  EXPECT_EQ(wait(), Room::Event::heat_begun);
  EXPECT_EQ(now, decided + between_heats);
  EXPECT_NE(heat().plan().course, first);
  EXPECT_EQ(heat().racer(1), nullptr);
  EXPECT_NE(heat().racer(3), nullptr);
  room.hold();
  EXPECT_EQ(wait(), Room::Event::heat_decided);
  EXPECT_EQ(wait(), Room::Event::none);

  room.go();
  EXPECT_EQ(wait(), Room::Event::heat_begun);
  EXPECT_EQ(wait(), Room::Event::heat_decided);
  EXPECT_TRUE(room.is_over());
  EXPECT_EQ(wait(), Room::Event::none);
}

TEST_F(ContestRoom, AHeatInWhichTheServerHearsFromNobodyIsFlownAgain) {
  room.go();
  EXPECT_EQ(wait(), Room::Event::heat_begun);
  room.report(1, heat().start(), {}, 30, now + countdown);
  players.clear();
  EXPECT_EQ(wait(), Room::Event::none);
  EXPECT_FALSE(room.is_racing());
  EXPECT_EQ(room.flown(), 0);

  players = {1, 2};
  EXPECT_EQ(wait(), Room::Event::none);
  room.go();
  EXPECT_EQ(wait(), Room::Event::heat_begun);
  EXPECT_EQ(wait(), Room::Event::heat_decided);
}

TEST_F(ContestRoom, NoHeatBeginsInAnEmptyRoom) {
  players.clear();
  room.go();
  EXPECT_EQ(wait(), Room::Event::none);
}

TEST(ContestEventStream, AReaderThatFallsFarBehindIsDropped) {
  EventStream stream;
  std::array<char, 4> buffer{};
  int wakes = 0;
  const auto read = [&] { return stream.read(buffer, [] {}, [&] { ++wakes; }); };
  EXPECT_EQ(read(), 0);
  EXPECT_TRUE(stream.write("hello"));
  EXPECT_TRUE(stream.write(std::string(1'000'000, 'x')));
  EXPECT_EQ(wakes, 1);
  EXPECT_EQ(read(), 4);
  EXPECT_FALSE(stream.write("more"));
  EXPECT_EQ(read(), std::nullopt);
}

TEST_F(ContestStore, AGameOfHeatsAddsUpPointsAndEndsWithItsLastHeat) {
  store.start({{.course = {.rules = 1, .mode = "classic"}, .heats = 2}}, 0);
  for (const char* name : {"Ann", "Rude", "Cy"}) {
    store.register_player(name, name, "en");
    store.join(name, "en", 0);
  }
  const std::vector<HeatResult> first{{1, 1, 2, 3, "a"}, {2, 1, 1, 5, "b"}};
  store.record_heat(2, first, 10);
  store.record_heat(2, first, 10);
  EXPECT_EQ(standings(), "Rude=5 Ann=3 Cy=0 ");
  set_status(store.entry(2), Status::removed);
  store.join("Rude", "en", 0);
  EXPECT_EQ(standings(), "Mango Swan=5 Ann=3 Cy=0 ");
  EXPECT_FALSE(present().settled);

  store.record_heat(2, std::vector<HeatResult>{{3, 2, 1, 5, "c"}, {1, 2, 2, 3, "d"}}, 20);
  EXPECT_TRUE(present().settled);
  std::ostringstream table;
  export_results(store, store.contests(), Format::table, table);
  EXPECT_EQ(table.str(),
            "classic, 2 heats on random courses\n"
            "   Rank       ID  Points  Places            Name\n"
            "      1        1       6  2 | 2             Ann\n"
            "      2        3       5  - | 1             Cy\n"
            "      2        4       5  1 | -             Mango Swan\n");
  EXPECT_EQ(spreadsheet_of(store, present(), {}),
            "\uFEFF"
            R"("Place","Name","Points","Place in heat 1","Place in heat 2","Speed","Course","Replay"
1,"Ann",6,2,2,100%,"Classic",a | d
2,"Cy",5,-,1,100%,"Classic",c
2,"Mango Swan",5,1,-,100%,"Classic",b
)");
  store.reopen(2, std::nullopt, false, 30);
  EXPECT_EQ(present().heats, 3);
}

TEST_F(ContestStore, AGameOfHeatsTakesNobodyWhoIsKeptOutAndNoHeatAfterItsEnd) {
  set_status(enter("out", run_scoring(2, 1)), Status::kept_out);
  store.start({{.course = {.rules = 1, .mode = "classic"}, .heats = 2}}, 0);
  EXPECT_TRUE(test::has(error_of([&] { store.join("out", "en", 0); }), "keeps this player out"));
  store.join("ann", "en", 0);

  store.reopen(2, 10, false, 10);
  store.settle(2, 10);
  store.record_heat(2, std::vector<HeatResult>{{player("ann").id, 1, 1, 4, "a"}}, 20);
  EXPECT_EQ(store.top(2, 9).back().score, 0);
}

}  // namespace
}  // namespace wingbeat::contest
