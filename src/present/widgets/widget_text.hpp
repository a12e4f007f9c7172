#pragma once

#include "assets/picture.hpp"
#include "present/widgets/widget_style.hpp"
#include "ui/widget.hpp"

// Where a widget's words go.
namespace wingbeat::present {

/// The inks of a widget and of the text on it.
const Surface& surface_of(const ui::Widget& widget);
/// Where a toggle's switch is.
Rect switch_of(const ui::Widget& toggle);
/// The part of a banner or tag that its words need.
Rect plate_of(const ui::Widget& widget);

void paint_text(assets::Picture& picture, const ui::Widget& widget);
/// Whether the label and the value lie within the widget and clear of each other.
bool text_fits(const ui::Widget& widget);

}  // namespace wingbeat::present
