#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include <gif_lib.h>
#include <gtest/gtest.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#include <stb_image.h>

#include "replay/code.hpp"
#include "tests/desktop/process.hpp"

namespace wingbeat::test {
namespace {

struct Image {
  Size size;
  std::vector<std::uint8_t> rgb;

  bool operator==(const Image&) const = default;
};

struct Animation {
  std::vector<Image> frames;
  int centiseconds = 0;
  bool loops = false;
};

Image read_png(const char* path) {
  Image image;
  std::uint8_t* bytes = stbi_load(path, &image.size.width, &image.size.height, nullptr, 3);
  if (bytes) image.rgb.assign(bytes, bytes + image.size.width * image.size.height * 3);
  stbi_image_free(bytes);
  return image;
}

Animation read_gif(const char* path) {
  const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> file{DGifOpenFileName(path, nullptr)};
  if (!file || DGifSlurp(file.get()) != GIF_OK) return {};

  Animation animation{.loops = has(read_file(path), std::string("NETSCAPE2.0\3\1\0\0", 15))};
  Image shown{{file->SWidth, file->SHeight}, std::vector<std::uint8_t>(file->SWidth * file->SHeight * 3)};
  for (int index = 0; index < file->ImageCount; ++index) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file.get(), index, &control);
    const SavedImage& frame = file->SavedImages[index];
    for (int i = 0; i < file->SWidth * file->SHeight; ++i) {
      if (frame.RasterBits[i] == control.TransparentColor) continue;
      const auto [red, green, blue] = frame.ImageDesc.ColorMap->Colors[frame.RasterBits[i]];
      std::ranges::copy(std::array{red, green, blue}, &shown.rgb[i * 3]);
    }
    animation.frames.push_back(shown);
    animation.centiseconds += control.DelayTime;
  }
  return animation;
}

class Render : public testing::Test {
 protected:
  static int autoplay(int score) {
    run("wingbeat autoplay --seed 7 --score " + std::to_string(score) + " >run");
    return replay::decode(read_file("run")).run.result.ticks;
  }

  static Image png(const std::string& options) {
    const Outcome outcome = run("wingbeat render run --out picture.PNG " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return read_png("picture.PNG");
  }

  static std::string at(int tick) { return " --tick " + std::to_string(tick); }

 private:
  Scratch scratch_;
};

TEST_F(Render, APngShowsTheCrashUnlessATickIsGiven) {
  const int end = autoplay(1);
  const Image crash = png("");
  EXPECT_EQ(crash.size, (Size{288, 512}));
  EXPECT_TRUE(crash == png(at(end)));
  EXPECT_FALSE(crash == png(at(end - 1)));
  EXPECT_EQ(file_count(), 2);
}

TEST_F(Render, LargerSizesRepeatEachPixelEvenly) {
  autoplay(1);
  const Image small = png("--size 300x512");
  const Image large = png("--size '600 X 1024'");
  ASSERT_EQ(large.size, (Size{600, 1024}));
  for (int i = 0; i < 600 * 1024; ++i)
    ASSERT_EQ(large.rgb[i * 3], small.rgb[(i / 1200 * 300 + i % 600 / 2) * 3]);
  EXPECT_EQ(png("--size 1x1").size, (Size{1, 1}));
  EXPECT_EQ(png("--size 8192x3").size, (Size{8192, 3}));
}

TEST_F(Render, AGifLoopsInRealTimeWithExactlyThePngsPixels) {
  const int end = autoplay(9);  // The sky is changing colour by then.
  ASSERT_EQ(run("wingbeat render run --out run.gif" + at(end - 120)).status, 0);
  const Animation gif = read_gif("run.gif");
  ASSERT_EQ(gif.frames.size(), 91);
  EXPECT_TRUE(gif.loops);
  EXPECT_EQ(gif.centiseconds, 303);
  for (const int frame : {0, 1, 30})
    EXPECT_TRUE(gif.frames[frame] == png(at(end - 120 + 4 * frame))) << frame;
  EXPECT_FALSE(gif.frames[30] == gif.frames.back());
}

TEST_F(Render, SeveralRunsOfOneCourseAreAFlockAndOthersAreRefused) {
  autoplay(2);
  const Image alone = png(at(100));
  run("for flap in 30 50; do wingbeat simulate --seed 7 --flaps 0,$flap; done >list");
  EXPECT_FALSE(png("list" + at(100)) == alone);
  EXPECT_TRUE(png("run" + at(100)) == alone);

  const Outcome mixed =
      run("wingbeat autoplay --seed 8 --score 1 >>list; wingbeat render run list --out a.png");
  EXPECT_EQ(mixed.status, 1);
  EXPECT_TRUE(has(mixed.err, "another course (classic, seed 8) than the first (classic, seed 7)"))
      << mixed.err;
}

TEST_F(Render, AFlockPassesOverNoDamagedEntry) {
  autoplay(1);
  const std::string code = replay::encode(replay::decode(read_file("run")).run);
  write_file("list", "name,replay\nann," + code + "\nbob," + code.substr(0, 9) + code.substr(12));
  const Outcome outcome = run("wingbeat render list --out a.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.err, "line 3: The replay is damaged")) << outcome.err;
}

TEST_F(Render, AGifCanHaveAScaleThatIsNotWhole) {
  const int end = autoplay(0);
  ASSERT_EQ(run("wingbeat render run --out run.gif --size 200x150" + at(end)).status, 0);
  const Image exact = png("--size 200x150");
  const Image first = read_gif("run.gif").frames.at(0);
  for (std::size_t i = 0; i < exact.rgb.size(); ++i) ASSERT_NEAR(first.rgb[i], exact.rgb[i], 32);
}

TEST_F(Render, RefusalsAreClearAndLeaveNoFile) {
  const int end = autoplay(130);
  struct Case {
    std::string command;
    int status;
    std::string reason;
  };
  for (const auto& [command, status, reason] : std::vector<Case>{
           {"wingbeat render run --out a.png" + at(end + 1), 2, "from 0 to " + std::to_string(end)},
           {"wingbeat render run --out a.gif", 2, at(end - 120 * 120)},
           {"wingbeat render run --out missing/a.png", 1, "'missing/a.png': No such file"},
           {"wingbeat render nonsense --out a.png", 1, "not a replay"},
           {"trap '' XFSZ; ulimit -f 1; wingbeat render run --out a.png", 1, "'a.png': File too large"},
       }) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_TRUE(has(outcome.err, reason)) << outcome.err;
    EXPECT_EQ(file_count(), 1) << command;
  }
}

TEST_F(Render, LongWorkShowsProgressAndAnInterruptionKeepsTheOldFile) {
  autoplay(100);
  write_file("run.gif", "old");
  Process render("exec wingbeat render run --out run.gif --size 1920x1920 2>log");
  ASSERT_TRUE(eventually([] { return has(read_file("log"), "%"); })) << read_file("log");
  render.stop();
  EXPECT_EQ(read_file("run.gif"), "old");
  EXPECT_EQ(file_count(), 3);
}

}  // namespace
}  // namespace wingbeat::test
