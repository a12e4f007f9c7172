#pragma once

#include <optional>
#include <variant>

#include "assets/card_pictures.hpp"
#include "base/geometry.hpp"
#include "sim/course.hpp"

// The pictures that a widget can show beside its words. src/present/widgets/art_painter.cpp paints each.
namespace wingbeat::ui {

struct Logo {
  bool operator==(const Logo&) const = default;
};

/// The bird in the plumage that the scene previews.
struct PlumagePreview {
  bool operator==(const PlumagePreview&) const = default;
};

struct PlayerBird {
  int player;  ///< From 1.
  bool operator==(const PlayerBird&) const = default;
};

struct Medal {
  int rank;  ///< From 1.
  bool won;
  bool operator==(const Medal&) const = default;
};

struct Stars {
  int won;
  int slowed;  ///< How many of those were won only at a slower speed.
  bool operator==(const Stars&) const = default;
};

/// A course on the journey's map.
struct MapStop {
  int number;
  sim::Course course;
  Stars stars;
  bool next;  ///< The bird waits beside it.
  bool operator==(const MapStop&) const = default;
};

/// A whole made course, with a frame round the world pixels that are `in_view`.
struct CoursePicture {
  sim::Course course;
  Rect in_view{};
  std::optional<int> fault_x{};  ///< The world's column at which it is too tight.
  bool operator==(const CoursePicture&) const = default;
};

/// A button with a `CoursePicture` has room for two lines of words at this height, and for one below it.
inline constexpr int course_card_height = 76;

using Art = std::variant<std::monostate, Logo, PlumagePreview, PlayerBird, Medal, Stars, MapStop,
                         CoursePicture, assets::CardPicture>;

}  // namespace wingbeat::ui
