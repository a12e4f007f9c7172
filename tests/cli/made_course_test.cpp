#include <fstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "replay/flight.hpp"
#include "tests/desktop/process.hpp"

namespace wingbeat::test {
namespace {

using Json = nlohmann::json;

constexpr const char* example = R"({"mode": "classic",
  "obstacles": [{"x": 300, "gap_top": 140, "gap_bottom": 260, "layout": "pair"}],
  "dragonflies": [{"x": 430, "y": 180}]})";

class MadeCourses : public testing::Test {
 protected:
  static Json json(const std::string& command, int status = 0) {
    const Outcome outcome = run(command + " --json");
    EXPECT_EQ(outcome.status, status) << command << '\n' << outcome.out << outcome.err;
    return Json::parse(outcome.out);
  }

  /// Saves the text as course.json, and proves that file.
  static Json prove(const std::string& text, int status = 0) {
    std::ofstream("course.json", std::ios::binary) << text;
    return json("wingbeat prove course.json", status);
  }

 private:
  Scratch scratch_;
};

TEST_F(MadeCourses, AMessageWithAReplayGivesItsCourse) {
  const Json proof = prove(example);
  const std::string message = "I scored 2 in Wingbeat. Can you beat that? https://example.org/#replay=";
  EXPECT_EQ(prove(message + proof["replay"].get<std::string>()), proof);
  EXPECT_EQ(json("wingbeat autoplay --course course.json")["course"], proof["course"]);
}

TEST_F(MadeCourses, AProofsReplayVerifiesAndIsTheAutopilotsRun) {
  const Json proof = prove(example);
  Json flown = json("wingbeat verify " + proof["replay"].get<std::string>());
  EXPECT_EQ(flown["cause"], "finish");
  EXPECT_EQ(flown["score"], 2);
  EXPECT_EQ(flown["course"], proof["course"]);
  EXPECT_TRUE(flown.at("seed").is_null());
  flown.erase("valid");
  EXPECT_EQ(json("wingbeat autoplay --course course.json"), flown);
  EXPECT_EQ(json("wingbeat autoplay --course course.json --score 2"), flown);
  EXPECT_EQ(json("wingbeat simulate --course course.json --flaps " + flown["flaps"].dump()), flown);
  EXPECT_EQ(json("wingbeat autoplay --course course.json --score 0")["cause"], "ground");
  EXPECT_EQ(run("wingbeat prove course.json | wingbeat render - --out run.png").status, 0);
}

TEST_F(MadeCourses, EveryFormOfACourseGivesTheSameProof) {
  const Json proof = prove(example);
  const std::string code = proof["course"];
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string_view(example)) utf16 += {letter, '\0'};
  for (const std::string& text :
       {code + "\r\n", "Try https://example.com/#course=" + code + "!", proof.dump(), utf16,
        "/* Mine */" + std::string(example),
        "// Was " + replay::encode_course(sim::make_course(0, {{{0, 300, 0, 400, sim::Layout::pair}}})) +
            "\n" + example,
        "```json\n" + std::string(example) + "\n```\n", "\xEF\xBB\xBF" + std::string(example),
        std::string(R"({"dragonflies": [{"y": 180.0, "x": 430}], "mode": " Classic", // Mine
          "obstacles": [{"x": 3e2, "gap_top": 140, "gap_bottom": 260, "swing": null, "lowest_at": 9}]})")}) {
    EXPECT_EQ(prove(text), proof) << text;
  }
  EXPECT_EQ(json("wingbeat prove " + code), proof);
  EXPECT_EQ(json("wingbeat prove '" + std::string(example) + "'"), proof);
  EXPECT_EQ(json("wingbeat prove - < course.json"), proof);
}

TEST_F(MadeCourses, TheStartOfAnEndlessCourseIsAMadeOne) {
  for (const std::string mode : {"classic", "chimneys", "cranes"}) {
    const Json obstacles = json("wingbeat course --seed 7 --count 30 --mode " + mode);
    const std::string code = prove(Json{{"mode", mode}, {"obstacles", obstacles}}.dump())["course"];
    EXPECT_EQ(json("wingbeat course --course " + code), obstacles);
  }
}

TEST_F(MadeCourses, AWrongCourseGetsAMessageThatNamesTheThingAndTheCause) {
  struct Case {
    std::string obstacle, dragonflies, blamed, words;
  };
  const std::string gap = R"("gap_top": 100, "gap_bottom": 250)";
  const std::string good = R"("x": 500, )" + gap;
  for (const auto& [obstacle, dragonflies, blamed, words] : std::vector<Case>{
           {R"("x": 320, )" + gap, "", "obstacle", "overlaps obstacle 1"},
           {R"("x": 10, )" + gap, "", "obstacle", "too near the start"},
           {R"("x": 2301, )" + gap, "", "obstacle", "2000 past obstacle 1"},
           {R"("x": 1e30, )" + gap, "", "obstacle", "within the field"},
           {R"("x": "500", )" + gap, "", "obstacle", "whole number"},
           {gap, "", "obstacle", "lacks the field 'x'"},
           {good + R"(, "x": 600)", "", "obstacle", "'x' twice"},
           {good + R"(, "swign": 6)", "", "obstacle", "'swign'"},
           {good + R"(, "swing": 61)", "", "obstacle", "0 to 60"},
           {good + R"(, "period": 100)", "", "obstacle", "360"},
           {good + R"(, "layout": "left")", "", "obstacle", "'left'"},
           {R"("x": 500, "gap_top": 300, "gap_bottom": 401)", "", "obstacle", "outside the field"},
           {R"("x": 500, "gap_top": 300, "gap_bottom": 200)", "", "obstacle", "no gap"},
           {R"("x": 500, "gap_top": 200, "gap_bottom": 230)", "", "obstacle", "cannot be passed"},
           {good, R"({"x": 600, "y": 200}, {"x": 326, "y": 30})", "dragonfly", "cannot be caught"},
           {good, R"({"x": 600, "y": 200}, {"x": 100, "y": 401})", "dragonfly", "outside the field"},
           {good, R"({"x": 600, "y": 200}, [100, 200])", "dragonfly", "x, y"},
       }) {
    const Json answer = prove(std::string("{")
                                  .append(R"("mode": "classic", "obstacles": [{"x": 300, )")
                                  .append(gap)
                                  .append("}, {")
                                  .append(obstacle)
                                  .append(R"(}], "dragonflies": [)")
                                  .append(dragonflies)
                                  .append("]}"),
                              1);
    EXPECT_EQ(answer.value(blamed, 0), 2) << answer;
    EXPECT_TRUE(has(answer["error"], " 2 ") && has(answer["error"], words)) << answer;
    EXPECT_TRUE(has(run("wingbeat simulate --flaps 0 --course course.json").err, words));
  }
}

TEST_F(MadeCourses, ZonesAreProvedListedAndBlamedByTheirPlaceInTheFile) {
  const auto with = [](const std::string& zones) {
    return R"({"mode": "classic", "obstacles": [{"x": 300, "gap_top": 140, "gap_bottom": 217}], "zones": [)" +
           zones + "]}";
  };
  const std::string flip = R"({"x": 500, "width": 400, "kind": "flip"})";
  const Json proof = prove(with(flip));
  const std::string code = proof["course"];
  EXPECT_EQ(prove(code)["name"], proof["name"]);
  EXPECT_TRUE(has(proof["name"], " "));
  const Json flown = json("wingbeat autoplay --course " + code);
  EXPECT_EQ(flown["cause"], "finish");
  EXPECT_EQ(flown["replay"], proof["replay"]);
  EXPECT_TRUE(has(run("wingbeat course --course " + code).out, "500         400        flip"));

  for (const auto& [zone, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"x": 899, "width": 50, "kind": "lift"})", "overlaps zone 1"},
           {R"({"x": 100, "width": 31, "kind": "lift"})", "from 32"},
           {R"({"x": -1, "width": 50, "kind": "lift"})", "at least 0"},
           {R"({"x": 1000, "width": 1301, "kind": "lift"})", "too far"},
           {R"({"x": 100, "width": 50, "kind": "warp"})", "flip, lift, sink, fast or slow"},
           {R"({"x": 100, "width": 50})", "lacks the field 'kind'"},
           {R"({"x": 200, "width": 250, "kind": "lift"})", "Obstacle 1 cannot be passed"},
       }) {
    const Json answer = prove(with(std::string(flip).append(", ").append(zone)), 1);
    EXPECT_EQ(answer.value("zone", 0), 2) << answer;
    EXPECT_TRUE(has(answer["error"], words)) << answer;
  }
}

TEST_F(MadeCourses, ATextThatIsNoCourseGetsAMessage) {
  const std::string code = prove(example)["course"];
  Json many = Json::parse(example);
  many["obstacles"] = Json(101, many["obstacles"][0]);
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"", "not a course"},
           {code.substr(0, code.size() - 2), "damaged"},
           {"{\"mode\": \"classic\",\n}", "line 2"},
           {"{\"\xC3\": 1}", "JSON is wrong"},
           {R"({"mode": "hard", "obstacles": []})", "classic, chimneys, cranes"},
           {R"({"mode": "classic", "obstacles": []})", "no obstacles"},
           {R"({"mode": "classic", "obstacels": []})", "'obstacels'"},
           {std::string(100'000, '[') + std::string(100'000, ']'), "is a list"},
           {many.dump(), "too many obstacles"},
           {Json(100'000, Json::object()).dump(), "too many"},
           {std::string(1'000'001, ' '), "too long"},
       }) {
    EXPECT_TRUE(has(prove(text, 1)["error"], words)) << words;
  }
  EXPECT_TRUE(has(json("wingbeat prove missing.json", 1)["error"], "file of this name"));
  EXPECT_TRUE(has(json("wingbeat prove .", 1)["error"], "cannot be read"));
  EXPECT_EQ(run("wingbeat autoplay --seed 1 --course " + code).status, 2);
  EXPECT_EQ(run("wingbeat autoplay --mode cranes --course " + code).status, 2);
}

TEST_F(MadeCourses, NoCommandFliesAForgedImpossibleCourse) {
  const sim::Course course = sim::make_course(0, {{{0, 300, 200, 210, sim::Layout::pair}}});
  const std::string code = replay::encode_course(course);
  const std::string flown = replay::encode(replay::fly({.course = course}));
  for (const std::string& arguments :
       {"prove " + code, "autoplay --course " + code, "simulate --flaps 0 --course " + code,
        "--course " + code, "verify " + flown, "render --out run.png " + flown, "--ghost " + flown,
        "--watch " + flown}) {
    const Outcome outcome = run("SDL_VIDEODRIVER=offscreen timeout 20 wingbeat " + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_TRUE(has(outcome.out + outcome.err, "cannot be ")) << arguments;
  }
}

TEST_F(MadeCourses, TheJourneyIsListedInOrder) {
  const Json journey = json("wingbeat journey");
  ASSERT_EQ(journey.size(), 24U);
  EXPECT_EQ(journey[0]["name"], "Wide Gates");
  EXPECT_EQ(json("wingbeat journey | tail -1 | wingbeat prove -")["course"], journey[23]["course"]);

  const Json all = json("wingbeat journey --all");
  ASSERT_EQ(all.size(), 32U);
  EXPECT_EQ(all[23], journey[23]);
  EXPECT_EQ(all[24]["name"], "Updraught");
  EXPECT_TRUE(run("wingbeat journey --all | tail -1").out.starts_with(" 8  Whirlwind")) << "as on the map";
  EXPECT_EQ(json("wingbeat journey --all | tail -1 | wingbeat prove -")["course"], all[31]["course"]);
}

}  // namespace
}  // namespace wingbeat::test
