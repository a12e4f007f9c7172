#include "desktop/save_worker.hpp"

#include <chrono>
#include <system_error>

namespace wingbeat::desktop {
namespace {

bool is_ready(const auto& work) {
  return work.valid() && work.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace

bool SaveWorker::update() {
  try {
    if (is_ready(reading_)) {
      merge(reading_.get());
      return true;
    }
    if (is_ready(writing_)) {
      writing_.get();
      game_.finish_save(true);
      return true;
    }
  } catch (const std::system_error&) {
    game_.finish_save(false);
    return true;
  }
  if (requested_ && !reading_.valid() && !writing_.valid()) {
    requested_ = false;
    reading_ = std::async(std::launch::async, [folder = folder_] { return SaveFile(folder); });
  }
  return false;
}

void SaveWorker::merge(SaveFile file) {
  profile::SaveStep step = game_.sync_save(file.stored().value_or(""));
  if (!step.back_up && step.text.empty()) return;
  // Taken by value, the file is unlocked as soon as it is written, even if no frame follows for a while.
  const auto write = [](SaveFile locked, const profile::SaveStep& work) { locked.apply(work); };
  writing_ = std::async(std::launch::async, write, std::move(file), std::move(step));
}

void SaveWorker::flush() {
  request();
  while (busy()) {
    if (reading_.valid()) reading_.wait();
    if (writing_.valid()) writing_.wait();
    update();
  }
}

}  // namespace wingbeat::desktop
