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
  Size size = ui::usual_picture;
  int columns = 5;
  bool high_contrast = false;
  CLI::App options("Writes every screen into one PNG.");
  options.add_option("file", path)->required();
  options.add_option("--lang", language);
  options.add_option("--width", size.width)->check(CLI::Range(ui::min_picture.width, ui::max_picture.width));
  options.add_option("--height", size.height)
      ->check(CLI::Range(ui::min_picture.height, ui::max_picture.height));
  options.add_option("--columns", columns)->check(CLI::Range(1, 16));
  options.add_flag("--high-contrast", high_contrast);
  CLI11_PARSE(options, argc, argv);

  constexpr int margin = 8;
  const Size cell{size.width + margin, size.height + margin};
  const int width = columns * cell.width;
  std::vector<present::Pixel> sheet;
  present::Painter painter;
  int index = 0;
  testing::tour(language, size, high_contrast, [&](std::string_view, const game::App& game) {
    const Point at{index % columns * cell.width, index / columns * cell.height};
    sheet.resize(std::size_t(width) * (at.y + cell.height));
    const auto pixels = painter.paint(game.frame());
    for (int y = 0; y < size.height; ++y)
      std::copy_n(&pixels[y * size.width], size.width, &sheet[(at.y + y) * width + at.x]);
    ++index;
  });
  return stbi_write_png(path.c_str(), width, static_cast<int>(sheet.size()) / width, 4, sheet.data(), 0) == 0
             ? 1
             : 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
