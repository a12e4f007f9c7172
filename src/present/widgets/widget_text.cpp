#include "present/widgets/widget_text.hpp"

#include <algorithm>
#include <optional>

#include "assets/card_pictures.hpp"
#include "present/widgets/surfaces.hpp"
#include "present/widgets/text.hpp"

namespace wingbeat::present {
namespace {

using assets::Icon;
using assets::Ink;
using assets::Picture;
using ui::Role;
using ui::Style;
using ui::Widget;
namespace menu_ink = assets::menu_ink;

constexpr int padding = 8;
constexpr int tag_padding = 5;
constexpr int bird_room = 40;
constexpr int word_gap = 6;
constexpr int arrow_room = 18;

constexpr Rect narrowed(const Rect& rect, int left, int right) {
  return {rect.left + left, rect.top, rect.width - left - right, rect.height};
}

/// The top of a raised control.
Rect face_of(const Widget& control) {
  const Rect rect = control.painted();
  return {rect.left + 1, rect.top, rect.width - 2, rect.height - button_depth};
}

/// Draws the widget's words, or, without a picture, only checks that they fit.
class WidgetText {
 public:
  WidgetText(Picture* picture, const Widget& widget)
      : picture_(picture), widget_(widget), surface_(surface_of(widget)) {}

  bool fit() const { return fit_; }

  /// An icon, a label and a value, one after the other in the middle of `box`.
  void centred(const Rect& box, Icon icon, std::string_view label, std::string_view value = {}) {
    const assets::Glyph& glyph = assets::icon_glyph(icon);
    const int icon_room = glyph.width + (glyph.width > 0 && !(label.empty() && value.empty()) ? word_gap : 0);
    const int label_room = text_width(label) + (!label.empty() && !value.empty() ? word_gap : 0);
    const int width = icon_room + label_room + text_width(value);
    const Point at{box.left + (box.width - width + 1) / 2, line_top(box)};
    fit_ = fit_ && width <= box.width - 2;
    if (picture_)
      draw_glyph(*picture_, glyph, at, icon == Icon::star ? menu_ink::copper.body : surface_.text);
    write(label, {at.x + icon_room, at.y}, surface_.text);
    write(value, {at.x + icon_room + label_room, at.y}, label.empty() ? surface_.text : surface_.label);
  }

  /// An icon alone on a button, and twice as large on one that would dwarf it.
  void icon(const Rect& box, Icon icon) {
    if (std::min(box.width, box.height) < 3 * text_height) return centred(box, icon, {});
    const assets::Glyph& glyph = assets::icon_glyph(icon);
    const Point at{box.left + box.width / 2 - glyph.width, box.top + box.height / 2 - text_height};
    if (picture_) draw_large_glyph(*picture_, glyph, at, surface_.text);
  }

  /// The label from the left edge of `box`, and the value up to its right edge.
  void apart(const Rect& box, std::string_view label, std::string_view value = {}) {
    fit_ = fit_ && text_width(label) + word_gap + text_width(value) <= box.width;
    write(label, {box.left, line_top(box)}, surface_.label);
    write(value, {box.left + box.width - text_width(value), line_top(box)}, surface_.text);
  }

  /// The label and the value in `first_line`, and the note below them.
  void card(const Rect& first_line) {
    const auto [left, top, width, height] = first_line;
    fit_ = fit_ && text_width(widget_.label) + word_gap + text_width(widget_.value) < width &&
           text_width(widget_.note) <= width;
    write(widget_.label, {left, top}, surface_.text);
    write(widget_.value, {left + width - text_width(widget_.value), top}, surface_.text);
    write(widget_.note, {left, top + height - 1}, surface_.label);
  }

  void stepper(const Rect& box) {
    centred({box.left + 2, box.top, arrow_room, box.height}, Icon::left, {});
    centred({box.left + arrow_room, box.top, box.width - 2 * arrow_room, box.height}, Icon::none, {},
            widget_.value);
    centred({box.left + box.width - arrow_room - 2, box.top, arrow_room, box.height}, Icon::right, {});
  }

  void paragraph(const Rect& box, std::string_view text) {
    const int height = text::count_lines(text, box.width - 2) * text_height;
    fit_ = fit_ && height <= box.height;
    for (Rect line{box.left, box.top, box.width, text_height}; !text.empty(); line.top += text_height)
      centred(line, Icon::none, text::take_line(text, box.width - 2));
  }

  /// At twice the size in the middle of `box`, over a shadow if one is given.
  void large(const Rect& box, std::string_view text, std::optional<Ink> shadow = std::nullopt) {
    const Point at{box.left + box.width / 2 - text_width(text), box.top + box.height / 2 - text_height + 1};
    fit_ = fit_ && 2 * text_width(text) <= box.width;
    if (!picture_) return;
    if (shadow) draw_large_text(*picture_, text, {at.x, at.y + 2}, *shadow);
    draw_large_text(*picture_, text, at, surface_.text);
  }

  void write(std::string_view text, Point at, Ink ink) {
    if (picture_) draw_text(*picture_, text, at, ink);
  }

 private:
  static int line_top(const Rect& box) { return box.top + (box.height - text_height + 1) / 2; }

  Picture* picture_;
  const Widget& widget_;
  const Surface& surface_;
  bool fit_ = true;
};

/// The words of a button, or of a toggle that looks like one.
void place_on_button(WidgetText& words, const Widget& widget, std::string_view label) {
  const Rect face = face_of(widget);
  if (widget.shows<assets::CardPicture>()) {
    const Rect beside = narrowed(face, assets::card_picture_size.width + 9, 4);
    words.card(
        {beside.left, beside.top + (beside.height - 2 * text_height) / 2 + 1, beside.width, text_height});
  } else if (widget.shows<ui::CoursePicture>()) {
    const Rect last_line{face.left + 4, face.bottom() - text_height - 1, face.width - 8, text_height};
    if (widget.rect.height < ui::course_card_height) {
      const bool has_room = text_width(label) + word_gap + text_width(widget.value) < last_line.width - 2;
      return words.centred(last_line, Icon::none, label, has_room ? widget.value : "");
    }
    words.centred({last_line.left, last_line.top - text_height + 1, last_line.width, text_height},
                  widget.icon, label);
    words.apart(last_line, widget.note, widget.value);
  } else if (widget.shows<ui::PlumagePreview>()) {
    words.centred(narrowed(face, bird_room, 0), widget.on ? Icon::check : Icon::none, label);
  } else if (!label.empty() && !widget.has_art()) {
    words.centred(face, widget.icon, label);
  } else if (!widget.has_art()) {
    words.icon(face, widget.icon);
  }
}

bool place_text(Picture* picture, const Widget& widget) {
  WidgetText words(picture, widget);
  const Rect rect = widget.painted();
  const std::string_view label = widget.hides_label ? std::string_view() : widget.label;
  const bool sunken = widget.style == Style::sunken;
  const bool on_tag = widget.style == Style::tag;
  switch (widget.role) {
    case Role::button:
    case Role::toggle:
      if (sunken)
        words.apart(narrowed(rect, padding, padding + switch_of(widget).width), label);
      else
        place_on_button(words, widget, label);
      break;
    case Role::choice:
      if (sunken) words.apart(narrowed(rect, padding, widget.stepper().width), label);
      words.stepper(sunken ? widget.stepper() : face_of(widget));
      break;
    case Role::heading:
      words.large(rect, label, menu_ink::paper_edge);
      break;
    case Role::text:
      words.centred(rect, widget.icon, label, widget.value);
      break;
    case Role::paragraph:
      words.paragraph(inset(rect, on_tag ? ui::speech_padding : 0), label);
      break;
    case Role::field:
      words.apart(on_tag ? narrowed(rect, tag_padding, tag_padding) : narrowed(rect, padding, padding), label,
                  widget.value);
      break;
    case Role::number:
      if (sunken) words.centred({rect.left, rect.top + 6, rect.width, text_height}, Icon::none, label);
      if (widget.style == Style::main) words.large(rect, label);
      break;
    case Role::picture:
      if (widget.shows<ui::PlayerBird>())
        words.large({rect.left, rect.top + 28, rect.width, 2 * text_height}, widget.note);
      if (widget.shows<ui::Medal>())
        words.centred({rect.left, rect.top + 51, rect.width, text_height}, Icon::none, {}, widget.value);
      break;
    case Role::notice:
      words.paragraph(inset(narrowed(rect, ui::notice_padding - 3, ui::notice_padding - 3), 3), label);
      break;
    default:
      break;
  }
  return words.fit();
}

}  // namespace

const Surface& surface_of(const Widget& widget) {
  if (widget.waiting) return surfaces::waiting;
  if (widget.style == Style::main) return surfaces::main_button;
  if (widget.style == Style::bar) return surfaces::iron;
  if (widget.style == Style::sunken) return surfaces::row;
  if (widget.style == Style::tag) return surfaces::plate;
  if (widget.role == Role::heading) return surfaces::heading;
  if (widget.shows<ui::PlayerBird>()) return widget.on ? surfaces::gold : surfaces::white;
  if (!widget.is_control()) return surfaces::panel;
  if (widget.on) return surfaces::main_button;
  const bool is_card = widget.shows<ui::CoursePicture>() || (widget.role == Role::button && widget.has_art());
  return is_card ? surfaces::card : surfaces::button;
}

Rect switch_of(const Widget& toggle) {
  constexpr Size size{42, 20};
  const Rect rect = toggle.painted();
  return {rect.left + rect.width - size.width - padding, rect.top + (rect.height - size.height) / 2,
          size.width, size.height};
}

Rect plate_of(const Widget& widget) {
  const int words =
      text_width(widget.label) + (widget.value.empty() ? 0 : word_gap + text_width(widget.value));
  const int margin = std::max((widget.rect.width - words - widget.rect.height) / 2, 0);
  return inset(narrowed(widget.rect, margin, margin), 1);
}

void paint_text(Picture& picture, const Widget& widget) { place_text(&picture, widget); }

bool text_fits(const Widget& widget) { return place_text(nullptr, widget); }

}  // namespace wingbeat::present
