// Run by the build: write_icon SIDE FILE.png
#include <fstream>
#include <string>

#include "cli/png.hpp"
#include "desktop/icon.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const int side = std::stoi(argv[1]);
  std::ofstream file(argv[2], std::ios::binary);
  file << wingbeat::cli::encode_png(wingbeat::desktop::icon(side), {side, side});
  return file.flush() ? 0 : 1;
}
