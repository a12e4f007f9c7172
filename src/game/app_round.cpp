// The player's round: its course and ghost, its start, and what it leaves in the records.
#include "base/strings.hpp"
#include "game/app.hpp"
#include "sim/parse.hpp"

namespace wingbeat::game {

void App::ready(sim::Seed seed, bool with_own_ghost) {
  abandon_round();
  const replay::Run run{.mode = model_.mode(), .seed = seed, .speed = model_.setting(Setting::speed)};
  const auto on_course = [&](const replay::Run& other) {
    return other.mode == run.mode && other.seed == seed;
  };
  if (own_best_ && !on_course(*own_best_)) own_best_.reset();

  const Board& board = model_.profile.records().board(run.mode, run.speed);
  for (const KeptRun* kept : {&board.best, &board.daily}) {
    if (kept->code.empty() || kept->entry.seed != seed) continue;
    if (own_best_ && entry_of(*own_best_) >= kept->entry) continue;
    own_best_ = replay::decode(kept->code).run;
  }

  const replay::Run* ghost = rival_ && on_course(*rival_) ? &*rival_ : nullptr;
  if (with_own_ghost && own_best_ && (!ghost || own_best_->result.score > ghost->result.score))
    ghost = &*own_best_;
  model_.stage = Stage(run, ghost, model_.stage.backdrop_for_next_round());
  model_.honours = {};
  with_own_ghost_ = with_own_ghost;
  if (!model_.on_daily_course()) series_seed_ = seed;
  refresh();
}

void App::ready_again_if_unflown() {
  const Stage& stage = model_.stage;
  // A round under way keeps its mode and speed.
  if (stage.waiting())
    ready(stage.run().seed, with_own_ghost_);
  else
    refresh();
}

void App::flap_now() {
  model_.stage.flap();
  if (model_.screen == Screen::ready) {
    round_day_ = model_.today;
    go_to(Screen::playing);
    emit(Event::Kind::start);
    announce(model_.texts().started);
    clock_.start_tick_now();
    tick();
  } else if (clock_.take_tick_early()) {
    // So the very next frame shows the flap, however soon it comes.
    tick();
  }
}

void App::record(const replay::Run& run) {
  const Records& records = model_.profile.records();
  model_.honours = {.new_best = run.result.score > model_.board().top[0].score,
                    .new_plumage = medal_for(run.result.score) > records.highest_medal()};
  if (!own_best_ || entry_of(run) > entry_of(*own_best_)) own_best_ = run;
  model_.profile.record(run, round_day_);
  emit(Event::Kind::save);
}

/// A round left in mid-air counts as if the player had stopped flapping, so no score is lost.
void App::abandon_round() {
  if (model_.screen == Screen::crashed) finish_round();
  if (model_.stage.in_flight()) record(replay::fly(model_.stage.run()));
}

void App::finish_round() {
  const int medal = medal_for(last_run_.result.score);
  go_to(Screen::over);
  if (medal > 0 || model_.honours.new_best) play(Cue::medal);
  emit(Event::Kind::over);

  std::string words;
  for (const Widget& widget : widgets_) {
    const bool spoken = widget.role == Role::heading || widget.role == Role::figure ||
                        widget.role == Role::caption || widget.role == Role::medal;
    if (!spoken || widget.label.empty()) continue;
    words.append(widget.label).append(widget.value.empty() ? "" : " ").append(widget.value);
    words.append(words.ends_with('!') ? " " : ". ");
  }
  announce(trim(words));
}

void App::next_course() {
  rival_.reset();
  ready(sim::next_seed(model_.stage.run().seed), false);
  go_to(Screen::ready);
}

void App::restart() {
  if (model_.stage.waiting()) {
    if (model_.screen != Screen::ready) go_to(Screen::ready);
  } else if (model_.stage.score_to_beat() || model_.on_daily_course()) {
    // A race and the daily course are about this very course.
    perform(Action::retry);
  } else {
    next_course();
  }
}

void App::toggle_daily() {
  const bool daily = !model_.on_daily_course();
  ready(daily ? daily_seed(model_.today) : series_seed_, daily);
}

replay::Fault App::race(std::string_view text) {
  const replay::Reading reading = replay::verify(text);
  if (!accept(reading)) return reading.fault;
  rival_ = reading.run;
  model_.from_host[Setting::mode] = reading.run.mode;
  ready(reading.run.seed, false);
  if (model_.screen != Screen::intro) go_to(Screen::ready);
  return reading.fault;
}

void App::dismiss_ghost() {
  if (!rival_) return;
  rival_.reset();
  if (model_.stage.waiting()) ready(model_.stage.run().seed, false);
}

std::string App::share_text() const {
  const std::string code = replay::encode(last_run_);
  return share_url_.empty() ? code : replay::link(share_url_, code);
}

}  // namespace wingbeat::game
