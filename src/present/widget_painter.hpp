#pragma once

#include <array>

#include "assets/picture.hpp"
#include "ui/widget.hpp"

namespace wingbeat::present {

/// The pictures that widgets are made of, drawn once.
struct WidgetArt {
  WidgetArt();

  assets::Picture logo;
  std::array<assets::Picture, assets::plumage_count> medals;
  std::array<assets::Picture, 10> white_digits;
  std::array<assets::Picture, 10> gold_digits;
};

struct Highlight {
  bool focused = false;
  bool hovered = false;
};

void paint_widget(assets::Picture& picture, const WidgetArt& art, const ui::Widget& widget,
                  Highlight highlight);

/// The two widgets that move. `pop` and `progress` are in 256ths.
void paint_score(assets::Picture& picture, const WidgetArt& art, const ui::Widget& widget, int pop);
void paint_timeline(assets::Picture& picture, const ui::Widget& widget, int progress);

}  // namespace wingbeat::present
