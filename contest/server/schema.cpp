#include "contest/server/schema.hpp"

#include <array>

#include "contest/server/contest.hpp"
#include "contest/server/nicknames.hpp"
#include "contest/server/secrets.hpp"
#include "replay/code.hpp"

namespace wingbeat::contest {
namespace {

/// "WBbd", in the file's header.
constexpr std::int64_t application_id = 0x57426264;

/// Migration N takes a store from version N to N + 1. A released one never changes; add another, and a sample
/// of its store to contest/tests/stores.
constexpr std::array migrations{R"(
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
)",
                                R"(
CREATE TABLE new_contests (
  id INTEGER PRIMARY KEY,
  rules INTEGER NOT NULL,
  mode TEXT NOT NULL,
  seed INTEGER,  -- of an endless course
  code TEXT,     -- of a made course
  day INTEGER,   -- of a daily course, counted from 1970-01-01
  started INTEGER NOT NULL,  -- seconds since 1970-01-01
  ends INTEGER,
  closed INTEGER NOT NULL DEFAULT 0);  -- to new players
-- Version 1 stored a contest only with its first entry. A daily plan begins at day 0, and turns over at once.
INSERT OR IGNORE INTO contests (rules, mode, seed, day) SELECT 1, mode, seed, NULL FROM plan WHERE seed NOTNULL;
INSERT INTO new_contests (id, rules, mode, seed, day, started, ends)
  SELECT id, rules, mode, seed, day, ifnull((SELECT min(entered) FROM entries WHERE contest = contests.id), 0),
         coalesce((day + 1) * 86400, (SELECT max(entered) FROM entries WHERE contest = contests.id), 0)
  FROM contests;
INSERT INTO new_contests (rules, mode, seed, day, started) SELECT 1, mode, 0, 0, 0 FROM plan WHERE seed ISNULL;

-- What is served. One row.
CREATE TABLE new_plan (id INTEGER PRIMARY KEY CHECK (id = 1), contest INTEGER NOT NULL REFERENCES contests, daily INTEGER NOT NULL);
INSERT INTO new_plan SELECT 1, new_contests.id, plan.seed ISNULL FROM plan JOIN new_contests
  ON new_contests.mode = plan.mode AND iif(plan.seed ISNULL, day = 0, new_contests.seed = plan.seed);
UPDATE new_contests SET ends = NULL WHERE id = (SELECT contest FROM new_plan);

-- Each player's best run, and the rows that the owner has taken off the list.
CREATE TABLE new_entries (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  contest INTEGER NOT NULL REFERENCES contests,
  player TEXT NOT NULL,  -- the hash of the player's secret
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  speed INTEGER NOT NULL,
  replay TEXT NOT NULL,
  entered INTEGER NOT NULL,  -- seconds since 1970-01-01
  merit INTEGER NOT NULL,    -- 1 for full speed, then 24 bits of score and 24 of ticks
  turn INTEGER NOT NULL,     -- rises among those of equal merit, as they come
  given_name TEXT,           -- by the owner; it is shown in place of the player's
  status INTEGER NOT NULL DEFAULT 0);  -- 0 listed, 1 removed, 2 removed and its player kept out
INSERT INTO new_entries
  SELECT id, contest, hash_secret(player), name, score, ticks, speed, replay, entered, merit, turn, NULL, 0 FROM entries;
DELETE FROM sqlite_sequence WHERE name = 'new_entries';
UPDATE sqlite_sequence SET name = 'new_entries' WHERE name = 'entries';

DROP TABLE plan;
DROP TABLE entries;
DROP TABLE contests;
ALTER TABLE new_contests RENAME TO contests;
ALTER TABLE new_entries RENAME TO entries;
ALTER TABLE new_plan RENAME TO plan;
CREATE INDEX ranking ON entries (contest, status, merit DESC, turn);
CREATE INDEX players ON entries (contest, player, status);

-- The names of the rows that are off the list, as `name_key` spells them.
CREATE TABLE refused_names (
  contest INTEGER NOT NULL REFERENCES contests,
  key TEXT NOT NULL,
  entry INTEGER NOT NULL REFERENCES entries,
  PRIMARY KEY (contest, key, entry)) WITHOUT ROWID;
CREATE INDEX refused_names_by_entry ON refused_names (entry);

-- The tallies count listed entries.
CREATE TRIGGER count_in AFTER INSERT ON entries WHEN new.status = 0 BEGIN
  INSERT INTO tallies VALUES (new.contest, 0, new.merit, 1), (new.contest, 24, new.merit >> 24, 1)
    ON CONFLICT (contest, shift, merit) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER count_out AFTER DELETE ON entries WHEN old.status = 0 BEGIN
  UPDATE tallies SET entries = entries - 1 WHERE contest = old.contest AND shift = 0 AND merit = old.merit;
  UPDATE tallies SET entries = entries - 1 WHERE contest = old.contest AND shift = 24 AND merit = old.merit >> 24;
END;
CREATE TRIGGER count_again AFTER UPDATE OF status, merit ON entries BEGIN
  UPDATE tallies SET entries = entries - (old.status = 0) WHERE contest = old.contest AND shift = 0 AND merit = old.merit;
  UPDATE tallies SET entries = entries - (old.status = 0) WHERE contest = old.contest AND shift = 24 AND merit = old.merit >> 24;
  INSERT INTO tallies VALUES (new.contest, 0, new.merit, new.status = 0), (new.contest, 24, new.merit >> 24, new.status = 0)
    ON CONFLICT (contest, shift, merit) DO UPDATE SET entries = entries + excluded.entries;
END;
)",
                                R"(
DROP INDEX players;
-- Whom the server knows. Everyone sees `given`, or else `typed` unless it was removed, or else `nickname`.
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  hash TEXT NOT NULL UNIQUE,  -- of their secret, as in entries.player
  nickname TEXT NOT NULL,
  typed TEXT,
  given TEXT,  -- by the owner
  wish TEXT,   -- a typed name that the owner has yet to approve, or has declined
  declined INTEGER NOT NULL DEFAULT 0);
CREATE INDEX wishes ON players (id) WHERE wish NOTNULL;
CREATE INDEX rows_of_player ON entries (player, status, contest);
CREATE INDEX kept_out ON entries (id) WHERE status = 2;
INSERT INTO players (hash, nickname) SELECT player, '' FROM entries GROUP BY player;
UPDATE players SET
  nickname = nickname(id),
  typed = (SELECT name FROM entries WHERE player = hash ORDER BY contest DESC, status = 0 DESC, id DESC),
  given = (SELECT given_name FROM entries WHERE player = hash AND given_name NOTNULL ORDER BY id DESC);

-- A row's name is the one that is shown.
UPDATE entries SET name = given_name WHERE given_name NOTNULL;
ALTER TABLE entries DROP COLUMN given_name;
ALTER TABLE entries ADD COLUMN flaps INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET flaps = flaps_in(replay);
CREATE INDEX refused_names_by_key ON refused_names (key);

ALTER TABLE contests ADD COLUMN settled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN ranks_by_arrival INTEGER NOT NULL DEFAULT 0;
UPDATE contests SET settled = 1, ranks_by_arrival = 1
  WHERE id != (SELECT contest FROM plan) OR ends <= CAST(strftime('%s', 'now') AS INTEGER);
UPDATE entries SET merit = merit_of(replay)
  WHERE contest IN (SELECT id FROM contests WHERE code NOTNULL AND NOT ranks_by_arrival);
CREATE INDEX courses ON contests (seed, code);

ALTER TABLE plan ADD COLUMN approves_names INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plan ADD COLUMN options TEXT;  -- those of the last `serve` that name a course

-- A game of heats is a contest whose entries hold each player's points. On an endless course it has no seed.
ALTER TABLE contests ADD COLUMN heats INTEGER;
ALTER TABLE contests ADD COLUMN speed INTEGER NOT NULL DEFAULT 100;
ALTER TABLE contests ADD COLUMN heats_begun INTEGER NOT NULL DEFAULT 0;
CREATE TABLE heat_results (
  contest INTEGER NOT NULL REFERENCES contests,
  player TEXT NOT NULL,
  heat INTEGER NOT NULL,  -- from 1
  place INTEGER NOT NULL,
  points INTEGER NOT NULL,
  replay TEXT NOT NULL,
  PRIMARY KEY (contest, player, heat)) WITHOUT ROWID;

-- Each player's latest course, for the owner to choose from.
CREATE TABLE hand_ins (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player TEXT NOT NULL UNIQUE,
  code TEXT NOT NULL,
  removed INTEGER NOT NULL DEFAULT 0);
)"};

void define_functions(Database& database) {
  database.define("hash_secret", hash_secret);
  database.define("nickname", [](std::string_view id) { return nickname(std::stoll(std::string(id)), ""); });
  database.define("flaps_in", [](std::string_view code) {
    return std::to_string(replay::decode(code).run.flaps.size());
  });
  database.define("merit_of", [](std::string_view code) {
    return std::to_string(Contest().merit_of(replay::decode(code).run));
  });
}

std::int64_t version_of(Database& database, bool may_create) {
  const std::int64_t version = database.find("PRAGMA user_version").value_or(0);
  const bool is_ours = database.find("PRAGMA application_id") == application_id && version > 0;
  const bool is_empty = version == 0 && !database.find("SELECT 1 FROM sqlite_master");
  if (!is_ours && !(is_empty && may_create)) throw StoreError("this is not a contest store");
  if (version > std::ssize(migrations))
    throw StoreError("a newer wingbeat-board made this store; update to open it");
  return version;
}

}  // namespace

void prepare_schema(Database& database, Access access) {
  const bool may_create = access == Access::create;
  const std::int64_t version = version_of(database, may_create);
  if (access != Access::copy) {
    database.make_private();
    // With a rollback journal, unlike a write-ahead log, the one file is whole between writes, and reading it
    // needs no room on the disk. EXTRA also syncs the journal's removal, which is the commit.
    database.run_script("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON");
  }
  if (version == std::ssize(migrations)) return;

  // Version 1 held secrets in plain text. VACUUM wipes those in unused space, and secure_delete the others.
  database.run_script("PRAGMA secure_delete = ON");
  if (version == 1 && access != Access::copy) database.run_script("VACUUM");
  define_functions(database);
  database.write([&] {
    // Another process may have been quicker.
    for (auto step = version_of(database, may_create); step < std::ssize(migrations); ++step) {
      database.run_script(migrations[step]);
    }
    database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                        "; PRAGMA user_version = " + std::to_string(migrations.size()));
  });
}

}  // namespace wingbeat::contest
