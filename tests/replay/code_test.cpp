#include "replay/code.hpp"

#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "replay/digits.hpp"
#include "replay/envelope.hpp"
#include "tests/replay/runs.hpp"

namespace wingbeat::replay {
namespace {

/// A body as a forger or a later version would write it. As it stands it is well formed.
struct Fields {
  std::uint64_t format = 1;
  std::uint64_t rules = 1;
  std::uint64_t mode = 0;
  std::uint64_t folded_seed = 0;
  std::uint64_t slowdown = 0;
  std::uint64_t score = 0;
  std::uint64_t ticks = 100;
  std::uint64_t cause = 0;
  std::uint64_t flaps = 2;
  std::uint32_t wait = 39;

  std::string body() const {
    DigitWriter out;
    for (const auto number : {format, rules, mode, folded_seed, slowdown, score, ticks, cause, flaps})
      out.number(number);
    out.wait(wait);
    return out.finish();
  }

  Fault fault() const { return decode(add_envelope(body())).fault; }
};

TEST(Code, MatchesTheDocumentedExample) {
  EXPECT_EQ(encode(testing::example_run()), "wbrunh1110ywm200kg113hyf0vqmqrs");
}

TEST(Code, HoldsFiftyPointsOfHecticFlappingIn300Characters) {
  // Two flaps at the fastest human rate after each dive: about 60% more than a calm player makes.
  replay::Run run{.course = {.seed = -sim::max_seed},
                  .speed = min_speed,
                  .flaps = {0},
                  .result = {.score = 50, .ticks = 7200}};
  while (run.flaps.back() < 7000) {
    for (const int wait : {101, 15, 15}) run.flaps.push_back(run.flaps.back() + wait);
  }
  EXPECT_LE(encode(run).size(), 300U);
}

TEST(Code, EveryChangedMissingOrAddedDigitIsDamage) {
  const std::string code = encode(testing::example_run());
  for (std::size_t at = code_prefix.size(); at < code.size(); ++at) {
    EXPECT_EQ(decode(code.substr(0, at)).fault, Fault::damaged) << at;
    EXPECT_EQ(decode(code.substr(0, at) + " beat that").fault, Fault::damaged) << at;
    EXPECT_EQ(decode(std::string(code).erase(at, 1)).fault, Fault::damaged) << at;
    for (const char digit : alphabet) {
      if (digit == code[at]) continue;
      EXPECT_EQ(decode(std::string(code).replace(at, 1, 1, digit)).fault, Fault::damaged) << at << digit;
      EXPECT_EQ(decode(std::string(code).insert(at, 1, digit)).fault, Fault::damaged) << at << digit;
    }
  }
}

TEST(Code, KnowsANewerVersion) {
  EXPECT_EQ(Fields{.format = format_version + 1}.fault(), Fault::newer_version);
  EXPECT_EQ(Fields{.rules = sim::newest_ruleset().version + 1u}.fault(), Fault::newer_version);
  EXPECT_EQ(Fields{.mode = sim::mode_count}.fault(), Fault::newer_version);
  EXPECT_EQ(Fields{.mode = 256}.fault(), Fault::newer_version);
  EXPECT_EQ(decode(add_envelope("4")).fault, Fault::newer_version);
}

TEST(Code, AcceptsValuesUpToTheirLimits) {
  for (const Fields& fields : std::vector<Fields>{{},
                                                  {.folded_seed = 2 * sim::max_seed},
                                                  {.slowdown = 50},
                                                  {.ticks = sim::max_ticks},
                                                  {.ticks = 41}}) {
    EXPECT_EQ(fields.fault(), Fault::none) << fields.body();
  }
}

TEST(Code, RefusesIllegalValuesBehindAGoodChecksum) {
  constexpr std::uint64_t wraps_to_zero = std::uint64_t{1} << 32;
  for (const Fields& fields : std::vector<Fields>{{.format = 0},
                                                  {.rules = 0},
                                                  {.folded_seed = 2 * sim::max_seed + 1},
                                                  {.folded_seed = ~std::uint64_t{0}},
                                                  {.slowdown = 51},
                                                  {.slowdown = wraps_to_zero},
                                                  {.score = wraps_to_zero},
                                                  {.ticks = 0},
                                                  {.ticks = 40},
                                                  {.cause = 3},
                                                  {.flaps = 0},
                                                  {.flaps = 1},
                                                  {.flaps = 3},
                                                  {.ticks = sim::max_ticks, .flaps = wraps_to_zero}}) {
    EXPECT_EQ(fields.fault(), Fault::damaged) << fields.body();
  }
}

TEST(Code, RefusesOtherSpellingsOfARun) {
  const std::string body = Fields{}.body();
  EXPECT_EQ(decode(add_envelope(body + "0")).fault, Fault::damaged);
  EXPECT_EQ(decode(add_envelope("h0" + body.substr(1))).fault, Fault::damaged) << "1 in two digits";
  std::string padded_with_one = body;
  padded_with_one.back() = alphabet[alphabet.find(body.back()) + 1];
  EXPECT_EQ(decode(add_envelope(padded_with_one)).fault, Fault::damaged);
}

TEST(Code, RefusesWhatIsPastTheLimits) {
  EXPECT_EQ(Fields{.ticks = sim::max_ticks + 1}.fault(), Fault::too_long);
  std::string text = encode(testing::example_run());
  text.resize(max_text_bytes, ' ');
  EXPECT_EQ(decode(text).fault, Fault::none);
  EXPECT_EQ(decode(text + ' ').fault, Fault::too_long);
}

TEST(Verify, AcceptsTheTruthAndCorrectsEveryLie) {
  for (sim::Seed seed = 0; seed < 10; ++seed) {
    const replay::Run truth = testing::clumsy_run(seed);
    EXPECT_EQ(verify(encode(truth)).fault, Fault::none);

    std::vector lies(4, truth);
    ++lies[0].result.score;
    ++lies[1].result.ticks;
    lies[2].result.cause = truth.result.cause == sim::Cause::pipe ? sim::Cause::ground : sim::Cause::pipe;
    lies[3].flaps.push_back(truth.result.ticks + 5);
    lies[3].result.ticks += 200;
    for (const replay::Run& lie : lies) {
      const Verdict verdict = verify(encode(lie));
      EXPECT_EQ(verdict.fault, Fault::false_result);
      EXPECT_EQ(verdict.run, truth);
    }
  }
}

TEST(Verify, EachFaultHasItsOwnSentence) {
  std::set<std::string_view> sentences;
  for (const Fault fault : {Fault::no_code, Fault::damaged, Fault::newer_version, Fault::false_result,
                            Fault::too_long, Fault::ambiguous}) {
    EXPECT_TRUE(describe(fault).ends_with('.'));
    EXPECT_TRUE(sentences.insert(describe(fault)).second);
  }
}

TEST(Link, ReplacesAnyEarlierReplayAndKeepsTheRest) {
  EXPECT_EQ(link("https://example.org/", "C"), "https://example.org/#replay=C");
  EXPECT_EQ(link("https://example.org/a&b#replay=OLD", "C"), "https://example.org/a&b#replay=C");
  EXPECT_EQ(link("p?replay=OLD", "C"), "p#replay=C");
  EXPECT_EQ(link("p?replay=OLD&lang=de", "C"), "p?lang=de#replay=C");
  EXPECT_EQ(link("p?a=1&replay=OLD&noreplay=2?#top", "C"), "p?a=1&noreplay=2?#replay=C");
}

}  // namespace
}  // namespace wingbeat::replay
