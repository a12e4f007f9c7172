#include "cli/progress.hpp"

#include <iostream>

namespace wingbeat::cli {

Progress::~Progress() {
  if (shown_ >= 0) std::cerr << '\n';
}

void Progress::update(std::int64_t done, std::int64_t total) {
  constexpr int step = 10;
  const std::int64_t percent = done * 100 / total / step * step;
  if (percent == shown_ || std::chrono::steady_clock::now() - start_ < std::chrono::seconds{1}) return;
  if (shown_ < 0) std::cerr << work_ << ':';
  std::cerr << ' ' << percent << '%';
  shown_ = percent;
}

}  // namespace wingbeat::cli
