#pragma once

#include <string>
#include <vector>

#include "ui/rows.hpp"

namespace wingbeat::ui {

/// A panel's contents. A screen lists them once, and says of each row at which levels of detail it is shown.
/// `Layout::show` has the one rule for what does not fit.
class Panel {
 public:
  explicit Panel(int control_side)
      : head_(control_side, true), body_(control_side, true), foot_(control_side, true) {}

  /// The head and the foot are on every page. The body may flow into columns and pages.
  Rows& head(Details shown = {}) { return head_.show_at(shown); }
  Rows& body(Details shown = {}) { return body_.show_at(shown); }
  Rows& foot(Details shown = {}) { return foot_.show_at(shown); }

  /// Adds a menu's first row.
  void menu_title(const std::string& title, const Button& back);
  /// Adds a picture of a whole made course.
  void picture(const CoursePicture& course, Details shown);
  /// Adds the main button, which is the first, and then the others from the most useful down. With less
  /// room they lose their words, and then the last ones go.
  void buttons(std::vector<Button> buttons);

  /// The body's columns may be this narrow, if that lets a low UI have two.
  int least_column_width = column_width;

 private:
  friend class Layout;

  Rows head_;
  Rows body_;
  Rows foot_;
};

}  // namespace wingbeat::ui
