#include "contest/server/stream.hpp"

#include <utility>

namespace wingbeat::contest {
namespace {

/// A page that is further behind does better to connect again and get the present state.
constexpr std::size_t most_unread_bytes = 256 * 1024;

}  // namespace

bool Stream::write(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  if (unread_.size() > most_unread_bytes) has_ended_ = true;
  if (!has_ended_) unread_.append(text);
  wake_reader();
  return !has_ended_;
}

void Stream::end() {
  const std::scoped_lock lock(mutex_);
  has_ended_ = true;
  wake_reader();
}

std::optional<std::size_t> Stream::read(std::span<char> buffer, const std::function<void()>& rest,
                                        std::function<void()> wake) {
  const std::scoped_lock lock(mutex_);
  if (has_ended_) return std::nullopt;
  const std::size_t size = unread_.copy(buffer.data(), buffer.size());
  unread_.erase(0, size);
  if (size == 0) {
    rest();
    wake_ = std::move(wake);
  }
  return size;
}

void Stream::wake_reader() {
  if (wake_) std::exchange(wake_, nullptr)();
}

}  // namespace wingbeat::contest
