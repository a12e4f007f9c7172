#pragma once

#include <array>

#include "assets/strip.hpp"
#include "assets/town.hpp"
#include "present/theme.hpp"

namespace wingbeat::present {

/// The sky and the town: all that lies behind the course and cannot be hit.
class Backdrop {
 public:
  explicit Backdrop(assets::Town town = assets::draw_town());

  /// Fills the rows between the bar and the ground.
  void paint(assets::Picture& frame, const Scene& scene, const Theme& theme) const;

 private:
  struct Layer {
    assets::Panorama strip;
    int bottom;  ///< The row of the frame from which nearer things hide it.
    int pace;    ///< In 256ths of the course's.
  };

  void paint_clouds(assets::Picture& frame, std::int64_t drift) const;
  void paint_smoke(assets::Picture& frame, std::int64_t distance, std::int64_t clock) const;

  std::array<Layer, 4> layers_;  ///< From the cloud bank to the nearest houses.
  std::array<assets::Picture, 14> clouds_;
  assets::Chimneys chimneys_;
};

}  // namespace wingbeat::present
