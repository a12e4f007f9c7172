#include "present/sound.hpp"

#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

namespace wingbeat::present {
namespace {

TEST(Sound, EachCueIsAudibleAndNeitherClipsNorClicks) {
  for (int cue = 0; cue < present::cue_count; ++cue) {
    SCOPED_TRACE(cue);
    const std::vector<float> samples = synthesise(static_cast<present::Cue>(cue));
    float peak = 0;
    float steepest = 0;
    float sum = 0;
    for (float previous = 0; const float sample : samples) {
      peak = std::max(peak, std::abs(sample));
      steepest = std::max(steepest, std::abs(sample - previous));
      sum += sample;
      previous = sample;
    }
    EXPECT_GT(peak, max_amplitude / 4);
    EXPECT_LE(peak, max_amplitude);
    EXPECT_LT(steepest, max_amplitude / 4);
    EXPECT_NEAR(sum / static_cast<float>(samples.size()), 0, 0.005);
    EXPECT_EQ(samples.front(), 0);
    EXPECT_EQ(samples.back(), 0);
  }
}

}  // namespace
}  // namespace wingbeat::present
