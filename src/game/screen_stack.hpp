#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace wingbeat::game {

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// The open screens. The lowest shows the player's round, and menus lie over it.
class ScreenStack {
 public:
  /// What has happened since the last `take_change`.
  enum class Change : std::uint8_t { none, contents, screen };

  ScreenStack();
  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  ~ScreenStack();

  Screen& top() const { return *open_.back(); }
  /// Counted from the lowest.
  Screen& at(int depth) const { return *open_[depth]; }
  int size() const { return static_cast<int>(open_.size()); }

  void push(ScreenPtr screen);
  void pop();
  void replace(ScreenPtr screen);
  /// Replaces all screens.
  void reset(ScreenPtr screen);
  /// Has the top screen laid out again. After a press this is done anyway.
  void lay_out_again();

  /// A screen that closes itself lives on until this is called.
  Change take_change();

 private:
  std::vector<ScreenPtr> open_;
  std::vector<ScreenPtr> closed_;
  Change change_ = Change::none;
};

}  // namespace wingbeat::game
