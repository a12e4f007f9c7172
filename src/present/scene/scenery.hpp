#pragma once

#include <array>

#include "present/scene/place.hpp"

namespace wingbeat::present {

/// The pictures of one place. Each is drawn when it first shows, unless `draw_ahead` was sooner.
class Scenery {
 public:
  /// Switches to a place, and forgets the pictures of any other.
  void move_to(const Place& place);

  /// Fills the rows between the bar and the ground with all that cannot be hit.
  void paint_backdrop(assets::Picture& frame, const Scene& scene, const Theme& theme);
  /// Fills the rows from the ground's edge down.
  void paint_ground(assets::Picture& frame, const Scene& scene);

  /// Draws one more of the pictures that a frame of this height can show. False when there is none.
  bool draw_ahead(int frame_height, const Scene& scene);

 private:
  void paint_clouds(assets::Picture& frame, const Scroll& scroll);
  void paint_layers(assets::Picture& frame, const Scroll& scroll, bool of_ground);

  const Place* place_ = nullptr;
  std::array<assets::ScrollingLayer, Place::most_layers> layers_;
  assets::ScrollingLayer cloud_bank_;
  std::array<assets::Picture, 14> clouds_;
};

}  // namespace wingbeat::present
