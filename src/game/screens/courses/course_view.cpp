#include "game/screens/courses/course_view.hpp"

#include "game/screens/courses/courses.hpp"
#include "game/screens/parts.hpp"
#include "text/names.hpp"

namespace wingbeat::game {

std::optional<int> fault_column(const sim::Course& course, const pilot::CourseProof& proof) {
  if (!proof.fault) return std::nullopt;
  return editor::middle_of(course.made->things()[*proof.fault]);
}

void CourseView::update() {
  if (course.made && age > 0 && proof.work(course)) screens.lay_out_again();
}

std::string CourseView::title() const { return text::course_title(tr, my_courses.named(course)); }

void CourseView::add_facts(ui::Panel& panel, ui::Details shown) const {
  panel.picture({.course = course, .fault_x = fault_column(course, proof.latest())}, shown);
  ui::Rows& rows = panel.body(shown);
  if (proof.latest().fault)
    rows.caption(tr("This course is still too tight."));
  else
    rows.fact(tr("Difficulty"), difficulty_text(proof.latest()));
  if (const std::string hint = zone_hint(course, tr); !hint.empty() && state() == State::ready)
    panel.body(from(Detail::low)).paragraph(hint);
}

}  // namespace wingbeat::game
