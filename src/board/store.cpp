#include "board/store.hpp"

#include <algorithm>

#include "board/schema.hpp"
#include "replay/code.hpp"
#include "replay/digits.hpp"
#include "sim/parse.hpp"

namespace wingbeat::board {
namespace {

/// The greater ranks first: full speed before any slowed run, then by score, then by the longer flight.
std::int64_t merit_of(const replay::Run& run) {
  static_assert(sim::max_ticks < 1 << 24);
  const std::int64_t at_full_speed = run.speed == replay::full_speed ? 1 : 0;
  return at_full_speed << 48 | std::int64_t{run.result.score} << 24 | run.result.ticks;
}

/// What makes two runs of a course the same one. The speed is left out, since a copier can change it.
std::string flaps_of(const replay::Run& run) {
  replay::DigitWriter out;
  out.number(run.flaps.size());
  for (std::size_t i = 1; i < run.flaps.size(); ++i) out.wait(run.flaps[i] - run.flaps[i - 1] - 1);
  return out.finish();
}

/// Makes an entry of the columns id, name, score, ticks, speed, replay and entered.
Entry read_entry(const Rows& row, std::int64_t rank) {
  return {.id = row->getColumn(0).getInt64(),
          .rank = rank,
          .name = row->getColumn(1).getString(),
          .score = row->getColumn(2).getInt(),
          .ticks = row->getColumn(3).getInt(),
          .speed = row->getColumn(4).getInt(),
          .replay = row->getColumn(5).getString(),
          .entered = row->getColumn(6).getInt64()};
}

}  // namespace

Store::Store(const std::string& file, IfMissing if_missing)
    : database_(file, if_missing == IfMissing::create) {
  try {
    prepare_schema(database_, if_missing == IfMissing::create);
  } catch (const StoreError& error) {
    database_.rethrow_with_file(error);
  }
}

std::optional<ContestConfig> Store::config() {
  const Rows row = database_.query("SELECT mode, seed FROM plan");
  if (!row->executeStep()) return std::nullopt;
  const std::optional<sim::Mode> mode = sim::parse_mode(row->getColumn(0).getString());
  if (!mode)
    throw StoreError("the store's contest is in a mode of a newer wingbeat-board; update to serve it");
  return ContestConfig{*mode, integer_or_null(row->getColumn(1))};
}

void Store::set_config(const ContestConfig& config) {
  // A server must be able to start again on a full disk.
  if (this->config() == config) return;
  const std::string mode(sim::modes[config.mode].name);
  database_.write([&] { database_.run("REPLACE INTO plan VALUES (1, ?, ?)", mode, config.seed); });
}

std::vector<Outcome> Store::enter(std::span<const ValidSubmission> submissions) {
  std::vector<Outcome> outcomes;
  database_.write([&] {
    for (const ValidSubmission& valid : submissions) outcomes.push_back(enter_one(valid));
  });
  return outcomes;
}

Outcome Store::enter_one(const ValidSubmission& valid) {
  const std::int64_t contest = add_contest(valid.contest);
  const std::string flaps = flaps_of(valid.run);
  const auto own =
      database_.find("SELECT id FROM entries WHERE contest = ? AND player = ?", contest, valid.player);
  const auto claimant =
      database_.find("SELECT entry FROM claims WHERE contest = ? AND flaps = ?", contest, flaps);
  if (claimant && claimant != own) {
    if (database_.find("SELECT 1 FROM entries WHERE id = ?", claimant)) {
      return Refusal(reasons::taken, "Someone else has already entered this run.");
    }
    return Refusal(reasons::removed, "The contest's owner has removed this run.");
  }

  // A run counts as it was first sent, so a slowed one cannot come again as if at full speed.
  const bool keeps_row = own && (claimant || database_.find("SELECT merit FROM entries WHERE id = ?", own) >=
                                                 merit_of(valid.run));
  const std::int64_t id = keeps_row ? *own : put_row(own, contest, valid);
  if (keeps_row) database_.run("UPDATE entries SET name = ?2 WHERE id = ?1 AND name != ?2", id, valid.name);
  if (!claimant) database_.run("INSERT INTO claims VALUES (?, ?, ?)", contest, flaps, id);
  return entry(id);
}

std::int64_t Store::put_row(std::optional<std::int64_t> id, std::int64_t contest,
                            const ValidSubmission& valid) {
  const replay::Run& run = valid.run;
  // The tallies follow deletions and insertions, not updates.
  if (id) database_.run("DELETE FROM entries WHERE id = ?", id);
  database_.run(R"(
      INSERT INTO entries (id, contest, merit, player, name, score, ticks, speed, replay, entered, turn)
      VALUES (?1, ?2, ?3, ?, ?, ?, ?, ?, ?, ?,
              1 + ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND merit = ?3), 0)))",
                id, contest, merit_of(run), valid.player, valid.name, run.result.score, run.result.ticks,
                run.speed, replay::encode(run), valid.time);
  return database_.last_id();
}

std::optional<std::int64_t> Store::find_contest(const Contest& contest) {
  return database_.find("SELECT id FROM contests WHERE rules = ? AND mode = ? AND seed = ?", contest.rules,
                        contest.mode, contest.seed);
}

std::int64_t Store::add_contest(const Contest& contest) {
  if (const auto id = find_contest(contest)) return *id;
  database_.run("INSERT INTO contests (rules, mode, seed, day) VALUES (?, ?, ?, ?)", contest.rules,
                contest.mode, contest.seed, contest.day);
  return database_.last_id();
}

Entry Store::entry(std::int64_t id) {
  // The rank counts higher scores, then this score's flights that are as long or longer, less later ties.
  const Rows row = database_.query(R"(
      SELECT id, name, score, ticks, speed, replay, entered,
          (SELECT ifnull(sum(entries), 0) FROM tallies
           WHERE contest = own.contest AND shift = 24 AND merit > own.merit >> 24)
        + (SELECT sum(entries) FROM tallies
           WHERE contest = own.contest AND shift = 0 AND merit BETWEEN own.merit AND own.merit | 0xFFFFFF)
        - (SELECT count(*) FROM entries WHERE contest = own.contest AND merit = own.merit AND turn > own.turn)
      FROM entries AS own WHERE id = ?)",
                                   id);
  if (!row->executeStep()) throw StoreError("there is no entry " + std::to_string(id));
  return read_entry(row, row->getColumn(7).getInt64());
}

std::vector<Entry> Store::remove(std::span<const std::int64_t> ids) {
  std::vector<Entry> removed;
  database_.write([&] {
    for (const std::int64_t id : ids) {
      if (std::ranges::find(removed, id, &Entry::id) == removed.end()) removed.push_back(entry(id));
    }
    for (const std::int64_t id : ids) database_.run("DELETE FROM entries WHERE id = ?", id);
  });
  return removed;
}

Rows Store::ranked_rows(std::int64_t contest) {
  return database_.query(R"(
      SELECT id, name, score, ticks, speed, replay, entered FROM entries
      WHERE contest = ? ORDER BY merit DESC, turn)",
                         contest);
}

std::vector<Entry> Store::top(const Contest& contest, int count) {
  std::vector<Entry> entries;
  if (const auto id = find_contest(contest)) {
    for (const Rows rows = ranked_rows(*id); std::ssize(entries) < count && rows->executeStep();) {
      entries.push_back(read_entry(rows, std::ssize(entries) + 1));
    }
  }
  return entries;
}

void Store::for_each(const std::function<void(const Contest&, const Entry&)>& visit) {
  // While the outer query is open, the inner ones see the store as it does.
  const Rows contests = database_.query("SELECT id, rules, mode, seed, day FROM contests ORDER BY id DESC");
  while (contests->executeStep()) {
    const Contest contest{contests->getColumn(1).getInt(), contests->getColumn(2).getString(),
                          contests->getColumn(3).getInt64(), integer_or_null(contests->getColumn(4))};
    std::int64_t rank = 0;
    for (const Rows rows = ranked_rows(contests->getColumn(0).getInt64()); rows->executeStep();)
      visit(contest, read_entry(rows, ++rank));
  }
}

std::int64_t Store::data_version() { return database_.find("PRAGMA data_version").value_or(0); }

}  // namespace wingbeat::board
