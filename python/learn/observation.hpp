#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "learn/episode.hpp"

// What an agent sees. Trained agents depend on every number here, so none may change under one name.
namespace wingbeat::learn {

struct Range {
  float low;
  float high;
};

/// What is further off, as only on a made course, or is missing, is reported at this distance.
inline constexpr float furthest_feature = 6;

/// Features count in hundreds: of pixels, of pixels a second, of degrees. Up is positive.
inline constexpr std::array<Range, 30> feature_ranges{{
    {0, 4},                  // The bird's height above the ground
    {-5, 5},                 // Its upward speed
    {0, 3},                  // Its forward speed
    {-1, 1},                 // Its tilt
    {-1, furthest_feature},  // The first obstacle: its left edge, from the bird's centre
    {-4, 4},                 //   The top of its gap, likewise
    {-4, 4},                 //   The bottom
    {-2, 2},                 //   The gap's upward speed
    {-2, 2},                 //   The gap's height above the middle of its ride
    {-1, furthest_feature},  // The same for the second
    {-4, 4},
    {-4, 4},
    {-2, 2},
    {-2, 2},
    // Only `Full` has the rest.
    {-1, furthest_feature},  // The next dragonfly: its centre, from the bird's
    {-4, 4},                 //   Its height above the bird
    {-1, furthest_feature},  // The finish
    {0, furthest_feature},   // The zone that the bird is in: its end
    {0, 1},                  //   Whether it is a flip
    {0, 1},                  //   A lift
    {0, 1},                  //   A sink
    {0, 1},                  //   Fast
    {0, 1},                  //   Slow
    {0, furthest_feature},   // The next zone: its start
    {0, furthest_feature},   //   Its end, and then its kind as above
    {0, 1},
    {0, 1},
    {0, 1},
    {0, 1},
    {0, 1},
}};
using Features = std::array<float, 14>;
/// The features, and then what else lies ahead on a made course.
using Full = std::array<float, feature_ranges.size()>;

/// Rays leave the bird's centre one degree apart, from up through ahead to down. Each tells how far it goes,
/// as a fraction of `lidar_reach` pixels.
inline constexpr int lidar_reach = sim::field_height;
using Lidar = std::array<float, 180>;

/// A grey picture, row by row. Each cell tells how much of its square of the world is bird, dragonfly or
/// solid.
inline constexpr int pixels_side = 84;
using Pixels = std::array<std::uint8_t, std::size_t{pixels_side} * pixels_side>;

void observe(const Episode& episode, Features& features);
void observe(const Episode& episode, Full& full);
void observe(const Episode& episode, Lidar& lidar);
void observe(const Episode& episode, Pixels& pixels);

/// One kind of observation, for callers that choose at run time.
struct ObservationType {
  std::string_view name;
  std::size_t bytes;
  /// Stacked observations take turns in pieces of this size: whole ones, or pixels, which so get a channel
  /// for each.
  std::size_t piece_bytes;
  int nanoseconds;  ///< Roughly what a step with it takes.
  void (*observe)(const Episode& episode, void* into);
};

template <class Observation>
constexpr ObservationType make_observation_type(std::string_view name, int nanoseconds) {
  return {name, sizeof(Observation), std::is_same_v<Observation, Pixels> ? 1 : sizeof(Observation),
          nanoseconds,
          [](const Episode& episode, void* into) { observe(episode, *static_cast<Observation*>(into)); }};
}

inline constexpr std::array observation_types{
    make_observation_type<Features>("features", 100), make_observation_type<Full>("full", 120),
    make_observation_type<Lidar>("lidar", 500), make_observation_type<Pixels>("pixels", 2000)};

}  // namespace wingbeat::learn
