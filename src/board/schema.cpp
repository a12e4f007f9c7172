#include "board/schema.hpp"

#include <array>

namespace wingbeat::board {
namespace {

/// "WBbd", in the file's header.
constexpr std::int64_t application_id = 0x57426264;

/// Step N takes a store from version N to N + 1. A released step never changes; add another, and a sample of
/// its store to tests/board/stores.
constexpr std::array steps{R"(
-- What is served. One row; without a seed, each day's course.
CREATE TABLE plan (id INTEGER PRIMARY KEY CHECK (id = 1), mode TEXT NOT NULL, seed INTEGER);

CREATE TABLE contests (
  id INTEGER PRIMARY KEY,
  rules INTEGER NOT NULL,
  mode TEXT NOT NULL,
  seed INTEGER NOT NULL,
  day INTEGER,  -- of a daily course, counted from 1970-01-01
  UNIQUE (rules, mode, seed));

-- Each player's best run.
CREATE TABLE entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest INTEGER NOT NULL REFERENCES contests,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  speed INTEGER NOT NULL,
  replay TEXT NOT NULL,
  entered INTEGER NOT NULL,  -- seconds since 1970-01-01
  merit INTEGER NOT NULL,    -- 1 for full speed, then 24 bits of score and 24 of ticks
  turn INTEGER NOT NULL,     -- rises among those of equal merit, as they come
  UNIQUE (contest, player));
CREATE INDEX ranking ON entries (contest, merit DESC, turn);

-- Every run that was ever accepted, and whose it is. It outlives a removed entry.
CREATE TABLE claims (
  contest INTEGER NOT NULL REFERENCES contests,
  flaps TEXT NOT NULL,
  entry INTEGER NOT NULL,
  PRIMARY KEY (contest, flaps)) WITHOUT ROWID;

-- How many entries have each merit (shift 0) and each score (shift 24), so that a rank is a short sum.
CREATE TABLE tallies (
  contest INTEGER NOT NULL REFERENCES contests,
  shift INTEGER NOT NULL,
  merit INTEGER NOT NULL,
  entries INTEGER NOT NULL,
  PRIMARY KEY (contest, shift, merit)) WITHOUT ROWID;
CREATE TRIGGER count_in AFTER INSERT ON entries BEGIN
  INSERT INTO tallies VALUES (new.contest, 0, new.merit, 1), (new.contest, 24, new.merit >> 24, 1)
    ON CONFLICT (contest, shift, merit) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER count_out AFTER DELETE ON entries BEGIN
  UPDATE tallies SET entries = entries - 1 WHERE contest = old.contest AND shift = 0 AND merit = old.merit;
  UPDATE tallies SET entries = entries - 1 WHERE contest = old.contest AND shift = 24 AND merit = old.merit >> 24;
END;
)"};

std::int64_t version_of(Database& database, bool may_create) {
  const std::int64_t version = database.find("PRAGMA user_version").value_or(0);
  const bool is_ours = database.find("PRAGMA application_id") == application_id && version > 0;
  const bool is_empty = version == 0 && !database.find("SELECT 1 FROM sqlite_master");
  if (!is_ours && !(is_empty && may_create)) throw StoreError("this is not a contest store");
  if (version > std::ssize(steps))
    throw StoreError("a newer wingbeat-board made this store; update to open it");
  return version;
}

}  // namespace

void prepare_schema(Database& database, bool may_create) {
  const bool is_current = version_of(database, may_create) == std::ssize(steps);
  // With a write-ahead log, readers and the writer never wait for each other. FULL syncs it at each commit.
  database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  if (is_current) return;
  database.write([&] {
    // Another process may have been quicker.
    for (auto step = version_of(database, may_create); step < std::ssize(steps); ++step) {
      database.run_script(steps[step]);
    }
    database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                        "; PRAGMA user_version = " + std::to_string(steps.size()));
  });
}

}  // namespace wingbeat::board
