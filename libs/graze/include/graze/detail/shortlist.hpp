// A move looks at its walls several times. One pass checks their range and notes the few that are near, so
// that the others need not be looked at again.
#pragma once

#include <array>
#include <cstddef>

#include "../results.hpp"
#include "geometry.hpp"
#include "path.hpp"

namespace graze::detail {

/// A source, as source.hpp describes them, for the walls of another. That one also has:
///
///   gather(area, note)  calls `note(rect, index, handle)` for the walls that touch `area`, by rising index,
///                       ignored ones too, and returns whether all walls are in range
///   response(handle)    a wall's response as it is now, since a callback may have changed it
template <class Source>
class Shortlist {
  using W = Wide<typename Source::Number>;

 public:
  using Number = typename Source::Number;

  constexpr Shortlist(const Source& all, const Bounds<W>& area) : all_(all), area_(area) {
    in_range_ =
        all.gather(area, [this](const Rect<W>& rect, std::size_t index, typename Source::Handle handle) {
          if (count_ < near_.size()) near_[count_] = {rect, index, handle};
          ++count_;
        });
  }

  constexpr bool in_range() const { return in_range_; }

  constexpr void each_in(const Bounds<W>& bounds, auto&& visit) const {
    covers(bounds) ? each_noted(bounds, visit) : all_.each_in(bounds, visit);
  }

  constexpr void each_along(const Stretch<W>& stretch, auto&& visit) const {
    const Bounds<W> way = stretch.path.bounds();
    covers(way) ? each_noted(way, visit) : all_.each_along(stretch, visit);
  }

 private:
  struct Noted {
    Rect<W> rect;
    std::size_t index;
    typename Source::Handle handle;
  };

  constexpr bool covers(const Bounds<W>& bounds) const {
    return count_ <= near_.size() && area_.holds(bounds);
  }

  constexpr void each_noted(const Bounds<W>& bounds, auto& visit) const {
    for (std::size_t turn = 0; turn < count_; ++turn) {
      const auto& [rect, index, handle] = near_[turn];
      if (bounds.misses(rect)) continue;
      const Response response = all_.response(handle);
      if (response != Response::ignore) visit(Found<W>{rect, response, index});
    }
  }

  const Source& all_;
  Bounds<W> area_;
  std::array<Noted, 64> near_;
  std::size_t count_ = 0;
  bool in_range_ = false;
};

}  // namespace graze::detail
