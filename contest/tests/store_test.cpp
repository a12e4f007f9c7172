#include "contest/server/store.hpp"

#include <sstream>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "contest/server/listing.hpp"
#include "contest/tests/fixture.hpp"
#include "replay/code.hpp"

namespace wingbeat::contest {
namespace {

using test::has;
using testing::run_scoring;

TEST_F(ContestStore, APlayerHasOneRowWhichIsTheirBest) {
  const Entry first = enter("ann", run_scoring(2, 1));
  const Entry better = enter("ann", run_scoring(5, 2));
  EXPECT_EQ(better.id, first.id);
  EXPECT_EQ(enter("ann", run_scoring(3, 3)), better);
  EXPECT_EQ(standings(), "ann=5 ");
}

TEST_F(ContestStore, ANameGivesNoHoldOnAnothersRow) {
  enter("ann", run_scoring(2, 1));
  enter("impostor", run_scoring(5, 2), "ann");
  EXPECT_EQ(standings(), "ann=5 ann=2 ");
}

TEST_F(ContestStore, ARetryChangesNothingButMayMendTheName) {
  const Entry first = enter("ann", run_scoring(2, 1), "Anm");
  EXPECT_EQ(enter("ann", run_scoring(2, 1), "Anm"), first);
  EXPECT_EQ(enter("ann", run_scoring(2, 1), "Ann").id, first.id);
  EXPECT_EQ(standings(), "Ann=2 ");
}

TEST_F(ContestStore, ARunStaysItsFirstSendersAtAnySpeedAndAfterTheyDoBetter) {
  replay::Run run = run_scoring(2, 1, {.course = {.seed = 4711}, .speed = 50});
  enter("ann", run);
  EXPECT_EQ(refusal("bob", run), "taken");
  run.speed = 100;
  EXPECT_EQ(refusal("bob", run), "taken");
  EXPECT_EQ(enter("ann", run).speed, 50);
  enter("ann", run_scoring(4, 2));
  EXPECT_EQ(refusal("bob", run), "taken");
}

TEST_F(ContestStore, ARemovedRunAndNameStayOutButTheirPlayerMayFlyAgain) {
  const Entry removed = enter("ann", run_scoring(5, 1), "Rude Word");
  store.set_status(std::vector{removed.id, removed.id}, Status::removed);
  EXPECT_EQ(refusal("ann", run_scoring(5, 1)), "removed");
  EXPECT_EQ(refusal("ann", run_scoring(1, 2), "Rude Word"), "removedName");
  EXPECT_EQ(refusal("bob", run_scoring(2, 3), "rUDE wORD"), "removedName");
  EXPECT_TRUE(store.standing(present(), "ann", "Rude Word").refusal);
  EXPECT_NE(enter("ann", run_scoring(1, 2)).id, removed.id);
  EXPECT_EQ(refusal("ann", run_scoring(1, 2), "RUDE WORD"), "removedName");
  EXPECT_EQ(standings(), "ann=1 ");

  store.start(plan_on(4711), 0);
  EXPECT_EQ(enter("ann", run_scoring(1, 2), "Rude Word").rank, 1);
}

TEST_F(ContestStore, ARowThatIsPutBackIsAsItWas) {
  const Entry entry = enter("ann", run_scoring(5, 1));
  for (const Status status : {Status::removed, Status::kept_out}) {
    set_status(entry, status);
    EXPECT_EQ(present().entries, 0);
    set_status(entry, Status::listed);
    EXPECT_EQ(enter("ann", run_scoring(5, 1)), entry);
  }
}

TEST_F(ContestStore, PuttingBackLeavesAPlayerWhoHasEnteredAgainOneRow) {
  for (const int later : {1, 7}) {
    store.start(plan_on(4711), 0);
    const Entry first = enter("ann", run_scoring(5, 1), "Rude");
    set_status(first, Status::removed);
    enter("ann", run_scoring(later, 2));
    set_status(first, Status::listed);
    EXPECT_EQ(standings(), later == 1 ? "ann=5 " : "ann=7 ");
    EXPECT_EQ(enter("ann", run_scoring(later, 2)).rank, 1);
    EXPECT_EQ(present().entries, 1);
  }
}

TEST_F(ContestStore, TheOwnersNameForARowOutlastsItsPlayersNextRun) {
  const Entry entry = enter("ann", run_scoring(2, 1), "Rude");
  store.rename(entry.id, "Ann");
  EXPECT_EQ(enter("ann", run_scoring(5, 2), "Ruder").name, "Ann");
  store.rename(entry.id, std::nullopt);
  EXPECT_EQ(standings(), "Rude=5 ");
}

TEST_F(ContestStore, APlayerWhoIsKeptOutAndANewOneInAClosedContestAreRefused) {
  set_status(enter("ann", run_scoring(2, 1)), Status::kept_out);
  EXPECT_EQ(refusal("ann", run_scoring(3, 2), "Another"), "keptOut");
  enter("bob", run_scoring(2, 3));
  set_status(enter("cy", run_scoring(3, 4), "Rude"), Status::removed);

  store.set_closed(present().id, true);
  EXPECT_EQ(refusal("dee", run_scoring(4, 5)), "closed");
  enter("bob", run_scoring(6, 6));
  enter("cy", run_scoring(5, 7));
  store.set_closed(present().id, false);
  enter("dee", run_scoring(4, 5));
  EXPECT_EQ(standings(), "bob=6 cy=5 dee=4 ");
}

TEST_F(ContestStore, AnEarlierContestGivesItsPlayersTheirRowsBack) {
  const Entry entry = enter("ann", run_scoring(2, 1));
  store.resume(plan_on(7), 100);
  EXPECT_EQ(store.contest(1).ends, 100);
  EXPECT_EQ(store.standing(present(), "ann", "ann").entry, std::nullopt);
  store.resume(plan_on(4711), 200);
  EXPECT_EQ(present().ends, std::nullopt);
  EXPECT_EQ(store.standing(present(), "ann", "ann").entry, entry);
}

TEST_F(ContestStore, OneWrongIdRemovesNothing) {
  const std::vector<std::int64_t> ids{enter("ann", run_scoring(5, 1)).id, 99};
  EXPECT_EQ(error_of([&] { store.set_status(ids, Status::removed); }), "There is no entry 99.");
  EXPECT_EQ(standings(), "ann=5 ");
}

// Few different results, so that ties abound. The store does not fly runs, so these need not be real.
TEST_F(ContestStore, EveryRankIsThePlaceInAPlainSortedList) {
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
    own->name = std::to_string(step);
    const Entry entry = enter(player, run, own->name);
    ASSERT_EQ(entry.rank, own - model.begin() + 1) << "step " << step;
    ASSERT_EQ(entry.replay, replay::encode(own->run));
    const bool is_tied = own != model.begin() && own[-1].run.result.score == own->run.result.score &&
                         (own[-1].run.speed == 100) == (own->run.speed == 100);
    ASSERT_EQ(store.standing(present(), player, "").tied, is_tied);
    if (random.between(0, 4) > 0) continue;
    set_status(entry, Status::removed);
    if (random.between(0, 1) == 0) {
      set_status(entry, Status::listed);
    } else {
      model.erase(own);
    }
  }
  const std::vector<Entry> top = store.top(present().id, 100);
  EXPECT_TRUE(std::ranges::equal(top, model, {}, &Entry::name, &ValidSubmission::name));
}

TEST_F(ContestStore, TheListingsKeepANameText) {
  enter("ann", run_scoring(2, 1), R"(=1+1,"x");DROP TABLE--)");
  const auto listing = [&](Format format) {
    std::ostringstream out;
    write_listing(store, store.contests(), format, out);
    return out.str();
  };
  EXPECT_TRUE(listing(Format::table).ends_with("  =1+1,\"x\");DROP TABLE--\n"));
  EXPECT_TRUE(has(listing(Format::json), R"("name":"=1+1,\"x\");DROP TABLE--")"));
  EXPECT_TRUE(has(listing(Format::csv), R"(,4711,1,1,"'=1+1,""x"");DROP TABLE--",2,)"));

  for (const std::string name :
       {"+1", "-x", "@SUM(A1)", "＝1", "007", "1/2", "1e5", "Mar 5", "5 March", "5. März", "sept 1", "5 pm",
        "True", "FALSE", "wahr", "#N/A", "５", "5月3日", "€5"}) {
    EXPECT_EQ(spreadsheet_text(name), "\"'" + name + "\"");
  }
  for (const std::string name : {"Ann-Marie", "2Fast", "李雷", "e", "a;b", "Sam 2", "March", "Trueman"}) {
    EXPECT_EQ(spreadsheet_text(name), "\"" + name + "\"");
  }
  EXPECT_EQ(spreadsheet_text("Bob;=1+1"), "\"Bob;'=1+1\"");
}

}  // namespace
}  // namespace wingbeat::contest
