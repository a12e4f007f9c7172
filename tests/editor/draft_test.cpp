#include "editor/draft.hpp"

#include <string>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "editor/cursor.hpp"
#include "editor/live_proof.hpp"
#include "editor/stroke.hpp"
#include "replay/flight.hpp"
#include "sim/journey.hpp"

namespace wingbeat::editor {
namespace {

using sim::Kind;

/// Gates at the mode's spacing, or touching, whose gaps begin 10 px lower each.
Draft stairs(int count, int spacing = 176) {
  Things things;
  for (int index = 0; index < count; ++index)
    things.push_back({.x = 180 + index * spacing, .gap_top = 10 * index, .gap_bottom = 10 * index + 160});
  return Draft(sim::make_course(0, things));
}

/// Which of the stairs stand where, and how far apart: "0 176 1" for the first two.
std::string steps_of(const Draft& draft) {
  std::string text;
  for (int x = 0; const sim::Obstacle& obstacle : draft.made().obstacles()) {
    if (x > 0) text += " " + std::to_string(obstacle.x - x) + " ";
    text += std::to_string(obstacle.gap_top / 10);
    x = obstacle.x;
  }
  return text;
}

void edit_thing_at_random(Draft& draft, Random& random, Point at) {
  const int choice = random.between(0, 8);
  if (choice < sim::kind_count) draft.add(static_cast<Kind>(choice), at, random.between(0, 500));
  if (choice == 3) draft.step_variant(1);
  if (choice == 4) draft.next_swing();
  if (choice == 5) draft.next_phase();
  if (choice == 6) draft.move_to(at);
  if (choice == 7) draft.set_mode(static_cast<sim::Mode>(random.between(0, sim::mode_count - 1)));
  if (const auto hit = hit_at(draft.things(), draft.part(), at, {60, 60}); hit && choice == 8)
    draft.select(hit->part);
}

void edit_at_random(Draft& draft, Random& random) {
  const Point at{random.between(-200, draft.made().finish_x() + 500), random.between(-100, 500)};
  const int choice = random.between(0, 15);
  if (choice > 6) return edit_thing_at_random(draft, random, at);
  if (choice > 0) draft.select_between(at.x, at.x + random.between(-600, 600));
  draft.commit();
  if (choice <= 1) draft.remove();
  if (choice == 2) draft.insert_room();
  if (choice == 3) draft.repeat();
  if (choice == 4) draft.mirror();
  if (choice == 5) draft.turn_over();
  if (choice == 6) draft.move_stretch({random.between(-900, 900), random.between(-90, 90)});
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

TEST(Draft, TheStarterIsEasyInEveryMode) {
  Draft draft(starter_course());
  for (sim::Mode mode = 0; mode < sim::mode_count; ++mode) {
    draft.set_mode(mode);
    const pilot::CourseProof proof = pilot::prove_course(draft.course());
    EXPECT_TRUE(proof.passable && proof.difficulty <= 2) << int{mode} << ": " << proof.difficulty;
  }
}

TEST(Draft, AnObstacleHopsOverItsNeighbourAndASwingingOneFollowsTheFinger) {
  Draft draft(starter_course());
  draft.select(Part{});
  draft.next_swing();
  for (int x = 120; x < 400; x += 7) {
    draft.move_to({x, 150});
    ASSERT_EQ(place_of(*draft.thing()), (Point{x, 150}));
  }
  draft.move_to({450, 150});
  EXPECT_EQ(draft.thing()->right(), 440);
  draft.move_to({480, -5000});
  EXPECT_EQ(draft.thing()->x, 492);
  EXPECT_EQ(draft.thing()->gap_top, draft.thing()->swing);
}

TEST(Draft, TheBirdMeetsASwingInTheChosenPhaseWhateverComesBeforeIt) {
  Draft draft = stairs(4);
  const auto lowered = [&] {
    const sim::Obstacle& last = draft.made().obstacles().back();
    return last.lowered_at(draft.made().tick_at(draft.course().rules(), last.x + assets::obstacle_width / 2));
  };
  draft.select(Part{3});
  for (const int expected : {0, 20, 0, -20}) {
    draft.next_phase();
    EXPECT_EQ(lowered(), expected);
  }
  draft.add(Kind::zone, {300, 0}, 250);
  draft.step_variant(-1);
  draft.select_between(300, 300);
  draft.insert_room();
  draft.set_mode(1);
  EXPECT_EQ(lowered(), -20);
}

TEST(Draft, DeletingObstaclesClosesUp) {
  Draft draft = stairs(12);
  draft.select(Part{});
  for (int count = 0; count < 8; ++count) ASSERT_TRUE(draft.remove());
  EXPECT_EQ(draft.made().obstacles().front().x, 180);
  draft.select(Part{1});
  draft.remove();
  EXPECT_EQ(steps_of(draft), "8 176 10 176 11");
}

TEST(Draft, DeletingWhatWasJustAddedMovesNothing) {
  Draft draft = stairs(3);
  ASSERT_TRUE(draft.add(Kind::obstacle, {290, 200}));
  draft.remove();
  EXPECT_EQ(draft.course(), stairs(3).course());
}

TEST(Draft, AnObstacleFindsRoomInATunnel) {
  Draft draft = stairs(6, 52);
  ASSERT_TRUE(draft.add(Kind::obstacle, {336, 272}));
  EXPECT_EQ(steps_of(draft), "0 52 1 52 2 52 20 52 3 52 4 52 5");
}

TEST(Draft, AZonesEdgeStopsAtTheNextZone) {
  Draft draft = stairs(6);
  draft.add(Kind::zone, {700, 0}, 200);
  draft.add(Kind::zone, {300, 0}, 200);
  draft.select(Part{draft.part().value().index, Handle::right});
  draft.move_to({2000, 0});
  EXPECT_EQ(draft.made().zones()[0], (sim::Zone{sim::ZoneKind::flip, 200, 400}));
}

TEST(Stretch, KeepsItsRhythmWhenRepeatedMirroredMovedAndDeleted) {
  Draft draft = stairs(4);
  draft.select_between(340, 620);
  ASSERT_TRUE(draft.repeat());
  EXPECT_EQ(steps_of(draft), "0 176 1 176 2 176 1 176 2 176 3");
  ASSERT_TRUE(draft.mirror());
  EXPECT_EQ(steps_of(draft), "0 176 1 176 2 176 2 176 1 176 3");
  draft.commit();
  ASSERT_TRUE(draft.move_stretch({-330, 50}));
  EXPECT_EQ(steps_of(draft), "0 176 7 176 6 176 1 176 2 176 3");
  ASSERT_TRUE(draft.turn_over());
  EXPECT_EQ(steps_of(draft), "0 176 17 176 18 176 1 176 2 176 3");
  ASSERT_TRUE(draft.remove());
  EXPECT_EQ(draft.course(), stairs(4).course());
  ASSERT_TRUE(draft.insert_room());
  EXPECT_EQ(steps_of(draft), "0 352 1 176 2 176 3");
}

TEST(Stretch, TurnedOverItsWindBlowsTheOtherWay) {
  Draft draft = stairs(5);
  draft.add(Kind::zone, {550, 0}, 200);
  draft.step_variant(1);
  ASSERT_EQ(draft.made().zones().at(0).kind, sim::ZoneKind::lift);
  draft.select_between(0, 2000);
  ASSERT_TRUE(draft.turn_over());
  EXPECT_EQ(draft.made().zones().at(0).kind, sim::ZoneKind::sink);
}

TEST(Stretch, AZoneAcrossItStaysOneZone) {
  Draft draft = stairs(5);
  draft.add(Kind::zone, {550, 0}, 700);
  const sim::Course before = draft.course();
  draft.select_between(340, 620);
  draft.repeat();
  ASSERT_EQ(draft.made().zones().size(), 1);
  EXPECT_EQ(draft.made().zones()[0].width, 700 + 352);
  draft.remove();
  EXPECT_EQ(draft.course(), before);
}

TEST(Stretch, MirroringOrTurningItTwiceChangesNothing) {
  for (const sim::Course& course : sim::journey()) {
    Draft draft(course);
    draft.select_between(500, 1500);
    ASSERT_TRUE(draft.mirror() && draft.turn_over());
    EXPECT_NE(draft.course(), course);
    ASSERT_TRUE(draft.mirror() && draft.turn_over());
    EXPECT_EQ(draft.course(), course);
  }
}

TEST(Stroke, GapsAndDragonfliesLieOnAGentleLine) {
  Stroke line({3000, 300});
  line.extend({0, 100});
  for (int tightness = 0; tightness < tightness_count; ++tightness) {
    const Things things = draw(things_of(starter_course()), sim::modes[0], line, tightness).things;
    EXPECT_GT(std::ranges::count(things, Kind::dragonfly, &Thing::kind), 4);
    for (const Thing& thing : things)
      EXPECT_NEAR(place_of(thing).y, 100 + middle_of(thing) / 15.0, 10) << tightness;
  }
}

TEST(Stroke, ReplacesOnlyWhatLiesUnderIt) {
  Draft draft = stairs(7);
  Stroke line({500, 130});
  line.extend({920, 130});
  draft.replace(draw(draft.things(), sim::modes[0], line, usual_tightness).things);
  EXPECT_EQ(steps_of(draft), "0 176 1 176 5 176 5 176 5 176 5 176 6");
}

TEST(Stroke, EndsWhereTheCourseIsFull) {
  Stroke line({0, 200});
  line.extend({9000, 200});
  const Drawn drawn = draw(things_of(starter_course()), sim::modes[0], line, tightness_count - 1);
  EXPECT_FALSE(drawn.whole);
  EXPECT_EQ(std::ranges::count_if(drawn.things, has_gap), sim::max_obstacles);
}

TEST(Cursor, VisitsEveryThingAndEveryFreePlace) {
  Draft draft(starter_course());
  draft.add(Kind::dragonfly, {206, 200});
  draft.add(Kind::zone, {500, 200}, 100);
  draft.select(Part{});
  Cursor cursor;
  std::string visited;
  for (int step = 0; step < 9; ++step) {
    cursor.step_sideways(draft, 1);
    visited += draft.thing() ? sim::row_of(draft.thing()->kind).name[0] : '.';
  }
  EXPECT_EQ(visited, "d.oz.do..");
}

TEST(LiveProof, AnswersWhileTheCourseKeepsChanging) {
  Draft draft(sim::journey()[sim::journey_length - 1]);
  draft.select(Part{});
  LiveProof proof;
  int answers = 0;
  for (int frame = 0; frame < 200; ++frame) {
    draft.move_to({middle_of(*draft.thing()), 190 + frame % 20});
    answers += proof.work(draft.course()) ? 1 : 0;
  }
  EXPECT_GT(answers, 1);
  while (!proof.done(draft.course())) proof.work(draft.course());
  EXPECT_EQ(proof.latest(), pilot::prove_course(draft.course()));
}

TEST(TrialStart, LiesShortlyBeforeTheViewOrTheFault) {
  for (const bool possible : {true, false}) {
    Draft draft(starter_course());
    draft.select(Part{3, Handle::gap_top});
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
