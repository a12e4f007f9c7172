// runs.jsonl holds runs that every later version must fly to the same result. Only add to it: append lines
// from `wingbeat simulate --json` or `wingbeat autoplay --json`, and a batch below.
#include <array>
#include <cstdint>
#include <fstream>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "replay/code.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::replay {
namespace {

struct Batch {
  std::size_t lines;   ///< From the top of the file.
  std::uint64_t hash;  ///< Of all those lines.
};

constexpr std::array batches{Batch{69, 5133335342021205889U}, Batch{87, 5244037535180358976U},
                             Batch{90, 9000925953224132779U}, Batch{102, 8978552009375237166U}};

std::vector<std::string> recorded_lines() {
  std::ifstream file(TEST_DIR "/runs.jsonl");
  std::vector<std::string> lines;
  for (std::string line; file >> line;) lines.push_back(line);
  return lines;
}

TEST(Recorded, NoLineWasChangedOrRemoved) {
  const std::vector<std::string> lines = recorded_lines();
  std::vector<std::uint64_t> hashes{0xcbf29ce484222325U};  // FNV-1a
  for (const std::string& line : lines) {
    std::uint64_t hash = hashes.back();
    for (const char c : line + '\n') hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x100000001b3U;
    hashes.push_back(hash);
  }
  for (const Batch& batch : batches) {
    ASSERT_LE(batch.lines, lines.size());
    EXPECT_EQ(hashes[batch.lines], batch.hash)
        << "the first " << batch.lines << " lines must stay as they were";
  }
  EXPECT_EQ(lines.size(), batches.back().lines)
      << "add Batch{" << lines.size() << ", " << hashes.back() << "U}";
}

TEST(Recorded, EveryRunStillHasItsResult) {
  std::set<std::pair<sim::Mode, sim::Cause>> endings;
  for (const std::string& line : recorded_lines()) {
    const auto recorded = nlohmann::json::parse(line);
    const auto code = recorded.at("replay").get<std::string>();
    const auto [fault, run] = verify(code);
    ASSERT_EQ(fault, Fault::none) << describe(fault) << ' ' << code;
    nlohmann::json flown{{"mode", sim::modes[run.course.mode].name},
                         {"seed", run.course.seed},
                         {"score", run.result.score},
                         {"ticks", run.result.ticks},
                         {"cause", sim::cause_names[static_cast<std::size_t>(run.result.cause)]},
                         {"flaps", run.flaps},
                         {"speed", run.speed},
                         {"replay", encode(run)}};
    if (run.course.made) flown.update({{"seed", nullptr}, {"course", encode_course(run.course)}});
    EXPECT_EQ(flown.dump(), recorded.dump());
    endings.emplace(run.course.mode, run.result.cause);
  }
  EXPECT_EQ(endings.size(), sim::modes.size() * sim::cause_names.size())
      << "record every cause in every mode";
}

}  // namespace
}  // namespace wingbeat::replay
