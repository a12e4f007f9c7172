#include "editor/draft.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wingbeat::editor {
namespace {

using sim::field_height;

constexpr int small_swing = 20;
constexpr int large_swing = 40;
constexpr int quarter_swing = sim::swing_period / sim::swing_phases;
constexpr std::size_t most_undo_steps = 500;

bool collide(const Thing& one, const Thing& other) {
  return one.kind == other.kind && one.x < other.right() && other.x < one.right();
}

}  // namespace

sim::Course starter_course() {
  constexpr sim::Layout pair = sim::Layout::pair;
  return sim::make_course(
      0, {{{0, usual_first_x, 120, 280, pair}, {1, 440, 80, 240, pair}, {2, 700, 130, 290, pair}},
          {{596, 190}}});
}

void Draft::select_between(int x, int other_x) {
  select(Stretch{seam_near(things_, course().rules(), std::min(x, other_x)),
                 seam_near(things_, course().rules(), std::max(x, other_x))});
}

std::optional<Part> Draft::part() const {
  const Part* selected = std::get_if<Part>(&now_.selection);
  return selected ? std::optional(*selected) : std::nullopt;
}

const Thing* Draft::thing() const {
  const Part* selected = std::get_if<Part>(&now_.selection);
  return selected ? &things_[selected->index] : nullptr;
}

std::optional<Stretch> Draft::stretch() const {
  const Stretch* selected = std::get_if<Stretch>(&now_.selection);
  return selected ? std::optional(*selected) : std::nullopt;
}

bool Draft::replace(const Things& things, Selection selection) {
  const sim::Course changed = with_things(course(), things);
  if (sim::find_flaw(*changed.made)) return false;
  restore({changed, selection});
  return true;
}

Things Draft::others() const {
  Things rest = things_;
  if (const std::optional<Part> selected = part()) rest.erase(rest.begin() + selected->index);
  return rest;
}

bool Draft::put(Things others, const Thing& thing, Handle handle) {
  const auto place = others.insert(std::ranges::lower_bound(others, thing), thing);
  return replace(others, Part{static_cast<int>(place - others.begin()), handle});
}

bool Draft::put_nearby(const Things& others, Thing thing, int furthest) {
  const int wanted = thing.x;
  std::vector places{std::max(wanted, sim::row_of(thing.kind).least_x)};
  for (const Thing& other : others) {
    if (other.kind == thing.kind && other.right() > other.x)
      places.insert(places.end(), {other.right(), other.x - (thing.right() - thing.x)});
  }
  if (const Thing* selected = this->thing(); selected && selected->kind == thing.kind)
    places.push_back(selected->x);
  std::ranges::sort(places, {}, [&](int x) { return std::pair(std::abs(x - wanted), x); });
  return std::ranges::any_of(places, [&](int x) {
    thing.x = x;
    const bool free = std::ranges::none_of(others, [&](const Thing& other) { return collide(thing, other); });
    return std::abs(x - wanted) <= furthest && free && put(others, thing);
  });
}

bool Draft::add(sim::Kind kind, Point centre, int width) {
  Thing added{.kind = kind};
  if (has_gap(added)) added.gap_bottom = course().rules().gap + 32;
  if (has_width(added)) added.width = std::max(width, sim::least_zone_width);
  added = moved(added, Handle::whole, centre - place_of(added));
  added.x = std::max(added.x, sim::row_of(kind).least_x);
  if (!has_gap(added)) return put_nearby(things_, added, sim::furthest_x);
  if (put_nearby(things_, added, assets::obstacle_width)) return true;
  added.x = seam_near(things_, course().rules(), centre.x);
  return put(with_room(things_, {added.x, added.right()}), added);
}

Stretch Draft::slack() const {
  const std::vector<sim::Obstacle>& all = made().obstacles();
  const int index = made().index_in_kind(part().value_or(Part{}).index);
  // The distance from an obstacle to the next, or 0 if there are no such two.
  const auto step_from = [&](int from) {
    return from < 0 || from + 1 >= std::ssize(all) ? 0 : all[from + 1].x - all[from].x;
  };
  const int hole = step_from(index - 1) + step_from(index);
  const int usual =
      std::max({step_from(index - 2), step_from(index - 1), step_from(index), step_from(index + 1)});
  return {all[index].x, all[index].x + (index == 0 ? hole : std::max(0, hole - usual))};
}

std::optional<Stretch> Draft::removed_stretch() const {
  const Thing* selected = thing();
  if (!selected) return stretch();
  if (!has_gap(*selected)) return Stretch{selected->x, selected->right()};
  Stretch columns{middle_of(*selected), middle_of(*selected)};
  const Stretch room = slack();
  for (const Thing& lost : piece_of(others(), room))
    columns.right = std::max(columns.right, room.left + lost.x);
  return columns;
}

bool Draft::remove() {
  if (const std::optional<Stretch> gone = stretch())
    return replace(closed_up(things_, *gone), Stretch{gone->left, gone->left});
  const Thing* selected = thing();
  if (!selected) return false;
  if (!has_gap(*selected)) return replace(others());
  const int x = selected->x;
  const Things rest = closed_up(others(), slack());
  // The obstacle that moves up is selected, or else the last, so that deleting can go on.
  Part next;
  for (int index = 0; index < std::ssize(rest); ++index) {
    if (has_gap(rest[index])) next.index = index;
    if (has_gap(rest[index]) && rest[index].x >= x) break;
  }
  return replace(rest, next);
}

void Draft::move_to(Point to) {
  const std::optional<Part> selected = part();
  if (!selected) return;
  const Thing before = things_[selected->index];
  const Things rest = others();
  Thing after = moved(before, selected->handle, to - place_of(before, selected->handle));
  if (selected->handle == Handle::whole) {
    put_nearby(rest, after, sim::furthest_x);
    return;
  }
  // An edge stops at the next thing of its kind.
  for (const Thing& other : rest) {
    if (!collide(after, other)) continue;
    const int back = selected->handle == Handle::left ? other.right() - after.x : other.x - after.right();
    after = moved(after, selected->handle, {back, 0});
  }
  put(rest, after, selected->handle);
}

void Draft::step_variant(int direction) {
  const sim::Field* field = thing() ? field_of(*thing(), &Thing::variant) : nullptr;
  if (!field) return;
  Thing changed = *thing();
  changed.variant = (changed.variant + direction + field->most + 1) % (field->most + 1);
  put(others(), changed);
}

void Draft::next_swing() {
  if (!thing() || !field_of(*thing(), &Thing::swing)) return;
  Thing changed = *thing();
  // A new swing is at its resting place as the bird passes, so the gap stays where it is shown.
  if (changed.swing == 0) changed.lowest_at = quarter_swing;
  changed.swing = changed.swing >= large_swing ? 0 : changed.swing >= small_swing ? large_swing : small_swing;
  if (changed.swing == 0) changed.lowest_at = 0;
  const int gap = std::min(changed.gap_bottom - changed.gap_top, field_height - 2 * changed.swing);
  changed.gap_top = std::clamp(changed.gap_top, changed.swing, field_height - changed.swing - gap);
  changed.gap_bottom = changed.gap_top + gap;
  put(others(), changed);
}

void Draft::next_phase() {
  if (!thing() || thing()->swing == 0) return next_swing();
  Thing changed = *thing();
  const int phase = (changed.lowest_at + quarter_swing / 2) / quarter_swing;
  changed.lowest_at = (phase + sim::swing_phases - 1) % sim::swing_phases * quarter_swing;
  put(others(), changed);
}

bool Draft::insert_room() {
  const std::optional<Stretch> at = stretch();
  return at && replace(with_room(things_, {at->left, at->left + course().rules().spacing}),
                       Stretch{at->left, at->left});
}

bool Draft::repeat() {
  const std::optional<Stretch> from = stretch();
  if (!from) return false;
  const Stretch copy{from->right, from->right + from->width()};
  return replace(with_piece(things_, piece_of(things_, *from), copy), copy);
}

bool Draft::replace_stretch(const Things& piece) {
  const Stretch place = stretch().value_or(Stretch{});
  return replace(with_piece(closed_up(things_, place), piece, place), place);
}

bool Draft::mirror() {
  const std::optional<Stretch> place = stretch();
  return place && replace_stretch(mirrored(piece_of(things_, *place), place->width()));
}

bool Draft::turn_over() {
  const std::optional<Stretch> place = stretch();
  return place && replace_stretch(turned_over(piece_of(things_, *place)));
}

bool Draft::move_stretch(Point by) {
  const Stretch* from = std::get_if<Stretch>(&committed_.selection);
  if (!from) return false;
  const Things before = things_of(committed_.course);
  const Things rest = closed_up(before, *from);
  const int left = by.x == 0 ? from->left : seam_near(rest, course().rules(), from->left + by.x);
  const Stretch to{left, left + from->width()};
  return replace(with_piece(rest, lowered(piece_of(before, *from), by.y), to), to);
}

void Draft::set_mode(sim::Mode mode) {
  now_.course.mode = mode;
  now_.course = with_things(now_.course, things_);
}

void Draft::commit() {
  if (now_.course == committed_.course) {
    committed_ = now_;
    return;
  }
  if (past_.size() == most_undo_steps) past_.erase(past_.begin());
  past_.push_back(std::exchange(committed_, now_));
  future_.clear();
}

void Draft::restore(const Version& version) {
  now_ = version;
  things_ = things_of(now_.course);
}

void Draft::step_through(std::vector<Version>& from, std::vector<Version>& to) {
  commit();
  if (from.empty()) return;
  to.push_back(now_);
  restore(from.back());
  committed_ = now_;
  from.pop_back();
}

}  // namespace wingbeat::editor
