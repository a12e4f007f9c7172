// A slow move, found by other means than the library's: the scene is magnified until every touch falls on an
// even tick, and the mover crawls through it, feeling its way.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

#include "box_oracle.hpp"
#include "support.hpp"

namespace graze::test {

struct Touch {
  double time;
  Vec<int> normal;
  std::size_t wall;
  Vec<double> at;
};

struct CrawledMove {
  Box<int> box;
  std::vector<Touch> turns{};     ///< The walls that decided.
  std::vector<Touch> contacts{};  ///< Those, the walls that tied with them, and those that were crossed.
  bool stopped = false;
};

/// For a small mover that is in no solid wall.
class Crawl {
 public:
  Crawl(const Box<int>& mover, Vec<int> delta, const std::vector<Wall<int>>& walls)
      : ticks_(2 * std::max(std::abs(delta.x), 1) * std::max(std::abs(delta.y), 1)),
        walls_(as(walls, ticks_)),
        box_(as(mover, ticks_)),
        delta_(delta),
        result_{mover} {}

  CrawledMove run() {
    for (std::size_t wall = 0; wall < walls_.size(); ++wall) {
      if (walls_[wall].response == Response::cross && inside(box_, walls_[wall].box))
        result_.contacts.push_back(touch(wall, {}));
    }
    for (;; ++tick_) {
      bounced_ = {};
      while (!result_.stopped && !blockers(delta_).empty()) turn();
      if (result_.stopped || tick_ == ticks_) break;
      cross();
      box_ = shifted(box_, delta_);
    }
    result_.box.left = box_.left / ticks_;
    result_.box.top = box_.top / ticks_;
    return result_;
  }

 private:
  Touch touch(std::size_t wall, Vec<int> normal) const {
    const double ticks = ticks_;
    return {tick_ / ticks, normal, wall, {box_.left / ticks, box_.top / ticks}};
  }

  Vec<int> normal(bool sideways) const {
    return sideways ? Vec{delta_.x > 0 ? -1 : 1, 0} : Vec{0, delta_.y > 0 ? -1 : 1};
  }

  /// The walls that forbid `step`, the strongest first.
  std::vector<std::size_t> blockers(Vec<int> step) const {
    std::vector<std::size_t> found;
    for (const Response response : {Response::stop, Response::bounce, Response::slide, Response::one_way}) {
      for (std::size_t index = 0; index < walls_.size(); ++index) {
        const Wall<int>& wall = walls_[index];
        if (wall.response == response && inside(shifted(box_, step), wall.box) &&
            (is_solid(response) || box_.top + box_.height <= wall.box.top))
          found.push_back(index);
      }
    }
    return found;
  }

  /// Feels for a passage with thin probes around the mover.
  bool enters_upright_passage() const {
    const auto probe = [&](Box<int> box) { return inside(box, solid_boxes(walls_)); };
    const auto [left, top, width, height] = box_;
    const Vec<int> ahead{delta_.x > 0 ? left + width : left - 1, delta_.y > 0 ? top + height : top - 1};
    const Vec<int> behind{delta_.x < 0 ? left + width : left - 1, delta_.y < 0 ? top + height : top - 1};
    return probe({behind.x, ahead.y, 1, 1}) &&
           (!probe({ahead.x, behind.y, 1, 1}) ||
            (probe({left, behind.y, width, 1}) && !probe({behind.x, top, 1, height})));
  }

  void turn() {
    auto met = blockers({0, delta_.y});
    bool sideways = met.empty();
    if (sideways) met = blockers({delta_.x, 0});
    if (met.empty()) {
      met = blockers(delta_);
      sideways = is_solid(walls_[met[0]].response) && enters_upright_passage();
    }
    result_.turns.push_back(touch(met[0], normal(sideways)));
    for (const std::size_t wall : met) {
      if (!sideways || is_solid(walls_[wall].response))
        result_.contacts.push_back(touch(wall, normal(sideways)));
    }
    const Response response = walls_[met[0]].response;
    int& speed = sideways ? delta_.x : delta_.y;
    speed =
        response == Response::bounce && !std::exchange(sideways ? bounced_.x : bounced_.y, true) ? -speed : 0;
    result_.stopped = response == Response::stop;
  }

  void cross() {
    for (std::size_t index = 0; index < walls_.size(); ++index) {
      const Box<int>& wall = walls_[index].box;
      if (walls_[index].response != Response::cross || inside(box_, wall) ||
          !inside(shifted(box_, delta_), wall))
        continue;
      result_.contacts.push_back(touch(index, normal(inside(shifted(box_, {delta_.x, 0}), wall))));
    }
  }

  int ticks_;
  int tick_ = 0;
  std::vector<Wall<int>> walls_;
  Box<int> box_;
  Vec<int> delta_;
  Vec<bool> bounced_{};
  CrawledMove result_;
};

}  // namespace graze::test
