#include <algorithm>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "replay/code.hpp"
#include "replay/flight.hpp"
#include "tests/desktop/process.hpp"

namespace wingbeat::test {
namespace {

using Json = nlohmann::json;

class Commands : public testing::Test {
 protected:
  static std::string output(const std::string& command) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command << '\n' << outcome.err;
    return outcome.out;
  }

  static Json json(const std::string& command) { return Json::parse(output(command + " --json")); }

  static replay::Run run_on(sim::Seed seed) {
    return replay::fly({.course = {.seed = seed}, .flaps = {0, 40, 80}});
  }
  static std::string code_on(sim::Seed seed) { return replay::encode(run_on(seed)); }

 private:
  Scratch scratch_;
};

TEST_F(Commands, HelpHasExamplesAndVersionANumber) {
  for (const char* command : {"", "course", "simulate", "autoplay", "prove", "journey", "verify", "render"}) {
    EXPECT_TRUE(has(output(std::string("wingbeat ") + command + " --help"), "Example")) << command;
  }
  EXPECT_TRUE(output("wingbeat --version").starts_with("wingbeat 1."));
}

TEST_F(Commands, WrongUsageNamesTheValueAndWhatIsAllowed) {
  struct Case {
    std::string arguments, value, allowed;
  };
  for (const auto& [arguments, value, allowed] : std::vector<Case>{
           {"--colour", "'--colour'", "--mode"},
           {"curse", "'curse'", "course"},
           {"--mode hard", "'hard'", "classic, chimneys, cranes"},
           {"--lang xx", "'xx'", "one of en, "},
           {"--seed 1 --daily", "--daily", "excludes"},
           {"--ghost a --watch b", "--watch", "excludes"},
           {"--seed ''", "''", "whole number"},
           {"--mode chimneys course --seed 1", "--mode", "after its name"},
           {"course", "--seed", "required"},
           {"course --sed 1", "'--sed'", "--seed"},
           {"course --seed 0x10", "'0x10'", "decimal"},
           {"course --seed 1e3", "'1e3'", "whole number"},
           {"course --seed 9007199254740992", "'9007199254740992'", "9007199254740991"},
           {"course --seed 1 --count 100001", "'100001'", "100000"},
           {"simulate --seed 1 --flaps 0,4o", "'4o'", "whole number"},
           {"simulate --seed 1 --flaps 0,-4", "'-4'", "from 0"},
           {"simulate --seed 1 --flaps 0,80,40", "'40'", "later than 80"},
           {"simulate --seed 1 --flaps 10,40", "'10'", "tick 0"},
           {"simulate --seed 1 --flaps ,", "','", "0,40,80"},
           {"autoplay --seed 1 --score 99999", "'99999'", "88000"},
           {"verify", "REPLAY", "required"},
           {"render x --out a.jpg", "'a.jpg'", ".png or .gif"},
           {"render x --out a.png --size 0x5", "'0x5'", "8192"},
           {"render x --out a.gif --size 4000x500", "'4000x500'", "1920"},
       }) {
    const Outcome outcome = run("SDL_VIDEODRIVER=offscreen wingbeat " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_TRUE(has(outcome.err, value) && has(outcome.err, allowed)) << arguments << '\n' << outcome.err;
  }
}

TEST_F(Commands, WithNoDisplayTheGameSaysSo) {
  for (const std::string drivers : {"x11", "x11,offscreen", "dummy"}) {
    const Outcome outcome = run("unset DISPLAY; SDL_VIDEODRIVER=" + drivers + " timeout 60 wingbeat");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.err, "no display")) << outcome.err;
  }
}

TEST_F(Commands, ABadGhostIsExplainedAtThePrompt) {
  const Outcome outcome = run("SDL_VIDEODRIVER=offscreen wingbeat --ghost " + code_on(1).substr(0, 15));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.err, "cut short")) << outcome.err;
}

TEST_F(Commands, CourseTellsEnoughToWorkOutWhereASwingingGapIs) {
  const sim::ObstacleSequence obstacles{&sim::modes[2], 5};
  sim::Obstacle next = obstacles.first();
  for (const Json& told : json("wingbeat course --seed 5 --mode cranes --count 20")) {
    const int period = told.at("period");
    for (int tick = 0; tick < 1000; tick += 7) {
      // The formula in docs/formats.md.
      const double turns =
          static_cast<double>((tick + period - told.at("lowest_at").get<int>()) % period) / period;
      const double u = std::abs(4 * turns - 2) - 1;
      const double lowered = told.at("swing").get<int>() * u * (3 - u * u) / 2;
      EXPECT_NEAR(next.at(tick).gap_top, told.at("gap_top").get<int>() + lowered, 0.501);
    }
    next = obstacles.after(next);
  }
  EXPECT_EQ(next.index, 20);
  EXPECT_TRUE(has(run("wingbeat course --seed 5 --mode cranes").out, "lowest_at"));
}

TEST_F(Commands, CourseListsTheGamesObstacles) {
  const Json listed = json("wingbeat course --seed -7 --mode ' Chimneys' --count 30");
  ASSERT_EQ(listed.size(), 30);
  const sim::ObstacleSequence obstacles{&sim::modes[1], -7};
  sim::Obstacle next = obstacles.first();
  for (const Json& obstacle : listed) {
    EXPECT_EQ(obstacle, (Json{{"x", next.x},
                              {"gap_top", next.gap_top},
                              {"gap_bottom", next.gap_bottom},
                              {"layout", sim::layout_names[static_cast<int>(next.layout)]}}));
    next = obstacles.after(next);
  }
  EXPECT_EQ(std::ranges::count(output("wingbeat course --seed 1"), '\n'), 11);
}

TEST_F(Commands, SimulatePrintsTheRun) {
  const replay::Run expected = run_on(10);
  EXPECT_EQ(json("wingbeat simulate --seed 10 --flaps 0,40,80"), (Json{{"mode", "classic"},
                                                                       {"seed", 10},
                                                                       {"score", 0},
                                                                       {"ticks", expected.result.ticks},
                                                                       {"cause", "ground"},
                                                                       {"flaps", {0, 40, 80}},
                                                                       {"speed", 100},
                                                                       {"replay", code_on(10)}}));
}

TEST_F(Commands, ValuesAsPeopleTypeThemMeanTheSame) {
  for (const std::string arguments : {"--seed 010 --flaps 0,040,080", "--seed=+10 --flaps 0, 40, 80",
                                      "--seed ' 10 ' --flaps '0 40 80'", "--flaps '[0, 40, 80]' --seed 10",
                                      "--seed 10 --flaps '0;40;80;'", "--seed 10 --flaps '0\r\n40\r\n80'"}) {
    EXPECT_TRUE(has(output("wingbeat simulate " + arguments), code_on(10))) << arguments;
  }
  EXPECT_EQ(json("wingbeat simulate --flaps 0 --seed -9007199254740991")["seed"], -sim::max_seed);
}

TEST_F(Commands, FlapsAfterTheCrashAreReported) {
  const Outcome outcome = run("wingbeat simulate --seed 10 --flaps 0,40,80,5000");
  EXPECT_TRUE(has(outcome.out, code_on(10)));
  EXPECT_TRUE(has(outcome.err, "5000"));
}

TEST_F(Commands, AutoplayReachesTheScoreAndVerifyAgrees) {
  for (const sim::Rules& rules : sim::modes) {
    const std::string mode(rules.name);
    for (const int score : {0, 5}) {
      const std::string autoplay =
          "wingbeat autoplay --seed 3 --mode " + mode + " --score " + std::to_string(score);
      Json flown = json(autoplay);
      EXPECT_EQ(flown["score"], score);
      flown["valid"] = true;
      EXPECT_EQ(json(autoplay + " | wingbeat verify -"), flown);
      EXPECT_EQ(json(autoplay + " --json | wingbeat verify -"), flown);
    }
  }
}

TEST_F(Commands, VerifyTakesCodesLinksAndFiles) {
  const std::string code = code_on(5);
  write_file("my run.txt", "\xEF\xBB\xBF" + code.substr(0, 11) + "\r\n" + code.substr(11) + "\r\n");
  for (const std::string& replay : {code, "https://example.org/?a=1#replay=" + code,
                                    std::string("my run.txt"), std::string(5000, ' ') + code}) {
    EXPECT_EQ(json("wingbeat verify '" + replay + "'")["replay"], code);
  }
}

TEST_F(Commands, VerifyTellsFaultsApart) {
  replay::Run boast = run_on(5);
  boast.result.score = 99;
  for (const auto& [replay, reason] : std::vector<std::pair<std::string, std::string>>{
           {"missing.txt", "Nor is there a file"},
           {"\xFF\xFE", "not a replay"},
           {".", "directory"},
           {code_on(5).substr(0, 15), "cut short"},
           {replay::encode(boast), "false"},
           {"/dev/zero", "1 MB"},
           {"- </dev/zero", "1 MB"},
       }) {
    const Outcome outcome = run("wingbeat verify --json " + replay);
    const Json verdict = Json::parse(outcome.out);
    EXPECT_EQ(outcome.status, 1) << replay;
    EXPECT_EQ(verdict["valid"], false) << replay;
    EXPECT_TRUE(has(verdict["error"], reason)) << outcome.out;
    EXPECT_EQ(verdict.value("score", 0), 0);
  }
}

TEST_F(Commands, VerifyJudgesEachLineOfAList) {
  const std::string wrapped = code_on(2).substr(0, 11) + "\n" + code_on(2).substr(11);
  write_file("list", code_on(1) + "\r\n\r\n" + wrapped + "\nann," + code_on(3) + "\n");
  EXPECT_EQ(output("wingbeat verify list"),
            output("wingbeat verify " + code_on(1) + " " + code_on(2) + " " + code_on(3)));

  write_file("list", code_on(1) + "\nnonsense\n" + code_on(2).substr(0, 15) + "\n" + code_on(3));
  const Outcome outcome = run("wingbeat verify list");
  EXPECT_EQ(outcome.status, 1);
  for (const char* part : {"seed 1,", "line 3: The replay is damaged", "seed 3,"}) {
    EXPECT_TRUE(has(outcome.out, part)) << outcome.out;
  }
  EXPECT_EQ(outcome.err, "wingbeat: 'list' has no replay code on line 2\n");
  EXPECT_TRUE(has(run("wingbeat verify --json list").out, "Line 3: The replay is damaged"));
}

TEST_F(Commands, LinesWithoutACodeFailNothingAndAreNamedUnlessTheyAreAHeading) {
  write_file("list", "name,replay\nann," + code_on(1) + "\n\nbob," + code_on(2).substr(3) +
                         "\n\u6211\u7684\ncy," + code_on(3) + " " + code_on(4) + "\n");
  const Outcome outcome = run("wingbeat verify list");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, output("wingbeat verify " + code_on(1) + " " + code_on(3) + " " + code_on(4)));
  EXPECT_EQ(outcome.err, "wingbeat: 'list' has no replay code on lines 4 to 5\n");
  EXPECT_EQ(run("wingbeat autoplay --seed 1 --score 1 | wingbeat verify -").err, "");

  write_file("list", code_on(1).substr(5) + "\n" + code_on(2));
  EXPECT_EQ(run("wingbeat verify list").err, "wingbeat: 'list' has no replay code on line 1\n");
}

TEST_F(Commands, AListWrappedAtAnyWidthGivesTheSameVerdicts) {
  write_file("list", code_on(1) + "\n" + code_on(2) + "\n" + code_on(2) + "\n" + code_on(3) + "\n");
  const std::string verdicts = output("wingbeat verify list");
  EXPECT_EQ(std::ranges::count(verdicts, '\n'), 3);
  for (int width = 1; width < 30; ++width) {
    EXPECT_EQ(output("fold -w" + std::to_string(width) + " list | sed 's/^/> /' | wingbeat verify -"),
              verdicts);
  }
}

TEST_F(Commands, AMessageAroundOneCodeIsOneReplay) {
  const std::string code = code_on(1);
  const std::vector<std::string> messages{
      "Hello,\n" + code + "\nor https://example.org/#replay=" + code + "\n",
      "Ann wrote:\nexample.org/#replay=" + code.substr(0, 12) + "...\n" + code,
      "Ticket 01ARZ3NDEKTSV4RRFFQ69G5FAV\n" + code + " 01ARZ3NDEKTSV4RRFFQ69G5FAV",
      "See commit 9f86d081884c7d659a2feaa0c55ad015, order 12345678901234567890\n" + code};
  for (const std::string& message : messages) {
    write_file("mail", message);
    EXPECT_EQ(json("wingbeat verify mail")["replay"], code);
  }
}

TEST_F(Commands, AnArgumentIsOneText) {
  const std::string code = code_on(5);
  for (const std::string& text : {"[12:03] Ann, beat this: " + code + " [lol]", "[[" + code + "]]",
                                  "-> " + code, "- a=b, " + code, "--- Forwarded ---\n" + code}) {
    EXPECT_EQ(json("wingbeat verify '" + text + "'")["replay"], code) << text;
  }
  write_file("[a,b]", code);
  EXPECT_EQ(json("wingbeat verify '[a,b]'")["replay"], code);
  const std::string verify_code = "wingbeat verify " + code;
  for (const char* nothing : {"[]", "{}", "%%", "++", ""}) {
    const Outcome outcome = run(verify_code + " '" + nothing + "'");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.out, std::string("invalid: '") + nothing + "'")) << outcome.out;
  }
}

TEST_F(Commands, VerifyReadsWhatTheCommandsPrint) {
  output(R"(exec >all 2>&1
            for json in '' --json; do
              wingbeat autoplay --seed 1 --score 2 $json
              wingbeat autoplay --seed 2 --score 2 $json
              wingbeat simulate --seed 3 --flaps 0,40,5000 $json
            done)");
  const std::string verdicts = output("wingbeat verify all");
  EXPECT_EQ(std::ranges::count(verdicts, '\n'), 3) << "each run is there twice";
  EXPECT_EQ(output("wingbeat verify --json all | wingbeat verify -"), verdicts);
  EXPECT_EQ(output("sed 's/$/\r/' all | iconv -t UTF-16 | wingbeat verify -"), verdicts);
}

TEST_F(Commands, JsonAndListsMayBeLongerThanOneReplay) {
  Json flown = json("wingbeat simulate --seed 1 --flaps 0");
  // As many as `autoplay --score 88000` prints, without the wait.
  flown["flaps"] = std::vector(250'000, 10'000'000);
  write_file("run", flown.dump());
  EXPECT_EQ(json("wingbeat verify run")["replay"], flown["replay"]);

  const std::string padding(600'000, ' ');
  write_file("list", code_on(1) + padding + "\n" + code_on(2) + padding);
  EXPECT_EQ(std::ranges::count(output("wingbeat verify list"), '\n'), 2);
}

TEST_F(Commands, RunningOutOfMemorySaysWhatToMakeSmaller) {
  if (run("ulimit -v 200000; wingbeat --version").status != 0)
    GTEST_SKIP() << "sanitizers need more to start";
  const Outcome outcome = run("ulimit -v 200000; wingbeat render --out a.png --size 8192x8192 " + code_on(1));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.err, "not enough memory") && has(outcome.err, "smaller --size")) << outcome.err;
  EXPECT_TRUE(std::filesystem::is_empty("."));
}

TEST_F(Commands, OutputThatCannotBeWrittenIsAFailure) {
  for (const std::string ending : {">/dev/full", ">&-"}) {
    const Outcome outcome = run("wingbeat course --seed 1 " + ending);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.err, "standard output"));
  }
  EXPECT_EQ(std::ranges::count(output("wingbeat course --seed 1 --count 100000 | head -n 2"), '\n'), 2);
}

}  // namespace
}  // namespace wingbeat::test
