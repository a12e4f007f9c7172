#pragma once

#include "app/widget.hpp"
#include "assets/picture.hpp"
#include "present/widget_style.hpp"

// Where a widget's words go.
namespace wingbeat::present {

const Face& face_of(const app::Widget& widget);
Rect switch_of(const app::Widget& toggle);
/// The part of a banner, tag, notice or best that its words need.
Rect plate_of(const app::Widget& widget);

void paint_words(assets::Picture& picture, const app::Widget& widget);
/// Whether they lie within the widget and clear of each other.
bool words_fit(const app::Widget& widget);

}  // namespace wingbeat::present
