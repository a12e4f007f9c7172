#include "learn/environment.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace wingbeat::learn {

Environment::Environment(const Task& task, sim::Course course)
    : observation_type_(task.observation_type),
      frame_stack_(task.frame_stack),
      episode_(task.timing, std::move(course)),
      stack_(task.frame_stack > 1 ? task.observation_bytes() : 0) {
  if (!stack_.empty()) stack_observation(task.frame_stack);
}

void Environment::restart(sim::Course course) {
  episode_.restart(std::move(course));
  if (!stack_.empty()) stack_observation(frame_stack_);
}

void Environment::observe(std::byte* into) const {
  if (stack_.empty()) {
    observation_type_->observe(episode_, into);
  } else {
    std::ranges::copy(stack_, into);
  }
}

void Environment::stack_observation(int times) {
  const ObservationType& type = *observation_type_;
  const std::size_t depth = frame_stack_;
  alignas(float) std::array<std::byte, sizeof(Pixels)> latest;
  static_assert(std::ranges::max(observation_types, {}, &ObservationType::bytes).bytes <= sizeof latest);
  type.observe(episode_, latest.data());

  std::memmove(stack_.data(), stack_.data() + times * type.piece_bytes,
               stack_.size() - times * type.piece_bytes);
  for (std::size_t layer = depth - times; layer < depth; ++layer) {
    std::byte* const into = &stack_[layer * type.piece_bytes];
    if (type.piece_bytes == 1) {
      for (std::size_t pixel = 0; pixel < latest.size(); ++pixel) into[pixel * depth] = latest[pixel];
    } else {
      std::copy_n(latest.begin(), type.bytes, into);
    }
  }
}

}  // namespace wingbeat::learn
