#include "contest/server/event_stream.hpp"

#include <utility>

namespace wingbeat::contest {
namespace {

/// A page that is further behind does better to connect again and get the present state.
constexpr std::size_t most_unread_bytes = 256 * 1024;

}  // namespace

bool EventStream::write(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  if (unread_.size() > most_unread_bytes) has_ended_ = true;
  if (!has_ended_) unread_.append(text);
  resume_reader();
  return !has_ended_;
}

void EventStream::end() {
  const std::scoped_lock lock(mutex_);
  has_ended_ = true;
  resume_reader();
}

std::optional<std::size_t> EventStream::read(std::span<char> buffer, const std::function<void()>& suspend,
                                             std::function<void()> resume) {
  const std::scoped_lock lock(mutex_);
  if (has_ended_) return std::nullopt;
  const std::size_t size = unread_.copy(buffer.data(), buffer.size());
  unread_.erase(0, size);
  if (size == 0) {
    suspend();
    resume_ = std::move(resume);
  }
  return size;
}

void EventStream::resume_reader() {
  if (resume_) std::exchange(resume_, nullptr)();
}

}  // namespace wingbeat::contest
