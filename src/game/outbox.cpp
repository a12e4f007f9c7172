#include "game/outbox.hpp"

#include <utility>

namespace wingbeat::game {

void Outbox::send(Event event) { events_.push_back(std::move(event)); }

std::optional<Event> Outbox::take() {
  if (events_.empty()) return std::nullopt;
  std::optional<Event> event = std::move(events_.front());
  events_.pop_front();
  return event;
}

void Outbox::show_notice(const std::string& text) {
  notice_ = text;
  notice_left_ = 4500 * ui::millisecond;
  notice_seen_ = false;
  announce(text);
}

bool Outbox::age_notice(ui::Microseconds elapsed) {
  notice_seen_ = true;
  notice_left_ -= elapsed;
  if (notice_left_ > 0) return false;
  notice_.clear();
  return true;
}

void Outbox::drop_seen_notice() {
  if (notice_seen_) notice_.clear();
}

}  // namespace wingbeat::game
