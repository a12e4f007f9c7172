#include "desktop/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "desktop/native_file.hpp"

namespace wingbeat::desktop {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void fail(std::errc reason) { throw std::system_error(std::make_error_code(reason)); }

/// A file on its way to replace another. It is removed unless it gets there.
class Draft {
 public:
  Draft(const fs::path& path, const fs::path& name) : target_(follow_links(path)) {
    const fs::path unique = "wingbeat-" + std::to_string(std::random_device{}()) + ".part";
    path_ = target_.parent_path() / (name.empty() ? unique : name);
    refuse_protected_target();
    fs::remove(path_);
    file_ = open_file(path_, "wb");
    copy_access_rights(target_, file_.get());
  }
  ~Draft() {
    file_.reset();
    std::error_code ignored;
    fs::remove(path_, ignored);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  void publish(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) fail(std::errc{errno});
    flush_to_disk(file_.get());
    file_.reset();
    fs::rename(path_, target_);
  }

 private:
  /// A rename would replace even a device or a write-protected file.
  void refuse_protected_target() const {
    const fs::file_status status = fs::status(target_);
    if (!fs::exists(status)) return;
    if (fs::is_directory(status)) fail(std::errc::is_a_directory);
    if (!fs::is_regular_file(status)) fail(std::errc::not_supported);
    // The system lets an administrator open anything, but the wish is clear.
    constexpr auto any_write = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if ((status.permissions() & any_write) == fs::perms::none) fail(std::errc::permission_denied);
    open_file(target_, "r+b");
  }

  SignalBlocker signal_blocker_;  ///< First, so that it outlasts the file.
  fs::path target_;
  fs::path path_;
  File file_;
};

}  // namespace

fs::path utf8_path(std::string_view name) { return std::u8string(name.begin(), name.end()); }

std::string read_at_most(std::FILE* file, std::size_t limit) {
  std::string text;
  std::array<char, 16384> piece{};
  while (text.size() < limit && std::feof(file) == 0) {
    const std::size_t count = std::fread(piece.data(), 1, std::min(piece.size(), limit - text.size()), file);
    if (std::ferror(file) != 0) fail(std::errc{errno});
    text.append(piece.data(), count);
  }
  return text;
}

std::string read_plain_file(const fs::path& path, std::size_t limit) {
  if (!fs::is_regular_file(path)) fail(std::errc::invalid_argument);
  return read_at_most(open_file(path, "rb").get(), limit);
}

fs::path follow_links(fs::path path) {
  constexpr int longest_chain = 40;
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == longest_chain) fail(std::errc::too_many_symbolic_link_levels);
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void check_replaceable(const fs::path& path) { const Draft trial(path, {}); }

void replace_file(const fs::path& path, std::string_view bytes, const fs::path& draft_name) {
  Draft(path, draft_name).publish(bytes);
}

}  // namespace wingbeat::desktop
