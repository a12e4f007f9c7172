// graze: what a wall does to a mover, and what the queries return. Every other header includes this one.
//
// A `normal` is a unit step on one axis, away from the wall. A `time` is the part of the whole move that was
// done, from 0 to 1: a Fraction for integers. A `wall` is an index into the walls of the call.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "detail/geometry.hpp"

namespace graze {

enum class Response : std::uint8_t {
  slide,    ///< Blocks the mover, which goes on along it.
  stop,     ///< Ends the move.
  bounce,   ///< Mirrors the rest of the move.
  cross,    ///< Lets the mover through, and is reported.
  ignore,   ///< Is not there.
  one_way,  ///< As `slide` to a mover that comes down on its top; otherwise not there.
};

template <class T>
struct SweepHit {
  Vec<T> normal{};
  detail::Time<T> time{};
  Vec<T> overlap{};  ///< The push out if the mover started inside, else zero.
};

template <class T>
struct MoveHit : SweepHit<T> {
  std::size_t wall = 0;
  Response response = Response::slide;
  Box<T> box{};  ///< Where the mover was then: flush with the wall, and rounded along it.

  /// What this hit leaves of `velocity`. One that leads away from the wall stays as it is, so a ball that
  /// meets two bricks at once turns round once.
  ///
  ///     for (const auto& hit : moved.hits)
  ///       velocity = hit.deflect(velocity);
  [[nodiscard]] constexpr Vec<T> deflect(Vec<T> velocity) const noexcept {
    const bool sideways = this->normal.x != 0;
    const T away = sideways ? this->normal.x : this->normal.y;
    T& speed = sideways ? velocity.x : velocity.y;
    if (response == Response::cross || speed == 0 || (speed < 0) == (away < 0)) return velocity;
    if (response == Response::stop) return {};
    // The lowest integer has no opposite.
    speed = response == Response::bounce ? -std::max(speed, -std::numeric_limits<T>::max()) : 0;
    return velocity;
  }
};

namespace detail {

/// A wall, as the queries see it.
template <class W>
struct Found {
  Rect<W> rect;
  Response response;
  std::size_t index;

  constexpr bool solid() const { return response != Response::cross && response != Response::one_way; }
};

template <class T>
class Hits {
 public:
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const MoveHit<T>& operator[](std::size_t index) const { return hits_[index]; }
  constexpr const MoveHit<T>* begin() const { return hits_.data(); }
  constexpr const MoveHit<T>* end() const { return hits_.data() + size_; }

  friend constexpr void append(Hits& hits, const MoveHit<T>& hit) {
    if (hits.size_ < hits.hits_.size()) hits.hits_[hits.size_++] = hit;
  }
  friend constexpr void shorten(Hits& hits, std::size_t size) { hits.size_ = size; }

 private:
  std::array<MoveHit<T>, 4> hits_{};
  std::size_t size_ = 0;
};

}  // namespace detail

template <class T>
struct MoveResult {
  Box<T> box{};  ///< Where the mover ends.
  /// The first four pushes and turns, in order. Only a mover that bounces can have more.
  detail::Hits<T> hits{};
  bool stuck = false;  ///< No room, or refused: `box` is the mover as given, and `hits` is empty.
};

template <class T>
struct CastHit {
  Box<T> box{};  ///< Where the mover stops.
  Vec<T> normal{};
  detail::Time<T> time{};
  std::size_t wall = 0;
};

template <class T>
struct RayHit {
  Vec<T> point{};   ///< On the wall's edge, unless the ray starts inside.
  Vec<T> normal{};  ///< Zero if it starts inside.
  detail::Time<T> time{};
  std::size_t wall = 0;
};

template <class T>
struct MeetHit {
  Box<T> a{}, b{};  ///< Where the two are then.
  Vec<T> normal{};  ///< From `b` towards `a`.
  detail::Time<T> time{};
};

struct MaskHit {
  Vec<std::int32_t> position{};  ///< The last free place of the mover's top left corner.
  Vec<std::int32_t> normal{};    ///< Against the blocked step; zero if the mover started overlapping.
  Fraction time{};               ///< Steps taken, out of |delta.x| + |delta.y|.
  Vec<std::int32_t> contact{};   ///< The topmost, then leftmost, blocking wall pixel, in world coordinates.
};

}  // namespace graze
