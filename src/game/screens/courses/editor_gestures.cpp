#include "game/screens/courses/editor_gestures.hpp"

#include <algorithm>
#include <cmath>

namespace wingbeat::game {
namespace {

using Phase = ui::Touch::Phase;

/// The second finger of a pinch lands within this time, and before the first has gone this far.
constexpr ui::Microseconds pinch_delay = 300 * ui::millisecond;
constexpr int pinch_slip = 24;
/// A finger that stays down for longer was resting.
constexpr ui::Microseconds longest_tap = 1000 * ui::millisecond;

int distance(Point a, Point b) { return static_cast<int>(std::hypot(a.x - b.x, a.y - b.y)); }

}  // namespace

bool Gestures::may_pinch(const Finger& finger, ui::Microseconds now) {
  return (finger.role == Role::undecided || finger.role == Role::drags) && now - finger.since < pinch_delay &&
         distance(finger.from, finger.at) < pinch_slip;
}

bool Gestures::settled(ui::Microseconds now) const {
  return std::ranges::any_of(fingers_, [&](const Finger& finger) {
    return finger.role == Role::pinches || (finger.role == Role::drags && !may_pinch(finger, now));
  });
}

void Gestures::settle() {
  for (Finger& finger : fingers_) {
    if (finger.role == Role::undecided) finger.role = Role::rests;
  }
}

void Gestures::put_down(Finger finger) {
  const auto first =
      std::ranges::find_if(fingers_, [&](const Finger& other) { return may_pinch(other, finger.since); });
  if (first != fingers_.end()) {
    first->from = first->at;
    first->role = finger.role = Role::pinches;
    settle();
  }
  fingers_.push_back(finger);
}

Gesture Gestures::move(Finger& finger) {
  if (finger.role == Role::undecided && distance(finger.from, finger.at) > slip) {
    finger.role = Role::drags;
    settle();
  }
  if (finger.role == Role::drags) return {Gesture::Kind::drag, finger.from, finger.at};
  if (finger.role != Role::pinches) return {};
  const Finger& other = *std::ranges::find_if(
      fingers_, [&](const Finger& each) { return each.role == Role::pinches && each.id != finger.id; });
  return {Gesture::Kind::pinch, (finger.from + other.from) / 2, (finger.at + other.at) / 2,
          std::max(distance(finger.at, other.at), pinch_slip) * fraction_one /
              std::max(distance(finger.from, other.from), pinch_slip)};
}

Gesture Gestures::follow(const ui::Touch& touch, ui::Microseconds now) {
  if (touch.phase == Phase::down) {
    put_down({touch.pointer, now, touch.at, touch.at});
    return {};
  }
  const auto found = std::ranges::find(fingers_, touch.pointer, &Finger::id);
  if (found == fingers_.end()) return {};
  if (touch.phase == Phase::move) {
    found->at = touch.at;
    return move(*found);
  }
  const Finger lifted = *found;
  fingers_.erase(found);
  if (lifted.role == Role::drags || lifted.role == Role::pinches) {
    for (Finger& finger : fingers_) finger.role = Role::rests;
    return {Gesture::Kind::end};
  }
  if (lifted.role == Role::rests || touch.phase == Phase::cancel || now - lifted.since > longest_tap)
    return {};
  settle();
  return {Gesture::Kind::tap, lifted.from, lifted.from};
}

}  // namespace wingbeat::game
