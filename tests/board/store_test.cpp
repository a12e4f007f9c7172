#include "board/store.hpp"

#include <sstream>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "board/listing.hpp"
#include "board/top_list.hpp"
#include "replay/code.hpp"
#include "tests/board/runs.hpp"
#include "tests/desktop/scratch.hpp"

namespace wingbeat::board {
namespace {

using test::has;
using test::read_file;
using testing::run_scoring;

constexpr const char* store_file = "contest.db";

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const StoreError& error) {
    return error.what();
  }
  return "no error";
}

struct BoardStore : ::testing::Test {
  Outcome offer(const std::string& player, const replay::Run& run, const std::string& name = "") {
    return store.enter(std::vector<ValidSubmission>{{contest, name.empty() ? player : name, player, run}})
        .front();
  }
  Entry enter(const std::string& player, const replay::Run& run, const std::string& name = "") {
    return std::get<Entry>(offer(player, run, name));
  }
  std::string_view refusal(const std::string& player, const replay::Run& run) {
    return std::get<Refusal>(offer(player, run)).reason.word;
  }
  std::string standings() {
    std::string text;
    for (const Entry& entry : store.top(contest, 100))
      text += entry.name + "=" + std::to_string(entry.score) + " ";
    return text;
  }

  test::Scratch scratch;
  Store store{store_file, Store::IfMissing::create};
  Contest contest = ContestConfig{.seed = 4711}.contest_at(0);
};

TEST_F(BoardStore, APlayerHasOneRowWhichIsTheirBest) {
  const Entry first = enter("ann", run_scoring(2, 1));
  const Entry better = enter("ann", run_scoring(5, 2));
  EXPECT_EQ(better.id, first.id);
  EXPECT_EQ(enter("ann", run_scoring(3, 3)), better);
  EXPECT_EQ(standings(), "ann=5 ");
}

TEST_F(BoardStore, ANameGivesNoHoldOnAnothersRow) {
  enter("ann", run_scoring(2, 1));
  enter("impostor", run_scoring(5, 2), "ann");
  EXPECT_EQ(standings(), "ann=5 ann=2 ");
}

TEST_F(BoardStore, ARetryChangesNothingButMayMendTheName) {
  const Entry first = enter("ann", run_scoring(2, 1), "Anm");
  EXPECT_EQ(enter("ann", run_scoring(2, 1), "Anm"), first);
  EXPECT_EQ(enter("ann", run_scoring(2, 1), "Ann").id, first.id);
  EXPECT_EQ(standings(), "Ann=2 ");
}

TEST_F(BoardStore, ARunStaysItsFirstSendersAtAnySpeedAndAfterTheyDoBetter) {
  replay::Run run = run_scoring(2, 1, {.course = {.seed = 4711}, .speed = 50});
  enter("ann", run);
  EXPECT_EQ(refusal("bob", run), "taken");
  run.speed = 100;
  EXPECT_EQ(refusal("bob", run), "taken");
  EXPECT_EQ(enter("ann", run).speed, 50);
  enter("ann", run_scoring(4, 2));
  EXPECT_EQ(refusal("bob", run), "taken");
}

TEST_F(BoardStore, ARemovedRunStaysOutButItsPlayerMayFlyAgain) {
  const Entry removed = enter("ann", run_scoring(5, 1));
  store.remove(std::vector{removed.id, removed.id});
  EXPECT_EQ(refusal("ann", run_scoring(5, 1)), "removed");
  EXPECT_NE(enter("ann", run_scoring(1, 2)).id, removed.id);
  EXPECT_EQ(refusal("ann", run_scoring(5, 1)), "removed");
  EXPECT_EQ(standings(), "ann=1 ");
}

TEST_F(BoardStore, OneWrongIdRemovesNothing) {
  const std::vector<std::int64_t> ids{enter("ann", run_scoring(5, 1)).id, 99};
  EXPECT_TRUE(error_of([&] { store.remove(ids); }).ends_with("there is no entry 99"));
  EXPECT_EQ(standings(), "ann=5 ");
}

// Few different results, so that ties abound. The store does not fly runs, so these need not be real.
TEST_F(BoardStore, EveryRankIsThePlaceInAPlainSortedList) {
  const auto key = [](const replay::Run& run) {
    return std::tuple(run.speed == 100, run.result.score, run.result.ticks);
  };
  std::vector<ValidSubmission> model;
  Random random(1);
  for (int step = 1; step <= 400; ++step) {
    const std::string player = std::to_string(random.between(1, 60));
    const replay::Run run{.course = {.seed = 4711},
                          .speed = std::array{100, 100, 90, 50}[random.between(0, 3)],
                          .flaps = {0, step},
                          .result = {.score = random.between(0, 3), .ticks = random.between(500, 502)}};
    auto own = std::ranges::find(model, player, &ValidSubmission::player);
    if (own == model.end() || key(run) > key(own->run)) {
      if (own != model.end()) model.erase(own);
      const auto worse =
          std::ranges::find_if(model, [&](const auto& other) { return key(other.run) < key(run); });
      own = model.insert(worse, {.player = player, .run = run});
    }
    const Entry entry = enter(player, run);
    ASSERT_EQ(entry.rank, own - model.begin() + 1) << "step " << step;
    ASSERT_EQ(entry.replay, replay::encode(own->run));
    if (random.between(0, 9) == 0) {
      store.remove(std::vector{entry.id});
      model.erase(own);
    }
  }
  const std::vector<Entry> top = store.top(contest, 100);
  EXPECT_TRUE(std::ranges::equal(top, model, {}, &Entry::name, &ValidSubmission::player));
}

TEST_F(BoardStore, TheListingsKeepANameText) {
  enter("ann", run_scoring(2, 1), R"(=1+1,"x");DROP TABLE--)");
  const auto listing = [&](Format format) {
    std::ostringstream out;
    write_listing(store, format, out);
    return out.str();
  };
  EXPECT_TRUE(listing(Format::table).ends_with("  =1+1,\"x\");DROP TABLE--\n"));
  EXPECT_TRUE(has(listing(Format::json), R"("name":"=1+1,\"x\");DROP TABLE--")"));
  EXPECT_TRUE(has(listing(Format::csv), R"(,4711,1,1,"'=1+1,""x"");DROP TABLE--",2,)"));

  for (const std::string name : {"+1", "-x", "@SUM(A1)", "＝1", "007", "1/2", "1e5"}) {
    EXPECT_EQ(spreadsheet_text(name), "\"'" + name + "\"");
  }
  for (const std::string name : {"Ann-Marie", "2Fast", "李雷", "e", "a;b"}) {
    EXPECT_EQ(spreadsheet_text(name), "\"" + name + "\"");
  }
  EXPECT_EQ(spreadsheet_text("a;=1+1"), "\"a;'=1+1\"");
}

TEST(BoardFile, WhatIsNotOursIsRefusedAndLeftAlone) {
  const test::Scratch scratch;
  const auto expect_refused = [&](std::string_view cause) {
    const std::string before = read_file(store_file);
    const std::string error = error_of([&] { Store(store_file, Store::IfMissing::create); });
    EXPECT_TRUE(has(error, cause)) << error;
    EXPECT_EQ(read_file(store_file), before);
    std::filesystem::remove(store_file);
  };
  test::write_file(store_file, "The club's minutes");
  expect_refused("not a database");
  Database(store_file, true).run_script("CREATE TABLE members (name)");
  expect_refused("not a contest store");
  Store(store_file, Store::IfMissing::create).set_config({});
  Database(store_file, false).run_script("PRAGMA user_version = 1000");
  expect_refused("a newer wingbeat-board");

  EXPECT_TRUE(has(error_of([&] { Store(store_file, Store::IfMissing::fail); }), "No such file"));
  EXPECT_FALSE(std::filesystem::exists(store_file));
}

TEST(BoardFile, ItsCsvAndItsApiReplyAreListsOfValidReplays) {
  const test::Scratch scratch;
  std::filesystem::copy_file(TEST_DIR "/stores/version-1.db", store_file);
  Store store(store_file, Store::IfMissing::fail);
  const auto valid_codes = [](const std::string& text) {
    std::vector<std::string> codes;
    for (const replay::Entry& entry : replay::find_replays(text).entries) {
      const replay::Verdict verdict = replay::verify_entry(entry);
      codes.push_back(verdict.fault == replay::Fault::none ? replay::encode(verdict.run) : "invalid");
    }
    return codes;
  };

  std::vector<std::string> all;
  store.for_each([&](const Contest& /*contest*/, const Entry& entry) { all.push_back(entry.replay); });
  std::ostringstream csv;
  write_listing(store, Format::csv, csv);
  EXPECT_EQ(valid_codes(csv.str()), all);

  const Contest contest{1, "classic", 4711, std::nullopt};
  std::vector<std::string> top;
  for (const Entry& entry : store.top(contest, 100)) top.push_back(entry.replay);
  ASSERT_GT(top.size(), 1);
  EXPECT_EQ(valid_codes(TopList(store_file).get(contest, 100, true)->bytes), top);
}

// The samples were written by released servers. They must never change.
TEST(BoardFile, TheStoreOfVersion1OpensWhole) {
  const test::Scratch scratch;
  std::filesystem::copy_file(TEST_DIR "/stores/version-1.db", store_file);
  Store store(store_file, Store::IfMissing::fail);
  std::ostringstream listed;
  write_listing(store, Format::json, listed);
  EXPECT_EQ(listed.str(), read_file(TEST_DIR "/stores/version-1.jsonl"));
  EXPECT_EQ(store.config(), (ContestConfig{.mode = 0, .seed = 4711}));

  const Contest contest{1, "classic", 4711, std::nullopt};
  const Entry second = store.top(contest, 2).at(1);
  const replay::Run run = replay::verify(second.replay).run;
  const std::vector<Outcome> outcomes = store.enter(std::vector<ValidSubmission>{
      {contest, second.name, "SamplePlayerNumber2", run}, {contest, "Copier", "SomebodyElse", run}});
  EXPECT_EQ(std::get<Entry>(outcomes[0]), second);
  EXPECT_EQ(std::get<Refusal>(outcomes[1]).reason.word, "taken");
}

}  // namespace
}  // namespace wingbeat::board
