#pragma once

#include "assets/picture.hpp"
#include "present/widget_style.hpp"
#include "ui/widget.hpp"

// Where a widget's words go.
namespace wingbeat::present {

const Face& face_of(const ui::Widget& widget);
Rect switch_of(const ui::Widget& toggle);
/// The part of a banner or tag that its words need.
Rect plate_of(const ui::Widget& widget);
Rect card_of(const ui::Widget& seat);

void paint_words(assets::Picture& picture, const ui::Widget& widget);
/// Whether they lie within the widget and clear of each other.
bool words_fit(const ui::Widget& widget);

}  // namespace wingbeat::present
