// The store as a file: whose it is, what state it is in, and which version made it.
#include <regex>
#include <sstream>

#include "contest/server/export.hpp"
#include "contest/server/snapshot.hpp"
#include "contest/tests/fixture.hpp"
#include "replay/code.hpp"

namespace wingbeat::contest {
namespace {

namespace fs = std::filesystem;
using test::has;
using test::read_file;
using testing::run_scoring;

void copy_sample(const std::string& name) {
  test::write_file(store_file, read_file(TEST_DIR "/stores/" + name));
  fs::permissions(store_file, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add);
}

std::string listing(Store& store, Format format) {
  std::ostringstream out;
  export_results(store, store.contests(), format, out);
  return out.str();
}

/// The listing without what version 3 has added.
std::string listing_of_version_2(Store& store) {
  return std::regex_replace(listing(store, Format::json), std::regex(R"(,"flaps":[1-9]\d*)"), "");
}

bool is_private() {
  return fs::status(store_file).permissions() == (fs::perms::owner_read | fs::perms::owner_write);
}

TEST(ContestFile, WhatIsNotOursIsRefusedAndLeftAlone) {
  const test::Scratch scratch;
  const auto expect_refused = [&](std::string_view cause) {
    const std::string before = read_file(store_file);
    const std::string error = error_of([&] { Store(store_file, Access::create); });
    EXPECT_TRUE(has(error, cause)) << error;
    EXPECT_EQ(read_file(store_file), before);
    std::filesystem::remove(store_file);
  };
  test::write_file(store_file, "The club's minutes");
  expect_refused("not a database");
  Database(store_file, Access::create).run_script("CREATE TABLE members (name)");
  expect_refused("not a contest store");
  Store(store_file, Access::create).start(plan_on(1), 0);
  Database(store_file, Access::write).run_script("PRAGMA user_version = 1000");
  expect_refused("a newer wingbeat-board");

  EXPECT_TRUE(has(error_of([&] { Store(store_file, Access::write); }), "No such file"));
  EXPECT_FALSE(std::filesystem::exists(store_file));
}

TEST_F(ContestStore, TheOneFileIsPrivateAndHoldsEveryEntryButNoSecret) {
  enter("SecretOfAnn", run_scoring(2, 1), "Ann");
  EXPECT_EQ(test::file_count(), 1);
  EXPECT_TRUE(is_private());
  fs::copy_file(store_file, "copy.db");
  EXPECT_EQ(Store("copy.db", Access::copy).top(1, 100).size(), 1);
  EXPECT_FALSE(has(read_file("copy.db"), "SecretOfAnn"));
}

TEST_F(ContestStore, DamageToAnyPageThatIsInUseFailsTheHealthCheck) {
  enter("ann", run_scoring(2, 1));
  Database(store_file, Access::write).run_script("VACUUM");
  EXPECT_EQ(store.check_health(), std::nullopt);
  const std::string whole = read_file(store_file);
  constexpr std::size_t page = 4096;
  for (std::size_t at = page; at < whole.size(); at += page) {
    test::write_file("damaged.db", std::string(whole).replace(at, page, page, 'x'));
    EXPECT_TRUE(has(error_of([] { Store("damaged.db", Access::create).check_health(); }),
                    "damaged.db: the store is damaged"))
        << at;
  }
}

TEST_F(ContestStore, AReadOnlyStoreFailsTheHealthCheckAndAFullDiskOnlyWarns) {
  enter("ann", run_scoring(2, 1));
  {
    const test::FullDisk full(0);
    Store again(store_file, Access::create);
    EXPECT_NE(again.check_health(), std::nullopt);
    EXPECT_EQ(again.top(1, 100).size(), 1);
    EXPECT_EQ(Store(store_file, Access::copy).top(1, 100).size(), 1);
  }
  fs::permissions(store_file, fs::perms::owner_read);
  EXPECT_TRUE(has(error_of([] { Store(store_file, Access::create).check_health(); }), "read-only"));
}

TEST(ContestFile, ItsCsvAndItsApiReplyAreListsOfValidReplays) {
  const test::Scratch scratch;
  const auto valid_codes = [](const std::string& text) {
    return std::ranges::count_if(replay::find_replays(text).entries, [](const replay::FoundCode& entry) {
      return replay::verify(entry).fault == replay::Fault::none;
    });
  };
  copy_sample("version-3.db");
  Store store(store_file, Access::write);
  store.record_heat(2,
                    std::vector<HeatResult>{
                        {store.roster(2).members.begin()->first, 2, 1, 1, replay::encode(run_scoring(1, 1))}},
                    0);
  // Three runs on a list, three of the first heat and one of the second.
  EXPECT_EQ(valid_codes(listing(store, Format::csv)), 7);
  EXPECT_EQ(valid_codes(spreadsheet_of(store, store.contest(2), {})), 4);
  store.reopen(1, {}, false, 0);
  EXPECT_EQ(valid_codes(Snapshot(store, "").runs(100)->bytes), 3);
}

// The samples were written by released servers. They must never change.
TEST(ContestFile, TheStoreOfVersion3OpensWhole) {
  const test::Scratch scratch;
  copy_sample("version-3.db");
  Store store(store_file, Access::write);
  EXPECT_EQ(store.check_health(), std::nullopt);
  EXPECT_EQ(listing(store, Format::json), read_file(TEST_DIR "/stores/version-3.jsonl"));
  EXPECT_EQ(store.roster(2).flown, 1);
  EXPECT_EQ(store.wishes().at(0).wish, "Zoë");
  EXPECT_EQ(store.kept_out(9).at(0).name, "Out");
}

TEST(ContestFile, TheStoreOfVersion2OpensWhole) {
  const test::Scratch scratch;
  copy_sample("version-2.db");
  Store store(store_file, Access::write);
  EXPECT_EQ(store.check_health(), std::nullopt);
  EXPECT_EQ(listing_of_version_2(store), read_file(TEST_DIR "/stores/version-2.jsonl"));
  EXPECT_EQ(store.top(store.contests().front().id, 9).size(), 2);
}

TEST(ContestFile, Version2KeepsTheOrderOfWhatHasEndedAndWhatItsOwnerDid) {
  for (const bool has_ended : {true, false}) {
    const test::Scratch scratch;
    copy_sample("version-2.db");
    Database(store_file, Access::write)
        .run_script(R"(
            UPDATE entries SET (score, ticks, replay, merit, turn) =
                (SELECT score, ticks, replay, merit, 2 FROM entries WHERE id = 3) WHERE id = 4;
            UPDATE entries SET given_name = 'Robert' WHERE id = 4;
            UPDATE entries SET status = 2 WHERE id = 2;
            UPDATE contests SET ends = )" +
                    std::string(has_ended ? "1" : "NULL") + " WHERE id = 2");
    Store store(store_file, Access::write);
    EXPECT_EQ(store.contest(2).settled, has_ended);
    EXPECT_EQ(store.top(2, 9).at(1), store.entry(4));
    EXPECT_EQ(store.entry(4).rank, has_ended ? 2 : 1);
    EXPECT_EQ(store.entry(4).name, "Robert");
    EXPECT_EQ(store.kept_out(9).at(0).name, "李雷");
    EXPECT_EQ(store.rename(4, std::nullopt), "Robert");
    EXPECT_EQ(store.entry(4).name, "Bob");
  }
}

TEST(ContestFile, TheStoreOfVersion1OpensWholeAndLosesItsSecrets) {
  const test::Scratch scratch;
  copy_sample("version-1.db");
  const std::string before = read_file(store_file);
  ASSERT_TRUE(has(before, "SamplePlayerNumber"));
  // Its contest is still open, so its two equal runs now share a place.
  const std::string expected = std::regex_replace(read_file(TEST_DIR "/stores/version-1.jsonl"),
                                                  std::regex(R"("id":6,"rank":3)"), R"("id":6,"rank":2)");
  Store copy(store_file, Access::copy);
  EXPECT_EQ(listing_of_version_2(copy), expected);
  EXPECT_EQ(read_file(store_file), before);

  Store store(store_file, Access::write);
  EXPECT_EQ(store.check_health(), std::nullopt);
  EXPECT_EQ(listing_of_version_2(store), expected);
  EXPECT_FALSE(has(read_file(store_file), "SamplePlayer"));
  EXPECT_EQ(test::file_count(), 1);
  EXPECT_TRUE(is_private());

  const Contest contest = store.contests().front();
  EXPECT_EQ(contest.course, StoredCourse::of({.seed = 4711}));
  EXPECT_EQ(contest.ends, std::nullopt);
  const Entry second = store.top(contest.id, 2).at(1);
  const replay::Run run = replay::verify(second.replay).run;
  const std::vector<Outcome> outcomes =
      store.enter(std::vector<ValidSubmission>{{contest, second.name, "SamplePlayerNumber2", run},
                                               {contest, "Copier", "SomebodyElse", run},
                                               {contest, "New", "SomebodyElse", run_scoring(8, 1)}});
  EXPECT_EQ(std::get<Entry>(outcomes[0]), second);
  EXPECT_EQ(std::get<Refusal>(outcomes[1]).reason.word, "taken");
  EXPECT_EQ(std::get<Entry>(outcomes[2]).rank, 2);
}

TEST(ContestFile, Version1KeepsItsPlanAndUsesNoIdAgain) {
  for (const std::string seed : {"7", "NULL"}) {
    const test::Scratch scratch;
    copy_sample("version-1.db");
    // Version 1 left a deleted row's secret in the file wherever SQLite was built not to wipe it.
    Database(store_file, Access::write)
        .run_script(
            "PRAGMA secure_delete = OFF; DELETE FROM entries WHERE id = 6; UPDATE plan SET mode = 'cranes', "
            "seed = " +
            seed);
    Store store(store_file, Access::write);
    const Plan plan = store.plan().value_or(Plan{});
    EXPECT_EQ(plan.daily, seed == "NULL");
    EXPECT_EQ(plan.contest.course.mode, "cranes");
    EXPECT_EQ(plan.contest.course.seed, seed == "7" ? 7 : 0);
    EXPECT_FALSE(has(read_file(store_file), "SamplePlayer"));
    const auto outcomes =
        store.enter(std::vector<ValidSubmission>{{plan.contest, "New", "New", run_scoring(1, 1)}});
    EXPECT_EQ(std::get<Entry>(outcomes[0]).id, 7);
  }
}

}  // namespace
}  // namespace wingbeat::contest
