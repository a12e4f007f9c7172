#include "contest/server/page.hpp"

namespace wingbeat::contest {
namespace {

const char* type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".wasm")) return "application/wasm";
  return "image/png";
}

}  // namespace

Files files_to_serve(std::span<const BuiltFile> built) {
  Files files;
  for (const BuiltFile& file : built) {
    const std::string_view path =
        file.name == "index.html" ? "" : file.name.substr(0, file.name.rfind(".html"));
    files[std::string("/").append(path)] =
        std::make_shared<Content>(type_of(file.name), std::string(file.bytes));
  }
  return files;
}

}  // namespace wingbeat::contest
