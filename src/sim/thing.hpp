#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/geometry.hpp"
#include "sim/obstacle.hpp"
#include "sim/zone.hpp"

// The things that can stand on a made course, and `kinds`, the table with a row for each kind of thing. JSON,
// the codes, the checks and the editor all go by that table.
namespace wingbeat::sim {

inline constexpr int max_obstacles = 100;
inline constexpr int max_dragonflies = 100;
inline constexpr int max_zones = 100;
/// Pixels from the start within which no obstacle may stand, so that a round never begins in one.
inline constexpr int least_first_x = 64;
/// The most pixels from the start or an obstacle to the next obstacle, and from the last one to anything
/// else.
inline constexpr int longest_step = 2000;
/// Nothing lies further from the start, which bounds the work of a proof.
inline constexpr int furthest_x = 60'000;
inline constexpr int least_zone_width = assets::bird_size;

/// An index into `kinds`. Course codes store these numbers.
enum class Kind : std::uint8_t { obstacle = 0, dragonfly = 1, zone = 2 };

/// One thing on a made course, in pixels. It uses `x` and the fields in its kind's row, and the rest are 0.
/// Things compare in the order in which a course lists them.
struct Thing {
  int x = 0;  ///< Its left edge, or a dragonfly's centre.
  Kind kind = Kind::obstacle;
  int y = 0;
  int width = 0;
  int gap_top = 0;
  int gap_bottom = 0;
  int variant = 0;  ///< An obstacle's `Layout`, or a zone's `ZoneKind`.
  int swing = 0;
  int lowest_at = 0;

  static constexpr Thing of(const Obstacle& obstacle) {
    return {.x = obstacle.x,
            .gap_top = obstacle.gap_top,
            .gap_bottom = obstacle.gap_bottom,
            .variant = static_cast<int>(obstacle.layout),
            .swing = obstacle.swing,
            .lowest_at = obstacle.lowest_at};
  }
  static constexpr Thing of(const Zone& zone) {
    return {.x = zone.x, .kind = Kind::zone, .width = zone.width, .variant = static_cast<int>(zone.kind)};
  }
  static constexpr Thing dragonfly(Point centre) {
    return {.x = centre.x, .kind = Kind::dragonfly, .y = centre.y};
  }

  constexpr Obstacle as_obstacle(int index = 0) const {
    return {index, x, gap_top, gap_bottom, static_cast<Layout>(variant), swing, lowest_at};
  }
  constexpr Zone as_zone() const { return {static_cast<ZoneKind>(variant), x, width}; }
  /// The first column after it. Two things of one kind may touch, but not overlap.
  constexpr int right() const;

  auto operator<=>(const Thing&) const = default;
};

/// A number that things of some kind have, besides `x`.
struct Field {
  std::string_view name;  ///< In JSON.
  int Thing::* member;
  int least;
  int most;
  int bits;               ///< How many it takes in a code. That never changes, once released.
  bool optional = false;  ///< Whether it may be left out, and then is 0.
  std::span<const std::string_view> words{};  ///< If it is a choice, what JSON calls each value.
};

/// Where the editor can pick a thing up. The whole of it moves, and an edge resizes it.
enum class Handle : std::uint8_t { whole, gap_top, gap_bottom, left, right };

/// Describes one kind of thing.
struct KindRow {
  std::string_view name;    ///< In messages, and the key under which JSON blames one.
  std::string_view plural;  ///< Also the name of its list in JSON.
  int most;                 ///< How many a course may have.
  int least_x;              ///< How near to the start one may stand.
  int width;   ///< The fixed width of such a thing, or 0 if it is a point or has a `Thing::width`.
  int points;  ///< For passing or catching one.
  std::span<const Field> fields;
  std::span<const Handle> handles;
};

inline constexpr std::array obstacle_fields{
    Field{"gap_top", &Thing::gap_top, 0, field_height, 9},
    Field{"gap_bottom", &Thing::gap_bottom, 0, field_height, 9},
    Field{"layout", &Thing::variant, 0, layout_names.size() - 1, 3, true, layout_names},
    Field{"swing", &Thing::swing, 0, widest_swing, 6, true},
    Field{"lowest_at", &Thing::lowest_at, 0, swing_period - 1, 9, true},
};
inline constexpr std::array dragonfly_fields{Field{"y", &Thing::y, 0, field_height, 9}};
inline constexpr std::array zone_fields{
    Field{"width", &Thing::width, least_zone_width, furthest_x, 16},
    Field{"kind", &Thing::variant, 0, zone_names.size() - 1, 5, false, zone_names},
};

inline constexpr std::array obstacle_handles{Handle::whole, Handle::gap_top, Handle::gap_bottom};
inline constexpr std::array dragonfly_handles{Handle::whole};
inline constexpr std::array zone_handles{Handle::whole, Handle::left, Handle::right};

/// By `Kind`. A new kind goes at the end.
inline constexpr std::array kinds{
    KindRow{"obstacle", "obstacles", max_obstacles, least_first_x, assets::obstacle_width, 1, obstacle_fields,
            obstacle_handles},
    KindRow{"dragonfly", "dragonflies", max_dragonflies, 0, 0, 1, dragonfly_fields, dragonfly_handles},
    KindRow{"zone", "zones", max_zones, 0, 0, 0, zone_fields, zone_handles},
};
inline constexpr int kind_count = static_cast<int>(kinds.size());

constexpr const KindRow& row_of(Kind kind) { return kinds[static_cast<std::size_t>(kind)]; }

constexpr int Thing::right() const { return x + row_of(kind).width + width; }

}  // namespace wingbeat::sim
