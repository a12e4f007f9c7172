#include "learn/batch.hpp"

#include <algorithm>

#include "replay/code.hpp"

namespace wingbeat::learn {
namespace {

/// Threads take work in chunks of about this long, so that they finish together.
constexpr std::size_t chunk_nanoseconds = 6'000;
/// With less work than this for each, more threads are no quicker.
constexpr std::uint32_t least_chunks_a_thread = 7;

}  // namespace

Batch::Batch(const Task& task, const sim::Course& course, std::size_t count, int threads)
    : task_(task), environments_(count, Environment(task, course)), generators_(count), threads_(threads) {}

void Batch::observe(std::size_t index, StateArrays state) const {
  const Environment& environment = environments_[index];
  environment.observe(state.observations + index * task_.observation_bytes());
  state.scores[index] = environment.episode().world().score;
  state.finished[index] = environment.episode().world().finished;
  state.seeds[index] = environment.episode().course().seed;
}

void Batch::observe(std::span<const bool> chosen, StateArrays state) const {
  for (std::size_t index = 0; index < environments_.size(); ++index) {
    if (chosen[index]) observe(index, state);
  }
}

void Batch::step(std::span<const std::int64_t> actions, const CourseSet* courses, StateArrays state,
                 OutcomeArrays outcomes) {
  const std::size_t chunk_size = chunk_nanoseconds / task_.observation_type->nanoseconds;
  const auto chunks = static_cast<std::uint32_t>((environments_.size() + chunk_size - 1) / chunk_size);
  chunks_.resize(chunks);

  const auto step_chunk = [&](std::size_t chunk) {
    auto& replays = chunks_[chunk].replays;
    replays.clear();
    const std::size_t first = chunk * chunk_size;
    const std::size_t end = std::min(first + chunk_size, environments_.size());
    for (std::size_t index = first; index < end; ++index) {
      Environment& environment = environments_[index];
      Outcome outcome;
      if (!environment.episode().over()) {
        outcome = environment.step(actions[index] != 0);
      } else if (courses) {
        environment.restart(courses->draw(generators_[index].next()));
      }
      outcomes.rewards[index] = outcome.reward;
      outcomes.terminated[index] = outcome.terminated;
      outcomes.truncated[index] = outcome.truncated;
      if (outcome.ends()) replays.emplace_back(index, replay::encode(environment.episode().run()));
    }
    // In a loop of their own, observations do not wait for the stores of the step just before.
    for (std::size_t index = first; index < end; ++index) observe(index, state);
  };
  pool_.run(chunks, std::min(threads_, static_cast<int>(chunks / least_chunks_a_thread)), step_chunk);
}

void Batch::ask_expert(std::span<std::int64_t> actions) {
  experts_.resize(environments_.size());
  const auto count = static_cast<std::uint32_t>(experts_.size());
  // Most experts only read their plan, which is too little work for a thread.
  constexpr int least_experts_a_thread = 64;
  pool_.run(count, std::min(threads_, static_cast<int>(count) / least_experts_a_thread),
            [&](std::uint32_t index) {
              actions[index] = experts_[index].wants_flap(environments_[index].episode()) ? 1 : 0;
            });
}

}  // namespace wingbeat::learn
