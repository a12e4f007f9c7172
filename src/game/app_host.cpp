// What the platform and the host page tell the app, and the exchange with their storage.
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "game/app.hpp"
#include "sim/parse.hpp"

namespace wingbeat::game {

void App::resize(Size picture) {
  model_.size = {std::clamp(picture.width, min_picture.width, max_picture.width),
                 std::clamp(picture.height, min_picture.height, max_picture.height)};
  refresh();
}

void App::set_today(int day) {
  if (day == model_.today) return;
  const bool waiting_on_daily = model_.on_daily_course() && model_.stage.waiting() && !rival_;
  model_.today = day;
  if (waiting_on_daily) ready(daily_seed(day), true);
  refresh();
}

void App::set_mode(std::optional<sim::Mode> mode) {
  model_.from_host[Setting::mode] = mode ? *mode : unset;
  ready_again_if_unflown();
}

bool App::set_language(std::string_view tag) {
  const std::optional<int> index = find_language(tag);
  model_.from_host[Setting::language] = index ? *index + 1 : unset;
  refresh();
  return index || trim(tag).empty();
}

void App::set_system_languages(std::string_view tags) {
  model_.system_language = find_first_language(tags).value_or(0);
  refresh();
}

void App::set_system_reduced_motion(bool reduced) {
  model_.system_reduced_motion = reduced;
  refresh();
}

void App::set_muted(bool muted) {
  model_.muted = muted;
  refresh();
}

void App::set_share_url(std::string_view url) { share_url_ = trim(url); }

void App::notify(Notice notice) {
  static constexpr std::array texts{&Texts::copied, &Texts::shared, &Texts::copy_by_hand, &Texts::copy_failed,
                                    &Texts::unreadable_file};
  tell(texts[static_cast<std::size_t>(notice)]);
}

SaveStep App::sync_save(std::optional<std::string_view> stored) {
  SaveStep step = model_.profile.sync(stored.value_or(""));
  if (model_.profile.health() == SaveHealth::newer && !std::exchange(save_trouble_told_, true))
    tell(&Texts::newer_save);
  ready_again_if_unflown();
  return step;
}

void App::finish_save(bool succeeded) {
  if (succeeded) {
    model_.profile.confirm_saved();
    if (model_.profile.health() == SaveHealth::damaged) tell(&Texts::damaged_save);
  } else if (!std::exchange(save_trouble_told_, true)) {
    tell(&Texts::cannot_save);
  }
}

}  // namespace wingbeat::game
