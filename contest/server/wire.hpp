// What the server tells its own pages. contest/wire.mjs makes the pages' types from the structs in this file,
// so keep to one member a line. None of it is a public interface.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "contest/server/json.hpp"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(wingbeat::contest::Json& json, const std::optional<Value>& value) {
    json = value ? wingbeat::contest::Json(*value) : nullptr;
  }
};

/// Lets a struct become JSON. The structured binding fails to compile if a member is left out.
#define WINGBEAT_AS_JSON(Type, ...)                                          \
  inline void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {  \
    [[maybe_unused]] const auto& [__VA_ARGS__] = nlohmann_json_t;            \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)) \
  }

namespace wingbeat::contest::wire {

/// Its times are seconds since 1970.
struct Contest {
  std::int64_t id;
  std::string mode;
  std::optional<std::int64_t> seed;   ///< Of an endless course.
  std::optional<std::string> course;  ///< The code of a made course.
  std::optional<int> day;             ///< Of a daily course, counted from 1970-01-01.
  std::int64_t started;
  std::optional<std::int64_t> ends;
  bool settled;  ///< The results are final.
  bool closed;   ///< To new players.
  bool ranks_by_arrival;
  std::int64_t entries;
  std::optional<int> heats;          ///< How many, in a game of heats.
  std::optional<std::string> title;  ///< Of a made course. Only the owner's page gets it.
};
WINGBEAT_AS_JSON(Contest, id, mode, seed, course, day, started, ends, settled, closed, ranks_by_arrival,
                 entries, heats, title)

struct Row {
  std::int64_t id;
  std::int64_t rank;
  std::string name;
  int score;
  int ticks;
  int flaps;
  int speed;
  std::optional<std::string> replay;  ///< Left out where it would be too much to send with every change.
};
WINGBEAT_AS_JSON(Row, id, rank, name, score, ticks, flaps, speed, replay)

struct State {
  std::string revision;  ///< Changes with any change to the store.
  Contest contest;
  bool daily;  ///< A new contest follows at midnight UTC.
  std::vector<Row> rows;
};
WINGBEAT_AS_JSON(State, revision, contest, daily, rows)

struct Refusal {
  std::string error;
  std::string reason;
};
WINGBEAT_AS_JSON(Refusal, error, reason)

struct Player {
  std::string name;                 ///< As everyone sees it.
  bool dealt;                       ///< The server chose the name.
  bool renamed;                     ///< The owner chose it.
  bool turned_down;                 ///< The owner has removed or declined the last name that they typed.
  std::optional<std::string> wish;  ///< A name that waits for the owner.
  std::optional<int> score;         ///< In the present contest.
};
WINGBEAT_AS_JSON(Player, name, dealt, renamed, turned_down, wish, score)

/// How one player stands in the present contest.
struct Standing {
  std::int64_t contest;
  std::optional<Player> player;  ///< Null if the server does not know them yet.
  std::optional<Row> row;
  bool tied;                                  ///< A row with the same score ranks above theirs.
  bool removed;                               ///< They have no row because the owner removed it.
  std::optional<Refusal> refusal;             ///< What their next run would meet.
  std::vector<std::optional<Player>> others;  ///< Those who share the device, as they were asked for.
};
WINGBEAT_AS_JSON(Standing, contest, player, row, tied, removed, refusal, others)

/// A typed name that waits for the owner.
struct Wish {
  std::int64_t player;
  std::string name;
  std::string wish;
};
WINGBEAT_AS_JSON(Wish, player, name, wish)

struct Overview {
  Contest shown;
  std::vector<Contest> contests;  ///< The present one comes first.
  bool daily;
  bool approves_names;
  std::vector<Wish> wishes;
  std::vector<Row> listed;
  std::vector<Row> removed;
  std::vector<Row> kept_out;  ///< Of all contests.
};
WINGBEAT_AS_JSON(Overview, shown, contests, daily, approves_names, wishes, listed, removed, kept_out)

struct Choice {
  std::string name;
  std::string value;  ///< A mode, or a course's code.
};
WINGBEAT_AS_JSON(Choice, name, value)

struct Choices {
  std::vector<Choice> modes;
  std::vector<Choice> journey;
};
WINGBEAT_AS_JSON(Choices, modes, journey)

/// A pasted course, with a flight that proves it passable.
struct Preview {
  std::string course;
  std::string title;
  std::string mode;
  std::string replay;
  int ticks;
};
WINGBEAT_AS_JSON(Preview, course, title, mode, replay, ticks)

struct HandIn {
  std::int64_t id;
  std::string maker;
  std::string title;
  std::string course;
};
WINGBEAT_AS_JSON(HandIn, id, maker, title, course)

struct HandIns {
  std::vector<HandIn> courses;  ///< The latest comes first.
};
WINGBEAT_AS_JSON(HandIns, courses)

/// How the local network reaches a server that a double click started.
struct Lan {
  bool open;
  std::vector<std::string> addresses;
  int devices;
};
WINGBEAT_AS_JSON(Lan, open, addresses, devices)

struct Host {
  std::optional<Lan> lan;  ///< Null for `serve`.
  std::string store;
  bool wsl;
};
WINGBEAT_AS_JSON(Host, lan, store, wsl)

/// A player in a game of heats.
struct Bird {
  std::int64_t player;
  std::int64_t row;  ///< 0, with an empty name, if the owner has removed them.
  std::string name;
  int place;  ///< In the heat, once that is decided.
  int points;
};
WINGBEAT_AS_JSON(Bird, player, row, name, place, points)

struct Room {
  std::int64_t contest;
  int heats;  ///< 0 if the contest is a list.
  int flown;
  int speed;
  bool racing;  ///< From a heat's countdown to its decision.
  bool over;
  bool held;                          ///< The next heat waits for the owner.
  bool broken;                        ///< The next heat was begun once, and broken off.
  std::vector<Bird> present;          ///< Empty while `racing`.
  std::optional<std::int64_t> start;  ///< Tells the heat that flies, or last flew, from all others.
  std::optional<std::string> course;  ///< A replay on that heat's course.
  std::vector<Bird> racers;
};
WINGBEAT_AS_JSON(Room, contest, heats, flown, speed, racing, over, held, broken, present, start, course,
                 racers)

/// One server-sent event.
struct Update {
  std::optional<Room> room;             ///< If it has changed.
  std::int64_t clock;                   ///< Milliseconds since the heat's start; negative in its countdown.
  std::optional<std::int64_t> next_in;  ///< Milliseconds to the next countdown.
  std::vector<std::vector<int>> moves;  ///< Each is a racer's index, tick, 1 if it flies on, and new flaps.
};
WINGBEAT_AS_JSON(Update, room, clock, next_in, moves)

/// The answer to a pupil's report.
struct Receipt {
  std::optional<std::int64_t> player;  ///< Null until they have joined.
  std::optional<std::int64_t> start;   ///< Of the room's heat, if they are in it.
  int tick;                            ///< How far the server has flown their bird.
  std::optional<int> place;            ///< Once they are down. It may still improve.
  std::optional<std::string> foul;     ///< "behind" or "ahead", if that is why they are out.
};
WINGBEAT_AS_JSON(Receipt, player, start, tick, place, foul)

}  // namespace wingbeat::contest::wire
