#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "editor/live_proof.hpp"
#include "game/screen.hpp"

namespace wingbeat::game {

/// A menu that lists made courses as cards. It proves those in view, a slice each frame, to mark where one is
/// too tight.
class CourseCards : public Screen {
 public:
  using Screen::Screen;

  State state() const override { return State::menu; }
  bool animating() const override { return Screen::animating() || next_to_prove() != nullptr; }
  void update() override;

 protected:
  /// Adds the title and its buttons, which are on every page. In a low UI they share one row.
  void add_title(ui::Panel& panel, ui::SizeClass size, std::initializer_list<ui::Button> buttons = {});
  /// Adds a card for each course, which are given newest first. One whose `changed` is 0 shows no date.
  void add_cards(ui::Panel& panel, ui::SizeClass size, std::span<const profile::SavedCourse> courses);

 private:
  virtual void open(const sim::Course& course) = 0;
  /// Lets a screen change a course's card.
  virtual void mark(ui::Widget& /*card*/, const sim::Course& /*course*/) const {}

  ui::Widget card_of(const profile::SavedCourse& saved) const;
  const sim::Course* next_to_prove() const;

  editor::LiveProof proof_;
  std::map<std::string, std::optional<int>> fault_columns_;  ///< By `key_of`, for the courses proved so far.
};

}  // namespace wingbeat::game
