#include "editor/draft.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "editor/cursor.hpp"
#include "editor/live_proof.hpp"
#include "replay/flight.hpp"
#include "sim/journey.hpp"

namespace wingbeat::editor {
namespace {

using Kind = Part::Kind;

void edit_at_random(Draft& draft, Random& random) {
  const Point at{random.between(-200, draft.made().finish_x() + 2500), random.between(-100, 500)};
  switch (random.between(0, 9)) {
    case 0:
      draft.add_obstacle(at);
      return;
    case 1:
      draft.add_dragonfly(at);
      return;
    case 2:
      draft.remove();
      return;
    case 3:
      return draft.next_layout();
    case 4:
      return draft.next_swing();
    case 5:
      return draft.next_mode();
    case 6:
      return draft.move_to(at);
    default:
      draft.select(draft.part_at(at, 60).value_or(draft.selection()));
  }
}

TEST(Draft, NoEditLeavesAFlawAndEveryOneCanBeUndoneAndRedone) {
  for (int seed = 0; seed < sim::journey_length; ++seed) {
    Random random(seed);
    Draft draft(sim::journey()[seed]);
    std::vector versions{draft.course()};
    for (int edit = 0; edit < 400; ++edit) {
      edit_at_random(draft, random);
      draft.commit();
      ASSERT_FALSE(sim::find_flaw(draft.made())) << seed;
      if (draft.course() != versions.back()) versions.push_back(draft.course());
    }
    ASSERT_GT(versions.size(), 100);
    for (auto index = std::ssize(versions) - 2; index >= 0; --index) {
      draft.undo();
      ASSERT_EQ(draft.course(), versions[index]);
    }
    for (std::size_t index = 1; index < versions.size(); ++index) {
      draft.redo();
      ASSERT_EQ(draft.course(), versions[index]);
    }
  }
}

TEST(Draft, TheStarterIsEasyInEveryPlace) {
  Draft draft(starter_course());
  for (int mode = 0; mode < sim::mode_count; ++mode, draft.next_mode()) {
    const pilot::CourseProof proof = pilot::prove_course(draft.course());
    EXPECT_TRUE(proof.passable && proof.difficulty <= 2) << mode << ": " << proof.difficulty;
  }
}

TEST(Draft, AnObstacleStopsAtItsNeighbourAndASwingingOneFollowsTheFinger) {
  Draft draft(starter_course());
  draft.next_swing();
  for (int x = 120; x < 400; x += 7) {
    draft.move_to({x, 150});
    ASSERT_EQ(draft.handle_of(draft.selection()), (Point{x, 150}));
  }
  draft.move_to({5000, -5000});
  EXPECT_EQ(draft.made().obstacles()[0].right(), draft.made().obstacles()[1].x);
  EXPECT_EQ(draft.made().obstacles()[0].gap_top, draft.made().obstacles()[0].swing);
}

TEST(Cursor, VisitsEveryThingAndEveryFreePlace) {
  Draft draft(starter_course());
  draft.add_dragonfly({206, 200});
  draft.select({});
  Cursor cursor;
  std::string visited;
  for (int step = 0; step < 8; ++step) {
    cursor.step_sideways(draft, 1);
    visited += cursor.free_place ? '.' : draft.selection().is_dragonfly() ? 'd' : 'O';
  }
  EXPECT_EQ(visited, "d.O.dO..");
}

TEST(LiveProof, AnswersWhileTheCourseKeepsChanging) {
  Draft draft(sim::journey().back());
  LiveProof proof;
  int answers = 0;
  for (int frame = 0; frame < 200; ++frame) {
    draft.move_to({draft.handle_of({}).x, 190 + frame % 20});
    answers += proof.work(draft.course()) ? 1 : 0;
  }
  EXPECT_GT(answers, 1);
  while (!proof.done(draft.course())) proof.work(draft.course());
  EXPECT_EQ(proof.latest(), pilot::prove_course(draft.course()));
}

TEST(TrialStart, LiesShortlyBeforeTheViewOrTheFault) {
  for (const bool possible : {true, false}) {
    Draft draft(starter_course());
    draft.select({Kind::gap_top, 2});
    if (!possible) draft.move_to({0, 400});
    const pilot::CourseProof proof = pilot::prove_course(draft.course());
    ASSERT_EQ(proof.passable, possible);
    EXPECT_EQ(trial_start(draft.course(), proof, 0).tick, 0);
    const TrialStart start = trial_start(draft.course(), proof, possible ? 600 : 900);
    replay::Flight flight(start.run);
    flight.seek(start.tick);
    EXPECT_FALSE(flight.world().over());
    EXPECT_GT(flight.world().bird.pixel().x, 450);
    EXPECT_LE(flight.world().bird.pixel().x, 610);
  }
}

}  // namespace
}  // namespace wingbeat::editor
