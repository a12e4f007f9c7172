#pragma once

#include "present/widgets/widget_painter.hpp"

namespace wingbeat::present {

/// Paints a widget's `art`, if it has any.
void paint_art(assets::Picture& picture, const ui::Widget& widget, Highlight highlight);

}  // namespace wingbeat::present
