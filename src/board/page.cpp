#include "board/page.hpp"

namespace wingbeat::board {
namespace {

const char* type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return "image/png";
}

}  // namespace

Files page_for(const ContestConfig& config, std::span<const BuiltFile> built) {
  constexpr std::string_view mark = R"(data-course="fixed")";
  Files files;
  for (const BuiltFile& file : built) {
    const bool is_index = file.name == "index.html";
    std::string bytes(file.bytes);
    if (const auto at = bytes.find(mark); is_index && !config.seed && at != std::string::npos) {
      bytes.replace(at, mark.size(), R"(data-course="daily")");
    }
    files[std::string("/").append(is_index ? "" : file.name)] =
        std::make_shared<Content>(type_of(file.name), std::move(bytes));
  }
  return files;
}

}  // namespace wingbeat::board
