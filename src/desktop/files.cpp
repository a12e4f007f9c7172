#include "desktop/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "desktop/native_file.hpp"

namespace wingbeat::desktop {

namespace fs = std::filesystem;

fs::path utf8_path(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string read_at_most(std::FILE* file, std::size_t limit) {
  std::string text;
  std::array<char, 16384> piece{};
  while (text.size() < limit && std::feof(file) == 0) {
    const std::size_t count = std::fread(piece.data(), 1, std::min(piece.size(), limit - text.size()), file);
    if (std::ferror(file) != 0) throw std::system_error(errno, std::generic_category());
    text.append(piece.data(), count);
  }
  return text;
}

std::string read_plain_file(const fs::path& path, std::size_t limit) {
  if (!fs::is_regular_file(path)) throw std::system_error(std::make_error_code(std::errc::invalid_argument));
  return read_at_most(open_file(path, "rb").get(), limit);
}

void replace_file(const fs::path& path, const fs::path& draft, std::string_view bytes) {
  File file = open_file(draft, "wb");
  try {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        !flush_to_disk(file.get())) {
      throw std::system_error(errno, std::generic_category());
    }
    file.reset();
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    file.reset();
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace wingbeat::desktop
