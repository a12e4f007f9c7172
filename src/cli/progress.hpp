#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace wingbeat::cli {

/// Shows on standard error how far some work has come, once it has taken a second.
/// It only ever adds to one line, so a log reads as well as a terminal.
class Progress {
 public:
  explicit Progress(std::string_view work) : work_(work) {}
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void update(std::int64_t done, std::int64_t total);

 private:
  std::string_view work_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::int64_t shown_ = -1;  ///< Percent.
};

}  // namespace wingbeat::cli
