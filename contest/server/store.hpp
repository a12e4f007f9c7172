#pragma once

#include <span>
#include <variant>
#include <vector>

#include "contest/server/contest.hpp"
#include "contest/server/database.hpp"
#include "contest/server/refusal.hpp"

namespace wingbeat::contest {

/// The player's row as it then stands, or why the run was not taken.
using Outcome = std::variant<Entry, Refusal>;

/// How one player stands in one contest.
struct Standing {
  std::optional<Entry> entry;      ///< Their listed row.
  bool tied = false;               ///< A row with the same score ranks above it.
  bool removed = false;            ///< They have no row because the owner removed it.
  std::optional<Refusal> refusal;  ///< What their next run would meet.
};

/// A course that a player has handed in.
struct HandIn {
  std::int64_t id;
  std::string maker;  ///< The player's name.
  std::string code;
};

/// All contests of one file. Several processes may each have a Store of the same file. A change is whole and
/// in that file when its function returns; after a StoreError or a Refusal, nothing has changed.
class Store {
 public:
  Store(const std::string& file, Access access);

  /// Throws if the store is damaged or read-only. Returns why it cannot be written just now, such as a full
  /// disk.
  std::optional<std::string> check_health();
  /// A number that changes whenever another Store has written. None while one is writing.
  std::optional<std::int64_t> data_version() { return database_.data_version(); }
  /// A number that changes whenever this Store has written.
  std::int64_t changes() const { return database_.changes(); }

  // Contests, in store_contests.cpp. Making one the present contest ends the one before.

  /// What is being served. Only a new store has no plan.
  std::optional<Plan> plan();
  Contest present() { return contest(database_.find("SELECT contest FROM plan").value_or(0)); }
  /// Throws a Refusal if the id is unknown.
  Contest contest(std::int64_t id);
  /// The contests that are open-ended or end after `time`: the present one first, and then the latest.
  std::vector<Contest> contests(Time time = -1);
  /// Starts a new contest with an empty list.
  void start(const Plan& plan, Time now);
  /// Makes a stored contest the present one, with a new end. Only today's can be `daily`.
  void reopen(std::int64_t id, std::optional<Time> ends, bool daily, Time now);
  /// Goes on with the latest contest on the plan's course, or starts the first one.
  void resume(const Plan& plan, Time now);
  void set_closed(std::int64_t id, bool closed);
  /// The contests whose results are not final: the present one, and any that has just ended.
  std::vector<Contest> unsettled();
  /// Makes the results final, if the contest has ended.
  void settle(std::int64_t id, Time now);
  /// The course options with which the server was last started, if the store knows them.
  std::optional<std::string> options();
  void set_options(const std::string& options);

  // Players and their courses, in store_players.cpp. Names have passed `clean_name`.

  std::optional<Player> player(const std::string& secret);
  /// Gives a new player a nickname in their language, and takes the name that they have typed, if any.
  Player register_player(const std::string& secret, const std::optional<std::string>& name,
                         std::string_view language);
  /// Whether typed names wait for the owner.
  bool approves_names();
  void set_approves_names(bool approves);
  /// The players whose names wait.
  std::vector<Player> wishes();
  /// Throws a Refusal unless `wish` is the player's latest.
  void answer_wish(std::int64_t player, const std::string& wish, bool granted);
  /// Keeps a course in place of the player's last. Throws a Refusal if they are kept out.
  Player hand_in(const std::string& secret, const std::string& code, std::string_view language);
  /// The latest `count` that are not removed.
  std::vector<HandIn> hand_ins(int count);
  void set_hand_in_removed(std::int64_t id, bool removed);

  // Entries, in store.cpp.

  /// Stores the submissions in order, with one write to the disk. Storing one again changes nothing.
  std::vector<Outcome> enter(std::span<const ValidSubmission> submissions);
  /// Throws a Refusal if the id is unknown.
  Entry entry(std::int64_t id);
  Standing standing(const Contest& contest, const std::string& secret);
  /// The contest's best `count` entries of this status, best first.
  std::vector<Entry> top(std::int64_t contest, int count, Status status = Status::listed);
  /// The entries, of any contest, whose players are kept out.
  std::vector<Entry> kept_out(int count);
  /// Visits the contest's listed entries, best first.
  void for_each(std::int64_t contest, const std::function<void(const Entry&)>& visit);

  // Games of heats, in store_heats.cpp. A player's entry holds their points, and has no replay.

  /// Gives the player a row in the present contest. Throws a Refusal if they may not fly in it.
  void join(const std::string& secret, std::string_view language, Time now);
  int heats_flown(std::int64_t contest);
  Roster roster(std::int64_t contest);
  /// Notes that a heat has begun, so that it is known as broken off if no results follow.
  void begin_heat(std::int64_t contest, int heat);
  /// Stores one heat's results, and after the last heat ends the contest. Storing them again changes nothing.
  void record_heat(std::int64_t contest, std::span<const HeatResult> results, Time now);
  /// The heats that an entry's player flew.
  std::vector<HeatResult> heats_of(std::int64_t entry);

  // The owner's changes to entries, in store_moderation.cpp.

  /// Takes entries off their lists or puts them back. Returns them as they were. While an entry is off its
  /// list, its player cannot have its name.
  std::vector<Entry> set_status(std::span<const std::int64_t> ids, Status status);
  /// Gives an entry and its player a clean name that they cannot change. Without one, they have their own
  /// again. Returns the name that the owner had given before.
  std::optional<std::string> rename(std::int64_t id, const std::optional<std::string>& name);

 private:
  std::int64_t add_contest(const Contest& contest, Time now);
  void make_present(std::int64_t id, std::optional<Time> ends, bool daily, Time now);

  Player player_with(const std::string& hash);
  Player put_player(const std::string& hash, const std::optional<std::string>& name,
                    std::string_view language);
  bool has_lost_name(const std::string& hash, const std::string& name);
  std::optional<Refusal> refusal_of_name(const std::string& hash, const std::optional<std::string>& name);
  void show_name(const std::string& hash);

  Outcome enter_one(const ValidSubmission& valid);
  std::optional<std::int64_t> row_of(std::int64_t contest, const std::string& player, Status status);
  std::optional<Refusal> refusal_of_player(const Contest& contest, const std::string& player);
  std::optional<Refusal> refusal_of_run(const Contest& contest, const std::string& player,
                                        const std::string& flaps);
  std::int64_t put_row(std::optional<std::int64_t> id, const std::string& player, const std::string& name,
                       const ValidSubmission& valid);
  void visit_rows(std::int64_t contest, Status status, std::int64_t count,
                  const std::function<void(const Entry&)>& visit);

  void add_up_points(std::int64_t contest);

  std::string player_of(std::int64_t id);
  void take_off(std::int64_t id, Status status);
  void put_back(std::int64_t id);

  Database database_;
};

}  // namespace wingbeat::contest
