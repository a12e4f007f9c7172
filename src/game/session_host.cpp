// What the platform and the host page say, and the exchange with their storage.
#include <utility>

#include "base/strings.hpp"
#include "game/session.hpp"

namespace wingbeat::game {

using profile::Setting;

void Session::set_date(profile::Date date) {
  const bool follows_daily = on_daily_course() && round.waiting() && !fixed_course_ &&
                             (round.flock().size() == 0 || round.flock().is_own_best());
  date_ = date;
  if (follows_daily && !on_daily_course()) ready(profile::daily_seed(date.course_day()), true);
}

void Session::set_mode(std::optional<sim::Mode> mode) {
  from_host_[Setting::mode] = mode ? *mode : profile::unset;
  ready_again_if_unflown();
}

void Session::set_seed(sim::Seed seed) {
  seed_from_host_ = seed;
  ready_again_if_unflown();
}

bool Session::set_language(std::string_view tag) {
  const std::optional<int> index = text::find_language(tag);
  from_host_[Setting::language] = index ? *index + 1 : profile::unset;
  return index || trim(tag).empty();
}

void Session::set_system_languages(std::string_view tags) {
  system_language_ = text::find_first_language(tags).value_or(0);
}

void Session::set_system_reduced_motion(bool reduced) { system_reduced_motion_ = reduced; }

void Session::set_muted(bool muted) { muted_ = muted; }

void Session::set_share_url(std::string_view url) { share_url_ = trim(url); }

void Session::set_site_colours(const present::SiteColours& colours) { site_colours_ = colours; }

void Session::set_players(int players) {
  players = std::clamp(players, 1, max_players);
  if (players != party.players) party = {players};
  ready_again_if_unflown();
}

void Session::set_fixed_course(bool fixed) { fixed_course_ = fixed; }

replay::Fault Session::set_ghosts(std::span<const RivalText> ghosts) {
  const replay::Fault fault = rivals_.set_flock(ghosts);
  ready_again_if_unflown();
  return fault;
}

void Session::dismiss_challenger() {
  rivals_.dismiss_guests();
  if (round.flock().challenger()) with_own_ghost_ = false;
  ready_again_if_unflown();
}

void Session::notify(Notice notice) {
  switch (notice) {
    case Notice::copied:
      return outbox.tell(texts().copied);
    case Notice::copy_by_hand:
      return outbox.tell(texts().copy_by_hand);
    case Notice::copy_failed:
      return outbox.tell(texts().copy_failed);
    case Notice::unreadable_file:
      return outbox.tell(texts().unreadable_file);
  }
}

profile::SaveStep Session::sync_save(std::string_view stored) {
  profile::SaveStep step = profile_.sync(stored, date_);
  if (profile_.health() == profile::SaveHealth::newer && !std::exchange(save_trouble_told_, true))
    outbox.tell(texts().newer_save);
  ready_again_if_unflown();
  return step;
}

void Session::finish_save(bool succeeded) {
  if (succeeded) {
    profile_.confirm_saved();
    if (profile_.health() == profile::SaveHealth::damaged) outbox.tell(texts().damaged_save);
  } else if (!std::exchange(save_trouble_told_, true)) {
    outbox.tell(texts().cannot_save);
  }
}

}  // namespace wingbeat::game
