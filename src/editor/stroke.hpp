#pragma once

#include <map>
#include <vector>

#include "editor/stretch.hpp"

namespace wingbeat::editor {

/// A line drawn through the world, with one height for each column. It may be drawn in either direction, and
/// where it turns back the later part counts.
class Stroke {
 public:
  explicit Stroke(Point start) : last_(start) { extend(start); }

  void extend(Point to);
  Stretch stretch() const;
  /// Beyond its ends, the line goes on level.
  int height_at(int x) const;

 private:
  static constexpr int cell_width = 4;

  std::map<int, int> heights_;  ///< By cell.
  Point last_;
};

/// A tightness goes from 0 for loose gates to one less than this for a tight tunnel.
inline constexpr int tightness_count = 5;
inline constexpr int usual_tightness = 1;

struct Drawn {
  Things things;
  bool whole;  ///< False if the course was full before the line's end.
};

/// Replaces the obstacles and dragonflies under a stroke with gaps that follow it, and dragonflies on it.
/// Zones stay. The line is eased where it is too steep, also towards the obstacles on either side. That makes
/// nearly every result passable, and `pilot::CourseRepairer` can mend the rest.
Drawn draw(const Things& things, const sim::Rules& rules, const Stroke& stroke, int tightness);

}  // namespace wingbeat::editor
