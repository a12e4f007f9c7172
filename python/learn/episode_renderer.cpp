#include "learn/episode_renderer.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "present/files/replay_frames.hpp"

namespace wingbeat::learn {

void EpisodeRenderer::render(std::span<const Environment> environments, std::span<std::uint8_t> picture) {
  const Episode& oldest = std::ranges::max_element(environments, {}, [](const Environment& each) {
                            return each.episode().world().tick;
                          })->episode();
  const std::int32_t now = oldest.world().tick;
  std::vector<replay::Run> runs{oldest.run()};
  for (const Environment& environment : environments) {
    const Episode& each = environment.episode();
    const bool beside =
        &each != &oldest && each.course() == oldest.course() && each.steps() == oldest.steps();
    if (beside && runs.size() <= present::max_ghosts) runs.push_back(each.run());
  }
  // The picture follows the longest run, but which bird would fall for longest changes with every flap.
  runs.front().result.ticks = sim::max_ticks;

  present::ReplayFrames frames(runs, ui::Viewport{});
  present::Frame frame = frames.at(now);
  frame.revision = ++revision_;
  std::uint8_t* next = picture.data();
  for (const present::Pixel& pixel : painter_.paint(frame)) {
    std::memcpy(next, &pixel, 3);
    next += 3;
  }
}

}  // namespace wingbeat::learn
