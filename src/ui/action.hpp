#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <utility>

#include "assets/icons.hpp"

namespace wingbeat::ui {

/// What a control does: a lambda. A choice's takes the direction, 1 or -1, and a slider's the position.
class Action {
 public:
  Action() = default;
  template <std::invocable<int> Lambda>
    requires(!std::same_as<Lambda, Action>)
  Action(Lambda lambda) : run_(std::move(lambda)), origin_(origin_of<Lambda>()) {}
  template <std::invocable<> Lambda>
  Action(Lambda lambda)
      : run_([run = std::move(lambda)](int /*value*/) { run(); }), origin_(origin_of<Lambda>()) {}

  explicit operator bool() const { return origin_ != 0; }
  void operator()(int value) const { run_(value); }
  /// A number for the place in the source where the lambda is written. It lets a control keep the focus when
  /// its label or its neighbours change.
  int origin() const { return origin_; }

 private:
  /// Each lambda in the source has a type of its own, and so gets a number of its own.
  template <class Lambda>
  static int origin_of() {
    static const int origin = next_origin();
    return origin;
  }

  static int next_origin() {
    static int count = 0;
    return ++count;
  }

  std::function<void(int)> run_;
  int origin_ = 0;
};

/// A button without an action is left out wherever it is listed.
struct Button {
  std::string label;
  assets::Icon icon = assets::Icon::none;
  Action action;
  std::string value;  ///< Its state, for screen readers.
};

}  // namespace wingbeat::ui
