#include "contest/server/store.hpp"

#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "contest/server/export.hpp"
#include "contest/server/names.hpp"
#include "contest/server/nicknames.hpp"
#include "contest/tests/fixture.hpp"
#include "replay/code.hpp"
#include "replay/ranking.hpp"
#include "sim/journey.hpp"
#include "text/names.hpp"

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
  EXPECT_NE(enter("ann", run_scoring(1, 2)).id, removed.id);
  EXPECT_EQ(refusal("ann", run_scoring(1, 2), "RUDE WORD"), "removedName");
  EXPECT_EQ(standings(), "ann=1 ");

  store.start(plan_on(4711), 0);
  EXPECT_EQ(refusal("ann", run_scoring(1, 2), "Rude Word"), "removedName");
}

TEST_F(ContestStore, EveryNewPlayerHasANicknameOfTheirOwnAtOnce) {
  EXPECT_EQ(store.register_player("ann", {}, "de-AT").name, "Kometen-Segler");
  EXPECT_EQ(enter_unnamed("ann", run_scoring(2, 1)).name, "Kometen-Segler");
  EXPECT_EQ(enter_unnamed("bob", run_scoring(1, 2)).name, "Mango Swan");
  for (const text::Language& tr : text::languages()) {
    const std::string_view language = tr.tag();
    std::set<std::string> names;
    for (int id = 1; id <= 200; ++id) names.insert(clean_name(nickname(id, language)));
    EXPECT_EQ(names.size(), 200) << language;
  }
}

TEST_F(ContestStore, WhatTheOwnerDidToAPlayerLastsIntoOtherContests) {
  enter("rude", run_scoring(1, 9), "Rude");
  store.start(plan_on(4711), 0);
  set_status(enter("rude", run_scoring(2, 1), "Rude"), Status::removed);
  store.rename(enter("ruder", run_scoring(3, 2), "Ruder").id, "Tom");
  set_status(enter("out", run_scoring(4, 3)), Status::kept_out);

  store.start(plan_on(4711), 0);
  enter_unnamed("rude", run_scoring(2, 4));
  enter("ruder", run_scoring(3, 5), "Ruder");
  EXPECT_EQ(refusal("out", run_scoring(4, 6), "Another"), "keptOut");
  EXPECT_EQ(standings(), "Tom=3 Comet Swift=2 ");
  store.reopen(1, {}, false, 0);
  EXPECT_EQ(standings(), "Comet Swift=1 ");
}

TEST_F(ContestStore, RemovingOneAnnBlocksNoOther) {
  const Entry first = enter("first", run_scoring(5, 1), "Ann");
  enter("second", run_scoring(2, 2), "Ann");
  set_status(first, Status::removed);
  EXPECT_EQ(enter("second", run_scoring(3, 3), "Ann").name, "Ann");

  // This may also be the first one again, as a new player.
  EXPECT_EQ(enter("third", run_scoring(1, 4), "ANN").name, nickname(3, "en"));
  store.answer_wish(3, "ANN", true);
  EXPECT_EQ(standings(), "Ann=3 ANN=1 ");
}

TEST_F(ContestStore, WithApprovalNobodySeesATypedNameBeforeTheOwnerHas) {
  store.set_approves_names(true);
  store.start(plan_on(4711), 0);
  EXPECT_EQ(enter("ann", run_scoring(2, 1), "Ann").name, "Comet Swift");
  store.register_player("ann", "Rude", "en");
  EXPECT_TRUE(has(error_of([&] { store.answer_wish(1, "Ann", true); }), "another name since"));
  store.answer_wish(1, "Rude", false);
  EXPECT_TRUE(player("ann").turned_down);
  EXPECT_TRUE(store.wishes().empty());
  EXPECT_EQ(standings(), "Comet Swift=2 ");

  store.register_player("ann", "Ann", "en");
  EXPECT_EQ(store.wishes().at(0).wish, "Ann");
  store.answer_wish(1, "Ann", true);
  EXPECT_EQ(enter("ann", run_scoring(3, 2), "Ann").name, "Ann");
  EXPECT_TRUE(store.wishes().empty());
}

TEST_F(ContestStore, OnlyTheOwnerChangesANameInFinalResults) {
  const Entry entry = enter("ann", run_scoring(2, 1), "Ann");
  store.reopen(1, 100, false, 0);
  store.settle(1, 100);
  store.register_player("ann", "Rude", "en");
  EXPECT_EQ(standings(), "Ann=2 ");
  store.rename(entry.id, "Anne");
  EXPECT_EQ(standings(), "Anne=2 ");
}

TEST_F(ContestStore, ANameTypedAfterTheEndIsShownOnceTheContestGoesOn) {
  enter_unnamed("ann", run_scoring(2, 1));
  store.reopen(1, 100, false, 0);
  store.settle(1, 100);
  store.register_player("ann", "Ann", "en");
  store.reopen(1, {}, false, 200);
  EXPECT_EQ(enter_unnamed("ann", run_scoring(3, 2)).name, "Ann");
}

TEST_F(ContestStore, AMadeCourseKeepsItsNameAndIsTheSameCourseUnderAnother) {
  sim::Course named = sim::journey().front();
  named.name = {0, 1};
  store.start({{.course = StoredCourse::of(named)}}, 0);
  const replay::Run run = replay::fly({.course = named});
  enter("ann", run);
  EXPECT_EQ(describe(present()), "classic, " + text::course_name({}, {0, 1}));

  store.start(plan_on(4711), 0);
  store.resume({{.course = StoredCourse::of(named.unnamed())}}, 0);
  EXPECT_EQ(standings(), "ann=0 ");
  store.start({{.course = StoredCourse::of(named.unnamed())}}, 0);
  EXPECT_EQ(refusal("bob", run), "taken");
  store.start({{.course = StoredCourse::of(sim::journey()[1])}}, 0);
  enter("bob", replay::fly({.course = sim::journey()[1]}));
}

TEST_F(ContestStore, TheOwnersSpreadsheetIsInTheirLanguage) {
  const Entry ann = enter("ann", run_scoring(2, 1), "=Ann");
  EXPECT_EQ(spreadsheet_of(store, present(), text::languages()[text::find_language("de").value_or(0)]),
            "\uFEFF"
            R"("Platz","Name","Punkte","Flügelschläge","Tempo","Strecke","Aufnahme")"
            "\n1,\"'=Ann\",2," +
                std::to_string(ann.flaps) + ",100%,\"Klassisch\"," + ann.replay + "\n");
}

TEST_F(ContestStore, ARunOfAnEarlierContestStaysItsPlayers) {
  enter("ann", run_scoring(5, 1));
  store.start(plan_on(4711), 0);
  EXPECT_EQ(refusal("bob", run_scoring(5, 1)), "taken");
  EXPECT_EQ(enter("ann", run_scoring(5, 1)).rank, 1);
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
    const Entry first = enter("ann", run_scoring(5, 10 * later), "Rude");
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
  EXPECT_EQ(store.standing(present(), "ann").entry, std::nullopt);
  store.resume(plan_on(4711), 200);
  EXPECT_EQ(present().ends, std::nullopt);
  EXPECT_EQ(store.standing(present(), "ann").entry, entry);
}

TEST_F(ContestStore, OneWrongIdRemovesNothing) {
  const std::vector<std::int64_t> ids{enter("ann", run_scoring(5, 1)).id, 99};
  EXPECT_EQ(error_of([&] { store.set_status(ids, Status::removed); }), "There is no entry 99.");
  EXPECT_EQ(standings(), "ann=5 ");
}

// Few different results, so that ties abound. The store does not fly runs, so these need not be real.
TEST_F(ContestStore, EveryRankIsThePlaceInAPlainSortedList) {
  const auto key = [](const replay::Run& run) { return replay::merit_of(run); };
  std::vector<ValidSubmission> model;
  Random random(1);
  for (int step = 1; step <= 400; ++step) {
    const std::string player = std::to_string(random.between(1, 60));
    replay::Run run{.course = {.seed = 4711},
                    .speed = std::array{100, 100, 90, 50}[random.between(0, 3)],
                    .flaps = {0, step},
                    .result = {.score = random.between(0, 3), .ticks = random.between(500, 502)}};
    if (random.between(0, 1) == 0) run.flaps.push_back(450);
    if (random.between(0, 1) == 0) run.result.cause = sim::Cause::finish;
    auto own = std::ranges::find(model, player, &ValidSubmission::player);
    if (own == model.end() || key(run) > key(own->run)) {
      if (own != model.end()) model.erase(own);
      const auto worse =
          std::ranges::find_if(model, [&](const auto& other) { return key(other.run) < key(run); });
      own = model.insert(worse, {.player = player, .run = run});
    }
    own->name = std::to_string(step);
    const Entry entry = enter(player, run, std::to_string(step));
    const auto equal =
        std::ranges::find(model, key(own->run), [&](const auto& other) { return key(other.run); });
    ASSERT_EQ(entry.rank, equal - model.begin() + 1) << "step " << step;
    ASSERT_EQ(entry.replay, replay::encode(own->run));
    const bool is_tied = equal != model.begin() && equal[-1].run.result.score == own->run.result.score &&
                         (equal[-1].run.speed == 100) == (own->run.speed == 100);
    ASSERT_EQ(store.standing(present(), player).tied, is_tied);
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
  for (const Entry& entry : top) EXPECT_EQ(entry, store.entry(entry.id));
}

TEST_F(ContestStore, TheListingsKeepANameText) {
  enter("ann", run_scoring(2, 1), R"(=1+1,"x");DROP TABLE--)");
  const auto listing = [&](Format format) {
    std::ostringstream out;
    export_results(store, store.contests(), format, out);
    return out.str();
  };
  EXPECT_TRUE(listing(Format::table).ends_with("  =1+1,\"x\");DROP TABLE--\n"));
  EXPECT_TRUE(has(listing(Format::json), R"("name":"=1+1,\"x\");DROP TABLE--")"));
  EXPECT_TRUE(has(listing(Format::csv), R"(,4711,1,1,"'=1+1,""x"");DROP TABLE--",2,)"));
  EXPECT_TRUE(listing(Format::csv).ends_with(",1,1970-01-01T00:00:00Z,\"classic, course 4711\",\n"));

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
