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

Batch::Batch(Task task, const ObservationType& observation_type, std::size_t count, int threads)
    : episodes_(count, Episode(task, 0)), observation_type_(&observation_type), threads_(threads) {}

void Batch::observe(std::size_t index, StateArrays view) const {
  observation_type_->observe(episodes_[index], view.observations + index * observation_type_->bytes);
  view.scores[index] = episodes_[index].world().score;
}

void Batch::observe(std::span<const bool> chosen, StateArrays view) const {
  for (std::size_t index = 0; index < episodes_.size(); ++index) {
    if (chosen[index]) observe(index, view);
  }
}

std::string Batch::step(std::span<const std::int64_t> actions, StateArrays view, OutcomeArrays outcomes) {
  const std::size_t chunk_size = chunk_nanoseconds / observation_type_->nanoseconds;
  const auto chunks = static_cast<std::uint32_t>((episodes_.size() + chunk_size - 1) / chunk_size);
  codes_by_chunk_.resize(chunks);

  pool_.run(chunks, std::min(threads_, static_cast<int>(chunks / least_chunks_a_thread)),
            [&](std::size_t chunk) {
              std::string& codes = codes_by_chunk_[chunk];
              codes.clear();
              const std::size_t end = std::min((chunk + 1) * chunk_size, episodes_.size());
              for (std::size_t index = chunk * chunk_size; index < end; ++index) {
                Episode& episode = episodes_[index];
                Outcome outcome;
                if (episode.over()) {
                  episode.restart(sim::next_seed(episode.seed()));
                } else {
                  outcome = episode.step(actions[index] != 0);
                }
                observe(index, view);
                outcomes.rewards[index] = outcome.reward;
                outcomes.terminated[index] = outcome.terminated;
                outcomes.truncated[index] = outcome.truncated;
                if (outcome.ends()) codes.append(replay::encode(episode.run())).push_back(' ');
              }
            });

  std::string all;
  for (const std::string& codes : codes_by_chunk_) all += codes;
  return all;
}

}  // namespace wingbeat::learn
