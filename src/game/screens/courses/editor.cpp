// What the editor does: its edits, their saving, the proof and the mending.
#include "game/screens/courses/editor.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "assets/shapes.hpp"

namespace wingbeat::game {
namespace {

using editor::Stretch;

constexpr int slices_per_frame = 3;
constexpr Stretch everywhere{0, sim::furthest_x + 1};

/// A wave that draws itself across the view again and again, for someone who has read nothing.
std::vector<Point> example_line(const EditorView& view, std::optional<ui::Microseconds> age) {
  constexpr int milliseconds_to_draw = 2000;
  const int length = view.width() * 3 / 4;
  const auto time = static_cast<int>(age.value_or(0) / ui::millisecond % (milliseconds_to_draw * 3 / 2));
  const int drawn = age ? std::min(length, length * time / milliseconds_to_draw) : length;
  std::vector<Point> line;
  for (int x = 0; x <= drawn; ++x)
    line.push_back(
        {view.camera() + view.width() / 8 + x, sim::start_height - assets::wave(x * 384 / length) / 4});
  return line;
}

}  // namespace

Editor::Editor(const Model& model, const profile::SavedCourse& saved)
    : Screen(model),
      saved_(saved),
      draft_(saved.course),
      view_(viewport, draft_),
      round_(view_.still_round()),
      shown_(saved.course) {
  if (series.course() == saved.course && !series.racing() && series.round().waiting())
    followed_ = saved.course;
  if (by_keys())
    draft_.select(editor::Part{});
  else if (saved.course == editor::starter_course())
    start_drawing();
  reveal_selection();
}

std::string Editor::summary() { return tr("Make a course") + ". " + hint(); }

sim::Course Editor::named_course() const {
  sim::Course course = draft_.course();
  course.name = saved_.course.name;
  return course;
}

std::optional<editor::Fault> Editor::fault() const {
  return grab_ == Grab::pen || (mending_ && !mending_->asked) ? std::nullopt : proof_.fault();
}

bool Editor::animating() const {
  return (!proof_.done(draft_.course()) && grab_ != Grab::pen) || mending_ || gestures_.any_down() ||
         glides_to_ || (shows_example() && !preferences.look().reduced_motion);
}

void Editor::decorate_frame(present::Frame& frame) const {
  frame.scene.travelled = frame.scene.camera = view_.camera();
  if (view_.zoom() > EditorView::life_size) frame.scene.obstacles_out = 0;
  marks_ = view_.marks(proof_.latest(), fault());
  if (grab_ == Grab::pen) marks_.usable_air.clear();
  if (drawing_ && grab_ == Grab::pen)
    marks_.line = view_.line_of(drawing_->strokes.back());
  else if (shows_example())
    marks_.line = example_line(view_, frame.scene.look.reduced_motion ? std::nullopt : std::optional(age));
  if (by_keys() && focused == 0) marks_.cursor = view_.squeezed(cursor_.place(draft_));
  marks_.cursor_holds = cursor_.holding;
  frame.editor = &marks_;
}

void Editor::update() {
  // This is also called after each press and move, which must stay quick.
  if (const ui::Microseconds since = std::exchange(worked_at_, age); since != age) {
    const bool was_at_fault = fault().has_value();
    const int camera = view_.camera();
    scroll_by_time(since);
    bool changed = camera != view_.camera();
    // Under the pen, all of a frame's time goes to the line.
    for (int slice = 0; slice < slices_per_frame && grab_ != Grab::pen; ++slice) changed = work() || changed;
    if (const auto now = fault(); now && !was_at_fault) outbox.announce(describe(*now));
    if (changed) screens.lay_out_again();
    if (grab_ == Grab::none && !mending_ && proof_.decided(draft_.course())) follow_with_waiting_round();
  }
  if (shown_ == draft_.course() && shown_zoom_ == view_.zoom()) return;
  has_edited_ = has_edited_ || shown_ != draft_.course();
  shown_ = draft_.course();
  shown_zoom_ = view_.zoom();
  round_ = view_.still_round();
}

bool Editor::work() {
  if (mending_ && mending_->repairer) {
    if (!mending_->repairer->work()) return false;
    const sim::MadeCourse repaired = mending_->repairer->repaired();
    mending_->repairer.reset();
    take_repair(repaired);
    return true;
  }
  const bool changed = proof_.work(draft_.course());
  if (!mending_ || !proof_.decided(draft_.course())) return changed;
  if (const auto& blamed = proof_.fault(); blamed && mending_->where.contains(blamed->thing.x)) {
    mending_->repairer.emplace(draft_.course(), proof_.latest());
    if (mending_->asked) view_.reveal({blamed->thing.x, blamed->thing.right()});
  } else {
    mending_.reset();
    finish_edit();
  }
  return true;
}

void Editor::take_repair(const sim::MadeCourse& repaired) {
  const editor::Things things = editor::things_of(sim::make_course(draft_.course().mode, repaired));
  const auto changed = std::ranges::mismatch(things, draft_.things()).in1;
  editor::Selection selection;
  if (!drawing_ && changed != things.end())
    selection = editor::Part{static_cast<int>(changed - things.begin())};
  if (things != draft_.things() && draft_.replace(things, selection)) return;
  mending_.reset();
  finish_edit();
}

void Editor::finish_edit() {
  if (!mending_) draft_.commit();
  my_courses.update(saved_, draft_.course());
}

void Editor::let_go() {
  drop();
  said_.clear();
  glides_to_.reset();
  // A drawn course is passable before anything else happens to it. "Fix it" just stops.
  while (mending_ && !mending_->asked) work();
  mending_.reset();
  finish_edit();
}

void Editor::report(bool done) {
  if (!done) outbox.show_notice(tr("There is no room for that."));
}

/// Back leads to the start of the new version, and never to that of the old one.
void Editor::follow_with_waiting_round() {
  if (!followed_ || (followed_ == draft_.course() && followed_->name == saved_.course.name)) return;
  followed_ = named_course();
  if (proof_.decide(draft_.course()).passable)
    series.choose_course(*followed_);
  else
    series.choose_mode(preferences.mode());
}

void Editor::leave() {
  let_go();
  follow_with_waiting_round();
  screens.pop();
}

void Editor::start_drawing() {
  deselect();
  drawing_.emplace(Drawing{});
  zoom_about_middle(std::max(view_.zoom(), view_.wide_zoom()));
}

void Editor::draw(const editor::Things& things, const editor::Stroke& stroke) {
  const editor::Drawn drawn = editor::draw(things, draft_.course().rules(), stroke, tightness_);
  report(draft_.replace(drawn.things) && drawn.whole);
}

void Editor::step_tightness(int direction) {
  tightness_ = wrapped(tightness_ + direction, editor::tightness_count);
  if (!drawing_ || drawing_->strokes.empty()) return;
  draft_.replace(drawing_->before);
  for (const editor::Stroke& stroke : drawing_->strokes) draw(draft_.things(), stroke);
  start_easing();
}

void Editor::start_easing() {
  if (!drawing_) return;
  const int margin = 2 * draft_.course().rules().spacing;
  Stretch drawn = drawing_->strokes.back().stretch();
  for (const editor::Stroke& stroke : drawing_->strokes)
    drawn = {std::min(drawn.left, stroke.stretch().left - margin),
             std::max(drawn.right, stroke.stretch().right + margin)};
  // A fault that was there before is the maker's own.
  mending_ = Mending{drawing_->was_passable ? everywhere : drawn, false};
}

void Editor::start_selecting() {
  deselect();
  zoom_about_middle(std::max(view_.zoom(), view_.wide_zoom()));
  const int x = by_keys() ? cursor_.free_place.x : (view_.shown().left + view_.shown().right) / 2;
  draft_.select_between(x, x);
}

void Editor::deselect() {
  cursor_.free_place = cursor_.place(draft_);
  drawing_.reset();
  draft_.select({});
}

void Editor::add(sim::Kind kind) {
  constexpr int clear_of_others = 40;
  const Stretch shown = view_.shown();
  const int middle = (shown.left + std::min(shown.right, draft_.made().finish_x())) / 2;
  Point at{std::max(by_keys() ? cursor_.place(draft_).x : middle, sim::least_first_x), sim::start_height};
  for (const sim::Thing& other : draft_.things()) {
    if (other.kind == kind && std::abs(other.x - at.x) < clear_of_others) at.x = other.x + clear_of_others;
  }
  // It goes where a bird can fly.
  if (const std::vector<pilot::Rows>& air = proof_.decide(draft_.course()).usable_air; !air.empty()) {
    const pilot::Rows rows = air[std::min<std::size_t>(at.x, air.size() - 1)];
    at.y = (rows.top + rows.bottom) / 2;
  }
  report(draft_.add(kind, at, std::clamp(shown.width() / 3, 180, 480)));
}

void Editor::erase() {
  const std::optional<Stretch> going = draft_.removed_stretch();
  if (!going) return;
  cursor_.free_place = cursor_.place(draft_);
  // What is out of sight is shown first, and the next press deletes it.
  if (!view_.shows(*going)) {
    view_.reveal(*going);
    said_ = tr("Press again to delete all this");
  } else if (!draft_.remove()) {
    outbox.show_notice(tr("The course needs this one."));
  }
}

void Editor::step_history(bool forwards) {
  const editor::Things before = draft_.things();
  if (forwards)
    draft_.redo();
  else
    draft_.undo();
  if (drawing_) {
    drawing_.emplace(Drawing{});
    draft_.select({});
  }
  const auto [old, now] = std::ranges::mismatch(before, draft_.things());
  const int x = std::min(old == before.end() ? everywhere.right : old->x,
                         now == draft_.things().end() ? everywhere.right : now->x);
  if (x < everywhere.right) view_.reveal({x, x});
}

void Editor::fix() {
  if (mending_ && mending_->asked) return;
  let_go();
  mending_ = Mending{everywhere, true};
  outbox.announce(tr("Fixing…"));
}

int Editor::next_zoom_level() const {
  if (view_.zoom() < view_.wide_zoom()) return view_.wide_zoom();
  return view_.zoom() < view_.whole_zoom() ? view_.whole_zoom() : EditorView::life_size;
}

void Editor::zoom_about_middle(int zoom) {
  const Stretch shown = view_.shown();
  const int middle = (shown.left + std::min(shown.right, draft_.made().finish_x())) / 2;
  view_.zoom_to(zoom, draft_.thing() || by_keys() ? cursor_.place(draft_).x : middle,
                viewport.ui_size.width / 2);
  if (view_.zoom() >= view_.whole_zoom()) view_.scroll_to(-view_.width());
}

void Editor::reveal_selection() {
  if (const std::optional<Stretch> stretch = draft_.stretch()) {
    view_.reveal(*stretch);
  } else if (draft_.thing() || by_keys()) {
    const int x = cursor_.place(draft_).x;
    view_.reveal({x, x});
  }
}

ScreenPtr Editor::trial() {
  constexpr int run_up = 100;
  let_go();
  const int left = view_.shown().left;
  const int selected = draft_.removed_stretch().value_or(Stretch{}).left;
  return trial_screen(*this, named_course(), std::max(left + run_up / 4, selected - run_up));
}

ScreenPtr editor_screen_for(const Model& model, const profile::SavedCourse& saved) {
  return std::make_unique<Editor>(model, saved);
}

ScreenPtr editor_screen(const Model& model, const sim::Course& copy_of) {
  // Like a received course, it gets an entry of its own at the first edit.
  return editor_screen_for(model, {.origin = profile::CourseOrigin::received, .course = copy_of});
}

}  // namespace wingbeat::game
