#include "game/screens/courses/course_cards.hpp"

#include <algorithm>
#include <vector>

#include "game/screens/courses/course_view.hpp"
#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"

namespace wingbeat::game {

void CourseCards::update() {
  const sim::Course* course = age > 0 ? next_to_prove() : nullptr;
  if (!course || !proof_.work(*course)) return;
  fault_columns_[profile::key_of(*course)] = fault_column(*course, proof_.latest());
  proof_ = {};
  screens.lay_out_again();
}

const sim::Course* CourseCards::next_to_prove() const {
  for (const ui::Widget& widget : laid_out.widgets()) {
    const auto* picture = std::get_if<ui::CoursePicture>(&widget.art);
    if (picture != nullptr && !fault_columns_.contains(profile::key_of(picture->course)))
      return &picture->course;
  }
  return nullptr;
}

void CourseCards::add_title(ui::Panel& panel, ui::SizeClass size, std::initializer_list<ui::Button> buttons) {
  if (size == ui::SizeClass::full) {
    panel.menu_title(summary(), back_button(*this));
    for (const ui::Button& button : buttons) panel.head().buttons({button});
    return;
  }
  const auto shown = std::ranges::count_if(buttons, [](const ui::Button& each) { return bool(each.action); });
  ui::Rows& row = panel.head().control_row(38);
  row.icon_button(back_button(*this));
  // Between buttons for a finger, a small box has no room for the title.
  row.add({.label = summary(), .hides_label = shown > 1 && row.control_side() > 50});
  for (const ui::Button& button : buttons) row.icon_button(button);
}

void CourseCards::add_cards(ui::Panel& panel, ui::SizeClass size,
                            std::span<const profile::SavedCourse> courses) {
  std::vector<ui::Widget> cards;
  std::map<std::string, int> namesakes;
  for (const profile::SavedCourse& saved : courses) ++namesakes[cards.emplace_back(card_of(saved)).label];
  // Versions of a course have one name, so they are numbered from the oldest.
  std::erase_if(namesakes, [](const auto& name) { return name.second == 1; });
  for (int index = 0; ui::Widget & card : cards) {
    const sim::Course& course = courses[index++].course;
    if (const auto found = namesakes.find(card.label); found != namesakes.end())
      card.label.append(" ").append(std::to_string(found->second--));
    mark(card, course);
    panel.body().control_row(size == ui::SizeClass::strip ? 44
                             : size == ui::SizeClass::low ? 52
                                                          : ui::course_card_height);
    panel.body().add(card, [this, course] { open(course); });
  }
}

ui::Widget CourseCards::card_of(const profile::SavedCourse& saved) const {
  const sim::Course& course = saved.course;
  const auto proved = fault_columns_.find(profile::key_of(course));
  const std::optional<int> fault_x = proved == fault_columns_.end() ? std::nullopt : proved->second;
  const profile::BestOnCourse best = profile.records().best_on(course, preferences.speed());
  return {.role = ui::Role::button,
          .label = text::course_title(tr, course),
          .value = my_courses.is_unsaved(course) ? tr("Not saved")
                   : fault_x                     ? tr("Too tight")
                             : tr("Best") + " " + out_of(best.score, course.made->full_score()),
          .note = date_of(*this, saved),
          .icon = saved.origin == profile::CourseOrigin::received ? Icon::people : Icon::pencil,
          .art = ui::CoursePicture{.course = course, .fault_x = fault_x},
          .on = best.finished};
}

}  // namespace wingbeat::game
