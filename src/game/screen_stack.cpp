#include "game/screen_stack.hpp"

#include <utility>

#include "game/screen.hpp"

namespace wingbeat::game {

ScreenStack::ScreenStack() = default;
ScreenStack::~ScreenStack() = default;

void ScreenStack::push(ScreenPtr screen) {
  open_.push_back(std::move(screen));
  change_ = Change::screen;
}

void ScreenStack::pop() {
  closed_.push_back(std::move(open_.back()));
  open_.pop_back();
  change_ = Change::screen;
}

void ScreenStack::replace(ScreenPtr screen) {
  pop();
  push(std::move(screen));
}

void ScreenStack::reset(ScreenPtr screen) {
  while (!open_.empty()) pop();
  push(std::move(screen));
}

void ScreenStack::lay_out_again() {
  if (change_ == Change::none) change_ = Change::contents;
}

ScreenStack::Change ScreenStack::take_change() {
  closed_.clear();
  return std::exchange(change_, Change::none);
}

}  // namespace wingbeat::game
