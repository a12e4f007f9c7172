// Writes every screen side by side into one PNG, for looking at.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <stb/stb_image_write.h>

#include "present/painter.hpp"
#include "tests/support/tour.hpp"

int main(int argc, char** argv) try {
  using namespace wingbeat;
  std::string path;
  std::string language = "en";
  Size size = ui::usual_scene;
  int density = 1;
  int columns = 6;
  bool touch = false;
  bool high_contrast = false;
  std::vector<std::string> only;
  CLI::App options("Writes every screen into one PNG, at one pixel for each CSS pixel.");
  options.add_option("file", path)->required();
  options.add_option("--lang", language);
  options.add_option("--width", size.width)->check(CLI::Range(1, 4096));
  options.add_option("--height", size.height)->check(CLI::Range(1, 4096));
  options.add_option("--density", density)->check(CLI::Range(1, 4));
  options.add_option("--columns", columns)->check(CLI::Range(1, 32));
  options.add_option("--only", only, "Names of screens, as in tour.hpp")->delimiter(',');
  options.add_flag("--touch", touch);
  options.add_flag("--high-contrast", high_contrast);
  CLI11_PARSE(options, argc, argv);

  constexpr int margin = 8;
  const Size cell{size.width + margin, size.height + margin};
  const int width = columns * cell.width;
  const ui::Display display{{size.width * density, size.height * density}, 100 * density, touch};
  std::vector<present::Pixel> sheet;
  std::vector<present::Pixel> scaled(std::size_t(size.width) * size.height);
  present::Painter painter;
  int index = 0;
  testing::tour(language, high_contrast, [&](std::string_view screen, testing::Player& player) {
    if (!only.empty() && std::ranges::find(only, screen) == only.end()) return;
    const Point at{index % columns * cell.width, index / columns * cell.height};
    sheet.resize(std::size_t(width) * (at.y + cell.height));
    const testing::Preview preview(player, display);
    const present::Frame frame = player.game.frame();
    present::Resampler(frame.framebuffer_size(), size).scale(painter.paint(frame), scaled);
    for (int y = 0; y < size.height; ++y)
      std::copy_n(&scaled[y * size.width], size.width, &sheet[(at.y + y) * width + at.x]);
    ++index;
  });
  return stbi_write_png(path.c_str(), width, static_cast<int>(sheet.size()) / width, 4, sheet.data(), 0) == 0
             ? 1
             : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
