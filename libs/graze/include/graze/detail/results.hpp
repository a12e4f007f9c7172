// What the queries return. The members are public interface; the type names are not, so use `auto`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "geometry.hpp"

namespace graze::detail {

template <class T>
struct SweepHit {
  Vec<T> normal{};   ///< A unit step along one axis, pointing away from the wall.
  Time<T> time{};    ///< The part of the move done at the touch, from 0 to 1.
  Vec<T> overlap{};  ///< The push out if the mover started inside, else zero.
};

template <class T>
struct MoveHit : SweepHit<T> {
  std::size_t wall = 0;  ///< An index into `walls`.
};

/// The hits of one move in the order they happened: at most a push and a stop on each axis.
template <class T>
class Hits {
 public:
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const MoveHit<T>& operator[](std::size_t index) const { return hits_[index]; }
  constexpr const MoveHit<T>* begin() const { return hits_.data(); }
  constexpr const MoveHit<T>* end() const { return hits_.data() + size_; }

  friend constexpr void append(Hits& hits, const MoveHit<T>& hit) { hits.hits_[hits.size_++] = hit; }

 private:
  std::array<MoveHit<T>, 4> hits_{};
  std::size_t size_ = 0;
};

template <class T>
struct MoveResult {
  Box<T> box{};  ///< Where the mover ends.
  Hits<T> hits{};
  bool stuck = false;  ///< The move was refused: `box` is the mover as given, and `hits` is empty.
};

struct MaskHit {
  Vec<std::int32_t> position{};  ///< The last free place of the mover's top left corner.
  Vec<std::int32_t> normal{};    ///< Against the blocked step; zero if the mover started overlapping.
  Fraction time{};               ///< Steps taken, out of |delta.x| + |delta.y|.
  Vec<std::int32_t> contact{};   ///< The topmost, then leftmost, blocking wall pixel, in world coordinates.
};

}  // namespace graze::detail
