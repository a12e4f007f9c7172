#pragma once

#include <cstdint>
#include <span>

#include "present/frame.hpp"
#include "present/round/round.hpp"
#include "text/language.hpp"
#include "ui/layout.hpp"

namespace wingbeat::present {

/// Frames of runs for a picture file: the bar, but no controls.
class ReplayFrames {
 public:
  /// Takes at least one finished run, all on one course. The longest is the bird, and the others are its
  /// flock.
  ReplayFrames(std::span<const replay::Run> runs, const ui::Viewport& viewport, text::Language tr = {});

  /// The run that the camera follows.
  const replay::Run& run() const { return round_.run(); }
  /// The frame after `tick` ticks; those past the crash show the drop. Rising ticks cost only their
  /// difference.
  Frame at(std::int32_t tick);
  /// A frame of the crash, with the logo and the score, to go with a shared link. Made for
  /// `postcard_display`.
  Frame postcard(const Look& look);

 private:
  Frame frame(const Look& look);

  Round round_;
  ui::Viewport viewport_;
  text::Language tr_;
  ui::Layout layout_;
  std::uint32_t revision_ = 0;
};

inline constexpr ui::Display postcard_display{.size = {600, 480}};

}  // namespace wingbeat::present
