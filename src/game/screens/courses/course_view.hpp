#pragma once

#include <optional>
#include <utility>

#include "editor/live_proof.hpp"
#include "game/screen.hpp"

namespace wingbeat::game {

/// The column of the world at which a proof of `course` found it too tight, if it did.
std::optional<int> fault_column(const sim::Course& course, const pilot::CourseProof& proof);

/// A screen about one course. It rates a made course over the first few frames.
class CourseView : public Screen {
 public:
  CourseView(const Model& model, sim::Course shown) : Screen(model), course(std::move(shown)) {}

  bool animating() const override { return Screen::animating() || (course.made && !proof.done(course)); }
  void update() override;

 protected:
  /// The course's name, as the player knows it.
  std::string title() const;
  /// Adds a made course's picture, its difficulty or its fault, and before a flight what its zone does.
  void add_facts(ui::Panel& panel, ui::Details shown = ui::from(ui::Detail::minimal)) const;

  sim::Course course;
  editor::LiveProof proof;
};

}  // namespace wingbeat::game
