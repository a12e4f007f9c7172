#pragma once

#include <span>
#include <variant>
#include <vector>

#include "board/contest.hpp"
#include "board/database.hpp"
#include "board/refusal.hpp"

namespace wingbeat::board {

/// The player's row as it then stands, or why the run was not taken.
using Outcome = std::variant<Entry, Refusal>;

/// All contests of one file. Several threads and processes may each have a Store of the same file.
/// A change is whole and on the disk when its function returns; after a StoreError, nothing has changed.
class Store {
 public:
  enum class IfMissing : std::uint8_t { create, fail };
  Store(const std::string& file, IfMissing if_missing);

  std::optional<ContestConfig> config();
  void set_config(const ContestConfig& config);

  /// Stores the submissions in order, with one write to the disk. Storing one again changes nothing.
  std::vector<Outcome> enter(std::span<const ValidSubmission> submissions);
  /// Removes these entries and returns them. If one is missing, it throws and removes none.
  std::vector<Entry> remove(std::span<const std::int64_t> ids);

  /// The contest's best `count` entries, best first.
  std::vector<Entry> top(const Contest& contest, int count);
  /// Visits every entry: the latest contest first, and in each the best first.
  void for_each(const std::function<void(const Contest&, const Entry&)>& visit);
  /// A number that changes whenever another Store has written.
  std::int64_t data_version();

 private:
  Outcome enter_one(const ValidSubmission& valid);
  std::optional<std::int64_t> find_contest(const Contest& contest);
  std::int64_t add_contest(const Contest& contest);
  std::int64_t put_row(std::optional<std::int64_t> id, std::int64_t contest, const ValidSubmission& valid);
  Entry entry(std::int64_t id);
  Rows ranked_rows(std::int64_t contest);

  Database database_;
};

}  // namespace wingbeat::board
