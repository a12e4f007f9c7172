#include "contest/server/store.hpp"

#include <sqlite3.h>

#include "contest/server/names.hpp"
#include "contest/server/schema.hpp"
#include "contest/server/secrets.hpp"
#include "replay/code.hpp"
#include "replay/digits.hpp"

namespace wingbeat::contest {
namespace {

/// The order of `replay::ranks_above` as a number that an index can hold. The greater ranks first.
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

/// Makes an entry of the columns id, name, given_name, score, ticks, speed, replay, entered and status.
Entry read_entry(const Rows& row, std::int64_t rank) {
  const auto status = static_cast<Status>(row->getColumn(8).getInt());
  const std::optional<std::string> given_name = text_or_null(row->getColumn(2));
  return {.id = row->getColumn(0).getInt64(),
          .rank = status == Status::listed ? rank : 0,
          .name = given_name.value_or(row->getColumn(1).getString()),
          .score = row->getColumn(3).getInt(),
          .ticks = row->getColumn(4).getInt(),
          .speed = row->getColumn(5).getInt(),
          .replay = row->getColumn(6).getString(),
          .entered = row->getColumn(7).getInt64(),
          .status = status,
          .renamed = given_name.has_value()};
}

}  // namespace

Store::Store(const std::string& file, Access access) : database_(file, access) {
  try {
    prepare_schema(database_, access);
  } catch (const StoreError& error) {
    database_.rethrow_with_file(error);
  }
}

std::optional<std::string> Store::check_health() {
  try {
    const Rows report = database_.query("PRAGMA integrity_check(1)");
    if (!report->executeStep() || report->getColumn(0).getString() != "ok")
      throw StoreError("", SQLITE_CORRUPT);
  } catch (const StoreError& error) {
    database_.rethrow_with_file(error);
  }
  try {
    database_.try_writing();
  } catch (const StoreError& error) {
    if (error.getErrorCode() == SQLITE_READONLY) throw;
    return error.what();
  }
  return std::nullopt;
}

std::vector<Outcome> Store::enter(std::span<const ValidSubmission> submissions) {
  std::vector<Outcome> outcomes;
  database_.write([&] {
    for (const ValidSubmission& valid : submissions) outcomes.push_back(enter_one(valid));
  });
  return outcomes;
}

Outcome Store::enter_one(const ValidSubmission& valid) {
  const std::int64_t contest = valid.contest.id;
  const std::string player = hash_secret(valid.player);
  if (auto refusal = refusal_of_player(valid.contest, player)) return *refusal;

  const std::string flaps = flaps_of(valid.run);
  const auto own = row_of(contest, player, Status::listed);
  const auto claimant =
      database_.find("SELECT entry FROM claims WHERE contest = ? AND flaps = ?", contest, flaps);
  if (claimant && claimant != own) {
    if (database_.find("SELECT 1 FROM entries WHERE id = ? AND status = 0", claimant)) {
      return Refusal(reasons::taken, "Someone else has already entered this run.");
    }
    return Refusal(reasons::removed, "The contest's owner has removed this run.");
  }
  if (auto refusal = refusal_of_name(contest, valid.name, own)) return *refusal;

  // A run counts as it was first sent, so a slowed one cannot come again as if at full speed.
  const bool keeps_run = own && (claimant || database_.find("SELECT merit FROM entries WHERE id = ?", own) >=
                                                 merit_of(valid.run));
  const std::int64_t id = keeps_run ? *own : put_row(own, player, valid);
  if (own) {
    database_.run("UPDATE entries SET name = ?2 WHERE id = ?1 AND name != ?2 AND given_name ISNULL", id,
                  valid.name);
  }
  if (!claimant) database_.run("INSERT INTO claims VALUES (?, ?, ?)", contest, flaps, id);
  return entry(id);
}

std::optional<std::int64_t> Store::row_of(std::int64_t contest, const std::string& player, Status status) {
  return database_.find(
      "SELECT id FROM entries INDEXED BY players WHERE contest = ? AND player = ? AND status = ?", contest,
      player, static_cast<int>(status));
}

std::optional<Refusal> Store::refusal_of_player(const Contest& contest, const std::string& player) {
  if (row_of(contest.id, player, Status::kept_out)) {
    return Refusal(reasons::kept_out, "The contest's owner keeps this player out.");
  }
  if (contest.closed && !row_of(contest.id, player, Status::listed) &&
      !row_of(contest.id, player, Status::removed)) {
    return Refusal(reasons::closed, "The contest is closed to new players.");
  }
  return std::nullopt;
}

/// A row that the owner has named takes no notice of its player's name.
std::optional<Refusal> Store::refusal_of_name(std::int64_t contest, const std::string& name,
                                              std::optional<std::int64_t> own) {
  if (!database_.find("SELECT 1 FROM refused_names WHERE contest = ? AND key = ?", contest, name_key(name)) ||
      database_.find("SELECT 1 FROM entries WHERE id = ? AND given_name NOTNULL", own)) {
    return std::nullopt;
  }
  return Refusal(reasons::removed_name, "The contest's owner has removed this name. Choose another.");
}

/// Adds a row, or with `id` gives that row the new run.
std::int64_t Store::put_row(std::optional<std::int64_t> id, const std::string& player,
                            const ValidSubmission& valid) {
  const replay::Run& run = valid.run;
  // A removed row keeps its turn, since it may be put back.
  database_.run(R"(
      INSERT INTO entries (id, contest, merit, player, name, score, ticks, speed, replay, entered, turn)
      VALUES (?1, ?2, ?3, ?, ?, ?, ?, ?, ?, ?, 1 + max(
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 0 AND merit = ?3), 0),
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 1 AND merit = ?3), 0),
          ifnull((SELECT max(turn) FROM entries WHERE contest = ?2 AND status = 2 AND merit = ?3), 0)))
      ON CONFLICT (id) DO UPDATE SET (merit, score, ticks, speed, replay, entered, turn) =
          (excluded.merit, excluded.score, excluded.ticks, excluded.speed, excluded.replay, excluded.entered, excluded.turn))",
                id, valid.contest.id, merit_of(run), player, valid.name, run.result.score, run.result.ticks,
                run.speed, replay::encode(run), valid.time);
  return id.value_or(database_.last_id());
}

Entry Store::entry(std::int64_t id) {
  // The rank counts higher scores, then this score's flights that are as long or longer, less later ties.
  const Rows row = database_.query(R"(
      SELECT id, name, given_name, score, ticks, speed, replay, entered, status,
          (SELECT ifnull(sum(entries), 0) FROM tallies
           WHERE contest = own.contest AND shift = 24 AND merit > own.merit >> 24)
        + (SELECT sum(entries) FROM tallies
           WHERE contest = own.contest AND shift = 0 AND merit BETWEEN own.merit AND own.merit | 0xFFFFFF)
        - (SELECT count(*) FROM entries
           WHERE contest = own.contest AND status = 0 AND merit = own.merit AND turn > own.turn)
      FROM entries AS own WHERE id = ?)",
                                   id);
  if (!row->executeStep()) throw Refusal(reasons::request, "There is no entry " + std::to_string(id) + ".");
  return read_entry(row, row->getColumn(9).getInt64());
}

Standing Store::standing(const Contest& contest, const std::string& secret, const std::string& name) {
  const std::string player = hash_secret(secret);
  const auto own = row_of(contest.id, player, Status::listed);
  Standing standing{.removed = !own && row_of(contest.id, player, Status::removed),
                    .refusal = refusal_of_player(contest, player)};
  if (!standing.refusal && !name.empty()) standing.refusal = refusal_of_name(contest.id, name, own);
  if (own) {
    const Entry row = entry(*own);
    const auto higher_scores = database_.find(R"(
        SELECT sum(entries) FROM tallies
        WHERE contest = ? AND shift = 24 AND merit > (SELECT merit >> 24 FROM entries WHERE id = ?))",
                                              contest.id, own);
    standing.tied = row.rank > higher_scores.value_or(0) + 1;
    standing.entry = row;
  }
  return standing;
}

Rows Store::ranked_rows(std::int64_t contest, Status status) {
  return database_.query(R"(
      SELECT id, name, given_name, score, ticks, speed, replay, entered, status FROM entries
      WHERE contest = ? AND status = ? ORDER BY merit DESC, turn)",
                         contest, static_cast<int>(status));
}

std::vector<Entry> Store::top(std::int64_t contest, int count, Status status) {
  std::vector<Entry> entries;
  for (const Rows rows = ranked_rows(contest, status); std::ssize(entries) < count && rows->executeStep();) {
    entries.push_back(read_entry(rows, std::ssize(entries) + 1));
  }
  return entries;
}

void Store::for_each(std::int64_t contest, const std::function<void(const Entry&)>& visit) {
  std::int64_t rank = 0;
  for (const Rows rows = ranked_rows(contest, Status::listed); rows->executeStep();)
    visit(read_entry(rows, ++rank));
}

}  // namespace wingbeat::contest
