// Run by the build: write_icon SIDE FILE.png, or write_icon ico FILE.ico
#include <array>
#include <fstream>
#include <string>

#include "cli/png.hpp"
#include "present/files/icon.hpp"

namespace {

std::string png(int side) { return wingbeat::cli::encode_png(wingbeat::present::icon(side), {side, side}); }

/// A table of sizes and offsets, and then a PNG for each.
std::string ico() {
  constexpr std::array sides{16, 32, 48, 64, 128, 256};
  constexpr std::size_t table_bytes = 6 + 16 * sides.size();
  std::string table;
  std::string pictures;
  const auto put = [&](std::size_t value, int bytes) {
    for (; bytes > 0; --bytes, value >>= 8U) table.push_back(static_cast<char>(value));
  };
  put(0, 2);
  put(1, 2);  // An icon, not a cursor.
  put(sides.size(), 2);
  for (const int side : sides) {
    const std::string picture = png(side);
    put(side, 1);  // 0 stands for 256.
    put(side, 1);
    put(0, 2);   // No palette.
    put(1, 2);   // Planes.
    put(32, 2);  // Bits a pixel.
    put(picture.size(), 4);
    put(table_bytes + pictures.size(), 4);
    pictures += picture;
  }
  return table + pictures;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string kind = argv[1];
  std::ofstream file(argv[2], std::ios::binary);
  file << (kind == "ico" ? ico() : png(std::stoi(kind)));
  return file.flush() ? 0 : 1;
}
