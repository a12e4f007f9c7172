#pragma once

#include "assets/picture.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

struct Highlight {
  bool focused = false;
  bool hovered = false;
};

void paint_widget(assets::Picture& picture, const ui::Widget& widget, Highlight highlight);

/// The score and a slider move, so they are painted anew in each frame. `pop` and `progress` are in
/// 256ths.
void paint_score(assets::Picture& picture, const ui::Widget& widget, int pop);
void paint_slider(assets::Picture& picture, const ui::Widget& widget, int progress, bool focused);

}  // namespace wingbeat::present
